"""Events that have names, as in P(A ∪ B), and binomial distributions, as in P(X = 2)."""

import re
from dataclasses import replace

from chalkproof.maths.topics.topic import Setting, Topic
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, flatten, is_a, symbols

_OF_CHANCE = re.compile(
    r"P ?(?:\\left)?\( ?(?:[A-CXY]|\\overline|\\bar|\\xi)(?![a-z(]|.?,)|(?:\\sim|~|∼) ?B ?(?:\\left)?\("
)
_MEANINGS = {"P": "chance_of", "E": "expectation", "D": "dispersion"}
OF_A_VARIABLE = tuple(_MEANINGS.values())


def chance_functions(formulas: str) -> frozenset[str]:
    """The letters that take an argument where these formulas speak of chance."""
    return frozenset(_MEANINGS if _OF_CHANCE.search(formulas) else ())


def distributions(conditions: tuple[Node, ...]) -> dict[str, Apply]:
    return {symbols(given)[0]: given for given in conditions if is_a(given, "binomial_distribution")}


def _change(node: Node) -> Node:
    match node:
        case Apply("similar", (Symbol() as name, Apply("multiply", (Symbol("B"), Apply("tuple", (trials, chance)))))):
            return apply("binomial_distribution", name, trials, chance)
        case Apply("call", (Symbol(name), inside)) if name in _MEANINGS and _is_of_chance(inside):
            return apply(_MEANINGS[name], _as_event(inside) if name == "P" else inside)
    return node


def _is_of_chance(node: Node) -> bool:
    return bool(symbols(node)) and all(name.isupper() or name == "xi" for name in symbols(node))


def _as_event(node: Node) -> Node:
    """AB is the intersection, and A' or a bar is the complement."""
    if is_a(node, "prime", "conjugate", "complement"):
        return apply("complement", _as_event(children(node)[0]))
    if is_a(node, "multiply", "intersection", "union"):
        return Apply(
            "union" if node.operator == "union" else "intersection", tuple(map(_as_event, flatten(node, node.operator)))
        )
    return node


def _unfold(setting: Setting) -> Setting:
    changed = setting.rewritten(_change)
    return setting if changed == setting or changed.task == "choose" else replace(changed, task="evaluate")


TOPIC = Topic(
    {
        "chance_of(A)": "the probability of an event made of named events, or of a claim about a random variable",
        "independent(A, B)": "a given: the two events are independent",
        "exclusive(A, B)": "a given: the two events cannot both happen",
        "binomial_distribution(X, n, p)": "a given: X counts the successes in n trials, each with probability p",
        "expectation(X)": "of a random variable",
        "dispersion(X)": "the variance of a random variable",
    },
    _unfold,
)
