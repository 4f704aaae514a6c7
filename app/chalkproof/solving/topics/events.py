"""The laws of probability for two named events, and the binomial distribution."""

from dataclasses import replace

from chalkproof.maths.claims import equal
from chalkproof.maths.numeric import holds
from chalkproof.maths.topics.events import OF_A_VARIABLE, distributions
from chalkproof.maths.tree import ONE, ZERO, Apply, Node, Symbol, apply, children, contains, is_a, number, symbols, walk
from chalkproof.solving.errors import no_method
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.topics.operators import whole, working_out
from chalkproof.solving.trees import add, maths, minus, power, times
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_COMPLEMENT = Reason("An event and its complement add up to 1", "对立事件的概率公式", key=True)
_ADDITION = Reason("The addition rule", "概率的加法公式", key=True)
_INDEPENDENT = Reason("The events are independent", "相互独立事件的乘法公式", key=True)
_EXCLUSIVE = Reason("The events cannot both happen", "互斥事件不能同时发生", key=True)
_BINOMIAL = Reason("The binomial distribution", "二项分布", key=True)
_MOST_TRIALS = 200
_BOTH = Symbol("p")


def work_out_events(part: Part) -> Part:
    if not any(contains(node, *OF_A_VARIABLE) for node in part.setting.nodes):
        return part
    variables = distributions(part.conditions)
    ties = [given for given in part.conditions if is_a(given, "independent", "exclusive")]
    events = symbols(*ties, *(inner for node in part.setting.nodes for inner in walk(node) if is_a(inner, "chance_of")))
    if len(ties) > 1 or len(set(events) - set(variables)) > 2:
        raise no_method(maths(*part.conditions))

    def method(node: Apply, working: Working) -> Node:
        if len(names := symbols(node)) == 1 and names[0] in variables:
            return _of_a_binomial(node, variables[names[0]], working)
        if node.operator != "chance_of":
            raise no_method(maths(node))
        return _chance(node.arguments[0], ties[0].operator if ties else "", working)

    rest = tuple(given for given in part.conditions if given not in (*ties, *variables.values()))
    return working_out(dict.fromkeys(OF_A_VARIABLE, method))(replace(part, conditions=rest))


def _said(event: Node, value: Node, reason: Reason, working: Working) -> Node:
    line = maths(equal(apply("call", Symbol("P"), event), value))
    working.say(Words(line, line), reason)
    return value


def _chance(event: Node, tie: str, working: Working) -> Node:
    parts = children(event)
    if isinstance(event, Symbol):
        return Symbol(f"p_{event.name}")
    if is_a(event, "complement"):
        return _said(event, minus(ONE, _chance(parts[0], tie, working)), _COMPLEMENT, working)
    if (
        not is_a(event, "union", "intersection")
        or len(parts) != 2
        or any(len(symbols(part)) > 1 for part in parts)
        or len(symbols(event)) < 2
    ):
        raise no_method(maths(event))
    first, second = (_chance(part, tie, working) for part in parts)
    if event.operator == "union":
        overlap = _chance(Apply("intersection", parts), tie, working)
        return _said(event, minus(add(first, second), overlap), _ADDITION, working)
    if tie == "independent":
        return _said(event, times(first, second), _INDEPENDENT, working)
    for own, other, whole_chance in ((parts[0], parts[1], second), (parts[1], parts[0], first)):
        if is_a(own, "complement"):
            overlap = _chance(apply("intersection", own.arguments[0], other), tie, working)
            return _said(event, minus(whole_chance, overlap), _COMPLEMENT, working)
    return _said(event, ZERO, _EXCLUSIVE, working) if tie else _BOTH


def _of_a_binomial(node: Apply, distribution: Apply, working: Working) -> Node:
    (inside,), (variable, trials, chance) = node.arguments, distribution.arguments
    failure = minus(ONE, chance)
    if node.operator == "chance_of" and 0 < (count := whole(trials)) <= _MOST_TRIALS:
        fitting = (k for k in range(count + 1) if holds(inside, {symbols(variable)[0]: k}))
        terms = (
            times(apply("binomial", trials, number(k)), power(chance, number(k)), power(failure, number(count - k)))
            for k in fitting
        )
        return _said(inside, add(*terms), _BINOMIAL, working)
    if inside != variable:
        raise no_method(maths(node))
    found = times(trials, chance) if node.operator == "expectation" else times(trials, chance, failure)
    line = maths(equal(apply("call", Symbol("E" if node.operator == "expectation" else "D"), variable), found))
    working.say(Words(line, line), _BINOMIAL)
    return found
