"""Tests a figure, and everything that is written on it, against the problem's givens."""

from collections.abc import Iterator
from dataclasses import replace

from chalkproof.diagrams.kinds.geometry.conclusions import essence, statements
from chalkproof.diagrams.kinds.geometry.entries import entries_of
from chalkproof.diagrams.kinds.geometry.figure import Figure, frame_round, placement_of
from chalkproof.diagrams.kinds.geometry.parts import drawn_givens, drawn_parts, drawn_survey
from chalkproof.geometry.evidence import measured
from chalkproof.geometry.givens import Givens
from chalkproof.geometry.notation import is_relation, parse_formal
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.survey import Survey
from chalkproof.spec import Check, Outcome, ProblemSpec
from chalkproof.spec.diagrams.geometry import GeometryDiagram, OtherCase
from chalkproof.spec.prose import literal
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_MATCHES = Words("The figure matches the givens", "图形符合已知条件")
_HELD = Words(
    "Every given, and every value written on the figure, holds as it is drawn.",
    "所画的图形满足全部已知条件，图上标注的数值均与图形相符。",
)
_NO_EXACT_FIGURE = Words(
    "No figure meets all the givens exactly, so the one that is drawn cannot be tested.",
    "没有图形能精确满足全部已知条件，因此无法检验所画的图形。",
)


def check_figure(problem: ProblemSpec, diagram: GeometryDiagram, language: Language) -> tuple[Check, ...]:
    def check(outcome: Outcome, detail: Words) -> Check:
        return Check(name=_MATCHES.say(language), outcome=outcome, detail=detail.say(language), role="require")

    try:
        givens = drawn_givens(problem)
    except ChalkproofError as error:
        return (check("skipped", error.words),)
    drawings: list[GeometryDiagram | OtherCase] = [diagram, *diagram.other_cases]
    try:
        found = drawn_survey(problem)
        first, *others = (_figure(drawn, givens, found) for drawn in drawings)
        if (found.set_aside or not found.cases) and any(map(first.is_broken, givens.relations)):
            return (check("skipped", _NO_EXACT_FIGURE),)
        faults = [fault for figure in (first, *others) for fault in _broken_givens(figure)]
        if not faults:
            faults += _false_givens(first, problem, diagram, found)
            for figure, drawn in zip((first, *others), drawings, strict=True):
                faults += _false_results(figure, drawn)
    except ChalkproofError as error:
        faults = [error.words]
    return tuple(check("failed", fault) for fault in faults) or (check("passed", _HELD),)


def _figure(drawn: GeometryDiagram | OtherCase, givens: Givens, found: Survey) -> Figure:
    at = placement_of(drawn, givens)
    return Figure(givens, at, frame_round(givens, at), found.rounded)


def _broken_givens(figure: Figure) -> Iterator[Words]:
    for relation in filter(figure.is_broken, figure.givens.relations):
        stated = _with_evidence(relation, figure)
        yield Words(f"The figure breaks the given {stated.en}.", f"图形不满足条件{stated.zh}。")


def _false_givens(figure: Figure, problem: ProblemSpec, diagram: GeometryDiagram, found: Survey) -> Iterator[Words]:
    """What the diagram marks as given beyond the problem's own givens must at least follow from them."""
    asked = [entry.subject for _, part in drawn_parts(problem) for entry in entries_of(figure, part.targets, "asked")]
    claims = {form for subject in asked if isinstance(subject, Relation) for form in essence(subject)}
    yield from (_given_away(given.wording()) for given in figure.givens.relations if claims & essence(given))
    formals = [formal for formal in (*diagram.objects, *diagram.relations) if formal not in figure.givens.formals]
    conclusions = set().union(*map(essence, asked)) - statements(*figure.givens.relations) if formals else set()
    for formal in formals:
        relation = figure.givens.claim(formal)
        stated = _with_evidence(relation, figure) if figure.is_broken(relation) else relation.wording()
        if figure.is_broken(relation) or not _follows(relation, figure, found):
            yield Words(
                f"The figure marks {stated.en} as given, but the problem does not give it.",
                f"图中把{stated.zh}标为已知，但题目并未给出。",
            )
        elif conclusions & statements(relation):
            yield _given_away(stated)


def _given_away(stated: Words) -> Words:
    return Words(
        f"{stated.en} is taken as given, but it is the conclusion to be reached.",
        f"{stated.zh}被当作已知条件，但这正是要得出的结论。",
    )


def _false_results(figure: Figure, drawn: GeometryDiagram | OtherCase) -> Iterator[Words]:
    for formal in drawn.results:
        if not is_relation(parse_formal(formal)):
            yield Words(f"The result “{literal(formal)}” states nothing.", f"结果“{literal(formal)}”不是一个陈述。")
        elif not figure.bears_out(formal):
            stated = _with_evidence(figure.givens.claim(formal), figure)
            yield Words(f"The figure does not bear out {stated.en}.", f"图形与{stated.zh}不符。")
    for formal in filter(figure.bears_out, drawn.refuted):
        stated = figure.givens.claim(formal).wording()
        yield Words(f"The figure is no counter-example to {stated.en}.", f"图形不是{stated.zh}的反例。")


def _follows(relation: Relation, figure: Figure, found: Survey) -> bool:
    others = (replace(figure, at=at) for case in found.cases for at in (case.at, *case.neighbours))
    return not any(other.is_broken(relation) for other in others)


def _with_evidence(relation: Relation, figure: Figure) -> Words:
    stated, evidence = relation.wording(), measured(relation, figure.at, figure.givens.unit)
    return Words(stated.en + evidence.en, stated.zh + evidence.zh)
