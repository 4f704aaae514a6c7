"""Sequences: their kinds, terms and sums. One that has no name is called a."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import pairwise

from chalkproof.maths.numeric import evaluate
from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.sequences.description import N
from chalkproof.maths.topics.sequences.terms import name_of, term_at
from chalkproof.maths.tree import (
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
from chalkproof.reading.statements.algebra.meanings import (
    Clause,
    Term,
    Terms,
    asking,
    both,
    conjuncts,
    givens_of,
    joined,
)
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token
from chalkproof.system.errors import ChalkproofError

SEQUENCES = lexicon = Lexicon()

_DOTS = apply("ellipsis")
_ZERO, _ONE, _TWO = map(number, range(3))
_K = Symbol("k")
_MOST_LISTED = 20


@dataclass(frozen=True)
class _Sequence:
    general: Node
    """Its nth term."""
    givens: tuple[Node, ...] = ()
    length: Node | None = None

    @property
    def name(self) -> Symbol:
        return Symbol(name_of(self.general) or "a")

    def at(self, position: Node) -> Node:
        return term_at(self.name.name, position) if self.is_named else substitute(self.general, {N.name: position})

    @property
    def is_named(self) -> bool:
        return self.general == term_at(self.name.name, N)

    def with_givens(self, *more: Node) -> "_Sequence":
        givens = sorted(dict.fromkeys((*self.givens, *more)), key=repr)
        return _Sequence(self.general, tuple(givens), self.length)


_IT = _Sequence(term_at("a", N))
_OWN = Symbol("@sequence")

# A <trait> is a claim about the sequence _OWN.
for _kind, _letter, _wording in (
    ("arithmetic", "d", "arithmetic|等差"),
    ("geometric", "r", "geometric"),
    ("geometric", "q", "等比"),
):
    lexicon.words("progression", apply(_kind, _OWN, Symbol(_letter)), _wording)
lexicon.same("trait", "<progression>")
_NTH, _NEXT = apply("index", _OWN, N), apply("index", _OWN, apply("add", N, _ONE))
lexicon.words("sign", apply("greater", _NTH, _ZERO), "正项|各项 [均|都] (为|是) 正 [数] [的]")
lexicon.same("trait", "<sign>")
lexicon.words("trait", apply("greater", _NEXT, _NTH), "increasing|[单调] 递增 [的]")
lexicon.words("trait", apply("less", _NEXT, _NTH), "decreasing|[单调] 递减 [的]")
lexicon.words("trait", apply("sequence", _OWN), "infinite|finite|无穷")
lexicon.words("feature", apply("common_difference", _OWN), "common difference|公差")
lexicon.words("feature", apply("common_ratio", _OWN), "common ratio|公比")
lexicon.words("feature", apply("index", _OWN, _ONE), "首项")
lexicon.add("trait", "<feature> (为|是|等于) <formula> [的|,|且]", partial(apply, "equal"))
lexicon.add("trait", "<feature> 不 (为|是|等于) <number> [的]", partial(apply, "not_equal"))
lexicon.add("trait", "<feature> 为正数 [的]", lambda feature: apply("greater", feature, _ZERO))
lexicon.add("trait", "<trait> <trait>", both)


def _having(sequence: _Sequence, trait: Node | None = None) -> _Sequence | None:
    if trait is None:
        return sequence
    claims = conjuncts(substitute(trait, {_OWN.name: sequence.name}))
    return sequence.with_givens(*claims) if sequence.is_named else None


def _braced(node: Node) -> _Sequence | None:
    inside = children(node)[0] if is_a(node, "set") and len(node.arguments) == 1 else node
    if not contains(inside, "index") or N.name not in symbols(inside):
        return None
    sequence = _Sequence(inside)
    return sequence.with_givens(apply("sequence", sequence.name)) if sequence.is_named else sequence


def _listed(terms: Terms) -> _Sequence | None:
    nodes = [node for term in terms for node in flatten(term.node, "list")]
    first = nodes[: nodes.index(_DOTS)] if _DOTS in nodes else nodes
    last = [node for node in nodes[len(first) :] if node != _DOTS]
    if len(first) < 2 or givens_of(terms):
        return None
    givens = [apply("equal", term_at("a", place), node) for place, node in enumerate(first, 1)]
    ends = (joined("add", N, number(-back)) if back else N for back in range(len(last)))
    givens += [apply("equal", term_at("a", end), node) for end, node in zip(ends, reversed(last), strict=True)]
    return _Sequence(_IT.general, length=N if last else None if _DOTS in nodes else number(len(first))).with_givens(
        *givens
    )


def _evident_kind(terms: Terms) -> Node | None:
    """A sequence that is only listed is taken as arithmetic or geometric if three terms or more are."""
    nodes = [term.node for term in terms]
    try:
        values = [evaluate(node) for node in nodes[: nodes.index(_DOTS)]] if _DOTS in nodes else []
    except ChalkproofError:
        return None
    if len(values) < 3 or not all(isinstance(value, Fraction) for value in values):
        return None
    if len({later - earlier for earlier, later in pairwise(values)}) == 1:
        return apply("arithmetic", _OWN, Symbol("d"))
    is_geometric = all(values) and len({later / earlier for earlier, later in pairwise(values)}) == 1
    return apply("geometric", _OWN, Symbol("r")) if is_geometric else None


_ARTICLE = "[the|a|an|this|that|each] [following|given]"
_NOUN = "(sequence|progression|series)"
lexicon.add("braced", "<formula>", lambda node: _braced(node) if is_a(node, "set") else None)
lexicon.same("sequence", "<braced>")
lexicon.add(
    "sequence",
    f"{_ARTICLE} [<trait:trait>] {_NOUN}|[该|此|这个|一个] [<trait:trait>] 数列",
    lambda trait=None: _having(_IT, trait),
)
lexicon.add(
    "sequence",
    f"{_ARTICLE} [<trait:trait>] ({_NOUN}|数列) <formula>",
    lambda node, trait=None: (sequence := _braced(node)) and _having(sequence, trait),
)
lexicon.add("row", "<formula>", lambda node: None if is_claim(node) else (Term(node),))
lexicon.add("row", "<formula> [,] [and] <row>", lambda node, rest: None if is_claim(node) else (Term(node), *rest))


@lexicon.rule("sequence", f"{_ARTICLE} [<trait:trait>] ({_NOUN}|数列) [:] <row>")
def _by_its_terms(terms: Terms, trait: Node | None = None) -> _Sequence | None:
    kind = trait if trait and contains(trait, "arithmetic", "geometric") else _evident_kind(terms)
    sequence = _listed(terms)
    return _having(sequence, kind) if sequence and kind else None


lexicon.add(
    "sequence",
    "<sequence> (where|with|whose|if|in which|that has|(defined|given) by) <claims>",
    lambda sequence, claims: (
        sequence.with_givens(*conjuncts(claims))
        if contains(claims, "index", "common_difference", "common_ratio")
        or any("_" in name for name in symbols(claims))
        else None
    ),
)


def _declared(sequence: _Sequence) -> Clause | None:
    return Clause(sequence.givens) if sequence.givens else None


lexicon.add("clause", "[in|for|consider|given|已知|在|设|若|如果|对于] <sequence> [中]", _declared)
lexicon.add(
    "claim",
    "<sequence> (满足|中 [,]|satisfies|is (defined|given) [recursively] by|has|is such that) [:] <claim>",
    lambda sequence, claim: both(*sequence.givens, claim),
)


lexicon.add(
    "claim",
    "<sequence> (和|与|,) <sequence> 满足 <claim>",
    lambda first, second, claim: both(*first.givens, *second.givens, claim),
)


@lexicon.rule("claim", f"<sequence> (is|be|是|为) [a|an|一个] <trait> [{_NOUN}|数列]", "<sequence> [的] <sign>")
def _is_of_a_kind(sequence: _Sequence, trait: Node) -> Node | None:
    found = _having(sequence, trait)
    return both(*found.givens) if found else None


def _in_progression(terms: Terms, kind: Node) -> Node | None:
    nodes = [term.node for term in terms]
    if len(nodes) < 3 or _DOTS in nodes:
        return None
    triples = list(zip(nodes, nodes[1:], nodes[2:], strict=False))
    if is_a(kind, "arithmetic"):
        return both(*(apply("equal", apply("multiply", _TWO, b), apply("add", a, c)) for a, b, c in triples))
    claims = [apply("equal", apply("power", b, _TWO), apply("multiply", a, c)) for a, b, c in triples]
    return both(*claims, *([apply("not_equal", nodes[1], _ZERO)] if symbols(nodes[1]) else []))


lexicon.add(
    "claim",
    "<row> ([依次] (成|构成) <progression> 数列"
    f"|[is|are|form|forms] [in] [[the] [first three|three] [consecutive|successive] terms (of|in)] "
    f"[a|an] <progression> {_NOUN})",
    _in_progression,
)
lexicon.add(
    "term", "<formula> (与|和) <formula> 的等差中项", lambda a, b: Term(apply("divide", apply("add", a, b), _TWO))
)


@lexicon.rule("term", "<number> (与|和) <number> 的等比中项")
def _geometric_means(first: Node, second: Node) -> Term:
    return Term(Symbol("G"), (apply("equal", apply("power", Symbol("G"), _TWO), apply("multiply", first, second)),))


lexicon.add(
    "claim",
    "<formula:b> (是|为) <formula:a> (与|和|,) <formula:c> 的 <progression> 中项",
    lambda kind, a, b, c: _in_progression((Term(a), Term(b), Term(c)), kind),
)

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


# An <aspect> is something of the sequence _OWN, whose nth term is _NTH.
lexicon.same("aspect", "<feature>")
lexicon.add("aspect", "<ordinal> (term|项)", lambda position: apply("@term", position))
lexicon.words("aspect", apply("@term", N), "通项 [公式]|[explicit] formula for the (nth|general) term")
lexicon.add("aspect", "sum of (the|its) first <formula> terms|前 <formula> 项 [的|之] 和", partial(apply, "@sum"))
lexicon.add("aspect", "sum of (the|its) first <spelt> terms|前 <spelt> 项 [的|之] 和", partial(apply, "@sum"))
lexicon.words("aspect", apply("@sum", apply("infinity")), "sum to infinity|各项 [的] 和")
lexicon.words("aspect", apply("@length"), "number of terms|项数")


def _of(aspect: Node, sequence: _Sequence = _IT) -> Term | None:
    if is_a(aspect, "@term"):
        node = sequence.at(aspect.arguments[0])
    elif is_a(aspect, "@sum"):
        counter = Symbol("j" if "k" in symbols(aspect, sequence.general) else "k")
        node = apply("sum", sequence.at(counter), counter, _ONE, aspect.arguments[0])
    elif is_a(aspect, "@length"):
        return Term(sequence.length, sequence.givens) if sequence.length else None
    elif is_a(aspect, "index"):
        node = sequence.at(_ONE)
    else:
        node = substitute(aspect, {_OWN.name: sequence.name})
    return Term(node, sequence.givens) if sequence.is_named or is_a(aspect, "@term", "@sum") else None


lexicon.add(
    "facet",
    "[the|its|a|它的|其] <aspect:aspect>|[the|a] <aspect:aspect> (of|in|for) <sequence:sequence>"
    "|<sequence:sequence> [的] <aspect:aspect>",
    _of,
)
lexicon.same("term", "<facet>")


@lexicon.rule("facet", "[the] sum of <sequence>")
def _whole_sum(sequence: _Sequence) -> Term | None:
    is_endless = sequence.length is None and any(is_a(given, "geometric") for given in sequence.givens)
    count = apply("infinity") if is_endless else sequence.length
    return _of(apply("@sum", count), sequence) if count else None


def _naming(facet: Term, name: Node) -> tuple[Node, ...] | None:
    """What is said by putting a name beside a facet, as in “the sum of the first n terms, S_n”."""
    if name == facet.node:
        return facet.givens
    is_a_step = is_a(facet.node, "common_difference", "common_ratio") and name in map(Symbol, "dqr")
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
    return None if facet.givens else apply("equal", facet.node, value)


@lexicon.rule(
    "claim",
    "an infinite geometric series (has|with) <claim:claim> and [a|has] sum [of] <number:total>",
    "an infinite geometric series has [a] sum [of] <number:total> and <claim:claim>",
)
def _with_its_sum(claim: Node, total: Node) -> Node:
    endless = apply("sum", term_at("a", _K), _K, _ONE, apply("infinity"))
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
def _first_terms(count: Number, sequence: _Sequence = _IT) -> Clause | None:
    terms = (Term(sequence.at(number(place)), sequence.givens) for place in range(1, int(count.value) + 1))
    return asking("find", tuple(terms)) if count.value <= _MOST_LISTED else None


@lexicon.rule("term", "the sum of the first <count:count> <multiples>")
def _sum_of_the_first(term: Node, count: Node) -> Term:
    return Term(apply("sum", term, Symbol("k"), _ONE, count))


lexicon.words("multiples", _K, "positive integers|(natural|counting) numbers")
lexicon.words("multiples", apply("multiply", _TWO, _K), "(positive even|even positive) (integers|numbers)")
lexicon.words(
    "multiples",
    apply("add", apply("multiply", _TWO, _K), number(-1)),
    "(positive odd|odd positive) (integers|numbers)|odd numbers",
)
lexicon.add("multiples", "[positive] multiples of <count>", lambda factor: apply("multiply", factor, _K))
lexicon.add(
    "term",
    "the sum of the [following] [infinite] [arithmetic|geometric] (series|sum) [:] <formula>"
    "|the [following] [infinite] [arithmetic|geometric] series [:] <formula>|the infinite (sum|product) [:] <formula>",
    lambda node: Term(node) if contains(node, "ellipsis", "sum", "product") or is_a(node, "add") else None,
)
lexicon.words("verb", "value", "expand the partial sum and find its value")


def _terms_are(places: Sequence[Node], sequence: _Sequence, values: Terms) -> Node | None:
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
def _next_term(sequence: _Sequence) -> Term | None:
    listed = sum(is_a(given, "equal") and bool(name_of(given.arguments[0])) for given in sequence.givens)
    return Term(sequence.at(number(listed + 1)), sequence.givens) if listed > 1 and sequence.length is None else None
