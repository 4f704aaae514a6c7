"""Checks an extreme value in several letters, by a search that climbs without derivatives."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from chalkproof.checking.algebra import evidence
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.refusals import not_a_value
from chalkproof.checking.topics.functions import meanings
from chalkproof.checking.topics.functions.comparing import require_short
from chalkproof.maths.arrays import Floats, as_inequalities
from chalkproof.maths.clouds import field_of, onto_zeros, scattered, where
from chalkproof.maths.topics.functions.answers import MEMBER, membership
from chalkproof.maths.topics.functions.operators import DIRECTIONS
from chalkproof.maths.tree import Apply, Node, apply, contains, excess, flatten, is_a, number, symbols
from chalkproof.system.language import Words

CLIMBED = Test(Words("Extreme value searched for", "数值搜索最值"), "recompute")
_GENERATIONS = 70
_KEPT = 12
_MOST_HOLES = 6
_FAR_OFF = (1e2, 1e4)
_AGREEMENT = 1e-7


class _Summit(NamedTuple):
    height: float
    point: Floats
    is_reached: bool


class _Region:
    def __init__(self, formula: Node, givens: Sequence[Node]) -> None:
        self.letters, self._givens = symbols(formula, *givens), givens
        self._formula, self._height = formula, field_of([formula], self.letters)
        self._zeros = [excess(*given.arguments) for given in givens if is_a(given, "equal")]
        plain = (as_inequalities(*given.arguments) if is_a(given, "in") else given for given in givens)
        links = (link for given in plain for link in flatten(given, "and") if not contains(link, "infinity"))
        self._gaps = [excess(*link.arguments) for link in links if is_a(link, "less", "greater", "not_equal")]

    def settle(self, points: Floats, steps: int) -> tuple[Floats, Floats]:
        """The points that can be moved into the region, and the heights there."""
        if self._zeros:
            points = onto_zeros(field_of(self._zeros, self.letters), points, steps)
        if not len(points):
            return points, np.empty(0)
        heights = self._height(points)[:, 0]
        is_in = where(self._givens, self.letters, points) & np.isfinite(heights)
        return points[is_in], heights[is_in]

    def likely_holes(self, points: Floats) -> set[Fraction]:
        """Single values that a range may lack: 0, 1, -1, and those at the points which the givens leave out."""
        holes = {Fraction(value) for value in (0, 1, -1)}
        for gap in self._gaps:
            edge = onto_zeros(field_of([*self._zeros, gap], self.letters), points[:40], 40)
            heights = self._height(edge)[:, 0] if len(edge) else np.empty(0)
            values = {Fraction(f"{height:.9f}") for height in heights[np.isfinite(heights)]}
            holes |= values if len(values) <= _MOST_HOLES else set()
        return holes

    def takes(self, value: Fraction, points: Floats) -> bool:
        level = _Region(self._formula, [*self._givens, apply("equal", self._formula, number(value))])
        found = level.settle(points, 40)[0]
        if not len(found) or not self._gaps:
            return bool(len(found))
        return bool((np.abs(field_of(self._gaps, self.letters)(found)).min(axis=1) > 1e-5).any())

    def summit(self, points: Floats, heights: Floats, direction: int) -> _Summit:
        chance = np.random.default_rng(7)
        for _ in range(_GENERATIONS):
            best = np.argsort(-direction * heights)[:_KEPT]
            points, heights = points[best], heights[best]
            if abs(heights[0]) > 1e7 or (
                np.ptp(heights) < 1e-13 * (1 + abs(heights[0])) and len(heights) == _KEPT and _ > 8
            ):
                break
            parents, others = (points[chance.integers(len(points), size=160)] for _ in range(2))
            sizes = 10 ** chance.uniform(-7, 0, size=(160, 1)) * (np.abs(parents) + 0.01)
            strides = (points[0] - others) * chance.uniform(-0.5, 3, size=(160, 1))
            found, more = self.settle(parents + strides + sizes * chance.normal(size=parents.shape), 7)
            points, heights = np.concatenate((points, found)), np.concatenate((heights, more))
        top = int(np.argmax(direction * heights))
        is_inside = not self._gaps or np.abs(field_of(self._gaps, self.letters)(points[top : top + 1])).min() > 1e-5
        return _Summit(float(heights[top]), points[top], bool(is_inside))


def check_extreme(target: Apply, answer: Node, givens: Sequence[Node]) -> Finding:
    require_short(answer)
    region, spans = _Region(target.arguments[0], givens), meanings.spans_where(membership(answer), MEMBER, {})
    points, heights = region.settle(scattered(500, len(region.letters), seed=11), 40)
    if not len(points) or not spans:
        raise cannot_tell("No values were found that meet the givens.", "未找到满足条件的取值。")
    direction = DIRECTIONS.get(target.operator, 0)
    if direction and (len(spans) > 1 or spans[0].low != spans[0].high):
        raise not_a_value()
    for side in (direction,) if direction else (1, -1):
        claimed, is_closed = (spans[-1].high, spans[-1].has_high) if side > 0 else (spans[0].low, spans[0].has_low)
        if finding := _doubt(region, region.summit(points, heights, side), side, claimed, is_closed):
            return finding
    far = region.settle(np.concatenate([points[:60] * factor for factor in _FAR_OFF]), 20)[1]
    is_above, is_below = far > spans[-1].high + 1, far < spans[0].low - 1
    if (direction >= 0 and is_above.any()) or (direction <= 0 and is_below.any()):
        return CLIMBED.skipped("Far off, the values seem to go beyond the answer.", "在很远处，取值似乎超出了答案。")
    if not direction and (len(spans) > 1 or _has_a_gap(heights, spans[0].low, spans[0].high)):
        return CLIMBED.skipped("Only the outer ends of the range could be tested.", "只能检验范围的两端。")
    inside = (value for value in region.likely_holes(points) if spans[0].low + 1e-4 < value < spans[0].high - 1e-4)
    if not direction and (hole := next((v for v in inside if not region.takes(v, points)), None)) is not None:
        return CLIMBED.skipped(
            f"The search cannot confirm that ${float(hole):g}$ is reached.",
            f"搜索无法确认 ${float(hole):g}$ 能否取到。",
        )
    return CLIMBED.passed(
        "A numeric search of all that the givens allow comes to the same value, and finds nothing beyond it.",
        "在条件允许的范围内作数值搜索，所得的值与答案一致，且未发现超出它的值。",
    )


def _has_a_gap(heights: Floats, low: float, high: float) -> bool:
    """Whether the values seen fall into two lots, with much room between."""
    middle = np.sort(heights)[len(heights) // 10 : -len(heights) // 10]
    return len(middle) < 10 or np.diff(np.arcsinh(middle)).max() > 0.4 * (
        math.asinh(min(high, 99)) - math.asinh(max(low, -99))
    )


def _doubt(region: _Region, summit: _Summit, side: int, claimed: float, is_closed: bool) -> Finding | None:
    if math.isinf(claimed) and side * summit.height > 1e5:
        return None
    excess, slack = side * (summit.height - claimed), _AGREEMENT * (1 + abs(summit.height))
    rounded = (Fraction(f"{value:.6g}") for value in summit.point)
    place, height = evidence.assignment(dict(zip(region.letters, rounded, strict=True))), f"${summit.height:.8f}$"
    if excess > 100 * slack:
        return CLIMBED.failed(
            f"Near {place} the value is {height}, beyond the answer.", f"在 {place} 附近其值为 {height}，超出了答案。"
        )
    if abs(excess) > slack:
        return CLIMBED.skipped(
            f"A search reached {height}, and not the answer.", f"搜索只得到 {height}，未达到答案的值。"
        )
    if summit.is_reached != is_closed:
        return CLIMBED.skipped(
            f"The search cannot confirm whether {height} is reached.", f"搜索无法确认 {height} 能否取到。"
        )
    return None
