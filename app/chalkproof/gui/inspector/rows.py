"""One line of the inspector, and how an edit of it changes the Work. No widgets are involved."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from chalkproof.diagrams.figures import scene_of
from chalkproof.gui.inspector.fields import Field, refusal
from chalkproof.gui.session import NOWHERE, Spotlight
from chalkproof.spec import Model, Stage, Uncertainty, Work
from chalkproof.spec.faults import describe_faults

Address = tuple[str | int, ...]
"""The way from the Work to a value: names of fields and places in lists."""

REMOVE = object()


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

    def walk(self) -> Iterator["Row"]:
        yield self
        for child in self.children:
            yield from child.walk()


def edited(work: Work, address: Address, value: object) -> Work:
    """The work with `value` at `address`, stale from the first stage that depends on it. It may be slow."""
    name, *rest = address
    try:
        changed = work.edited(
            _first_affected(work, address), **{str(name): _put(getattr(work, str(name)), rest, value)}
        )
    except ValidationError as error:
        faults = describe_faults(error)
        raise refusal(f"That value cannot be used. {faults}", f"不能使用这个值。{faults}") from error
    if name == "diagram" and changed.diagram:
        # A spec that cannot be drawn is refused now, with its cause, rather than leaving the canvas empty.
        scene_of(changed.diagram)
    return changed


def _first_affected(work: Work, address: Address) -> Stage:
    match address:
        case ("statement",):
            return Stage.RECOGNISE
        case ("diagram", *_):
            return Stage.VALIDATE
        case ("problem", "uncertainties", *_) if work.solution and not work.solution.unsolved:
            return Stage.VALIDATE
    return Stage.DECIDE


def _put(holder: Any, address: list[str | int], value: object) -> object:
    match address, holder:
        case [str(name), *rest], Model():
            return holder.but(**{name: _put(getattr(holder, name), rest, value)})
        case [int(index), *rest], tuple():
            item = _put(holder[index], rest, value)
            return (*holder[:index], *(() if item is REMOVE else (item,)), *holder[index + 1 :])
        case [], tuple():
            return (*holder, value)
    return value
