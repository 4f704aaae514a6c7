"""Numbers, points and sets as a teacher would want to read them in a check's evidence."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from chalkproof.maths import precise
from chalkproof.maths.latex import to_latex
from chalkproof.maths.numeric import Value, Values
from chalkproof.maths.precise import MP
from chalkproof.maths.tree import Node, Symbol, number
from chalkproof.system.language import Words

_DIGITS = 12


def maths(node: Node) -> str:
    return f"${to_latex(node)}$"


def value_latex(value: Value, *, in_degrees: bool = False) -> str:
    if precise.is_complex(value):
        real, imaginary = (value_latex(part) for part in (value.real, abs(value.imag)))
        return f"{real} {'+' if value.imag > 0 else '-'} {imaginary}i"
    if precise.is_infinite(value):
        return r"\infty" if value > 0 else r"-\infty"
    if in_degrees:
        return value_latex(precise.divide(value, MP.pi / 180)) + r"^\circ"
    if (whole := precise.as_integer(value)) is not None and abs(whole) < 10**30:
        return str(whole)
    if isinstance(value, Fraction) and value.denominator < 10_000 and abs(value) < 10**12:
        return to_latex(number(value))
    shown: str = MP.nstr(precise.inexact(value), _DIGITS)
    digits, _, power = shown.partition("e")
    dots = "" if precise.equal(value, Fraction(Decimal(shown))) else r"\ldots"
    return digits + dots + (rf" \times 10^{{{int(power)}}}" if power else "")


def assignment(values: Values, *, in_degrees: bool = False) -> str:
    pairs = (
        f"{to_latex(Symbol(name))} = {value_latex(value, in_degrees=in_degrees)}" for name, value in values.items()
    )
    return "$" + r",\ ".join(pairs) + "$"


def at(values: Values) -> Words:
    """The opening of a sentence about these values; empty if there are none."""
    return Words(f"With {assignment(values)}: ", f"当 {assignment(values)} 时：") if values else Words("", "")


def listed(rows: Sequence[Sequence[Value]], *, in_degrees: bool = False) -> str:
    items = (", ".join(value_latex(value, in_degrees=in_degrees) for value in row) for row in rows)
    return "$" + r",\ ".join(f"({item})" if len(rows[0]) > 1 else item for item in items) + "$"
