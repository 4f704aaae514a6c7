"""One line of the inspector, as a plain value."""

from collections.abc import Iterator
from dataclasses import dataclass

from chalkproof.gui.inspector.fields import Field
from chalkproof.gui.session import NOWHERE, Spotlight
from chalkproof.spec import Uncertainty

Address = tuple[str | int, ...]
"""The way from the Work to a value: names of fields and places in lists."""


@dataclass(frozen=True)
class Row:
    """If a row for a list has a `field`, what is typed there is appended to it."""

    address: Address
    label: str = ""
    prose: str = ""
    note: str = ""
    doubts: tuple[str, ...] = ()
    field: Field | None = None
    removable: bool = False
    uncertainty: Uncertainty | None = None
    spotlight: Spotlight = NOWHERE
    children: tuple["Row", ...] = ()
    folded: bool = False

    @property
    def place(self) -> str:
        return "/".join(map(str, ("reading", *self.address)))

    def walk(self) -> Iterator["Row"]:
        yield self
        for child in self.children:
            yield from child.walk()
