"""Whole numbers: how many there are of a kind, divisors, remainders, digits, and the order of given numbers."""

from functools import partial

from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.sets import WHOLE
from chalkproof.maths.tree import Apply, Node, Symbol, apply, contains, difference, is_a, number, substitute, symbols
from chalkproof.reading.statements.algebra.comparing_options import EVERY_OPTION
from chalkproof.reading.statements.algebra.meanings import (
    SUBJECT,
    UNKNOWN,
    Clause,
    Goal,
    Term,
    Terms,
    asking,
    both,
    combined,
    conjuncts,
    givens_of,
)
from chalkproof.reading.statements.algebra.references import letters_in
from chalkproof.reading.statements.rules import Lexicon

WHOLE_NUMBERS = lexicon = Lexicon()


_INTEGER = apply("in", SUBJECT, apply("integers"))
_PRIME = both(_INTEGER, apply("in", SUBJECT, apply("primes")))
lexicon.words("quality", _PRIME, "prime|质|素")
lexicon.words("kind", _PRIME, "primes")


# A sum or a power of letters is a polynomial to divide by.
lexicon.add(
    "modulus", "<term>", lambda term: None if symbols(term.node) and contains(term.node, "add", "power") else term
)


def _leaves(divisor: Node, remainder: Node) -> Node:
    return apply("equal", apply("mod", SUBJECT, divisor), remainder)


# Multiples are positive unless a lower bound says otherwise.
_USUALLY_POSITIVE = Apply("greater", (SUBJECT, number(0)), "usually")
lexicon.add(
    "bare_multiple",
    "(multiple|multiples) of <count>|<count> 的倍数",
    lambda divisor: both(_INTEGER, _USUALLY_POSITIVE, _leaves(divisor, number(0))),
)
lexicon.add("multiple", "<quality> <bare_multiple>", both)
lexicon.same("multiple", "<bare_multiple>")
lexicon.add("multiple", "<multiple> <comparison>", both)
lexicon.same("family", "<kind>|<multiple>")
lexicon.add("comparison", "(multiples|both multiples) of <count>", lambda divisor: _leaves(divisor, number(0)))
lexicon.add(
    "comparison",
    "(a (factor|divisor)|factors|divisors) of <count>",
    lambda whole: apply("equal", apply("mod", whole, SUBJECT), number(0)),
)
lexicon.add(
    "comparison",
    "[that|which] (leaves|leave|has|have|gives) [a] remainder [of] <count:remainder> when divided by <count:divisor>"
    "|除以 <count:divisor> 余 <count:remainder>",
    _leaves,
)
for _size, _wording in enumerate(("two|2|两|二", "three|3|三", "four|4|四"), 2):
    _bounds = (apply("greater_equal", SUBJECT, number(10 ** (_size - 1))), apply("less", SUBJECT, number(10**_size)))
    lexicon.words("quality", both(_INTEGER, *_bounds), f"({_wording}) ([-] digit|位)")


def _set_of(*claims: Node, letter: Node | None = None) -> Node | None:
    """The set of the whole numbers that the claims, about SUBJECT or their one letter, are true of."""
    letters = symbols(letter) if letter else letters_in(*claims) or ("n",)
    if len(letters) > 1 or set(letters_in(*claims)) - set(letters):
        return None
    variable, parts = Symbol(letters[0]), conjuncts(both(*claims))
    stated = [part for part in parts if not (is_a(part, "greater") and part.style == _USUALLY_POSITIVE.style)]
    is_bounded = (
        any(is_a(part, "greater", "greater_equal") for part in stated) or apply("less", SUBJECT, number(0)) in stated
    )
    condition = substitute(both(*(stated if is_bounded else parts)), {SUBJECT.name: variable, UNKNOWN.name: variable})
    return apply("set_builder", condition, variable) if contains(condition, *WHOLE) else None


