"""How a part with functions in it is brought down to plain algebra, or answered."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

import numpy as np

from chalkproof.maths.arrays import evaluate_array
from chalkproof.maths.claims import every
from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.functions.answers import MEMBER, intervals_in, membership
from chalkproof.maths.topics.functions.mappings import by_cases
from chalkproof.maths.topics.functions.operators import EXTREMES, NAMES
from chalkproof.maths.topics.functions.outline import is_close
from chalkproof.maths.topics.functions.quantifiers import is_identity
from chalkproof.maths.tree import (
    Apply,
    Node,
    Symbol,
    children,
    contains,
    excess,
    is_a,
    substitute,
    symbols,
    transform,
    walk,
)
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.regions import region_claim, region_tree
from chalkproof.solving.tasks.conditions import all_solutions
from chalkproof.solving.tasks.evaluate import evaluate
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.tasks.unknowns import solve
from chalkproof.solving.topics.functions import calculus
from chalkproof.solving.topics.functions.claims import is_true, quantified
from chalkproof.solving.topics.functions.features import FEATURES, conclude, of_values
from chalkproof.solving.topics.functions.forms import tidy
from chalkproof.solving.topics.functions.identities import conditions_of_identity
from chalkproof.solving.topics.functions.optimising import extreme_under
from chalkproof.solving.topics.functions.parameters import parameter_set
from chalkproof.solving.topics.functions.plotting import Plot
from chalkproof.solving.topics.functions.reading_off import PROBES, solution_set
from chalkproof.solving.trees import alike, maths
from chalkproof.solving.working import Reason, Working
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_OPERATORS = (*NAMES, *calculus.VALUES, "integral")
_WHOLE_ANSWERS = {
    "integral": calculus.indefinite_integral,
    "tangent_at": calculus.line_at,
    "normal_at": calculus.line_at,
}
_TEST = Reason("Test each option", "逐项判断", key=True)
_FROM_GRAPH = Reason(
    "Read the crossings from the graph, and confirm them by substitution", "结合图象求出分界点，并代入验证", key=True
)


def work_out_calculus(part: Part) -> Part:
    """Derivatives, integrals and limits in the conditions, so that other topics meet plain formulas."""
    if not any(contains(condition, *calculus.VALUES) for condition in part.conditions):
        return part
    return _work_out_conditions(part)


def reduce_functions(part: Part) -> Part:
    """One step nearer to a part whose conditions are plain."""
    if not any(contains(node, *_OPERATORS) for node in part.setting.nodes):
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


def _worked_out(node: Node, working: Working, done: dict[Node, Node]) -> Node:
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
    return replace(part, conditions=tuple(_worked_out(node, part.working, done) for node in part.conditions))


def _work_out_targets(part: Part) -> Part:
    """All but the outermost operator, which gives the answer its form."""
    done: dict[Node, Node] = {}

    def inside(target: Node) -> Node:
        if not is_a(target, *_OPERATORS):
            return _worked_out(target, part.working, done)
        return replace(target, arguments=tuple(_worked_out(inner, part.working, done) for inner in target.arguments))

    return replace(part, targets=tuple(map(inside, part.targets)))


def _use_identities(part: Part) -> Part:
    for condition in part.conditions:
        if is_identity(condition) and symbols(condition) and not contains(condition, "call"):
            others = (other for other in part.conditions if other is not condition)
            return replace(part, conditions=(*conditions_of_identity(condition, part.working), *others))
    return part


def _put_in_parameters(part: Part) -> Part:
    """The letters in a function that the plain conditions fix."""
    plain = [condition for condition in part.conditions if not contains(condition, *_OPERATORS, "call")]
    functions = (inner for node in part.setting.nodes for inner in walk(node) if is_a(inner, *_OPERATORS))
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


def answer_features(part: Part) -> list[Result] | None:
    if not any(is_a(target, *_OPERATORS) for target in part.targets) or _is_of_whole_numbers(part):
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
    return [_as_an_option(results[0], part)] if len(results) == 1 else results


def _is_of_whole_numbers(part: Part) -> bool:
    """The least whole number that fits is not found by the study of a function."""
    return is_a(part.targets[0], *EXTREMES) and any(contains(c, "integers", "naturals") for c in part.conditions)


def _answer(target: Node, part: Part) -> Result:
    working = part.working
    if not is_a(target, *_OPERATORS):
        return evaluate(replace(part, targets=(target,)))[0]
    if target.operator in _WHOLE_ANSWERS:
        return _WHOLE_ANSWERS[target.operator](target, working)
    if target.operator == "formula":
        value = tidy(working.value(children(target.arguments[0])[0]))
        working.say(Words(shown := maths(working.tree(value)), shown), Reason("Write out the formula", "写出解析式"))
        return of_values([value], working)
    if target.operator in calculus.VALUES:
        result = of_values([calculus.VALUES[target.operator](target, working)], working)
    elif target.operator in EXTREMES and not is_a(target.arguments[0], "mapping"):
        result = extreme_under(target, part.conditions, working)
    elif target.operator in FEATURES:
        result = FEATURES[target.operator](target, working)
    else:
        raise unsolved("The question does not ask for a value.", "所求不是一个值。")
    return conclude(target.operator, result, working)


def _as_an_option(result: Result, part: Part) -> Result:
    """The result in the words of the option that says the same."""
    if result.values and result.values[0].is_number:
        return result
    for option in filter(None, part.options.values()):
        with suppress(ChalkproofError):
            if _says_the_same(option, result):
                return Result(None, option)
    return replace(result, region=None)


def _says_the_same(option: Node, result: Result) -> bool:
    if result.region is not None:
        first, second = (Plot(MEMBER, {}).where(membership(node)) for node in (option, result.tree))
        pairs = zip(first, second, strict=False)
        return len(first) == len(second) and all(a[2:] == b[2:] and all(map(is_close, a[:2], b[:2])) for a, b in pairs)
    points = {name: np.array([0.0, 1, 3]) ** (1 + place) + place for place, name in enumerate("kxy")}
    if result.values:
        formulas = (children(option)[1] if is_a(option, "equal") else option, result.tree)
        offered, true = (evaluate_array(formula, {"x": PROBES}) for formula in formulas)
        return np.allclose(offered, true, equal_nan=True)
    if is_a(option, "equal") and is_a(result.tree, "equal"):
        rows = [evaluate_array(excess(*line.arguments), points) for line in (option, result.tree)]
        return bool(np.linalg.matrix_rank(np.array(rows), 1e-9) == 1)
    ends, others = intervals_in(option), intervals_in(result.tree)
    if not ends or not others or len(ends) != len(others):
        return alike(option, result.tree)
    given, found = (
        np.array([[evaluate_array(end, points) for end in pair] for pair in side]) for side in (ends, others)
    )
    step = found[0, 0, 1] - found[0, 0, 0] if symbols(result.tree) else 0
    return any(np.allclose(given, found + turns * step) for turns in (0, 1, -1))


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


def judge_options(part: Part) -> str | None:
    """Options that say something of a function whose formula is known."""
    options = [option for option in part.options.values() if option and is_claim(option)]
    if len(options) < len(part.options) or symbols(*options) or not any(contains(o, *_OPERATORS) for o in options):
        return None
    chosen = ""
    for letter, option in zip(part.options, options, strict=True):
        holds = is_true(_with_known_values(quantified(option), part.working), {})
        en, zh = ("is true", "正确") if holds else ("is false", "错误")
        part.working.say(Words(f"{letter} {en}", f"{letter} {zh}"), _TEST)
        chosen += letter if holds else ""
    if not chosen:
        raise unsolved("None of the options is true.", "没有一个选项成立。")
    return chosen


def _with_known_values(option: Node, working: Working) -> Node:
    """An option that needs what the function does not have, such as a period, is false."""
    try:
        return _worked_out(option, working, {})
    except UnsolvedError:
        return Apply("or")
