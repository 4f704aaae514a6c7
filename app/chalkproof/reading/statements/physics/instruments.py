"""Meters, rheostats, lamps and screens. No law turns on them, but the figure shows them."""

import re
from collections.abc import Collection

_MEMBER = r" ?R_?([1-9])"
_ON_A_MEMBER = {
    "rheostat": re.compile(r"(?:rheostat|variable resistor|变阻器)" + _MEMBER, re.IGNORECASE),
    "lamp": re.compile(r"(?:lamp|bulb|灯泡?)" + _MEMBER, re.IGNORECASE),
    "voltmeter": re.compile(
        r"(?:voltmeter (?:is )?(?:connected )?across|电压表(?:测量?|并联在))" + _MEMBER, re.IGNORECASE
    ),
}
_AMMETER = re.compile(r"ammeter|电流表", re.IGNORECASE)
_SCREEN = re.compile(r"screen|光屏", re.IGNORECASE)


def instruments_in(text: str, scenes: Collection[str]) -> dict[str, str]:
    """Each as a situation, with its words. One whose place the statement leaves open is left out."""
    networks = "".join(scene for scene in scenes if scene.startswith(("series(", "parallel(")))
    found = {
        f"{name}(R_{match[1]})": match[0]
        for name, pattern in _ON_A_MEMBER.items()
        for match in pattern.finditer(text)
        if f"R_{match[1]}" in networks
    }
    if networks and "parallel" not in networks and (ammeter := _AMMETER.search(text)):
        found["ammeter"] = ammeter[0]
    if {"converging_lens", "concave_mirror"} & set(scenes) and (screen := _SCREEN.search(text)):
        found["screen"] = screen[0]
    return found
