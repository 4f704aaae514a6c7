"""The value of an expression, alone or under conditions."""

from collections.abc import Sequence

import sympy

from chalkproof.maths.errors import undefined
from chalkproof.maths.tree import Node, Symbol, contains, flatten, is_a, joined, substitute, symbols
from chalkproof.solving.domain import broken_restriction
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.rewriting.simplify import simplify
from chalkproof.solving.systems.substitution import claim_of
from chalkproof.solving.systems.system import Solution
from chalkproof.solving.tasks.conditions import all_solutions
from chalkproof.solving.tasks.given_ranges import simplify_in_range
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.tasks.wholes import as_a_whole
from chalkproof.solving.trees import maths
from chalkproof.solving.values import ascending, simplest
from chalkproof.solving.working import Reason, Stage, Working
from chalkproof.system.language import Words

_SUBSTITUTE = Reason(
    "Substitute {}",
    "代入 {}",
    Words("Put negative numbers and fractions in brackets as you substitute.", "代入负数或分数时要加括号。"),
    key=True,
)


def evaluate(part: Part) -> list[Result]:
    if not any(contains(condition, "equal", "integers", "naturals") for condition in part.conditions):
        return [_rewritten(target, part) for target in part.targets]
    is_simplified_first = "simplify_first" in part.working.method
    forms = [simplify(target, part.working) if is_simplified_first else target for target in part.targets]
    written = len(part.working.lines)
    if wholes := _as_wholes(part, forms, last_resort=False):
        return wholes
    try:
        return _by_solving(part, forms)
    except UnsolvedError:
        del part.working.lines[written:]
        if wholes := _as_wholes(part, forms, last_resort=True):
            return wholes
        raise


def _as_wholes(part: Part, forms: Sequence[Node], *, last_resort: bool) -> list[Result]:
    working, results = part.working.aside(), []
    for target, form in zip(part.targets, forms, strict=True):
        if (node := as_a_whole(form, part.conditions, working, last_resort=last_resort)) is None:
            return []
        results.append(result_of(target, node, working))
    part.working.lines.extend(working.lines)
    return results


def _by_solving(part: Part, forms: Sequence[Node]) -> list[Result]:
    wanted = symbols(*part.targets)
    # Letters that the targets do not hold are solved for last, and so are the ones left free.
    solutions = all_solutions(part.conditions, list(dict.fromkeys((*wanted, *symbols(*part.conditions)))), part.working)
    if not solutions:
        raise unsolved("No real values satisfy all the conditions.", "没有实数能同时满足所有条件。")
    # In "if a = 2, simplify ax + a" the letter x is meant to stay.
    staying = set(wanted) - set(symbols(*part.conditions)) if part.task == "simplify" else set()
    pairs = zip(part.targets, forms, strict=True)
    return [_under(target, form, solutions, part.working, staying) for target, form in pairs]


def result_of(name: Node | None, node: Node, working: Working) -> Result:
    value = working.value(node)
    if value.has(sympy.oo, -sympy.oo):
        raise undefined("The expression has no finite value.", "该式没有有限的值。")
    return Result(name, node, (value,))


def _rewritten(target: Node, part: Part) -> Result:
    if is_a(target, "list"):
        return Result(None, target, tuple(map(part.working.value, target.arguments)))
    node = simplify_in_range(target, part)
    if symbols(node) and maths(node) == maths(target):
        raise _not_determined(target, symbols(node))
    return result_of(None, node, part.working)


def _under(target: Node, form: Node, solutions: Sequence[Solution], working: Working, staying: set[str]) -> Result:
    """The target's values, found by substituting into `form`, which equals it."""
    wanted = symbols(target)
    relevant = [{name: value for name, value in solution.items() if name in wanted} for solution in solutions]
    distinct = [solution for index, solution in enumerate(relevant) if solution not in relevant[:index]]
    cases = [claim_of(solution, working) if solution else target for solution in distinct]
    values = []
    for solution, case in zip(distinct, cases, strict=True):
        if broken := broken_restriction(target, solution):
            raise undefined(
                f"{maths(target)} has no value when {maths(case)}: it needs {maths(broken)}.",
                f"当 {maths(case)} 时 {maths(target)} 没有意义：须满足 {maths(broken)}。",
            )
        view, node = (
            working.in_case(case, cases),
            substitute(form, {name: working.tree(value) for name, value in solution.items()}),
        )
        if not isinstance(target, Symbol):
            view.rewrite(target, [Stage(node, _SUBSTITUTE.about(joined("list", flatten(case, "and"))))], anew=True)
            node = simplify(node, view, target=target)
        if not set(symbols(node)) <= staying:
            raise _not_determined(target, symbols(node))
        values.append(simplest(working.value(node)))
    values = ascending(values)
    tree = node if len(distinct) == 1 else joined("list", (working.tree(value) for value in values))
    return Result(target, tree, tuple(values))


def _not_determined(target: Node, letters: Sequence[str]) -> UnsolvedError:
    missing = maths(*map(Symbol, letters))
    return unsolved(
        f"{maths(target)} is not determined: nothing fixes the value of {missing}.",
        f"无法确定 {maths(target)}：缺少确定 {missing} 的条件。",
    )
