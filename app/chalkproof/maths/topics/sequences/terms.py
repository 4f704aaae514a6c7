"""Terms of sequences, however they are written: a_5, a_m and a_{n+1} are all a name and a position."""

from chalkproof.maths.tree import Node, Number, Symbol, apply, children, is_a, transform, walk

_POSITIONS = frozenset("ijklmnpqrst")


def as_term(node: Node) -> Node:
    """A letter with a subscript as the term of a sequence; any other tree as it is."""
    name, _, subscript = node.name.partition("_") if isinstance(node, Symbol) else ("", "", "")
    if subscript.isdigit():
        return apply("index", Symbol(name), Number(subscript))
    return apply("index", Symbol(name), Symbol(subscript)) if subscript in _POSITIONS else node


def term_at(name: str, position: Node | int) -> Node:
    """A term as it is written."""
    if isinstance(position, int) or (isinstance(position, Number) and position.is_whole):
        return Symbol(f"{name}_{position if isinstance(position, int) else position.digits}")
    return apply("index", Symbol(name), position)


def name_of(term: Node) -> str:
    """The name of the sequence that a tree is a term of; empty if it is not a term."""
    name = children(term)[0] if is_a(term := as_term(term), "index") else None
    return name.name if isinstance(name, Symbol) else ""


def position_of(term: Node) -> Node:
    return children(as_term(term))[1]


def terms_in(node: Node, names: tuple[str, ...]) -> list[Node]:
    return list(dict.fromkeys(inner for inner in walk(node) if name_of(inner) in names))


def with_open_positions(node: Node, names: tuple[str, ...]) -> Node:
    """The tree with a_m as a term at m, so that m can be given a value."""

    def change(inner: Node) -> Node:
        return as_term(inner) if name_of(inner) in names and not isinstance(position_of(inner), Number) else inner

    return transform(node, change)
