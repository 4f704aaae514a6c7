"""Trigonometric values from given ones, and expressions that the formulae of trigonometry simplify."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.numeric import evaluate
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.topics.functions.angles import angle_letters
from chalkproof.maths.tree import Node, contains, excess, is_a, symbols
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.reasons import SUBSTITUTE
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.topics.functions.identities import in_sines_and_cosines, with_fewer_cosines
from chalkproof.solving.topics.functions.plotting import Plot
from chalkproof.solving.topics.functions.recognising import recognised
from chalkproof.solving.topics.functions.results import of_values
from chalkproof.solving.topics.functions.study import plainest
from chalkproof.solving.trees import alike, either, maths
from chalkproof.solving.values import simplest, value_of
from chalkproof.solving.working import Reason, Stage, Working
from chalkproof.system.language import Words

_EXPAND = Reason(
    "Use the addition and double-angle formulae",
    "用诱导公式、和差角公式与二倍角公式展开",
    key=True,
)
_PYTHAGORAS = Reason(
    r"Solve together with $\sin^2 t + \cos^2 t = 1$, and keep the signs that fit",
    r"与 $\sin^2 t + \cos^2 t = 1$ 联立，并由角的范围确定符号",
    Words("The quadrant decides the sign of a square root.", "开方时要根据角所在的象限确定符号。"),
    key=True,
)
_COMBINE = Reason("Combine by the formulae of trigonometry", "利用三角恒等变换化简", key=True)
_MOST_ANGLES = 2

Solution = dict[sympy.Expr, sympy.Expr]


def values_from_given_ones(part: Part) -> list[Result] | None:
    angles = angle_letters(part.conditions, part.targets)
    equations = [condition for condition in part.conditions if is_a(condition, "equal")]
    if part.task != "evaluate" or not equations or not 0 < len(angles) <= _MOST_ANGLES:
        return None
    ratios = _Ratios(angles, [*equations, *part.targets])
    for equation in equations:
        with suppress(UnsolvedError):
            sides = (part.working.tree(ratios.expanded(side)) for side in equation.arguments)
            part.working.restate(equation, equal(*sides), _EXPAND)
    solutions = ratios.solutions(equations, part.conditions)
    if not solutions:
        raise unsolved("No angles satisfy all the conditions.", "没有角能同时满足所有条件。")
    if len(solutions) <= 4 and all(len(solution) == 2 * len(angles) for solution in solutions):
        with suppress(UnsolvedError):
            part.working.state(either(ratios.claim(solution, part.working) for solution in solutions), _PYTHAGORAS)
    return [_value_of_target(target, ratios, solutions, part.working) for target in part.targets]


def _value_of_target(target: Node, ratios: "_Ratios", solutions: Sequence[Solution], working: Working) -> Result:
    values = [ratios.plain(target).xreplace(solution) for solution in solutions]
    values = [value if value.is_number else sympy.simplify(value) for value in values]
    if not all(value.is_number and value.is_finite for value in values):
        raise unsolved(f"The conditions do not fix {maths(target)}.", f"已知条件不能确定 {maths(target)} 的值。")
    result = of_values([plainest(simplest(value)) for value in values], working)
    if not alike(target, expanded := working.tree(ratios.expanded(target))):
        working.rewrite(target, [Stage(expanded, _EXPAND)], anew=True)
    working.state(either(equal(target, working.tree(value)) for value in result.values), SUBSTITUTE, lead="therefore")
    return Result(target, result.tree, result.values)


class _Ratios:
    """The sine and cosine of each angle, or of the part of it that all its multiples are made of, as two unknowns."""

    def __init__(self, angles: Sequence[str], nodes: Sequence[Node]) -> None:
        sides = [value_of(side) for node in nodes for side in (node.arguments if is_a(node, "equal") else (node,))]
        waves = [
            wave
            for side in sides
            for wave in side.atoms(sympy.functions.elementary.trigonometric.TrigonometricFunction)
        ]
        speeds = {name: [wave.args[0].diff(symbol(name)) for wave in waves] for name in angles}
        if not all(speed.is_Rational and abs(speed) < 7 for each in speeds.values() for speed in each):
            raise unsolved("No built-in method relates these angles.", "内置方法无法建立这些角之间的联系。")
        self.parts = {name: math.lcm(*(speed.q for speed in speeds[name])) for name in angles}
        self.pairs = {name: (sympy.Dummy(real=True), sympy.Dummy(real=True)) for name in angles}

    def plain(self, node: Node) -> sympy.Expr:
        whole = value_of(node).xreplace({symbol(name): count * symbol(name) for name, count in self.parts.items()})
        value = in_sines_and_cosines(whole)
        for name, (sine, cosine) in self.pairs.items():
            value = value.xreplace({sympy.sin(symbol(name)): sine, sympy.cos(symbol(name)): cosine})
        return value

    def expanded(self, node: Node) -> sympy.Expr:
        return self.plain(node).xreplace(self._meanings())

    def _meanings(self) -> Solution:
        angles = {name: symbol(name) / count for name, count in self.parts.items()}
        return {
            u: f(angles[n]) for n, pair in self.pairs.items() for u, f in zip(pair, (sympy.sin, sympy.cos), strict=True)
        }

    def claim(self, solution: Solution, working: Working) -> Node:
        return every(
            *(equal(working.tree(name), working.tree(plainest(solution[u]))) for u, name in self._meanings().items())
        )

    def solutions(self, equations: Sequence[Node], conditions: Sequence[Node]) -> list[Solution]:
        zeros = [sympy.numer(sympy.together(self.plain(excess(*e.arguments)))) for e in equations if is_a(e, "equal")]
        zeros += [sine**2 + cosine**2 - 1 for sine, cosine in self.pairs.values()]
        found = sympy.solve(zeros, list(self._meanings()), dict=True, simplify=False, check=False)
        return [solution for solution in found if self._fits(solution, conditions)]

    def _fits(self, solution: Solution, conditions: Sequence[Node]) -> bool:
        if len(solution) < 2 * len(self.pairs) or not all(value.is_number for value in solution.values()):
            return True
        if any(abs(complex(value).imag) > 1e-12 for value in solution.values()):
            return False
        choices = (
            dict(zip(self.pairs, row, strict=True)) for row in product(*(self._angles(n, solution) for n in self.pairs))
        )
        return any(all(Plot("", angles).holds(condition, 0) for condition in conditions) for angles in choices)

    def _angles(self, name: str, solution: Solution) -> Iterator[float]:
        angle = math.atan2(*(complex(solution[unknown]).real for unknown in self.pairs[name]))
        return (self.parts[name] * (angle + 2 * math.pi * turns) for turns in (0, 1, -1, 2, -2))


def simplify_waves(part: Part) -> list[Result] | None:
    """sin 20° cos 10° + cos 20° sin 10°, or (1 - cos²x)/sin x."""
    if part.task not in ("simplify", "evaluate") or len(part.targets) != 1 or part.form:
        return None
    target = part.targets[0]
    if not contains(target, *TRIGONOMETRIC) or any(contains(condition, "equal") for condition in part.conditions):
        return None
    value = value_of(target)
    if not value.has(sympy.functions.elementary.trigonometric.TrigonometricFunction) or (
        contains(target, "sqrt", "abs") and symbols(target)
    ):
        return None
    try:
        simple = _fewest_waves(value) if symbols(target) else recognised(float(evaluate(target)))
    except UnsolvedError:
        return None
    if simple == value:
        return None
    part.working.rewrite(target, [Stage(tree := part.working.tree(simple), _COMBINE)])
    return [Result(None, tree, (simple,))]


def _fewest_waves(value: sympy.Expr) -> sympy.Expr:
    top, bottom = map(with_fewer_cosines, sympy.fraction(sympy.together(in_sines_and_cosines(value))))
    return min((value, sympy.trigsimp(value), sympy.trigsimp(sympy.cancel(top / bottom))), key=sympy.count_ops)
