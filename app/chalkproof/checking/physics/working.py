"""The dimensions of the equations in a physics solution's working."""

import re
from collections.abc import Iterator, Sequence

from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.physics.dimensions import Mismatch, dimensions_of
from chalkproof.maths.errors import NotationError
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Node, Number, Symbol, apply, substitute, symbols, walk
from chalkproof.physics.notation import is_sound, name_in, parse_given
from chalkproof.physics.roles import is_role, role_of
from chalkproof.spec import Step
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

DIMENSIONS = Test(Words("Dimensions of each equation", "各式的量纲"), "support")
_SUBSCRIPT = re.compile(r"\\?[A-Za-zΔ]+_(?:\{[^{}]*\}|\w+)")
_SPARE_LETTER = "z"


def check_working(steps: Sequence[Step]) -> Iterator[Finding]:
    told = [(place, _agrees(step.formal)) for place, step in enumerate(steps, 1) if step.formal]
    if wrong := next((place for place, agrees in told if agrees is False), None):
        yield DIMENSIONS.failed(f"Line {wrong} equates or adds unlike quantities.", f"第 {wrong} 行各项的量纲不一致。")


def _agrees(formal: str) -> bool | None:
    """None where it cannot be told, as when numbers stand without their units."""
    try:
        given = parse_given(formal)
    except NotationError:
        return _is_homogeneous(formal)
    return is_sound(given) if given.unit.factors else None


def _is_homogeneous(formal: str) -> bool | None:
    names: dict[str, Node] = {}

    def stand_in(match: re.Match[str]) -> str:
        # The general parser reads F_net as an entry of F.
        names[f"{_SPARE_LETTER}_{len(names)}"] = Symbol(name_in(match[0]) or match[0])
        return f" {_SPARE_LETTER}_{{{len(names) - 1}}} "

    try:
        sides = [parse(_SUBSCRIPT.sub(stand_in, side)) for side in formal.split("=")]
        if any(map(_has_bare_values, sides)):
            return None
        lettered = [substitute(side, names) for side in sides if symbols(side)]
        dimensions_of(apply("equal", *lettered), lambda name: role_of(name).unit if is_role(name) else None)
    except Mismatch:
        return False
    except ChalkproofError:
        return None
    return True


def _has_bare_values(side: Node) -> bool:
    """Any number but the small ones of a formula may be a quantity that has lost its unit."""
    return any(isinstance(node, Number) and node.digits not in ("1", "2", "3", "4") for node in walk(side))
