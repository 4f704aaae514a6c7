"""Finds the answer that a working ends in, and has it checked against the problem."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chalkproof.checking.typed.wording import bare
from chalkproof.checking.validate import check_typed
from chalkproof.checking.working.doubts import has_gaps, with_heads
from chalkproof.checking.working.formulas import Formula, links_of, sides_of
from chalkproof.checking.working.judge import Formulas, Judge
from chalkproof.checking.working.lines import Line, label_of
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import INEQUALITIES, is_claim
from chalkproof.maths.tree import Node, Number, Symbol, apply, flatten, is_a, symbols, walk
from chalkproof.maths.units import split_quantity
from chalkproof.spec import ProblemSpec, Question
from chalkproof.spec.marking import Standing
from chalkproof.system.language import Language

_SAID_IN_WORDS = (r"\emptyset", r"\mathbb{R}")
_MOST_TRIED = 4
_WHOLE_DEGREES = re.compile(r"(?:-?\d+\^\{?\\circ\}?(?:, )?)+")
_ROUNDINGS = ("decimal_places", "significant_figures")


class Stated(NamedTuple):
    """`is_certain` that the pupil means it as the whole answer. One that is not can be right, but not wrong."""

    place: int
    text: str
    is_certain: bool


class Ending(NamedTuple):
    """`place` is the line that holds the answer. `evidence` against a wrong one may tell the right one."""

    standing: Standing
    place: int | None = None
    evidence: str = ""
    is_rounded: bool = False


class _Mention(NamedTuple):
    place: int
    is_denied: bool
    target: str
    value: Node


def ending_of(problem: ProblemSpec, part: int, stated: Sequence[Stated], language: Language) -> Ending:
    """The best that can be said of any way to take the pupil's answer."""
    endings = []
    for each in list(dict.fromkeys(stated))[:_MOST_TRIED]:
        endings.append(_checked(problem, part, each, language))
        if endings[-1].standing == "right":
            break
    order = ("right", "unfinished", "wrong", "unchecked")
    best = min(endings, key=lambda ending: order.index(ending.standing), default=Ending("unchecked"))
    asks_rounding = any(form.startswith(_ROUNDINGS) for form in problem.questions[part].form)
    return best._replace(is_rounded=True) if asks_rounding and best.standing != "wrong" and stated else best


def _checked(problem: ProblemSpec, part: int, stated: Stated, language: Language) -> Ending:
    label = f"({label_of(problem.questions[part], part)}) " * (len(problem.questions) > 1)
    report = check_typed(problem, label + stated.text, language)
    checks = [check for check in report.checks if check.part == part]
    recomputed = [check for check in checks if check.role == "recompute"]
    if report.parts[part : part + 1] == ("verified",):
        return Ending("right", stated.place)
    if _is_to_the_nearest_degree(problem, part, stated, language):
        return Ending("unchecked", stated.place, is_rounded=True)
    if failed := [
        check for check in (recomputed if problem.type != "physics" else checks) if check.outcome == "failed"
    ]:
        return Ending("wrong", stated.place, failed[0].detail) if stated.is_certain else Ending("unchecked")
    lacks_a_unit = problem.type == "physics" and stated.is_certain and not split_quantity(stated.text)
    is_partly_right = not problem.uncertainties and (lacks_a_unit or any(c.outcome == "passed" for c in recomputed))
    return Ending("unfinished" if is_partly_right else "unchecked", stated.place)


def _is_to_the_nearest_degree(problem: ProblemSpec, part: int, stated: Stated, language: Language) -> bool:
    """Where no accuracy is asked for, whether that will do is for the teacher to say."""
    questions = list(problem.questions)
    if questions[part].form or not _WHOLE_DEGREES.fullmatch(stated.text):
        return False
    questions[part] = questions[part].but(form=("decimal_places(0)",))
    return _checked(problem.but(questions=questions), part, stated, language).standing == "right"


def stated_answers(question: Question, judge: Judge, lines: Sequence[Line], formulas: Formulas) -> list[Stated]:
    """The ways to take the end of a working as its answer, the likeliest first."""
    for place in reversed(range(len(lines))):
        in_words = [said for clause in lines[place].clauses[-1:] if (said := bare(clause.text)) in _SAID_IN_WORDS]
        if in_words:
            return [Stated(place, in_words[0], is_certain=not lines[place].clauses[-1].is_tentative)]
        if asserted := [formula for formula in formulas[place] if not formula.is_denied]:
            if asserted[-1].is_partly_read:
                return []
            is_last = not any(line.clauses or line.is_illegible for line in lines[place + 1 :])
            is_last &= not (asserted[-1].is_in_doubt or (question.task == "solve" and has_gaps(lines, formulas)))
            headed = formulas if question.task == "solve" and not judge.wants_a_term else with_heads(formulas)
            named = _named_values(question, judge, headed, is_last=is_last)
            formula, result = asserted[-1], asserted[-1].sides[-1]
            if is_claim(result):
                return [*named, *_ranges(formulas, place, is_certain=is_last and not formula.is_tentative)]
            is_bare = formula.is_alone and len(formula.sides) == 1 and not formula.is_tentative
            is_certain = is_last and is_bare and not named and question.task != "solve"
            unrounded = [link.arguments[0] for link in links_of(formula.node)[-1:] if is_a(link, "approximately")]
            before_rounding = [Stated(place, to_latex(each), False) for each in unrounded if not symbols(each)]
            return [*named, Stated(place, to_latex(result), is_certain), *before_rounding]
    return []


