"""Simplifying, expanding and factorising, and the four operations given as orders."""

from functools import partial

from chalkproof.maths.tree import apply
from chalkproof.reading.statements.algebra.lexicon.arithmetic import added_to, taken_from
from chalkproof.reading.statements.algebra.meanings import CLASH, Clause, Term, Terms, Verb, asking, combined, joined
from chalkproof.reading.statements.rules import Lexicon

REWRITING = lexicon = Lexicon()

_FULLY = "[fully|completely]"
_SIMPLEST = "in (its simplest|simplest|[its] lowest) (form|terms)|as a single fraction|as a single power"

lexicon.words(
    "verb",
    "simplify",
    f"{_FULLY} simplify {_FULLY}|reduce|(collect|combine) [the] like terms [in]",
    "perform the [indicated] (operation|operations)",
    "(rationalise|rationalize) the denominator [of|in]|add (or|and) subtract|multiply or divide",
    "化简|约分|合并同类项|分母有理化|去括号 [[,] [并|再] 合并同类项]",
)
lexicon.words(
    "verb",
    "expand",
    f"(expand|multiply out) [the brackets [in]] [and simplify] {_FULLY}|remove the (brackets|parentheses) [from|in]",
    "展开 [并化简]",
)
lexicon.words(
    "verb",
    "factorise",
    f"{_FULLY} (factorise|factorize|factor) {_FULLY}|factor [out] the (greatest common factor|gcf) [from|of]"
    "|因式分解|分解因式|分解",
)
lexicon.words("clause", Clause(), "fully|completely|as (far|much) as possible")

lexicon.add("clause", "(把|将|对) <terms> [进行] <verb>", lambda terms, verb: asking(verb, terms))
lexicon.add("clause", "(把|将|对) <these> [进行] <verb>", lambda _, verb: asking(verb))
lexicon.add("clause", f"(write|express|reduce) <terms> ({_SIMPLEST}|to lowest terms)", partial(asking, "simplify"))
lexicon.add("clause", "(write|express) <terms> as a product of factors", partial(asking, "factorise"))
lexicon.add(
    "clause",
    "(write|express) <terms> as [a|the] [product of] linear factors",
    lambda terms: asking("factorise", terms) + Clause(form=("linear_factors()",)),
)
lexicon.add(
    "clause",
    "(write|express) <terms> as [a|the] product of [its] (prime factors|primes)|(把|将) <terms> 分解质因数"
    "|find the prime (factorisation|factorization) of <terms>",
    partial(asking, "factorise"),
)
lexicon.add("clause", "(write|round|express) <number>|(把|将) <number>", lambda node: Clause(shown=(node,)))


@lexicon.rule(
    "clause",
    "<verb:verb> <terms> [的结果] (得|是|为|=) (____|多少)",
    "[把|将] <terms> <verb:verb> [的结果|后] (得|是|为) ____",
)
def _result(terms: Terms, verb: Verb) -> Clause:
    return asking(verb, terms)


def _operation(operator: str, first: Term, second: Term) -> Clause:
    build = partial(apply if operator == "divide" else joined, operator)
    return asking("find", (combined(build, first, second),))


def _operate_on_all(operator: str, terms: Terms = ()) -> Clause:
    """“Add: a + b” has its sign already; “Add a, b and c” does not; “Subtract a, b” could go either way."""
    if len(terms) < 2:
        return asking("simplify", terms)
    if operator in ("subtract", "divide"):
        return Clause((CLASH,))
    return asking("find", (combined(partial(joined, operator), *terms),))


for _order in ("add", "subtract", "multiply", "divide"):
    lexicon.add("clause", f"{_order} [and simplify] [:] [<terms>]", partial(_operate_on_all, _order))
lexicon.add("clause", "add <term> to <term>", lambda *terms: asking("find", (added_to(*terms),)))
lexicon.add("clause", "multiply <term> by <term>", partial(_operation, "multiply"))
lexicon.add("clause", "divide <term> by <term>", partial(_operation, "divide"))
lexicon.add("clause", "subtract <term> from <term>", lambda *terms: asking("find", (taken_from(*terms),)))
