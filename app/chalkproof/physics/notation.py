"""The formal readings of physics: `v_0 = 72 km/h`, `incline`, `series(R_1, parallel(R_2, R_3))`."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from chalkproof.maths.errors import NotationError, malformed
from chalkproof.maths.latex import to_latex
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Apply, Node, Symbol, Text, apply
from chalkproof.maths.units import Unit, unit_named
from chalkproof.physics.measures import fits, quantity_tree, to_si
from chalkproof.physics.roles import is_role, role_of, symbol_of
from chalkproof.physics.situations import SITUATIONS
from chalkproof.spec.prose import literal

_GIVEN = re.compile(
    r"(?P<name>[^=]+)=\s*(?P<digits>[-+]?\d{1,30}(?:\.\d{1,30})?)"
    r"(?:(?:[eE]|\s*(?:\\times|[×*])\s*10\^)\{?(?P<power>[-+]?\d\d?)\}?)?(?P<unit>.*)"
)
_LONGEST_SITUATION = 200


@dataclass(frozen=True)
class Given:
    name: str
    amount: Decimal
    """With the digits that were written."""
    unit: Unit

    @property
    def value(self) -> float:
        """In SI units; an angle is in radians."""
        return to_si(float(self.amount), self.unit, self.name)

    def __str__(self) -> str:
        return f"{self.name} = {self.amount} {self.unit}".strip().replace("E+", "e").replace("E-", "e-")


def in_prose(given: Given) -> str:
    return f"${to_latex(parse_physics(str(given)))}$"


def name_in(formal: str) -> str | None:
    r"""The role that the text names, be it typed as theta_i or as \theta_{i}."""
    name = re.sub(r"\\(?:text|mathrm)|[\\{}\s]", "", formal.replace(r"\Delta", "Δ"))
    return name if is_role(name) else None


def parse_given(formal: str) -> Given:
    """Raises NotationError. The unit is not yet held against the role."""
    shown = literal(formal)
    match = _GIVEN.fullmatch(formal.strip())
    if not match or not (name := name_in(match["name"])):
        raise malformed(
            f"“{shown}” is not a known quantity with a value, such as m = 2 kg.",
            f"“{shown}”不是“已知物理量 = 数值”的形式，例如 m = 2 kg。",
        )
    written = match["unit"].strip()
    if (unit := unit_named(written) if written else Unit()) is None:
        raise malformed(f"The unit in “{shown}” is not known.", f"“{shown}”中的单位无法识别。")
    return Given(name, Decimal(f"{match['digits']}e{match['power'] or 0}"), unit)


def is_sound(given: Given) -> bool:
    """Whether its unit measures its role."""
    return fits(given.unit, role_of(given.name).unit) and math.isfinite(given.value)


def parse_situation(formal: str) -> Apply:
    """Raises NotationError. The members of a network are Symbols with the roles' names, or networks."""
    levels: list[list[Node]] = [[]]
    for word, opens in re.findall(r"([^\s,()]+|\))\s*(\(?)", formal[:_LONGEST_SITUATION]):
        if word == ")" and len(levels) > 1:
            members = tuple(levels.pop())
            opened = levels[-1].pop()
            levels[-1].append(Apply(opened.operator, members) if isinstance(opened, Apply) else Text(word))
        else:
            name = name_in(word)
            levels[-1].append(Apply(word) if word in SITUATIONS else Symbol(name) if name else Text(word))
            levels += [[]] * bool(opens)
    match levels:
        case [[Apply() as situation]] if _is_known(situation) and len(formal) <= _LONGEST_SITUATION:
            return situation
    raise malformed(f"“{literal(formal)}” is not a known situation.", f"“{literal(formal)}”不是已知的物理情境。")


def _is_known(node: Node) -> bool:
    return isinstance(node, Symbol) or (isinstance(node, Apply) and all(map(_is_known, node.arguments)))


def parse_physics(formal: str) -> Node:
    """Any formal reading of a physics problem as a tree to show; what is no given or situation is plain maths."""
    if name := name_in(formal):
        return symbol_of(name)
    if re.split(r"[\s(]", formal.strip())[0] in SITUATIONS:
        situation = parse_situation(formal)
        return situation if situation.arguments else Text(situation.operator.replace("_", " "))
    with suppress(NotationError):
        given = parse_given(formal)
        return apply("equal", symbol_of(given.name), quantity_tree(given.amount, given.unit))
    return parse(formal)
