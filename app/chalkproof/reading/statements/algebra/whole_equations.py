"""What is said of an equation as a whole: its roots by name, how many it has, or that it always holds."""

from collections.abc import Sequence, Set
from dataclasses import replace
from fractions import Fraction

from chalkproof.maths.numeric import to_float
from chalkproof.maths.operators import INEQUALITIES, is_claim
from chalkproof.maths.tree import (
    Apply,
    Node,
    Number,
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
    walk,
)
from chalkproof.reading.statements.algebra.asks import Ask, Given, Settled, Unanswerable
from chalkproof.reading.statements.algebra.meanings import EACH_ONCE, SUBJECT, UNKNOWN, Clause, both, conjuncts, joined
from chalkproof.reading.statements.algebra.named_degrees import relation_of_degree
from chalkproof.reading.statements.algebra.references import letters_in
from chalkproof.reading.statements.algebra.repeated_roots import has_repeated_root
from chalkproof.system.errors import ChalkproofError

EQUATION, VARIABLE = Symbol("@equation"), Symbol("@variable")
QUADRATIC = "quadratic"
"""The style of an equation that is called quadratic, so that its leading coefficient is not 0."""
IS_QUADRATIC = apply("not_equal", apply("coefficient_of_square", EQUATION, VARIABLE), number(0))

_ARITHMETIC = ("equal", "add", "negate", "multiply", "divide", "power", "call")
_OVER_VALUES = {"sum_of_values": "add", "product_of_values": "multiply"}
MOST_ROOTS_NAMED = 5


def variable_of(*nodes: Node) -> Symbol | None:
    """The letter that a polynomial is in: x, or the only one, or the only one that is raised to a power."""
    letters = letters_in(*nodes)
    raised = letters_in(*(part.arguments[0] for node in nodes for part in walk(node) if is_a(part, "power")))
    return next((Symbol(found[0]) for found in (("x",) * ("x" in letters), letters, raised) if len(found) == 1), None)


def about(equation: Clause, template: Node) -> Node | None:
    """A claim about EQUATION and VARIABLE, said of this equation. One that stands elsewhere is put in later."""
    if not equation.givens:
        is_of_a_count = is_claim(template) and contains(template, "root_count")
        is_unsaid = equation.is_quadratic and is_of_a_count and IS_QUADRATIC not in conjuncts(template)
        return both(template, IS_QUADRATIC) if is_unsaid else template
    equations = [given for given in equation.givens if is_a(given, "equal")]
    others = [given for given in equation.givens if given not in equations]
    letter = equation.unknowns[0] if equation.unknowns else variable_of(*equations)
    if not equations or letter is None or set(symbols(letter)) & set(symbols(*others)):
        return None
    if len(equations) > 1:
        letters = equation.unknowns or tuple(Symbol(name) for name in "xyz" if name in symbols(*equations))
        count = apply("solution_count", both(*equations), *letters)
        claim = transform(template, lambda node: count if is_a(node, "root_count") else node)
        return None if EQUATION.name in symbols(claim) else both(claim, *others)
    if (
        is_called_quadratic(equations[0])
        and IS_QUADRATIC not in conjuncts(template)
        and contains(template, "root_count")
    ):
        template = both(template, IS_QUADRATIC)
    meanings: dict[Node, Node] = {EQUATION: equations[0], VARIABLE: letter}
    return both(transform(template, lambda node: meanings.get(node, node)), *others)


def is_called_quadratic(equation: Node) -> bool:
    """Whether it is, and has a letter that could make it something else."""
    products = [node for node in walk(equation) if is_a(node, "multiply") and contains(node, "power")]
    return isinstance(equation, Apply) and equation.style == QUADRATIC and any(len(symbols(n)) > 1 for n in products)


def with_the_equation(targets: tuple[Node, ...], givens: list[Given]) -> Settled:
    """Puts the equation in hand into what was said of "the equation"."""
    nodes = [given.node for given in givens]
    if EQUATION.name not in symbols(*targets, *nodes):
        return targets, givens
    held = [part.arguments[0] for node in nodes for part in walk(node) if is_a(part, "root_count", "discriminant")]
    candidates = [node for node in (*nodes, *held) if is_a(node, "equal") and symbols(node) == letters_in(node)]
    letter = variable_of(*candidates)
    equations = tuple(dict.fromkeys(node for node in candidates if letter and letter.name in symbols(node)))
    equations = tuple(node for node in equations if not contains(node, "root_count"))

    def filled(node: Node) -> Node:
        return (about(Clause(equations), node) if EQUATION.name in symbols(node) else None) or node

    kept = [given for given in givens if given.node not in equations]
    return tuple(map(filled, targets)), [Given(part, g.said) for g in kept for part in conjuncts(filled(g.node))]


