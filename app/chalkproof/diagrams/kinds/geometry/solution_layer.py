"""What a solution adds to its figure: results, auxiliary lines, the other cases and counter-examples."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from chalkproof.diagrams.kinds.geometry.figure import Figure, figure_of, frame_round, points_of, unknowns_of
from chalkproof.diagrams.kinds.geometry.parts import cases_in_order, drawn_parts, drawn_survey, posed
from chalkproof.geometry import writing
from chalkproof.geometry.counterexamples import counterexample
from chalkproof.geometry.demands import demands_of, power_of, stated_values
from chalkproof.geometry.notation import unit_of
from chalkproof.geometry.placing import closest_points
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Extreme, Placement, Term, WithUnit, degrees
from chalkproof.spec import Answer, AnswerSpec, ProblemSpec, Question
from chalkproof.spec.diagrams.geometry import MAX_OTHER_CASES, Frame, GeometryDiagram, OtherCase
from chalkproof.system.errors import ChalkproofError

# An answer that cannot be read is for the checks to report; the figure just leaves it out.
_UNREADABLE = (ChalkproofError, ArithmeticError, LookupError, ValueError)
# Several cases are each drawn this much smaller than one figure is.
_SHRINKING = 1.5
# As a share of the figure. An extreme at the very end of a segment would draw two points on one spot.
_TOLD_APART = 0.02


def with_solution(diagram: GeometryDiagram, problem: ProblemSpec, solution: AnswerSpec) -> GeometryDiagram:
    figure = figure_of(diagram)
    choices = list(_choices(figure, problem, solution))
    claims = [claim for _, question in drawn_parts(problem) if question.task == "prove" for claim in question.targets]
    others = _other_figures(figure, problem, choices, claims) or _at_extremes(figure, problem, choices)
    refuted = {claim for each in (figure, *others) for claim in _refuted(each, claims)}
    proved = [
        claim
        for index, question in drawn_parts(problem)
        for claim in question.targets
        if question.task == "prove" and solution.answers_to(index) and claim not in refuted and _is_true(figure, claim)
    ]
    steps = (step for index, _ in drawn_parts(problem) for step in solution.steps_of(index))
    return diagram.but(
        results=(*_results(figure, choices), *proved),
        refuted=_refuted(figure, claims),
        constructions=tuple(dict.fromkeys(formal for step in steps for formal in step.constructs)),
        other_cases=[_other_case(other, choices, claims) for other in others],
        language=solution.language,
        frame=_shared_frame(figure, others) if others or diagram.other_cases else diagram.frame,
    )


def _choices(figure: Figure, problem: ProblemSpec, solution: AnswerSpec) -> Iterator[list[str]]:
    """For each quantity that was asked, `target = value` for every value of its answer."""
    for index, question in drawn_parts(problem):
        for target, answer in zip(question.targets, solution.answers_to(index), strict=False):
            if question.task != "prove":
                with suppress(*_UNREADABLE):
                    yield _equations(figure, question, target, answer)


def _equations(figure: Figure, question: Question, formal: str, answer: Answer) -> list[str]:
    target = figure.givens.term(formal)
    unit = unit_of(answer.unit)[0] if answer.unit and power_of(target) else None

    def dressed(value: Term) -> str:
        if target.is_angle and not value.is_angle:
            return writing.formal(degrees(value))
        return writing.formal(WithUnit(value, unit, power_of(target)) if unit and not value.dimension else value)

    sign = "=" if demands_of(question, figure.givens).rounded(1) is None else r"\approx"
    return [f"{formal} {sign} {dressed(value)}" for value in stated_values(answer.latex, None, target)]


def _results(figure: Figure, choices: list[list[str]]) -> Iterator[str]:
    """Of each answer, the value that is nearest to this figure's."""
    for equations in choices:
        with suppress(*_UNREADABLE):
            yield min(equations, key=lambda each: abs(figure.givens.claim(each).residuals(figure.at)[0]))


def _is_true(figure: Figure, claim: str) -> bool | None:
    """None for a claim that cannot be read."""
    with suppress(*_UNREADABLE):
        return figure.bears_out(claim)
    return None


def _refuted(figure: Figure, claims: list[str]) -> list[str]:
    """A figure that breaks a given is a counter-example to nothing."""
    false = [claim for claim in claims if _is_true(figure, claim) is False]
    return [] if false and any(map(figure.is_broken, figure.givens.relations)) else false


def _other_figures(figure: Figure, problem: ProblemSpec, choices: list[list[str]], claims: list[str]) -> list[Figure]:
    """One for each further value of an answer, and one against each claim that the first figure leaves standing."""
    if not claims and all(len(equations) == 1 for equations in choices):
        return []
    figures, found = [figure], drawn_survey(problem)

    def add(at: Placement) -> None:
        figures.append(replace(figure, at=posed(figure.givens.relations, at, problem)))

    for case in cases_in_order(problem):
        other = replace(figure, at=case.at)
        results = list(_results(other, choices))
        is_new = all(results != list(_results(known, choices)) for known in figures)
        if is_new and all(_is_true(other, result) for result in results):
            add(case.at)
    for claim in claims:
        if all(_is_true(known, claim) for known in figures):
            at = counterexample(found, figure.givens.claim(claim))
            if at and _refuted(replace(figure, at=at), [claim]):
                add(at)
    return figures[1 : MAX_OTHER_CASES + 1]


def _at_extremes(figure: Figure, problem: ProblemSpec, choices: list[list[str]]) -> list[Figure]:
    """The figure where a least or greatest value is reached. The first one keeps its general position."""
    figures = []
    for equations in choices:
        with suppress(*_UNREADABLE):
            claim = figure.givens.claim(equations[0])
            if isinstance(claim, Equation) and isinstance(claim.left, Extreme):
                places = (reading.case.at for reading in drawn_survey(problem).measure(claim.left) or ())
                apart = (at for at in places if closest_points(at) > _TOLD_APART)
                figures += [replace(figure, at=posed(figure.givens.relations, at, problem)) for at in apart]
    return figures[:1]


def _other_case(figure: Figure, choices: list[list[str]], claims: list[str]) -> OtherCase:
    results, refuted = tuple(_results(figure, choices)), tuple(_refuted(figure, claims))
    return OtherCase(points=points_of(figure.at), unknowns=unknowns_of(figure.at), results=results, refuted=refuted)


def _shared_frame(figure: Figure, others: list[Figure]) -> Frame:
    """One in which all the cases have the same scale."""
    first, *_ = frames = [frame_round(each.givens, each.at) for each in (figure, *others)]
    growth = _SHRINKING if others else 1
    width = growth * max(frame.x_max - frame.x_min for frame in frames)
    height = growth * max(frame.y_max - frame.y_min for frame in frames)
    return first.but(x_max=first.x_min + width, y_min=first.y_max - height)
