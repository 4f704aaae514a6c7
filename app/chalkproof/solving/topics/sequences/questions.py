"""Brings a question about sequences down to equations in the first term and the common difference or ratio."""

from collections.abc import Sequence
from dataclasses import replace

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.operators import is_claim
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.topics.sequences.description import KINDS, Description, N, describe, first_term, is_counting
from chalkproof.maths.topics.sequences.terms import name_of
from chalkproof.maths.tree import ONE, ZERO, Node, Symbol, apply, children, contains, is_a, number, symbols, walk
from chalkproof.solving.errors import no_method
from chalkproof.solving.tasks.conditions import all_solutions
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.topics.sequences.formulas import Formulas
from chalkproof.solving.topics.sequences.recursion import Recursion
from chalkproof.solving.trees import alike, maths, minus
from chalkproof.solving.values import simplest
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_FORMULAS = Reason(
    "Use the formulas for the nth term and the sum",
    "代入通项公式与求和公式",
    Words("The nth term is n − 1 steps from the first, not n.", "第 n 项与首项相差 n − 1 个公差（公比）。"),
    key=True,
)
_CANCEL = Reason("Divide by {}, which is not zero", "两边同除以不为零的 {}", key=True)
_DIVIDE = Reason("Divide one equation by the other", "两式相除", key=True)
_SIMPLIFY = Reason("Simplify", "化简", key=True)
_EXTREME = Reason("Compare the whole numbers on each side of a turning point", "比较极值点两侧的正整数", key=True)


def work_out_sequences(part: Part) -> Part:
    description = describe(part.setting)
    if description is None:
        return part
    working = part.working
    recursions = {
        name: Recursion(name, rule, description, working, may_round=part.task == "choose")
        for name, rule in description.recurrences.items()
    }
    formulas = Formulas(description, working, recursions)
    options = {letter: option and description.plain(option) for letter, option in part.options.items()}
    asked = (*description.targets, *filter(None, options.values()))
    later = [fact for fact in description.facts if formulas.needs_values(fact)]
    conditions = [
        *_conditions([f for f in description.facts if f not in later], formulas),
        *_limits(description, asked),
    ]
    if any(map(formulas.needs_values, (*later, *asked))) and _fix(conditions, formulas):
        conditions = [equal(Symbol(name), value) for name, value in formulas.known.items() if Symbol(name) in asked]
    conditions += [*_conditions(later, formulas), *map(is_counting, description.positions(*later))]
    targets = tuple(
        target if target in [*map(Symbol, formulas.known)] else formulas.put_in(target)
        for target in description.targets
    )
    for before, after in zip(description.targets, targets, strict=True):
        if not alike(before, after) and not contains(before, "greatest", "least"):
            working.state(equal(before, after), _FORMULAS)
    formulas.working = working.aside()
    options = {letter: option and formulas.put_in(option) for letter, option in options.items()}
    is_solved_for = all(isinstance(t, Symbol) and t.name in symbols(*conditions) for t in targets)
    task = (
        part.task if part.task == "choose" else "solve" if is_solved_for and len(targets) == 1 and later else "evaluate"
    )
    return replace(part, conditions=tuple(conditions), targets=targets, options=options, task=task)


def _conditions(facts: Sequence[Node], formulas: Formulas) -> list[Node]:
    found = []
    for fact in facts:
        plain = formulas.put_in(fact)
        if is_a(plain, "equal") and not contains(plain, "sum", "product") and _is_trivial(plain, formulas.working):
            continue
        if plain != fact:
            formulas.working.state(plain, _FORMULAS)
        found.append(_cancelled(plain, formulas))
    return _divided(found, formulas)


def _divided(claims: list[Node], formulas: Formulas) -> list[Node]:
    """Dividing one equation of a geometric sequence by another leaves only the ratio."""
    equations, working = [claim for claim in claims if is_a(claim, "equal")], formulas.working
    for name, (kind, step) in formulas.description.progressions.items():
        if contains(apply("list", *equations), "sum", "product"):
            break
        if kind != "geometric" or len(equations) != 2 or any(symbols(each.arguments[1]) for each in equations):
            continue
        (top, upper), (bottom, lower) = (map(working.value, each.arguments) for each in equations[::-1])
        ratio = sympy.cancel(top / bottom)
        if lower and ratio.free_symbols == {symbol(step.name)} and symbols(first_term(name))[0] in symbols(*equations):
            quotient = equal(working.tree(ratio), working.tree(upper / lower))
            working.state(quotient, _DIVIDE)
            return [quotient, *(claim for claim in claims if claim is not equations[1])]
    return claims


def _cancelled(claim: Node, formulas: Formulas) -> Node:
    """An equation without the factors that cannot be zero: a position, or a letter of a geometric sequence."""
    if not is_a(claim, "equal") or contains(claim, "sum", "product") or len(symbols(claim)) < 2:
        return claim
    description, working = formulas.description, formulas.working
    geometric = {name: step for name, (kind, step) in description.progressions.items() if kind == "geometric"}
    names = (*symbols(*map(first_term, geometric), *geometric.values()), *description.positions(*description.facts))
    whole = sympy.factor_terms(sympy.expand(working.value(minus(*claim.arguments))))
    common = [factor for factor in sympy.Mul.make_args(whole) if factor.as_base_exp()[0] in map(symbol, names)]
    if not common:
        return claim
    rest = equal(working.tree(sympy.expand(whole / sympy.Mul(*common))), ZERO)
    working.state(rest, _CANCEL.about(working.tree(sympy.Mul(*common))))
    return rest


