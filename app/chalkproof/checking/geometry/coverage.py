"""Whether the figures that were measured are all of those that count."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import suppress

from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.geometry.part import Part
from chalkproof.geometry.cases import Reading
from chalkproof.geometry.evidence import amount_on
from chalkproof.geometry.placing import closest_points
from chalkproof.geometry.relations.base import LEAST_MARGIN
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.searching import SMALL_FIGURE
from chalkproof.geometry.starts import given_lengths
from chalkproof.geometry.survey import is_printed, refers_to_a_figure
from chalkproof.geometry.terms import Extreme, Placement, Term
from chalkproof.geometry.writing import latex
from chalkproof.system.language import Words

_ALL_CASES = Test(Words("Every case was looked for", "已搜索全部情形"), "require")
_CASE = Test(Words("The case in the printed figure", "题图对应的情形"), "require")

# A case that one start in six reaches is missed by this many fewer than one time in a hundred.
_ENOUGH_SUCCESSES = 26
_FEW_VALUES, _SUCCESSES_FOR_A_VALUE = 3, 12
# A fit that is truly flat settles nearer to 0 than this, even at a double root.
_FLAT = 3e-6
# Values on a thin figure are no better than this.
_THIN_PRECISION = 1e-3


def check_search(part: Part) -> Iterator[Finding]:
    if _has_a_near_tie(part):
        yield _ALL_CASES.skipped(
            "Some givens are so close, or so far apart, that a very thin figure may fit without being found.",
            "有的已知数据过于接近或过于悬殊，可能存在未被找到的极狭长图形。",
        )
    is_large = len(part.givens.points) > SMALL_FIGURE and not is_printed(part.problem)
    if (is_large or part.figures.is_cut_short) and part.figures.successes < _ENOUGH_SUCCESSES:
        yield _ALL_CASES.skipped(
            "This figure is hard to build, and too few tries reached it to rule out another that fits.",
            "图形较难作出，成功作图的次数太少，不能排除其他符合条件的图形。",
        )


def check_cases(part: Part, target: Term, readings: Sequence[Reading], rounding: float) -> Iterator[Finding]:
    """`rounding` is how far the answer may be from the truth as it is written."""
    if len(readings) > 1 and refers_to_a_figure(part.problem):
        yield _CASE.skipped(
            "The words allow several cases, and the printed figure may show which one is meant.",
            "文字条件允许多种情形，题图可能只对应其中一种。",
        )
    if len(readings) > _FEW_VALUES and part.figures.successes < _SUCCESSES_FOR_A_VALUE * len(readings):
        yield _ALL_CASES.skipped(
            "There are so many cases that another may have been missed.", "符合条件的情形很多，可能还有遗漏。"
        )
    if isinstance(target, Extreme) or part.figures.set_aside:
        return
    slack = rounding if part.figures.rounded else 0
    rivals = (at for case in part.figures.rivals for at in (case.at, *case.neighbours[:1]))
    if other := _other_value(part, target, readings, list(rivals), slack, 1e-5):
        if part.figures.rounded:
            yield _CASE.skipped(
                f"The givens are rounded, and from others among them {other}.",
                f"已知条件是近似值，改用其他条件则得{other}。",
            )
        else:
            yield _CASE.skipped(
                f"Another figure that looks like the printed one has {other}.", f"另一个与题图相似的图形中{other}。"
            )
    if other := _other_value(part, target, readings, _thin_figures(part), 0, _THIN_PRECISION):
        yield _ALL_CASES.skipped(
            f"A figure that is too thin to be sure of seems to fit as well, with {other}.",
            f"还有一个过于狭长、难以确认的图形似乎也符合条件，其中{other}。",
        )


def _other_value(
    part: Part, target: Term, readings: Sequence[Reading], figures: Sequence[Placement], slack: float, precision: float
) -> str:
    for at in figures:
        with suppress(ArithmeticError, ValueError):
            value = target.value(at)
            if not any(r.is_met_on(target, at, precision) or abs(value - r.value) < slack for r in readings):
                return rf"${latex(target)} \approx {amount_on(at, target, part.givens.unit)}$"
    return ""


def _thin_figures(part: Part) -> list[Placement]:
    """The dropped fits that may be real."""
    placer = part.figures.cases[0].placer
    return [at for at in part.figures.collapsed if min(placer.least_margin(at), closest_points(at)) > _FLAT]


def _has_a_near_tie(part: Part) -> bool:
    """Whether two givens differ so little, or so much, that a case may be too thin for the solver to settle on."""
    equations = [given for given in part.givens.relations if isinstance(given, Equation)]
    angles = [abs(e.right.value({})) for e in equations if e.is_about_angles and not e.right.quantities()]
    kinds = (given_lengths(part.givens.relations), (*filter(None, angles), 90, 180))
    pairs = (pair for values in kinds for pair in itertools.combinations(values, 2))
    return any(1e-14 < min(abs(a - b), a, b) / max(a, b) < LEAST_MARGIN / 2 for a, b in pairs)
