"""Exact values as a teacher writes them: a + bi, (3, 4), y = 2x + 1, x²/4 + y² = 1."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.coordinates.cases import Form
from chalkproof.maths.tree import Apply, Node, Symbol, apply, number
from chalkproof.solving.printing import Style, tree_of
from chalkproof.solving.topics.coordinates.elimination import neat

Row = Sequence[sympy.Expr]
_X, _Y = Symbol("x"), Symbol("y")


@dataclass(frozen=True)
class Writer:
    style: Style
    # How an equation is laid out: slope_intercept, standard or general; otherwise as in China.
    layout: str
    in_degrees: bool
    as_columns: bool

    def number(self, value: sympy.Expr) -> Node:
        return tree_of(value, replace(self.style, degrees=False))

    def angle(self, value: sympy.Expr) -> Node:
        return tree_of(value, replace(self.style, degrees=self.in_degrees))

    def value(self, row: Row, form: Form, *, width: int = 1, basis: Sequence[Node] = ()) -> Node:
        match form:
            case "number" | "angle":
                return (self.angle if form == "angle" else self.number)(row[0])
            case "complex" | "combination":
                return self._sum(*zip(row, basis or (None, apply("i")), strict=True))
            case "curve" | "locus":
                return self._line(*row[3:]) if not any(row[:3]) else self._conic(*row)
        entries = tuple(map(self.number, row))
        if form == "vector" and not self.as_columns:
            return Apply("tuple", entries)
        return Apply("matrix", tuple(Apply("tuple", entries[at : at + width]) for at in range(0, len(row), width)))

    def _sum(self, *terms: tuple[sympy.Expr, Node | None]) -> Node:
        written = []
        for share, thing in (term for term in terms if term[0] != 0):
            is_negative = share.could_extract_minus_sign() and not (thing is None and share.is_Add)
            size = self.number(-share if is_negative else share)
            term = size if thing is None else thing if size == number(1) else apply("multiply", size, thing)
            written.append(apply("negate", term) if is_negative else term)
        return Apply("add", tuple(written)) if written[1:] else written[0] if written else number(0)

    def _line(self, a: sympy.Expr, b: sympy.Expr, c: sympy.Expr) -> Node:
        if b == 0:
            return equal(_X, self.number(neat(-c / a)))
        if a == 0 or self.layout == "slope_intercept" or not all(each.is_number for each in (a, b, c)):
            return equal(_Y, self._sum((neat(-a / b), _X), (neat(-c / b), None)))
        a, b, c = _whole((a, b, c))
        if self.layout == "standard":
            return equal(self._sum((a, _X), (b, _Y)), self.number(-c))
        return equal(self._sum((a, _X), (b, _Y), (c, None)), number(0))

    def _conic(self, *row: sympy.Expr) -> Node:
        a, b, c, d, e, f = row
        if b != 0 or self.layout == "general" or (a * c == 0 and (e if c == 0 else d) == 0):
            things = (_squared(_X), apply("multiply", _X, _Y), _squared(_Y), _X, _Y, None)
            return equal(self._sum(*zip(_whole(row), things, strict=True)), number(0))
        if a * c == 0:
            square, beside, linear, u, v = (a, d, e, _Y, _X) if c == 0 else (c, e, d, _X, _Y)
            if beside == f == 0:
                return equal(_squared(v), self._sum((neat(-linear / square), u)))
            return equal(
                u, self._sum(*((neat(-k / linear), t) for k, t in ((square, _squared(v)), (beside, v), (f, None))))
            )
        h, k = neat(-d / (2 * a)), neat(-e / (2 * c))
        rest = neat(a * h**2 + c * k**2 - f)
        squares = [_squared(self._sum((sympy.S.One, axis), (-shift, None))) for axis, shift in ((_X, h), (_Y, k))]
        if neat(a - c) == 0:
            return equal(apply("add", *squares), self.number(neat(rest / a)))
        below = [neat(rest / a), neat(rest / c)]
        terms = [
            (
                sympy.S.NegativeOne if size.could_extract_minus_sign() else sympy.S.One,
                square
                if size**2 == 1
                else apply("divide", square, self.number(-size if size.could_extract_minus_sign() else size)),
            )
            for square, size in zip(squares, below, strict=True)
        ]
        return equal(self._sum(*sorted(terms, key=lambda term: -term[0])), number(1))


def _squared(node: Node) -> Node:
    return apply("power", node, number(2))


def _whole(row: Row) -> list[sympy.Expr]:
    """In the same proportion, with no fractions, and the first positive."""
    leading = next(each for each in row if each != 0)
    shares = [neat(each / leading) for each in row]
    multiple = sympy.ilcm(
        1, *(term.as_coeff_Mul(rational=True)[0].q for share in shares for term in sympy.Add.make_args(share))
    )
    return [share * multiple for share in shares]
