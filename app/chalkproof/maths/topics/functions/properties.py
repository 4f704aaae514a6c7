"""Properties of functions that are, by definition, plainer claims or formulas."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial

from chalkproof.maths.claims import equal, every, opposite
from chalkproof.maths.domain import restrictions
from chalkproof.maths.numeric import evaluate, holds
from chalkproof.maths.operators import INTERVALS
from chalkproof.maths.topics.functions.mappings import is_linear, mapping, opened, restricted, slope, value_at, waves
from chalkproof.maths.topics.functions.operators import NAMES
from chalkproof.maths.topics.topic import Setting
from chalkproof.maths.tree import (
    ONE,
    TWO,
    ZERO,
    Apply,
    Node,
    Symbol,
    apply,
    children,
    contains,
    excess,
    is_a,
    negated,
    substitute,
    swapped,
    symbols,
)

_QUADRANTS = {1: ("greater", "greater"), 2: ("greater", "less"), 3: ("less", "less"), 4: ("less", "greater")}


def by_definition(setting: Setting) -> Setting:
    setting = setting.rewritten(partial(_of_period, setting.conditions)).rewritten(_defined)
    return replace(setting, conditions=tuple(map(_as_condition, setting.conditions)))


def _of_period(conditions: tuple[Node, ...], node: Node) -> Node:
    """sin 4x repeats after π, yet nobody says that it has period π. Of an unknown function, no more is meant."""
    if not is_a(node, "is_of_period") or not is_a(function := node.arguments[0], "mapping"):
        return node
    formula = opened(function)[0]
    stated = [given.arguments[1] for given in conditions if is_a(given, "equal") and given.arguments[0] == formula]
    if any(not contains(rule, "call", "piecewise") for rule in (formula, *stated)):
        return equal(apply("period", function), node.arguments[1])
    return apply("is_repeating", *node.arguments)


def _defined(node: Node) -> Node:
    match node:
        case Apply("is_in_quadrant", (angle, count)) if not symbols(count) and evaluate(count) in _QUADRANTS:
            sine, cosine = _QUADRANTS[evaluate(count)]
            return every(apply(sine, apply("sin", angle), ZERO), apply(cosine, apply("cos", angle), ZERO))
        case Apply("gradient_of", (Apply("equal", (left, right)),)):
            line = excess(left, right)
            if is_linear(line, "x") and is_linear(line, "y"):
                is_solved = left == Symbol("y") and "y" not in symbols(right)
                return slope(right, "x") if is_solved else negated(apply("divide", slope(line, "x"), slope(line, "y")))
        case Apply("in" | "not_in" as relation, (member, Apply("domain", (Apply("mapping") as function,)))):
            if not contains(function, "call", "piecewise") and (needs := restrictions(value_at(function, member))):
                return every(*needs) if relation == "in" else opposite(every(*needs))
        case Apply("period", (Apply("mapping") as function,)) if symbols(function):
            return sinusoid_period(function) or node
        case Apply(operator, (Apply("mapping") as function, *rest)) if (operator, len(rest)) in _DEFINITIONS:
            return _DEFINITIONS[operator, len(rest)](function, *rest) or node
    return node


def _letter(function: Node) -> Symbol:
    return Symbol(opened(function)[1])


def _always(function: Node, left: Node, right: Node) -> Node:
    return apply("for_all", equal(left, right), _letter(function))


def _shifted(function: Node, across: Node, up: Node) -> Node:
    moved = value_at(function, excess(_letter(function), across))
    return mapping(moved if up == ZERO else apply("add", moved, up), opened(function)[1])


def _stretched(function: Node, across: Node, up: Node) -> Node:
    moved = value_at(function, _letter(function) if across == ONE else apply("divide", _letter(function), across))
    return mapping(moved if up == ONE else apply("multiply", up, moved), opened(function)[1])


def _symmetric(function: Node, about: Node) -> Node | None:
    letter = _letter(function)
    if not (is_a(about, "tuple") or (is_a(about, "equal") and about.arguments[0] == letter)):
        return None
    centre = about.arguments[0 if about.operator == "tuple" else 1]
    left, right = value_at(function, excess(centre, letter)), value_at(function, apply("add", centre, letter))
    if about.operator == "equal":
        return _always(function, left, right)
    return _always(function, apply("add", left, right), apply("multiply", TWO, about.arguments[1]))


def _through(function: Node, point: Node) -> Node | None:
    """A point that is on the graph whatever the parameters are says nothing, and its claim is empty."""
    if not is_a(point, "tuple") or contains(function, "call"):
        return None
    claim = equal(value_at(function, point.arguments[0]), point.arguments[1])
    trials = ({name: Fraction(size + 11 * n, 37) for n, name in enumerate(symbols(claim))} for size in (17, 59, 131))
    return (
        claim if contains(claim, "call", *NAMES) or not all(holds(claim, trial) for trial in trials) else apply("and")
    )


def _same_graph(function: Node, other: Node) -> Node | None:
    if not is_a(other, "mapping"):
        return None
    return _always(function, opened(function)[0], value_at(other, _letter(function)))


def _area(function: Node, other: Node, start: Node, end: Node) -> Node | None:
    if not is_a(other, "mapping"):
        return None
    gap = excess(opened(function)[0], value_at(other, _letter(function)))
    return apply("definite_integral", apply("abs", gap), _letter(function), start, end)


def _repeating(function: Node, step: Node) -> Node:
    return _always(function, value_at(function, apply("add", _letter(function), step)), opened(function)[0])


_DEFINITIONS: Mapping[tuple[str, int], Callable[..., Node | None]] = {
    ("formula_at", 1): value_at,
    ("shifted", 2): _shifted,
    ("stretched", 2): _stretched,
    ("is_symmetric", 1): _symmetric,
    ("is_through", 1): _through,
    ("is_same_graph", 1): _same_graph,
    ("is_repeating", 1): _repeating,
    ("area_between", 3): _area,
    ("amplitude", 0): lambda f: apply("divide", excess(apply("greatest", f), apply("least", f)), TWO),
}


def _as_condition(condition: Node) -> Node:
    """What a property tells of the parameters, once the formula is written out."""
    if contains(condition, "call"):
        return condition
    match condition:
        case Apply("is_even" | "is_odd" as parity, (Apply("mapping") as function,)) if symbols(function):
            return _of_parity(function, is_even=parity == "is_even")
        case Apply("equal", (left, right)) if left == right and symbols(left):
            return apply("and")
        case Apply("is_turning", (Apply("mapping") as function, place, kind)) if symbols(condition):
            letter = _letter(function)
            bend = apply("derivative_at", mapping(apply("derivative_at", function, letter), letter.name), place)
            relation = {1: "less", -1: "greater"}.get(evaluate(kind), "not_equal")
            return every(equal(apply("derivative_at", function, place), ZERO), apply(relation, bend, ZERO))
        case Apply("equal", (Apply(operator, (Apply("mapping") as function,)), value)):
            return _of_feature(operator, function, value) or condition
    return condition


def _of_parity(function: Node, *, is_even: bool) -> Node:
    formula, letter = opened(function)
    ends: tuple[Node, ...] = ()
    match formula:
        case Apply("piecewise", (rule, Apply("in", (_, span)))) if is_a(span, *INTERVALS):
            formula, ends = rule, (equal(apply("add", *span.arguments), ZERO),)
    mirrored = substitute(formula, {letter: negated(Symbol(letter))})
    return every(*ends, _always(function, mirrored, formula if is_even else negated(formula)))


def _of_feature(operator: str, function: Node, value: Node) -> Node | None:
    formula, letter = opened(function)
    if operator == "domain" and is_a(value, "reals") and not contains(formula, "piecewise"):
        return apply("for_all", every(*restrictions(formula) or (equal(ONE, ONE),)), Symbol(letter))
    if operator == "graph_vertex" and is_a(value, "tuple"):
        across, up = value.arguments
        return every(equal(value_at(function, across), up), equal(apply("derivative_at", function, across), ZERO))
    return None


def sinusoid_period(function: Node) -> Node | None:
    """2π/|ω| for A sin(ωx + φ) + B, and π/|ω| for a tangent."""
    formula, letter = opened(function)
    found = waves(formula, letter)
    if len(found) != 1 or not is_linear(angle := children(found[0])[0], letter):
        return None
    plain = swapped(formula, found[0], Symbol("@wave"))
    if letter in symbols(plain) or not is_linear(plain, "@wave"):
        return None
    turn = apply("pi") if found[0].operator in ("tan", "cot") else apply("multiply", TWO, apply("pi"))
    return apply("divide", turn, apply("abs", slope(angle, letter)))


def limit_by_stated_domain(setting: Setting) -> Setting:
    """A formula that is given together with a domain holds only there."""
    for condition in setting.conditions:
        match condition:
            case Apply("equal", (Apply("domain", (Apply("mapping", (Apply("call") as call, letter)),)), span)):
                formulas = [c for c in setting.conditions if is_a(c, "equal") and c.arguments[0] == call]
                if len(formulas) == 1 and _is_only_a_limit(formulas[0].arguments[1], span):
                    limits = () if is_a(span, "reals") else (apply("in", letter, span),)
                    limited = equal(call, restricted(formulas[0].arguments[1], *limits))
                    kept = (limited if c is formulas[0] else c for c in setting.conditions if c is not condition)
                    return replace(setting, conditions=tuple(kept))
    return setting


def _is_only_a_limit(formula: Node, span: Node) -> bool:
    """Whether the domain says nothing about the formula's parameters."""
    is_open = any(len(symbols(need)) > 1 for need in restrictions(formula))
    return is_a(span, "reals", *INTERVALS) and not is_open
