"""How one quantity follows others that are multiplied, written out from scaled(F, r)."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from chalkproof.maths.tree import Apply, Symbol
from chalkproof.physics.laws.law import Law, named
from chalkproof.system.language import Words

_ALL_ELSE = Words(
    "Each $k$ is a new value divided by the old one. All else stays the same.",
    "各 $k$ 均为新值与原值之比，其余的量保持不变。",
)


class Proportion(NamedTuple):
    subject: str
    powers: Mapping[str, str]
    """Of each quantity that may change. One with the power 0 is commonly, and wrongly, thought to matter."""
    formula: str
    """As it is printed."""
    situation: str = ""

    def holds_for(self, subject: str, changed: Collection[str], situations: Collection[str]) -> bool:
        is_apt = not self.situation or self.situation in situations
        return is_apt and subject == self.subject and set(changed) <= self.powers.keys()


# Each is read one way only: a resistance does not follow its voltage, nor a wave's speed its frequency.
PROPORTIONS = (
    Proportion("E_k", {"m": "1", "v": "2"}, r"E_k = \frac{1}{2} m v^2"),
    Proportion("momentum", {"m": "1", "v": "1"}, "p = m v"),
    Proportion("E_p", {"x": "2"}, r"E_p = \frac{1}{2} k x^2", "spring"),
    Proportion("E_p", {"m": "1", "h": "1"}, "E_p = m g h"),
    Proportion("F", {"q": "1", "r": "-2"}, r"F \propto \frac{q_1 q_2}{r^2}", "point_charge"),
    Proportion("F", {"m": "1", "r": "-2"}, r"F = G \frac{m_1 m_2}{r^2}", "gravitation"),
    Proportion("F_c", {"m": "1", "v": "2", "r": "-1"}, r"F = \frac{m v^2}{r}"),
    Proportion("a_c", {"v": "2", "r": "-1"}, r"a = \frac{v^2}{r}"),
    Proportion("a", {"F_net": "1", "m": "-1"}, r"a = \frac{F}{m}"),
    Proportion("T_period", {"L": "1/2", "m": "0"}, r"T = 2 \pi \sqrt{\frac{L}{g}}", "pendulum"),
    Proportion("T_period", {"m": "1/2", "k": "-1/2"}, r"T = 2 \pi \sqrt{\frac{m}{k}}", "spring"),
    Proportion("T_period", {"f": "-1"}, r"T = \frac{1}{f}"),
    Proportion("lambda", {"f": "-1"}, r"\lambda = \frac{v}{f}"),
    Proportion("I", {"U": "1", "R": "-1"}, r"I = \frac{U}{R}"),
)
# These need more of the story than a bare question of proportion tells, and serve where one value is given.
COMPARISONS = (
    *PROPORTIONS,
    Proportion("x", {"F": "1", "F_g": "1", "m": "1"}, "F = k x", "spring"),
    Proportion("a", {"F": "1", "m": "-1"}, r"a = \frac{F}{m}"),
    Proportion("s", {"v_0": "2"}, r"s = \frac{v_0^2}{2 a}", "braking"),
    Proportion("h_max", {"v_0": "2"}, r"h = \frac{v_0^2}{2 g}", "thrown_up"),
    Proportion(
        "flow", {"r": "4", "D": "4", "Δp": "1", "viscosity": "-1", "L": "-1"}, r"Q \propto \frac{r^4 p}{\eta L}"
    ),
    Proportion("q", {"U": "1"}, "q = C U"),
    Proportion("P", {"U": "2"}, r"P = \frac{U^2}{R}"),
    Proportion("R", {"L": "1", "A": "-1", "D": "-2"}, r"R = \frac{\rho L}{A}"),
    Proportion("E_field", {"q": "1", "r": "-2"}, r"E = \frac{k q}{r^2}", "point_charge"),
    Proportion("U", {"q": "1", "r": "-1"}, r"U = \frac{k q}{r}", "point_charge"),
    Proportion("B", {"I": "1", "r": "-1"}, r"B \propto \frac{I}{r}", "straight_wire"),
    Proportion("intensity", {"r": "-2", "x": "2"}, r"I \propto \frac{x^2}{r^2}"),
    Proportion("lambda", {"v": "1"}, r"\lambda = \frac{v}{f}"),
)


def proportion_for(subject: str, changed: Collection[str], situations: Collection[str]) -> Proportion | None:
    return next((each for each in COMPARISONS if each.holds_for(subject, changed, situations)), None)


def proportion_laws(situations: Sequence[Apply]) -> Iterator[Law]:
    for scaled in (each for each in situations if each.operator == "scaled" and len(each.arguments) > 1):
        subject, *changed = (each.name if isinstance(each, Symbol) else "" for each in scaled.arguments)
        if proportion := proportion_for(subject, changed, [each.operator for each in situations]):
            terms = (_term(number, proportion.powers[role]) for number, role in enumerate(changed, 1))
            yield from named(
                f"In proportion, as ${proportion.formula}$",
                f"由 ${proportion.formula}$ 按比例求解",
                f"factor = {'*'.join(terms)}",
                when=proportion.situation,
                assumes=_ALL_ELSE,
            )
            ratios = (("factor", subject), *((f"factor_{rank}", role) for rank, role in enumerate(changed, 1)))
            forms = (f"{factor} = {role}_2/{role}_1 if {role}_2" for factor, role in ratios)
            yield from named("Ratio of the new value to the old", "新值与原值之比", *forms)


def _term(number: int, power: str) -> str:
    return f"factor_{number}" if power == "1" else f"factor_{number}^({power})"
