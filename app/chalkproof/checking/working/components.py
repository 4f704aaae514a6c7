"""The arithmetic of points and vectors, a component at a time."""

from chalkproof.maths.tree import Apply, Node, apply, contains


def by_components(link: Apply) -> list[Apply]:
    """(1, 2) + (3, 4) = (4, 6) as 1 + 3 = 4 and 2 + 4 = 6. Any other link stays as it is."""
    before, after = map(_components, link.arguments)
    if not before or len(before) != len(after):
        return [link]
    return [Apply(link.operator, pair) for pair in zip(before, after, strict=True)]


def _components(node: Node) -> tuple[Node, ...]:
    """Empty where it is not a sum of multiples of tuples."""
    match node:
        case Apply("tuple", components):
            return components
        case Apply("add" | "negate" as operator, terms):
            rows = [_components(term) for term in terms]
            if len({len(row) for row in rows}) == 1:
                return tuple(apply(operator, *column) for column in zip(*rows, strict=True))
        case Apply("multiply", (factor, vector)) if not contains(factor, "tuple"):
            return tuple(apply("multiply", factor, each) for each in _components(vector))
    return ()
