"""Rows for any spec, from its pydantic fields alone, so that a new kind of figure needs no code here."""

from functools import partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from chalkproof.gui.inspector.fields import (
    Field,
    Reader,
    Reading,
    choice,
    read_any_text,
    read_number,
    read_whole_number,
    shown,
)
from chalkproof.gui.inspector.names import name_of
from chalkproof.gui.inspector.rows import Address, Row
from chalkproof.gui.session import Spotlight
from chalkproof.spec import Model, ProblemSpec

_SUMMARY_VALUES = 3


def model_rows(model: Model, address: Address, problem: ProblemSpec | None) -> tuple[Row, ...]:
    fields = type(model).model_fields
    return tuple(
        _row(value, fields[name].annotation, (*address, name), name_of(name), problem) for name, value in model
    )


def _row(value: object, annotation: Any, address: Address, label: str, problem: ProblemSpec | None) -> Row:
    removable = isinstance(address[-1], int)
    if isinstance(value, Model):
        children = model_rows(value, address, problem)
        summary = ",  ".join([child.prose for child in children if child.field and child.field.text][:_SUMMARY_VALUES])
        tags = frozenset().union(*(child.spotlight.tags for child in children))
        spotlight = Spotlight(tags)
        return Row(address, label, summary, removable=removable, spotlight=spotlight, children=children, folded=True)
    if isinstance(value, tuple):
        kinds = get_args(_bare(annotation)[0])
        is_list = kinds[1:] == (...,)
        kinds = kinds[:1] * len(value) if is_list else kinds
        items = enumerate(zip(value, kinds, strict=False))
        children = tuple(_row(item, kind, (*address, index), "", problem) for index, (item, kind) in items)
        adding = _field("", get_args(_bare(annotation)[0])[0], problem) if is_list else None
        return Row(address, label, note=str(len(value)), field=adding, children=children, folded=True)
    field = _field(value, annotation, problem)
    prose = "—" if value in (None, "") else shown(field.read, field.text) if field else name_of(value)
    spotlight = Spotlight(frozenset([value] if isinstance(value, str) else []))
    return Row(address, label, prose, field=field, removable=removable, spotlight=spotlight)


def _field(value: object, annotation: Any, problem: ProblemSpec | None) -> Field | None:
    kind, optional = _bare(annotation)
    if kind is bool or get_origin(kind) is Literal:
        values = (*((True, False) if kind is bool else get_args(kind)), *[None] * optional)
        names: dict[object, str] = {each: "—" if each is None else name_of(each) for each in values}
        return choice(value, names) if len(names) > 1 else None
    readers: dict[object, Reader] = {str: partial(read_any_text, problem), float: read_number, int: read_whole_number}
    if not (read := readers.get(kind)):
        return None
    text = f"{round(value, 9) + 0:.10g}" if isinstance(value, float) else "" if value is None else str(value)
    return Field(text, partial(_read_or_nothing, read) if optional else read)


def _read_or_nothing(read: Reader, text: str) -> Reading:
    return read(text) if text.strip() else Reading(None, "")


def _bare(annotation: Any) -> tuple[Any, bool]:
    """The type without its metadata, and whether it may be None."""
    if get_origin(annotation) is Annotated:
        return _bare(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        members = get_args(annotation)
        return _bare(next(member for member in members if member is not NoneType))[0], NoneType in members
    return annotation, False
