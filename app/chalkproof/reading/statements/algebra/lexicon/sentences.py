"""What holds a statement together: formulas, lists, givens, asking, and the words that carry no maths."""

from chalkproof.maths.context import Context
from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.statistics import STATISTICS
from chalkproof.maths.tree import Apply, Node, Number, Symbol, children, flatten, is_a, symbols
from chalkproof.reading.statements.algebra.meanings import (
    EXPRESSION,
    OF_A_LIST,
    Clause,
    Term,
    Terms,
    Verb,
    asking,
    both,
    conjuncts,
    joined,
)
from chalkproof.reading.statements.algebra.references import is_assignment
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token

SENTENCES = lexicon = Lexicon()


def _as_claim(node: Node) -> Node | None:
    """A relation, or relations listed in braces as a system."""
    members = children(node) if is_a(node, "set", "list") else (node,)
    return both(*members) if members and all(map(is_claim, members)) else None


lexicon.add("formula", "<maths>", lambda token: token.node)
lexicon.add("term", "<formula>", lambda node: None if _as_claim(node) else Term(node))
lexicon.add("claim", "<formula>", _as_claim)
lexicon.add("number", "<formula>", lambda node: None if is_claim(node) or symbols(node) else node)
lexicon.add("letter", "<formula>", lambda node: node if isinstance(node, Symbol) else None)

_AND = "(,|[,] and|和|与|及|以及)"
lexicon.add("terms", "<term>", lambda term: tuple(Term(node, term.givens) for node in flatten(term.node, "list")))


def _is_a_numeral(node: Node) -> bool:
    return all(isinstance(part, Number) for part in flatten(node, "negate", "divide", "sqrt", "ellipsis"))


@lexicon.rule("terms", f"<term> {_AND} <terms>")
def _listed(first: Term, rest: Terms) -> Terms | None:
    """“The sum of 1, 2 and 3” is not the sum of 1 and 2, and then 3."""
    if first.givens and not rest[0].givens and _is_a_numeral(rest[0].node):
        return None  # The terms of a sequence, or some data, go on.
    if _is_a_numeral(first.node) and is_a(rest[0].node, *STATISTICS) and not rest[0].node.arguments:
        return None  # The last of the data is not asked for along with their median.
    from_list = [isinstance(term.node, Apply) and term.node.style == OF_A_LIST for term in (first, rest[0])]
    return (
        None
        if from_list == [True, False] and (is_a(first.node, "gcd", "lcm") or not children(rest[0].node))
        else (first, *rest)
    )


lexicon.add("letters", "<letter>", lambda letter: (letter,))
lexicon.add("letters", f"<letter> {_AND} <letters>", lambda first, rest: (first, *rest))

lexicon.add("claim", "<claim> [,] (and|且|并且) <claim>", both)
lexicon.add("claim", "[either] <claim> [,] (or|或[者]) <claim>", lambda *claims: joined("or", *claims))
lexicon.same("claims", "<claim>")
lexicon.add("claims", "<claim> [,|;|和|与] <claims>", both)

_IF = (
    "if|when|where|with|for|given [that]|let|suppose [that]|assume [that]|assuming [that]|provided [that]|since|at"
    "|such that|so that|subject to|it is (given|known) that|you are (given|told) that|we (have|know) [that]|using"
    "|in the (range|interval|domain)|on the interval|for values|substitute|substituting"
    "|(and|also) that|要使|使[得]|[又]已知|若|如果|设|假设|当|其中|满足|令|由|因为"
)


@lexicon.rule("clause", f"({_IF}) [:] <claim> [时]", "<claim> 时", "[把|将] <claims> 代入")
def _supposing(node: Node) -> Clause:
    givens = conjuncts(node)
    return Clause(givens, fixed=symbols(*filter(is_assignment, givens)))


lexicon.add("clause", "<claim>", lambda node: Clause(conjuncts(node)))
lexicon.same("claim", "<claim> (is true|holds|成立)")
lexicon.add("clause", "[given|consider|in|into|已知|对于] <term>", lambda t: Clause(t.givens, shown=(t.node,)))
lexicon.same("claim", "(the function|函数) <claim>")

lexicon.words("verb", "find", "find [out]|determine|what (is|are)|what ' s|how much is|state|write down|give|list")
lexicon.words("verb", "find", "calculate|compute|work out|[试]求[出]|计算|口算|算出|[直接]写出|确定")
lexicon.words("verb", "value", "evaluate|approximate|求值|求其值|代入求值")
lexicon.words("verb", "value", "(find|calculate|work out) (its|the) value|what is (its|the) value")

