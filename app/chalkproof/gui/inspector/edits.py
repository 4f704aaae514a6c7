"""How an edit of a row changes the Work. Any of this may be slow, and none of it involves widgets."""

from typing import Any

from pydantic import ValidationError

from chalkproof.diagrams.figures import scene_of
from chalkproof.gui.inspector.fields import Reading, refusal
from chalkproof.gui.inspector.rows import Address, Row
from chalkproof.spec import Correction, Fact, Model, Stage, Work
from chalkproof.spec.faults import describe_faults

REMOVE = object()


def retyped(work: Work, row: Row, reading: Reading) -> Work:
    changed = edited(work, row.address, reading.value)
    if row.address[0] != "problem" or isinstance(reading.value, Fact):
        return changed
    return _noted(changed, Correction(before=row.prose, after=reading.prose))


def removed(work: Work, row: Row) -> Work:
    changed = edited(work, row.address, REMOVE)
    if row.address[0] != "problem" or row.uncertainty:
        return changed
    return _noted(changed, Correction(before=row.prose))


def edited(work: Work, address: Address, value: object) -> Work:
    """The work with `value` at `address`, stale from the first stage that depends on it."""
    name, *rest = address
    try:
        changed = work.edited(
            _first_affected(work, address), **{str(name): _put(getattr(work, str(name)), rest, value)}
        )
    except ValidationError as error:
        faults = describe_faults(error)
        raise refusal(f"That value cannot be used. {faults.en}", f"不能使用这个值。{faults.zh}") from error
    if name == "diagram" and changed.diagram:
        # A spec that cannot be drawn is refused now, with its cause, rather than leaving the canvas empty.
        scene_of(changed.diagram)
    return changed


def _noted(work: Work, correction: Correction) -> Work:
    """An edited given says so itself. Any other correction is noted, since the statement no longer tells all."""
    if not work.problem:
        return work
    return work.but(problem=work.problem.but(corrections=(*work.problem.corrections, correction)))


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
