"""The grammar's spine: lists, relations, sums and products, by how tightly each binds."""

from chalkproof.maths.errors import too_deep
from chalkproof.maths.operators import OPERATORS, Binding, is_claim
from chalkproof.maths.syntax import calculus, operands, suffixes
from chalkproof.maths.syntax.brackets import arguments, as_set, at_condition
from chalkproof.maths.syntax.reader import Reader
from chalkproof.maths.syntax.spelling import OPERATION_SIGNS
from chalkproof.maths.syntax.tokens import Token
from chalkproof.maths.tree import Apply, Node, Number, Symbol, Text, apply, contains, is_a, joined
from chalkproof.system.limits import MAX_BRACKET_DEPTH

_SIGNS = {"-": "negate", "plus_minus": "plus_minus", "minus_plus": "minus_plus"}
_OPEN, _CLOSE = Token("sign", "("), Token("sign", ")")
_OF_SETS = (
    "union",
    "intersection",
    "difference",
    "subset",
    "subset_equal",
    "proper_subset",
    "superset",
    "superset_equal",
)


class Grammar(Reader):
    def expression(self, binding: Binding = Binding.LIST) -> Node:
        with self.level():
            if binding <= Binding.NOT and self.accept("not"):
                node: Node = apply("not", self.expression(Binding.NOT))
            else:
                node = self._sum() if binding <= Binding.SUM else self._signed()
            while self.at_form("infix", "relation") and OPERATORS[self.peek().text].binding >= binding:
                node = self._relations(node) if self.at_form("relation") else self._infix(node)
            return self._list(node) if binding == Binding.LIST else node

    def factor(self) -> Node:
        with self.level():
            return suffixes.read(self, self.primary())

    def primary(self) -> Node:
        return operands.read(self)

    def at_operand(self) -> bool:
        return operands.starts(self)

    def _list(self, first: Node) -> Node:
        items = [first]
        while self.accept(","):
            if self.at("or", "and"):
                items = [Apply(self.advance().text, (*items, self.expression(Binding.IMPLIES)))]
            elif self.peek().kind != "end":
                items.append(self.expression(Binding.IMPLIES))
        return joined("list", items)

    def _infix(self, first: Node) -> Node:
        operator = OPERATORS[self.peek().text]
        parts = [first]
        while self.accept(operator.name):
            parts.append(self.expression(Binding(operator.binding + 1)))
        return Apply(operator.name, tuple(as_set(self, part) if operator.name in _OF_SETS else part for part in parts))

    def _relations(self, left: Node) -> Node:
        links: list[Node] = []
        while self.at_form("relation"):
            name = self.advance().text
            right = self.expression(Binding.RATIO)
            if name in _OF_SETS:
                left = as_set(self, left)
            links.append(apply(name, left, as_set(self, right) if name in (*_OF_SETS, "in", "not_in") else right))
            left = right
        claim = joined("and", links, "chain")
        if not at_condition(self):
            return claim
        conditions = arguments(self)
        if not all(map(is_claim, conditions)):
            raise self.unexpected()
        return apply("and", claim, *conditions)

    def _sum(self) -> Node:
        if self.at("-") and self.at(*OPERATION_SIGNS, ahead=2) and self.doubt(True):
            # In -2 ★ 3 the sign may be the number's or the result's.
            self.tokens[self.position : self.position + 2] = [_OPEN, self.peek(), self.peek(1), _CLOSE]
        terms = [self._signed()]
        while self.at("+", *_SIGNS):
            if self.at("+", "-") and self._could_be_a_power_of_ten(terms[-1]) and self.doubt(False):
                power = apply("power", Number("10"), suffixes.exponent(self))
                terms[-1] = Apply("multiply", (Number(self.peek(-4).text), power), "times")
            else:
                terms.append(self._signed())
        return joined("add", terms)

    def _could_be_a_power_of_ten(self, term: Node) -> bool:
        """As in 2e-3, typed without spaces."""
        glued = not any(self.peek(ahead).spaced for ahead in (-1, 0, 1))
        written = apply("multiply", Number(self.peek(-2).text), apply("e"))
        return glued and term == written and self.peek(1).kind == "number" and self.peek(2).kind != "letter"

    def _signed(self, *, tight: bool = False) -> Node:
        """A product with any signs before it; if `tight`, only as far as the next written × or ÷."""
        if not self.at("+", *_SIGNS):
            return self._side_by_side() if tight else self._product()
        sign = self.advance().text
        with self.level():
            operand = self._signed(tight=tight)
        return operand if sign == "+" else apply(_SIGNS[sign], operand)

    def _product(self) -> Node:
        factors, style = [self._side_by_side()], ""
        divisions = 0
        while self.at("times", "cdot", "div", "/", *OPERATION_SIGNS):
            sign = self.advance().text
            if sign in OPERATION_SIGNS:
                factors = [apply("call", Symbol(sign), _multiplied(factors, style), self._signed(tight=True))]
                continue
            if sign in ("div", "/"):
                if (divisions := divisions + 1) > MAX_BRACKET_DEPTH:
                    raise too_deep()
                factors = [self._quotient(_multiplied(factors, style), sign)]
                continue
            right = self._signed(tight=True)
            if is_a(factors[-1], "divide", "mixed") or (self.peek(-1).kind == self.peek(1).kind == "number"):
                right = self._over(right, tight=True)
            if contains(right, "vector") and any(contains(factor, "vector") for factor in factors):
                factors = [apply("dot" if sign == "cdot" else "cross", _multiplied(factors, style), right)]
            else:
                factors, style = [*factors, right], sign
        return _multiplied(factors, style)

    def _quotient(self, top: Node, sign: str) -> Node:
        if derivative := calculus.slashed_derivative(self, top):
            return derivative
        is_spaced = self.peek(-1).spaced
        negative = self.accept("-")
        first = self._first_factor()
        takes_the_rest = self.at_operand() and self._divides_by_the_rest(top, first, sign)
        bottom = _multiplied(self._factors(first), "") if takes_the_rest else first
        if contains(top, "quantity"):
            bottom = self._with_unit(bottom)
        if sign == "div" or is_spaced or self._is_second_fraction(top, bottom):
            bottom = self._over(bottom, tight=sign != "div")
        bottom = apply("negate", bottom) if negative else bottom
        quotient = Apply("divide", (top, bottom), "div" if sign == "div" else "")
        return self._with_unit(_multiplied(self._factors(quotient), ""))

    def _over(self, top: Node, *, tight: bool) -> Node:
        """The whole of a slash fraction that is one operand, as in 6 ÷ 2/3; if `tight`, one typed without spaces."""
        while self.at("/") and not (tight and self.peek().spaced):
            self.advance()
            with self.level():
                top = self._quotient(top, "/")
        return top

    def _is_second_fraction(self, top: Node, bottom: Node) -> bool:
        """Whether 1/2/3/4 is a half over three quarters, and not three divisions in a row."""
        is_fraction = is_a(top, "divide", "mixed") and isinstance(bottom, Number) and self.at("/")
        return is_fraction and not self.peek().spaced and self.peek(1).kind == "number" and self.doubt(True)

    def _divides_by_the_rest(self, top: Node, first: Node, sign: str) -> bool:
        """Whether a/bc is a/(bc). Textbooks mean that by 6ab ÷ 2a, and 1/2 x is half of x; the rest is in doubt."""
        if sign == "div":
            return self.doubt(True) if isinstance(first, Number) and self.at("(") else True
        if self.peek().spaced and isinstance(first, Number):
            return False
        return self.doubt(not (isinstance(top, Number) and isinstance(first, Number)))

    def _side_by_side(self) -> Node:
        return self._with_unit(_multiplied(self._factors(self._first_factor()), ""))

    def _first_factor(self) -> Node:
        return operands.mixed_number(self) or self.factor()

    def _factors(self, first: Node) -> list[Node]:
        factors = [first]
        while self.at_operand():
            # Nobody writes a product as "2 3" or "x2"; it is a lost sign or a lost power.
            if self.peek().kind == "number" and (self.peek(-1).kind in ("number", "letter")):
                raise self.unexpected()
            factors.append(self.factor())
        return factors

    def _with_unit(self, value: Node) -> Node:
        if self.peek().kind != "unit":
            return value
        unit = self.advance().text
        while self.at("^") or (self.at("/") and self.peek(1).kind == "unit"):
            unit += "/" + self.advance().text if self.accept("/") else self._unit_power()
        return apply("quantity", value, Text(unit))

    def _unit_power(self) -> str:
        self.expect("^")
        match suffixes.exponent(self):
            case Number(digits):
                return f"^{digits}"
            case Apply("negate", (Number(digits),)):
                return f"^-{digits}"
        raise self.unexpected()


def _multiplied(factors: list[Node], style: str) -> Node:
    return joined("multiply", factors, style)
