"""Questions about all the values that the conditions allow: their sum, their product, the largest, or any one."""

from dataclasses import replace

import sympy

from chalkproof.maths.claims import every
from chalkproof.maths.operators import NUMBER_SETS, TRIGONOMETRIC
from chalkproof.maths.tree import Node, Symbol, children, contains, is_a, joined, symbols
from chalkproof.solving.errors import no_method, unsolved
from chalkproof.solving.inequalities.solve import solve_inequality
from chalkproof.solving.regions import pieces_of, region_claim, sample
from chalkproof.solving.rewriting.simplify import simplify
from chalkproof.solving.tasks.conditions import solve_for
from chalkproof.solving.tasks.evaluate import evaluate
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.trees import maths, minus, times
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_OF_ALL = {
    "sum_of_values": Words("Their sum is {}", "它们的和为 {}"),
    "product_of_values": Words("Their product is {}", "它们的积为 {}"),
    "spread_of_values": Words("Their difference is {}", "它们的差为 {}"),
    "a_value_of": Words("One possible value is {}", "一个可能的值为 {}"),
    "greatest": Words("The largest is {}", "最大的是 {}"),
    "least": Words("The smallest is {}", "最小的是 {}"),
}
_ANSWER = Reason("Answer what is asked", "回答所求", key=True)
_RANGE = Reason("State the range", "写出范围", key=True)


def of_possible_values(part: Part) -> list[Result] | None:
    if len(part.targets) != 1 or not is_a(target := part.targets[0], *_OF_ALL) or len(target.arguments) != 1:
        return None
    name, (subject,), working = target.operator, target.arguments, part.working
    is_alone = symbols(*part.conditions) == symbols(subject) and len(symbols(subject)) == 1
    is_listed = any(is_a(given, "equal") for given in part.conditions)
    is_alone = is_alone and not any(contains(given, *TRIGONOMETRIC) for given in part.conditions)
    if name in ("greatest", "least") and not (is_alone and (is_listed or isinstance(subject, Symbol))):
        return None
    if name in ("greatest", "least") and not is_listed:
        values = [_extreme(subject, part, is_greatest=name == "greatest")]
    elif name == "a_value_of" and is_alone and not is_listed and isinstance(subject, Symbol):
        values = _some_values(subject, part)
    else:
        values = list(evaluate(replace(part, targets=(subject,)))[0].values)
    if not values or not all(value.is_number for value in values) or (name == "spread_of_values" and len(values) != 2):
        raise unsolved("The conditions do not give the values that are asked about.", "由条件得不到题目所问的那些值。")
    node = _combined(name, values, part)
    working.say(Words(*(words.format(maths(node)) for words in _OF_ALL[name])), _ANSWER)
    node = simplify(node, working)
    return [Result(None, node, (working.value(node),))]


def _combined(name: str, values: list[sympy.Expr], part: Part) -> Node:
    trees = [part.working.tree(value) for value in values]
    if name == "a_value_of":
        offered = [part.working.value(option) for option in part.options.values() if option and not symbols(option)]
        return next((tree for tree, value in zip(trees, values, strict=True) if value in offered), trees[-1])
    if name == "spread_of_values":
        return minus(trees[1], trees[0])
    if name in ("greatest", "least"):
        return trees[-1] if name == "greatest" else trees[0]
    return joined("add", trees) if name == "sum_of_values" else times(*trees)


def _extreme(subject: Node, part: Part, *, is_greatest: bool) -> sympy.Expr:
    (name,), working = symbols(subject), part.working
    kinds = [given for given in part.conditions if contains(given, "integers", "naturals", "rationals")]
    if any(children(kind)[0] != subject or contains(kind, "rationals") for kind in kinds):
        raise no_method(maths(*kinds))
    bounds = [given for given in part.conditions if not contains(given, *NUMBER_SETS)]
    region = solve_inequality(every(*bounds), name, working) if bounds else sympy.Reals
    if any(contains(given, "naturals", "positive") for given in part.conditions):
        region &= sympy.Interval(int(any(contains(given, "positive") for given in part.conditions)), sympy.oo)
    working.state(region_claim(name, region, working.style), _RANGE)
    for piece in pieces_of(region)[:: -1 if is_greatest else 1]:
        end = piece.sup if is_greatest else piece.inf
        if not end.is_finite:
            break
        nearest = sympy.floor(end) if is_greatest else sympy.ceiling(end)
        for value in (nearest, nearest - 1 if is_greatest else nearest + 1) if kinds else (end,):
            if piece.contains(value) == sympy.true:
                return value
        if not kinds:
            break
    raise unsolved("No value is reached at that end of the range.", "在范围的这一端取不到最值。")


def _some_values(subject: Symbol, part: Part) -> list[sympy.Expr]:
    """Of a whole range, the options that lie in it, or else a simple number that does."""
    found = solve_for(subject.name, part.conditions, part.working)
    if (region := found.region) is None:
        return list(found.values)
    offered = [part.working.value(option) for option in part.options.values() if option and not symbols(option)]
    first = pieces_of(region)[0]
    inside = [value for value in offered if region.contains(value) == sympy.true]
    return inside or [sample(first) if first.is_Interval else first.inf]
