"""Finds the letter that each function is a function of, and binds it."""

from collections.abc import Sequence
from dataclasses import replace

from chalkproof.maths.claims import every
from chalkproof.maths.operators import SETS, is_claim
from chalkproof.maths.topics.functions.mappings import mapping, opened, restricted
from chalkproof.maths.topics.functions.operators import EXTREMES, NAMES
from chalkproof.maths.topics.functions.quantifiers import QUANTIFIERS, with_range_inside
from chalkproof.maths.topics.topic import Setting
from chalkproof.maths.tree import Apply, Node, Symbol, apply, contains, is_a, symbols, transform, walk

_MAKERS = ("mapping", "on", "shifted", "stretched")
_OF_FUNCTIONS = tuple(set(NAMES) - {*QUANTIFIERS, "mapping", "gradient_of", "is_in_quadrant"})
_OF_TWO = ("area_between", "is_same_graph")
_USUAL_LETTERS = ("x", "t", "theta")


def bind(setting: Setting) -> Setting:
    """Each function that an operator takes as a mapping, limited by what the conditions say of its letter."""
    conditions = setting.conditions

    def bound(node: Node, *, is_asked: bool = False) -> Node:
        return transform(node, lambda inner: _with_mappings(inner, conditions, is_asked))

    return replace(
        setting,
        conditions=tuple(map(bound, conditions)),
        targets=tuple(bound(target, is_asked=True) for target in setting.targets),
        options=tuple(option and bound(option) for option in setting.options),
    )


def without_spent_conditions(setting: Setting) -> Setting:
    """Without the bounds on a bound letter, and the y = … of a bound formula, once nothing else speaks of them."""
    for function in (inner for node in setting.nodes for inner in walk(node) if is_a(inner, "mapping", *QUANTIFIERS)):
        letter = opened(function)[1]
        spent = [c for c in setting.conditions if _is_bound_on(c, letter) or _is_graph_of(c, letter)]
        elsewhere = symbols(*(node for node in setting.nodes if node not in spent))
        if letter in elsewhere:
            graphs = [condition for condition in spent if _is_graph_of(condition, letter)]
            spent = graphs if len(graphs) == 1 else []
        if spent and "y" not in elsewhere:
            return replace(setting, conditions=tuple(c for c in setting.conditions if c not in spent))
    return setting


def _is_bound_on(condition: Node, letter: str) -> bool:
    is_plain = is_claim(condition) and not contains(condition, "equal", "call", *NAMES)
    return is_plain and letter in symbols(condition)


def _is_graph_of(condition: Node, letter: str) -> bool:
    return is_a(condition, "equal") and condition.arguments[0] == Symbol("y") and letter in symbols(condition)


def _with_mappings(node: Node, conditions: Sequence[Node], is_asked: bool) -> Node:
    node = with_range_inside(_as_derivative_at(node))
    if is_a(node, "equal") and is_a(node.arguments[0], "domain", "range"):
        return apply("equal", node.arguments[0], as_set(node.arguments[1]))
    if is_a(node, *QUANTIFIERS):
        bounds = [c for c in _bounds_on(opened(node)[1], conditions) if c not in walk(node)]
        return with_range_inside(apply(node.operator, *node.arguments, every(*bounds))) if bounds else node
    if not is_a(node, *_OF_FUNCTIONS) or not node.arguments:
        return node
    if is_asked and node.operator in EXTREMES and not _is_a_function(node.arguments[0], conditions):
        return node
    count = 2 if node.operator in _OF_TWO else 1
    functions = (_as_mapping(argument, conditions) for argument in node.arguments[:count])
    return _made(replace(node, arguments=(*functions, *node.arguments[count:])))


def _as_derivative_at(node: Node) -> Node:
    match node:
        case Apply("prime", (inner,)) if contains(inner, "derivative_at") or len(symbols(inner)) == 1:
            is_a_name = isinstance(inner, Symbol) and inner.name != "y"
            return node if is_a_name or contains(inner, "prime") else apply("derivative_at", inner, Symbol("x"))
    return node


def _is_a_function(node: Node, conditions: Sequence[Node]) -> bool:
    """Whether an extreme is over one letter, with the others held fixed, and not over all of them."""
    if is_a(node, "equal", *_MAKERS):
        return True
    heads = [condition.arguments[0] for condition in conditions if is_a(condition, "equal")]
    return is_a(node, "call") and (node in heads or node.arguments[1:] == (Symbol("x"),))


def _as_mapping(node: Node, conditions: Sequence[Node]) -> Node:
    if is_a(node, *_MAKERS):
        return node
    if isinstance(node, Symbol) and node.name not in _USUAL_LETTERS:
        node = next((c for c in conditions if is_a(c, "equal") and c.arguments[0] == node), node)
    formula = node.arguments[1] if is_a(node, "equal") else node
    if is_a(node, "equal") and not (isinstance(node.arguments[0], Symbol) or is_a(node.arguments[0], "call")):
        return node
    inside_calls = symbols(*(inner for inner in walk(node) if is_a(inner, "call")))
    letters = inside_calls or symbols(formula)
    letter = next((name for name in _USUAL_LETTERS if name in letters), letters[0] if len(letters) == 1 else "x")
    return mapping(restricted(formula, *_bounds_on(letter, conditions)), letter)


def _bounds_on(letter: str, conditions: Sequence[Node]) -> list[Node]:
    return [c for c in conditions if _is_bound_on(c, letter) and c != apply("in", Symbol(letter), apply("reals"))]


def _made(node: Apply) -> Node:
    """The mapping that limiting a function makes."""
    if node.operator != "on" or len(node.arguments) != 2 or not is_a(node.arguments[0], "mapping"):
        return node
    formula, letter = opened(node.arguments[0])
    return mapping(restricted(formula, as_claim(node.arguments[1], letter)), letter)


def as_set(node: Node) -> Node:
    """Where a set is due, (1, 2) is an interval and R is every real number."""
    node = Apply("interval_open", node.arguments) if is_a(node, "tuple") else node
    is_endless = is_a(node, "interval_open") and all(contains(end, "infinity") for end in node.arguments)
    return apply("reals") if is_endless or node == Symbol("R") else node


def as_claim(within: Node, letter: str) -> Node:
    """That the letter lies in an interval, or meets an inequality."""
    within = as_set(within)
    return apply("in", Symbol(letter), within) if is_a(within, *SETS) else within
