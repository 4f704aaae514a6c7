"""Checks one part of a problem in coordinates: its answers, their form, the option chosen and the steps."""

from collections.abc import Iterator, Sequence

from chalkproof.checking.algebra.finish import check_finished
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.algebra.steps import STEPS
from chalkproof.checking.common_tests import CHOICE
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.letters import OPTIONS, judge_letters
from chalkproof.checking.refusals import not_one_answer_each, unit_out_of_place
from chalkproof.checking.topics.coordinates.measuring import MEASURED, Survey
from chalkproof.maths.coordinates.cases import gap_in
from chalkproof.maths.coordinates.vocabulary import NAMES, uses_coordinates
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import SETS
from chalkproof.maths.parser import parse, parse_with_doubts
from chalkproof.maths.tree import Node, Symbol, Text, apply, children, contains, flatten, is_a, number, symbols, walk
from chalkproof.spec import Answer, Option, Step
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

FORM = Test(Words("Answer in the form asked", "答案形式符合要求"), "require")
_UNWORKED = (*NAMES, "abs", "conjugate", "Re", "Im", "det", "dot", "cross")
_NOT_PLAIN = (*_UNWORKED, "i", "matrix", *SETS)
_DEGREES = ("degree", "degrees", "deg", "°")
_ZERO = 1e-6
_ROUNDING_ERROR = 1e-9


def check_in_coordinates(
    part: Part, options: Sequence[Option], answers: Sequence[Answer], steps: Sequence[Step]
) -> Outcome | None:
    return Outcome(list(_findings(part, options, answers, steps))) if uses_coordinates(part.stated.nodes) else None


def _findings(
    part: Part, options: Sequence[Option], answers: Sequence[Answer], steps: Sequence[Step]
) -> Iterator[Finding]:
    if not answers:
        return
    offered = {
        option.letter.upper(): parse(option.formal, part.context) if option.formal else None for option in options
    }
    if part.task == "choose":
        truths = {letter: option and _always(part, option) for letter, option in offered.items()}
        if None in truths.values():
            raise cannot_tell("Not every option could be tested.", "并非每个选项都能检验。")
        yield judge_letters(OPTIONS, {letter: bool(truth) for letter, truth in truths.items()}, answers)
        return
    claimed = [_read(answer, part) for answer in answers]
    if part.task not in ("solve", "evaluate") or len(claimed) != len(part.targets) or _named_otherwise(answers, part):
        raise not_one_answer_each()
    surveys = [Survey(part.givens, target, part.rounding) for target in part.targets]
    yield from (survey.judge(answer) for survey, answer in zip(surveys, claimed, strict=True))
    if sum(len(flatten(answer, "list", "or")) > 1 for answer in claimed) > 1 and any(
        s.cases[0].scene.unknowns for s in surveys
    ):
        yield MEASURED.skipped("Which values go together was not checked.", "未核验各值之间如何配对。")
    yield from _forms(claimed, [each.text for demand in part.form for each in walk(demand) if isinstance(each, Text)])
    values = (item for answer in claimed for item in flatten(answer, "list", "or", "tuple"))
    numbers = [item for item in values if not symbols(item) and not contains(item, *_NOT_PLAIN)]
    yield from check_finished(numbers, asked=part.targets, givens=part.givens)
    if offered or any(answer.choice for answer in answers):
        yield judge_letters(CHOICE, {letter: _fits(option, surveys) for letter, option in offered.items()}, answers)
    yield from _steps(part, steps)


def _read(answer: Answer, part: Part) -> Node:
    """An equation is a curve here, and a pair a point, so neither is taken apart as in algebra."""
    reading = parse_with_doubts(answer.latex, part.context)
    if reading.doubt and not is_a(reading.node, "list", "tuple"):
        raise cannot_tell(*reading.doubt)
    if answer.unit in _DEGREES and not contains(reading.node, "degrees"):
        return apply("degrees", reading.node)
    if answer.unit and answer.unit not in _DEGREES:
        raise unit_out_of_place()
    return reading.node


def _named_otherwise(answers: Sequence[Answer], part: Part) -> bool:
    """Whether an answer bears the name of another target than its own."""
    names = [to_latex(target) for target in part.targets]
    return any(answer.name in names and answer.name != name for answer, name in zip(answers, names, strict=True))


def _fits(option: Node | None, surveys: Sequence[Survey]) -> bool | None:
    if option is None or len(values := children(option) if len(surveys) > 1 else (option,)) != len(surveys):
        return None
    try:
        outcomes = {survey.judge(value).outcome for survey, value in zip(surveys, values, strict=True)}
    except ChalkproofError:
        return None
    return False if "failed" in outcomes else outcomes == {"passed"} or None


def _always(part: Part, claim: Node) -> bool | None:
    if (gap := gap_in(claim)) is None:
        return None
    survey = Survey(part.givens, gap)
    return bool(survey.rows.max() < (_ZERO if survey.is_searched else _ROUNDING_ERROR))


def _forms(claimed: Sequence[Node], demands: Sequence[str]) -> Iterator[Finding]:
    for item in (item for answer in claimed for item in flatten(answer, "list", "or")):
        if not _is_worked_out(children(item)[1] if is_a(item, "equal") and not symbols(children(item)[1]) else item):
            yield FORM.skipped("The answer is not yet worked out.", "答案尚未算到最后。")
        if is_a(item, "equal") and not all(_is_laid_out(demand, *item.arguments) for demand in demands):
            yield FORM.failed("The equation is not in the form asked.", "方程不是所要求的形式。")


def _is_worked_out(answer: Node) -> bool:
    """The question's own formula has the right value, and is no answer."""
    for node in walk(answer):
        compound = [each for each in children(node) if contains(each, "i", "tuple", "matrix")]
        if (
            is_a(node, *_UNWORKED)
            or (is_a(node, "power") and compound)
            or (is_a(node, "add", "multiply") and compound[1:])
        ):
            return False
        if is_a(node, "divide") and node.arguments[1] in compound:
            return False
    return True


def _is_laid_out(demand: str, left: Node, right: Node) -> bool:
    if "slope_intercept" in demand:
        return isinstance(left, Symbol) and left.name not in symbols(right)
    if "general" in demand:
        return right == number(0) or (isinstance(left, Symbol) and not symbols(right))
    return "standard" not in demand or not symbols(right) or contains(left, "power") or contains(right, "power")


def _steps(part: Part, steps: Sequence[Step]) -> Iterator[Finding]:
    """A step may be about one case, so it fails only if it is true of no figure. Its own letters cannot be tested."""
    known = set(symbols(*part.givens, *part.targets))
    for place, step in enumerate(steps, 1):
        try:
            claim = parse(step.formal, part.context) if step.formal else None
            gap = claim and gap_in(claim)
            if gap is None or not set(symbols(gap)) <= known or Survey(part.givens, gap).rows.min() < _ZERO:
                continue
        except ChalkproofError:
            continue
        yield STEPS.failed(f"The givens hold, but step {place} does not.", f"已知条件成立，但第 {place} 步不成立。")
        return
