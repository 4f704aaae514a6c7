"""The givens that a statement implies without a number: “from rest”, and the properties of what it names."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from chalkproof.physics.notation import Given, parse_given
from chalkproof.reading.statements.physics.materials import amount_of, property_rows

_HEAT = "heating cooling"
# (the words, the given, the situations of which one must hold, if any; `!` denies one)
_STATED = (
    (
        r"from rest|(?:starts?|initially|starting) at rest|standing start|[从由]静止|静止(?:开始|释放)|无初速",
        "v_0 = 0 m/s",
        "",
    ),
    (r"\A(?!.*\bthr[oe]w).*?(?P<words>dropped|\bdrops\b|released|自由下?落)", "v_0 = 0 m/s", "falling"),
    (r"from rest|[从由]静止", "omega_0 = 0 rad/s", "circular"),
    (r"to (?:a )?(?:complete )?(?:rest|stop|halt)|\bstop(?:s|ped|ping)\b|停[下止车]|刹车距离", "v = 0 m/s", "braking"),
    (r"first[- ]order|first (?:bright|minimum|maximum)", "order = 1", "slits"),
    (r"second[- ]order|second (?:bright|maximum)", "order = 2", "slits"),
    (r"third[- ]order|third (?:bright|maximum)", "order = 3", "slits"),
    (r"fourth[- ]order", "order = 4", "slits"),
    (r"first overtone", "overtone = 1", "open_pipe closed_pipe"),
    (r"second overtone", "overtone = 2", "open_pipe closed_pipe"),
    (r"second harmonic", "overtone = 1", "open_pipe"),
    (r"third harmonic", "overtone = 2", "open_pipe"),
    (r"third harmonic", "overtone = 1", "closed_pipe"),
    (r"(?<=in )(?:a|one|each) cubic centimet(?:er|re)", "V = 1 cm^3", "gas"),
    (r"how many \w+ (?P<words>(?:per|each|every) second)", "t = 1 s", "particle photon"),
    (r"twice as intense", "factor = 2", "wave"),
    (r"half as intense", "factor = 0.5", "wave"),
    (r"(?<=in )(?:a|one|each) cubic met(?:er|re)", "V = 1 m^3", "gas"),
)
_USUAL = (
    (r"\bf[ae]ll|breaks? loose|下落", "v_0 = 0 m/s", "falling"),
    (r"released", "v_0 = 0 m/s", "pendulum incline"),
    (r"(?P<words>leaves) (?:a|the) (?:bow|barrel|gun|rifle|sling)", "v_0 = 0 m/s", "!braking"),
    (r"(?P<words>reach|attain)\w* a (?:speed|velocity) of # (?:in|after) #", "v_0 = 0 m/s", "!braking"),
    (r"at rest|stationary|静止", "v_0 = 0 m/s", "floor"),
    (r"accelerat\w*", "v_0 = 0 m/s", "accelerating"),
    (r"(?:leaves|out of) the (?:starting )?blocks", "v_0 = 0 m/s", ""),
    (r"(?<!earth)(?<=on the )moon(?![^?]*earth)", "g = 1.625 m/s^2", "!gravitation"),
    (r"jump(?= over| #| an? #)|\brise(?= #)", "v = 0 m/s", "thrown_up"),
    (r"(?:轿车|小汽车).*每个(?P<words>车轮|轮胎)", "N = 4", "floor"),
    (r"(?:站|站立)在.*(?P<words>每只[脚鞋])", "N = 2", "floor"),
    (r"每条履带", "N = 2", ""),
    (r"two protons", "q_1 = 1.602e-19 C", ""),
    (r"two protons", "q_2 = 1.602e-19 C", ""),
    (r"two electrons", "q_1 = -1.602e-19 C", ""),
    (r"two electrons", "q_2 = -1.602e-19 C", ""),
    (r"\beye\b", "d_i = 2.00 cm", "converging_lens"),
    (r"\bair\b|skydiver", "rho_fluid = 1.21 kg/m^3", "falling"),
    (r"balloon", "rho_fluid = 1.29 kg/m^3", "fluid"),
    (r"\bblood\b", "rho_fluid = 1050 kg/m^3", "pipe"),
    (r"ocean(?! wave)|sea ?water", "v = 1540 m/s", "echo"),
    (r"(?<=sound in )sea ?water", "v = 1540 m/s", "wave"),
    (r"fresh ?water", "v = 1480 m/s", "echo"),
    (r"\bpool\b|\blake\b", "c = 4186 J/(kg·K)", _HEAT),
    (r"\b(?:person|man|woman|human body)\b(?![^?]*water)", "c = 3500 J/(kg·K)", _HEAT),
    (r"烧开|沸腾|to (?:the )?boil|boiling point", "T = 100 °C", _HEAT),
    (r"水(?!平|银)|water", "T_boil = 100 °C", _HEAT),
    (r"家庭电路|照明电路", "U = 220 V", ""),
    (r"(?<!海)水(?!平|银)", "c = 4.2e3 J/(kg·°C)", _HEAT),
    (r"(?<!海)水(?!平|银)|(?<!sea)(?<!sea )water|\bpool\b", "rho = 1.0e3 kg/m^3", ""),
    (r"(?<!海)水(?!平|银)|(?<!sea)(?<!sea )water|\blake\b|\bpool\b", "rho_fluid = 1.0e3 kg/m^3", ""),
    (r"sea ?water|ocean|海水", "rho_fluid = 1025 kg/m^3", ""),
    (r"mercury|水银", "rho_fluid = 13600 kg/m^3", ""),
    (r"\bice(?:berg)?\b|glacier|\bthaw", "L_heat = 334 kJ/kg", "phase_change"),
    (r"freez", "L_heat = 334 kJ/kg", "phase_change"),
    (r"steam|vapori[sz]|evaporat|boil", "L_heat = 2256 kJ/kg", "phase_change"),
    (r"\belectron", "m = 9.11e-31 kg", ""),
    (r"\bproton", "m = 1.673e-27 kg", ""),
    (r"\bneutron", "m = 1.675e-27 kg", ""),
    (r"\b(?:electron|proton)\b|singly charged", "q = 1.602e-19 C", ""),
    (r"\A(?=.*(?:field|accelerat))(?!.*how many).*?(?<!# )\b(?P<words>electrons|protons)", "q = 1.602e-19 C", ""),
    (r"doubly charged|alpha particle", "q = 3.204e-19 C", ""),
    (r"\bearth|地球", "M = 5.97e24 kg", "gravitation orbit"),
    (r"\bearth|地球", "R_planet = 6.37e6 m", "gravitation orbit"),
    (
        r"\A(?!.*(?:water|ocean|sonar|radar|laser|radio|\blight\b|海|雷达|激光|电磁波)).*?"
        r"(?P<words>sound|echo|(?:tube|pipe)\b|声音|回声)",
        "v = 340 m/s",
        "wave echo open_pipe closed_pipe approaching receding",
    ),
)


class Implied(NamedTuple):
    given: Given
    source: str
    is_stated: bool
    """Whether the words say it outright. Any other yields to a number, and is kept only if it is needed."""


def implied_by(masked: str, scenes: Collection[str]) -> list[Implied]:
    """A property that two things named would give different values is left out."""
    found = [
        *_matching(_STATED, masked, scenes, is_stated=True),
        *_matching((*_USUAL, *property_rows()), masked, scenes),
    ]
    kept: dict[str, Implied] = {}
    for each in found:
        rivals = [other for other in found if other.given.name == each.given.name]
        if each.is_stated or all(other.given.value == each.given.value for other in rivals):
            kept.setdefault(each.given.name, each)
    return list(kept.values())


def index_of(words: str) -> str | None:
    """The refractive index of the medium named."""
    if re.fullmatch(r"(?i)air|vacuum|空气|真空", words):
        return "1"
    return amount_of("n", words)


def _matching(
    rows: Collection[tuple[str, str, str]], masked: str, scenes: Collection[str], *, is_stated: bool = False
) -> Iterator[Implied]:
    for words, formal, needed in rows:
        holds = not needed or any((each.lstrip("!") in scenes) != each.startswith("!") for each in needed.split())
        if holds and (match := re.search(words, masked, re.I)):
            yield Implied(parse_given(formal), match.groupdict().get("words") or match[0], is_stated)
