"""Trigonometric equations: the general solution of the basic ones, and the identities that lead to them."""

from collections.abc import Sequence

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.tree import ONE, ZERO, Node, Symbol, apply, is_a, replaced, substitute
from chalkproof.solving.equations.equation import Candidates, Equation, Family
from chalkproof.solving.equations.hidden import alone
from chalkproof.solving.errors import no_method
from chalkproof.solving.printing import angle_of
from chalkproof.solving.trees import add, chain, either, has, maths, multiply, negate
from chalkproof.solving.values import sign_of, simplest
from chalkproof.solving.working import Lead, Reason, Working, in_words
from chalkproof.system.language import Words

_PRINCIPAL = Reason("Find one angle with this value", "先求出一个满足条件的角", key=True)
_GENERAL = Reason(
    "Use the symmetry and the period of the graph",
    "利用图象的对称性和周期性",
    Words(
        "A calculator gives one angle only. Find the others before dividing or subtracting.",
        "计算器只给出一个角，应先写出所有的角，再解出未知数。",
    ),
    key=True,
)
_SOLVE_FOR = Reason("Solve for {}", "解出 {}")
_BOUNDED = Reason("Sine and cosine lie between −1 and 1", "正弦、余弦的有界性", key=True)
_RECIPROCAL = Reason("Take reciprocals", "两边取倒数")
_IN_SINE_AND_COSINE = Reason(
    "Use identities to write everything in the sine and cosine of one angle",
    "利用三角公式，化为同角的正弦、余弦",
    key=True,
)
_PYTHAGORAS = Reason(r"Use $\sin^2 \theta + \cos^2 \theta = 1$", r"利用 $\sin^2 \theta + \cos^2 \theta = 1$", key=True)
_TO_TANGENT = Reason(
    "Divide through by the cosine, which cannot be 0 here", "两边同除以余弦（此处余弦不为 0）", key=True
)
_AUXILIARY = Reason(r"Write in the form $R \sin(\theta + \alpha)$", "辅助角公式", key=True)
_INVERSES = {"sin": sympy.asin, "cos": sympy.acos, "tan": sympy.atan}
_RECIPROCALS = {"csc": "sin", "sec": "cos"}
_HIGHEST_MULTIPLE = 4


def basic(equation: Equation) -> Candidates | None:
    if not (found := alone(equation, *_INVERSES)):
        return None
    function, other = found
    name, angle, working = function.operator, function.arguments[0], equation.working
    if is_a(other, name):
        return _general(equation, name, angle, working.value(other.arguments[0]))
    value = working.value(other)
    if not value.is_number:
        return None
    if name != "tan" and sign_of(abs(value) - 1) == 1:
        claim = chain(apply("less_equal", negate(ONE), function), apply("less_equal", function, ONE))
        why = Words(f"{maths(claim)}, so this has no solution", f"{maths(claim)}，此方程无解")
        return equation.impossible(why, _BOUNDED, claim)
    principal = _INVERSES[name](simplest(value))
    if (principal / sympy.pi).is_Rational:
        working.state(equal(apply(name, angle_of(principal, working.style)), other), _PRINCIPAL, lead="because")
    return _general(equation, name, angle, principal)


def _general(equation: Equation, name: str, angle: Node, principal: sympy.Expr) -> Candidates:
    period = sympy.pi if name == "tan" else 2 * sympy.pi
    starts = [principal] if name == "tan" else [principal, sympy.pi - principal if name == "sin" else -principal]
    if len(starts) == 2 and (half_turns := (starts[1] - starts[0]) / sympy.pi).is_Integer:
        starts, period = starts[:1], sympy.pi if half_turns % 2 else period
    families = []
    for start in starts:
        gap = sympy.expand(equation.working.value(angle) - start)
        slope, constant = gap.diff(equation.letter), gap.subs(equation.letter, 0)
        if not slope.is_number or not constant.is_number or (slope == 0 and (constant / period).is_Integer):
            raise no_method(maths(equation.node))
        families += [Family(sympy.expand(-constant / slope), abs(period / slope))] if slope else []
    state_families(angle, [Family(start, period) for start in starts], _GENERAL, equation.working)
    if angle != (unknown := Symbol(equation.unknown)) and families:
        state_families(unknown, families, _SOLVE_FOR.about(unknown), equation.working)
    return Candidates(families=tuple(families))


def family_tree(family: Family, unknown: Node, working: Working) -> Node:
    """The family in terms of an integer k, or n if k is taken."""
    counter = Symbol("n" if has(unknown, "k") else "k")
    period = working.tree(family.period)
    step = (
        multiply(period, counter) if is_a(period, "degrees") else working.tree(family.period * working.value(counter))
    )
    return add(working.tree(family.start), step)


