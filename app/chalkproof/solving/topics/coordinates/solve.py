"""Answers a question by putting it into coordinates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np
import sympy

from chalkproof.maths.arrays import Floats
from chalkproof.maths.coordinates.answers import Region, between, gap_between, rows_claimed
from chalkproof.maths.coordinates.cases import Case, cases_of, gap_in
from chalkproof.maths.coordinates.declarations import Declarations
from chalkproof.maths.coordinates.search import System
from chalkproof.maths.coordinates.values import Matrix
from chalkproof.maths.coordinates.vocabulary import EXTREMES, uses_coordinates
from chalkproof.maths.tree import Node, apply, children, contains, is_a, joined
from chalkproof.solving.errors import no_true_option, unsolved, untestable
from chalkproof.solving.reasons import TEST_EACH_OPTION
from chalkproof.solving.regions import region_tree
from chalkproof.solving.tasks.part import Part, Reply, Result
from chalkproof.solving.tasks.rounding import rounded
from chalkproof.solving.topics.coordinates import steps
from chalkproof.solving.topics.coordinates.elimination import Solution, TooHard, solve_exactly
from chalkproof.solving.topics.coordinates.extent import values_taken
from chalkproof.solving.topics.coordinates.values import Found, values_in
from chalkproof.solving.topics.coordinates.writing import Writer
from chalkproof.solving.trees import maths
from chalkproof.solving.working import Reason
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_CONCLUDE = Reason("Substitute and conclude", "代入得结论", key=True)
_EXTENT = Reason(
    "Compare the turning and boundary values, located numerically",
    "比较各极值与边界值（由数值方法定位）",
    Words("Test whether each end is really reached.", "要检验端点能否取到。"),
    key=True,
)


def answer_in_coordinates(part: Part, language: Language) -> Reply | None:
    if not uses_coordinates(part.stated.nodes):
        return None
    if part.task == "choose":
        return Reply([], _true_options(part))
    if part.task not in ("solve", "evaluate") or not part.targets:
        raise unsolved("The question was not read in full, so no answer is sought.", "题意未能完整读出，故不作答。")
    writer = _writer(part, language)
    solved = [(_extent if is_a(target, *EXTREMES) else _values)(part, target, writer) for target in part.targets]
    fitting = [letter for letter, option in part.options.items() if option and _fits(option, solved)]
    return Reply([rounded(each.result, part) for each in solved], fitting[0] if len(fitting) == 1 else None)


def _true_options(part: Part) -> str:
    """The options that are equations which follow from the givens."""
    chosen = ""
    for letter, option in part.options.items():
        if option is None or (gap := gap_in(option)) is None:
            raise untestable(letter)
        closed = [is_zero for case in cases_of(part.conditions, gap) for is_zero in _vanishes(case)]
        en, zh = ("holds", "成立") if (holds := bool(closed) and all(closed)) else ("need not hold", "不一定成立")
        part.working.say(Words(f"{letter}: {maths(option)} {en}", f"{letter}：{maths(option)} {zh}"), TEST_EACH_OPTION)
        chosen += letter if holds else ""
    if not chosen:
        raise no_true_option()
    return chosen


def _vanishes(case: Case) -> list[bool]:
    """Whether the target is zero, in each figure."""
    try:
        return [bool(abs(row[0].evalf(30)) < 1e-20) for _, row in solve_exactly(case)]
    except TooHard:
        system = System(case)
        return [bool(gap < 1e-6) for gap in system.measure(system.figures(16, 1))[:, 0]]


@dataclass(frozen=True)
class _Solved:
    result: Result
    target: Node
    case: Case
    rows: Sequence[Floats] = ()


def _writer(part: Part, language: Language) -> Writer:
    def uses(*operators: str) -> bool:
        return any(contains(node, *operators) for node in part.stated.nodes)

    asked = part.working.method.replace(" ", "_").removesuffix("_form")
    is_solved_for_y = language == "en" or any(is_a(target, "asymptote") for target in part.targets)
    in_degrees = uses("degrees") or (not uses("pi") and (language == "en" or not uses("opposite_sides")))
    return Writer(
        part.working.style, asked or ("slope_intercept" if is_solved_for_y else ""), in_degrees, uses("matrix")
    )


def _write_case(part: Part, case: Case, writer: Writer, solutions: Sequence[Solution] = ()) -> None:
    is_a_figure = any(contains(node, "vector", "polygon") for node in part.stated.nodes)
    has_axes = Declarations.of(part.conditions, part.targets).is_anchored or not is_a_figure
    steps.write_case(case, solutions, part.working, writer, has_axes=has_axes)


def _values(part: Part, target: Node, writer: Writer) -> _Solved:
    found = [each for case in cases_of(part.conditions, target) for each in values_in(case)]
    if not found:
        raise _no_figure()
    kept: list[Found] = []
    for each in sorted(found, key=lambda each: tuple(each.numbers.round(9))):
        kept += [each] if all(gap_between(each.numbers, other.numbers) > 1e-9 for other in kept) else []
    for case in dict.fromkeys(each.case for each in kept):
        _write_case(part, case, writer, [each.solution for each in found if each.case is case])
    case = kept[0].case
    width = case.value.width if isinstance(case.value, Matrix) else 1
    basis = children(target)[1:] if case.form == "combination" else ()
    tree = _listed([writer.value(each.row, case.form, width=width, basis=basis) for each in kept])
    _conclude(part, target, tree, _CONCLUDE)
    values = tuple(each.row[0] for each in kept) if case.form in ("number", "angle") else ()
    return _Solved(
        Result(steps.name_of(target) if case.form != "curve" else None, tree, values),
        target,
        case,
        [each.numbers for each in kept],
    )


def _listed(trees: Sequence[Node]) -> Node:
    """Two that differ only in sign are written with ±."""
    if len(trees) == 2 and all(is_a(tree, "equal") for tree in trees):
        (name, first), (other, second) = map(children, trees)
        for positive, negative in ((first, second), (second, first)):
            if name == other and negative == apply("negate", positive):
                return apply("equal", name, apply("plus_minus", positive))
    return joined("or" if is_a(trees[0], "equal") else "list", trees)


def _conclude(part: Part, subject: Node, tree: Node, reason: Reason) -> None:
    line, lines = steps.statement_of(subject, [tree]), part.working.lines
    last = lines[-1].content.en if lines else ""
    if not (last[:6] == line.en[:6] and last.endswith(maths(tree)[1:])):
        part.working.say(line, reason, lead="therefore")


def _no_figure() -> ChalkproofError:
    return unsolved("Nothing was found that meets all the givens.", "没有找到满足全部已知条件的情形。")


def _extent(part: Part, target: Node, writer: Writer) -> _Solved:
    cases = cases_of(part.conditions, target)
    systems = [System(case) for case in cases]
    if (taken := values_taken(systems)).is_empty:
        raise _no_figure()
    case = next(case for case, system in zip(cases, systems, strict=True) if len(system.figures(24, 5)))
    _write_case(part, case, writer)
    name = steps.in_prose(children(target)[0])
    if is_a(target, "range"):
        result = Result(None, region_tree(taken, replace(writer.style, degrees=False)), region=taken)
        en, zh = "range", "取值范围是"
    else:
        best = taken.sup if is_a(target, "greatest") else taken.inf
        if not best.is_finite or taken.contains(best) != sympy.true:
            raise unsolved("No such extreme value was found to be reached.", "未找到能取到的最值。")
        result = Result(None, writer.value([best], case.form), (best,))
        en, zh = ("greatest value", "最大值为") if is_a(target, "greatest") else ("least value", "最小值为")
    shown = maths(result.tree)
    part.working.say(Words(f"The {en} of {name.en} is {shown}", f"{name.zh}的{zh} {shown}"), _EXTENT, lead="therefore")
    return _Solved(result, target, case, [np.array([float(value)]) for value in result.values])


def _fits(option: Node, solved: Sequence[_Solved]) -> bool:
    offered = children(option) if len(solved) > 1 else (option,)
    try:
        return len(offered) == len(solved) and all(map(_is_the_answer, offered, solved))
    except ChalkproofError:
        return False


def _is_the_answer(option: Node, solved: _Solved) -> bool:
    if solved.result.region is not None:
        offered, own = Region.of(option), Region.of(solved.result.tree)
        ends = [*offered.ends, *own.ends]
        trials = [*ends, *map(Fraction, between(sorted({round(float(end), 9) for end in ends})))]
        return all((value in offered) == (value in own) for value in trials)
    rows = rows_claimed(option, solved.target, solved.case)
    return len(rows) == len(solved.rows) and all(
        any(gap_between(row, own) < 1e-9 for row in rows) for own in solved.rows
    )
