"""Coefficients in an expansion."""

from dataclasses import replace

from chalkproof.maths.numeric import evaluate
from chalkproof.maths.topics.sequences.terms import name_of, position_of
from chalkproof.maths.topics.topic import Setting, Topic
from chalkproof.maths.tree import Node, Symbol, apply, children, flatten, is_a, number, substitute, symbols, walk

OF_AN_EXPANSION = ("coefficient", "coefficient_sum", "odd_coefficient_sum", "even_coefficient_sum", "expansion_term")
_NAMING = (*OF_AN_EXPANSION, "expansion", "binomial_coefficient_sum")
_IN_HAND = apply("the_expansion")
_MOST_TERMS = 60


def variables(expression: Node, monomial: Node | None = None) -> tuple[str, ...]:
    """The letters that an expansion is in; any others are constants."""
    named = symbols(monomial) if monomial else ()
    usual = [name for name in symbols(expression) if name in "xyz"]
    if named and not set(named) <= set("xyz"):
        return named
    return tuple(dict.fromkeys((*named, *usual))) or symbols(expression)


def unknown_exponents(setting: Setting) -> tuple[str, ...]:
    own = [inner for node in setting.nodes for inner in walk(node) if is_a(inner, *OF_AN_EXPANSION)]
    return symbols(*(inner.arguments[1] for node in own for inner in walk(node.arguments[0]) if is_a(inner, "power")))


def with_value(setting: Setting, letter: str, value: Node) -> Setting:
    return setting.rewritten(lambda node: value if node == Symbol(letter) else node)


def _unfold(setting: Setting) -> Setting:
    declared = [given for given in setting.conditions if is_a(given, "expansion")]
    if declared or any(inner == _IN_HAND for node in setting.nodes for inner in walk(node)):
        own = (inner for node in setting.nodes for inner in walk(node) if is_a(inner, *_NAMING))
        expressions = {inner.arguments[0] for inner in own} - {_IN_HAND}
        if len(expressions) == 1:
            setting = replace(setting, conditions=tuple(given for given in setting.conditions if given not in declared))
            return setting.rewritten(lambda node: next(iter(expressions)) if node == _IN_HAND else node)
    for given in setting.conditions:
        if named := _named_coefficients(given):
            rest = replace(setting, conditions=tuple(other for other in setting.conditions if other != given))
            return _with_coefficients(rest, named)
    is_a_term = any(map(_is_a_term, setting.targets))
    return replace(
        setting.rewritten(_binomial_sum), task="simplify" if is_a_term and not setting.conditions else setting.task
    )


def _is_a_term(target: Node) -> bool:
    """Whether a whole term is asked for, letters and all."""
    first, *rest = flatten(target, "multiply")
    return is_a(target, "expansion_term") or (
        is_a(first, "coefficient") and rest == [*flatten(first.arguments[1], "multiply")]
    )


def _binomial_sum(node: Node) -> Node:
    """The binomial coefficients of a power are those of (1 + x) to that power."""
    if not is_a(node, "binomial_coefficient_sum") or not is_a(power := node.arguments[0], "power"):
        return node
    return apply("power", number(2), power.arguments[1]) if len(flatten(power.arguments[0], "add")) == 2 else node


def _with_coefficients(setting: Setting, named: dict[Node, Node]) -> Setting:
    def spelt_out(node: Node) -> Node:
        return apply("add", *terms) if is_a(node, "sum") and (terms := _terms(node)) != (node,) else node

    return setting.rewritten(spelt_out).rewritten(lambda node: named.get(node, node))


def _terms(node: Node) -> tuple[Node, ...]:
    if not is_a(node, "sum") or symbols(*node.arguments[2:]) or is_a(node.arguments[3], "infinity"):
        return flatten(node, "add")
    body, counter, first, last = node.arguments
    places = range(int(evaluate(first)), int(evaluate(last)) + 1)[: _MOST_TERMS + 1]
    if len(places) > _MOST_TERMS:
        return (node,)
    return tuple(_with_plain_names(substitute(body, {symbols(counter)[0]: number(place)})) for place in places)


def _with_plain_names(node: Node) -> Node:
    if is_a(node, "index") and not symbols(position_of(node)):
        return Symbol(f"{name_of(node)}_{evaluate(position_of(node))}")
    return (
        replace(node, arguments=tuple(map(_with_plain_names, node.arguments)))
        if is_a(node, "multiply", "abs", "divide", "negate")
        else node
    )


def _named_coefficients(given: Node) -> dict[Node, Node]:
    """What a_0, a_1, … stand for in an identity such as (1 + 2x)² = a_0 + a_1 x + a_2 x²."""
    if not is_a(given, "equal") or len(terms := _terms(given.arguments[1])) < 3:
        return {}
    expression = given.arguments[0]
    found: dict[Node, Node] = {}
    terms = tuple(term for term in terms if symbols(term) != ("x",))
    for term in terms:
        name, *rest = flatten(term, "multiply")
        base = children(rest[0])[0] if rest and is_a(rest[0], "power") else rest[0] if rest else Symbol("x")
        if not name_of(name) or len(rest) > 1 or base != Symbol("x"):
            return {}
        exponent = (
            evaluate(rest[0].arguments[1])
            if rest and is_a(rest[0], "power") and not symbols(rest[0].arguments[1])
            else len(rest)
        )
        monomial = apply("power", base, number(exponent)) if exponent > 1 else base if exponent else number(1)
        found[name] = apply("coefficient", expression, monomial)
    return found if len(set(found.values())) == len(terms) > 1 and "x" in symbols(expression) else {}


TOPIC = Topic(
    {
        "coefficient(E, m)": "the coefficient of the monomial m in the expansion of E; m is 1 for the constant term",
        "coefficient_sum(E)": "the sum of all coefficients in the expansion of E",
        "odd_coefficient_sum(E)": "the sum of the coefficients of the odd powers",
        "even_coefficient_sum(E)": "the sum of the coefficients of the even powers",
        "binomial_coefficient_sum(E)": "the sum of the binomial coefficients of a power of a binomial",
        "expansion_term(E, k)": "the kth term of the binomial expansion of E",
        "expansion(E)": "a given: E is the expression that is expanded",
        "the_expansion()": "the one expression that the question expands",
    },
    _unfold,
)
