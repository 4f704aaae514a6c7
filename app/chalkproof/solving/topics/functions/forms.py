"""The way of writing a formula that shows its shape: a completed square, one sine wave, or else its derivative."""

from contextlib import suppress
from typing import NamedTuple

import sympy
from sympy.simplify.fu import TR8

from chalkproof.maths.claims import equal
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.tree import TWO, Node, Symbol, apply, contains
from chalkproof.solving.errors import UnsolvedError
from chalkproof.solving.trees import add, alike, maths, multiply, power
from chalkproof.solving.values import simplest, value_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_SQUARE = Reason(
    "Complete the square",
    "配方",
    Words("A square is never negative, so the vertex is where the bracket is 0.", "平方非负，括号内为 0 时即为顶点。"),
    key=True,
)
_ONE_WAVE = Reason(
    "Write it as a single sine wave",
    "用二倍角公式与辅助角公式化简",
    Words(
        r"$a\sin t + b\cos t$ is a sine wave of amplitude $\sqrt{a^2 + b^2}$.",
        r"$a\sin t + b\cos t$ 可化为振幅为 $\sqrt{a^2 + b^2}$ 的正弦型函数。",
    ),
    key=True,
)
_DIFFERENTIATE = Reason("Differentiate", "求导", key=True)


class Wave(NamedTuple):
    """size · sin(angle) + level"""

    size: sympy.Expr
    angle: sympy.Expr
    level: sympy.Expr


def tidy(value: sympy.Expr) -> sympy.Expr:
    """The shortest of the usual ways to write a result."""
    if value.is_number:
        return simplest(value) if value.is_finite else value
    if value.is_polynomial():
        return min(
            (sympy.expand(value), value, sympy.factor(value)), key=lambda form: sympy.count_ops(form) * _bias(form)
        )
    plain = min((value, sympy.expand(value, log=False, power_exp=False)), key=sympy.count_ops)
    factored = sympy.factor(sympy.together(value))
    return factored if sympy.count_ops(factored) < sympy.count_ops(plain) - value.has(sympy.sin, sympy.cos) else plain


def _bias(form: sympy.Expr) -> int:
    """A polynomial is multiplied out, unless that makes it far longer."""
    return 2 if form == sympy.expand(form) else 5


def limit_of(value: sympy.Expr, letter: sympy.Symbol, point: sympy.Expr, side: str) -> sympy.Expr:
    """SymPy is wrong about 2^x as a real x falls without end, so the distance is given a letter of its own."""
    if not point.is_infinite:
        return sympy.limit(value, letter, point, side)
    distance = sympy.Dummy(positive=True)
    return sympy.limit(value.subs(letter, sympy.sign(point) * distance), distance, sympy.oo)


def quadratic_of(formula: Node, letter: str) -> sympy.Poly | None:
    polynomial = value_of(formula).as_poly(symbol(letter))
    return polynomial if polynomial is not None and polynomial.degree() == 2 else None


def vertex_of(quadratic: sympy.Poly) -> tuple[sympy.Expr, sympy.Expr]:
    leading, linear, _ = quadratic.all_coeffs()
    across = simplest(-linear / (2 * leading))
    return across, simplest(quadratic.as_expr().subs(quadratic.gen, across))


def as_one_wave(value: sympy.Expr, letter: sympy.Symbol) -> Wave | None:
    if not value.has(sympy.sin, sympy.cos) or not value.is_polynomial(*value.atoms(sympy.sin, sympy.cos)):
        return None
    flat = sympy.expand(TR8(sympy.expand(TR8(sympy.expand(value)))))
    speeds = {abs(wave.args[0].diff(letter)) for wave in flat.atoms(sympy.sin, sympy.cos) if wave.has(letter)}
    if len(speeds) != 1 or not (speed := speeds.pop()).is_number:
        return None
    level, waving = flat.as_independent(letter, as_Add=True)
    if sympy.expand(waving.diff(letter, 2) + speed**2 * waving) != 0:
        return None
    cosine, sine = simplest(waving.subs(letter, 0)), simplest(waving.diff(letter).subs(letter, 0) / speed)
    return Wave(sympy.sqrt(simplest(sine**2 + cosine**2)), speed * letter + sympy.atan2(cosine, sine), level)


def write_telling_form(formula: Node, letter: str, working: Working) -> None:
    value, unknown = value_of(formula), symbol(letter)
    with suppress(UnsolvedError):
        if quadratic := quadratic_of(formula, letter):
            across, up = vertex_of(quadratic)
            square = power(add(Symbol(letter), working.tree(-across)), TWO)
            form = add(multiply(working.tree(quadratic.LC()), square), working.tree(up))
            _write_equal(formula, form, _SQUARE, working)
        elif wave := as_one_wave(value, unknown):
            sine = apply("sin", working.tree(wave.angle))
            _write_equal(
                formula, add(multiply(working.tree(wave.size), sine), working.tree(wave.level)), _ONE_WAVE, working
            )
        elif value.has(unknown) and not contains(formula, "abs", "max", "min"):
            line = maths(equal(apply("prime", formula), working.tree(tidy(value.diff(unknown)))))
            working.say(Words(line, line), _DIFFERENTIATE)


def _write_equal(formula: Node, form: Node, reason: Reason, working: Working) -> None:
    if not alike(formula, form):
        working.state(equal(formula, form), reason)
