"""Exact values: getting one from a tree, telling its sign, and putting it in its simplest form."""

from collections.abc import Iterable, Mapping

import sympy

from chalkproof.maths.errors import unsupported
from chalkproof.maths.symbolic import symbol, to_sympy
from chalkproof.maths.tree import Node

_DIGITS = 30
# SymPy raises its precision as terms cancel. A sum that has no sure digit even then is an exact zero in disguise.
_LEAST_SURE_BITS = 10


def value_of(node: Node, signs: Mapping[str, int] | None = None) -> sympy.Expr:
    """The exact value, using what is known of the signs of its letters."""
    value = to_sympy(node)
    if not isinstance(value, sympy.Expr):
        raise unsupported(getattr(node, "operator", "text"))
    known = {
        symbol(name): sympy.Symbol(name, positive=sign > 0, negative=sign < 0, real=True, zero=False)
        for name, sign in (signs or {}).items()
    }
    return value.xreplace(known) if known else value


def _parts(value: sympy.Expr) -> list[sympy.Expr]:
    """The real and the imaginary part of a number, approximately, but exactly 0 where they are 0."""
    parts = value.evalf(_DIGITS).as_real_imag()
    return [sympy.S.Zero if part.is_Float and part._prec < _LEAST_SURE_BITS else part for part in parts]


def sign_of(value: sympy.Expr) -> int | None:
    """-1, 0 or 1; None for a number that is not real, and where the sign depends on letters."""
    if value.is_Rational or value in (sympy.oo, -sympy.oo):
        return int(sympy.sign(value))
    if not value.is_number:
        value = sympy.expand(value)
        return sign_of(value) if value.is_number else 1 if value.is_positive else -1 if value.is_negative else None
    real, imaginary = _parts(sympy.expand(value) if value.has(sympy.I) else value)
    return int(sympy.sign(real)) if imaginary == 0 and real.is_Number and real.is_finite else None


def is_real(value: sympy.Expr) -> bool:
    return sign_of(value) is not None if value.is_number else not value.has(sympy.I)


def nearest_integer(value: sympy.Expr) -> int | None:
    """The integer that the number is, if it is one."""
    if not is_real(value) or not value.is_finite:
        return None
    whole = value if value.is_Integer else sympy.floor(_parts(value)[0] + sympy.S.Half)
    return int(whole) if sign_of(value - whole) == 0 else None


def ascending(values: Iterable[sympy.Expr]) -> list[sympy.Expr]:
    """The distinct values, in order if they are all numbers."""
    distinct: list[sympy.Expr] = []
    for value in values:
        if all(sign_of(value - other) != 0 for other in distinct):
            distinct.append(value)
    return sorted(distinct, key=_parts) if len(distinct) > 1 and all(v.is_number for v in distinct) else distinct


def simplest(value: sympy.Expr) -> sympy.Expr:
    """Multiplied out, with no root or i below the line in a number, and as one cancelled fraction if letters are."""
    if value.is_Atom:
        return value
    if value.is_number:
        return _simplest_number(value)
    if any(part.exp.is_negative and part.base.free_symbols for part in value.atoms(sympy.Pow)):
        return sympy.cancel(sympy.together(value))
    return sympy.powsimp(sympy.expand(value, power_exp=False, log=False), combine="exp")


def _simplest_number(value: sympy.Expr) -> sympy.Expr:
    if value.has(sympy.log):
        primes = value.replace(lambda part: isinstance(part, sympy.log) and part.args[0].is_Rational, _by_primes)
        reduced = sympy.cancel(sympy.expand_log(primes))
        if not reduced.has(sympy.log):
            return sympy.expand(reduced)
        return sympy.expand(value, log=False, power_exp=False)
    if any(part.exp.is_negative and part.base.is_Add for part in value.atoms(sympy.Pow)):
        value = sympy.expand_complex(value) if value.has(sympy.I) else sympy.radsimp(value)
    return sympy.expand(value, power_exp=False)


def _by_primes(logarithm: sympy.Expr) -> sympy.Expr:
    primes = sympy.factorrat(logarithm.args[0], limit=1000)
    return sympy.Add(*(count * sympy.log(prime) for prime, count in primes.items()))


def factored(value: sympy.Expr) -> sympy.Expr:
    """A polynomial as a product, whose number in front is not multiplied into the bracket."""
    return sympy.factor(value) if value.free_symbols and value.is_polynomial() else value
