"""Which parts of a problem its figure shows, and which way up."""

from collections.abc import Sequence

from chalkproof.diagrams.kinds.geometry.spreading import spread
from chalkproof.geometry.givens import Givens, givens_of
from chalkproof.geometry.looks import levelled, straightened
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.survey import Survey, survey_of
from chalkproof.geometry.terms import Placement
from chalkproof.spec import ProblemSpec, Question
from chalkproof.spec.diagrams.geometry import GeometryDiagram


def drawn_givens(problem: ProblemSpec) -> Givens:
    """Parts may suppose different things, so the figure shows those of the first."""
    return givens_of(problem, problem.questions[0] if problem.questions else None)


def drawn_parts(problem: ProblemSpec) -> list[tuple[int, Question]]:
    parts = enumerate(problem.questions)
    return [(index, part) for index, part in parts if part.conditions in ((), problem.questions[0].conditions)]


def drawn_survey(problem: ProblemSpec) -> Survey:
    return survey_of(problem, problem.questions[0] if problem.questions else None)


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
