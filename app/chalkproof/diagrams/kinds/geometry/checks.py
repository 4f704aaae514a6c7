"""Tests a figure, and everything that is written on it, against the problem's givens."""

from collections.abc import Iterator
from contextlib import suppress

from chalkproof.diagrams.kinds.geometry.figure import Figure
from chalkproof.diagrams.kinds.geometry.parts import drawn_givens, drawn_parts
from chalkproof.geometry.evidence import measured
from chalkproof.geometry.givens import Givens, with_parts
from chalkproof.geometry.marks import Arcs, Arrows, Mark, Square, Ticks, Value
from chalkproof.geometry.measures import Length
from chalkproof.geometry.notation import is_relation, parse_formal
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.survey import survey
from chalkproof.spec import Check, Outcome, ProblemSpec
from chalkproof.spec.diagrams.geometry import GeometryDiagram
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
    try:
        figure = Figure.of(diagram, givens)
        faults = list(_broken_givens(figure))
        if faults and not survey(givens, problem.positions).cases:
            return (check("skipped", _NO_EXACT_FIGURE),)
        faults = faults or [*_false_givens(figure, problem, diagram), *_false_results(figure, diagram)]
    except ChalkproofError as error:
        faults = [error.words]
    return tuple(check("failed", fault) for fault in faults) or (check("passed", _HELD),)


def _broken_givens(figure: Figure) -> Iterator[Words]:
    for relation in filter(figure.is_broken, figure.givens.relations):
        stated = _with_evidence(relation, figure)
        yield Words(f"The figure breaks the given {stated.en}.", f"图形不满足条件{stated.zh}。")


def _false_givens(figure: Figure, problem: ProblemSpec, diagram: GeometryDiagram) -> Iterator[Words]:
    """What the diagram marks as given beyond the problem's own givens must at least follow from them."""
    formals = [formal for formal in (*diagram.objects, *diagram.relations) if formal not in figure.givens.formals]
    if not formals:
        return
    given = _statements(*figure.givens.relations)
    conclusions = set(_conclusions(problem, figure.givens)) - given
    for formal in formals:
        relation = figure.givens.claim(formal)
        stated = _with_evidence(relation, figure) if figure.is_broken(relation) else relation.wording()
        if figure.is_broken(relation) or not _follows(relation, figure, problem):
            yield Words(
                f"The figure marks {stated.en} as given, but the problem does not give it.",
                f"图中把{stated.zh}标为已知，但题目并未给出。",
            )
        elif conclusions & _statements(relation):
            yield Words(
                f"The figure marks {stated.en} as given, but that is the conclusion to be reached.",
                f"图中把{stated.zh}标为已知，但这正是要得出的结论。",
            )


def _false_results(figure: Figure, diagram: GeometryDiagram) -> Iterator[Words]:
    for formal in diagram.results:
        if not is_relation(parse_formal(formal)):
            yield Words(f"The result “{literal(formal)}” states nothing.", f"结果“{literal(formal)}”不是一个陈述。")
        elif not figure.bears_out(formal):
            stated = _with_evidence(figure.givens.claim(formal), figure)
            yield Words(f"The figure does not bear out {stated.en}.", f"图形与{stated.zh}不符。")


def _follows(relation: Relation, figure: Figure, problem: ProblemSpec) -> bool:
    cases = survey(figure.givens, problem.positions).cases
    others = (Figure(figure.givens, at, figure.frame) for case in cases for at in (case.at, *case.neighbours))
    return not any(other.is_broken(relation) for other in others)


def _conclusions(problem: ProblemSpec, givens: Givens) -> Iterator[object]:
    for _, question in drawn_parts(problem):
        for target in question.targets:
            # A target that cannot be read is for the checks of the answer to report.
            with suppress(ChalkproofError):
                if is_relation(parse_formal(target)):
                    claim = givens.claim(target)
                    yield from (claim, *map(_meaning, claim.marks()))
                else:
                    yield givens.term(target)


def _statements(*relations: Relation) -> set[object]:
    """What relations put on a figure, in forms that are equal however they were spelt."""
    found: set[object] = set()
    for relation in with_parts(relations):
        found.update((relation, *map(_meaning, relation.marks())))
        if isinstance(relation, Equation):
            sides = ((relation.left, relation.right), (relation.right, relation.left))
            found.update(side for side, other in sides if not other.quantities())
    return found


def _meaning(mark: Mark) -> object:
    match mark:
        case Ticks(members) | Arcs(members):
            return frozenset(members)
        case Square(first, second):
            return Square, frozenset((Length(*first), Length(*second)))
        case Arrows(lines):
            return Arrows, frozenset(Length(*line) for line in lines)
        case Value(measure):
            return measure
    return mark


def _with_evidence(relation: Relation, figure: Figure) -> Words:
    stated, evidence = relation.wording(), measured(relation, figure.at, figure.givens.unit)
    return Words(stated.en + evidence.en, stated.zh + evidence.zh)
