"""A value that the conditions fix without fixing the letters in it, found by substituting whole expressions."""

from collections.abc import Sequence
from itertools import combinations

import sympy
from sympy.polys.polyfuncs import symmetrize

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, children, contains, is_a, substitute, symbols
from chalkproof.solving.rewriting.simplify import simplify
from chalkproof.solving.trees import maths, minus, multiply
from chalkproof.solving.values import simplest
from chalkproof.solving.working import Reason, Stage, Working
from chalkproof.system.language import Words

_NO_NEED = Words("There is no need to find each letter.", "不必求出每个字母的值。")
_BY_SUMS = Reason("Write it in terms of the sums and the product", "用和与积表示", _NO_NEED, key=True)
_BY_GIVENS = Reason("Write it in terms of what is given", "用已知的式子表示", _NO_NEED, key=True)
_AS_A_WHOLE = Reason("Substitute the whole expressions", "整体代入", key=True)
_BY_COMPUTER = Reason("Reduce it by the given equations, by computer algebra", "用计算机代数，按已知等式降次", key=True)
_MOST_TOTAL_DEGREE, _MOST_LETTERS = 16, 6


def elementary(letters: Sequence[sympy.Expr]) -> list[sympy.Expr]:
    """The sum of the letters, the sum of their products in pairs, and so on to their product."""
    sizes = range(1, len(letters) + 1)
    return [sympy.Add(*(sympy.Mul(*some) for some in combinations(letters, size))) for size in sizes]


def symmetric_stages(node: Node, names: Sequence[str], values: Sequence[Node], working: Working) -> list[Stage]:
    """The node in the elementary sums of the letters, then with their values; nothing unless it is symmetric."""
    letters, value = [working.value(Symbol(name)) for name in names], working.value(node)
    if not value.has(*letters) or not value.is_rational_function(*letters):
        return []
    sums = [sympy.Symbol(f"zz{place}") for place in range(len(letters))]
    sides = [symmetrize(side, *letters, formal=True, symbols=sums)[:2] for side in sympy.fraction(sympy.cancel(value))]
    if any(rest != 0 for _, rest in sides):
        return []
    tree = working.tree(sides[0][0] / sides[1][0])
    spelt, filled = (
        dict(zip(map(str, sums), row, strict=True)) for row in (map(working.tree, elementary(letters)), values)
    )
    return [Stage(substitute(tree, spelt), _BY_SUMS), Stage(substitute(tree, filled), _AS_A_WHOLE)]


def as_a_whole(target: Node, conditions: Sequence[Node], working: Working, *, last_resort: bool) -> Node | None:
    """Write the target's one value. Unless it is the `last_resort`, only where a teacher would not solve first."""
    equations = [given for given in conditions if is_a(given, "equal")]
    if (
        isinstance(target, Symbol)
        or not symbols(target)
        or not equations
        or any(_names_a_letter(given) for given in equations)
    ):
        return None
    stages = _by_sums(target, equations, working)
    if not stages and (last_resort or len(equations) == 1 or len(equations) > len(symbols(*equations))):
        stages = _by_multiples(target, equations, working)
    if not stages and last_resort:
        stages = _by_powers(target, equations, working)
    if not stages:
        return None
    working.rewrite(target, stages, anew=True)
    return simplify(stages[-1].node, working, target=target)


def _names_a_letter(equation: Apply) -> bool:
    return isinstance(equation.arguments[0], Symbol) and not symbols(equation.arguments[1])


def _by_sums(target: Node, equations: Sequence[Apply], working: Working) -> list[Stage]:
    names = sorted(symbols(*equations))
    if len(names) < 2 or not set(symbols(target)) <= set(names) or len(equations) > len(names):
        return []
    sums = elementary([working.value(Symbol(name)) for name in names])
    known = {working.value(left): right for left, right in map(children, equations) if not symbols(right)}
    if len(known) < len(equations) or not set(known) <= set(sums):
        return []
    stages = symmetric_stages(target, names, [known.get(each, working.tree(each)) for each in sums], working)
    return stages if stages and not symbols(stages[-1].node) else []


def _by_multiples(target: Node, equations: Sequence[Apply], working: Working) -> list[Stage]:
    """The target as a number plus multiples of expressions that are 0."""
    gaps, value = [working.value(minus(*given.arguments)) for given in equations], working.value(target)
    letters = sorted(value.free_symbols.union(*(gap.free_symbols for gap in gaps)), key=str)
    if not 0 < len(letters) <= _MOST_LETTERS or not all(part.is_rational_function(*letters) for part in (value, *gaps)):
        return []
    tops = [sympy.expand(sympy.numer(sympy.together(gap))) for gap in gaps]
    is_easy = len(letters) == 1 and all(sympy.degree(top, letters[0]) < 2 for top in tops)
    if is_easy or 0 in tops or sum(map(sympy.total_degree, tops)) > _MOST_TOTAL_DEGREE:
        return []
    basis = sympy.groebner(tops, *letters, order="grevlex", extension=True)
    top, bottom = sympy.fraction(sympy.together(value))
    above, below = (
        sympy.reduced(part, basis.exprs, *letters, order="grevlex", extension=True)[1] for part in (top, bottom)
    )
    if below == 0 or not (constant := simplest(sympy.cancel(above / below))).is_number:
        return []
    multiples, rest = sympy.reduced(sympy.expand(top - constant * bottom), tops, *letters, extension=True)
    if rest != 0 or not multiples or len(maths(*map(working.tree, multiples))) > 80:
        return [Stage(working.tree(constant), _BY_COMPUTER)]
    used = [
        (working.tree(simplest(m / bottom)), working.tree(gap)) for m, gap in zip(multiples, tops, strict=True) if m
    ]
    for _, gap in used:
        working.state(equal(gap, ZERO), _BY_GIVENS, lead="because")
    written = Apply("add", (*(multiply(multiple, gap) for multiple, gap in used), working.tree(constant)))
    return [Stage(written, _BY_GIVENS), Stage(working.tree(constant), _AS_A_WHOLE)] if used else []


def _by_powers(target: Node, equations: Sequence[Apply], working: Working) -> list[Stage]:
    """From a^m = 2 and a^n = 3, the value of a^(m + 2n)."""
    value, filled = sympy.expand(working.value(target)), {}
    meanings: dict[str, Node] = {}
    for place, (left, right) in enumerate(map(children, equations)):
        if contains(left, "power") and not symbols(right):
            value = value.subs(working.value(left), letter := sympy.Symbol(f"zz{place}"))
            meanings[letter.name], filled[letter.name] = left, right
    tree = working.tree(value)
    if not filled or not set(symbols(tree)) <= set(filled):
        return []
    return [Stage(substitute(tree, meanings), _BY_GIVENS), Stage(substitute(tree, filled), _AS_A_WHOLE)]
