"""The terms and sums of a sequence, and the ordinal numbers that name them."""

import re
from collections.abc import Sequence
from functools import partial

from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.sequences.description import N
from chalkproof.maths.topics.sequences.terms import name_of, term_at
from chalkproof.maths.tree import (
    ONE,
    TWO,
    Node,
    Number,
    Symbol,
    apply,
    children,
    contains,
    flatten,
    is_a,
    number,
    substitute,
    symbols,
)
from chalkproof.reading.statements.algebra.lexicon.sequences import OWN, UNNAMED, Described, by_its_terms, evident_kind
from chalkproof.reading.statements.algebra.meanings import (
    CLASH,
    Clause,
    Term,
    Terms,
    asking,
    both,
    conjuncts,
    joined,
)
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token

SEQUENCE_TERMS = lexicon = Lexicon()

_K = Symbol("k")
_MOST_LISTED = 20
_IN_HAND = UNNAMED.with_givens(apply("sole_sequence", UNNAMED.name))

_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
for _place, _wording in enumerate(_ORDINALS.split(), 1):
    lexicon.words("ordinal", number(_place), _wording)
for _tens, (_cardinal, _wording) in enumerate(
    (("twenty", "twentieth"), ("thirty", "thirtieth"), ("forty", "fortieth"), ("fifty", "fiftieth")), 2
):
    lexicon.words("ordinal", number(10 * _tens), _wording)
    lexicon.add(
        "ordinal",
        f"{_cardinal} [-] <ordinal>",
        partial(
            lambda tens, unit: number(tens + unit.value) if isinstance(unit, Number) and unit.value < 10 else None,
            10 * _tens,
        ),
    )
lexicon.words("ordinal", number(100), "hundredth")
lexicon.add("ordinal", "<count> [-] (st|nd|rd|th)|第 <count>", lambda count: count)
lexicon.words("ordinal", N, "nth|n [-] th|general|第 n")


@lexicon.rule("ordinal", "<word>")
def _in_figures(token: Token) -> Node | None:
    figures = re.fullmatch(r"(\d+)(?:st|nd|rd|th)", token.text)
    return Number(figures[1]) if figures else None


# An <aspect> is something of the sequence OWN.
lexicon.same("aspect", "<feature>")
lexicon.add("aspect", "<ordinal> (term|项)", lambda position: apply("@term", position))
lexicon.words("aspect", apply("@term", N), "通项 [公式]|[explicit] formula for the (nth|general) term")
lexicon.add("aspect", "sum of (the|its) first <formula> terms|前 <formula> 项 [的|之] 和", partial(apply, "@sum"))
lexicon.add("aspect", "sum of (the|its) first <spelt> terms|前 <spelt> 项 [的|之] 和", partial(apply, "@sum"))
lexicon.words("aspect", apply("@sum", apply("infinity")), "sum to infinity")
lexicon.words("aspect", apply("@whole_sum"), "各项 [的] 和")
lexicon.words("aspect", apply("@length"), "number of terms|项数")


def _of(aspect: Node, sequence: Described = _IN_HAND) -> Term | None:
    if is_a(aspect, "@whole_sum"):
        aspect = apply("@sum", sequence.length or apply("infinity"))
    if sequence.length == N and aspect == apply("@sum", apply("infinity")):
        return Term(N, (CLASH,))  # It has a last term.
    if is_a(aspect, "@term"):
        node = sequence.at(aspect.arguments[0])
    elif is_a(aspect, "@sum"):
        counter = Symbol("j" if "k" in symbols(aspect, sequence.general) else "k")
        node = apply("sum", sequence.at(counter), counter, ONE, aspect.arguments[0])
    elif is_a(aspect, "@length"):
        return Term(sequence.length, sequence.givens) if sequence.length else None
    elif is_a(aspect, "index"):
        node = sequence.at(ONE)
    else:
        node = substitute(aspect, {OWN.name: sequence.name})
    return Term(node, sequence.givens) if sequence.is_named or is_a(aspect, "@term", "@sum") else None


lexicon.add(
    "facet",
    "[the|its|a|它的|其] <aspect:aspect>|[the|a] <aspect:aspect> (of|in|for) <sequence:sequence>"
    "|<sequence:sequence> [的] <aspect:aspect>",
    _of,
)
lexicon.same("term", "<facet>", "(an expression|a formula|a rule) [[,] in terms of n [,]] for <facet>")


@lexicon.rule("facet", "[the] <aspect:aspect> (of|in) [the] [following] [<trait:trait>] [series] [:] <formula:series>")
def _of_a_series(aspect: Node, series: Node, trait: Node | None = None) -> Term | None:
    sequence = by_its_terms(_terms_of(series), trait) if contains(series, "ellipsis") else None
    return _of(aspect, sequence) if sequence else None


