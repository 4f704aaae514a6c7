"""Tests one claimed answer against figures that are searched for afresh."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

import numpy as np

from chalkproof.checking.algebra.rounding import Rounding
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.topics.coordinates.outliers import outlying_figures
from chalkproof.maths.arrays import Floats
from chalkproof.maths.coordinates.answers import Region, between, comparable, distinct, gap_between, rows_claimed
from chalkproof.maths.coordinates.cases import Case, cases_of
from chalkproof.maths.coordinates.search import System
from chalkproof.maths.coordinates.values import TERMS
from chalkproof.maths.numeric import to_float
from chalkproof.maths.tree import Node, Number, contains, is_a, symbols, walk
from chalkproof.system.language import Words

MEASURED = Test(Words("Answer measured on figures that meet the givens", "在满足已知条件的图形上测得答案"), "recompute")

_SEED = 20
_STARTS = 64
# A search stops about this far short of a double root. Forms with short numbers are never so close by chance.
_LOOSE = 5e-7
_TIGHT = 1e-12
_CLEARLY_DIFFERENT = 1e-5
_LARGEST = 1e9
_FAR_OFF = (-2000.0, -60.0, 60.0, 2000.0)


@dataclass
class Survey:
    """What the target comes to, over all the figures found."""

    givens: Sequence[Node]
    target: Node
    rounding: Rounding | None = None
    cases: list[Case] = field(init=False)

    def __post_init__(self) -> None:
        self.cases = cases_of(self.givens, self.target)

    @cached_property
    def found(self) -> list[tuple[System, Floats]]:
        systems = [System(case) for case in self.cases]
        found = [(system, rows) for system in systems if len(rows := _measured(system))]
        if not found:
            raise cannot_tell("Nothing was found that meets all the givens.", "没有找到满足全部已知条件的情形。")
        return found

    @property
    def rows(self) -> Floats:
        return np.concatenate([rows for _, rows in self.found])

    @property
    def is_searched(self) -> bool:
        return any(system.names for system, _ in self.found)

    def judge(self, answer: Node) -> Finding:
        """Raises ChalkproofError if it cannot tell."""
        if not len(self.rows) or np.abs(self.rows).max() > _LARGEST:
            raise cannot_tell("The numbers are too large to measure.", "数值过大，无法测量。")
        if is_a(self.target, "range"):
            return self._range(answer)
        claimed = rows_claimed(answer, self.target, self.cases[0])
        if is_a(self.target, "greatest", "least") and len(claimed) == 1 and not self.rounding:
            return self._extreme(float(claimed[0][0]), 1 if self.target.operator == "greatest" else -1, answer)
        if self.cases[0].form == "locus" and len(claimed) == 1:
            return self._locus(claimed[0])
        return self._values(claimed, answer)

    def _values(self, claimed: Sequence[Floats], answer: Node) -> Finding:
        actual = distinct(comparable(row, self.cases[0]) for row in self.rows)
        if self.rounding:
            in_degrees = contains(answer, "degrees")
            actual = [
                np.array([float(self.rounding.of(Fraction(v), in_degrees=in_degrees)) for v in row]) for row in actual
            ]
        missing = max(
            (min((gap_between(row, own) for row in claimed), default=1), place) for place, own in enumerate(actual)
        )
        extra = max((min(gap_between(row, own) for own in actual) for row in claimed), default=0)
        if missing[0] > _CLEARLY_DIFFERENT and len(actual[missing[1]]) == len(TERMS) and contains(answer, "equal"):
            return MEASURED.failed(
                "The givens allow a line or curve that the answer does not give.", "有符合条件的直线或曲线不在答案中。"
            )
        if missing[0] > _CLEARLY_DIFFERENT:
            shown = ", ".join(f"{value:.6g}" for value in actual[missing[1]] + 0.0)
            return MEASURED.failed(
                f"The givens allow {shown}, which the answer does not give.", f"已知条件允许 {shown}，而答案中没有。"
            )
        if extra > _CLEARLY_DIFFERENT:
            outcome = MEASURED.skipped if self.is_searched else MEASURED.failed
            return outcome("No figure was found for one of the values given.", "答案中有一个值找不到对应的图形。")
        nearest = actual if self.rounding else [comparable(row, self.cases[0]) for row in self.rows]
        error = max((min(gap_between(row, own) for own in nearest) for row in claimed), default=0)
        # Searches that end in the very same place have found a simple root, and all of its digits.
        scatter = max(min(gap_between(row, own) for own in actual) for row in nearest)
        is_loose = self.is_searched and scatter > _TIGHT and _is_short(answer)
        if max(error, 0 if self.is_searched else missing[0]) > (_LOOSE if is_loose else _TIGHT):
            raise cannot_tell("The answer is close, but not shown to be exact.", "答案很接近，但不能确认完全相等。")
        return MEASURED.passed(
            "Each value is measured on a figure that meets the givens, and no other value was found.",
            "每个值都在满足已知条件的图形上测得，且未发现其他值。",
        )

    def _attained(self, values: Sequence[float], margin: float) -> list[bool]:
        hits = np.zeros(len(values), dtype=bool)
        for system, _ in self.found:
            if not hits.all():
                hits[~hits] = system.attains(np.array(values)[~hits], _SEED, margin)
        return [bool(hit) for hit in hits]

    def _extreme(self, value: float, sign: int, answer: Node) -> Finding:
        size = max(1.0, abs(value))
        beyond = [value + sign * size * step for step in (2e-7, 1e-2, 0.3, 3, 300)]
        reached, *passed = self._attained([value, *beyond], 1e-4)
        if any(passed) or (sign * (self.rows - value) > _CLEARLY_DIFFERENT * size).any():
            return MEASURED.failed(
                "A figure that meets the givens goes beyond this value.", "有满足已知条件的图形超出了该值。"
            )
        if not reached or not _is_short(answer):
            return MEASURED.skipped(
                "No figure was found that gives exactly this value.", "没有找到恰好取到该值的图形。"
            )
        return MEASURED.passed(
            "A figure gives this value, and none was found to go beyond it.", "有图形取到该值，且未发现超出它的图形。"
        )

    def _range(self, answer: Node) -> Finding:
        region = Region.of(answer)
        ends = [float(end) for end in region.ends]
        edges = [float(v) for system, _ in self.found for v in np.unique(system.boundary_values(_SEED).round(7))]
        edges = [edge for edge in edges if all(abs(edge - end) > _CLEARLY_DIFFERENT for end in ends)]
        trials = [*between(ends), *_FAR_OFF]
        for end in ends:
            for side in (-max(1.0, abs(end)), max(1.0, abs(end))):
                near = end + 1e-6 * side
                trials.append(end + 2e-3 * side if Fraction(near) in region else near)
        holes = [edge for edge in edges if Fraction(edge) in region]
        expected = [
            *(Fraction(v) in region for v in trials),
            *(end in region for end in region.ends),
            *(True for _ in holes),
        ]
        actual = [*self._attained(trials, 1e-7), *self._attained([*ends, *holes], 1e-4)]
        strays = [
            v
            for v in self.rows[:, 0]
            if Fraction(v) not in region and all(abs(v - end) > _CLEARLY_DIFFERENT for end in ends)
        ]
        strays += [
            value for value, wanted, got in zip([*trials, *ends], expected, actual, strict=False) if got and not wanted
        ]
        if strays:
            return MEASURED.failed(
                f"The givens allow {strays[0]:.7g}, which is outside the range given.",
                f"已知条件允许 {strays[0]:.7g}，但它不在所给范围内。",
            )
        if expected != actual or not _is_short(answer):
            return MEASURED.skipped(
                "Not every value in the range given was found to occur.", "未能确认所给范围内的值都能取到。"
            )
        return MEASURED.passed(
            "Values at and on both sides of each end were tried, and occur just where the answer says.",
            "已检验各端点及其两侧的值，能否取到均与答案一致。",
        )

    def _locus(self, equation: Floats) -> Finding:
        table = np.stack([self.rows[:, 0] ** i * self.rows[:, 1] ** j for i, j in TERMS], axis=1)
        if (np.abs(table @ equation) > _CLEARLY_DIFFERENT * np.abs(table).max(axis=1)).any():
            return MEASURED.failed("The point can lie off this curve.", "动点可以不在该曲线上。")
        return MEASURED.skipped(
            "Every position found lies on this curve, but whether all of the curve is traced was not checked.",
            "找到的位置都在该曲线上，但未核验曲线上的点是否都能取到。",
        )


def _measured(system: System) -> Floats:
    near = system.figures(_STARTS, _SEED)
    return system.measure(np.concatenate([near, outlying_figures(system, near)]))


def _is_short(answer: Node) -> bool:
    """With no long number in it, and no part so small or large that it could hide a slight error."""
    for node in walk(answer):
        if isinstance(node, Number) and len(node.digits) > 3:
            return False
        is_arithmetic = is_a(node, "power", "divide", "multiply", "add") and not contains(node, "i", "infinity")
        if is_arithmetic and not symbols(node) and not 1e-3 <= abs(to_float(node)) <= 1e4:
            return False
    return True
