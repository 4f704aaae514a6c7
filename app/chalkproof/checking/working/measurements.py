"""The numbers with units in a line of physics: 4 N / 0.5 kg."""

import re
from fractions import Fraction

from chalkproof.maths.context import Context
from chalkproof.maths.parser import parse_with_doubts
from chalkproof.maths.tree import Apply, Node, Text, apply, is_a, number, substitute, transform
from chalkproof.maths.units import Unit, convert, dimensions, read_unit, unit_named

_CONTEXT = Context(functions=frozenset(), variables=frozenset("ei"))
_UPRIGHT = re.compile(r"(?:\\[,; ]|~)*\\(?:mathrm|text)\s*\{((?:[^{}]|\{[^{}]*\})*)\}")
_FACTOR = r"(?:°C|℃|\\Omega|[A-Za-zΩΩμµ]+|[\u3400-\u9fff]+)(?:\^\{?-?\d\}?|[⁻¹²³]+)?"
_JOINT = r"(?:[/·]| (?=[a-z]+(?:\^\{?-|⁻))|(?<=g) (?=c?m(?:/| s))|(?<=N) (?=[ms]$))"
_MEASUREMENT = re.compile(
    r"(?<![\w.^{])(?P<amount>\d+(?:\.\d+)?"
    r"(?:[eE][-+]?\d+|\s*(?:[×x*]|\\times)\s*10(?:\^\{?[-−]?\d+\}?|[⁻⁰¹²³⁴-⁹]+))?)"
    rf"(?P<gap> *)(?P<unit>{_FACTOR}(?:{_JOINT}(?:{_FACTOR}|\({_FACTOR}·{_FACTOR}\)))*)(?![\w'])"
)
# Set close to a number, these may be quantities and not units: 5g, 10m, 4t².
_ALSO_LETTERS = re.compile(r"(?:[mgsthdlLTVAFWC]|mg)(?:\^\{?\d\}?|[²³])?")
_ANOTHER_FACTOR = re.compile(r" ?[A-Za-z(]")
# What a keyboard makes of ×, of the power in a unit, and of the names of energies.
_TYPED = (
    (re.compile(r"(?<=[\w)]) [xX] (?=[\d(]|[A-Za-z]\b)|(?<=\d)[xX](?=\d)"), " × "),
    (re.compile(r"(\d ?(?:kg ?)?k?m ?[sh]|\d ?k?g ?c?m)(-[123])$"), r"\1^{\2}"),
    (re.compile(r"(\d (?:[a-zA-Z]+/)?(?:[cdkm]?m|s))([23])$"), r"\1^{\2}"),
    (re.compile(r"\b(?:E_?k|KE)\b|\bE_\{ ?k\}"), r"E_{\\text{k}}"),
    (re.compile(r"\b(?:Ep|PE)\b"), "E_p"),
)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?!\d)")
_SPARE_LETTER = "z"
_BASE_UNITS = {
    "[length]": "m",
    "[mass]": "kg",
    "[time]": "s",
    "[current]": "A",
    "[temperature]": "K",
    "[substance]": "mol",
}


def readings_of(text: str) -> list[Node]:
    """With every unit as a unit; and then, if that differs, with those that may be letters as letters."""
    text = _UPRIGHT.sub(lambda unit: " " + re.sub(r"\s*\\cdot\s*", "·", unit[1]), text.replace("½", "(1/2)"))
    text = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), text)
    for pattern, replacement in _TYPED:
        text = pattern.sub(replacement, text)
    as_letters = [] if _has_units_throughout(text) else _read(text, doubting=True)
    return list(dict.fromkeys((*_read(text, doubting=False), *as_letters)))


def _has_units_throughout(text: str) -> bool:
    """As in 220V × 0.5A = 110W. A g may still be gravity, and a repeated letter an unknown."""
    units = [match["unit"] for match in _MEASUREMENT.finditer(text)]
    return len(set(units)) == len(units) > 2 and all(map(unit_named, units)) and not {"g", "mg", "t"} & set(units)


def _read(text: str, *, doubting: bool) -> list[Node]:
    measurements: dict[str, Node] = {}

    def stand_in(match: re.Match[str]) -> str:
        unit = unit_named(match["unit"])
        is_in_a_product = not match["gap"] or _ANOTHER_FACTOR.match(text, match.end())
        if not unit or (doubting and is_in_a_product and _ALSO_LETTERS.fullmatch(match["unit"])):
            return match[0]
        amount = parse_with_doubts(match["amount"].replace("x", "×")).node
        measurements[f"{_SPARE_LETTER}_{len(measurements)}"] = apply("quantity", amount, Text(str(unit)))
        return f" {_SPARE_LETTER}_{{{len(measurements) - 1}}} "

    reading = parse_with_doubts(_MEASUREMENT.sub(stand_in, text), _CONTEXT)
    return [transform(substitute(node, measurements), _signed) for node in (reading.node, *reading.alternatives)]


def _signed(node: Node) -> Node:
    match node:
        case Apply("negate", (Apply("quantity", (amount, unit)),)):
            return apply("quantity", apply("negate", amount), unit)
    return node


def unit_in(node: Node) -> Unit | None:
    """That of a lone measurement."""
    match node:
        case Apply("quantity", (_, Text(written))):
            return read_unit(written)
    return None


def as_written(node: Node) -> Node:
    """The numbers without their units."""
    return transform(node, lambda inner: inner.arguments[0] if is_a(inner, "quantity") else inner)


def in_si(node: Node) -> Node:
    """The numbers in SI units, with a temperature taken as a step."""

    def scaled(inner: Node) -> Node:
        if not is_a(inner, "quantity") or not (unit := unit_in(inner)):
            return inner
        base = Unit()
        for name, power in dimensions(unit).items():
            base *= read_unit(_BASE_UNITS.get(name, name)) ** power
        return apply("multiply", inner.arguments[0], number(convert(Fraction(1), unit, base, is_difference=True)))

    return transform(node, scaled)
