"""The terms of a sequence that a formula names, for each way in which the givens can be met."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.refusals import terms_not_buildable
from chalkproof.checking.search.cases import cases
from chalkproof.checking.topics.sequences.terms import Terms
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import Values, holds
from chalkproof.maths.topics.sequences.description import Description, N, first_term
from chalkproof.maths.topics.sequences.terms import name_of
from chalkproof.maths.tree import ZERO, Node, Symbol, apply, contains, is_a, number, substitute, symbols, walk

FORMULA_CASES = 14
POSITIONS_TRIED = 120


def tabulated(node: Node, places: Sequence[int], description: Description) -> list[tuple[list[Node], Values]]:
    """For each way to meet the givens: the tree at each of these n, and the values of its letters."""
    found = []
    unknown = description.positions(*description.facts)
    if len(unknown) > 1:
        raise cannot_tell("More than one position is unknown.", "未知的项数不止一个。")
    terms = Terms(description)
    facts = [terms.spelt_out(fact) for fact in description.facts if not set(unknown) & set(symbols(fact))]
    instances = [] if unknown else [terms.spelt_out(substitute(node, {N.name: number(place)})) for place in places]
    for values in _solutions(
        [*facts, *terms.equations, *_implied(description, node)], instances, terms, must_fix=bool(unknown)
    ):
        found += _at_positions(node, unknown[0], terms, values) if unknown else [(instances, values)]
    if not found:
        raise cannot_tell("No sequence was found that meets the givens.", "未能找到满足已知条件的数列。")
    return found


def _solutions(claims: list[Node], formulas: list[Node], terms: Terms, *, must_fix: bool) -> list[Values]:
    exact = {name: number(value) for name, value in terms.values.items() if isinstance(value, Fraction)}
    if any(not holds(claim, terms.values) for claim in claims if set(symbols(claim)) <= set(terms.values)):
        return []
    rest = [substitute(claim, exact) for claim in claims if not set(symbols(claim)) <= set(terms.values)]
    if len(terms.equations) > FORMULA_CASES or set(symbols(*rest)) & set(terms.values):
        raise terms_not_buildable()
    found = cases(rest, [Symbol(name) for name in symbols(*formulas) if name not in terms.values])
    if must_fix and found[0].free:
        raise cannot_tell("The givens do not fix the sequence.", "已知条件不足以确定该数列。")
    return [{**terms.values, **solution} for case in found for solution in case.solutions]


def _at_positions(node: Node, letter: str, terms: Terms, values: Values) -> list[tuple[list[Node], Values]]:
    """Tries each position in turn for a letter such as the k of S_k = 126."""
    found: list[tuple[list[Node], Values]] = []
    facts = [fact for fact in terms.description.facts if letter in symbols(fact)]
    for place in range(1, POSITIONS_TRIED + 1):
        at = {letter: number(place)}
        with suppress(UndefinedError):
            claims = [terms.spelt_out(substitute(fact, at)) for fact in facts]
            if all(holds(claim, {**terms.values, **values}) for claim in claims):
                instance = terms.spelt_out(substitute(node, at))
                found.append(([instance], {**terms.values, **values, letter: Fraction(place)}))
    wants_the_first = terms.description.targets == (apply("least", Symbol(letter)),)
    if len(found) > 1 and found[-1][1][letter] > POSITIONS_TRIED // 2 and not wants_the_first:
        raise cannot_tell("Too many positions fit.", "符合条件的项数太多。")
    return found


def _implied(description: Description, asked: Node) -> list[Node]:
    claims: list[Node] = []
    endless = [
        part
        for node in (*description.facts, asked)
        for part in walk(node)
        if is_a(part, "sum") and contains(part, "infinity")
    ]
    for name, progression in description.progressions.items():
        if progression.kind == "geometric":
            claims += [apply("not_equal", letter, ZERO) for letter in (first_term(name), progression.step)]
            shrinks = apply("less", apply("power", progression.step, number(2)), number(1))
            claims += [shrinks for series in endless if name_of(series.arguments[0]) == name]
    return claims
