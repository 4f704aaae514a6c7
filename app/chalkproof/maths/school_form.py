"""A SymPy result as a tree, arranged as a textbook would write it. Imports SymPy, so it belongs in the worker."""

from decimal import Decimal
from fractions import Fraction

import sympy

from chalkproof.maths.errors import unsupported
from chalkproof.maths.operators import interval
from chalkproof.maths.size import check_power, digits_of
from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, children, flatten, is_a, number

_CONSTANTS = {
    sympy.pi: "pi",
    sympy.E: "e",
    sympy.I: "i",
    sympy.oo: "infinity",
    sympy.S.EmptySet: "empty_set",
    sympy.S.Integers: "integers",
    sympy.S.Naturals0: "naturals",
    sympy.S.Complexes: "complexes",
}
# By the name of SymPy's class.
_OPERATORS = {
    **{name: name for name in ("sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "floor", "ceiling")},
    "asin": "arcsin",
    "acos": "arccos",
    "atan": "arctan",
    "log": "ln",
    "Abs": "abs",
    "sign": "sgn",
    "factorial": "factorial",
    "binomial": "binomial",
    "conjugate": "conjugate",
    "re": "Re",
    "im": "Im",
    "Max": "max",
    "Min": "min",
    "Equality": "equal",
    "Unequality": "not_equal",
    "Contains": "in",
    "StrictLessThan": "less",
    "LessThan": "less_equal",
    "StrictGreaterThan": "greater",
    "GreaterThan": "greater_equal",
    "And": "and",
    "Or": "or",
    "Not": "not",
    "Tuple": "tuple",
    "Intersection": "intersection",
    "Complement": "difference",
}


def from_sympy(value: sympy.Basic) -> Node:
    """Raises UnsupportedError for what has no school form, such as a root known only by its polynomial."""
    if isinstance(value, sympy.Set):
        return _set(value)
    if value in _CONSTANTS:
        return apply(_CONSTANTS[value])
    if value.is_Symbol:
        return Symbol(value.name)
    if value.is_Number:
        return _number(value)
    if value.is_Add:
        return _sum(value)
    if value.is_Mul or value.is_Pow or isinstance(value, sympy.exp):
        return _product(value)
    return _applied(value)


def _applied(value: sympy.Basic) -> Node:
    if (name := type(value).__name__) not in _OPERATORS:
        raise unsupported(name)
    return Apply(_OPERATORS[name], tuple(map(from_sympy, value.args)))


def _number(value: sympy.Number) -> Node:
    if value.is_extended_negative:
        return apply("negate", from_sympy(-value))
    if value.is_Float:
        return Number(f"{Decimal(str(value)).normalize():f}")
    if not value.is_Rational:
        raise unsupported(str(value))
    check_power(digits_of(Fraction(value.p, value.q)), Fraction(1))
    return number(Fraction(value.p, value.q))


def _set(value: sympy.Set) -> Node:
    if isinstance(value, sympy.Interval):
        return interval(from_sympy(value.start), from_sympy(value.end), bool(value.left_open), bool(value.right_open))
    if value in _CONSTANTS:
        return apply(_CONSTANTS[value])
    if isinstance(value, sympy.FiniteSet):
        ascending = all(member.is_comparable for member in value.args)
        return Apply("set", tuple(map(from_sympy, sorted(value.args) if ascending else value.args)))
    if isinstance(value, sympy.Union):
        ascending = all(isinstance(part, sympy.Interval | sympy.FiniteSet) for part in value.args)
        parts = sorted(value.args, key=lambda part: part.inf) if ascending and not value.free_symbols else value.args
        return Apply("union", tuple(map(from_sympy, parts)))
    return _applied(value)


def _sum(value: sympy.Add) -> Node:
    terms = value.as_ordered_terms()
    if value.is_number:
        terms.sort(key=lambda term: (term.has(sympy.I), not term.is_Rational))
    signs = [term.could_extract_minus_sign() for term in terms]
    # 3 - x and √2 - 1; but -1 + 2i keeps its real part first.
    if signs == [True, False] and not value.has(sympy.I):
        terms.reverse()
    return Apply("add", tuple(map(from_sympy, terms)))


def _product(value: sympy.Expr) -> Node:
    factors = [inner for factor in sympy.Mul.make_args(value) for inner in sympy.Mul.make_args(factor)]
    coefficient = sympy.Mul(*(factor for factor in factors if factor.is_Number))
    rest = _with_odd_roots([factor for factor in factors if not factor.is_Number])
    top, bottom = ([part] if part != 1 else [] for part in sympy.fraction(abs(coefficient)))
    for factor in sorted(rest, key=_place):
        base, exponent = factor.as_base_exp()
        if exponent.is_Rational and exponent < 0 and base != sympy.E:
            bottom.append(sympy.Pow(base, -exponent, evaluate=False) if exponent != -1 else base)
        else:
            top.append(factor)
    node = _quotient(top, bottom)
    return apply("negate", node) if coefficient.is_extended_negative else node


def _with_odd_roots(factors: list[sympy.Expr]) -> list[sympy.Expr]:
    """Turns sign(x)·|x|^(1/3), which is how a real cube root goes to SymPy, back into a root."""
    result = list(factors)
    for factor in factors:
        base, exponent = factor.as_base_exp()
        if isinstance(base, sympy.Abs) and exponent.is_Rational and exponent.q % 2 and exponent.q > 1:
            signs = [sympy.sign(base.args[0])] if exponent.p % 2 else []
            if all(sign in result for sign in signs):
                result = [other for other in result if other not in (factor, *signs)]
                result.append(sympy.Pow(base.args[0], exponent, evaluate=False))
    return result


def _place(factor: sympy.Expr) -> tuple[int, object]:
    """Numbers, then letters, then brackets, then roots and functions."""
    base, exponent = factor.as_base_exp()
    if factor.is_number and not base.is_Function:
        rank = 1 if factor in (sympy.I, sympy.pi) else 0
    else:
        rank = 5 if base.is_Function else 4 if not exponent.is_Integer else 2 if base.is_Symbol else 3
    return rank, sympy.default_sort_key(base)


def _quotient(top: list[sympy.Expr], bottom: list[sympy.Expr]) -> Node:
    above, below = [_factor(part) for part in top], [_factor(part) for part in bottom]
    if above and below and is_a(above[-1], "ln") and is_a(below[-1], "ln") and bottom[-1].args[0].is_Integer:
        argument, base = children(above.pop())[0], children(below.pop())[0]
        above.append(apply("log", argument, base))
    return apply("divide", _multiplied(above), _multiplied(below)) if below else _multiplied(above)


def _multiplied(parts: list[Node]) -> Node:
    factors = tuple(factor for part in parts for factor in flatten(part, "multiply"))
    return Apply("multiply", factors) if len(factors) > 1 else factors[0] if factors else Number("1")


def _factor(value: sympy.Expr) -> Node:
    if not (value.is_Pow or isinstance(value, sympy.exp)):
        return from_sympy(value)
    base, exponent = value.args if value.is_Pow else (sympy.E, value.args[0])
    if not exponent.is_Rational or exponent.q == 1 or base == sympy.E:
        return apply("power", from_sympy(base), from_sympy(exponent))
    if base.is_Rational:
        return _root(from_sympy(base**exponent.p), exponent.q)
    if exponent.p == 1:
        return _root(from_sympy(base), exponent.q)
    return apply("power", from_sympy(base), from_sympy(exponent))


def _root(radicand: Node, index: int) -> Node:
    return apply("sqrt", radicand) if index == 2 else apply("root", radicand, Number(str(index)))
