"""How each role looks. Nothing else in the program chooses a figure's colours."""

from typing import NamedTuple

from chalkproof.diagrams.scene import Role


class Style(NamedTuple):
    """`colour` is #rrggbb and opaque. `width` and `dash` (on, off, …) are in Scene units and apply to strokes."""

    colour: str
    width: float
    dash: tuple[float, ...] = ()


class _Look(NamedTuple):
    light: str
    dark: str
    width: float
    dash: tuple[float, ...] = ()


_LOOKS: dict[Role, _Look] = {
    "main": _Look("#1b1f27", "#e8eaee", 1.6),
    "auxiliary": _Look("#69717f", "#9aa3b2", 1.1, (5, 4)),
    "given": _Look("#1d5fb8", "#7fb2ff", 1.2),
    "asked": _Look("#b45309", "#f5b455", 1.4),
    "solution": _Look("#0b7a4b", "#57d39b", 1.6),
    "construction": _Look("#0b7a4b", "#57d39b", 1.2, (5, 4)),
    "broken": _Look("#d21f2c", "#ff7078", 2.0),
    "measured": _Look("#7b3fb5", "#c49bf2", 1.2),
    "shade": _Look("#e1ebf9", "#2a3850", 1.0),
    "paper": _Look("#ffffff", "#1c1f26", 1.0),
    "axis": _Look("#3a404c", "#c3c8d2", 1.1),
    "grid": _Look("#e7eaf0", "#2d323c", 0.8),
    "series_1": _Look("#1d5fb8", "#7fb2ff", 2.0),
    "series_2": _Look("#c2610c", "#f5a455", 2.0),
    "series_3": _Look("#7b3fb5", "#c49bf2", 2.0),
    "series_4": _Look("#0e7f8c", "#5fd0dc", 2.0),
    "curve_2": _Look("#c2610c", "#f5a455", 2.0, (13, 6)),
    "curve_3": _Look("#7b3fb5", "#c49bf2", 2.0, (1, 4.5)),
    "curve_4": _Look("#0e7f8c", "#5fd0dc", 2.0, (12, 5, 1, 5)),
    "tint_1": _Look("#b7d0f3", "#2f4d78", 1.0),
    "tint_2": _Look("#f8d3a9", "#70491f", 1.0),
    "tint_3": _Look("#bfe3c9", "#27573b", 1.0),
    "tint_4": _Look("#dbc8f0", "#523a70", 1.0),
    "tint_5": _Look("#f6c2c4", "#733337", 1.0),
    "tint_6": _Look("#f3e8a6", "#625a20", 1.0),
    "tint_7": _Look("#b5e2e6", "#1f5a61", 1.0),
}
_SERIES: tuple[Role, ...] = ("series_1", "series_2", "series_3", "series_4")
_PATTERNED: dict[Role, Role] = {"series_2": "curve_2", "series_3": "curve_3", "series_4": "curve_4"}
_TINTS: tuple[Role, ...] = ("tint_1", "tint_2", "tint_3", "tint_4", "tint_5", "tint_6", "tint_7")


def style_of(role: Role, *, dark: bool = False) -> Style:
    look = _LOOKS[role]
    return Style(look.dark if dark else look.light, look.width, look.dash)


def series_role(index: int) -> Role:
    """The role of a figure's nth curve or run of data."""
    return _SERIES[index % len(_SERIES)]


def patterned(role: Role) -> Role:
    """The role of a curve's stroke. Its dots and its label keep the plain one."""
    return _PATTERNED.get(role, role)


def sector_role(index: int) -> Role:
    """The role of the nth filled part of a chart."""
    return _TINTS[index % len(_TINTS)]
