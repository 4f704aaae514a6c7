"""The lines that a graph approaches, from its exact limits."""

import math
from collections.abc import Iterator

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.topics.functions.operators import ASYMPTOTES
from chalkproof.maths.tree import Apply, Node, Symbol, apply, joined
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.tasks.part import Result
from chalkproof.solving.topics.functions.forms import limit_of, tidy
from chalkproof.solving.topics.functions.study import Study, endless
from chalkproof.solving.trees import maths
from chalkproof.solving.values import value_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_BESIDE = Reason(
    "Look beside each gap in the domain",
    "考察定义域的端点与间断点",
    Words("A factor that cancels leaves a hole, not an asymptote.", "能约去的因式只产生空心点，不产生渐近线。"),
    key=True,
)
_FAR = Reason("Look far from the origin", "考察无穷远处的趋势", key=True)


def asymptotes_of(node: Apply, working: Working) -> Result:
    study, ways = Study.of(node.arguments[0]), ASYMPTOTES[node.operator]
    if study.is_cut_short:
        raise _repeating() if study.is_periodic else endless()
    lines = [*(_vertical(study, working) if "vertical" in ways else ()), *_far(study, ways, working)]
    if not lines:
        working.say(Words("The graph approaches no such line", "图象没有这样的渐近线"), _FAR)
    return Result(None, joined("list", list(dict.fromkeys(lines)) or [apply("empty_set")]))


def _repeating() -> UnsolvedError:
    return unsolved(
        r"A periodic function's asymptotes are listed only on an interval. Add one, such as $0 \le x \le 2\pi$.",
        r"周期函数的渐近线只能在给定区间内列出，请补充区间，如 $0 \le x \le 2\pi$。",
    )


def _vertical(study: Study, working: Working) -> Iterator[Node]:
    ends = (
        end for piece in study.with_exact_heights() for end in ((piece.start, piece.first), (piece.end, piece.last))
    )
    for place in dict.fromkeys(place for place, height in ends if math.isfinite(place) and math.isinf(height)):
        line = equal(Symbol(study.plot.letter), working.tree(study.number(place)))
        shown = maths(line)
        working.say(Words(f"Near {shown} the values are unbounded", f"在 {shown} 附近，函数值趋于无穷"), _BESIDE)
        yield line


def _far(study: Study, ways: tuple[str, ...], working: Working) -> Iterator[Node]:
    (first, first_rule), (last, last_rule) = study.rules[0], study.rules[-1]
    for end, rule, sign in ((first.start, first_rule, "-"), (last.end, last_rule, "+")):
        line = _approached(value_of(rule), study.letter, sympy.sign(end) * sympy.oo) if math.isinf(end) else None
        if line is not None and ("oblique" if line.has(study.letter) else "horizontal") in ways:
            found = equal(Symbol("y"), working.tree(line))
            going, shown = rf"${sympy.latex(study.letter)} \to {sign}\infty$", maths(found)
            working.say(Words(f"As {going} the graph approaches {shown}", f"当 {going} 时，图象趋近于 {shown}"), _FAR)
            yield found


def _approached(formula: sympy.Expr, letter: sympy.Symbol, end: sympy.Expr) -> sympy.Expr | None:
    """A line along which the graph itself runs is no asymptote."""
    line = sympy.S.Zero
    for power in (letter, sympy.S.One):
        coefficient = limit_of((formula - line) / power, letter, end, "+")
        if coefficient.has(sympy.AccumBounds, sympy.Limit):
            raise endless()
        if not coefficient.is_finite:
            return None
        line += tidy(coefficient) * power
    # Far enough out, what is inside a modulus keeps one sign.
    gap = (formula - line).replace(sympy.Abs, lambda inside: inside * limit_of(sympy.sign(inside), letter, end, "+"))
    gap = gap.subs(letter, sympy.sign(end) * sympy.Dummy(positive=True))
    return None if sympy.simplify(gap) == 0 else line