def with_named_roots(targets: tuple[Node, ...], givens: list[Given]) -> Settled:
    """“The sum of the roots” of a polynomial counts every root, real or not, as often as it occurs.

    Where a repeated root is to count once, the sum stays one of the values that the equation allows.
    """
    totals = [given for given in givens if contains(given.node, *_OVER_VALUES)]
    others = [given for given in givens if given not in totals]
    said_totals = [node for tree in (*targets, *(given.node for given in totals)) for node in walk(tree)]
    if len(others) > 1 and any(_is_of_roots(node) for node in said_totals):
        _require_simple_roots(others)
    if len(others) != 1 or not is_a(equation := others[0].node, "equal") or not (letter := variable_of(equation)):
        return targets, givens
    count = degree_in(equation, letter)
    if not count or not 1 < count <= MOST_ROOTS_NAMED:
        return targets, givens
    if any(is_a(node, *_OVER_VALUES) and node.style == EACH_ONCE for node in said_totals) and has_repeated_root(
        equation, letter, count
    ):
        return targets, givens
    names = [Symbol(f"{letter.name}_{place}") for place in range(1, count + 1)]

    def written_out(node: Node) -> Node:
        if not is_a(node, *_OVER_VALUES) or UNKNOWN.name not in symbols(node):
            return node
        return joined(_OVER_VALUES[node.operator], *(substitute(node.arguments[0], {UNKNOWN.name: x}) for x in names))

    asked = tuple(transform(target, written_out) for target in targets)
    said = [replace(given, node=transform(given.node, written_out)) for given in totals]
    if (asked, said) == (targets, totals):
        return targets, givens
    return asked, [Given(apply("roots", equation, letter, *names), others[0].said), *said]


def _is_of_roots(node: Node) -> bool:
    return is_a(node, *_OVER_VALUES) and node.style != EACH_ONCE and UNKNOWN.name in symbols(node)


def _require_simple_roots(givens: Sequence[Given]) -> None:
    """In “the sum of the real roots” some count a repeated root once, and some as often as it occurs."""
    for equation in (given.node for given in givens if is_a(given.node, "equal")):
        letter = variable_of(equation)
        degree = letter and degree_in(equation, letter)
        if letter and degree and 1 < degree <= MOST_ROOTS_NAMED and has_repeated_root(equation, letter, degree):
            raise Unanswerable(
                "A root is repeated, and I cannot tell how often it counts. Write “distinct” to have it count once.",
                "方程有重根，无法确定重根应计几次。如只计一次，请写明“不同的”。",
            )


def without_idle_roots(targets: tuple[Node, ...], givens: list[Given]) -> Settled:
    """Roots of a quadratic that are named and never used say only that it has real ones."""
    if SUBJECT.name in symbols(*targets):
        return targets, givens  # The options may use them.
    settled = []
    for given in givens:
        equation, letter, *names = children(given.node) if is_a(given.node, "roots") else (given.node, given.node)
        rest = [equation, *targets, *(other.node for other in givens if other is not given)]
        is_idle = all(isinstance(name, Symbol) for name in names) and not set(symbols(*names)) & set(symbols(*rest))
        if len(names) != 2 or not is_idle or degree_in(equation, letter) != 2 or len(symbols(equation)) < 2:
            settled.append(given)
        elif apply("equal", count := apply("root_count", equation, letter), number(2)) not in rest:
            needs = relation_of_degree(equation, variable_of(letter), 2)
            settled += [Given(node, given.said) for node in (apply("greater_equal", count, number(1)), *needs)]
    return targets, settled


def with_squares_kept(targets: tuple[Node, ...], givens: list[Given]) -> Settled:
    """An equation that is called quadratic is so even where nothing is said of its roots."""
    quadratics = (given for given in givens if is_called_quadratic(given.node))
    needs = [Given(need, g.said) for g in quadratics for need in relation_of_degree(g.node, variable_of(g.node), 2)]
    return targets, [*givens, *needs]


