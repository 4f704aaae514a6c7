"""Settles what "the ellipse" refers to, names what has no name, and states what is taken for granted."""

from collections.abc import Iterator, Sequence
from itertools import count

from chalkproof.maths.claims import equal
from chalkproof.maths.coordinates.declarations import is_name, points_in
from chalkproof.maths.coordinates.vocabulary import KINDS, TERMS
from chalkproof.maths.tree import (
    Apply,
    Node,
    Symbol,
    apply,
    children,
    contains,
    is_a,
    number,
    substitute,
    symbols,
    transform,
    walk,
)
from chalkproof.reading.statements.coordinates.meanings import CONICS, POLYGON_WORDS, RUN, SOME, THE

_FAMILIES = {
    "conic": CONICS,
    "round": ("circle", "ellipse", "hyperbola"),
    "curve": ("line", "circle", *CONICS),
    "chord's conic": ("circle", *CONICS),
    "region": ("polygon", "circle", "ellipse"),
}
_COMPLEX_LETTERS = ("z", "w", "omega", "Z")


class Unclear(Exception):
    """A word such as "it" has nothing to refer to."""


def resolved(clauses: Sequence[Sequence[Node]]) -> list[list[Node]]:
    """Each reference becomes the one thing of its kind, or else the subject of the latest clause about one."""
    nodes = [node for clause in clauses for node in clause]
    kinds = kinds_of(nodes)
    for word in _FAMILIES["curve"]:
        # Chinese needs no article to bring in a new thing.
        if THE + word in symbols(*nodes) and not any(word in kind for kind in kinds.values()):
            kinds[Symbol(f"{SOME}{word} 0")] = (word,)
    subjects: list[Node] = []
    done: list[list[Node]] = []
    for clause in clauses:
        wanted = [name for name in symbols(*clause) if name.startswith(THE)]
        values = {name: _referent(name.removeprefix(THE), kinds, subjects) for name in wanted}
        done.append([substitute(node, values) for node in clause])
        subjects += reversed([inner for node in done[-1] for inner in walk(node) if inner in kinds])
    return done


def kinds_of(nodes: Sequence[Node]) -> dict[Node, tuple[str, ...]]:
    """What each thing that can be referred to may be."""
    kinds: dict[Node, tuple[str, ...]] = {}
    for inner in (inner for node in nodes for inner in walk(node)):
        match inner:
            case Apply(operator, (name,)) if operator in KINDS:
                kinds[name] = (KINDS[operator],)
            case Apply("equal", (Symbol() as name, Apply("curve", (equation,)))):
                is_squared = any(is_a(part, "power") and {"x", "y"} & set(symbols(part)) for part in walk(equation))
                kinds.setdefault(name, ("circle", *CONICS) if is_squared else ("line",))
            case Apply("polygon", corners):
                kinds[inner] = ("polygon", POLYGON_WORDS.get(len(corners), ""))
            case Apply("vector") if is_name(inner):
                kinds[inner] = ("vector",)
    return {thing: kind for thing, kind in kinds.items() if not any(name.startswith(THE) for name in symbols(thing))}


def _referent(word: str, kinds: dict[Node, tuple[str, ...]], subjects: Sequence[Node]) -> Node:
    family = _FAMILIES.get(word, (word.rpartition(" ")[2],))
    fitting = [thing for thing, kind in kinds.items() if set(kind) & set(family)]
    if word.endswith("vector") and len(fitting) == 2:
        return fitting[word.startswith("second")]
    if len(fitting) == 1:
        return fitting[0]
    if not word.endswith(("line", "curve", "circle", "round", "conic", *CONICS)) or not (
        earlier := [thing for thing in subjects if thing in fitting]
    ):
        raise Unclear
    return earlier[-1]


