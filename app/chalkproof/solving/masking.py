"""Doing algebra round parts of a formula that must stay as they are written, such as a root or a logarithm."""

from collections.abc import Callable

import sympy

from chalkproof.maths.tree import Node, Symbol, outermost, replaced, substitute
from chalkproof.solving.working import Working


class Mask:
    """Treats each hidden part of a formula as one letter."""

    def __init__(self, node: Node, hidden: Callable[[Node], bool], working: Working) -> None:
        self.parts = outermost(node, hidden)
        # Named so that they sort after every real letter, and cannot be one.
        self._letters = {part: Symbol(f"zz{index:03}") for index, part in enumerate(self.parts)}
        self._working = working

    def value(self, node: Node) -> sympy.Expr:
        return self._working.value(replaced(node, self._letters.get))

    def tree(self, value: sympy.Expr) -> Node:
        return substitute(self._working.tree(value), {letter.name: part for part, letter in self._letters.items()})

    def letters(self) -> list[sympy.Symbol]:
        return [self.value(part) for part in self.parts]
