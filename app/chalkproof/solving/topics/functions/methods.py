"""Answers a whole part about a function: the features that it asks for, or an equation by its graph."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from chalkproof.maths.claims import every
from chalkproof.maths.operators import SETS
from chalkproof.maths.topics.functions.mappings import by_cases
from chalkproof.maths.topics.functions.operators import EXTREMES, NAMES
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, contains, flatten, is_a, joined, symbols, walk
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.regions import region_claim, region_tree
from chalkproof.solving.tasks.evaluate import evaluate
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.tasks.unknowns import solve
from chalkproof.solving.topics.functions import calculus
from chalkproof.solving.topics.functions.features import FEATURES
from chalkproof.solving.topics.functions.forms import tidy
from chalkproof.solving.topics.functions.inverses import with_domain
from chalkproof.solving.topics.functions.optimising import extreme_under
from chalkproof.solving.topics.functions.options import as_an_option
from chalkproof.solving.topics.functions.reading_off import solution_set
from chalkproof.solving.topics.functions.reductions import OPERATORS
from chalkproof.solving.topics.functions.results import conclude, of_values
from chalkproof.solving.trees import maths
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_WHOLE_ANSWERS = {
    "integral": calculus.indefinite_integral,
    "tangent_at": calculus.line_at,
    "normal_at": calculus.line_at,
}
_FROM_GRAPH = Reason(
    "Read the crossings from the graph, and confirm them by substitution", "结合图象求出分界点，并代入验证", key=True
)


def answer_features(part: Part) -> list[Result] | None:
    if not any(is_a(target, *OPERATORS) for target in part.targets) or _is_of_whole_numbers(part):
        return None
    if unknown := next((node for node in part.setting.nodes if contains(node, "call")), None):
        name = maths(next(inner for inner in walk(unknown) if is_a(inner, "call")))
        raise unsolved(f"No formula for {name} is given.", f"题目没有给出 {name} 的解析式。")
    results = []
    for target in part.targets:
        earlier = list(part.working.lines)
        results.append(_answer(target, part))
        # Two features of one function often need the same study of it, which is written once.
        part.working.lines[len(earlier) :] = [
            line for line in part.working.lines[len(earlier) :] if line not in earlier
        ]
    return [as_an_option(results[0], part)] if len(results) == 1 else results


def _is_of_whole_numbers(part: Part) -> bool:
    """The least whole number that fits is not found by the study of a function."""
    return is_a(part.targets[0], *EXTREMES) and any(contains(c, "integers", "naturals") for c in part.conditions)


def _answer(target: Node, part: Part) -> Result:
    working = part.working
    if not is_a(target, *OPERATORS):
        return evaluate(replace(part, targets=(target,)))[0]
    if is_a(target, "tangent_at", "normal_at") and (places := _places_of_contact(target, part)):
        at_each = (apply(target.operator, target.arguments[0], place) for place in places)
        lines = dict.fromkeys(calculus.line_at(each, working).tree for each in at_each)
        return Result(None, joined("list", list(lines)))
    if target.operator in _WHOLE_ANSWERS:
        return _WHOLE_ANSWERS[target.operator](target, working)
    if target.operator == "formula":
        value = tidy(working.value(children(target.arguments[0])[0]))
        working.say(Words(shown := maths(working.tree(value)), shown), Reason("Write out the formula", "写出解析式"))
        return of_values([value], working)
    if target.operator in calculus.VALUES:
        result = of_values([calculus.VALUES[target.operator](target, working)], working)
        if target.operator == "inverse_at":
            result = with_domain(result, target, working)
    elif target.operator in EXTREMES and not is_a(target.arguments[0], "mapping"):
        result = extreme_under(target, part.conditions, working)
    elif target.operator in FEATURES:
        result = FEATURES[target.operator](target, working)
    else:
        raise unsolved("The question does not ask for a value.", "所求不是一个值。")
    return conclude(target.operator, result, working)


def _places_of_contact(line: Apply, part: Part) -> Sequence[Node]:
    """From a point off the curve there may be several tangents."""
    place = line.arguments[1]
    is_fixed = any(is_a(condition, "equal") for condition in part.conditions)
    if not (is_fixed and isinstance(place, Symbol) and symbols(line, *part.conditions) == (place.name,)):
        return ()
    places = flatten(solve(replace(part, task="solve", targets=(place,)))[0].tree, "list", "set")
    if symbols(*places) or any(contains(each, *SETS) for each in places):
        raise unsolved("No point of contact was found.", "未能求出切点。")
    return places


def solve_by_graph(part: Part) -> list[Result] | None:
    """An equation or inequality about a function, such as 2^x > x + 1, when algebra cannot solve it."""
    is_of_a_function = any(contains(condition, "call", *NAMES) for condition in part.stated.conditions)
    letters = symbols(*part.conditions)
    if (
        part.task != "solve"
        or not is_of_a_function
        or part.targets != tuple(map(Symbol, letters[:2]))
        or len(letters) > 1
    ):
        return None
    if any(contains(condition, "call", "integers", "naturals") for condition in part.conditions):
        return None
    with suppress(UnsolvedError):
        solve(replace(part, working=part.working.aside()))
        return None
    region = solution_set(by_cases(every(*part.conditions)), letters[0])
    part.working.state(region_claim(letters[0], region, part.working.style), _FROM_GRAPH, lead="therefore")
    if region.is_FiniteSet:
        return [replace(of_values(list(region), part.working), name=part.targets[0])]
    return [Result(part.targets[0], region_tree(region, part.working.style), region=region)]