def state_families(
    subject: Node, families: Sequence[Family], reason: Reason, working: Working, lead: Lead = ""
) -> None:
    shown = in_words(either(equal(subject, family_tree(family, subject, working)) for family in families))
    counter = to_latex(apply("in", Symbol("n" if has(subject, "k") else "k"), apply("integers")))
    content = Words(f"{shown.en}, where ${counter}$", f"{shown.zh}，其中 ${counter}$")
    if not working.lines or working.lines[-1].content != content:
        working.say(content, reason, either(_in_family(subject, family, working) for family in families), lead=lead)


def _in_family(subject: Node, family: Family, working: Working) -> Node:
    """The claim that the subject is in the family, put without k so that it can be tested as it stands."""
    angle = multiply(working.tree(2 * sympy.pi / family.period), add(subject, working.tree(-family.start)))
    return equal(apply("cos", angle), ONE)


def reciprocal(equation: Equation) -> Candidates | None:
    found = alone(equation, "csc", "sec", "cot")
    if not found or not (value := equation.working.value(found[1])).is_number or value == 0:
        return None
    function = apply(_RECIPROCALS.get(found[0].operator, "tan"), *found[0].arguments)
    return equation.then(function, equation.working.tree(simplest(1 / value)), _RECIPROCAL)


def in_sine_and_cosine(equation: Equation) -> Candidates | None:
    """Different functions, or functions of different multiples of one angle."""
    parts = [part for part in equation.mask.parts if is_a(part, *TRIGONOMETRIC)]
    angles = [sympy.expand(equation.working.value(part.arguments[0])) for part in parts]
    slopes = [angle.diff(equation.letter) for angle in angles]
    if not parts or not all(slope and (slope / slopes[0]).is_Rational for slope in slopes):
        return None
    if len(set(angles)) == 1 and all(is_a(part, "sin", "cos") for part in parts):
        return None
    unit = abs(slopes[0]) * sympy.gcd_list([abs(slope / slopes[0]) for slope in slopes])
    one = angles[0] if len(set(angles)) == 1 else unit * equation.letter
    if any(abs(slope / unit) > _HIGHEST_MULTIPLE for slope in slopes):
        return None
    theta, rewritten = sympy.Symbol("zz"), dict[Node, Node]()
    shown = parts[0].arguments[0] if one == angles[0] else equation.working.tree(one)
    for part, angle in zip(parts, angles, strict=True):
        multiple = angle.diff(equation.letter) / one.diff(equation.letter)
        inner = multiple * theta + sympy.expand(angle - multiple * one)
        sine, cosine = (sympy.expand_trig(function(inner)) for function in (sympy.sin, sympy.cos))
        ratios = {
            "sin": sine,
            "cos": cosine,
            "tan": sine / cosine,
            "cot": cosine / sine,
            "sec": 1 / cosine,
            "csc": 1 / sine,
        }
        rewritten[part] = substitute(equation.working.tree(ratios[part.operator]), {theta.name: shown})
    left, right = (replaced(side, rewritten.get) for side in equation.node.arguments)
    return equation.then(left, right, _IN_SINE_AND_COSINE)


def one_function(equation: Equation) -> Candidates | None:
    """A polynomial in the sine and the cosine of one angle."""
    parts = sorted((part for part in equation.mask.parts if is_a(part, "sin", "cos")), key=lambda part: part.operator)
    if len(equation.mask.parts) != 2 or len(parts) != 2 or parts[0].arguments != parts[1].arguments:
        return None
    (cosine, sine), gap, tree = map(equation.mask.value, parts), equation.gap, equation.mask.tree
    if gap.free_symbols != {sine, cosine} or not gap.is_polynomial():
        return None
    for removed in (cosine, sine):
        if not (reduced := sympy.expand(sympy.rem(gap, sine**2 + cosine**2 - 1, removed))).has(removed):
            return equation.then(tree(reduced), ZERO, _PYTHAGORAS)
    polynomial, angle = sympy.Poly(gap, sine, cosine), parts[0].arguments[0]
    if polynomial.total_degree() == 2 and (constant := polynomial.coeff_monomial(1)):
        uniform = sympy.Poly(gap + constant * (sine**2 + cosine**2 - 1), sine, cosine)
        return equation.then(tree(uniform.as_expr()), ZERO, _PYTHAGORAS) if uniform.is_homogeneous else None
    if polynomial.is_homogeneous and polynomial.degree(sine) == polynomial.total_degree():
        in_tangent = replaced(tree(gap.subs(cosine, 1)), lambda part: apply("tan", angle) if part == parts[1] else None)
        return equation.then(in_tangent, ZERO, _TO_TANGENT)
    if polynomial.total_degree() != 1:
        return None
    sign = sign_of(gap.coeff(sine))
    a, b, c = (sign * polynomial.coeff_monomial(term) for term in (sine, cosine, 1))
    wave = apply("sin", add(angle, equation.working.tree(sympy.atan(simplest(b / a)))))
    return equation.then(multiply(tree(sympy.sqrt(simplest(a**2 + b**2))), wave), tree(-c), _AUXILIARY)
