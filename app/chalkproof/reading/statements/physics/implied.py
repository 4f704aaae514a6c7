"""The givens that a statement implies without a number: “from rest”, and the properties of what it names."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from chalkproof.physics.notation import Given, parse_given

_HEAT = "heating cooling"
_LIGHT = "light refraction"
# (the words, the given, the situations of which one must hold, if any)
_STATED = (
    (
        r"from rest|(?:starts?|initially|starting) at rest|standing start|[从由]静止|静止(?:开始|释放)|无初速",
        "v_0 = 0 m/s",
        "",
    ),
    (r"dropped|\bdrops\b|released|自由下?落", "v_0 = 0 m/s", "falling"),
    (r"from rest|[从由]静止", "omega_0 = 0 rad/s", "circular"),
    (r"to (?:a )?(?:complete )?(?:rest|stop|halt)|\bstop(?:s|ped|ping)\b|停[下止车]|刹车距离", "v = 0 m/s", "braking"),
    (r"first[- ]order|first (?:bright|minimum|maximum)", "order = 1", "slits"),
    (r"second[- ]order", "order = 2", "slits"),
    (r"third[- ]order", "order = 3", "slits"),
)
_USUAL = (
    (r"\bf[ae]ll|下落", "v_0 = 0 m/s", "falling"),
    (r"at rest|stationary|静止", "v_0 = 0 m/s", "floor"),
    (r"accelerat\w*", "v_0 = 0 m/s", "accelerating"),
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
    (r"\bice\b", "L_heat = 334 kJ/kg", "phase_change"),
    (r"freez", "L_heat = 334 kJ/kg", "phase_change"),
    (r"steam|vapori[sz]|evaporat|boil", "L_heat = 2256 kJ/kg", "phase_change"),
    (r"\belectron", "m = 9.11e-31 kg", ""),
    (r"\bproton", "m = 1.673e-27 kg", ""),
    (r"\bneutron", "m = 1.675e-27 kg", ""),
    (r"\b(?:electron|proton)\b|singly charged", "q = 1.602e-19 C", ""),
    (r"\bearth|地球", "M = 5.97e24 kg", "gravitation orbit"),
    (r"\bearth|地球", "R_planet = 6.37e6 m", "gravitation orbit"),
    (
        r"sound(?![^?]*water)|echo|(?:tube|pipe)\b|声音|回声",
        "v = 340 m/s",
        "wave echo open_pipe closed_pipe approaching receding",
    ),
)
# What it is called: its density, specific heat, linear expansion, resistivity and refractive index, in SI units.
_MATERIALS = {
    "water": ("", "4186", "", "", "1.333"),
    r"\bice\b": ("917", "2090", "", "", "1.309"),
    "alumini?um": ("2700", "900", "25e-6", "2.65e-8", ""),
    "copper": ("8900", "387", "17e-6", "1.72e-8", ""),
    r"\biron\b": ("7800", "452", "12e-6", "9.71e-8", ""),
    "steel": ("7800", "452", "12e-6", "", ""),
    r"\blead\b": ("11300", "128", "29e-6", "22e-8", ""),
    r"\bgold\b": ("19320", "129", "14e-6", "2.44e-8", ""),
    "silver": ("10490", "235", "18e-6", "1.59e-8", ""),
    "tungsten": ("19300", "134", "", "5.6e-8", ""),
    "nichrome": ("", "", "", "100e-8", ""),
    "brass": ("8440", "380", "19e-6", "", ""),
    "concrete": ("", "840", "12e-6", "", ""),
    "mercury": ("13600", "139", "60e-6", "96e-8", ""),
    "ethanol|ethyl alcohol": ("790", "2450", "", "", "1.361"),
    r"\bair\b(?! resist)": ("1.29", "721", "", "", ""),
    r"(?<!crown )(?<!flint )glass(?! of)": ("", "840", "9e-6", "", ""),
    "diamond": ("", "", "", "", "2.419"),
    "crown glass": ("", "", "", "", "1.52"),
    "flint glass": ("", "", "", "", "1.66"),
    "glycerine?": ("1260", "", "", "", "1.473"),
    "polystyrene": ("", "", "", "", "1.49"),
}
_PROPERTIES = (
    ("rho", "kg/m^3", ""),
    ("c", "J/(kg·K)", _HEAT),
    ("alpha_L", "1/K", "expansion"),
    ("resistivity", "Ω·m", ""),
    ("n", "", _LIGHT),
)


class Implied(NamedTuple):
    given: Given
    source: str
    is_stated: bool
    """Whether the words say it outright. Any other yields to a number, and is kept only if it is needed."""


def implied_by(masked: str, scenes: Collection[str]) -> list[Implied]:
    """A property that two things named would give different values is left out."""
    found = [*_matching(_STATED, masked, scenes, is_stated=True), *_matching((*_USUAL, *_table()), masked, scenes)]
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
    return next((row[-1] for name, row in _MATERIALS.items() if row[-1] and re.fullmatch(name, words, re.I)), None)


def _table() -> Iterator[tuple[str, str, str]]:
    for words, row in _MATERIALS.items():
        for (name, unit, scenes), amount in zip(_PROPERTIES, row, strict=True):
            if amount:
                yield words, f"{name} = {amount} {unit}", scenes


def _matching(
    rows: Collection[tuple[str, str, str]], masked: str, scenes: Collection[str], *, is_stated: bool = False
) -> Iterator[Implied]:
    for words, formal, needed in rows:
        if (not needed or any(each in scenes for each in needed.split())) and (match := re.search(words, masked, re.I)):
            yield Implied(parse_given(formal), match[0], is_stated)
