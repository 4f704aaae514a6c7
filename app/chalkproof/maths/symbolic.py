"""Trees to SymPy. Imports SymPy, so it belongs in the worker."""

from collections.abc import Callable, Mapping
from fractions import Fraction

import sympy

from chalkproof.maths.errors import division_by_zero, no_logarithm, no_such_power_of_zero, no_value, unsupported
from chalkproof.maths.operators import CONNECTIVES, INTERVALS, RELATIONS, SETS
from chalkproof.maths.size import check_factorial, check_power, check_size, digits_of
from chalkproof.maths.tree import Apply, Node, Number, Symbol, is_a


def symbol(name: str, *, real: bool = True) -> sympy.Symbol:
    """The SymPy symbol that `to_sympy` makes for this name."""
    return sympy.Symbol(name, real=True) if real else sympy.Symbol(name)


def to_sympy(node: Node, *, real: bool = True) -> sympy.Basic:
    """An expression, an unevaluated relation, or a set. SymPy forgets the domain as it cancels: see `domain`.

    Raises UndefinedError, UnsupportedError or LimitError.
    """
    check_size(node)
    return _converted(node, real)


def _converted(node: Node, real: bool) -> sympy.Basic:
    if isinstance(node, Number):
        return sympy.Rational(node.value.numerator, node.value.denominator)
    if isinstance(node, Symbol):
        return symbol(node.name, real=real)
    if not is_a(node, *_BUILDERS):
        raise unsupported(node.operator if isinstance(node, Apply) else "text")
    arguments = [_converted(argument, real) for argument in node.arguments]
    takes_numbers = node.operator not in (*RELATIONS, *CONNECTIVES, *SETS, "tuple", "list", "piecewise")
    if takes_numbers and not all(isinstance(argument, sympy.Expr) for argument in arguments):
        raise unsupported(node.operator)
    try:
        built = _BUILDERS[node.operator](*arguments)
    except (TypeError, ValueError, AttributeError) as mismatch:
        # SymPy's ways to refuse an argument of the wrong kind, such as a number in a union.
        raise unsupported(node.operator) from mismatch
    if built.has(sympy.zoo, sympy.nan):
        raise no_value()
    return built


def _divide(top: sympy.Expr, bottom: sympy.Expr) -> sympy.Expr:
    if bottom.is_zero:
        raise division_by_zero()
    return top / bottom


def _power(base: sympy.Expr, exponent: sympy.Expr) -> sympy.Expr:
    if base.is_zero and exponent.is_nonpositive:
        raise no_such_power_of_zero()
    if not exponent.is_Rational:
        return base**exponent
    coefficient = base.as_coeff_Mul()[0]
    if coefficient.is_Rational:
        check_power(digits_of(Fraction(coefficient.p, coefficient.q)), Fraction(exponent.p, exponent.q))
    if exponent.q % 2 and exponent.q > 1 and not base.is_nonnegative and base.is_extended_real is not False:
        # SymPy's own odd root of a negative number is complex.
        return sympy.sign(base) ** (exponent.p % 2) * sympy.Abs(base) ** exponent
    return base**exponent


def _logarithm(value: sympy.Expr, base: sympy.Expr = sympy.E) -> sympy.Expr:
    if value.is_nonpositive or base.is_nonpositive:
        raise no_logarithm()
    return sympy.log(value, base)


def _factorial(value: sympy.Expr) -> sympy.Expr:
    if value.is_Integer:
        check_factorial(Fraction(int(value)))
    return sympy.factorial(value)


def _choice(build: Callable[..., sympy.Expr]) -> Callable[..., sympy.Expr]:
    def bounded(total: sympy.Expr, chosen: sympy.Expr) -> sympy.Expr:
        _factorial(chosen)
        return build(total, chosen)

    return bounded


def _relation(kind: type[sympy.Rel]) -> Callable[..., sympy.Basic]:
    return lambda left, right: kind(left, right, evaluate=False)


