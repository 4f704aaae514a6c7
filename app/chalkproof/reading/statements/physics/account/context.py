"""What is true of a reading and its route, for the conditions of the lexicon to ask about."""

import math
import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import Self

from chalkproof.physics.constants import CONSTANTS
from chalkproof.physics.roles import split_owner
from chalkproof.physics.situations import FLIGHTS, NETWORKS
from chalkproof.reading.statements.physics.assigning import Assignment
from chalkproof.reading.statements.physics.draft import Draft

# Kinds of route. The first are those that use no other roles than these; the second, those that use any of these.
_USING_ONLY = {
    "only_motion": "s t v v_0 a v_avg t_stop t_move",
    "only_state": "m v E_k momentum F_g g rho V E_p h",
    "only_work": "W F s t P v theta",
}
_USING_ANY = {
    "moving": "s v v_0 a v_avg u omega a_c F_net J",
    "forced": "F F_net F_f F_T F_N F_c F_b",
    "thermal": "Q ΔT T Q_fuel Q_sun L_heat T_hot",
    "electrical": "U I R emf P_rated U_rated C",
    "imaging": "d_o d_i f_lens magnification",
    "energetic": "W P E Q E_k E_p P_in W_useful eta",
}
_WATER_CHANGES = (273.15, 373.15)
_NO_DRAG = re.compile(r"(?i)vacuum|evacuated|ignor|neglect|negligible|no air|真空|不计|忽略")
_HEADINGS = re.compile(r"(?i)\b(?:north|south|east|west|left|right(?! angle))|(?<=向)[东南西北左右]")


@dataclass(frozen=True)
class Context:
    facts: Set[str]
    """A role or situation that the route uses; a role that is stated (`h=`) or asked for (`h?`); either that is
    told of, used or not (`~floor`); a kind of route; a regime."""

    @classmethod
    def of(cls, draft: Draft, chosen: Assignment) -> Self:
        used = chosen.route.uses(chosen.targets)
        roles = {split_owner(name)[0] for name in used}
        told = {name for scene in draft.scenes for name in re.findall(r"\b[a-z_]+\b", scene)}
        needed = {word for link in chosen.route.to(chosen.targets) for word in link.law.needs}
        given = {*chosen.names, *(each.given.name for each in chosen.implied)}
        is_several = any(split_owner(name)[1] for name in used)
        situations = told & (needed | set(NETWORKS if is_several else ()))
        return cls(
            {
                *used,
                *roles,
                *situations,
                *(f"~{split_owner(name)[0]}" for name in (*told, *chosen.names)),
                *(f"{each}=" for name in chosen.names if name in used for each in (name, split_owner(name)[0])),
                *(f"{each}?" for name in chosen.targets for each in (name, split_owner(name)[0])),
                *(kind for kind, only in _USING_ONLY.items() if roles <= set(only.split())),
                *(kind for kind, some in _USING_ANY.items() if roles & set(some.split())),
                *(["assumed_speed"] if any(each.given.name == "v" for each in chosen.implied) else []),
                *(["usual_gravity"] if "g" in used - given else []),
                *(["drag_dismissed"] if _NO_DRAG.search(draft.masked) else []),
                *(["several"] if is_several else []),
                *(["flight"] if situations.intersection(FLIGHTS) else []),
                *(["one_way"] if len({word.lower() for word in _HEADINGS.findall(draft.masked)}) < 2 else []),
                *_regimes(draft, chosen),
            }
        )

    def meets(self, condition: str) -> bool:
        """Its clauses must all hold. A clause has alternatives between bars, and `!` denies one."""
        return all(
            any((option.lstrip("!") in self.facts) != option.startswith("!") for option in clause.split("|"))
            for clause in condition.split()
        )


def _regimes(draft: Draft, chosen: Assignment) -> Iterator[str]:
    """What the numbers tell of a situation, and its words do not."""
    values = {name: slot.given(name).value for name, slot in zip(chosen.names, draft.slots, strict=True)}
    gravity, angle = values.get("g", CONSTANTS["g"].value), values.get("theta", 0.0)
    if "thrown_up" in draft.scenes and "t" in values and gravity * values["t"] > values.get("v_0", 0.0):
        yield "past_the_top"
    temperatures = [values[name] for name in ("T_0", "T") if name in values]
    if any(min(temperatures, default=point) < point < max(temperatures, default=point) for point in _WATER_CHANGES):
        yield "past_a_phase"
    if "F" in values and "mu" in values:
        weight = values.get("F_g", values.get("m", math.inf) * gravity)
        if values["F"] * math.cos(angle) < values["mu"] * (weight - values["F"] * math.sin(angle)):
            yield "sticks"
    elif "incline" in draft.scenes and "theta" in values and values.get("mu", 0.0) > math.tan(angle):
        yield "sticks"