def _ranges(formulas: Formulas, place: int, *, is_certain: bool) -> Iterator[Stated]:
    """The last solved inequality; and the last two together, since the halves may have a line each."""
    solved = [each for own in formulas for each in own if _is_a_solved_inequality(each.node)]
    if not solved or solved[-1] not in formulas[place]:
        return
    last = solved[-1]
    yield Stated(place, to_latex(last.node), is_certain and last.is_alone and is_a(last.node, "or", "and"))
    for joint in ("or", "and") if len(solved) > 1 else ():
        yield Stated(place, to_latex(apply(joint, solved[-2].node, last.node)), is_certain=False)


def _is_a_solved_inequality(node: Node) -> bool:
    links = flatten(node, "and", "or", "list")
    return all(
        is_a(link, *INEQUALITIES, "in") and any(isinstance(side, Symbol) for side in link.arguments) for link in links
    )


def _named_values(question: Question, judge: Judge, formulas: Formulas, *, is_last: bool) -> list[Stated]:
    """What the lines say that each target is: by its last mention, and by all that were not rejected."""
    mentions = [
        _Mention(place, formula.is_denied, target, value)
        for place, own in enumerate(formulas)
        for formula in own
        for target, value in _values_in(question, judge, formula)
    ]
    rejected = {each.value for each in mentions if each.is_denied}
    kept = [each for each in mentions if each.value not in rejected]
    if not kept or {each.target for each in kept} != set(question.targets):
        return []
    place = kept[-1].place
    has_doubts = any(formula.is_tentative for own in formulas for formula in own)
    # After x ≤ 3, a value is a remark, such as the largest whole number.
    follows_a_range = judge.wants_a_range and any(
        _is_a_solved_inequality(each.node) for own in formulas for each in own
    )
    is_certain = is_last and not (has_doubts or follows_a_range or any(formulas[place + 1 :]))
    # Among words, after the roots were given, it may be a remark: "vertex x = 4".
    is_certain &= question.task != "solve" or len(kept) == 1 or any(each.is_alone for each in formulas[place])
    latest = {each.target: each.place for each in kept}
    groups = [[each for each in kept if each.place == latest[each.target]]]
    if question.task == "solve":
        exact = [each for each in kept if not _is_rounded(each.value)]
        groups += filter(
            None, [kept, [each for each in exact if each.place == exact[-1].place] if exact != kept else []]
        )
        is_certain = is_certain and exact == kept and not symbols(*(each.value for each in kept))
    values = [[(each.target, to_latex(each.value)) for each in group] for group in groups]
    return [Stated(place, text, is_certain and is_one) for each in values for text, is_one in _spelt(question, each)]


def _is_rounded(value: Node) -> bool:
    return any(isinstance(node, Number) and not node.is_whole for node in walk(value))


def _spelt(question: Question, values: list[tuple[str, str]]) -> Iterator[tuple[str, bool]]:
    """As `check_typed` takes an answer, and whether there is just one way to pair the values."""
    columns = [[value for name, value in values if name == target] for target in question.targets]
    if len(columns) == 1:
        yield ", ".join(dict.fromkeys(columns[0])), True
    elif len({len(column) for column in columns}) == 1 and columns[0]:
        rows = dict.fromkeys(zip(*columns, strict=True))
        named = (", ".join(f"{n} = {v}" for n, v in zip(question.targets, row, strict=True)) for row in rows)
        yield " or ".join(named), len(rows) == 1 and question.task != "solve"


def _values_in(question: Question, judge: Judge, formula: Formula) -> Iterator[tuple[str, Node]]:
    """Each value that it gives to a target, as in x = 15/3 = 5, or x = 3, 4."""
    items = flatten(formula.node, "list", "or")
    target = None
    for item in (piece for each in items for piece in ([each] if len(sides_of(each)) > 1 else flatten(each, "and"))):
        sides = sides_of(item)
        if len(sides) > 1 and judge.target_named(sides[-1]) and not symbols(sides[-2]):
            sides = [sides[-1], sides[-2]]
        target = judge.target_named(sides[0]) if len(sides) > 1 and symbols(sides[0]) else target
        is_a_value = not is_claim(sides[-1]) and not (question.task == "solve" and target in symbols(sides[-1]))
        if target and is_a_value and (not symbols(sides[-1]) or len(question.targets) == 1 == len(items)):
            yield target, sides[-1]
