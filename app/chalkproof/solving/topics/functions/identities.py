"""Equations that hold for every x: what they say of their parameters, and proofs of those without any."""

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.operators import INEQUALITIES, TRIGONOMETRIC
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.topics.functions.mappings import branches, mapping, opened, restricted
from chalkproof.maths.topics.functions.quantifiers import premise_and_claim
from chalkproof.maths.tree import ZERO, Node, Symbol, apply, contains, excess, is_a, replaced, symbols
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.regions import region_claim
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.topics.functions.claims import is_true
from chalkproof.solving.topics.functions.features import FEATURES
from chalkproof.solving.topics.functions.plotting import Plot, edges
from chalkproof.solving.topics.functions.recognising import recognised
from chalkproof.solving.topics.functions.results import CONCLUDE, conclude
from chalkproof.solving.trees import alike, maths
from chalkproof.solving.values import value_of
from chalkproof.solving.working import Reason, Stage, Working, in_words
from chalkproof.system.language import Words

_COEFFICIENTS = Reason(
    "It holds for every x, so compare coefficients",
    "等式恒成立，比较系数",
    Words("Two sums of unlike terms are equal only if they agree term by term.", "两边对应项的系数必须分别相等。"),
    key=True,
)
_SPECIAL_VALUE = Reason("It holds for every x: try a value, and check the result", "取特殊值求解，再代回检验", key=True)
_IN_SINES = Reason("Write everything in sines and cosines of single angles", "化为单角的正弦、余弦", key=True)
_ONE_FRACTION = Reason("Multiply out over one denominator", "通分并展开", key=True)
_PYTHAGORAS = Reason(r"Use $\sin^2 t + \cos^2 t = 1$", r"利用 $\sin^2 t + \cos^2 t = 1$", key=True)


def conditions_of_identity(identity: Node, working: Working) -> list[Node]:
    letter, (_, claim) = opened(identity)[1], premise_and_claim(identity)
    assert is_a(claim, "equal")
    if not contains(claim, "piecewise"):
        working.say(in_words(claim), Reason("Write down what must hold for every x", "写出恒成立的等式"))
    rules = branches(excess(*claim.arguments))
    zeros = _coefficients(value_of(rules[0][0]), symbol(letter)) if len(rules) == 1 else None
    if zeros is None:
        return [_by_special_values(identity, working)]
    equations: list[Node] = [equal(working.tree(zero), ZERO) for zero in zeros]
    if equations:
        working.state(every(*equations), _COEFFICIENTS)
    return equations


def _coefficients(gap: sympy.Expr, unknown: sympy.Symbol) -> list[sympy.Expr] | None:
    """Those of the unlike terms of the numerator, if all of them must be zero."""
    if any(part.has(unknown) for part in gap.atoms(sympy.log, sympy.Abs, sympy.tan)):
        return None
    if gap.has(sympy.sin, sympy.cos):
        return _wave_coefficients(gap, unknown)
    terms: dict[sympy.Expr, sympy.Expr] = {}
    for term in sympy.Add.make_args(sympy.expand(sympy.numer(sympy.together(sympy.expand(gap))))):
        coefficient, shape = term.as_independent(unknown, as_Add=False)
        shape = sympy.powsimp(shape)
        terms[shape] = terms.get(shape, 0) + coefficient
    zeros = [zero for zero in dict.fromkeys(terms.values()) if zero != 0]
    is_sound = all(shape.free_symbols <= {unknown} for shape in terms) and not any(zero.is_number for zero in zeros)
    return zeros if is_sound else None


def _wave_coefficients(gap: sympy.Expr, unknown: sympy.Symbol) -> list[sympy.Expr] | None:
    """A single wave is always zero if it is zero, level and straight at one point."""
    speeds = {abs(w.args[0].diff(unknown)) for w in gap.atoms(sympy.sin, sympy.cos) if w.has(unknown)}
    if len(speeds) != 1 or sympy.expand(gap.diff(unknown, 3) + speeds.pop() ** 2 * gap.diff(unknown)) != 0:
        return None
    found = (sympy.factor_terms(gap.diff(unknown, order).subs(unknown, 0)).as_coeff_Mul()[1] for order in range(3))
    values = (gap.diff(unknown, order).subs(unknown, 0) for order in range(3))
    zeros = (zero for zero, value in zip(found, values, strict=True) if value != 0)
    return list(dict.fromkeys(-zero if zero.could_extract_minus_sign() else zero for zero in zeros))


