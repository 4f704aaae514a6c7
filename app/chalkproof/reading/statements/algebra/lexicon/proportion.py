"""Percentages, ratios, and quantities that vary directly or inversely."""

from functools import partial

from chalkproof.maths.tree import ONE, Node, Symbol, apply, children, difference, is_a, number, substitute, symbols
from chalkproof.reading.statements.algebra.meanings import (
    Clause,
    Term,
    Terms,
    asking,
    both,
    combined,
    conjuncts,
    joined,
)
from chalkproof.reading.statements.algebra.references import is_assignment
from chalkproof.reading.statements.rules import Lexicon

PROPORTION = lexicon = Lexicon()

_PERCENT = "(percent|percentage|per cent)"
_CONSTANT = Symbol("k")


@lexicon.rule(
    "clause",
    f"what {_PERCENT} of <term:whole> is <term:part>",
    f"<term:part> is what {_PERCENT} of <term:whole>",
    f"(express|write|find|what is) <term:part> as a {_PERCENT} of <term:whole>",
    "<term:part> (是|占) <term:whole> 的 百分之 (几|多少)",
)
def _percentage_of(part: Term, whole: Term) -> Clause:
    return asking("value", (combined(partial(apply, "divide"), part, whole),)) + Clause(form=("as_percentage()",))


def _percentage_change(sign: int, old: Node, new: Node) -> Clause:
    first, second = (new, old)[::sign]
    return _percentage_of(Term(difference(first, second)), Term(old))


for _sign, _words in ((1, "increase|change"), (-1, "decrease")):
    lexicon.add(
        "clause",
        f"(find|calculate|work out|what is) the {_PERCENT} ({_words}) from <number> to <number>",
        partial(_percentage_change, _sign),
    )


def _changed_by(sign: int, whole: Node, share: Node) -> Clause | None:
    factor = apply("add", ONE, share if sign > 0 else apply("negate", share))
    return asking("value", (Term(apply("multiply", whole, factor)),)) if is_a(share, "percent") else None


lexicon.add("clause", "increase <number> by <share>", partial(_changed_by, 1))
lexicon.add("clause", "(what is|find|take) <share:share> off <number:whole>", partial(_changed_by, -1))
lexicon.add("clause", "(decrease|reduce) <number> by <share>", partial(_changed_by, -1))


@lexicon.rule(
    "clause", "<share:share> of what [number] (is|equals) <term:part>", "<term:part> is <share:share> of what [number]"
)
def _whole_from_share(share: Node, part: Term) -> Clause | None:
    whole = Symbol("x")
    equation = apply("equal", apply("multiply", share, whole), part.node)
    return None if symbols(part.node) else asking("find", (Term(whole, (equation,)),))


for _below, _words in enumerate(("half|halves", "third|thirds", "quarter|quarters|fourth|fourths", "fifth|fifths"), 2):
    lexicon.add("share", f"<spelt> [-] ({_words})", lambda top, below=_below: apply("divide", top, number(below)))

lexicon.add(
    "term", "the ratio of <term> to <term>|<term> (与|和) <term> (的|之) 比", partial(combined, partial(apply, "ratio"))
)
lexicon.add("term", "the ratio <formula>|比 : <formula>", lambda node: Term(node) if is_a(node, "ratio") else None)


@lexicon.rule("claim", "<group> are in [the] ratio <formula>")
def _in_the_ratio(group: Terms, ratio: Node) -> Node | None:
    fits = is_a(ratio, "ratio") and len(ratio.arguments) == len(group) and not any(term.givens for term in group)
    return apply("equal", apply("ratio", *(term.node for term in group)), ratio) if fits else None


@lexicon.rule(
    "clause",
    "(share|divide|split) <number> (in|into) the ratio <formula>",
    "(把|将) <number> 按 <formula> [的比[例]] 分[配]",
)
def _share_out(whole: Node, ratio: Node) -> Clause | None:
    if not is_a(ratio, "ratio"):
        return None
    total = apply("add", *ratio.arguments)
    shares = (apply("multiply", apply("divide", share, total), whole) for share in ratio.arguments)
    return asking("value", tuple(map(Term, shares)))


def _directly(*terms: Term) -> Node:
    return joined("multiply", *(term.node for term in terms))


_WITH = "(with|as|to)"
lexicon.add(
    "varying",
    f"(varies directly|is [directly] proportional|varies jointly) {_WITH} <terms>",
    lambda terms: (_directly(*terms), ONE),
)
lexicon.add("varying", f"(varies inversely|is inversely proportional) {_WITH} <term>", lambda term: (ONE, term.node))
lexicon.add(
    "varying",
    f"(varies directly|is [directly] proportional) {_WITH} <term> and inversely [proportional] {_WITH} <term>",
    lambda above, below: (above.node, below.node),
)


@lexicon.rule("variation", "<term> <varying>")
def _variation(term: Term, parts: tuple[Node, Node]) -> Node | None:
    above, below = parts
    if term.givens or _CONSTANT.name in symbols(term.node, *parts):
        return None
    top = _CONSTANT if above == ONE else apply("multiply", _CONSTANT, above)
    return apply("equal", term.node, top if below == ONE else apply("divide", top, below))


lexicon.add(
    "variation",
    "<term> (and|与|和) <term> (are [directly] proportional|vary directly|成正比[例])",
    lambda first, second: _variation(first, (second.node, ONE)),
)
lexicon.add(
    "variation",
    "<term> (and|与|和) <term> (are inversely proportional|vary inversely|成反比[例])",
    lambda first, second: _variation(first, (ONE, second.node)),
)
lexicon.same("claim", "<variation>")


@lexicon.rule(
    "claim",
    "<variation> [,|.|;] [and|且] [if|given that|suppose [that]] <claims> when <claims>",
    "<variation> [,|.|;] [and|且] (when|当) <claims> [时] , <claims>",
)
def _with_known_case(law: Node, *values: Node) -> Node | None:
    """The case that is known fixes the constant, and not the letters."""
    known = conjuncts(both(*values))
    if not all(map(is_assignment, known)) or len(known) != len(symbols(law)) - 1:
        return None
    filled = substitute(law, {symbols(value)[0]: children(value)[1] for value in known})
    return both(law, filled) if symbols(filled) == (_CONSTANT.name,) else None


lexicon.words("term", Term(_CONSTANT), "the constant of (variation|proportionality)|比例系数")


@lexicon.rule(
    "clause",
    "(find|write) (the|an|a) (equation|formula) (that (relates|connects)|relating|connecting) <letter> (and"
    "|to) <letter>",
)
def _relating(first: Node, second: Node) -> Clause:
    return asking("solve", (Term(second if first == Symbol("x") else first),))
