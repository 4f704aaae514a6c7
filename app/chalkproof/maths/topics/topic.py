"""A topic, and the question that it unfolds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from chalkproof.maths.tree import Node, transform
from chalkproof.spec import Task
from chalkproof.system.language import Words


class Note(NamedTuple):
    """A line for the solver to write: the claim `after`, or `before = after` where that is a value."""

    reason: Words
    before: Node
    after: Node


@dataclass(frozen=True)
class Setting:
    """One question as trees. An unfolding keeps the targets and the options in their places."""

    task: Task
    conditions: tuple[Node, ...]
    targets: tuple[Node, ...]
    options: tuple[Node | None, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def nodes(self) -> tuple[Node, ...]:
        return (*self.conditions, *self.targets, *(option for option in self.options if option))

    def rewritten(self, change: Callable[[Node], Node], reason: Words | None = None) -> Self:
        """With `change` applied to every node from the leaves up. With a reason, what changes is noted."""
        conditions = tuple(transform(node, change) for node in self.conditions)
        targets = tuple(transform(node, change) for node in self.targets)
        options = tuple(option and transform(option, change) for option in self.options)
        pairs = zip((*self.conditions, *self.targets), (*conditions, *targets), strict=True)
        notes = (Note(reason, before, after) for before, after in pairs if reason and before != after)
        return replace(self, conditions=conditions, targets=targets, options=options, notes=(*self.notes, *notes))


@dataclass(frozen=True)
class Topic:
    # Each named operator as it is written, such as "range(f)", and what it means, for a model to read.
    operators: Mapping[str, str]
    # One step nearer to plain numbers; a setting with nothing of this topic in it comes back as it is.
    unfold: Callable[[Setting], Setting] = lambda setting: setting
