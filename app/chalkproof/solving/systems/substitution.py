"""Simultaneous equations by substitution."""

from dataclasses import replace

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, flatten, joined, substitute, symbols
from chalkproof.solving.domain import broken_restriction
from chalkproof.solving.equations.solve import equation_of, solve_equation
from chalkproof.solving.errors import no_method
from chalkproof.solving.systems.system import Solution, System
from chalkproof.solving.trees import alike, chain, has, maths
from chalkproof.solving.values import sign_of, simplest
from chalkproof.solving.working import Reason, Working, in_words
from chalkproof.system.language import Words

_SUBSTITUTE = Reason(
    "Substitute {} into {}",
    "把 {} 代入 {}",
    Words("Put what you substitute in brackets.", "代入时要加括号。"),
    key=True,
)
_SUBSTITUTE_BACK = Reason("Substitute back into {}", "回代到 {}", key=True)
_REARRANGE = Reason("Take this equation", "由此方程")
_ALWAYS = Reason("This equation adds nothing new", "此方程恒成立，没有新的限制")
_NEVER = Reason("A contradiction", "矛盾", key=True)
# The cost of a rearrangement that divides by other unknowns: dearer than any other.
_BY_UNKNOWN = 4


def no_unknown_left(system: System) -> list[Solution] | None:
    for equation, gap in zip(system.equations, system.gaps, strict=True):
        if not gap.has(*system.letters) or (gap := simplest(gap)) == 0:
            if (sign := sign_of(gap)) is None:
                raise no_method(maths(equation))
            plain = equal(system.working.tree(gap), ZERO) if system.unknowns_in(equation) else equation
            shown = maths(plain)
            if sign:
                system.working.say(
                    Words(f"{shown} is never true", f"{shown} 不可能成立"), _NEVER, plain, lead="because"
                )
                return []
            system.working.say(Words(f"{shown} is always true", f"{shown} 恒成立"), _ALWAYS, plain)
            return system.then([other for other in system.equations if other is not equation])
    return None


def one_unknown(system: System) -> list[Solution] | None:
    """An equation holds one unknown alone: solve it, and put each root into the others."""
    alone = [equation for equation in system.equations if len(system.unknowns_in(equation)) == 1]
    if not alone:
        return None
    equation, working = min(alone, key=lambda found: len(maths(found))), system.working
    (name,) = system.unknowns_in(equation)
    if equation.arguments[0] != Symbol(name):
        working.state(equation, _REARRANGE)
    found = solve_equation(equation, name, working)
    if found.families or found.region is not None:
        raise no_method(maths(equation))
    others = [other for other in system.equations if other is not equation]
    cases = [equal(Symbol(name), working.tree(value)) for value in found.values]
    solutions: list[Solution] = []
    for value, case in zip(found.values, cases, strict=True):
        view = working.in_case(case, cases)
        rest = system.then([_substituted(case, other, view) for other in others], view)
        solutions += [{name: value, **solution} for solution in rest]
    return solutions


def subject_given(system: System) -> list[Solution] | None:
    """One equation has an unknown as its subject, or the question asks for this method."""
    for equation in () if system.working.method == "elimination" else system.equations:
        left, right = equation.arguments
        if not isinstance(left, Symbol) or left.name not in system.unknowns or has(right, left.name):
            continue
        if len(system.equations) > 1 or left.name == system.unknowns_in(equation)[0]:
            return _substitute_for(system, equation, left.name)
    return by_substitution(system) if system.working.method == "substitution" else None


def by_substitution(system: System) -> list[Solution] | None:
    choices = [
        (cost, system.unknowns.index(name), index)
        for index, equation in enumerate(system.equations)
        for name in system.unknowns_in(equation)
        if (cost := _cost_of_isolating(system, equation, name)) is not None
    ]
    if not choices:
        return None
    cost, place, index = min(choices, key=lambda choice: choice if len(system.equations) > 1 else choice[1:])
    equation, name = system.equations[index], system.unknowns[place]
    system.working.state(equation, _REARRANGE)
    # A coefficient that holds unknowns was chosen only where it cannot be 0, so that is no assumption.
    working = replace(system.working, assumptions=[]) if cost == _BY_UNKNOWN else system.working
    balance = equation_of(equation, name, working).balance()
    balance.isolate(Symbol(name))
    return _substitute_for(
        replace(system, equations=tuple(balance.relation if e is equation else e for e in system.equations)),
        balance.relation,
        name,
    )


def _cost_of_isolating(system: System, equation: Apply, name: str) -> int | None:
    """How untidy it is to make the letter the subject; None if that is not possible, or might divide by 0."""
    sides = equation_of(equation, name, system.working)
    if sides.degree != 1:
        return None
    coefficient, rest = sides.gap.coeff(sides.letter), sides.gap.coeff(sides.letter, 0)
    if not coefficient.has(*system.letters):
        is_curved = not rest.is_polynomial() or bool(sympy.total_degree(rest, *system.letters) > 1)
        return 2 * is_curved + bool(abs(coefficient) != 1)
    return _BY_UNKNOWN if rest.is_number and rest != 0 else None


def _substitute_for(system: System, formula: Apply, name: str) -> list[Solution]:
    working = system.working
    others = [_substituted(formula, other, working) for other in system.equations if other is not formula]
    solutions = system.then(others)
    cases = [claim_of(solution, working) for solution in solutions]
    completed = []
    for solution, case in zip(solutions, cases, strict=True):
        if not broken_restriction(formula, solution):
            value = _substitute_back(formula, solution, working.in_case(case, cases), case if len(cases) > 1 else None)
            completed.append({**solution, name: value})
    return completed


def _substitute_back(formula: Apply, solution: Solution, working: Working, case: Node | None) -> sympy.Expr:
    subject, expression = formula.arguments
    filled = substitute(expression, {name: working.tree(value) for name, value in solution.items()})
    value = simplest(working.value(filled))
    if filled != expression:
        result = working.tree(value)
        line = maths(
            equal(subject, result) if alike(filled, result) else chain(equal(subject, filled), equal(filled, result))
        )
        when = in_words(case) if case else None
        content = Words(f"When {when.en}: {line}", f"当 {when.zh} 时，{line}") if when else Words(line, line)
        working.say(content, _SUBSTITUTE_BACK.about(formula), equal(subject, result))
    return value


def _substituted(formula: Apply, equation: Apply, working: Working) -> Apply:
    (name,) = symbols(formula.arguments[0])
    if not has(equation, name):
        return equation
    result = equal(*(substitute(side, {name: formula.arguments[1]}) for side in equation.arguments))
    working.state(result, _SUBSTITUTE.about(formula, equation))
    return result


def put_into(solution: Solution, equation: Apply, working: Working) -> Apply:
    """Write the equation with the values found so far put in."""
    known = {name: value for name, value in solution.items() if has(equation, name)}
    trees = {name: working.tree(value) for name, value in known.items()}
    result = equal(*(substitute(side, trees) for side in equation.arguments))
    if known:
        working.state(result, _SUBSTITUTE.about(joined("list", flatten(claim_of(known, working), "and")), equation))
    return result


def claim_of(solution: Solution, working: Working) -> Node:
    return every(*(equal(Symbol(name), working.tree(value)) for name, value in sorted(solution.items())))