# <numbers> is a set of whole numbers, and <sort> what is said of them before their conditions.
lexicon.same("sort", "[distinct|different] (<family>|<quality> (values|solutions) [of|for])")
_SATISFYING = (
    "[that|which] (satisfy|satisfies)|satisfying|for which|such that|are there (such that|for which|with)|with"
)


@lexicon.rule(
    "numbers",
    f"<sort:sort> [<letter:letter>] ({_SATISFYING}|are (solutions (of|to)|in the solution set of)) <equation:equation>",
    "(满足|使) <equation:equation> [成立] 的 [所有] <sort:sort> [<letter:letter>]",
    "<equation:equation> [的] [所有] <sort:sort> 解",
    "<sort:sort> (of|to) <equation:equation>",
    "<sort:sort> (solutions|roots) (of|to) <equation:equation>",
)
def _satisfying(sort: Node, equation: Clause, letter: Node | None = None) -> Node | None:
    return _set_of(sort, *equation.givens, letter=letter) if equation.givens else None


lexicon.add("numbers", "<family>", lambda kind: _set_of(kind) if contains(kind, "less", "less_equal") else None)
lexicon.add("numbers", "<sort> [that|which] (are [there]|lie|is) <predicate>", _set_of)
lexicon.add(
    "numbers",
    "[positive] (divisors|factors) of <number>|<number> 的 [所有] [正] (因数|约数)",
    partial(apply, "divisors"),
)
lexicon.add(
    "numbers",
    "[distinct|different] prime (factor|factors|divisor|divisors) of <number>|<number> 的 [不同] 质因数",
    partial(apply, "prime_factors"),
)


def _measured(operator: str, numbers: Node | None) -> Term | None:
    return Term(apply(operator, numbers)) if numbers else None


def _how_many(numbers: Node | None) -> Clause | None:
    return asking("find", (Term(apply("cardinality", numbers)),)) if numbers else None


lexicon.add("term", "the number of <numbers>|<numbers> [的] 个数", partial(_measured, "cardinality"))
lexicon.add("term", "the sum of [all [of]] [the] <numbers>|<numbers> (之|的) 和", partial(_measured, "member_sum"))
lexicon.add("clause", "how many <numbers> [are there]|<numbers> [共] 有 (____|多少|几) 个", _how_many)
lexicon.add(
    "clause",
    "for how many <sort:sort> [<letter:letter>] (is|does) [it true that] <claim> [true|hold]",
    lambda claim, sort, letter=None: _how_many(_set_of(sort, claim, letter=letter)),
)
lexicon.add(
    "clause",
    "how many <sort> solutions (does <equation> have|are there (to|of) <equation>)",
    lambda sort, equation: _how_many(_set_of(sort, *equation.givens)) if equation.givens else None,
)
lexicon.add(
    "clause",
    "how many [distinct] positive [integer|integral] (divisors|factors) does <number> have"
    "|how many factors does <number> have|<number> [共] 有 (____|多少|几) 个 [正] (因数|约数)",
    lambda whole: _how_many(apply("divisors", whole)),
)
lexicon.add(
    "clause",
    "how many (distinct|different) prime (factors|divisors) does <number> have",
    lambda whole: _how_many(apply("prime_factors", whole)),
)
lexicon.add(
    "term",
    "the <extreme> prime (factor|divisor) of <number>",
    lambda which, whole: _measured(which, apply("prime_factors", whole)),
)
lexicon.add("term", "[all] the [positive] (factors|divisors) of <count>", lambda whole: Term(apply("divisors", whole)))


@lexicon.rule(
    "term",
    "the <extreme:which> <family:kind> [[that|which] is <predicate>]",
    "the <extreme:which> <family:kind> <comparison> and <comparison>",
    "<comparison> 的 <extreme:which> [的] <family:kind>",
)
def _extreme_number(*more: Node, which: str, kind: Node) -> Term | None:
    said = both(kind, *more)
    match which, said:
        case "max", Apply("and", (first, Apply("less_equal", (subject, limit)))) if (first, subject) == (
            _INTEGER,
            SUBJECT,
        ):
            return Term(apply("floor", limit))
    is_limited = contains(said, "less", "less_equal", "greater", "greater_equal") and not letters_in(said)
    return _measured(which, _set_of(said)) if is_limited else None


