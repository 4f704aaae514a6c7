"""Coefficients by multiplying the brackets out one after another, with no binomial theorem."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import reduce

from chalkproof.checking.algebra.part import Part
from chalkproof.checking.findings import CannotTell, cannot_tell
from chalkproof.checking.topics.operators import integer, recomputing
from chalkproof.maths.numeric import evaluate, holds
from chalkproof.maths.topics.expansions import OF_AN_EXPANSION, unknown_exponents, variables, with_value
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, flatten, is_a, number, symbols, walk

# A monomial is the power of each of its atoms: a letter, or a number that is not rational.
Monomial = frozenset[tuple[Node, Fraction]]
Polynomial = dict[Monomial, Fraction]
_HIGHEST_POWER = 200
_MOST_TERMS = 5000
_EXPONENTS_TRIED = 30
_ONE: Polynomial = {frozenset(): Fraction(1)}


def _times(first: Polynomial, second: Polynomial) -> Polynomial:
    found: Polynomial = defaultdict(Fraction)
    for monomial, size in first.items():
        for other, other_size in second.items():
            powers = dict(monomial)
            for atom, exponent in other:
                powers[atom] = powers.get(atom, Fraction(0)) + exponent
            found[frozenset(pair for pair in powers.items() if pair[1])] += size * other_size
    if len(found) > _MOST_TERMS:
        raise _too_hard()
    return found


def _raised(base: Polynomial, exponent: Fraction) -> Polynomial:
    if exponent.denominator == 1 and 0 <= exponent <= _HIGHEST_POWER:
        return reduce(_times, [base] * int(exponent), _ONE)
    if len(base) != 1:
        raise _too_hard()
    ((monomial, size),) = base.items()
    return _times(
        _expanded(apply("power", number(size), number(exponent))),
        {frozenset((a, p * exponent) for a, p in monomial): Fraction(1)},
    )


def _expanded(node: Node) -> Polynomial:
    if not symbols(node) and isinstance(value := evaluate(node), Fraction):
        return {frozenset(): value}
    if not symbols(node) or isinstance(node, Symbol):
        return {frozenset({(node, Fraction(1))}): Fraction(1)}
    parts = children(node)
    if is_a(node, "add"):
        found: Polynomial = defaultdict(Fraction)
        for monomial, size in (term for part in parts for term in _expanded(part).items()):
            found[monomial] += size
        return found
    if is_a(node, "multiply", "negate"):
        return reduce(_times, map(_expanded, parts), {frozenset(): Fraction(-1 if node.operator == "negate" else 1)})
    if is_a(node, "divide"):
        return _times(_expanded(parts[0]), _raised(_expanded(parts[1]), Fraction(-1)))
    exponent = evaluate(parts[1]) if is_a(node, "power", "root") else Fraction(2) if is_a(node, "sqrt") else None
    if not isinstance(exponent, Fraction):
        raise _too_hard()
    return _raised(_expanded(parts[0]), exponent if is_a(node, "power") else 1 / exponent)


def _too_hard() -> CannotTell:
    return cannot_tell("The expression cannot be multiplied out.", "无法把该式逐项乘开。")


def _tree(polynomial: Polynomial, without: tuple[str, ...] = ()) -> Node:
    terms = (
        apply(
            "multiply",
            number(size),
            *(
                apply("power", atom, number(p))
                for atom, p in sorted(monomial, key=repr)
                if atom not in [*map(Symbol, without)]
            ),
        )
        for monomial, size in polynomial.items()
    )
    return apply("add", number(0), *terms)


def _in(letters: tuple[str, ...], monomial: Monomial) -> dict[Node, Fraction]:
    return {atom: exponent for atom, exponent in monomial if atom in [*map(Symbol, letters)]}


def _coefficients(node: Apply) -> Node:
    letters, polynomial = variables(*node.arguments), _expanded(node.arguments[0])
    if node.operator == "coefficient":
        (wanted, size), *more = _expanded(node.arguments[1]).items()
        if more or size != 1:
            raise _too_hard()
        return _tree({term: size for term, size in polynomial.items() if _in(letters, term) == dict(wanted)}, letters)
    parities = {"odd_coefficient_sum": 1, "even_coefficient_sum": 0}
    kept = (term for term in polynomial if parities.get(node.operator) in (None, sum(_in(letters, term).values()) % 2))
    return _tree({term: polynomial[term] for term in kept}, letters)


def _term(node: Apply) -> Node:
    """A marker on the second term of the binomial shows how often it was taken."""
    expression, place = node.arguments
    if not is_a(expression, "power") or len(pair := flatten(expression.arguments[0], "add")) != 2:
        raise _too_hard()
    marker = Symbol("@second")
    marked = _expanded(
        apply("power", apply("add", pair[0], apply("multiply", marker, pair[1])), expression.arguments[1])
    )
    kept = {term: size for term, size in marked.items() if dict(term).get(marker, 0) == integer(place) - 1}
    return _tree(kept, (marker.name,))


_multiply_out = recomputing({**dict.fromkeys(OF_AN_EXPANSION, _coefficients), "expansion_term": _term})


def multiply_out(part: Part) -> Part:
    """An unknown exponent is found by trying each in turn."""
    part = _with_choices_tried(part)
    for letter in unknown_exponents(part.setting)[:1]:
        own = [given for given in part.givens if set(symbols(given)) <= {letter, "x", "y"}]
        at = {
            n: with_value(replace(part.setting, conditions=tuple(own), targets=()), letter, number(n))
            for n in range(1, _EXPONENTS_TRIED)
        }
        fitting = [n for n, setting in at.items() if all(map(holds, _multiply_out(part.becoming(setting)).givens))]
        if len(fitting) != 1:
            raise cannot_tell("The givens do not fix the exponent.", "已知条件不足以确定指数。")
        rest = replace(part.setting, conditions=tuple(given for given in part.givens if given not in own))
        return part.becoming(replace(with_value(rest, letter, number(fitting[0])), task="evaluate"))
    return _multiply_out(part)


def _with_choices_tried(part: Part) -> Part:
    """An equation in numbers of choices is solved by trying each whole number in turn."""
    own = [inner for given in part.givens for inner in walk(given) if is_a(inner, "binomial", "permutations")]
    letters = symbols(*own)
    if len(letters) != 1 or symbols(*part.givens) != letters:
        return part
    needs = [*part.givens, *(apply("greater_equal", *each.arguments) for each in own)]
    fitting = [n for n in range(_HIGHEST_POWER) if all(holds(claim, {letters[0]: Fraction(n)}) for claim in needs)]
    if not fitting or fitting[-1] > _HIGHEST_POWER // 2:
        raise cannot_tell("The whole numbers that fit could not all be found.", "未能找出全部符合条件的整数。")
    return replace(part, givens=(apply("in", Symbol(letters[0]), apply("set", *map(number, fitting))),))
