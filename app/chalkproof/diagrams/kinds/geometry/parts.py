"""Which parts of a problem its figure shows, and which way up."""

from collections.abc import Sequence
from contextlib import suppress

from chalkproof.diagrams.kinds.geometry.spreading import spread
from chalkproof.geometry.cases import Case
from chalkproof.geometry.givens import Givens, givens_of
from chalkproof.geometry.levelling import levelled, straightened
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.survey import Survey, survey_of
from chalkproof.geometry.terms import Extreme, Placement
from chalkproof.spec import ProblemSpec, Question
from chalkproof.spec.diagrams.geometry import GeometryDiagram
from chalkproof.system.errors import ChalkproofError


def drawn_givens(problem: ProblemSpec) -> Givens:
    """Parts may suppose different things, so the figure shows those of the first."""
    return givens_of(problem, problem.questions[0] if problem.questions else None)


def drawn_parts(problem: ProblemSpec) -> list[tuple[int, Question]]:
    parts = enumerate(problem.questions)
    return [(index, part) for index, part in parts if part.conditions in ((), problem.questions[0].conditions)]


def drawn_survey(problem: ProblemSpec) -> Survey:
    return survey_of(problem, problem.questions[0] if problem.questions else None)


def cases_in_order(problem: ProblemSpec) -> tuple[Case, ...]:
    """As the working numbers them: by the value of the first target that has several."""
    found, givens = drawn_survey(problem), drawn_givens(problem)
    targets = (target for _, part in drawn_parts(problem) if part.task != "prove" for target in part.targets)
    for target in targets if len(found.cases) > 1 else ():
        with suppress(ChalkproofError, ArithmeticError, LookupError, ValueError):
            term = givens.term(target)
            if not isinstance(term, Extreme) and len(readings := found.measure(term) or ()) > 1:
                return tuple(case for reading in readings for case in found.cases if reading.is_met_on(term, case.at))
    return found.cases


def posed(relations: Sequence[Relation], at: Placement, problem: ProblemSpec) -> Placement:
    """As the problem's own picture has it, where there is one, and otherwise on a level base."""
    return straightened(relations, at) if problem.positions else spread(relations, levelled(relations, at))


def stating(diagram: GeometryDiagram, problem: ProblemSpec) -> GeometryDiagram:
    """The diagram with the problem's givens and targets in place of its own."""
    objects = tuple(dict.fromkeys(fact.formal for fact in problem.objects))
    return diagram.but(
        objects=objects,
        relations=tuple(formal for formal in drawn_givens(problem).formals if formal not in objects),
        targets=tuple(dict.fromkeys(target for _, question in drawn_parts(problem) for target in question.targets)),
    )
