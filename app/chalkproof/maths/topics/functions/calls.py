"""Functions that are given by a formula: each call becomes that formula."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from chalkproof.maths.claims import equal, opposite
from chalkproof.maths.domain import restrictions
from chalkproof.maths.errors import UndefinedError, UnsupportedError
from chalkproof.maths.numeric import evaluate, holds
from chalkproof.maths.operators import INEQUALITIES, is_claim
from chalkproof.maths.topics.functions.binding import as_claim
from chalkproof.maths.topics.functions.mappings import by_cases, is_linear, mapping, opened, restricted, slope
from chalkproof.maths.topics.functions.operators import NAMES
from chalkproof.maths.topics.topic import Setting
from chalkproof.maths.tree import (
    ONE,
    ZERO,
    Apply,
    Node,
    Symbol,
    apply,
    children,
    contains,
    excess,
    is_a,
    joined,
    number,
    substitute,
    symbols,
    walk,
)
from chalkproof.system.language import Words

BY_DEFINITION = Words("Use the function's formula", "代入函数解析式")
_BY_CASE = Words("Use the rule for this interval", "代入相应区间上的解析式")
_NUMBERED_LETTERS = ("x", "t")


def noting(setting: Setting, change: Callable[[Node], Node], reason: Words) -> Setting:
    """Rewritten, with a note of each change that can be shown in school notation."""
    changed = setting.rewritten(change, reason)
    notes = changed.notes[len(setting.notes) :]
    shown = (note for note in notes if not contains(note.after, *NAMES, "piecewise"))
    return replace(changed, notes=(*setting.notes, *shown))


def spread_calls(setting: Setting) -> Setting:
    """(f + g)(x), (f ∘ g)(x), f'(x), f⁻¹(x) and dy/dx, in terms of plain calls."""

    def change(node: Node) -> Node:
        match node:
            case Apply("call", (Apply("compose", (*outer, inner)), point)):
                rest = joined("compose", outer)
                return change(apply("call", rest, change(apply("call", inner, point))))
            case Apply("call", (Apply("prime" | "inverse" as kind, (inner,)), point)):
                function = change(apply("call", inner, Symbol("x")))
                function = function if is_a(function, "call") else mapping(function, "x")
                return apply("derivative_at" if kind == "prime" else "inverse_at", function, point)
            case Apply("call", (Apply() as head, point)):
                return substitute(head, {name: apply("call", Symbol(name), point) for name in symbols(head)})
            case Apply("derivative", (formula, Symbol(letter), *order)):
                for _ in range(min(int(evaluate(order[0])), 9) if order else 1):
                    formula = apply("derivative_at", mapping(_named(formula, setting), letter), Symbol(letter))
                return node if (order and evaluate(order[0]) > 9) or letter not in symbols(formula) else formula
        return node

    return setting.rewritten(change)


def _named(formula: Node, setting: Setting) -> Node:
    """The formula that y stands for."""
    definitions = (c.arguments[1] for c in setting.conditions if is_a(c, "equal") and c.arguments[0] == formula)
    return next(definitions, formula) if isinstance(formula, Symbol) else formula


def write_out_calls(setting: Setting) -> Setting:
    for condition, name, letters, formula in _definitions(setting):
        others = [other for other in setting.conditions if other is not condition]
        if contains(formula, "piecewise") and any(_is_rule_for(other, name) for other in others):
            continue
        kept = [_as_identity(other, letters, setting) for other in others]
        return _written_out(replace(setting, conditions=tuple(kept)), name, letters, formula)
    return setting


def _is_rule_for(condition: Node, name: Symbol) -> bool:
    """Whether it may carry a function beyond the cases that its formula covers."""
    calls = {inner for inner in walk(condition) if is_a(inner, "call") and inner.arguments[0] == name}
    return contains(condition, "equal") and len(calls) > 1 and all(map(symbols, calls))


def _definitions(setting: Setting) -> Iterator[tuple[Node, Symbol, list[str], Node]]:
    for condition in setting.conditions:
        match condition:
            case Apply("equal", (Apply("call", (Symbol() as name, *points)), formula)) if not _calls(formula, name):
                letters = symbols(*points)
                is_plain = len(letters) == len(points) and all(isinstance(point, Symbol) for point in points)
                # f(a) = 3 asks for a, and defines nothing.
                if is_plain and (set(letters) & set(symbols(formula)) or not _is_asked(letters, condition, setting)):
                    if set(letters) & {*symbols(formula), *_NUMBERED_LETTERS}:
                        yield condition, name, list(letters), formula
                elif len(points) == 1 and "x" in set(letters) & set(symbols(formula)) and is_linear(points[0], "x"):
                    start = substitute(points[0], {"x": ZERO})
                    undone = apply("divide", excess(Symbol("x"), start), slope(points[0], "x"))
                    yield condition, name, ["x"], substitute(formula, {"x": undone})


def _calls(node: Node, name: Symbol) -> bool:
    return any(is_a(inner, "call") and name in walk(inner.arguments[0]) for inner in walk(node))


def _is_asked(letters: tuple[str, ...], condition: Node, setting: Setting) -> bool:
    others = (other for other in setting.conditions if other is not condition and is_a(other, "equal"))
    is_defined_again = any(is_a(c.arguments[0], "call") and c.arguments[0] == children(condition)[0] for c in others)
    return is_defined_again or bool(set(letters) & set(symbols(*setting.targets)))


