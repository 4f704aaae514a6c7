"""Whether one claim follows from others: by solution sets for one letter, and otherwise by counterexamples."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.numeric import holds
from chalkproof.maths.operators import INEQUALITIES, NUMBER_SETS, TRIGONOMETRIC, is_claim
from chalkproof.maths.topics.logic import as_implications
from chalkproof.maths.topics.registry import OPERATOR_NAMES
from chalkproof.maths.topics.sets import is_stepwise
from chalkproof.maths.tree import Node, Symbol, apply, contains, flatten, is_a, number, substitute, symbols
from chalkproof.solving.errors import unsolved
from chalkproof.solving.inequalities.solve import solve_inequality
from chalkproof.solving.regions import region_claim
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.trees import maths, multiply
from chalkproof.solving.working import Reason, Working, in_words
from chalkproof.system.language import Words

_SOLVE = Reason("Solve each condition", "分别求解两个条件", key=True)
_INCLUDED = Reason("A smaller set implies a larger one", "小范围能推出大范围", key=True)
_COUNTEREXAMPLE = Reason("Give a counterexample", "举反例（特殊值法）", key=True)
_NONE_FOUND = Reason("No counterexample is found", "未找到反例", key=True)
_SIZES = tuple(map(Fraction, ("1", "2", "1/2", "3", "1/4", "10", "3/2", "9/10", "5", "100", "1/100")))
_MOST_POINTS = 3000


def judge_conditions(part: Part) -> str | None:
    options = {letter: as_implications(option) for letter, option in part.options.items()}
    if not all(options.values()):
        return None
    first, second, _ = next(filter(None, options.values()))
    givens = [given for given in part.conditions if not (is_a(given, "in") and is_a(given.arguments[1], "reals"))]
    found = _by_solving(first, second, givens, part.working) or tuple(
        _survives([*givens, premise], conclusion, part.working)
        for premise, conclusion in ((first, second), (second, first))
    )
    return "".join(letter for letter, option in options.items() if option and option[2] == found)


def judge_by_elimination(part: Part) -> str | None:
    """For inequalities in several letters: the one option that no counterexample refutes."""
    nodes = [*part.conditions, *(option for option in part.options.values() if option and is_claim(option))]
    links = [link for given in part.conditions for link in flatten(given, "and")]
    are_bounds = not any(contains(node, "call", *OPERATOR_NAMES) for node in nodes) and all(
        is_a(link, "in", "not_equal", *INEQUALITIES) for link in links
    )
    if len(nodes) < len(part.conditions) + len(part.options) or not are_bounds or len(symbols(*links)) < 2:
        return None
    left, rough = "", part.working.aside()
    for letter, option in zip(part.options, nodes[len(part.conditions) :], strict=True):
        is_denied = is_a(option, "not")
        left += letter * (_survives(part.conditions, flatten(option, "not")[0], rough) != is_denied)
    if len(left) != 1:
        return None
    part.working.lines.extend(rough.lines)
    return left


def _by_solving(first: Node, second: Node, givens: Sequence[Node], working: Working) -> tuple[bool, bool] | None:
    nodes = (first, second, *givens)
    if len(symbols(*nodes)) != 1 or any(
        contains(node, *TRIGONOMETRIC, *NUMBER_SETS) or is_stepwise(node) for node in nodes
    ):
        return None
    (letter,) = symbols(*nodes)
    regions: list[sympy.Set] = []
    for claim in (first, second):
        regions.append(solve_inequality(every(claim, *givens) if givens else claim, letter, working.aside()))
        if (solved := region_claim(letter, regions[-1], working.style)) != claim:
            said = in_words(solved)
            working.say(Words(f"{maths(claim)} gives {said.en}", f"由 {maths(claim)} 得 {said.zh}"), _SOLVE)
    forwards, backwards = (bool((own - other).is_empty) for own, other in (regions, regions[::-1]))
    for premise, conclusion, follows in ((first, second, forwards), (second, first, backwards)):
        en, zh = ("implies", "能推出") if follows else ("does not imply", "不能推出")
        working.say(
            Words(f"{maths(premise)} {en} {maths(conclusion)}", f"{maths(premise)} {zh} {maths(conclusion)}"), _INCLUDED
        )
    return forwards, backwards


def _survives(premises: Sequence[Node], conclusion: Node, working: Working) -> bool:
    letters, said = symbols(*premises, conclusion), maths(conclusion)
    sizes = [number(0), *(number(sign * size) for size in _SIZES for sign in (1, -1))]
    if any(contains(node, *TRIGONOMETRIC) for node in (*premises, conclusion)):
        angles = (Fraction(sign * n, 12) for n in (6, 12, 2, 4, 3, 8, 10, 9, 18, 24, 1, 26, 30) for sign in (1, -1))
        sizes = [sizes[0], *(multiply(number(angle), apply("pi")) for angle in angles), *sizes[1:]]
    is_met = False
    for values in product(sizes[: int(_MOST_POINTS ** (1 / max(1, len(letters))))], repeat=len(letters)):
        point = dict(zip(letters, values, strict=True))
        if all(holds(substitute(premise, point)) for premise in premises):
            is_met = True
            if not holds(substitute(conclusion, point)):
                at, given = maths(*(equal(Symbol(name), value) for name, value in point.items())), maths(*premises)
                working.say(
                    Words(f"With {at}, {given} holds but {said} does not", f"取 {at}，{given} 成立，但 {said} 不成立"),
                    _COUNTEREXAMPLE,
                )
                return False
    if not is_met:
        raise unsolved(f"No values were found that meet {maths(*premises)}.", f"未找到满足 {maths(*premises)} 的值。")
    given = maths(*premises)
    working.say(
        Words(f"{said} holds for all values tried that meet {given}", f"对满足 {given} 的各组取值，{said} 均成立"),
        _NONE_FOUND,
    )
    return True
