"""Brings a part with functions in it down to plain algebra, a step at a time."""

from collections.abc import Mapping
from dataclasses import replace

from chalkproof.maths.topics.functions.operators import EXTREMES, NAMES
from chalkproof.maths.topics.functions.quantifiers import is_identity
from chalkproof.maths.tree import Apply, Node, Symbol, contains, is_a, substitute, symbols, transform, walk
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.regions import region_claim
from chalkproof.solving.tasks.conditions import all_solutions
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.topics.functions import calculus
from chalkproof.solving.topics.functions.claims import is_true, quantified
from chalkproof.solving.topics.functions.features import FEATURES
from chalkproof.solving.topics.functions.identities import conditions_of_identity
from chalkproof.solving.topics.functions.parameters import parameter_set
from chalkproof.solving.topics.functions.results import conclude
from chalkproof.solving.working import Working

OPERATORS = (*NAMES, *calculus.VALUES, "integral")


def work_out_calculus(part: Part) -> Part:
    """Derivatives, integrals and limits in the conditions, so that other topics meet plain formulas."""
    if not any(contains(condition, *calculus.VALUES) for condition in part.conditions):
        return part
    return _work_out_conditions(part)


def reduce_functions(part: Part) -> Part:
    """One step nearer to a part whose conditions are plain."""
    if not any(contains(node, *OPERATORS) for node in part.setting.nodes):
        return part
    for step in (_work_out_conditions, _use_identities, _put_in_parameters, _settle_claims, _work_out_targets):
        if (further := step(part)).setting != part.setting:
            return further
    return part


def _is_ready(node: Node) -> bool:
    """Whether it is one of our operators, with a function in it that can be worked on."""
    if not is_a(node, *calculus.VALUES, *FEATURES) or contains(node, "call"):
        return False
    return node.operator in calculus.VALUES or node.operator == "root_count" or is_a(node.arguments[0], "mapping")


def worked_out(node: Node, working: Working, done: dict[Node, Node]) -> Node:
    def change(inner: Node) -> Node:
        if isinstance(inner, Apply) and _is_ready(inner) and inner not in done:
            if inner.operator in calculus.VALUES:
                done[inner] = working.tree(calculus.VALUES[inner.operator](inner, working))
            elif not symbols(inner) or inner.operator.startswith("graph"):
                done[inner] = conclude(inner.operator, FEATURES[inner.operator](inner, working), working).tree
        return done.get(inner, inner)

    return transform(node, change)


def _work_out_conditions(part: Part) -> Part:
    done: dict[Node, Node] = {}
    return replace(part, conditions=tuple(worked_out(node, part.working, done) for node in part.conditions))


def _work_out_targets(part: Part) -> Part:
    """All but the outermost operator, which gives the answer its form."""
    done: dict[Node, Node] = {}

    def inside(target: Node) -> Node:
        if not is_a(target, *OPERATORS):
            return worked_out(target, part.working, done)
        return replace(target, arguments=tuple(worked_out(inner, part.working, done) for inner in target.arguments))

    return replace(part, targets=tuple(map(inside, part.targets)))


def _use_identities(part: Part) -> Part:
    for condition in part.conditions:
        if is_identity(condition) and symbols(condition) and not contains(condition, "call"):
            others = (other for other in part.conditions if other is not condition)
            return replace(part, conditions=(*conditions_of_identity(condition, part.working), *others))
    return part


def _put_in_parameters(part: Part) -> Part:
    """The letters in a function that the plain conditions fix."""
    plain = [condition for condition in part.conditions if not contains(condition, *OPERATORS, "call")]
    functions = (inner for node in part.setting.nodes for inner in walk(node) if is_a(inner, *OPERATORS))
    held = symbols(*(f for f in functions if f.operator not in EXTREMES or is_a(f.arguments[0], "mapping")))
    letters = symbols(*(condition for condition in plain if contains(condition, "equal")))
    if not set(held) & set(letters):
        return part
    plain = [condition for condition in plain if set(symbols(condition)) <= set(letters)]
    try:
        solutions = all_solutions(plain, letters, part.working.aside())
    except UnsolvedError:
        return part
    if len(solutions) != 1 or not any(solutions[0].get(name) is not None for name in held):
        return part
    values = {name: part.working.tree(value) for name, value in all_solutions(plain, letters, part.working)[0].items()}
    return _with_values(part, plain, values)


def _with_values(part: Part, used: list[Node], values: Mapping[str, Node]) -> Part:
    is_open = bool(symbols(*values.values()))
    kept = [substitute(c, values) for c in part.conditions if c not in used or (is_open and not is_a(c, "equal"))]
    asked = [name for name in values if Symbol(name) in part.targets]
    return replace(
        part,
        conditions=(*kept, *(Apply("equal", (Symbol(name), values[name])) for name in asked)),
        targets=tuple(t if isinstance(t, Symbol) else substitute(t, values) for t in part.targets),
        options={letter: option and substitute(option, values) for letter, option in part.options.items()},
    )


def _settle_claims(part: Part) -> Part:
    """Claims about a function, as plain conditions on its one parameter."""
    claims = [condition for condition in part.conditions if contains(condition, *NAMES)]
    letters = symbols(*claims)
    if not claims or len(letters) > 1 or any(contains(claim, "call") for claim in claims):
        return part
    others = [condition for condition in part.conditions if condition not in claims]
    if not letters:
        if not all(is_true(quantified(claim), {}) for claim in claims):
            raise unsolved("The conditions contradict each other.", "已知条件互相矛盾。")
        return replace(part, conditions=tuple(others))
    bounds = [c for c in others if symbols(c) == letters and not contains(c, "integers", "naturals")]
    region = parameter_set(claims, bounds, letters[0], part.working)
    solved = region_claim(letters[0], region, part.working.style)
    return replace(part, conditions=(solved, *(other for other in others if other not in bounds)))
