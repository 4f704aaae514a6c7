"""Terms and coefficients of an expansion."""

from functools import partial

from chalkproof.maths.numeric import evaluate
from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Node, Number, Symbol, apply, contains, is_a, number, substitute, symbols
from chalkproof.reading.statements.algebra.meanings import Clause, Term, both
from chalkproof.reading.statements.rules import Lexicon

EXPANSIONS = lexicon = Lexicon()

_IT = apply("the_expansion")
_OWN = Symbol("@expansion")


def _expandable(node: Node) -> Node | None:
    return node if symbols(node) and contains(node, "add") and not is_claim(node) else None


lexicon.add("brackets", "[二项式|多项式|the (expression|polynomial|product)] <formula>", _expandable)
lexicon.same(
    "expansion",
    "the [binomial] (expansion|expanded form) of <brackets>",
    "<brackets> [的] ([二项] 展开式|展开 [后|以后])",
)
lexicon.words("expansion", _IT, "(the|this|its) expansion|[该|其|此|它的] [二项] 展开式")
lexicon.add(
    "clause",
    "[在|已知] <expansion> 中|in <expansion>|when <brackets> is (expanded [and simplified]|multiplied out|simplified)",
    lambda expression: Clause((apply("expansion", expression),) if expression != _IT else ()),
)
lexicon.add(
    "monomial",
    "<formula>",
    lambda node: node if symbols(node) and not contains(node, "add") and not is_claim(node) else None,
)

# A <piece> is something of the expansion of _OWN.
lexicon.add(
    "piece",
    "coefficient (of|on) [the] [term (in|containing)] <monomial> [term]|<monomial> coefficient"
    "|[含 [有]] <monomial> [的] [项] [的] 系数",
    partial(apply, "coefficient", _OWN),
)
lexicon.words(
    "piece",
    apply("coefficient", _OWN, number(1)),
    "constant (term|coefficient)|term independent of x|常数项|不含 x 的项",
)
lexicon.add(
    "piece",
    "term (in|containing) <monomial>|含 <monomial> 的项",
    lambda monomial: apply("multiply", apply("coefficient", _OWN, monomial), monomial),
)
for _operator, _wording in (
    ("coefficient_sum", "sum of [all] the coefficients|(各项|所有项|所有) [的] 系数 [的|之] 和"),
    ("binomial_coefficient_sum", "sum of the binomial coefficients|[各项|所有|所有项] [的] 二项式系数 [的|之] 和"),
    ("odd_coefficient_sum", "[x 的] 奇 [数] 次 [幂] 项 [的] 系数 [的|之] 和"),
    ("even_coefficient_sum", "[x 的] 偶 [数] 次 [幂] 项 [的] 系数 [的|之] 和"),
):
    lexicon.words("piece", apply(_operator, _OWN), _wording)


def _of(piece: Node, expression: Node = _IT) -> Term:
    return Term(substitute(piece, {_OWN.name: expression}))


lexicon.add(
    "term",
    "[the] <piece:piece> [(in|of) (<expansion:expression>|<brackets:expression>)]"
    "|<expansion:expression> [中] [,] [的] <piece:piece>",
    _of,
)


@lexicon.rule(
    "term",
    "the <ordinal:place> term (in|of) (<expansion:expression>|<brackets:expression>)",
    "<expansion:expression> [中] [,] [的] <ordinal:place> 项",
)
def _nth_term(place: Node, expression: Node) -> Term | None:
    return (
        Term(apply("expansion_term", expression, place)) if is_a(expression, "power") and not symbols(place) else None
    )


lexicon.words("clause", Clause(), "[请] 用 (数字|数值) (作答|填写答案|表示)")
lexicon.add("claim", "多项式 <claim>", lambda claim: claim if is_a(claim, "equal") else None)


@lexicon.rule("claim", "<expansion> [中] [,] [的] <ordinal> 项 (与|和) <ordinal> 项的二项式系数相等")
def _equal_binomial_coefficients(expression: Node, *places: Node) -> Node | None:
    if not is_a(expression, "power") or not all(isinstance(place, Number) for place in places):
        return None
    choices = (apply("binomial", expression.arguments[1], number(evaluate(place) - 1)) for place in places)
    return both(apply("expansion", expression), apply("equal", *choices))
