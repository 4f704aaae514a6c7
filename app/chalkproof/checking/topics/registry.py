"""What each topic adds to the checker. A new one is one line in either table."""

from collections.abc import Callable

from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.maths.tree import Node

# Each puts plain trees in place of some of its topic's operators, by another route than the solver's.
REDUCTIONS: tuple[Callable[[Part], Part], ...] = ()

# Each checks the answers of a whole part, or gives None if the part is not of its kind. The general tasks come after.
CHECKS: tuple[Callable[[Part], Outcome | None], ...] = ()

# Each tells whether an option that is a claim follows from the givens; or None, as above.
JUDGES: tuple[Callable[[Part, Node], bool | None], ...] = ()
