"""Two named events by the four cells of their table, and a binomial distribution trial by trial."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

from chalkproof.checking.algebra.part import Part
from chalkproof.checking.findings import cannot_tell
from chalkproof.checking.topics.operators import exact_tree, integer, recomputing
from chalkproof.maths.numeric import evaluate, holds
from chalkproof.maths.topics.events import OF_A_VARIABLE, distributions
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, contains, is_a, number, symbols, walk

_MOST_TRIALS = 200


def tabulate_events(part: Part) -> Part:
    own = [inner for node in part.setting.nodes for inner in walk(node) if is_a(inner, *OF_A_VARIABLE)]
    if not own:
        return part
    variables = distributions(part.givens)
    ties = [given for given in part.givens if is_a(given, "independent", "exclusive")]
    events = [name for name in symbols(*ties, *own) if name not in variables]
    if (
        len(events) > 2
        or (events and variables)
        or (events and contains(Apply("list", tuple(own)), "expectation", "dispersion"))
    ):
        raise cannot_tell("Only two events, or one distribution, can be checked.", "只能核验两个事件或一个分布。")
    cells = {cell: Symbol(f"@{at}") for at, cell in enumerate(product((True, False), repeat=len(events)))}

    def chance(event: Node) -> Node:
        return apply(
            "add",
            number(0),
            *(name for cell, name in cells.items() if _is_in(event, dict(zip(events, cell, strict=True)))),
        )

    def meaning(node: Apply) -> Node:
        return chance(node.arguments[0]) if events else _by_trials(node, variables[symbols(node)[0]])

    givens = [given for given in part.givens if given not in (*ties, *variables.values())]
    givens += [apply("equal", apply("add", *cells.values()), number(1))] if events else []
    givens += [apply("greater_equal", name, number(0)) for name in cells.values() if events]
    for tie in ties:
        overlap = apply("multiply", *map(chance, children(tie))) if is_a(tie, "independent") else number(0)
        givens.append(apply("equal", chance(Apply("intersection", children(tie))), overlap))
    return recomputing(dict.fromkeys(OF_A_VARIABLE, meaning))(replace(part, givens=tuple(givens)))


def _is_in(event: Node, cell: dict[str, bool]) -> bool:
    if isinstance(event, Symbol):
        return cell[event.name]
    if not is_a(event, "union", "intersection", "complement"):
        raise cannot_tell("That is not an event that can be tested.", "无法检验该事件。")
    truths = [_is_in(part, cell) for part in event.arguments]
    return {"union": any(truths), "intersection": all(truths), "complement": not truths[0]}[event.operator]


def _by_trials(node: Apply, distribution: Apply) -> Node:
    variable, trials, success = distribution.arguments
    chance, chances = evaluate(exact_tree(evaluate(success))), [Fraction(1)]
    if not 0 <= chance <= 1 or not 0 < integer(trials) <= _MOST_TRIALS:
        raise cannot_tell("That is not a distribution that can be followed.", "无法逐次推算该分布。")
    for _ in range(integer(trials)):
        chances = [
            same * (1 - chance) + fewer * chance for same, fewer in zip([*chances, 0], [0, *chances], strict=True)
        ]
    rows = [({symbols(variable)[0]: Fraction(count)}, weight) for count, weight in enumerate(chances)]
    (inside,) = node.arguments
    if node.operator == "chance_of":
        return number(sum(weight for values, weight in rows if holds(inside, values)))
    mean = sum(evaluate(inside, values) * weight for values, weight in rows)
    spread = sum((evaluate(inside, values) - mean) ** 2 * weight for values, weight in rows)
    return exact_tree(mean if node.operator == "expectation" else spread)
