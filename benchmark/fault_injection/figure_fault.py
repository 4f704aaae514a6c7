"""One way to spoil a figure."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from chalkproof.spec import DiagramSpec, ProblemSpec


class FigureFault(NamedTuple):
    """Each of `problems` makes a statement or a reading, whose figure is of the kind that `spoil` takes."""

    problems: tuple[Callable[[Random], ProblemSpec | str], ...]
    spoil: Callable[[Any, Random], DiagramSpec]