def with_one_solution(ask: Ask, words: Set[str]) -> Ask:
    """A linear equation has something to call “the solution” only while it keeps its x."""
    x, about_x = Symbol("x"), [given for given in ask.givens if "x" in symbols(given.node)]
    equations = [given for given in about_x if is_a(given.node, "equal")]
    is_limited = len(equations) == 1 < len(about_x) and "x" not in symbols(*ask.targets)
    if not is_limited or words.isdisjoint(("solution", "root", "解", "根")) or degree_in(equations[0].node, x) != 1:
        return ask
    needs = (Given(need, equations[0].said) for need in relation_of_degree(equations[0].node, x, 1))
    return replace(ask, givens=(*ask.givens, *needs))


def degree_in(node: Node, letter: Node) -> int | None:
    """The degree of a polynomial as it is written; None for anything else."""
    if not set(symbols(letter)) & set(symbols(node)) or not isinstance(node, Apply):
        return int(node == letter)
    degrees = [found for part in node.arguments if (found := degree_in(part, letter)) is not None]
    match node.operator if len(degrees) == len(node.arguments) else "", node.arguments[-1]:
        case "equal" | "add" | "negate", _:
            return max(degrees)
        case "multiply", _:
            return sum(degrees)
        case "divide", _ if not degrees[1]:
            return degrees[0]
        case "power", Number(digits) if digits.isdigit():
            return degrees[0] * int(digits)
    return None


def allows_several(givens: Sequence[Node], letter: Node) -> bool:
    """Whether another letter leaves this one several values. “The roots are positive” is then said of them all."""
    open_ones = [node for node in givens if set(symbols(letter)) & set(letters_in(node)) and len(letters_in(node)) > 1]
    return any(
        is_a(node, *INEQUALITIES) or contains(node, "abs") or (degree_in(node, letter) or 0) > 1 for node in open_ones
    )


def has_no_real_root(equation: Apply) -> bool:
    """Whether this is a quadratic in one letter whose discriminant is negative."""
    if len(letters := symbols(equation)) != 1 or degree_in(equation, Symbol(letters[0])) != 2:
        return False
    gap = difference(equation.arguments[0], equation.arguments[1])
    try:
        before, c, after = (to_float(gap, {letters[0]: Fraction(place)}) for place in (-1, 0, 1))
    except ChalkproofError:
        return False
    return ((after - before) / 2) ** 2 < 4 * ((after + before) / 2 - c) * c * (1 - 1e-9)


def with_identities(targets: tuple[Node, ...], givens: list[Given]) -> Settled:
    """An equation with x on both sides, from which only the other letters are asked, holds for every x."""
    about_x = [given for given in givens if "x" in symbols(given.node) and not is_a(given.node, "not_equal")]
    stated = [given for given in about_x if not _is_definition(given.node)]
    if len(stated) != 1 or "x" in symbols(*targets) or not all(is_arithmetic(given.node) for given in about_x):
        return _without_excluded_points(targets, givens)
    equation = stated[0].node
    is_on_both_sides = is_a(equation, "equal") and all("x" in symbols(side) for side in equation.arguments)
    is_defined = not contains(equation, "call") or len(about_x) > 1
    if is_on_both_sides and is_defined and set(letters_in(*targets)) & set(symbols(equation)):
        givens = [replace(g, node=apply("identity", equation, Symbol("x"))) if g in stated else g for g in givens]
    return _without_excluded_points(targets, givens)


def _without_excluded_points(targets: tuple[Node, ...], givens: Sequence[Given]) -> Settled:
    """An identity that holds but for a few values of x is an identity all the same."""
    bound = symbols(*(x for given in givens if is_a(given.node, "identity") for x in children(given.node)[1:]))
    is_idle = [is_a(g.node, "not_equal", "in") and symbols(children(g.node)[0]) == bound for g in givens]
    return targets, [given for given, idle in zip(givens, is_idle, strict=True) if not (idle and bound)]


def _is_definition(node: Node) -> bool:
    head = children(node)[0] if is_a(node, "equal") else node
    return is_a(head, "call") and head.arguments[1:] == (Symbol("x"),)


def is_arithmetic(node: Node) -> bool:
    parts = [part for part in walk(node) if isinstance(part, Apply)]
    return all(p.operator in _ARITHMETIC and not (is_a(p, "power") and symbols(p.arguments[1])) for p in parts)
