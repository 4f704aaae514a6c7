"""What a method for inequalities is given."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import sympy

from chalkproof.maths.tree import Apply, Node
from chalkproof.solving.equations.equation import Equation
from chalkproof.solving.equations.solve import equation_of
from chalkproof.solving.regions import region_claim
from chalkproof.solving.working import Reason, Working


@dataclass(frozen=True)
class Inequality:
    """An inequality that has been written down. Its solution is wanted only `within` the given set."""

    node: Apply
    unknown: str
    working: Working
    solver: Callable[[Node, str, Working, sympy.Set], sympy.Set]
    within: sympy.Set

    @cached_property
    def sides(self) -> Equation:
        """The two sides, with the means to look into them that an equation has."""
        return equation_of(self.node, self.unknown, self.working)

    def then(self, claim: Node, reason: Reason) -> sympy.Set:
        """Write an equivalent claim, and go on from it."""
        self.working.restate(self.node, claim, reason)
        return self.solver(claim, self.unknown, self.working, self.within)

    def now(self, node: Apply) -> "Inequality":
        return replace(self, node=node)

    def conclude(self, region: sympy.Set, reason: Reason) -> sympy.Set:
        self.working.state(region_claim(self.unknown, region, self.working.style), reason, lead="therefore")
        return region


# A method gives None, having written nothing, if it does not apply.
Method = Callable[[Inequality], sympy.Set | None]
