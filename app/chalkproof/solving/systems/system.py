"""What a method for simultaneous equations is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import sympy

from chalkproof.maths.tree import Apply, Node, Symbol
from chalkproof.solving.trees import has, minus
from chalkproof.solving.working import Working

# The value of each unknown that is fixed, perhaps in terms of those that are left out, which are free.
Solution = dict[str, sympy.Expr]


@dataclass(frozen=True)
class System:
    """Equations that have been written down. Earlier unknowns are solved for in preference to later ones."""

    equations: tuple[Apply, ...]
    unknowns: tuple[str, ...]
    working: Working
    solver: Callable[["System"], list[Solution]]

    @cached_property
    def gaps(self) -> list[sympy.Expr]:
        return [sympy.expand(self.working.value(minus(*equation.arguments))) for equation in self.equations]

    @cached_property
    def letters(self) -> list[sympy.Symbol]:
        return [self.working.value(Symbol(name)) for name in self.unknowns]

    def unknowns_in(self, equation: Node) -> list[str]:
        return [name for name in self.unknowns if has(equation, name)]

    def then(self, equations: Sequence[Apply], working: Working | None = None) -> list[Solution]:
        return self.solver(replace(self, equations=tuple(equations), working=working or self.working))
