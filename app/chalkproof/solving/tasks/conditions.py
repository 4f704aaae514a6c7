"""Everything that satisfies a part's conditions: solves the main ones and lets the others filter the result."""

from collections.abc import Sequence

import sympy

from chalkproof.maths.claims import every
from chalkproof.maths.operators import NUMBER_SETS, TRIGONOMETRIC
from chalkproof.maths.tree import Node, Symbol, apply, children, contains, is_a, symbols
from chalkproof.solving.domain import holds
from chalkproof.solving.equations.solve import Solutions, solve_equation
from chalkproof.solving.errors import no_method, unsolved
from chalkproof.solving.inequalities.solve import solve_inequality
from chalkproof.solving.regions import pieces_of
from chalkproof.solving.systems.solve import solve_system
from chalkproof.solving.systems.substitution import claim_of
from chalkproof.solving.systems.system import Solution
from chalkproof.solving.trees import has, maths
from chalkproof.solving.values import ascending
from chalkproof.solving.working import Reason, Working, in_words
from chalkproof.system.language import Words

_REJECT = Reason("Apply the other conditions", "根据其他条件取舍", key=True)
_MOST_INTEGERS_LISTED = 200


def solve_for(unknown: str, conditions: Sequence[Node], working: Working) -> Solutions:
    """Every value of one letter; any other letters are constants."""
    own = [condition for condition in conditions if has(condition, unknown)]
    equation = next((condition for condition in own if is_a(condition, "equal")), None)
    kinds = [condition for condition in own if contains(condition, *NUMBER_SETS)]
    bounds = [condition for condition in own if condition is not equation and condition not in kinds]
    ranges = [bound for bound in bounds if not contains(bound, *TRIGONOMETRIC) and symbols(bound) == (unknown,)]
    is_periodic = any(contains(condition, *TRIGONOMETRIC) for condition in own)
    within = solve_inequality(every(*ranges), unknown, working.aside()) if ranges and is_periodic else sympy.Reals
    if equation is None:
        region = solve_inequality(every(*bounds), unknown, working, within) if bounds else sympy.Reals
        return _of_kind(region, kinds, unknown, working)
    is_complex = contains(equation, "i") or any(contains(kind, "complexes") for kind in kinds)
    found = solve_equation(equation, unknown, working, within=within, is_complex=is_complex)
    if found.region is not None:
        region = found.region & solve_inequality(every(*bounds), unknown, working, within) if bounds else found.region
        return _of_kind(region, kinds, unknown, working)
    others = [*bounds, *kinds]
    if found.families and any(not is_a(children(other)[-1], "reals") for other in others):
        raise no_method(maths(*own))
    return Solutions(
        tuple(value for value in found.values if _meets({unknown: value}, others, working)), found.families
    )


def all_solutions(conditions: Sequence[Node], unknowns: Sequence[str], working: Working) -> list[Solution]:
    """Every solution in several letters. Those that a solution leaves out are free."""
    present = [name for name in unknowns if name in symbols(*conditions)]
    if len(present) == 1:
        found = solve_for(present[0], conditions, working)
        if found.families or found.region is not None:
            letter = maths(Symbol(present[0]))
            raise unsolved(
                f"The conditions leave infinitely many values of {letter}.", f"满足条件的 {letter} 有无穷多个。"
            )
        return [{present[0]: value} for value in found.values]
    equations = [condition for condition in conditions if is_a(condition, "equal")]
    if not equations or not present:
        raise no_method(maths(*conditions))
    return [solution for solution in solve_system(equations, present, working) if _meets(solution, conditions, working)]


def _meets(solution: Solution, conditions: Sequence[Node], working: Working) -> bool:
    for condition in conditions:
        truth = holds(condition, solution)
        if truth is False:
            claim, broken = claim_of(solution, working), maths(condition)
            said = in_words(claim)
            content = Words(
                f"{said.en} does not satisfy {broken}, so it is rejected", f"{said.zh} 不满足 {broken}，舍去"
            )
            working.say(content, _REJECT, apply("not", claim))
            return False
        is_fixed = all(name in solution and solution[name].is_number for name in symbols(condition))
        if truth is None and is_fixed:
            raise no_method(maths(condition))
    return True


def _of_kind(region: sympy.Set, kinds: Sequence[Node], unknown: str, working: Working) -> Solutions:
    """The members of the set that are integers, say, where a condition demands that."""
    kinds = [kind for kind in kinds if not (is_a(kind, "in") and is_a(kind.arguments[1], "reals"))]
    if not kinds:
        is_listed = region.is_FiniteSet or region == sympy.EmptySet
        return Solutions(tuple(ascending(region))) if is_listed else Solutions(region=region)
    if not any(
        is_a(kind, "in") and kind.arguments[0] == Symbol(unknown) and contains(kind, "integers", "naturals")
        for kind in kinds
    ):
        raise no_method(maths(*kinds))
    if any(is_a(kind, "in") and contains(kind, "naturals", "positive") for kind in kinds):
        region &= sympy.Interval(0, sympy.oo)
    pieces = pieces_of(region)
    if not all(piece.measure.is_number and piece.measure <= _MOST_INTEGERS_LISTED for piece in pieces):
        raise unsolved("There are too many integer solutions to list.", "整数解太多，无法一一列出。")
    whole = (sympy.Integer(n) for piece in pieces for n in range(sympy.ceiling(piece.inf), sympy.floor(piece.sup) + 1))
    return Solutions(tuple(n for n in whole if region.contains(n) and holds(every(*kinds), {unknown: n})))