def _by_special_values(identity: Node, working: Working) -> Node:
    letter, (_, claim) = opened(identity)[1], premise_and_claim(identity)
    if len(symbols(identity)) != 1:
        raise unsolved("No built-in method finds these parameters.", "内置方法无法求出这些参数。")
    name, found = symbols(identity)[0], set[sympy.Expr]()
    for place in (0.5, 2.0, 0.125):
        for rule, _ in branches(claim):
            for value in Plot.of(rule, name, {letter: place}).cuts(edges(rule)):
                is_shown = Plot(name, {letter: place}).holds(rule, value)
                if is_shown and is_true(identity, {name: value}):
                    found.add(recognised(value))
    solved = region_claim(name, sympy.FiniteSet(*found), working.style)
    working.state(solved, _SPECIAL_VALUE)
    return solved


def prove(part: Part) -> list[Result] | None:
    """An identity, or an inequality in one letter."""
    if part.task != "prove" or len(part.targets) != 1:
        return None
    claim, working = part.targets[0], part.working
    if is_a(claim, "equal") and not any(contains(condition, "equal") for condition in part.conditions):
        _prove_identity(claim.arguments[0], claim.arguments[1], working)
    elif is_a(claim, *INEQUALITIES) and len(letters := symbols(claim, *part.conditions)) == 1:
        if not is_true(
            apply(
                "for_all", apply("implies", every(*part.conditions or [equal(ZERO, ZERO)]), claim), Symbol(letters[0])
            ),
            {},
        ):
            raise _not_proved(claim)
        gap = excess(*claim.arguments)
        working.say(Words(f"Consider the function {maths(gap)}", f"构造函数 {maths(gap)}"), Reason("Subtract", "作差"))
        extent = apply("range", mapping(restricted(gap, *part.conditions), letters[0]))
        conclude("range", FEATURES["range"](extent, working), working)
    else:
        return None
    working.state(part.stated.targets[0], CONCLUDE, lead="therefore")
    return [Result(None, part.stated.targets[0])]


def _not_proved(claim: Node) -> UnsolvedError:
    return unsolved(f"{maths(claim)} could not be proved: it may be false.", f"未能证明 {maths(claim)}，它可能不成立。")


def _prove_identity(left: Node, right: Node, working: Working) -> None:
    gap = last = excess(left, right)
    value = value_of(gap)
    if contains(gap, *TRIGONOMETRIC):
        value = in_sines_and_cosines(value)
    top, bottom = sympy.fraction(sympy.together(value))
    top = sympy.expand(top)
    expanded = replaced(
        gap, lambda n: working.tree(in_sines_and_cosines(value_of(n))) if is_a(n, *TRIGONOMETRIC) else None
    )
    if not alike(gap, expanded):
        working.rewrite(gap, [Stage(last := expanded, _IN_SINES)])
    stages = [(top / bottom, _ONE_FRACTION), (with_fewer_cosines(top) / bottom, _PYTHAGORAS)]
    if stages[-1][0] != 0:
        if sympy.simplify(value) != 0:
            raise _not_proved(equal(left, right))
        stages.append((sympy.S.Zero, Reason("Simplify", "化简")))
    for form, reason in stages:
        if not alike(last, tree := working.tree(form)):
            working.rewrite(gap, [Stage(last := tree, reason)])


def in_sines_and_cosines(value: sympy.Expr) -> sympy.Expr:
    for name, ratio in (
        (sympy.tan, lambda t: sympy.sin(t) / sympy.cos(t)),
        (sympy.cot, lambda t: sympy.cos(t) / sympy.sin(t)),
        (sympy.sec, lambda t: 1 / sympy.cos(t)),
        (sympy.csc, lambda t: 1 / sympy.sin(t)),
    ):
        value = value.replace(name, ratio)
    return sympy.expand_trig(value)


def with_fewer_cosines(value: sympy.Expr) -> sympy.Expr:
    def lowered(power: sympy.Expr) -> sympy.Expr:
        return power.base ** (power.exp % 2) * (1 - sympy.sin(power.base.args[0]) ** 2) ** (power.exp // 2)

    return sympy.expand(
        value.replace(lambda p: p.is_Pow and isinstance(p.base, sympy.cos) and p.exp.is_Integer and p.exp > 1, lowered)
    )
