"""What a line's functions, derivatives, integrals and limits stand for, as trees that can be evaluated."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Self

from chalkproof.checking.topics.functions.derivatives import derivative
from chalkproof.checking.topics.functions.meanings import value
from chalkproof.maths import precise
from chalkproof.maths.errors import unsupported
from chalkproof.maths.topics.topic import Setting
from chalkproof.maths.tree import (
    Apply,
    Node,
    Number,
    Symbol,
    apply,
    difference,
    is_a,
    number,
    substitute,
    symbols,
    transform,
    walk,
)

BETWEEN = "between"
MEASURED = ("definite_integral", "limit", "limit_above", "limit_below")
_END = r"(\{[^{}]*\}|\([^()]*\)|-?[\d.]+|\\?\w+)"
_SQUARE_BRACKETS = re.compile(rf"(?:\\left)?\[([^\[\]]+?)(?:\\right)?\]\s*_{_END}\s*\^{_END}")
_HELD = "@held"
_LARGEST_DENOMINATOR, _AGREEMENT = 1000, 1e-10


def has_limits_in_brackets(text: str) -> bool:
    return bool(_SQUARE_BRACKETS.search(text))


def with_limits_spelt(text: str) -> str:
    """[F]_a^b in a form that the parser reads."""
    return _SQUARE_BRACKETS.sub(rf" \\operatorname{{{BETWEEN}}}(\1, \2, \3)", text)


def with_limits_put_in(node: Node) -> Node:
    match node:
        case Apply(name, (formula, lower, upper)) if name == BETWEEN and len(letters := symbols(formula)) == 1:
            return difference(*(substitute(formula, {letters[0]: end}) for end in (upper, lower)))
    return node


@dataclass(frozen=True)
class Calculus:
    """`functions` are formulas in `letter`. Any letter but the `constants` may depend on it in ways not told."""

    letter: str = "x"
    functions: Mapping[str, Node] = field(default_factory=dict)
    constants: frozenset[str] = frozenset()

    @classmethod
    def of(cls, stated: Setting) -> Self:
        functions: dict[str, Node] = {}
        letter = "x"
        for node in (inner for tree in (*stated.conditions, *stated.targets) for inner in walk(tree)):
            match node:
                case Apply("equal", (Apply("call", (Symbol(name), Symbol(letter))), formula)):
                    functions[name] = formula
                case Apply("equal", (Symbol("y"), formula)) if symbols(formula) == ("x",):
                    functions["y"] = formula
                case Apply("derivative", (formula, Symbol(letter), *_)) if not isinstance(formula, Symbol):
                    functions = {"y": formula, "f": formula, **functions}
                case Apply("integral" | "definite_integral", (_, Symbol(letter), *_)):
                    pass
        return cls(letter, functions, frozenset(symbols(*functions.values(), *stated.targets)) - {"y"})

    def meaning(self, node: Node) -> Node:
        """Indefinite integrals stay. Raises where something has no meaning here."""
        return transform(node, self._worked_out)

    def slope(self, node: Node) -> Node:
        """The derivative, which is all that an indefinite integral can be compared by."""

        def as_a_line(inner: Node) -> Node:
            if not is_a(inner, "integral"):
                return inner
            rate = apply("multiply", inner.arguments[0], self._derivative(inner.arguments[1]))
            return apply("multiply", substitute(rate, {self.letter: Symbol(_HELD)}), Symbol(self.letter))

        if not set(symbols(node)) <= {self.letter, *self.constants, "C", "c", "K", "k"}:
            raise unsupported("derivative")
        return substitute(derivative(transform(node, as_a_line), self.letter), {_HELD: Symbol(self.letter)})

    def _worked_out(self, node: Node) -> Node:
        match node:
            case Apply("call", (function, argument)):
                return substitute(self._formula(function), {self.letter: argument})
            case Apply("prime", (inner,)):
                return self._derivative(self._formula(inner))
            case Apply("derivative", (inner, by, *order)):
                result = self._formula(inner)
                for _ in range(min(precise.whole_number(value(order[0], {})), 4) if order else 1):
                    result = apply("divide", self._derivative(result), self._derivative(by))
                return result
            case Apply(operator) if operator in MEASURED and not symbols(node):
                return _exactly(node)
        return node

    def _formula(self, node: Node) -> Node:
        if not isinstance(node, Symbol) or node.name == self.letter:
            return node
        if node.name not in self.functions:
            raise unsupported("call")
        return self.functions[node.name]

    def _derivative(self, node: Node) -> Node:
        if not set(symbols(node)) <= {self.letter, *self.constants}:
            raise unsupported("derivative")
        return derivative(node, self.letter)


def _exactly(node: Node) -> Node:
    """A measured value as the simple fraction that it is, or else as a decimal, which is compared as rounded."""
    measured = precise.inexact(precise.real(value(node, {})))
    if precise.is_infinite(measured):
        raise unsupported("infinity")
    simple = Fraction(float(measured)).limit_denominator(_LARGEST_DENOMINATOR)
    if abs(simple - Fraction(float(measured))) < _AGREEMENT:
        return number(simple)
    size = Number(f"{abs(float(measured)):.12f}")
    return size if measured > 0 else apply("negate", size)
