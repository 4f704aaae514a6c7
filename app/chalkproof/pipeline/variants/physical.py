"""What physics asks of a variant: nature keeps its constants, and the same thing happens."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from itertools import combinations

from chalkproof.maths.errors import NotationError
from chalkproof.physics.constants import CONSTANTS
from chalkproof.physics.notation import Given, parse_given
from chalkproof.physics.roles import role_of
from chalkproof.pipeline.variants.numerals import skeleton
from chalkproof.spec import AnswerSpec, ProblemSpec

_PROPERTIES = (
    *("rho", "rho_fluid", "rho_fuel", "rho_sat", "c", "L_heat", "q_fuel", "q_gas", "alpha_L", "beta", "k_heat"),
    *("Y", "K_bulk", "viscosity", "gamma_s", "resistivity", "alpha_R", "kappa", "n", "M_mol", "W_0", "T_half"),
    *("T_boil", "M", "R_planet", "g_local", "k_shape", "order", "overtone"),
)
# Values that a role has by nature or by custom: sound in air and water, the mains, boiling water, a particle's mass.
_CUSTOMARY = {
    "v": (330, 331, 340, 343, 1500, 3e8),
    "U": (110, 120, 220, 230, 240),
    "U_rated": (110, 120, 220, 230, 240),
    "T": (373.15,),
    "T_0": (373.15,),
}
_ATOMIC = {"m": 1e-20, "q": 1e-17}
# In SI units. Only a problem that is past one of these already may have a variant that is.
_EVERYDAY_MOST = {"a": 10, "mu": 0.8, "mu_s": 0.9, "eta": 0.9, "theta": 1.05, "T": 373.15, "T_0": 373.15}
_CLOSE = 1e-6
_MOST_GROWTH = 5


def fixed_values(problem: ProblemSpec) -> Iterator[Decimal]:
    """As they are written: 4.2 for 4.2 × 10³."""
    for given in _givens(fact.formal for fact in problem.facts() if problem.type == "physics"):
        role = role_of(given.name).name
        is_customary = any(abs(given.value - value) < _CLOSE for value in _CUSTOMARY.get(role, ()))
        if role in CONSTANTS or role in _PROPERTIES or is_customary or abs(given.value) < _ATOMIC.get(role, 0):
            amount = abs(given.amount)
            yield from (amount, amount.scaleb(-amount.adjusted())) if _has_a_power(amount) else (amount,)


def _has_a_power(amount: Decimal) -> bool:
    return int(amount.as_tuple().exponent) > 0 or amount.adjusted() < -2


def same_story(old: tuple[ProblemSpec, AnswerSpec], new: tuple[ProblemSpec, AnswerSpec]) -> bool:
    """The same laws, and like quantities in the same order: a car that stopped in the time given still does."""
    before, after = _quantities(*old), _quantities(*new)
    if _method(old[1]) != _method(new[1]) or before.keys() != after.keys():
        return False
    alike = (pair for pair in combinations(before, 2) if len({role_of(name).si_unit for name in pair}) == 1)
    return all(_is_plausible(name, before[name], after[name]) for name in before) and all(
        _compare(before[a], before[b]) in (0, _compare(after[a], after[b])) for a, b in alike
    )


def _is_plausible(name: str, old: float, new: float) -> bool:
    is_near = 1 / _MOST_GROWTH <= new / old <= _MOST_GROWTH if old else not new
    most = _EVERYDAY_MOST.get(role_of(name).name, 0)
    return is_near and role_of(name).allows(new) and not abs(old) <= most < abs(new)


def _compare(first: float, second: float) -> int:
    return 0 if abs(first - second) <= _CLOSE * abs(first) else 1 if first > second else -1


def _method(solution: AnswerSpec) -> list[str]:
    return [skeleton(step.reason) for step in solution.steps]


def _quantities(problem: ProblemSpec, solution: AnswerSpec) -> dict[str, float]:
    formals = (*(fact.formal for fact in problem.facts()), *(step.formal or "" for step in solution.steps))
    return {given.name: given.value for given in _givens(formals)}


def _givens(formals: Iterable[str]) -> Iterator[Given]:
    for formal in formals:
        with suppress(NotationError):
            yield parse_given(formal)
