"""Identities, division of polynomials, common factors, and operations that a problem defines for itself."""

from functools import partial

from chalkproof.maths.syntax.spelling import OPERATION_SIGNS
from chalkproof.maths.tree import ZERO, Node, Symbol, apply, children, is_a, symbols
from chalkproof.reading.statements.algebra.meanings import Clause, Term, Terms, asking, both
from chalkproof.reading.statements.algebra.whole_equations import EQUATION, variable_of
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token

POLYNOMIALS = lexicon = Lexicon()


def identity_of(left: Node, right: Node) -> Node | None:
    """That two ways to write one expression agree, in the letter that they share."""
    shared = [Symbol(name) for name in symbols(left) if name in symbols(right)]
    letters = [Symbol(name) for name in "xy" if Symbol(name) in shared] or shared
    return apply("identity", apply("equal", left, right), *letters) if letters else None


@lexicon.rule(
    "claim",
    "<term> (can be|may be|is) (written|rewritten|expressed|factored|factorised|simplified) (as|in the form|to"
    "|into) [:] <term>",
    "<term> (is equivalent to|factors (as|into)|is identical to) <term>",
    "<term> (可[以] (分解[因式]|因式分解|化|写|配方) (为|成)|(分解因式|因式分解)的结果(是|为)) <term>",
)
def _written_as(first: Term, second: Term) -> Node | None:
    return None if first.givens or second.givens else identity_of(first.node, second.node)


_FOR_ALL = "for (all|every|any) [real] [value of|values of|number|numbers]"


@lexicon.rule("claim", f"(<claim:claim>|<named_equation:named> (is true|holds)) [,] {_FOR_ALL} <formula>")
def _always(letter: Node, claim: Node | None = None, named: Clause | None = None) -> Node | None:
    if named is not None and not named.givens and isinstance(letter, Symbol):
        return apply("identity", EQUATION, letter)
    equation = claim or (both(*named.givens) if named and named.givens else letter)
    letter = children(letter)[0] if is_a(letter, "not_equal") else letter
    if not is_a(equation, "equal") or not isinstance(letter, Symbol) or is_a(equation.arguments[0], "call"):
        return None
    return (
        apply("identity", equation, letter) if letter.name in symbols(equation) and len(symbols(equation)) > 1 else None
    )


lexicon.add("dividend", "单项式 <formula>", lambda node: node)
lexicon.add("dividend", "<term>", lambda term: None if term.givens else term.node)


@lexicon.rule("dividend", "[the polynomial] <formula>")
def _defined_polynomial(node: Node) -> Node | None:
    return node.arguments[1] if is_a(node, "equal") and is_a(node.arguments[0], "call") else None


def _division(operator: str, dividend: Node, divisor: Node) -> Node | None:
    letter = variable_of(divisor) if is_a(divisor, "add", "power") else None
    is_polynomial = letter is not None and letter.name in symbols(dividend) and not is_a(dividend, "factorial")
    return apply(operator, dividend, divisor, letter) if letter and is_polynomial else None


_DIVIDED = "(when <dividend> is divided by|(of|on dividing) <dividend> [divided] by) <dividend>"


def _result(operator: str, dividend: Node, divisor: Node) -> Term | None:
    node = _division(operator, dividend, divisor)
    return Term(node) if node else None


lexicon.add(
    "term",
    f"the remainder {_DIVIDED}|<dividend> 除以 <dividend> [所得] 的 余(式|数)",
    partial(_result, "polynomial_remainder"),
)
lexicon.add(
    "term",
    "the quotient when <dividend> is divided by <dividend>|<dividend> 除以 <dividend> [所得] 的 商式",
    partial(_result, "polynomial_quotient"),
)


@lexicon.rule("terms", f"the quotient and [the] remainder {_DIVIDED}")
def _both_results(dividend: Node, divisor: Node) -> Terms | None:
    found = [_result(name, dividend, divisor) for name in ("polynomial_quotient", "polynomial_remainder")]
    return tuple(filter(None, found)) or None


@lexicon.rule(
    "claim",
    "<dividend:divisor> (is a factor of|divides) <dividend:dividend>",
    "<dividend:divisor> 是 <dividend:dividend> 的 [一个] 因式",
    "<dividend:dividend> (is [exactly] divisible by|has a factor [of]|有 [一个] 因式 [是|为]) <dividend:divisor>",
    "<dividend:dividend> 能被 <dividend:divisor> 整除",
    "when <dividend:dividend> is divided by <dividend:divisor> [,] (the remainder is|it leaves a remainder of)"
    " <formula:rest>",
    "<dividend:dividend> (leaves|has|gives) [a] remainder [of] <formula:rest> when [it is]"
    " divided by <dividend:divisor>",
)
def _leaves(dividend: Node, divisor: Node, rest: Node = ZERO) -> Node | None:
    remainder = _division("polynomial_remainder", dividend, divisor)
    return remainder and apply("identity", apply("equal", remainder, rest), children(remainder)[2])


lexicon.add(
    "term",
    "the degree of <dividend>|<dividend> 的次数",
    lambda node: Term(apply("polynomial_degree", node)) if symbols(node) else None,
)
lexicon.add(
    "clause",
    "find the quotient [:] <terms>",
    lambda terms: asking("simplify", terms) + Clause(form=("with_remainder()",)),
)
lexicon.words(
    "clause", Clause(form=("with_remainder()",)), "(by|using|use) [polynomial] (long|synthetic) division [to]"
)
lexicon.words("clause", Clause(), "(use|using|by) the (remainder|factor) theorem [to]")


@lexicon.rule(
    "term",
    "the (lcd|(least|lowest) common denominator) (of|for) [the (expressions|fractions)] [:] <group>",
    "<group> 的 最简公分母",
)
def _common_denominator(group: Terms) -> Term | None:
    if not all(is_a(term.node, "divide") for term in group):
        return None
    return Term(apply("lcm", *(children(term.node)[1] for term in group)))


@lexicon.rule(
    "operation", "[the|an|a] [new] [binary] operation [<maths>]", '[一种|一个] [新] 运算 ["] [<maths>] ["]', "<maths>"
)
def _operation(sign: Token | None = None) -> bool | None:
    return True if sign is None or sign.text.strip() in OPERATION_SIGNS else None


_AS_FOLLOWS = "[(as|by) [follows]|such that|so that|如下|为] [:|,]"
lexicon.words(
    "clause",
    Clause(),
    f"(define|[现] (定义|规定)) [<operation>] {_AS_FOLLOWS}",
    f"[if|let|suppose] <operation> (is|be) defined {_AS_FOLLOWS}",
    "(对于|对) [任意] [两个] (实数|有理数) <letters>|在实数范围内 (定义|规定) [<operation>]",
)


@lexicon.rule("claim", "<formula> (is|be) defined (as|by) <claim>")
def _defined_by(name: Node, definition: Node) -> Node | None:
    return definition if is_a(name, "call") and len(name.arguments) == 3 and name in children(definition) else None


@lexicon.rule("claim", "<formula> (is|be) defined (as|by|to be) <formula>")
def _defined_as(name: Node, formula: Node) -> Node | None:
    is_operation = is_a(name, "call") and len(name.arguments) == 3 and not is_a(formula, "equal")
    return apply("equal", name, formula) if is_operation else None
