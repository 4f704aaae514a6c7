"""What can be said of a number: "positive", "not less than 3", "a是正整数". Each means a claim about SUBJECT."""

from functools import partial

from chalkproof.maths.claims import denied
from chalkproof.maths.operators import SETS
from chalkproof.maths.tree import ZERO, Apply, Node, apply, children, is_a, number
from chalkproof.reading.statements.algebra.meanings import (
    SUBJECT,
    UNKNOWN,
    Clause,
    Term,
    Terms,
    both,
    claim,
    combined,
    conjuncts,
    givens_of,
    joined,
    said_of,
)
from chalkproof.reading.statements.rules import Lexicon

PROPERTIES = lexicon = Lexicon()


def _is(relation: str, other: Node) -> Node:
    return apply(relation, SUBJECT, other)


def _leaves(remainder: int, divisor: Node) -> Node:
    return apply("equal", apply("mod", SUBJECT, divisor), number(remainder))


_INTEGER, _REAL = _is("in", apply("integers")), _is("in", apply("reals"))

lexicon.words("quality", _is("greater", ZERO), "[strictly] positive|正")
lexicon.words("quality", _is("less", ZERO), "[strictly] negative|负")
lexicon.words("quality", _is("greater_equal", ZERO), "non [-] negative|nonnegative|非负")
lexicon.words("quality", _is("less_equal", ZERO), "non [-] positive|nonpositive|非正")
lexicon.words("quality", _is("not_equal", ZERO), "non [-] zero|nonzero|非零")
lexicon.words("quality", _INTEGER, "integer|integral|整")
lexicon.words("quality", _REAL, "real|实")
lexicon.words("quality", _is("in", apply("rationals")), "rational|有理")
lexicon.words("quality", _is("not_in", apply("rationals")), "irrational|无理")
lexicon.words("quality", _is("in", apply("complexes")), "complex|复")
lexicon.words("quality", _is("in", apply("naturals")), "natural|自然")
lexicon.words("quality", both(_INTEGER, _is("greater_equal", ZERO)), "whole")
lexicon.words("quality", both(_INTEGER, _leaves(0, number(2))), "even|偶")
lexicon.words("quality", both(_INTEGER, _leaves(1, number(2))), "odd|奇")
lexicon.add("quality", "<quality> <quality>", both)

lexicon.same("kind", "<quality> (number|numbers|constant|constants|数)")
lexicon.words("kind", _INTEGER, "integer|integers")
lexicon.words("kind", _REAL, "reals")
lexicon.add("kind", "<quality> (integer|integers)", lambda quality: both(quality, _INTEGER))
lexicon.same("kind", "<quality> reals")
lexicon.add(
    "kind", "<kind:kind> <comparison:limit>|<comparison:limit> 的 <kind:kind>", lambda kind, limit: both(kind, limit)
)


def _compare(relation: str, term: Term) -> Node | None:
    return None if term.givens else _is(relation, term.node)


for _relation, _wording in (
    ("greater", "(greater|more|larger|bigger) than|above|大于|超过"),
    ("less", "(less|smaller) than|below|小于"),
    ("greater_equal", "(greater|more) than or equal to|at least|no less than|大于[或]等于|至少(为|是)"),
    ("less_equal", "less than or equal to|at most|no (more|greater) than|小于[或]等于|至多(为|是)"),
    ("equal", "equal to|等于"),
):
    lexicon.add("comparison", f"({_wording}) <term>", partial(_compare, _relation))


@lexicon.rule("comparison", "(other than|different from|except [for]|excluding) <terms> [(or|nor) <term>]")
def _other_than(terms: Terms, *more: Term) -> Node | None:
    excluded = (*terms, *more)
    return None if givens_of(excluded) else both(*(_is("not_equal", term.node) for term in excluded))


@lexicon.rule("comparison", "between <number> and <number> [,] inclusive", "from <number> to <number> inclusive")
def _from_to(low: Node, high: Node) -> Node:
    return both(_is("greater_equal", low), _is("less_equal", high))


@lexicon.rule("comparison", "[strictly] between <number> and <number>", "(在|介于) <number> (和|与|到) <number> 之间")
def _between(low: Node, high: Node) -> Node:
    return both(_is("greater", low), _is("less", high))


lexicon.add(
    "comparison",
    "(between|from) <count> [degrees] (and|to) <count> degrees inclusive",
    lambda *ends: _from_to(*(apply("degrees", end) for end in ends)),
)
lexicon.add(
    "comparison",
    "between <count> [degrees] and <count> degrees",
    lambda *ends: _between(*(apply("degrees", end) for end in ends)),
)