lexicon.words(
    "these",
    True,
    "[each of] (the following|these) [expressions|fraction|fractions|calculations]",
    "each [[rational|radical] expression|fraction|logarithm|polynomial|trinomial|binomial coefficient]"
    "|the [given] (expressions|fractions)",
    "(下列|下面|以下)[各](式|题|式子|多项式|代数式|分式|算式)[的值]",
)
lexicon.words(
    "term",
    Term(EXPRESSION),
    "it|(the|this|that) [above|given|following] [[complex] rational|complex|algebraic|radical] "
    "(expression|fraction|polynomial|logarithm|trinomial) [shown|given] [above|below]",
    "它|原式|上式|(该|此|这个)(式|式子|代数式|多项式|分式)",
)


@lexicon.rule("clause", "<verb> [<these>] [:] [<terms>]")
def _ask(verb: Verb, *objects: Terms | bool) -> Clause:
    return asking(verb, next((terms for terms in objects if isinstance(terms, tuple)), ()))


lexicon.words("clause", asking("value"), "(find|calculate|work out|what is) the (value|values) of <these>")

_UNKNOWN_VALUE = r"(____|\?|what|多少|几|什么|何值)"
lexicon.same("filled", f"<terms> (=|is|are|equals|is equal to|[分别](是|为|等于)) [:] {_UNKNOWN_VALUE}")
lexicon.same("filled", "<terms> (=|equals|is equal to|等于)", "<terms> (is|是|为) [:]", "<terms> ____")
lexicon.same("filled", "what does <terms> equal")
lexicon.add("clause", "<filled>", lambda terms: asking("find", terms))
lexicon.add("clause", "<verb> [:] <filled>", asking)


lexicon.add("terms", "[the] constants <letters>", lambda letters: tuple(map(Term, letters)))
lexicon.add("clause", "in <letter> :", lambda _: Clause())


@lexicon.rule("clause", "<verb> <claim>")
def _ask_for_a_defined_function(verb: Verb, node: Node) -> Clause | None:
    """“Find h(x) = f(x) + g(x)” names what it asks for."""
    if not is_a(node, "equal") or not is_a(children(node)[0], "call"):
        return None
    return asking(verb, (Term(children(node)[1]),))


lexicon.words(
    "clause", asking("sketch"), "(sketch|draw|plot) (its|the) graph|(画|作)[出](它的|其|[该]函数[的])图(象|像)"
)


@lexicon.rule(
    "clause",
    "(sketch|draw|plot|graph) [(the|a) (graph|graphs) of] "
    "[the (curve|line|function|parabola|circle|ellipse|hyperbola) [with equation]] [:] <formula>",
    "(画|作)[出] [[一次|二次|反比例]函数|直线|抛物线|曲线|圆|椭圆|双曲线] <formula> [的图(象|像)]",
)
def _sketch(node: Node) -> Clause:
    names_a_function = isinstance(node, Symbol) and node.name in Context().functions
    return asking("sketch", (Term(Apply("call", (node, Symbol("x"))) if names_a_function else node),))


@lexicon.rule("clause", "(prove|show|verify) [that|the identity] [:] <claim>", "(求证|证明) [:] <claim>")
def _prove(node: Node) -> Clause:
    return asking("prove", (Term(node),))


@lexicon.rule("clause", "<mark>")
def _punctuation(token: Token) -> Clause | None:
    return Clause() if token.text in tuple('.,:;?!(){"') else None


lexicon.words("clause", Clause(hence=True), "hence [or otherwise]|由此")
lexicon.words(
    "clause",
    Clause(),
    "(can|could) you|how (do|can) (i|you)|how to",
    "help me|for me|and|then|now|also|so|first|please|therefore|if possible|where possible|respectively",
    "[you must] (show|showing) [all] [of] [your|the] [clear] [algebraic] "
    "(working|work|workings|steps|method) [clearly]",
    "step by step|(without|do not|don't) [use|using] a calculator|no calculator|by hand|mentally",
    "(check|verify) your (answer|answers|solution|solutions|result)|(answer|ans) : [____]|fill in the (blank|blanks)",
    "(based on|according to|from|in) the (equation|equations|system [of equations]|expression|inequality) above",
    "translate [(to|into) ([an] [algebraic] (equation|expression)|a system of equations)]|if necessary|and check"
    "|if any|as needed",
    "(choose|select) the appropriate pattern and use it to",
    "则|那么|请[问]|帮我|并[且]|且|再|然后|先|填空[题]|选择题|解答题|答 : [____]",
    "[并]检验|不[使]用计算器|[要求]写出[必要的][解题|计算]过程",
)