def _as_identity(condition: Node, letters: list[str], setting: Setting) -> Node:
    """With f given, f(x + a) = x² + 6x holds for every x unless x is asked for."""
    free = [letter for letter in letters if letter in symbols(condition) and letter not in symbols(*setting.targets)]
    is_definition = is_a(condition, "equal") and all(isinstance(p, Symbol) for p in children(condition.arguments[0]))
    on_both_sides = is_a(condition, "equal") and all(set(free) <= set(symbols(s)) for s in condition.arguments)
    if len(free) == 1 and on_both_sides and contains(condition, "call") and not is_definition:
        return apply("for_all", condition, Symbol(free[0]))
    return condition


def _written_out(setting: Setting, name: Symbol, letters: list[str], formula: Node) -> Setting:
    def change(node: Node) -> Node:
        if not is_a(node, "call") or node.arguments[0] != name or len(node.arguments) != len(letters) + 1:
            return node
        return chosen_case(substitute(formula, dict(zip(letters, node.arguments[1:], strict=True))))

    written = noting(setting, change, _BY_CASE if contains(formula, "piecewise") else BY_DEFINITION)
    are_bounds = all(is_a(condition, "not_equal", *INEQUALITIES) for condition in written.conditions)
    is_a_formula = are_bounds and any(is_a(t, "call") and symbols(t) for t in setting.targets)
    return replace(written, task="simplify") if is_a_formula and setting.task == "evaluate" else written


def chosen_case(node: Node) -> Node:
    """The rule that applies, where the cases can be told apart."""
    if not is_a(node, "piecewise"):
        return node
    rules, claims = node.arguments[::2], node.arguments[1::2]
    with suppress(UnsupportedError, UndefinedError):
        for rule, claim in zip(rules, (*claims, equal(ONE, ONE)), strict=False):
            if holds(claim):
                return rule
    return node


def take_cases(setting: Setting) -> Setting:
    """An equation or inequality with a piecewise formula, one case at a time."""
    chosen = setting.rewritten(chosen_case)
    conditions = (
        by_cases(condition) if is_claim(condition) and not contains(condition, "call", *NAMES) else condition
        for condition in chosen.conditions
    )
    return replace(chosen, conditions=tuple(conditions))


def join_partial_definitions(setting: Setting) -> Setting:
    """Two formulas for f on two intervals are one definition; so is one formula, with f said to be even or odd."""
    partial: list[Apply] = [c for c in setting.conditions if is_a(c, "equal") and is_a(c.arguments[1], "piecewise")]
    for condition in (c for c in partial if is_a(c.arguments[0], "call") and len(children(c.arguments[1])) % 2 == 0):
        head, cases = children(condition)
        for other in setting.conditions:
            if more := _further_cases(head, cases, other) if other is not condition else ():
                whole = equal(head, Apply("piecewise", (*children(cases), *more)))
                kept = (whole if c is condition else c for c in setting.conditions if c is not other)
                at_zero = _odd_at_zero(cases, other)
                return replace(setting, conditions=(*kept, *at_zero))
    return setting


def _further_cases(head: Node, cases: Node, other: Node) -> tuple[Node, ...]:
    if is_a(other, "equal") and other.arguments[0] == head and is_a(other.arguments[1], "piecewise"):
        return other.arguments[1].arguments
    if not is_a(other, "is_even", "is_odd") or len(children(cases)) != 2 or opened(children(other)[0])[0] != head:
        return ()
    letter = symbols(head)[0]
    (rule, claim), mirror = children(cases), {letter: apply("negate", Symbol(letter))}
    beside_zero = (substitute(claim, {letter: number(Fraction(side, 1000))}) for side in (1, -1))
    if symbols(claim) != (letter,) or all(map(holds, beside_zero)):
        return ()  # The formula already covers both sides.
    mirrored, where = substitute(rule, mirror), apply("and", substitute(claim, mirror), opposite(claim))
    if other.operator == "is_even":
        return mirrored, where
    origin = () if _holds_at_zero(claim, letter) else (ZERO, equal(Symbol(letter), ZERO))
    return apply("negate", mirrored), where, *origin


def _holds_at_zero(claim: Node, letter: str) -> bool:
    return holds(substitute(claim, {letter: ZERO}))


def _odd_at_zero(cases: Node, other: Node) -> tuple[Node, ...]:
    if not is_a(other, "is_odd"):
        return ()
    (rule, claim), letter = children(cases), opened(other.arguments[0])[1]
    at_zero = substitute(rule, {letter: ZERO})
    return (equal(at_zero, ZERO),) if _holds_at_zero(claim, letter) and symbols(at_zero) else ()


def use_stated_domains(setting: Setting) -> Setting:
    """A stated domain limits a formula. With no formula, it is all that a question about domains needs."""
    for condition in setting.conditions:
        match condition:
            case Apply("equal", (Apply("domain", (Apply("mapping", (Apply("call") as call, Symbol(letter))),)), span)):
                rest = replace(setting, conditions=tuple(c for c in setting.conditions if c is not condition))
                if (used := _with_domain(rest, call, as_claim(span, letter))) is not None:
                    return used
    return setting


def _with_domain(setting: Setting, call: Apply, claim: Node) -> Setting | None:
    definition = next((c for c in setting.conditions if is_a(c, "equal") and c.arguments[0] == call), None)
    if definition is not None:
        return None
    if is_a(children(claim)[-1], "reals"):
        return setting
    opaque = any(contains(need, "call") for target in setting.targets for need in restrictions(target))
    if opaque or not all(is_a(target, "domain") for target in setting.targets):
        return None
    return replace(setting, conditions=(*setting.conditions, equal(call, restricted(ONE, claim))))