def _terms_of(series: Node) -> Terms:
    """They are written with plus signs between them, as in 3 + 7 + 11 + …"""
    return tuple(
        Term(apply("ellipsis") if is_a(term, "negate") and contains(term, "ellipsis") else term)
        for term in flatten(series, "add")
    )


@lexicon.rule("facet", "[the] sum of <sequence>")
def _whole_sum(sequence: Described) -> Term | None:
    is_listed = any(is_a(given, "arithmetic", "geometric") for given in sequence.givens)
    return _of(apply("@whole_sum"), sequence) if is_listed else None


def _naming(facet: Term, name: Node) -> tuple[Node, ...] | None:
    """What is said by putting a name beside a facet, as in “the sum of the first n terms, S_n”."""
    if name == facet.node:
        return facet.givens
    is_a_step = is_a(facet.node, "common_difference", "common_ratio") and name in [*map(Symbol, "dqr")]
    is_a_sum = is_a(facet.node, "sum") and name == term_at(name_of(name), facet.node.arguments[3])
    return (*facet.givens, apply("equal", facet.node, name)) if is_a_step or is_a_sum else None


@lexicon.rule("term", "<facet> [,] <formula>")
def _named_facet(facet: Term, name: Node) -> Term | None:
    givens = _naming(facet, name)
    return None if givens is None else Term(name if is_a(facet.node, "sum") else facet.node, givens)


@lexicon.rule("clause", "<facet> (是|为) <formula> = ____")
def _asked_by_name(facet: Term, name: Node) -> Clause | None:
    return asking("find", (term,)) if (term := _named_facet(facet, name)) else None


@lexicon.rule("claim", "<facet> [is|是|为] [given by] <formula>")
def _named_and_given(facet: Term, claim: Node) -> Node | None:
    givens = _naming(facet, children(claim)[0]) if is_claim(claim) else None
    return None if givens is None else both(*givens, claim)


@lexicon.rule(
    "claim", "<facet:facet> (记为|is denoted by) <formula:name>", "<formula:name> (表示|denotes|denote) <facet:facet>"
)
def _denoted(facet: Term, name: Node) -> Node | None:
    return both(*givens) if (givens := _naming(facet, name)) else None


@lexicon.rule("claim", "<facet> [of] <number>")
def _with_its_value(facet: Term, value: Node) -> Node | None:
    """As in “with first term 5 and a common ratio of 2”."""
    return both(*facet.givens, apply("equal", facet.node, value)) if facet.givens == _IN_HAND.givens else None


@lexicon.rule(
    "claim",
    "an infinite geometric series (has|with) <claim:claim> and [a|has] sum [of] <number:total>",
    "an infinite geometric series has [a] sum [of] <number:total> and <claim:claim>",
)
def _with_its_sum(claim: Node, total: Node) -> Node:
    endless = apply("sum", term_at("a", _K), _K, ONE, apply("infinity"))
    return both(apply("geometric", Symbol("a"), Symbol("r")), claim, apply("equal", endless, total))


lexicon.add("clause", "记 <claim>", lambda claim: Clause(conjuncts(claim)))
lexicon.add(
    "clause",
    "how many terms (are [there] in <sequence>|does <sequence> have)|<sequence> 共有 (多少|几|____) 项",
    lambda sequence: asking("find", (Term(sequence.length, sequence.givens),)) if sequence.length else None,
)


@lexicon.rule(
    "clause",
    "(write|list|find|write down|写出|求) [out] [the] first <count:count> terms [of <sequence:sequence>]",
    "(写出|求) <sequence:sequence> [的] 前 <count:count> 项",
)
def _first_terms(count: Number, sequence: Described = _IN_HAND) -> Clause | None:
    terms = (Term(sequence.at(number(place)), sequence.givens) for place in range(1, int(count.value) + 1))
    return asking("find", tuple(terms)) if count.value <= _MOST_LISTED else None


@lexicon.rule("term", "the sum of the first <count:count> <multiples>")
def _sum_of_the_first(term: Node, count: Node) -> Term:
    return Term(apply("sum", term, Symbol("k"), ONE, count))


lexicon.words("multiples", _K, "positive integers|(natural|counting) numbers")
lexicon.words("multiples", apply("multiply", TWO, _K), "(positive even|even positive) (integers|numbers)")
lexicon.words(
    "multiples",
    apply("add", apply("multiply", TWO, _K), number(-1)),
    "(positive odd|odd positive) (integers|numbers)|odd numbers",
)
lexicon.add("multiples", "[positive] multiples of <count>", lambda factor: apply("multiply", factor, _K))
lexicon.words("endless", True, "infinite")


