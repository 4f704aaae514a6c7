"""How functions are named and defined. A <function> is a Term for f(x) or for y = …, with its definition."""

from functools import partial

from chalkproof.maths.operators import INEQUALITIES, SETS, is_claim
from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, apply, children, contains, flatten, is_a, symbols
from chalkproof.reading.statements.algebra.meanings import EXPRESSION, Clause, Term, conjuncts
from chalkproof.reading.statements.algebra.named_degrees import having_degree
from chalkproof.reading.statements.rules import Lexicon

FUNCTIONS = lexicon = Lexicon()

X = Symbol("x")
IN_HAND = Term(EXPRESSION)
FUNCTION_NAMES = tuple(map(Symbol, "fgh"))
GRAPH = "[的] [大致] 图(象|像)"


def of(operator: str, function: Term, *more: Node) -> Term:
    return Term(apply(operator, function.node, *more), function.givens)


def value_at(function: Node, point: Node) -> Node:
    return apply("formula_at", function, point)


@lexicon.rule("written_function", "<formula>")
def _function(node: Node) -> Term | None:
    if node in FUNCTION_NAMES:
        return Term(apply("call", node, X))
    if is_a(node, "call") and symbols(node):
        return Term(node)
    if not is_a(node, "equal") or not symbols(node.arguments[1]):
        return None
    head, formula = node.arguments
    if head == Symbol("y") and "y" not in symbols(formula):
        return Term(formula) if is_a(formula, "call") and formula.arguments[1:] == (X,) else Term(node, (node,))
    return Term(head, (node,)) if is_a(head, "call") and isinstance(head.arguments[-1], Symbol) else None


_KIND = "linear|rational|polynomial|exponential|logarithmic|radical|trigonometric|piecewise"
_CALLED = "(function|curve) [,|with equation|defined by|given by]"
_NOUN = f"[the|a] [{_KIND}] {_CALLED}|[分段]函数|曲线"
_RECIPROCAL = -1
for _degree, _wording in (
    (_RECIPROCAL, "反比例函数"),
    (1, "一次函数"),
    (2, f"[the|a] quadratic {_CALLED}|二次函数"),
    (3, f"[the|a] cubic {_CALLED}|三次函数"),
):
    lexicon.words("function_degree", _degree, _wording)


@lexicon.rule("named_function", "<function_degree> <written_function>")
def _of_degree(degree: int, function: Term) -> Term | None:
    formula = children(function.givens[0])[1] if function.givens else function.node
    if not function.givens or len(symbols(formula)) < 2 or X.name not in symbols(formula):
        return function
    needs = having_degree(formula, X, degree) if degree != _RECIPROCAL else _not_zero_over_x(formula)
    return None if needs is None else Term(function.node, (*function.givens, *needs))


def _not_zero_over_x(formula: Node) -> tuple[Node, ...] | None:
    fraction = flatten(formula, "negate")[0]
    if not is_a(fraction, "divide") or X.name in symbols(top := fraction.arguments[0]):
        return None
    return (apply("not_equal", top, ZERO),) if symbols(top) else ()


lexicon.same("function", "<written_function>", "<named_function>")
lexicon.same(
    "named_function", f"({_NOUN}) <written_function>", "[the] (graph|graphs) of <function>", f"<function> {GRAPH}"
)
lexicon.add(
    "function", "(the parabola [with equation|whose function is]|抛物线) <written_function>", partial(_of_degree, 2)
)
lexicon.words(
    "function",
    IN_HAND,
    f"it|(the|this) [quadratic|cubic|{_KIND}] (function|curve|graph)",
    "它|[该|此|这个][二次]函数|(该|此)曲线",
)
lexicon.words("its", IN_HAND, "its|其|它的")
lexicon.same("its", "<operand> 的")


@lexicon.rule("named_function", r"<function> \( [其中|where] <claims> \)")
def _with_remark(function: Term, remark: Node) -> Term:
    return Term(function.node, (*function.givens, *conjuncts(remark)))


@lexicon.rule("span", "[the] [closed|open] [interval] <formula>", "[闭|开]区间 <formula>")
def _span(node: Node) -> Node | None:
    if is_a(node, "tuple") and len(node.arguments) == 2:
        return Apply("interval_open", node.arguments)
    return apply("reals") if node == Symbol("R") else node if is_a(node, *SETS) else None


lexicon.same("within", "(on|in|over) <span>", "在 <span> [上|内]")
lexicon.add("within", "在 <formula> (上|内|时)", lambda node: node if is_a(node, "in", "and", *INEQUALITIES) else None)

# An <operand> is a function, or a bare formula that stands for one.
lexicon.same("operand", "<function>")
lexicon.add(
    "operand",
    "[the function|函数] <formula>",
    lambda n: None if is_claim(n) or isinstance(n, Symbol) or not symbols(n) or is_a(n, "tuple", *SETS) else Term(n),
)
lexicon.add(
    "operand",
    "<operand> <within>",
    lambda function, span: None if is_a(function.node, "on") else of("on", function, span),
)
lexicon.add(
    "clause",
    "[given|consider|for|let|已知|设|对于|在] <named_function> [中]",
    lambda function: Clause(function.givens) if function.givens else None,
)


@lexicon.rule(
    "claim",
    "[the|a] [function|functions] <letters> (is|are|be) (defined|given) (by|as) [:] <claims>",
    "<function> (is|be) (defined|given) (by|as) [:] <claims>",
)
def _defined(_: object, definitions: Node) -> Node:
    return definitions


lexicon.same("claim", "[the] functions <claims>", "define <claim>")


@lexicon.rule("claim", "[当] <claim:case> 时 [,] <claim:definition>")
def _defined_in_part(definition: Node, case: Node) -> Node | None:
    """当 x > 0 时，f(x) = …"""
    head, formula = children(definition) if is_a(definition, "equal") else (X, X)
    if (
        not is_a(head, "call")
        or head.arguments[1:] != (X,)
        or symbols(case) != ("x",)
        or contains(case, "equal", "call")
    ):
        return None
    return apply("equal", head, apply("piecewise", formula, case)) if "x" in symbols(formula) else None