def _interval(ends: tuple[bool, bool]) -> Callable[..., sympy.Basic]:
    return lambda start, end: sympy.Interval(start, end, *ends)


def _piecewise(*parts: sympy.Basic) -> sympy.Basic:
    return sympy.Piecewise(*zip(parts[::2], (*parts[1::2], True), strict=False))


_BUILDERS: Mapping[str, Callable[..., sympy.Basic]] = {
    "pi": lambda: sympy.pi,
    "e": lambda: sympy.E,
    "i": lambda: sympy.I,
    "infinity": lambda: sympy.oo,
    "add": sympy.Add,
    "multiply": sympy.Mul,
    "divide": _divide,
    "power": _power,
    "sqrt": sympy.sqrt,
    "negate": lambda value: -value,
    "root": lambda radicand, index: _power(radicand, 1 / index),
    "mixed": lambda whole, top, bottom: whole + _divide(top, bottom),
    "percent": lambda value: value / 100,
    "degrees": lambda *parts: sum(part / 60**place for place, part in enumerate(parts)) * sympy.pi / 180,
    "abs": sympy.Abs,
    "sgn": sympy.sign,
    "floor": sympy.floor,
    "ceiling": sympy.ceiling,
    "factorial": _factorial,
    "binomial": _choice(sympy.binomial),
    "permutations": _choice(sympy.ff),
    "max": sympy.Max,
    "min": sympy.Min,
    "mod": lambda value, divisor: value - divisor * sympy.floor(_divide(value, divisor)),
    "gcd": lambda *values: sympy.gcd_list(values),
    "lcm": lambda *values: sympy.lcm_list(values),
    "exp": sympy.exp,
    "ln": _logarithm,
    "lg": lambda value: _logarithm(value, sympy.Integer(10)),
    "log": lambda value, base=None: _logarithm(value, sympy.Integer(10) if base is None else base),
    "sin": sympy.sin,
    "cos": sympy.cos,
    "tan": sympy.tan,
    "cot": sympy.cot,
    "sec": sympy.sec,
    "csc": sympy.csc,
    "arcsin": sympy.asin,
    "arccos": sympy.acos,
    "arctan": sympy.atan,
    "sinh": sympy.sinh,
    "cosh": sympy.cosh,
    "tanh": sympy.tanh,
    "conjugate": sympy.conjugate,
    "Re": sympy.re,
    "Im": sympy.im,
    "piecewise": _piecewise,
    "equal": _relation(sympy.Eq),
    "not_equal": _relation(sympy.Ne),
    "less": _relation(sympy.Lt),
    "less_equal": _relation(sympy.Le),
    "greater": _relation(sympy.Gt),
    "greater_equal": _relation(sympy.Ge),
    "and": sympy.And,
    "or": sympy.Or,
    "not": sympy.Not,
    "in": lambda value, collection: sympy.Contains(value, collection, evaluate=False),
    "not_in": lambda value, collection: sympy.Not(sympy.Contains(value, collection, evaluate=False)),
    **{name: _interval(ends) for name, ends in INTERVALS.items()},
    "set": sympy.FiniteSet,
    "tuple": sympy.Tuple,
    "list": sympy.Tuple,
    "union": sympy.Union,
    "intersection": sympy.Intersection,
    "difference": lambda whole, *parts: sympy.Complement(whole, sympy.Union(*parts)),
    "complement": lambda part, whole=sympy.S.Reals: sympy.Complement(whole, part),
    "positive": lambda numbers: numbers & sympy.Interval.open(0, sympy.oo),
    "set_builder": lambda condition, variable: sympy.ConditionSet(variable, condition, sympy.S.Reals),
    "empty_set": lambda: sympy.S.EmptySet,
    "reals": lambda: sympy.S.Reals,
    "integers": lambda: sympy.S.Integers,
    "naturals": lambda: sympy.S.Naturals0,
    "rationals": lambda: sympy.S.Rationals,
    "complexes": lambda: sympy.S.Complexes,
}
