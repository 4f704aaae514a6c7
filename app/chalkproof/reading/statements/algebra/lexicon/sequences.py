"""Sequences and their kinds. One that has no name is called a."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import pairwise

from chalkproof.maths.numeric import evaluate
from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.sequences.description import N
from chalkproof.maths.topics.sequences.terms import name_of, term_at
from chalkproof.maths.tree import (
    ONE,
    TWO,
    ZERO,
    Apply,
    Node,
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
    both,
    conjuncts,
    givens_of,
    joined,
)
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.system.errors import ChalkproofError

SEQUENCES = lexicon = Lexicon()

_DOTS = apply("ellipsis")


@dataclass(frozen=True)
class Described:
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

    def with_givens(self, *more: Node) -> "Described":
        givens = sorted(dict.fromkeys((*self.givens, *more)), key=repr)
        return Described(self.general, tuple(givens), self.length)


UNNAMED = Described(term_at("a", N))
OWN = Symbol("@sequence")

# A <trait> is a claim about the sequence OWN.
for _kind, _letter, _wording in (
    ("arithmetic", "d", "arithmetic|等差"),
    ("geometric", "r", "geometric"),
    ("geometric", "q", "等比"),
):
    lexicon.words("progression", apply(_kind, OWN, Symbol(_letter)), _wording)
lexicon.same("trait", "<progression>")
_NTH, _NEXT = apply("index", OWN, N), apply("index", OWN, apply("add", N, ONE))
lexicon.words("sign", apply("greater", _NTH, ZERO), "正项|各项 [均|都] (为|是) 正 [数] [的]")
lexicon.same("trait", "<sign>")
lexicon.words("trait", apply("greater", _NEXT, _NTH), "increasing|[单调] 递增 [的]")
lexicon.words("trait", apply("less", _NEXT, _NTH), "decreasing|[单调] 递减 [的]")
_ENDLESS = Apply("sequence", (OWN,), "endless")
lexicon.words("trait", _ENDLESS, "infinite|无穷")
lexicon.words("trait", apply("sequence", OWN), "finite")
lexicon.words("feature", apply("common_difference", OWN), "common difference|公差")
lexicon.words("feature", apply("common_ratio", OWN), "common ratio|公比")
lexicon.words("feature", apply("index", OWN, ONE), "首项")
lexicon.add("trait", "<feature> (为|是|等于) <formula> [的|,|且]", partial(apply, "equal"))
lexicon.add("trait", "<feature> 不 (为|是|等于) <number> [的]", partial(apply, "not_equal"))
lexicon.add("trait", "<feature> 为正数 [的]", lambda feature: apply("greater", feature, ZERO))
lexicon.add("trait", "<trait> <trait>", both)


def _having(sequence: Described, trait: Node | None = None) -> Described | None:
    if trait is None:
        return sequence
    claims = conjuncts(substitute(trait, {OWN.name: sequence.name}))
    return sequence.with_givens(*claims) if sequence.is_named else None


def _braced(node: Node) -> Described | None:
    inside = children(node)[0] if is_a(node, "set") and len(node.arguments) == 1 else node
    if not contains(inside, "index") or N.name not in symbols(inside):
        return None
    sequence = Described(inside)
    return sequence.with_givens(apply("sequence", sequence.name)) if sequence.is_named else sequence


def _listed(terms: Terms) -> Described | None:
    nodes = [node for term in terms for node in flatten(term.node, "list")]
    first = nodes[: nodes.index(_DOTS)] if _DOTS in nodes else nodes
    last = [node for node in nodes[len(first) :] if node != _DOTS]
    if len(first) < 2 or givens_of(terms):
        return None
    givens = [apply("equal", term_at("a", place), node) for place, node in enumerate(first, 1)]
    ends = (joined("add", N, number(-back)) if back else N for back in range(len(last)))
    givens += [apply("equal", term_at("a", end), node) for end, node in zip(ends, reversed(last), strict=True)]
    return Described(UNNAMED.general, length=N if last else None if _DOTS in nodes else number(len(first))).with_givens(
        *givens
    )


def evident_kind(terms: Terms) -> Node | None:
    """A sequence that is only listed is taken as arithmetic or geometric if three terms or more are."""
    nodes = [term.node for term in terms]
    try:
        values = [evaluate(node) for node in nodes[: nodes.index(_DOTS)]] if _DOTS in nodes else []
    except ChalkproofError:
        return None
    if len(values) < 3 or not all(isinstance(value, Fraction) for value in values):
        return None
    if len({later - earlier for earlier, later in pairwise(values)}) == 1:
        return apply("arithmetic", OWN, Symbol("d"))
    is_geometric = all(values) and len({later / earlier for earlier, later in pairwise(values)}) == 1
    return apply("geometric", OWN, Symbol("r")) if is_geometric else None


_ARTICLE = "[the|a|an|this|that|each] [following|given]"
_NOUN = "(sequence|progression|series)"
lexicon.add("braced", "<formula>", lambda node: _braced(node) if is_a(node, "set") else None)
lexicon.same("sequence", "<braced>")
lexicon.add(
    "sequence",
    f"{_ARTICLE} [<trait:trait>] {_NOUN}|[该|此|这个|一个] [<trait:trait>] 数列",
    lambda trait=None: _having(UNNAMED, trait),
)
lexicon.add(
    "sequence",
    f"{_ARTICLE} [<trait:trait>] ({_NOUN}|数列) <formula>",
    lambda node, trait=None: (sequence := _braced(node)) and _having(sequence, trait),
)
lexicon.add("row", "<formula>", lambda node: None if is_claim(node) else (Term(node),))
lexicon.add("row", "<formula> [,] [and] <row>", lambda node, rest: None if is_claim(node) else (Term(node), *rest))


@lexicon.rule("sequence", f"{_ARTICLE} [<trait:trait>] ({_NOUN}|数列) [:] <row>")
def by_its_terms(terms: Terms, trait: Node | None = None) -> Described | None:
    is_endless = trait and any(is_a(part, "sequence") and part.style == _ENDLESS.style for part in conjuncts(trait))
    if is_endless and not any(contains(term.node, "ellipsis") for term in terms):
        terms = (*terms, Term(_DOTS))
    kind = trait if trait and contains(trait, "arithmetic", "geometric") else evident_kind(terms)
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


def _declared(sequence: Described) -> Clause | None:
    return Clause(sequence.givens) if sequence.givens else None


@lexicon.rule("clause", f"{_ARTICLE} [<trait:trait>] {_NOUN} (starts|begins) [with] [:] <row:terms>")
def _starting_with(terms: Terms, trait: Node | None = None) -> Clause | None:
    sequence = by_its_terms(terms if terms[-1].node == _DOTS else (*terms, Term(_DOTS)), trait)
    return _declared(sequence) if sequence else None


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
def _is_of_a_kind(sequence: Described, trait: Node) -> Node | None:
    found = _having(sequence, trait)
    return both(*found.givens) if found else None


def _in_progression(terms: Terms, kind: Node) -> Node | None:
    nodes = [term.node for term in terms]
    if len(nodes) < 3 or _DOTS in nodes:
        return None
    triples = list(zip(nodes, nodes[1:], nodes[2:], strict=False))
    if is_a(kind, "arithmetic"):
        return both(*(apply("equal", apply("multiply", TWO, b), apply("add", a, c)) for a, b, c in triples))
    claims = [apply("equal", apply("power", b, TWO), apply("multiply", a, c)) for a, b, c in triples]
    return both(*claims, *([apply("not_equal", nodes[1], ZERO)] if symbols(nodes[1]) else []))


lexicon.add(
    "claim",
    "<row> ([依次] (成|构成) <progression> 数列"
    f"|[is|are|form|forms] [in] [[the] (first three [consecutive]|[three] (consecutive|successive)) terms (of|in)] "
    f"[a|an] <progression> {_NOUN})",
    _in_progression,
)
lexicon.add(
    "term", "<formula> (与|和) <formula> 的等差中项", lambda a, b: Term(apply("divide", apply("add", a, b), TWO))
)


@lexicon.rule("term", "<number> (与|和) <number> 的等比中项")
def _geometric_means(first: Node, second: Node) -> Term | None:
    claim = _in_progression((Term(first), Term(Symbol("G")), Term(second)), apply("geometric"))
    return Term(Symbol("G"), conjuncts(claim)) if claim else None


lexicon.add(
    "claim",
    "<formula:b> (是|为) <formula:a> (与|和|,) <formula:c> 的 <progression> 中项",
    lambda kind, a, b, c: _in_progression((Term(a), Term(b), Term(c)), kind),
)
