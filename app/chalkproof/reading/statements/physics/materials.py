"""The properties of the materials, worlds and shapes that a statement may name in place of a number."""

import re
from collections.abc import Iterator

_HEAT = "heating cooling"
# A property: its unit, the situations of which one must hold (if any), and its value for each name.
_PROPERTIES = {
    "rho": (
        "kg/m^3",
        "",
        "ice 917; aluminium 2700; copper 8900; iron 7800; steel 7800; lead 11300; gold 19320; silver 10490;"
        "tungsten 19300; brass 8440; mercury 13600; ethanol 790; air 1.29; glycerine 1260; granite 2700;"
        "platinum 21450; gasoline 680; blood 1050; uranium 18700; olive 920; benzene 879",
    ),
    "c": (
        "J/(kg·K)",
        _HEAT,
        "water 4186; ice 2090; aluminium 900; copper 387; iron 452; steel 452; lead 128; gold 129; silver 235;"
        "tungsten 134; brass 380; concrete 840; granite 840; mercury 139; ethanol 2450; air 721; glass 840;"
        "wood 1700; benzene 1740; glycerine 2410",
    ),
    "alpha_L": (
        "1/K",
        "expansion",
        "aluminium 25e-6; copper 17e-6; iron 12e-6; steel 12e-6; lead 29e-6; gold 14e-6; silver 18e-6; brass 19e-6;"
        "concrete 12e-6; mercury 60e-6; glass 9e-6; invar 0.9e-6",
    ),
    "beta": (
        "1/K",
        "expansion",
        "water 210e-6; gasoline 950e-6; ethanol 1100e-6; glycerine 500e-6; mercury 180e-6; aluminium 75e-6",
    ),
    "k_heat": (
        "W/(m·K)",
        "conduction",
        "silver 420; copper 390; gold 318; aluminium 220; iron 80; ice 2.2; glass 0.84; concrete 0.84; wool 0.04;"
        "styrofoam 0.010",
    ),
    "Y": (
        "Pa",
        "strained",
        "aluminium 70e9; brass 90e9; iron 100e9; steel 210e9; lead 16e9; granite 45e9; concrete 20e9; nylon 5e9",
    ),
    "resistivity": (
        "Ω·m",
        "",
        "aluminium 2.65e-8; copper 1.72e-8; iron 9.71e-8; lead 22e-8; gold 2.44e-8; silver 1.59e-8; tungsten 5.6e-8;"
        "nichrome 100e-8; mercury 96e-8; platinum 10.6e-8; constantan 49e-8",
    ),
    "alpha_R": (
        "1/K",
        "",
        "silver 3.8e-3; copper 3.9e-3; gold 3.4e-3; aluminium 3.9e-3; tungsten 4.5e-3; iron 5.0e-3; platinum 3.93e-3;"
        "nichrome 0.4e-3",
    ),
    "kappa": ("", "", "teflon 2.1; nylon 3.4; paper 3.7; neoprene 6.7; polystyrene 2.56; bakelite 4.9"),
    "gamma_s": ("N/m", "capillary droplet", "water 0.0728; ethanol 0.0223; mercury 0.465; blood 0.058"),
    "L_heat": (
        "kJ/kg",
        "phase_change",
        "molten_lead 24.5; molten_aluminium 380; molten_silver 88.3; molten_gold 64.5; molten_copper 134",
    ),
    "n": (
        "",
        "light refraction",
        "water 1.333; ice 1.309; ethanol 1.361; diamond 2.419; crown 1.52; flint 1.66; glycerine 1.473;"
        "polystyrene 1.49; zircon 1.923; benzene 1.501; plexiglas 1.51",
    ),
    "M_mol": ("g/mol", "gas", "helium 4.003; neon 20.18; argon 39.95; nitrogen 28.02; oxygen 32.00; hydrogen 2.016"),
    "k_shape": ("", "circular rolling", "hoop 1; disc 0.5; sphere 0.4; shell 0.6667"),
    "M": ("kg", "gravitation", "sun 1.99e30; moon 7.35e22; mars 6.42e23"),
    "R_planet": ("m", "gravitation", "sun 6.96e8; moon 1.74e6; mars 3.39e6"),
}
# The words for those names that are more than the name itself.
_WORDS = {
    "aluminium": "alumini?um",
    "ethanol": "ethanol|ethyl alcohol",
    "glycerine": "glycerine?",
    "gasoline": "gasoline|petrol",
    "air": r"\bair\b(?! resist)",
    "water": "water",
    "glass": r"(?<!crown )(?<!flint )glass(?! of| wool)",
    "olive": "olive oil",
    **{
        f"molten_{metal}": rf"\bmelt\w* (?:# of |an? # \w+ of )?{metal}\b"
        for metal in ("lead", "aluminium", "silver", "gold", "copper")
    },
    "crown": "crown glass",
    "flint": "flint glass",
    "hydrogen": "(?<!atomic )hydrogen(?! atom)",
    "hoop": r"\bhoop|thin ring",
    "disc": r"(?:solid|uniform) (?:dis[ck]|cylinder)|(?<=to be a )dis[ck]|grindstone",
    "sphere": r"(?:solid|uniform) (?:sphere|ball)",
    "shell": r"spherical shell|hollow (?:sphere|ball)",
    **{
        world: rf"(?:(?<=surface of )|(?<=\bon ))(?:the )?{world}\b|{world}'s surface"
        for world in ("sun", "moon", "mars")
    },
}


def _values(role: str) -> Iterator[tuple[str, str]]:
    for name, amount in map(str.split, _PROPERTIES[role][2].split(";")):
        yield _WORDS.get(name, rf"\b{name}\b"), amount


def property_rows() -> Iterator[tuple[str, str, str]]:
    """The words, the given that they imply, and the situations of which one must hold."""
    for role, (unit, scenes, _) in _PROPERTIES.items():
        yield from ((words, f"{role} = {amount} {unit}", scenes) for words, amount in _values(role))


def amount_of(role: str, material: str) -> str | None:
    return next((amount for words, amount in _values(role) if re.fullmatch(words, material, re.IGNORECASE)), None)
