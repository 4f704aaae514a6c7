"""Checks an answer that is a range of numbers: at each end point, and in every region between them."""

from collections.abc import Sequence

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.claimed import range_of
from chalkproof.checking.algebra.finish import check_finished
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.search.line import Stretch, cuts, solve_on_line, stretches
from chalkproof.maths.numeric import Values, holds
from chalkproof.maths.operators import INTERVALS, RELATIONS, SETS
from chalkproof.maths.tree import Node, Symbol, contains, is_a, walk
from chalkproof.system.language import Words

REGIONS = Test(Words("End points and every region", "端点与各区间"), "recompute")
_MOST_SHOWN = 8


def check_range(part: Part, choices: Sequence[Values]) -> Outcome:
    unknown = part.targets[0]
    assert isinstance(unknown, Symbol)
    if part.rounding or part.is_complex:
        raise cannot_tell("Only an exact range of real numbers can be checked.", "只能核验精确的实数范围。")
    claim = range_of(part.answers[0], unknown)
    outcome = Outcome()
    for free in choices:
        ends = cuts([claim], unknown.name, free)
        met = solve_on_line(part.givens, unknown.name, free, ends)
        outcome.witnesses += [{**free, unknown.name: probe} for stretch in met for probe in stretch.probes]
        line = stretches([*ends, *(end for s in met for end in (s.start, s.end) if end is not None)])
        for stretch in line:
            if failure := _failure(part, claim, unknown.name, free, stretch):
                outcome.findings.append(failure)
                return outcome
    bounds = (bound for inner in walk(claim) if is_a(inner, *INTERVALS, *RELATIONS, "set") for bound in inner.arguments)
    outcome.findings += [_agreement(part, line, choices), *check_finished([b for b in bounds if not _is_a_set(b)])]
    return outcome


def _is_a_set(node: Node) -> bool:
    return contains(node, *SETS, "infinity")


def _failure(part: Part, claim: Node, name: str, free: Values, stretch: Stretch) -> Finding | None:
    for probe in stretch.probes:
        values = {**free, name: probe}
        broken = [given for given in part.givens if not holds(given, values)]
        if holds(claim, values) != bool(broken):
            continue
        shown = evidence.assignment(values, in_degrees=contains(claim, "degrees") and not free)
        if broken:
            given = evidence.maths(broken[0])
            return REGIONS.failed(
                f"The answer includes {shown}, which does not meet {given}.", f"答案包含 {shown}，但它不满足 {given}。"
            )
        return REGIONS.failed(
            f"{shown} meets the givens, but the answer leaves it out.", f"{shown} 满足条件，但不在答案中。"
        )
    return None


def _agreement(part: Part, line: list[Stretch], choices: Sequence[Values]) -> Finding:
    if choices[0]:
        return REGIONS.passed(
            f"For {len(choices)} choices of the other letters, answer and givens agree at every end point and between.",
            f"对其他字母取 {len(choices)} 组值，答案与条件在各端点及各区间上均一致。",
        )
    in_degrees = contains(part.answers[0], "degrees")
    points, between = (
        evidence.listed([s.probes[:1] for s in line if s.is_point == is_point][:_MOST_SHOWN], in_degrees=in_degrees)
        for is_point in (True, False)
    )
    if len(line) == 1:
        return REGIONS.passed(
            "The givens change nowhere on the number line.", "条件的真假在整个数轴上不变，与答案一致。"
        )
    return REGIONS.passed(
        f"The givens change only at {points}. The answer agrees there and in each region (tried at {between}).",
        f"条件的真假只在 {points} 处改变。在这些点及各区间内（取 {between} 检验），答案均与条件一致。",
    )
