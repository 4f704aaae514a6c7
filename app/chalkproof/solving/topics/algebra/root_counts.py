"""How many solutions a quadratic equation or a pair of linear ones has, by its discriminant or determinant."""

from collections.abc import Sequence
from dataclasses import replace

import sympy

from chalkproof.maths.claims import TURNED, every
from chalkproof.maths.latex import to_latex
from chalkproof.maths.numeric import holds
from chalkproof.maths.topics.unfolding import separate
from chalkproof.maths.tree import TWO, ZERO, Apply, Node, apply, children, is_a, number, symbols, transform
from chalkproof.solving.domain import meets
from chalkproof.solving.errors import unsolved
from chalkproof.solving.tasks.conditions import all_solutions
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.topics.algebra.coefficients import coefficients_of
from chalkproof.solving.trees import either, maths, minus, power, times
from chalkproof.solving.values import sign_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_DISCRIMINANT = Reason("Work out the discriminant", "计算判别式", key=True)
_BY_DISCRIMINANT = Reason(
    "The sign of the discriminant gives the number of real roots",
    "由判别式的符号确定实数根的个数",
    Words("If the coefficient of the square can be 0, that is a case of its own.", "二次项系数可能为 0 时要单独讨论。"),
    key=True,
)
_BY_PROPORTION = Reason("Compare the ratios of the coefficients", "比较对应系数的比", key=True)
_INFINITY = apply("infinity")

# What must hold of some expressions, each against 0, and the number of solutions when it does.
_Case = tuple[list[tuple[sympy.Expr, str]], Node]


def count_by_coefficients(part: Part) -> Part:
    working = part.working
    known: dict[Node, Node] = {}

    def change(node: Node) -> Node:
        if node not in known:
            known[node] = _worked_out(node, working)
        return known[node]

    conditions = tuple(inner for given in part.conditions for inner in separate(transform(given, change)))
    targets = tuple(transform(target, change) for target in part.targets)
    options = {letter: option and transform(option, change) for letter, option in part.options.items()}
    return replace(part, conditions=conditions, targets=targets, options=options)


def _worked_out(node: Node, working: Working) -> Node:
    if is_a(node, "discriminant", "coefficient_of_square"):
        if (found := _quadratic(node, working)) is None:
            raise unsolved(
                f"{maths(node.arguments[0])} is not a quadratic.", f"{maths(node.arguments[0])} 不是二次方程。"
            )
        return working.tree(_discriminant(*found, working) if node.operator == "discriminant" else found[0])
    if is_a(node, "root_count", "solution_count") and set(symbols(node)) <= set(symbols(*node.arguments[1:])):
        return _counted(node, working)
    if not is_a(node, *TURNED) or not is_a(count := node.arguments[0], "root_count", "solution_count"):
        return node
    if symbols(node.arguments[1]) or (cases := _cases(count, working)) is None:
        return node
    claim = _claim_of([needs for needs, size in cases if holds(apply(node.operator, size, node.arguments[1]))], working)
    working.state(claim, _BY_DISCRIMINANT if is_a(count, "root_count") else _BY_PROPORTION, lead="therefore")
    return claim


def _counted(count: Apply, working: Working) -> Node:
    if (cases := _cases(count, working)) is not None:
        size = next(size for needs, size in cases if all(meets(sign_of(value) or 0, name) for value, name in needs))
    elif is_a(count, "solution_count"):
        size = number(len(all_solutions(children(count.arguments[0]), symbols(*count.arguments[1:]), working)))
    else:
        return count
    shown = maths(size)
    working.say(Words(f"The number of real solutions is {shown}", f"实数解的个数为 {shown}"), _BY_DISCRIMINANT)
    return size


def _quadratic(node: Apply, working: Working) -> tuple[sympy.Expr, sympy.Expr, sympy.Expr] | None:
    found = coefficients_of(*node.arguments, working) if len(node.arguments) == 2 else None
    if found is None or len(found) > 3:
        return None
    a, b, c = [sympy.S.Zero] * (3 - len(found)) + found
    return a, b, c


def _discriminant(a: sympy.Expr, b: sympy.Expr, c: sympy.Expr, working: Working) -> sympy.Expr:
    value, tree = sympy.expand(b**2 - 4 * a * c), working.tree
    worked = minus(power(tree(b), TWO), times(number(4), tree(a), tree(c)))
    line = rf"$\Delta = {to_latex(worked)} = {to_latex(tree(value))}$"
    if all(written.content.en != line for written in working.lines):
        working.say(Words(line, line), _DISCRIMINANT, apply("equal", worked, tree(value)))
    return value


def _cases(count: Apply, working: Working) -> list[_Case] | None:
    if is_a(count, "solution_count"):
        return _cases_of_lines(count, working)
    if (found := _quadratic(count, working)) is None:
        return None
    a, b, c = found
    size = _discriminant(a, b, c, working) if a != 0 else sympy.S.Zero
    signs = ("less", "equal", "greater")
    return [
        *(([(a, "not_equal"), (size, sign)], number(roots)) for roots, sign in enumerate(signs)),
        ([(a, "equal"), (b, "not_equal")], number(1)),
        ([(a, "equal"), (b, "equal"), (c, "not_equal")], ZERO),
        ([(a, "equal"), (b, "equal"), (c, "equal")], _INFINITY),
    ]


def _cases_of_lines(count: Apply, working: Working) -> list[_Case] | None:
    system, *unknowns = count.arguments
    letters = [working.value(unknown) for unknown in unknowns]
    gaps = [sympy.expand(working.value(minus(*children(equation)))) for equation in children(system)]
    if len(gaps) != 2 or len(letters) != 2 or any(gap.diff(x).has(*letters) for gap in gaps for x in letters):
        return None
    rows = [[*(gap.diff(x) for x in letters), gap.subs(dict.fromkeys(letters, 0))] for gap in gaps]
    # With one coefficient that cannot be 0, two minors decide everything.
    column = next((place for place in (0, 1) if any(row[place].is_number and row[place] for row in rows)), None)
    if column is None:
        return None
    crossing, apart = (
        sympy.expand(rows[0][column] * rows[1][n] - rows[1][column] * rows[0][n]) for n in (1 - column, 2)
    )
    return [
        ([(crossing, "not_equal")], number(1)),
        ([(crossing, "equal"), (apart, "not_equal")], ZERO),
        ([(crossing, "equal"), (apart, "equal")], _INFINITY),
    ]


def _claim_of(cases: Sequence[list[tuple[sympy.Expr, str]]], working: Working) -> Node:
    open_cases = [
        [(value, name) for value, name in needs if not value.is_number]
        for needs in cases
        if all(meets(sign_of(value) or 0, name) for value, name in needs if value.is_number)
    ]
    for needs in list(open_cases):
        if needs and needs[-1][1] == "greater" and (twin := [*needs[:-1], (needs[-1][0], "equal")]) in open_cases:
            open_cases.remove(twin)
            needs[-1] = (needs[-1][0], "greater_equal")
    if not open_cases or [] in open_cases:
        return apply("less_equal" if open_cases else "less", ZERO, ZERO)
    return either(every(*(apply(name, working.tree(value), ZERO) for value, name in needs)) for needs in open_cases)