for _build, _wording in (
    (
        partial(apply, "mod"),
        "the remainder (when <term> is divided by|of <term> divided by) <modulus>|<term> 除以 <modulus> [所得] 的余数",
    ),
    (
        lambda whole: apply("mod", apply("abs", whole) if contains(whole, "negate") else whole, number(10)),
        "the (units|ones|last) digit of <term>|<term> 的 (个|末) 位数 [字]",
    ),
    (partial(apply, "digit_sum"), "the sum of the digits (of|in) <term>|<term> [的] 各位 [上的] 数字 (之|的) 和"),
    (partial(apply, "digit_count"), "the number of digits (of|in) <term>"),
    (partial(apply, "floor"), "the (integer part|floor) of <term>|<term> 的整数部分"),
    (lambda x: difference(x, apply("floor", x)), "the fractional part of <term>|<term> 的小数部分"),
):
    lexicon.add("term", _wording, partial(combined, _build))
lexicon.add(
    "clause",
    "how many digits (does <term> have|are [there] in <term>)",
    lambda term: asking("find", (combined(partial(apply, "digit_count"), term),)),
)

lexicon.words(
    "direction",
    "ascending",
    "in (ascending|increasing) order|[in order [of size]] from (least|smallest) to (greatest|largest)|(从|由) 小到大",
)
lexicon.words(
    "direction",
    "descending",
    "in (descending|decreasing) order|[in order [of size]] from (greatest|largest) to (least|smallest)|(从|由) 大到小",
)


@lexicon.rule(
    "clause",
    "(arrange|order|write|put|list|sort) [the numbers] <group> <direction:direction>",
    "(arrange|order|write|put|list|sort) (these|the following) [numbers|fractions] <direction:direction> [:|.] <group>",
    "[把|将] <group> [按] <direction:direction> [的顺序] (排列|的顺序) [为|是] [____]",
)
def _in_order(group: Terms, direction: str) -> Clause:
    return asking("find", (combined(partial(apply, direction), *group),))


lexicon.add("clause", "比较 <group> 的大小", partial(_in_order, direction="ascending"))
lexicon.add(
    "clause",
    "比较大小 [:] <term> ____ <term>|compare <term> (and|with) <term>",
    lambda *pair: _in_order(pair, "in_order_given"),
)
lexicon.add(
    "clause",
    "<group> [之间] 的大小 (关系|顺序) [正确的] (是|为) ____",
    lambda group: Clause(givens_of(group), (Goal("choose", (SUBJECT,)),)),
)


@lexicon.rule(
    "term",
    "the <extreme:which> of [the numbers] <group>",
    "[在] [实数|有理数|数] <group> [这 <count:size> 个 [实] 数] 中 [,] <extreme:which> 的 [[一个] [实] 数]",
)
def _extreme_of(group: Terms, which: str, size: Node | None = None) -> Term | None:
    return combined(partial(apply, which), *group) if size in (None, number(len(group))) else None


@lexicon.rule(
    "clause",
    "<which> <extreme:which> 的 [[一个] [实] 数] 是 [____]",
    "<which> is [the] <extreme:which>",
)
def _extreme_option(_: object, which: str) -> Clause:
    return Clause(goals=(Goal("choose", (apply("equal", SUBJECT, apply(which, EVERY_OPTION)),)),))


@lexicon.rule("clause", "[估计|估算] <term> [应] 在 ____", "<term> (lies|is) between ____")
def _lies_between(term: Term) -> Clause | None:
    return None if is_claim(term.node) else Clause(term.givens, (Goal("choose", (apply("in", term.node, SUBJECT),)),))


lexicon.add(
    "option", "<number> (和|与|到|至) <number> 之间|between <number> and <number>", partial(apply, "interval_open")
)
