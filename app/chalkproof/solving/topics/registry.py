"""What each topic adds to the solver. A new one is one line in either table."""

from collections.abc import Callable

from chalkproof.solving.tasks.part import Part, Result

# Each works out some of its topic's operators in writing, and gives back the part without them, or else as it was.
REDUCTIONS: tuple[Callable[[Part], Part], ...] = ()

# Each answers a whole part, or gives None if the part is not of its kind. The general tasks come after them.
METHODS: tuple[Callable[[Part], list[Result] | None], ...] = ()

# Each tests in writing all options that are claims, and gives the letters of the true ones; or None, as above.
JUDGES: tuple[Callable[[Part], str | None], ...] = ()
