"""Conditions that speak of an equation as a whole, turned into conditions on its coefficients."""

from collections.abc import Sequence
from dataclasses import replace

import sympy

from chalkproof.maths.claims import TURNED, equal, every
from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, apply, children, is_a, replaced, symbols
from chalkproof.solving.errors import unsolved
from chalkproof.solving.rewriting.simplify import simplify
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.tasks.wholes import elementary, symmetric_stages
from chalkproof.solving.trees import maths, minus
from chalkproof.solving.values import simplest
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_MULTIPLY_OUT = Reason("Clear any fractions and multiply out", "去分母并展开", key=True)
_EQUATE = Reason(
    "Equate the coefficients",
    "比较同次项的系数",
    Words("Two polynomials agree for all values only if their coefficients do.", "两个多项式恒等，则同次项系数相等。"),
    key=True,
)
_VIETA = Reason(
    "The sums and the product of the roots, from the coefficients (Vieta)",
    "根与系数的关系（韦达定理）",
    Words("The signs alternate, starting with a minus for the sum.", "两根之和为 $-b/a$，注意负号。"),
    key=True,
)
_REAL_ROOTS = Reason("The roots are real, so the discriminant is not negative", "方程有实数根，判别式非负", key=True)
_IN_COEFFICIENTS = Reason("Substitute the sums and the product", "整体代入", key=True)


def coefficients_of(equation: Node, unknown: Node, working: Working) -> list[sympy.Expr] | None:
    """From the highest power down; None unless both sides are polynomials in the unknown."""
    if not is_a(equation, "equal"):
        return None
    gap, letter = working.value(minus(*equation.arguments)), working.value(unknown)
    return sympy.Poly(gap, letter).all_coeffs() if gap.is_polynomial(letter) else None


def equate_coefficients(part: Part) -> Part:
    conditions: list[Node] = []
    for given in part.conditions:
        conditions += _equated(given, part.working) if is_a(given, "identity") else [given]
    return replace(part, conditions=tuple(conditions))


def _equated(identity: Apply, working: Working) -> list[Node]:
    equation, *unknowns = identity.arguments
    letters, sides = [working.value(unknown) for unknown in unknowns], list(map(working.value, children(equation)))
    if not is_a(equation, "equal") or not all(side.is_rational_function(*letters) for side in sides):
        raise unsolved("Coefficients can be compared only in polynomials.", "只有多项式才能比较系数。")
    below = sympy.lcm_list([sympy.denom(sympy.together(side)) for side in sides])
    left, right = (sympy.Poly(sympy.cancel(side * below), *letters) for side in sides)
    working.restate(equation, equal(working.tree(left.as_expr()), working.tree(right.as_expr())), _MULTIPLY_OUT)
    pairs = [(left.coeff_monomial(powers), right.coeff_monomial(powers)) for powers in (left - right).monoms()]
    equations: list[Node] = [
        equal(*map(working.tree, pair if pair[0].free_symbols else pair[::-1])) for pair in pairs if pair[0] != pair[1]
    ]
    if equations:
        working.state(every(*equations), _EQUATE, lead="therefore")
    return equations


def relate_roots(part: Part) -> Part:
    given = next((given for given in part.conditions if is_a(given, "roots")), None)
    if not isinstance(given, Apply):
        return part
    working, (equation, unknown, *roots) = part.working, given.arguments
    found = coefficients_of(equation, unknown, working)
    if found is None or len(found) != len(roots) + 1:
        raise unsolved(
            f"{maths(equation)} is not a polynomial equation with {len(roots)} roots.",
            f"{maths(equation)} 不是有 {len(roots)} 个根的整式方程。",
        )
    values = [working.tree(simplest((-1) ** place * each / found[0])) for place, each in enumerate(found[1:], 1)]
    sums = map(working.tree, elementary([working.value(root) for root in roots]))
    relations: list[Node] = [equal(*pair) for pair in zip(sums, values, strict=True)]
    working.state(every(*relations), _VIETA, lead="because")
    complex_roots = [kind for root in roots if (kind := apply("in", root, apply("complexes"))) in part.conditions]
    others = [other for other in part.conditions if other is not given and other not in complex_roots]
    others += _as_a_quadratic(found, working, may_be_complex=bool(complex_roots))
    names = symbols(*roots) if all(isinstance(root, Symbol) for root in roots) else ()
    if names and (without := _without_roots(replace(part, conditions=tuple(others)), names, values)):
        return without
    gap = sympy.Poly(found, working.value(unknown))
    is_known = all(each.is_number for each in found) and not others
    each_is_a_root = [equal(working.tree(gap.as_expr(working.value(root))), ZERO) for root in roots if is_known]
    return replace(part, conditions=(*each_is_a_root, *relations, *others))


def _as_a_quadratic(coefficients: list[sympy.Expr], working: Working, *, may_be_complex: bool) -> list[Node]:
    """With letters among the coefficients, the roots of a quadratic are real unless it is said otherwise."""
    if (
        len(coefficients) != 3
        or (size := sympy.expand(coefficients[1] ** 2 - 4 * coefficients[0] * coefficients[2])).is_number
    ):
        return []
    claims: list[Node] = [] if coefficients[0].is_number else [apply("not_equal", working.tree(coefficients[0]), ZERO)]
    if not may_be_complex:
        claims.insert(0, apply("greater_equal", working.tree(size), ZERO))
        working.state(every(*claims), _REAL_ROOTS)
    return claims


def _without_roots(part: Part, names: Sequence[str], values: Sequence[Node]) -> Part | None:
    """The part in the coefficients alone, if all that it says of the roots is symmetric in them."""
    working = part.working.aside()

    def in_coefficients(node: Node) -> Node | None:
        if not set(names) & set(symbols(node)):
            return node
        if is_a(node, *TURNED, "and", "or", "in") or node in [*map(Symbol, names)]:
            return None
        if not (stages := symmetric_stages(node, names, values, working)):
            return None
        working.rewrite(node, stages, anew=True)
        return stages[-1].node

    conditions = tuple(replaced(given, in_coefficients) for given in part.conditions)
    targets = tuple(replaced(target, in_coefficients) for target in part.targets)
    if set(names) & set(symbols(*conditions, *targets)):
        return None
    for before, after in zip(part.conditions, conditions, strict=True):
        working.restate(before, after, _IN_COEFFICIENTS)
    targets = tuple(
        after if symbols(after) else simplify(after, working, target=before)
        for before, after in zip(part.targets, targets, strict=True)
    )
    part.working.lines.extend(working.lines)
    return replace(part, conditions=conditions, targets=targets)
