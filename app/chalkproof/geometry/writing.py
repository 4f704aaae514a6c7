"""Terms as LaTeX for people, and as formal readings."""

import itertools
import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from chalkproof.geometry.terms import TRIGONOMETRY, Extreme, Number, Operation, Quantity, Term, Unknown, WithUnit

_Naming = Callable[[Quantity], str]
# A measurement is this good, so a value this near to a short decimal is taken to be it.
_EXACT = 1e-9


def latex(term: Term) -> str:
    return _write(term, lambda quantity: quantity.latex())


def formal(term: Term) -> str:
    return _write(term, lambda quantity: quantity.formal())


def unit_latex(unit: str, power: int) -> str:
    return rf"\,\mathrm{{{unit}}}" + (f"^{power}" if power != 1 else "")


def decimal(value: float, figures: int = 4) -> str:
    """`value` to two decimal places, or to `figures` significant figures where that is finer.

    Zeros at the end go only if the rest is exact: 2.0003 is 2.000, since 2 would claim too much.
    """
    magnitude = math.floor(math.log10(abs(value))) if abs(value) > 1e-12 else 0
    text = f"{value:.{max(2, figures - 1 - magnitude)}f}"
    if math.isclose(float(text), value, rel_tol=_EXACT, abs_tol=1e-12):
        text = text.rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def with_unit(amount: str, term: Term, unit: str | None) -> str:
    """An amount of what `term` measures, with its degree sign or unit."""
    if term.is_angle:
        return rf"{amount}^\circ"
    return amount + unit_latex(unit, int(term.dimension)) if unit and term.dimension in (1, 2) else amount


def _write(term: Term, naming: _Naming) -> str:
    if isinstance(term, Quantity):
        return naming(term)
    if isinstance(term, Number):
        return _number(term)
    if isinstance(term, WithUnit):
        return _bracketed(term.amount, naming, _is_sum(term.amount)) + unit_latex(term.unit, term.power)
    if isinstance(term, Extreme):
        return rf"\{'max' if term.is_greatest else 'min'}({_write(term.term, naming)})"
    assert isinstance(term, Operation)
    return _operation(term, naming)


def _number(term: Number) -> str:
    exact = term.exact
    if term.places:
        return f"{Decimal(exact.numerator) / Decimal(exact.denominator):.{term.places}f}"
    if exact.denominator == 1:
        return str(exact)
    return ("-" if exact < 0 else "") + rf"\frac{{{abs(exact.numerator)}}}{{{exact.denominator}}}"


def _operation(term: Operation, naming: _Naming) -> str:
    match term.name, term.operands:
        case "add", (first, *rest):
            return _write(first, naming) + "".join(_summand(operand, naming) for operand in rest)
        case "negate", (operand,):
            return "-" + _bracketed(operand, naming, _is_sum(operand))
        case "multiply", factors:
            return _product(factors, naming)
        case "divide", (top, bottom):
            return rf"\frac{{{_write(top, naming)}}}{{{_write(bottom, naming)}}}"
        case "power", (base, exponent):
            return f"{_bracketed(base, naming, not _is_plain(base))}^{{{_write(exponent, naming)}}}"
        case "sqrt", (operand,):
            return rf"\sqrt{{{_write(operand, naming)}}}"
        case "abs", (operand,):
            return f"|{_write(operand, naming)}|"
        case "max" | "min", operands:
            return rf"\{term.name}({', '.join(_write(operand, naming) for operand in operands)})"
        case "degrees", (operand,):
            return _degrees(operand, naming)
        case name, (operand,):
            simple = isinstance(operand, Quantity) or _is(operand, "degrees")
            return rf"\{name} " + _bracketed(operand, naming, not simple)
    return rf"\{term.name}"


def _degrees(amount: Term, naming: _Naming) -> str:
    if isinstance(amount, Number) and not _is_plain(amount) and amount.exact > 0:
        whole, seconds = divmod(amount.exact * 3600, Fraction(3600))
        if seconds.denominator == 1:
            minutes, rest = divmod(int(seconds), 60)
            return rf"{whole}^\circ {minutes}'" + (f"{rest}''" if rest else "")
    return _bracketed(amount, naming, not _is_plain(amount)) + r"^\circ"


def _summand(term: Term, naming: _Naming) -> str:
    if isinstance(term, Operation) and term.name == "negate":
        return " - " + _bracketed(term.operands[0], naming, _is_sum(term.operands[0]))
    return " + " + _bracketed(term, naming, _is_sum(term))


def _product(factors: tuple[Term, ...], naming: _Naming) -> str:
    text = _bracketed(factors[0], naming, _is(factors[0], "add"))
    for rank, (before, factor) in enumerate(itertools.pairwise(factors)):
        written = _bracketed(factor, naming, _is_sum(factor))
        is_function = _is(factor, *TRIGONOMETRY)
        if _is(factor, "pi") and (isinstance(before, Number) or _is(before, "sqrt")):
            text += written
        elif _is(before, "pi") and written[0].islower():
            text += f" {written}"
        elif (_is_letter(before) and _is(factor, "add")) or (_is(before, "divide") and _is_letter(factor)):
            text += written
        elif (
            written[0].isdigit()
            or written.startswith(r"\frac")
            or (_is(factor, "sqrt") and not isinstance(before, Number))
        ):
            text += rf" \times {written}"
        elif isinstance(before, Number):
            text += rf" \times {written}" if rank and not is_function else written
        elif _is_sum(before) and _is_sum(factor):
            text += written
        elif (is_function and not _is(before, *TRIGONOMETRY)) or (
            isinstance(before, Unknown) and isinstance(factor, Unknown)
        ):
            text += f" {written}"
        else:
            text += rf" \cdot {written}"
    return text


def _bracketed(term: Term, naming: _Naming, needed: bool) -> str:
    return f"({_write(term, naming)})" if needed else _write(term, naming)


def _is(term: Term, *names: str) -> bool:
    return isinstance(term, Operation) and term.name in names


def _is_letter(term: Term) -> bool:
    return isinstance(term, Quantity) and len(term.latex()) == 1


def _is_sum(term: Term) -> bool:
    return _is(term, "add", "negate") or (isinstance(term, Number) and term.exact < 0)


def _is_plain(term: Term) -> bool:
    if isinstance(term, Number):
        return term.exact >= 0 and (term.places > 0 or term.exact.denominator == 1)
    return isinstance(term, Quantity) and not term.is_angle