def _is_trivial(equation: Node, working: Working) -> bool:
    left, right = map(working.value, children(equation))
    return bool(sympy.expand(left - right) == 0)


def _limits(description: Description, asked: Sequence[Node]) -> list[Node]:
    """A geometric sequence has no zero in it, and a sum to infinity only if its terms shrink."""
    found: list[Node] = []
    series = [inner for node in (*description.facts, *asked) for inner in walk(node) if is_a(inner, "sum")]
    for name, (kind, step) in description.progressions.items():
        if kind == "geometric":
            found += [apply("not_equal", first_term(name), ZERO), apply("not_equal", step, ZERO)]
            if any(contains(each, "infinity") and name_of(each.arguments[0]) == name for each in series):
                found.append(apply("less", apply("abs", step), ONE))
    return found


def _fix(conditions: Sequence[Node], formulas: Formulas) -> bool:
    """Solves for the first terms and the steps, if the givens allow just one value of each."""
    letters = symbols(*conditions)
    if not letters or sum(is_a(condition, "equal") for condition in conditions) < len(letters):
        return False
    rough = formulas.working.aside()
    solutions = all_solutions(conditions, letters, rough)
    if len(solutions) != 1 or len(solutions[0]) < len(letters):
        return False
    formulas.working.lines.extend(rough.lines)
    formulas.known = {name: formulas.working.tree(value) for name, value in solutions[0].items()}
    return True


def _is_in_terms_of_n(part: Part) -> bool:
    signs = ("index", "sum", "product", "ellipsis", *KINDS)
    is_of_series = any(contains(node, *signs) for node in (*part.stated.conditions, *part.stated.targets))
    return is_of_series and not part.conditions and N.name in symbols(*part.targets)


def general_terms(part: Part) -> list[Result] | None:
    """What is asked for as a formula in n, or as its greatest or least value."""
    if not _is_in_terms_of_n(part) or any(map(is_claim, part.targets)):
        return None
    results = []
    for target, stated in zip(part.targets, part.stated.targets, strict=True):
        if is_a(target, "piecewise"):
            results.append(Result(target, target))
            continue
        value = (
            _extreme(target, part.working)
            if is_a(target, "greatest", "least")
            else _neatest(part.working.value(target))
        )
        if is_a(stated, "greatest", "least"):
            what, found = maths(*stated.arguments), maths(part.working.tree(value))
            size = "最大" if stated.operator == "greatest" else "最小"
            said = Words(f"The {stated.operator} value of {what} is {found}", f"{what} 的{size}值为 {found}")
            part.working.say(said, _EXTREME, lead="therefore")
        elif not alike(target, part.working.tree(value)):
            part.working.state(equal(stated, part.working.tree(value)), _SIMPLIFY, lead="therefore")
        results.append(Result(target, part.working.tree(value), (value,)))
    return results


def _neatest(value: sympy.Expr) -> sympy.Expr:
    if value.is_rational_function():
        forms = [sympy.expand(value), sympy.factor(value)] if value.is_polynomial() else [sympy.factor(value)]
    else:
        forms = [value, sympy.powsimp(value), sympy.powsimp(sympy.expand(value))]
    return min(forms, key=sympy.count_ops)


def _extreme(target: Node, working: Working) -> sympy.Expr:
    n, sign = symbol(N.name), 1 if is_a(target, "greatest") else -1
    formula = working.value(children(target)[0])
    slope = sympy.factor(formula.diff(n))
    turning = [
        factor for factor in sympy.Mul.make_args(sympy.numer(slope)) if factor.is_polynomial(n) and factor.has(n)
    ]
    rest = sympy.cancel(slope / sympy.Mul(*turning))
    if formula.free_symbols != {n} or not (rest.is_nonzero or rest.is_rational_function(n)):
        raise no_method(maths(target))
    roots = [
        root
        for part in (*turning, sympy.denom(slope))
        if part.is_polynomial(n) and part.has(n)
        for root in sympy.real_roots(part, n)
    ]
    places = sorted({1, *(int(sympy.floor(root)) + step for root in roots if root > 0 for step in (0, 1))} - {0})
    values = {place: simplest(formula.subs(n, place)) for place in places}
    best = max(places, key=lambda place: sign * values[place])
    if sign * sympy.limit(formula, n, sympy.oo) > sign * values[best]:
        raise no_method(maths(target))
    for place, value in values.items():
        at, said = maths(equal(N, number(place))), maths(equal(working.tree(_neatest(formula)), working.tree(value)))
        working.say(Words(f"When {at}, {said}", f"当 {at} 时，{said}"), _EXTREME)
    return values[best]