def names_for(nodes: Sequence[Node]) -> dict[str, Node]:
    """A free letter for each thing that is only described."""
    taken = {name for node in nodes for name in symbols(node)}
    taken |= {point.name for name in taken for point in points_in(name)}
    names: dict[str, Node] = {}
    for first, second in (children(node) for node in nodes if is_a(node, "equal")):
        # “P is a point of C” gives the name.
        if isinstance(first, Symbol) and isinstance(second, Symbol) and second.name.startswith(SOME):
            names |= {} if first.name.startswith("@") else {second.name: first}
    for name in [name for name in symbols(*nodes) if name.startswith(SOME) and name not in names]:
        stem = {"line": "l", "point": "P"}.get(name.split()[1], "C")
        free = next(each for each in (f"{stem}_{n}" if n else stem for n in count()) if each not in taken)
        taken.add(free)
        names[name] = Symbol(free)
    return names


def kinds_of_unnamed(nodes: Sequence[Node]) -> Iterator[Node]:
    for name in symbols(*nodes):
        if name.startswith(SOME) and f"is_{name.split()[1]}" in KINDS:
            yield apply(f"is_{name.split()[1]}", Symbol(name))


def tidied(given: Node) -> Node:
    """With lengths for bare pairs of capitals, and a name that is being defined on the left."""
    given = transform(given, lambda node: Apply("distance", node.arguments) if is_a(node, RUN) else node)
    if is_a(given, "in") and is_a(given.arguments[1], "complexes"):
        return apply("complex_number", given.arguments[0])
    if not is_a(given, "equal"):
        return given
    left, right = (children(side)[0] if _is_named_point(side) else side for side in given.arguments)
    if is_name(right) and is_a(left, *TERMS, "tuple"):
        left, right = right, left
    is_placing = is_a(right, "tuple") and not is_a(left, "vector") and (is_a(left, *TERMS) or isinstance(left, Symbol))
    return equal(left, Apply("point", children(right)) if is_placing else right)


def _is_named_point(node: Node) -> bool:
    return is_a(node, "position") and (is_a(node.arguments[0], *TERMS) or bool(points_in("".join(symbols(node)))))


def conventions(givens: Sequence[Node], targets: Sequence[Node], *, is_chinese: bool) -> Iterator[Node]:
    """What school problems leave unsaid."""
    nodes = (*givens, *targets)
    letters = symbols(*nodes)
    present = {inner for node in nodes for inner in walk(node)}
    defined = {children(given)[0] for given in givens if is_a(given, "equal")}
    for given in givens if is_chinese else ():
        # Chinese schools study conics in standard position only.
        if is_a(given, "is_ellipse", "is_hyperbola", "is_parabola") and given.arguments[0] not in defined:
            yield apply("standard_position", *given.arguments)
    triangle = apply("polygon", *map(Symbol, "ABC"))
    sides = [Symbol(name) for name in "abc" if name in letters and apply("vector", Symbol(name)) not in present]
    if triangle in present and sides and not any(contains(node, "opposite_sides", "curve", "point") for node in nodes):
        yield apply("opposite_sides", triangle, *map(Symbol, "abc"))
    axes = [vector for name in "ijk" if (vector := apply("vector", Symbol(name))) in present]
    for axis in axes if apply("vector", Symbol("j")) in axes else ():
        along = ("ijk".index(symbols(axis)[0]) == place for place in range(3 if "k" in symbols(*axes) else 2))
        yield equal(axis, Apply("tuple", tuple(number(int(each)) for each in along)))
    if any(is_a(node, "i", "conjugate", "Re", "Im", "pure_imaginary", "complex_number") for node in present):
        yield from _kinds_of_number(letters, present)


def _kinds_of_number(letters: Sequence[str], present: set[Node]) -> Iterator[Node]:
    """z and w are complex. Other letters are real beside them, or where one stands as the b of a + bi."""
    open_letters = [
        letter
        for letter in (Symbol(name) for name in letters if not points_in(name) or name == "Z")
        if not present & {apply("complex_number", letter), apply("in", letter, apply("reals"))}
    ]
    has_z = any(name.partition("_")[0] in _COMPLEX_LETTERS for name in letters)
    has_parts = any(is_a(node, "multiply") and apply("i") in node.arguments and symbols(node) for node in present)
    are_real = has_z or has_parts or any(is_a(node, "pure_imaginary", "position", "reals") for node in present)
    for letter in open_letters:
        is_real = are_real and letter.name.partition("_")[0] not in _COMPLEX_LETTERS
        yield apply("in", letter, apply("reals")) if is_real else apply("complex_number", letter)