@lexicon.rule(
    "term",
    "the sum of the [following] [finite|<endless:is_endless>] [<progression:kind>] (series|sum) [:] <formula>",
    "the [following] [<endless:is_endless>] [<progression:kind>] series [:] <formula>",
    "the <endless:is_endless> (sum|product) [:] <formula>",
)
def _series(node: Node, is_endless: bool = False, kind: Node | None = None) -> Term | None:
    """By its dots alone 2 + 4 + … + 64 is arithmetic, so a kind that the terms do not show is stated."""
    if not contains(node, "ellipsis", "sum", "product"):
        if not is_a(node, "add"):
            return None
        if not is_endless:
            return Term(node)
        node = joined("add", node, apply("ellipsis"))
    terms = _terms_of(node)
    is_barely_begun = [isinstance(term.node, Number) for term in terms[:3]] == [True, True, False]
    if kind and is_a(kind, "geometric") and symbols(node) and is_barely_begun and contains(terms[2].node, "ellipsis"):
        return Term(node, (CLASH,))
    if kind is None or symbols(node) or contains(node, "sum", "product") or evident_kind(terms) == kind:
        return Term(node)
    if is_a(kind, "arithmetic") and evident_kind(terms) is None:
        return Term(node)
    sequence = by_its_terms(terms, kind)
    return _whole_sum(sequence) if sequence else None


lexicon.words("verb", "value", "expand the partial sum and find its value")


def _terms_are(places: Sequence[Node], sequence: Described, values: Terms) -> Node | None:
    if len(places) != len(values):
        return None
    claims = (apply("equal", sequence.at(place), value.node) for place, value in zip(places, values, strict=True))
    return both(*sequence.givens, *claims)


lexicon.add(
    "claim",
    "the first <count> terms of <sequence> are [:] <row>",
    lambda count, sequence, values: _terms_are(
        [*map(number, range(1, min(int(count.value), _MOST_LISTED) + 1))], sequence, values
    ),
)
lexicon.add(
    "claim",
    "the <ordinal> and [the] <ordinal> terms of <sequence> are <row>",
    lambda first, second, sequence, values: _terms_are((first, second), sequence, values),
)


@lexicon.rule("term", "the next term (in|of) <sequence>")
def _next_term(sequence: Described, ahead: int = 1) -> Term | None:
    listed = sum(is_a(given, "equal") and bool(name_of(given.arguments[0])) for given in sequence.givens)
    return (
        Term(sequence.at(number(listed + ahead)), sequence.givens) if listed > 1 and sequence.length is None else None
    )


@lexicon.rule("terms", "the next <count:count> terms (in|of) <sequence:sequence>")
def _next_terms(count: Number, sequence: Described) -> Terms | None:
    places = range(1, int(count.value) + 1) if count.value <= _MOST_LISTED else ()
    return tuple(term for ahead in places if (term := _next_term(sequence, ahead))) or None


_PEAKS = (
    ("greater", "less", "greatest|largest|a maximum|[取得|取] 最大 [值]"),
    ("less", "greater", "least|smallest|a minimum|[取得|取] 最小 [值]"),
)
for _before, _after, _wording in _PEAKS:
    lexicon.words("peak", (_before, _after), _wording)


@lexicon.rule(
    "clause",
    "for (what|which) [value of|values of] <letter:position> is <formula:total> <peak:peak>",
    "find the (value|values) of <letter:position> for which <formula:total> is <peak:peak>",
    "[求] [当] <letter:position> (为|取) 何值时 [,] <formula:total> <peak:peak>",
    "[当] <letter:position> = ____ 时 [,] <formula:total> <peak:peak>",
    "[求] 使 [得] <formula:total> <peak:peak> 的 <letter:position> [的值] [(是|为) ____]",
    "[当] <formula:total> <peak:peak> 时 [,] <letter:position> [的值] (=|是|为) ____",
)
def _peak_of_the_sums(position: Node, total: Node, peak: tuple[str, str]) -> Clause | None:
    """The sums of an arithmetic sequence peak where its terms change sign, or else at the first."""
    if position != N or total != term_at("S", N):
        return None
    zero, (before, after) = number(0), peak
    step, following = apply("common_difference", UNNAMED.name), UNNAMED.at(apply("add", N, ONE))
    reached = apply("or", apply(f"{before}_equal", UNNAMED.general, zero), apply("less_equal", N, ONE))
    passed = (apply(f"{after}_equal", term, zero) for term in (following, step))
    return asking("find", (Term(N, (*_IN_HAND.givens, reached, *passed)),))


@lexicon.rule(
    "clause",
    "which term (of|in) <sequence:sequence> (is|equals|is equal to) <number:value>",
    "<number:value> 是 <sequence:sequence> 的第 (几|多少|____) 项",
)
def _position_of(sequence: Described, value: Node) -> Clause | None:
    found = Term(N, (*sequence.givens, apply("equal", sequence.general, value)))
    return None if sequence.length else asking("find", (found,))
