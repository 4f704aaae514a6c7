"""The door to checking a pupil's working. A line that cannot be read or tested is unchecked, never wrong."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from chalkproof.checking.working.algebra import AlgebraJudge
from chalkproof.checking.working.answers import Ending, ending_of, stated_answers
from chalkproof.checking.working.doubts import has_gaps, with_rounding_allowed
from chalkproof.checking.working.faults import CARRIED, FOLLOWS, UNCHECKED, Ruling, Slip, wrong
from chalkproof.checking.working.figure import FigureJudge
from chalkproof.checking.working.formulas import Formula
from chalkproof.checking.working.judge import Judge
from chalkproof.checking.working.lines import by_part, read_lines
from chalkproof.checking.working.quantities import QuantityJudge
from chalkproof.checking.working.story import StoryJudge
from chalkproof.checking.working.terms import TermJudge
from chalkproof.checking.working.units import MeasurementJudge
from chalkproof.spec import ProblemSpec, Question
from chalkproof.spec.report import WorkingReport
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

# For each type of problem, the first that can take it on.
_JUDGES: Mapping[str, Sequence[Callable[[ProblemSpec, Question], Judge]]] = {
    "algebra": (AlgebraJudge, TermJudge),
    "geometry": (FigureJudge,),
    "physics": (QuantityJudge,),
}
_RIGHT = Ruling("passed", Words("The answer is right.", "答案正确。"))
_BY_LUCK = Words("The final answer is right, but it does not follow from this.", "最后的答案虽然正确，但不能由此得出。")
_NOT_THE_ANSWER = Words("This is not the answer to the problem.", "这不是本题的答案。")


class Section(NamedTuple):
    """The lines under one part's label. `start` is the place of the first in the whole working."""

    part: int | None
    start: int
    judge: Judge
    formulas: list[list[Formula]]
    rulings: list[Ruling]
    ending: Ending
    is_a_proof: bool


def check_working(problem: ProblemSpec, steps: Sequence[str], language: Language) -> WorkingReport:
    rulings = [ruling for section in sections_of(problem, steps, language) for ruling in section.rulings]
    lines = tuple(ruling.as_check(language, discreet=False) for ruling in rulings)
    return WorkingReport(first_wrong=first_wrong(rulings), lines=lines)


def first_wrong(rulings: Sequence[Ruling]) -> int | None:
    return next((place for place, ruling in enumerate(rulings) if ruling.outcome == "failed"), None)


def sections_of(problem: ProblemSpec, steps: Sequence[str], language: Language) -> Iterator[Section]:
    start = 0
    for part, group in groupby(by_part(steps, problem.questions), key=lambda line: line[0]):
        texts = [text for _, text in group]
        yield _section(problem, part, texts, language)._replace(start=start)
        start += len(texts)


def _section(problem: ProblemSpec, part: int | None, texts: Sequence[str], language: Language) -> Section:
    judge = _judge_for(problem, part)
    lines = read_lines(texts)
    formulas = judge.read(lines)
    ending = Ending("unchecked")
    if is_a_proof := part is not None and problem.questions[part].task == "prove":
        # In a proof by contradiction, all that follows the assumption may be false.
        assumed = next((place for place, line in enumerate(lines) if line.assumes), len(lines))
        formulas[assumed:] = ([each._replace(is_tentative=True) for each in own] for own in formulas[assumed:])
    elif part is not None:
        ending = ending_of(problem, part, stated_answers(problem.questions[part], judge, lines, formulas), language)
    if ending.is_rounded:
        formulas = with_rounding_allowed(formulas)
    judge.prepare([formula for own in formulas for formula in own], ends_wrongly=ending.standing == "wrong")
    is_solving = part is not None and problem.questions[part].task == "solve"
    rulings = list(judge.rulings(formulas, ends_rightly=ending.standing == "right", has_gaps=has_gaps(lines, formulas)))
    is_all_sound = ending.place is not None and rulings[ending.place] == FOLLOWS and first_wrong(rulings) is None
    if ending.standing == "wrong" and is_all_sound and isinstance(judge, AlgebraJudge) and not is_solving:
        # It equals what was asked, as nearly as its decimals say.
        ending = Ending("unfinished", ending.place)
    return Section(part, 0, judge, formulas, _with_ending(rulings, ending, is_solving), ending, is_a_proof)


def _judge_for(problem: ProblemSpec, part: int | None) -> Judge:
    if part is not None and not problem.uncertainties:
        for judge in _JUDGES.get(problem.type, ()):
            with suppress(ChalkproofError):
                return judge(problem, problem.questions[part])
    return MeasurementJudge() if problem.subject == "physics" else StoryJudge(problem)


def _with_ending(rulings: list[Ruling], ending: Ending, is_solving: bool) -> list[Ruling]:
    if (first := first_wrong(rulings)) is not None:
        rulings[first + 1 :] = (CARRIED if each == FOLLOWS else each for each in rulings[first + 1 :])
        if ending.standing == "right":
            rulings[first] = replace(rulings[first], remark=_BY_LUCK)
    elif ending.place is not None and ending.standing == "wrong":
        # Every line follows, so what is left to go wrong in an equation is a root that a step let in.
        has_false_root = rulings[ending.place] == FOLLOWS and is_solving
        evidence = Words(ending.evidence, ending.evidence)
        rulings[ending.place] = wrong(evidence, _NOT_THE_ANSWER, Slip.FALSE_ROOT if has_false_root else None)
    elif ending.place is not None and ending.standing == "right" and rulings[ending.place] == UNCHECKED:
        rulings[ending.place] = _RIGHT
    return rulings