@lexicon.rule(
    "comparison", "(in|on|over|within) [the (interval|range|set)] <formula>", "在 [区间] <formula> (上|内|中)"
)
def _within(node: Node) -> Node | None:
    if is_a(node, "tuple") and len(node.arguments) == 2:
        node = Apply("interval_open", children(node))
    return _is("in", node) if is_a(node, *SETS) else None


lexicon.add("comparison", "(divisible by|a multiple of) <count>|能被 <count> 整除", partial(_leaves, 0))
lexicon.add("comparison", "(not|不) <comparison>", denied)

lexicon.same("predicate", "<quality>|[a|an|一个] <kind>|<comparison>")
lexicon.add("predicate", "not <predicate>", denied)
lexicon.add("predicate", "<predicate> (and|but|且) <predicate>", both)
lexicon.add("predicate", "<predicate> (or|或) <predicate>", lambda *each: joined("or", *each))


@lexicon.rule(
    "claim",
    "<terms> (is|are|be|must be|lies|lie) [both|all] <predicate>",
    "<terms> [都|均] ((是|为) <predicate>|<comparison>)",
)
def _described(terms: Terms, predicate: Node) -> Node:
    return claim(both(*(said_of(predicate, term.node) for term in terms)), *terms)


lexicon.add("claim", "<term> 不(是|为) <predicate>", lambda term, predicate: _described((term,), denied(predicate)))


def _relate(relation: str, left: Term, right: Term) -> Node:
    return claim(apply(relation, left.node, right.node), left, right)


@lexicon.rule("claim", "<term> (is|be|equals|=|是|为) <term>")
def _equals(left: Term, right: Term) -> Node | None:
    """“(x, y) is the solution” does not make a pair equal to one unknown."""
    return None if is_a(left.node, "tuple") and right.node == UNKNOWN else _relate("equal", left, right)


lexicon.add("claim", "<term> (and|与|和) <term> (are equal|[的值]相等)", partial(_relate, "equal"))
lexicon.add("claim", "<term> (is not|does not equal|cannot be|不是|不为) <term>", partial(_relate, "not_equal"))


@lexicon.rule("claim", "<term> is <number:gap> (more|greater) than <term>", "<term> 比 <term> (大|多) <number:gap>")
def _exceeds(larger: Term, smaller: Term, gap: Node) -> Node:
    return _relate("equal", larger, combined(lambda node: joined("add", node, gap), smaller))


@lexicon.rule("claim", "<term> is <number:gap> (less|smaller) than <term>", "<term> 比 <term> (小|少) <number:gap>")
def _falls_short(smaller: Term, larger: Term, gap: Node) -> Node:
    return _exceeds(smaller, larger, apply("negate", gap))


@lexicon.rule("claim", "<term> (and|与|和|,) <term> (are opposites|互为相反数)")
def _opposites(*terms: Term) -> Node:
    return _relate("equal", combined(partial(joined, "add"), *terms), Term(ZERO))


@lexicon.rule("claim", "<term> (and|与|和|,) <term> (are reciprocals|互为倒数)")
def _reciprocals(*terms: Term) -> Node:
    return _relate("equal", combined(partial(joined, "multiply"), *terms), Term(number(1)))


@lexicon.rule("described", "[all|the|a|an|some] (<kind>|<quality> [values of]) <letters>")
def _introduced(kind: Node, letters: tuple[Node, ...]) -> Node:
    return both(*(said_of(kind, letter) for letter in letters))


lexicon.add("claim", "<described> (satisfy|satisfies|满足) [:] <claim>", both)
lexicon.add("claim", "<letters> (satisfy|satisfies|满足) [:] <claim>", lambda _, node: node)
lexicon.add("claim", "<claim> (satisfying|that (satisfy|satisfies)) <claim>", both)
lexicon.add(
    "clause",
    "(except|excluding|other than|but not|unless) [for|when] <claim>|除 <claim> [以]外",
    lambda node: Clause((denied(node),)) if len(conjuncts(node)) == 1 else None,
)
lexicon.add("clause", "(for|over|已知|若|设) <described>", lambda node: Clause(conjuncts(node)))
lexicon.add("clause", "(for|with) <letter> <comparison>", lambda x, limit: Clause(conjuncts(said_of(limit, x))))
lexicon.words(
    "clause", Clause(), "[where|其中] <letters> (is a constant|are [real] constants|are variables|[均|都](为|是)常数)"
)
