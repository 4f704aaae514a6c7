"""A question as the reader settles it, and why a goal may not become one."""

from dataclasses import dataclass

from chalkproof.maths.tree import Node
from chalkproof.spec import Task
from chalkproof.system.language import Words


class Unanswerable(Exception):
    """A goal that the statement does not give enough for."""

    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en)
        self.words = Words(en, zh)


@dataclass(frozen=True)
class Given:
    node: Node
    said: Node
    """The given as the grammar read it, before its references were settled."""


@dataclass(frozen=True)
class Ask:
    task: Task
    targets: tuple[Node, ...]
    givens: tuple[Given, ...]
    form: tuple[str, ...]


Settled = tuple[tuple[Node, ...], list[Given]]
"""The targets and the givens, once one kind of reference has been settled."""
