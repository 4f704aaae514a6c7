"""What a model is, and what it is told of a problem."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field

from chalkproof.maths.tree import Apply
from chalkproof.system.language import Words

Values = Mapping[str, float]

_HALVINGS = 90


@dataclass(frozen=True)
class Case:
    situations: tuple[Apply, ...]
    given: Set[str]
    values: Values
    """The givens, and each result on the way to the answer, in SI units."""

    def has(self, *situations: str) -> bool:
        return any(situation.operator in situations for situation in self.situations)

    def names(self, *names: str) -> bool:
        return any(name in self.values for name in names)

    def among(self, *names: str) -> tuple[str, ...]:
        return tuple(name for name in names if name in self.values)


@dataclass(frozen=True)
class Model:
    """It only runs forwards, from causes to what can be measured."""

    name: Words
    causes: tuple[str, ...]
    """Roles, or names of the model's own for what no role describes."""
    run: Callable[[Values], Values]
    demands: Values = field(default_factory=dict)
    """What the situation says of the measurements, such as that a steady body has no acceleration."""


def boundary(holds: Callable[[float], bool], beyond: float) -> float:
    """Where something that holds just above zero, and not at `beyond`, stops holding."""
    within = 0.0
    for _ in range(_HALVINGS):
        middle = (within + beyond) / 2
        within, beyond = (middle, beyond) if holds(middle) else (within, middle)
    return beyond
