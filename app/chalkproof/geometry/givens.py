"""The givens of one figure, read from a problem or a diagram."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from chalkproof.geometry.circle_measures import Radius, is_radius
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.measures import Length
from chalkproof.geometry.notation import Notation, fault, first_unit, parse_formal
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.polygons import Polygon
from chalkproof.geometry.relations.triangles import Triangle
from chalkproof.geometry.terms import Extreme, Term
from chalkproof.spec import ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError, LimitError
from chalkproof.system.language import Language, Words

MAX_POINTS = 200
MAX_GIVENS = 600


@dataclass(frozen=True)
class Givens:
    """`relations[i]` is what `formals[i]` says. Lengths are in `unit`, the first one that is written."""

    formals: tuple[str, ...]
    relations: tuple[Relation, ...]
    unit: str | None

    @cached_property
    def names(self) -> tuple[str, ...]:
        return names_in(self.relations)

    @property
    def points(self) -> tuple[str, ...]:
        return tuple(filter(is_point, self.names))

    def term(self, formal: str) -> Term:
        """A target or a value, which may name only what the givens name."""
        term = Notation(self.unit).term(parse_formal(formal))
        self._require(name for quantity in term.quantities() for name in quantity.names)
        return term

    def claim(self, formal: str) -> Relation:
        relation = Notation(self.unit).relation(parse_formal(formal))
        self._require(relation.names)
        return relation

    def _require(self, names: Iterable[str]) -> None:
        if missing := ", ".join(dict.fromkeys(_shown(name) for name in names if name not in self.names)):
            words = Words(f"The givens do not say what ${missing}$ is.", f"已知条件中没有说明 ${missing}$。")
            raise ChalkproofError("GEOMETRY_UNDEFINED", words)


@lru_cache(maxsize=64)
def read_givens(formals: tuple[str, ...]) -> Givens:
    formals = tuple(dict.fromkeys(formals))
    if len(formals) > MAX_GIVENS:
        raise _too_large()
    nodes = [parse_formal(formal) for formal in formals]
    notation = Notation(first_unit(nodes))
    givens = Givens(formals, tuple(map(notation.relation, nodes)), notation.unit)
    if len(givens.names) > MAX_POINTS:
        raise _too_large()
    if len(givens.points) < 2 and not any(map(is_radius, givens.names)):
        raise fault("The givens name no figure.", "已知条件中没有图形。")
    for relation in with_parts(givens.relations):
        if isinstance(relation, Equation):
            _require_drawable(relation)
    return givens


def _require_drawable(given: Equation) -> None:
    if any(isinstance(term, Extreme) for side in (given.left, given.right) for term in side.walk()):
        raise fault(
            "A least or greatest value can be asked for, but not given.", "最值只能作为所求，不能作为已知条件。"
        )
    for measure, value in ((given.left, given.right), (given.right, given.left)):
        if isinstance(measure, Length | Radius) and not value.quantities() and value.value({}) <= 0:
            stated = given.wording()
            words = Words(f"A length must be more than 0, but {stated.en}.", f"长度必须大于 0，而条件中{stated.zh}。")
            raise ChalkproofError("GEOMETRY_ZERO_LENGTH", words)


def _shown(name: str) -> str:
    return rf"\odot {name.split()[-1]}" if is_radius(name) else name.replace("∠", r"\angle ")


def givens_of(problem: ProblemSpec, question: Question | None = None) -> Givens:
    """What holds in one part of a problem, or in all of its parts."""
    facts = (*problem.objects, *problem.relations, *problem.conditions, *(question.conditions if question else ()))
    return read_givens(tuple(fact.formal for fact in facts))


def names_in(relations: Iterable[Relation]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for relation in relations for name in relation.names))


def with_parts(relations: Iterable[Relation]) -> Iterator[Relation]:
    """Each relation, followed by all that it is made of."""
    for relation in relations:
        yield relation
        yield from with_parts(relation.parts())


def triangles_in(relations: Sequence[Relation]) -> list[tuple[str, ...]]:
    return [relation.points for relation in with_parts(relations) if isinstance(relation, Triangle)]


def polygons_in(relations: Sequence[Relation]) -> list[tuple[str, ...]]:
    """Those with four corners or more, each once."""
    return list(dict.fromkeys(relation.points for relation in with_parts(relations) if isinstance(relation, Polygon)))


def listed(clauses: Iterable[str], language: Language) -> str:
    *others, last = clauses
    if language == "zh":
        return "，".join((*others, last))
    return f"{', '.join(others)} and {last}" if others else last


def in_words(relations: Iterable[Relation], language: Language) -> str:
    return listed((relation.wording().say(language) for relation in relations), language)


def _too_large() -> LimitError:
    return LimitError(
        "LIMIT_FIGURE",
        Words(
            f"The figure is too large: the limit is {MAX_POINTS} points and {MAX_GIVENS} givens.",
            f"图形过大：最多 {MAX_POINTS} 个点、{MAX_GIVENS} 个条件。",
        ),
    )
