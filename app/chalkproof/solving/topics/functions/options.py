"""Options that are features of a function, or claims about one."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from chalkproof.maths.arrays import evaluate_array
from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.functions.answers import MEMBER, intervals_in, membership
from chalkproof.maths.topics.functions.outline import are_same
from chalkproof.maths.tree import Apply, Node, children, contains, excess, is_a, symbols
from chalkproof.solving.errors import UnsolvedError, no_true_option
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.topics.functions.claims import is_true, quantified
from chalkproof.solving.topics.functions.plotting import Plot
from chalkproof.solving.topics.functions.reading_off import PROBES
from chalkproof.solving.topics.functions.reductions import OPERATORS, worked_out
from chalkproof.solving.trees import alike
from chalkproof.solving.working import Reason, Working
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_TEST = Reason("Test each option", "逐项判断", key=True)


def as_an_option(result: Result, part: Part) -> Result:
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
        return are_same(first, second)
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


def judge_options(part: Part) -> str | None:
    """Options that say something of a function whose formula is known."""
    options = [option for option in part.options.values() if option and is_claim(option)]
    if len(options) < len(part.options) or symbols(*options) or not any(contains(o, *OPERATORS) for o in options):
        return None
    chosen = ""
    for letter, option in zip(part.options, options, strict=True):
        holds = is_true(_with_known_values(quantified(option), part.working), {})
        en, zh = ("is true", "正确") if holds else ("is false", "错误")
        part.working.say(Words(f"{letter} {en}", f"{letter} {zh}"), _TEST)
        chosen += letter if holds else ""
    if not chosen:
        raise no_true_option()
    return chosen


def _with_known_values(option: Node, working: Working) -> Node:
    """An option that needs what the function does not have, such as a period, is false."""
    try:
        return worked_out(option, working, {})
    except UnsolvedError:
        return Apply("or")
