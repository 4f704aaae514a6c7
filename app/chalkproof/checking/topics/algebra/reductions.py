"""What is said of a whole equation, as conditions on numbers. They come from its values, not from its coefficients."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import product

from chalkproof.checking.algebra.part import Part
from chalkproof.checking.findings import CannotTell
from chalkproof.checking.refusals import other_number_of_roots
from chalkproof.checking.search.polynomials import not_algebraic
from chalkproof.checking.search.systems import solutions
from chalkproof.checking.topics.algebra.exact import Polynomials
from chalkproof.maths.domain import restrictions
from chalkproof.maths.numeric import holds
from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.tree import (
    ZERO,
    Apply,
    Node,
    Symbol,
    apply,
    children,
    contains,
    difference,
    is_a,
    number,
    substitute,
    symbols,
    transform,
)

_INFINITY = apply("infinity")
_MOST_POINTS = 36


def in_numbers(part: Part) -> Part:
    """Roots with known coefficients are left for `known_roots`, which finds them."""
    change = partial(transform, change=_plain)
    targets = tuple(map(change, part.targets))
    task = "simplify" if targets != part.targets and symbols(*targets) and not part.givens else part.task
    return replace(part, givens=tuple(map(change, part.givens)), targets=targets, task=task)


def _plain(node: Node) -> Node:
    match node:
        case Apply("identity", (equation, *letters)) if is_a(equation, "equal"):
            return _at_enough_points(difference(*equation.arguments), symbols(*letters))
        case Apply("roots", (equation, Symbol(name), *roots)) if symbols(equation) != (name,):
            return _having_roots(difference(*children(equation)), name, roots)
        case Apply("polynomial_quotient" | "polynomial_remainder", (dividend, divisor, Symbol(name))):
            return _divided(dividend, divisor, name)[node.operator == "polynomial_remainder"]
        case Apply("polynomial_degree", (polynomial,)):
            return number(max(map(sum, Polynomials([polynomial]).of(polynomial).monoms()), default=0))
        case Apply("discriminant" | "coefficient_of_square", (equation, Symbol(name))):
            a, _, _, size = _quadratic(equation, name)
            return size if node.operator == "discriminant" else a
    return _by_count(node)


def _at_enough_points(gap: Node, names: tuple[str, ...]) -> Node:
    """A polynomial of degree n that is 0 at n + 1 points is 0 everywhere."""
    ring = Polynomials([gap], names)
    top = ring.fraction(gap)[0]
    places = [[number(Fraction(7 * n + 3, 11)) for n in range(max(top.degree(ring.letter(x)), 0) + 1)] for x in names]
    points = list(product(*places))
    if len(points) > _MOST_POINTS:
        raise not_algebraic()
    return apply("and", *(apply("equal", substitute(gap, dict(zip(names, at, strict=True))), ZERO) for at in points))


def _having_roots(gap: Node, name: str, roots: list[Node]) -> Node:
    ring = Polynomials([gap], [name])
    polynomial, letter = ring.of(gap), ring.letter(name)
    if polynomial.degree(letter) != len(roots):
        raise other_number_of_roots()
    leading = ring.tree(polynomial.coeff_wrt(letter, len(roots)))
    factorised = apply("multiply", leading, *(difference(Symbol(name), root) for root in roots))
    return apply("and", _at_enough_points(difference(gap, factorised), (name,)), apply("not_equal", leading, ZERO))


def _divided(dividend: Node, divisor: Node, name: str) -> tuple[Node, Node]:
    ring = Polynomials([dividend, divisor], [name])
    below, letter = ring.of(divisor), ring.letter(name)
    if not below or not below.coeff_wrt(letter, below.degree(letter)).is_ground:
        raise not_algebraic()
    quotient, remainder = ring.of(dividend).div(below)
    return ring.tree(quotient), ring.tree(remainder)


def _quadratic(equation: Node, name: str) -> tuple[Node, Node, Node, Node]:
    """a, b, c and the discriminant, from the values at -1, 0 and 1."""
    gap = difference(*children(equation))
    ring = Polynomials([gap], [name])
    polynomial, letter = ring.of(gap), ring.letter(name)
    if not is_a(equation, "equal") or polynomial.degree(letter) > 2:
        raise not_algebraic()
    before, c, after = (polynomial.subs(letter, place) for place in (-1, 0, 1))
    a, b = (after + before).quo_ground(2) - c, (after - before).quo_ground(2)
    return ring.tree(a), ring.tree(b), ring.tree(c), ring.tree(b * b - 4 * a * c)


def _by_count(node: Node) -> Node:
    if is_a(node, "root_count", "solution_count") and set(symbols(node)) <= set(symbols(*node.arguments[1:])):
        if (cases := _cases(node)) is not None:
            return next(size for claim, size in cases if holds(claim))
        return node if is_a(node, "root_count") else number(len(solutions([node.arguments[0]], symbols(node), {})))
    if not is_a(node, "equal", "not_equal", *INEQUALITIES) or symbols(node.arguments[1]):
        return node
    if not is_a(count := node.arguments[0], "root_count", "solution_count") or (cases := _cases(count)) is None:
        return node
    fitting = [claim for claim, size in cases if holds(apply(node.operator, size, node.arguments[1]))]
    possible = [claim for claim in fitting if all(holds(need) for need in children(claim) if not symbols(need))]
    return possible[0] if len(possible) == 1 else apply("or", *possible) if possible else apply("less", ZERO, ZERO)


def _cases(count: Apply) -> list[tuple[Node, Node]] | None:
    """Each case of the coefficients, with the number of solutions in it."""

    def when(size: Node, *needs: tuple[Node, str]) -> tuple[Node, Node]:
        return apply("and", *(apply(relation, value, ZERO) for value, relation in needs)), size

    try:
        if is_a(count, "solution_count"):
            crossing, *others = _minors(count)
            same = [(minor, "equal") for minor in (crossing, *others)]
            parallel = [when(ZERO, same[0], (minor, "not_equal")) for minor in others]
            return [when(number(1), (crossing, "not_equal")), *parallel, when(_INFINITY, *same)]
        if len(count.arguments) != 2:
            return None
        a, b, c, size = _quadratic(count.arguments[0], symbols(count.arguments[1])[0])
    except CannotTell:
        return None
    return [
        *(when(number(n), (a, "not_equal"), (size, sign)) for n, sign in enumerate(("less", "equal", "greater"))),
        when(number(1), (a, "equal"), (b, "not_equal")),
        when(ZERO, (a, "equal"), (b, "equal"), (c, "not_equal")),
        when(_INFINITY, (a, "equal"), (b, "equal"), (c, "equal")),
    ]


def _minors(count: Apply) -> list[Node]:
    """Of two linear equations in two unknowns: the determinant, and one that is 0 with it only if they agree."""
    gaps, names = [difference(*children(each)) for each in children(count.arguments[0])], symbols(*count.arguments[1:])
    ring = Polynomials(gaps, names)
    letters, rows = list(map(ring.letter, names)), []
    for polynomial in map(ring.of, gaps):
        slopes = [polynomial.diff(letter) for letter in letters]
        if any(slope.degree(letter) > 0 for slope in slopes for letter in letters):
            raise not_algebraic()
        rows.append([*slopes, polynomial.subs([(letter, 0) for letter in letters])])
    firm = [place for place in range(len(names)) if any(row[place] and row[place].is_ground for row in rows)]
    if len(rows) != 2 or len(names) != 2 or not firm:
        raise not_algebraic()
    return [ring.tree(rows[0][i] * rows[1][j] - rows[0][j] * rows[1][i]) for i, j in ((0, 1), (firm[-1], 2))]


def range_by_formula(part: Part) -> Part:
    """A search in two letters cannot see that one value is left out. So m becomes a formula in x, where it can."""
    equations = [given for given in part.givens if is_a(given, "equal")]
    asked = children(part.targets[0]) if len(part.targets) == 1 and is_a(part.targets[0], "range") else ()
    if len(equations) != 1 or not asked or not isinstance(letter := asked[0], Symbol):
        return part
    others = [*restrictions(equations[0]), *(given for given in part.givens if given not in equations)]
    if len(symbols(letter, *part.givens)) != 2 or not any(contains(other, "not_equal") for other in others):
        return part
    gap = difference(*children(equations[0]))
    ring = Polynomials([gap], [letter.name])
    try:
        top, bottom = ring.fraction(gap)
    except CannotTell:
        return part
    top, unknown = top.quo(top.gcd(bottom)), ring.letter(letter.name)
    slope, rest = top.coeff_wrt(unknown, 1), top.coeff_wrt(unknown, 0)
    if top.degree(unknown) != 1 or not slope.gcd(rest).is_ground or (slope.is_ground and rest.is_ground):
        return part
    formula = apply("divide", ring.tree(-rest), ring.tree(slope))
    givens = tuple(substitute(other, {letter.name: formula}) for other in others)
    return replace(part, givens=givens, targets=(apply("range", formula),))


def claim_about_roots(part: Part, claim: Node) -> bool | None:
    """Judges an option that says how many roots an equation with known coefficients has."""
    if part.givens or not contains(claim, "root_count", "discriminant"):
        return None
    plain = transform(claim, _plain)
    return None if symbols(plain) else holds(plain)
