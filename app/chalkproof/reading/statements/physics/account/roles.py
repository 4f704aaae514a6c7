"""Which roles are guesses: those that no words found, and that only made the laws fit."""

import re
from collections.abc import Callable, Iterator, Sequence

from chalkproof.physics.roles import role_of, split_owner
from chalkproof.reading.statements.physics.account.context import Context
from chalkproof.reading.statements.physics.account.phrases import phrases_of
from chalkproof.reading.statements.physics.account.tokens import Token
from chalkproof.reading.statements.physics.assigning import Assignment
from chalkproof.reading.statements.physics.draft import Draft, Slot
from chalkproof.reading.statements.physics.lexicon import grammar

# The role that words suggest first, another that they mean just as well, and when.
_STAND_INS = {
    "s": {
        "h": "falling|lifted|thrown_up|fluid",
        "r": "gravitation|orbit|point_charge|straight_wire|q_2|intensity|torque",
        "d": "slits|E_field|C|k_heat",
        "x": "spring",
        "L": "lever",
        "d_i": "imaging",
        "d_o": "imaging",
    },
    "h": {"h_max": "!v=", "h_o": "imaging", "s": "echo|steady", "L": "alpha_L"},
    "h_max": {"h": "!thrown_up|t=|v="},
    "d": {"r": "gravitation|point_charge|q_2|I_2"},
    "r": {"d": "slits|E_field|C", "L": "lever", "R_planet": "gravitation|orbit"},
    "L": {"s": "incline|a|v_0", "t": ""},
    "b": {"d": "slits"},
    "x": {"ΔL": "Y|alpha_L"},
    "V": {"V_sub": "F_b !floating", "V_fuel": ""},
    "t": {"T_period": "circular|orbit"},
    "v": {"v_0": "!v=|braking !falling", "v_avg": "!a !v_0", "omega": ""},
    "v_0": {"v": "!v_0=|braking", "omega_0": ""},
    "v_avg": {"v": "!a !g !v_0"},
    "a": {"a_c": ""},
    "g": {"g_local": ""},
    "m": {"M": "gravitation|orbit", "m_fuel": "!m"},
    "rho": {"rho_fluid": "!rho", "rho_fuel": "!rho"},
    "rho_fluid": {"rho": "!rho_fluid"},
    "F": {"F_c": "!F_g", "F_T": "", "F_net": "!F_f !~rough !~incline !~upwards !~lifted !~hanging !~downwards"},
    "F_net": {"F": "!F_f !F_g !theta !~steady"},
    "F_T": {"F": "!several", "F_c": "!F_g"},
    "F_g": {"m": ""},
    "F_x": {"v_x": ""},
    "F_y": {"v_y": ""},
    "theta": {"theta_r": "theta_i=", "theta_i": "!theta_i?"},
    "omega": {"omega_0": "alpha"},
    "W": {"Q": "c|L_heat", "E": "photon|C|relativity"},
    "W_useful": {"W": "!eta"},
    "E": {"W": "", "Q": "", "E_k": "!E_p !h", "E_p": "!E_k !v"},
    "Q": {"Q_fuel": "!Q"},
    "Q_fuel": {"Q": "!Q_fuel"},
    "Q_out": {"Q": "!heat_engine !ΔU"},
    "ΔU": {"Q": "!W"},
    "P": {"P_lens": ""},
    "P_lost": {"P": "!eta"},
    "E_in": {"W": "!eta"},
    "W_out": {"W": "!R !eta"},
    "P_in": {"P": "!eta"},
    "eta": {"eta_sun": ""},
    "eta_sun": {"eta": ""},
    "T": {"T_0": "T=|T?"},
    "T_0": {"T": "T_0=|T_0?|!ΔT"},
    "q_fuel": {"q_gas": ""},
    "B": {"E_field": ""},
    "U": {"emf": ""},
    "U_0": {"U": "!t"},
    "emf": {"U": "!r_int", "U_peak": ""},
    "f": {"f_heard": ""},
}
# A material that is named may be that of the surroundings, and its specific heat holds only in one phase.
_IMPLIED_IF = {"rho": "!F_b !share", "c": "!past_a_phase|L_heat"}
_SAYS_INITIAL = re.compile(r"(?i)\bfrom\b|initial|original|start|begin|初|从|由|原")


def guessed_roles(
    draft: Draft, chosen: Assignment, context: Context, is_framed: Callable[[Slot], bool]
) -> Iterator[str]:
    """The words of each. A phrase of the lexicon that names a quantity's role founds it as well as a cue does."""
    for slot, name in zip(draft.slots, chosen.names, strict=True):
        # A bare length may be a path, a height, a radius or a size.
        is_bare = not slot.is_cued and role_of(name).si_unit == "m"
        is_founded = (_is_meant(slot.names[0], name, context) and not is_bare) or is_framed(slot)
        if name not in chosen.unused and (not is_founded or (name == "v_0" and _is_late(slot, draft, chosen))):
            yield slot.mention.source


def guessed_asks(draft: Draft, chosen: Assignment, context: Context) -> Iterator[str]:
    for ask, name in zip(draft.asks, chosen.targets, strict=True):
        if not _is_meant(ask.roles[0], name, context):
            yield ask.words.strip()


def guessed_givens(chosen: Assignment, context: Context) -> Iterator[str]:
    """The words of those that are only implied, where they may belong to another body or moment."""
    for each in chosen.implied:
        # “It accelerates” makes a start from rest only likely.
        is_likely = each.source.lower().startswith(("accelerat", "reach", "attain"))
        if is_likely or not context.meets(_IMPLIED_IF.get(each.given.name, "")):
            yield each.source


def is_presumed(tokens: Sequence[Token], context: Context) -> bool:
    """Whether the route needs something to be so, such as that the body slides, of which nothing is said."""
    evidence = phrases_of(grammar.EVIDENCE)
    borne_out = {condition for each in evidence.occurrences(tokens) for condition in each.conditions}
    return any(context.meets(condition) for condition in evidence.conditions if condition not in borne_out)


def _is_meant(first: str, name: str, context: Context) -> bool:
    first, name = split_owner(first)[0], split_owner(name)[0]
    condition = _STAND_INS.get(first, {}).get(name)
    return first == name or (condition is not None and context.meets(condition))


def _is_late(speed: Slot, draft: Draft, chosen: Assignment) -> bool:
    """A speed that is told after the time or the path of a motion may as well be the one at its end."""
    spans = (slot for slot, name in zip(draft.slots, chosen.names, strict=True) if name in ("t", "s"))
    is_after = any(slot.mention.start < speed.mention.start for slot in spans)
    return is_after and "v" not in chosen.names and not _SAYS_INITIAL.search(speed.mention.clause_before[-30:])
