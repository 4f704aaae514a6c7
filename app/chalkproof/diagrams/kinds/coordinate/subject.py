"""What a problem in coordinates gives to draw: its things as terms, before any has a place."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from chalkproof.maths.context import Context
from chalkproof.maths.coordinates.declarations import Declarations, is_name, points_in
from chalkproof.maths.coordinates.vocabulary import uses_coordinates
from chalkproof.maths.parser import parse
from chalkproof.maths.topics.registry import OPERATOR_NAMES
from chalkproof.maths.tree import (
    Apply,
    Node,
    Symbol,
    apply,
    children,
    flatten,
    is_a,
    symbols,
    transform,
    walk,
)
from chalkproof.spec import ProblemSpec

ORIGIN = apply("tuple", parse("0"), parse("0"))
# Terms with one value, which are worth drawing wherever they stand.
_LANDMARKS = ("point", "position", "midpoint", "foot", "curve")


class Thing(NamedTuple):
    term: Node
    layer: Literal["question", "solution", "construction"] = "question"
    tail: Node | None = None
    """Where a vector starts; None for anything else."""

    @property
    def key(self) -> "Key":
        return self.term, self.tail


Key = tuple[Node, Node | None]


class Subject(NamedTuple):
    givens: tuple[Node, ...]
    things: tuple[Thing, ...]
    outlines: tuple[tuple[Node, ...], ...]


@lru_cache(maxsize=256)
def read(formal: str) -> Node:
    """A diagram's formal reading. Here f, g and h are letters like any other."""
    return parse(formal, Context(functions=frozenset(), operators=OPERATOR_NAMES))


def subject_of(problem: ProblemSpec) -> Subject | None:
    """The first part, with any others that add no givens to it. Raises ChalkproofError."""
    questions = [question for question in problem.questions if question.task != "other"]
    if problem.type != "algebra" or not questions:
        return None
    facts = problem.conditions_of(questions[0])
    givens = [part for fact in facts for part in flatten(read(fact.formal), "and", "list")]
    questions = [question for question in questions if set(question.conditions) <= set(facts)]
    asked = [(q.task, read(target)) for q in questions for target in q.targets]
    declared = Declarations.of(givens, ())
    nodes = [_with_feet(node, declared) for node in (*givens, *(target for _, target in asked))]
    if not uses_coordinates(nodes) or any(_is_a_table(inner) for node in nodes for inner in walk(node)):
        return None
    targets = [_wanted(target) for task, target in asked if task != "sketch"]
    sums = [vector for _, target in asked for vector in _compound_vectors(target)][:1]
    named = [term for node in nodes for term in _terms_in(node, declared) if not _is_an_axis(term)]
    things = {term: _thing(term, is_asked=term in (*targets, *sums)) for term in (*named, *sums, *targets)}
    drawn = {thing.key for thing in things.values()}
    scaffolding = [thing for whole in sums for thing in _head_to_tail(whole) if thing.key not in drawn]
    outlines = dict.fromkeys(outline for node in nodes for outline in _outlines_in(node))
    return Subject(tuple(givens), (*things.values(), *scaffolding), tuple(outlines))


def _is_a_table(node: Node) -> bool:
    return is_a(node, "matrix") and len(children(node.arguments[0])) > 1


def _is_an_axis(term: Node) -> bool:
    return term in (read("curve(x = 0)"), read("curve(y = 0)"))


def _with_feet(node: Node, declared: Declarations) -> Node:
    """The distance from a point to a line is drawn as the perpendicular."""

    def change(inner: Node) -> Node:
        ends = sorted(children(inner), key=lambda end: end in declared.kinds)
        if is_a(inner, "distance") and [declared.kinds.get(end) for end in ends] == [None, "line"]:
            return apply("distance", ends[0], apply("foot", *ends))
        return inner

    return transform(node, change)


def _wanted(target: Node) -> Node:
    return children(target)[0] if is_a(target, "in_terms_of") or _is_a_point_again(target) else target


def _is_a_point_again(node: Node) -> bool:
    return is_a(node, "position") and (
        is_vector(inner := node.arguments[0]) or bool(points_in("".join(symbols(inner))))
    )


def _thing(term: Node, *, is_asked: bool) -> Thing:
    return Thing(term, "solution" if is_asked else "question", _tail(term) if is_vector(term) else None)


def is_vector(node: Node) -> bool:
    inside = [is_vector(child) for child in children(node)]
    if is_a(node, "add", "negate"):
        return all(inside)
    if is_a(node, "multiply", "divide"):
        return sum(inside) == 1
    return is_a(node, "vector", "tuple", "matrix")


def ends_of(node: Node) -> list[Symbol]:
    """The tail and the head of a vector such as AB."""
    ends = points_in("".join(symbols(node))) if is_a(node, "vector") else []
    return ends if len(ends) == 2 else []


def _tail(vector: Node) -> Node:
    return next((ends[0] for inner in walk(vector) if (ends := ends_of(inner))), ORIGIN)


def _terms_in(node: Node, declared: Declarations) -> Iterator[Node]:
    """Whatever may be a point, a vector or a curve. Those that turn out to be numbers are dropped later."""
    if is_a(node, "vector"):
        yield from ends_of(node)
        if symbols(node):
            yield node
    elif isinstance(node, Symbol):
        if declared.kinds.get(node) == "circle" and node == Symbol("O"):
            yield apply("centre", node)
        if node in declared.kinds or node in declared.definitions:
            yield node
        else:
            yield from points_in(node.name)
    elif is_a(node, "equal") and declared.definitions.get(node.arguments[0]) == node:
        yield from _terms_in(node.arguments[0], declared)
        yield from (term for inner in children(node.arguments[1]) for term in _terms_in(inner, declared))
    else:
        if is_a(node, *_LANDMARKS) and not _is_a_point_again(node):
            yield node
        yield from (term for inner in children(node) for term in _terms_in(inner, declared))


def _compound_vectors(node: Node) -> Iterator[Node]:
    if is_vector(node):
        yield from [node] if is_a(node, "add", "multiply", "negate", "divide") else []
    else:
        yield from (vector for inner in children(node) for vector in _compound_vectors(inner))


def _head_to_tail(whole: Node) -> list[Thing]:
    """Each term of a sum, laid from where the one before ends; for two named vectors, the whole parallelogram."""
    terms, start = flatten(whole, "add"), _tail(whole)
    if len(terms) < 2 or (all(map(ends_of, terms)) and _is_a_chain(terms)):
        return []
    laid = [(term, Apply("add", (start, *terms[:place])) if place else start) for place, term in enumerate(terms)]
    if len(terms) == 2 and all(is_a(term, "vector") for term in terms):
        laid.append((terms[0], apply("add", start, terms[1])))
    return [Thing(term, "construction", tail) for term, tail in laid]


def _is_a_chain(terms: Sequence[Node]) -> bool:
    """AB + BC is head to tail as it stands."""
    return all(ends_of(first)[1:] == ends_of(second)[:1] for first, second in pairwise(terms))


def _outlines_in(node: Node) -> Iterator[tuple[Node, ...]]:
    for inner in walk(node):
        is_a_length = is_a(inner, "distance", "segment", "midpoint") and len(inner.arguments) == 2
        if is_a(inner, "polygon") or is_a_length:
            if all(is_name(corner) or is_a(corner, "point", "foot") for corner in children(inner)):
                yield children(inner)
        elif is_a(inner, "line_through") and all(map(is_name, inner.arguments)):
            yield inner.arguments
        elif is_a(inner, "angle"):
            yield from pairwise(points_in("".join(symbols(inner))))
