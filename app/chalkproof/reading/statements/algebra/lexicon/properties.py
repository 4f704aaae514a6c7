"""What can be said of a number: "positive", "not less than 3", "a是正整数". Each means a claim about SUBJECT."""

from contextlib import suppress
from functools import partial

from chalkproof.maths.claims import denied
from chalkproof.maths.numeric import to_float
from chalkproof.maths.operators import SETS
from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, apply, children, is_a, number
from chalkproof.reading.statements.algebra.lexicon.arithmetic import changed_by
from chalkproof.reading.statements.algebra.meanings import (
    CLASH,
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
from chalkproof.reading.statements.algebra.whole_equations import allows_several
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.system.errors import ChalkproofError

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
lexicon.words("quality", _is("in", apply("naturals")), "自然")
lexicon.words("quality", both(_INTEGER, _is("greater", ZERO)), "natural")
lexicon.words("quality", both(_INTEGER, _is("greater_equal", ZERO)), "whole")
lexicon.words("quality", both(_INTEGER, _leaves(0, number(2))), "even|偶")
lexicon.words("quality", both(_INTEGER, _leaves(1, number(2))), "odd|奇")


@lexicon.rule("quality", "<quality> <quality>")
def _of_both_qualities(*qualities: Node) -> Node | None:
    """“Two-digit” is read as from 10 to 99, which a negative number of two digits is not."""
    parts = conjuncts(both(*qualities))
    return None if _is("less", ZERO) in parts and any(is_a(p, "greater_equal") for p in parts) else both(*qualities)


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


def _in_order(first: Node, second: Node) -> tuple[Node, Node]:
    """“Between -1 and -5” names the greater end first."""
    with suppress(ChalkproofError):
        if to_float(first) > to_float(second):
            return second, first
    return first, second


@lexicon.rule(
    "comparison",
    "between <number> and <number> [,] inclusive",
    "from <number> (to <number> [,] inclusive|through <number> [[,] inclusive])",
)
def _from_to(*ends: Node) -> Node:
    low, high = _in_order(*ends)
    return both(_is("greater_equal", low), _is("less_equal", high))


@lexicon.rule("comparison", "[strictly] between <number> and <number>", "(在|介于) <number> (和|与|到) <number> 之间")
def _between(*ends: Node) -> Node:
    low, high = _in_order(*ends)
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
    if any(isinstance(term.node, Symbol) and allows_several(term.givens, term.node) for term in terms):
        return CLASH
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


def _differs(sign: int, term: Term, other: Term, gap: Node) -> Node:
    return _relate("equal", term, changed_by(sign, other, Term(gap)))


def _differs_in_amount(sign: int, term: Term, other: Term, gap: Node) -> Node:
    """比 b 多 1/4 may be by a quarter of b, or by a quarter."""
    return CLASH if is_a(gap, "divide") else _differs(sign, term, other, gap)


for _sign, _english, _size, _amount in ((1, "more|greater", "大", "多"), (-1, "less|smaller", "小", "少")):
    lexicon.add(
        "claim",
        f"<term> is <number:gap> ({_english}) than <term>|<term> 比 <term> {_size} <number:gap>",
        partial(_differs, _sign),
    )
    lexicon.add("claim", f"<term> 比 <term> {_amount} <number:gap>", partial(_differs_in_amount, _sign))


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
