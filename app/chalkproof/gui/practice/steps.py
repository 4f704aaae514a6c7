"""How the parts of the page ask it for a step of practice."""

from collections.abc import Callable

from chalkproof.library.database import Library
from chalkproof.library.practice.quizzes import Quiz

Change = Callable[[Library], Quiz | None]
"""It gives the quiz that it started or moved on, if it did."""
Perform = Callable[[Change], None]
"""Makes the change in the library, and then shows what follows from it."""
