"""What a rewriting rule is, and the simplest form that the rules lead to."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

import sympy

from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.tree import Apply, Node, contains, is_a, number, outermost, symbols, walk
from chalkproof.solving.masking import Mask
from chalkproof.solving.printing import angle_of
from chalkproof.solving.rewriting.radical_terms import radical_term, simplest_radical
from chalkproof.solving.trees import as_fraction, divide, with_sign
from chalkproof.solving.values import factored, simplest
from chalkproof.solving.working import Stage, Working

LOGARITHMS = ("log", "ln", "lg")


class Piece:
    """A part of an expression whose operands are already in their simplest form."""

    def __init__(self, node: Apply, working: Working) -> None:
        self.node = node
        self.radical = radical_term(node, working.signs)
        self.working = replace(working, signs=dict.fromkeys(symbols(node), 1)) if _has_odd_indices(node) else working
        self._mask = Mask(node, self._stays_as_written, self.working)

    def value(self, node: Node) -> sympy.Expr:
        return self._mask.value(node)

    def tree(self, value: sympy.Expr) -> Node:
        return self._mask.tree(value)

    def tidy(self, node: Node) -> Node:
        """A part of the piece in its simplest form; a fraction with letters below the line stays factorised."""
        if term := radical_term(node, self.working.signs):
            return simplest_radical(term, self.working)
        value = simplest(self.value(node))
        top, bottom = sympy.fraction(value)
        content, whole = value.as_content_primitive()
        if value.is_Add and value.free_symbols and content.q > 1 and has_sum_above(self.node):
            return divide(self.tree(whole * content.p), number(content.q))
        if not bottom.free_symbols:
            return self.tree(value)
        top, bottom = sympy.fraction(factored(top) / factored(bottom))
        negative = top.could_extract_minus_sign() and not top.is_Add
        return with_sign(negative, divide(self.tree(-top if negative else top), self.tree(bottom)))

    @cached_property
    def result(self) -> Node:
        if contains(self.node, "degrees") and not contains(self.node, *TRIGONOMETRIC):
            value = self.working.value(self.node)
            return angle_of(value, self.working.style) if (value / sympy.pi).is_Rational else self.node
        if contains(self.node, *LOGARITHMS, *TRIGONOMETRIC) and not symbols(self.node):
            value = simplest(self.working.value(self.node))
            if not value.atoms(sympy.Function) - value.atoms(sympy.exp):
                return self.working.tree(value)
        return self.tidy(self.node)

    def _stays_as_written(self, node: Node) -> bool:
        if is_a(node, "root") and symbols(node):
            return (as_fraction(node.arguments[1]) or 1) % 2 == 1 or radical_term(node, {}) is not None
        if not is_a(node, *LOGARITHMS, *TRIGONOMETRIC, "abs"):
            return False
        value = simplest(self.working.value(node))
        return bool(value.atoms(sympy.Function) - value.atoms(sympy.exp))


# A rule yields the lines that rewrite a piece, or nothing if it does not apply. It need not reach the simplest form.
Rule = Callable[[Piece], Iterator[Stage]]


def _has_odd_indices(node: Node) -> bool:
    """Whether this is one term with indices such as 2/3, whose laws hold for negative letters as for positive ones."""
    parts = [part for part in walk(node) if isinstance(part, Apply)]
    if not all(is_a(part, "multiply", "divide", "negate", "power") for part in parts):
        return False
    indices = [as_fraction(part.arguments[1]) for part in parts if is_a(part, "power")]
    below = [index.denominator if index else 2 for index in indices]
    return all(bottom % 2 for bottom in below) and any(bottom > 1 for bottom in below)


def has_letters_below(node: Node) -> bool:
    """Whether the expression holds an algebraic fraction."""
    return bool(outermost(node, lambda part: is_a(part, "divide") and bool(symbols(part.arguments[1]))))


def has_sum_above(node: Node) -> bool:
    """Whether the expression holds a fraction such as (x - 1)/3, which shows that one fraction is the form wanted."""
    return bool(outermost(node, lambda part: is_a(part, "divide") and is_a(part.arguments[0], "add")))
