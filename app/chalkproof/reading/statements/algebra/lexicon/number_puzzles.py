"""Word problems about numbers that have no names: "the sum of two numbers is 12"."""

from functools import partial

from chalkproof.maths.tree import Node, Number, Symbol, apply, difference, number
from chalkproof.reading.statements.algebra.lexicon.arithmetic import added_to, changed_by, in_words, taken_from
from chalkproof.reading.statements.algebra.meanings import (
    Term,
    Terms,
    asking,
    both,
    claim,
    combined,
    conjuncts,
    joined,
    said_of,
)
from chalkproof.reading.statements.algebra.unnamed_numbers import (
    CONSECUTIVE,
    LARGER,
    ONE_NUMBER,
    OTHER_NUMBER,
    PAIR,
    SMALLER,
    larger_first,
)
from chalkproof.reading.statements.rules import Lexicon

NUMBER_PUZZLES = lexicon = Lexicon()

_BOTH = tuple(map(Term, PAIR))
_LONGEST_RUN = 7

for _value, _word in enumerate(
    ["eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"], 11
):
    lexicon.words("spelt", number(_value), _word)
for _value, _word in enumerate(["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"], 2):
    lexicon.words("tens", 10 * _value, _word)


@lexicon.rule("spelt", "<tens> [[-] <spelt>]")
def _tens_and_units(tens: int, units: Node | None = None) -> Node | None:
    size = units.value if isinstance(units, Number) else 0
    return number(tens + size) if units is None or 0 < size < 10 else None


lexicon.add("term", "negative <spelt>", lambda size: Term(apply("negate", size)))
lexicon.words("term", Term(ONE_NUMBER), "(a [certain]|the|that|one|the first) number|(一个|某个|某|这个|该)数")
lexicon.words("term", Term(OTHER_NUMBER), "another [number]|the (other [number]|second number)|另一个数")
_OF_THEM = "[number|integer|one|of (them|the two)]"
lexicon.words("term", Term(LARGER), f"the (larger|largest|greater|greatest) {_OF_THEM}|较大的数")
lexicon.words("term", Term(SMALLER), f"the (smaller|smallest|lesser|least) {_OF_THEM}|较小的数")
lexicon.words("unnamed", _BOTH, "two numbers|两[个]数")
lexicon.words("terms", _BOTH, "(the|these) [two|three|four] (numbers|integers)|这两个数")
lexicon.same("terms", "<unnamed>")


@lexicon.rule("unnamed", "two <kind>")
def _of_a_kind(kind: Node) -> Terms:
    givens = tuple(part for each in PAIR for part in conjuncts(said_of(kind, each)))
    return tuple(Term(each, givens) for each in PAIR)


def _run(step: int, offset: int, count: Node, sign: str = "") -> Terms | None:
    """Consecutive integers are n, n + 1, …; even ones 2n, 2n + 2, …; odd ones 2n + 1, 2n + 3, …."""
    if not isinstance(count, Number) or not 1 < count.value <= _LONGEST_RUN:
        return None
    start = apply("multiply", number(step), Symbol("n")) if step > 1 else Symbol("n")
    shifts = [offset + step * place for place in range(int(count.value))]
    members = [apply("add", start, number(shift)) if shift else start for shift in shifts]
    signs = [apply(sign, member, number(0)) for member in members if sign]
    givens = (apply("in", Symbol("n"), apply("integers")), *signs, apply(CONSECUTIVE, *members))
    return tuple(Term(member, givens) for member in members)


lexicon.words("sign_of_run", "greater", "positive|正")
lexicon.words("sign_of_run", "less", "negative|负")
for _step, _offset, _words in ((1, 0, ""), (2, 0, "(even|偶)"), (2, 1, "(odd|奇)")):
    lexicon.add(
        "unnamed",
        f"<count> [个] (consecutive|连续[的]) [<sign_of_run>] {_words} (integers|numbers|[整]数)",
        partial(_run, _step, _offset),
    )

lexicon.words("of_both", "add", "sum")
lexicon.words("of_both", "multiply", "product")
lexicon.words("of_both", "difference", "difference")


def _taken_together(operation: str, group: Terms) -> Term | None:
    if operation != "difference":
        return combined(partial(joined, operation), *group)
    return combined(difference, *larger_first(group)) if len(group) == 2 else None


lexicon.words(
    "term",
    Term(difference(LARGER, SMALLER)),
    "the [positive] difference between (the|these) [two] (numbers|integers)|their positive difference",
)
lexicon.add("term", "their <of_both>", lambda operation: _taken_together(operation, _BOTH))
lexicon.words("group", tuple(Term(apply("power", each, number(2))) for each in PAIR), "their squares")
lexicon.words("group", tuple(Term(apply("divide", number(1), each)) for each in PAIR), "their reciprocals")
lexicon.add("total_is", "[a] <of_both> (of|is) <term>", lambda operation, value: ((operation, value),))
lexicon.add("total_is", "<total_is> and [whose] <total_is>", lambda first, rest: first + rest)


@lexicon.rule("claim", "<unnamed> have <total_is>")
def _have(group: Terms, totals: tuple[tuple[str, Term], ...]) -> Node | None:
    sides = [(_taken_together(operation, group), value) for operation, value in totals]
    equations = [apply("equal", total.node, value.node) for total, value in sides if total]
    return claim(both(*equations), *group) if len(equations) == len(totals) else None


@lexicon.rule("clause", "find <unnamed> (whose|with|that have) <total_is>")
def _find_those_with(group: Terms, totals: tuple[tuple[str, Term], ...]) -> object:
    facts = _have(group, totals)
    return facts and asking("find", tuple(Term(term.node, conjuncts(facts)) for term in group))


def _apart_from(sign: int, term: Term, gap: Node) -> Term:
    return in_words(changed_by(sign, term, Term(gap)))


lexicon.add("term", "<number:gap> more than <term>|比 <term> 大 <number:gap> 的数", partial(_apart_from, 1))
lexicon.add("term", "<number:gap> less than <term>|比 <term> 小 <number:gap> 的数", partial(_apart_from, -1))
lexicon.add("outcome", "<term> is added to <term>", added_to)
lexicon.add("outcome", "<term> is subtracted from <term>", taken_from)
lexicon.add("outcome", "<term> is multiplied by <term>", lambda *terms: combined(partial(joined, "multiply"), *terms))
lexicon.add(
    "claim",
    "<outcome> [,] the result is <term>",
    lambda left, right: claim(apply("equal", left.node, right.node), left, right),
)
lexicon.add("clause", "what (number results|is the result) when <outcome>", lambda term: asking("find", (term,)))
lexicon.add("clause", "what number (is|equals) <term>", lambda term: asking("find", (term,)))
