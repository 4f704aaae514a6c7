"""Where an English book lets roots be complex unless it says “real”. A Chinese one always means real roots."""

from collections.abc import Set
from dataclasses import replace

from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, apply, children, is_a, symbols, walk
from chalkproof.reading.statements.algebra.asks import Ask, Given, Unanswerable
from chalkproof.reading.statements.algebra.repeated_roots import has_complex_root
from chalkproof.reading.statements.algebra.whole_equations import MOST_ROOTS_NAMED, degree_in, is_arithmetic


def with_complex_roots(ask: Ask, words: Set[str]) -> Ask:
    if "real" in words or ask.task not in ("solve", "evaluate") or not ask.targets:
        return ask
    if words.isdisjoint(("roots", "zeros", "zeroes")) or not (equation := _with_unreal_roots(ask)):
        return replace(ask, givens=(*ask.givens, *_of_named_roots(ask)))
    if is_a(ask.targets[0], "root_count"):
        raise Unanswerable(
            "Some of the roots are not real. Write “real” to have only the real ones counted.",
            "方程有虚根，无法确定是否只计实根。",
        )
    letter, said = Symbol(symbols(equation)[0]), ask.givens[0].said
    return Ask("solve", (letter,), (Given(equation, said), Given(_in(letter, "complexes"), said)), ask.form)


def _of_named_roots(ask: Ask) -> list[Given]:
    """That the roots of x² + x + k = 0 multiply to 5 gives k = 5, although they are then not real."""
    named = [given for given in ask.givens if is_a(given.node, "roots")]
    if len(named) != 1:
        return []
    equation, letter, *roots = children(named[0].node)
    constants = [Symbol(name) for name in symbols(equation) if name not in symbols(letter)]
    said = [g.node for g in ask.givens if g not in named and set(symbols(g.node)) & set(symbols(*roots))]
    are_plain = all(isinstance(root, Symbol) for root in roots) and all(map(is_arithmetic, (*said, *ask.targets)))
    if not (constants and said and are_plain and len(roots) == 2):
        return []
    kinds = (*(_in(root, "complexes") for root in roots), *(_in(constant, "reals") for constant in constants))
    return [Given(kind, named[0].said) for kind in kinds]


def _with_unreal_roots(ask: Ask) -> Node | None:
    """The polynomial equation whose roots are asked for or counted, if some of them are not real."""
    lowest = 2
    match ask.targets, [given.node for given in ask.givens]:
        case (Symbol(),), [Apply("equal") as equation]:
            lowest = 3  # A quadratic is first said to have no real root.
        case (Apply("root_count", (Apply("equal") as equation, _)),), []:
            pass
        case (Apply("zeros", (Apply("equal", (Symbol("y"), formula)),)),), [_]:
            equation = apply("equal", formula, ZERO)
        case (Apply("zeros" | "root_count", (asked, *_)),), [Apply("equal", (head, formula))] if head in walk(asked):
            is_plain = asked == head or (children(asked)[1:] == (ZERO,) and is_a(children(asked)[0], "formula_at"))
            equation = apply("equal", formula if is_plain else ZERO, ZERO)
        case _:
            return None
    if ask.form or len(letters := symbols(equation)) != 1:
        return None
    degree = degree_in(equation, letter := Symbol(letters[0])) or 0
    return equation if lowest <= degree <= MOST_ROOTS_NAMED and has_complex_root(equation, letter, degree) else None


def _in(letter: Node, numbers: str) -> Node:
    return apply("in", letter, apply(numbers))
