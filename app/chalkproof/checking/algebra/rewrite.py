"""Checks an expression that was simplified, expanded or factorised: it is the same, and in the form asked."""

from collections.abc import Callable
from dataclasses import replace

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.evaluate import check_evaluate
from chalkproof.checking.algebra.matching import values_of
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.refusals import not_one_answer_each
from chalkproof.checking.search.cases import cases
from chalkproof.maths import precise
from chalkproof.maths.numeric import Values
from chalkproof.maths.tree import Node, contains, is_a, symbols
from chalkproof.system.language import Words

SAME = Test(Words("Equal to the given expression", "与原式恒等"), "recompute")
_ENOUGH_POINTS = 4


def rewriting(form: Callable[[Node, Node], list[Finding]]) -> Callable[[Part], Outcome]:
    """The check for a task whose answer must pass `form(target, answer)` as well."""

    def check(part: Part) -> Outcome:
        if len(part.answers) != len(part.targets):
            raise not_one_answer_each()
        if part.rounding:
            return check_evaluate(part)
        if any(contains(answer, "i") for answer in part.answers) and not symbols(*part.targets):
            part = replace(part, allows_complex=True)
        outcome = Outcome()
        for target, written in zip(part.targets, part.answers, strict=True):
            answer = written.arguments[1] if is_a(written, "equal") and written.arguments[0] == target else written
            found = cases(part.givens, (target, answer), allow_complex=part.is_complex)
            if symbols(answer) and not found[0].free:
                # In “simplify, then evaluate at x = 2” the simplified form must hold for other x too.
                found = cases([given for given in part.givens if not contains(given, "equal")], (target, answer))
            points = [solution for case in found for solution in case.solutions]
            outcome.witnesses += [
                point for point in points if values_of([(target,)], point, allow_complex=part.is_complex)
            ]
            same = _compare(part, target, answer, points, needed=_ENOUGH_POINTS if found[0].free else 1)
            outcome.findings += [same, *(form(target, answer) if same.outcome == "passed" else ())]
        return outcome

    return check


def _compare(part: Part, target: Node, answer: Node, points: list[Values], needed: int) -> Finding:
    agreed, gaps = [], []
    for point in points:
        true, claimed = (values_of([(node,)], point, allow_complex=part.is_complex) for node in (target, answer))
        if true and not claimed:
            gaps.append(point)
        elif true and precise.equal(true[0][0], claimed[0][0]):
            agreed.append((point, true[0][0]))
        elif true:
            opening, given, said = evidence.at(point), evidence.listed(true), evidence.listed(claimed)
            return SAME.failed(
                f"{opening.en}The given expression is {given}, but the answer is {said}.",
                f"{opening.zh}原式的值为 {given}，而答案的值为 {said}。",
            )
    if gaps:
        opening = evidence.at(gaps[0])
        outcome = SAME.skipped if agreed else SAME.failed
        return outcome(
            f"{opening.en}The given expression has a value, but the answer has none.",
            f"{opening.zh}原式有意义，而答案没有意义。",
        )
    if len(agreed) < needed:
        return SAME.skipped(
            "Too few points were found at which the given expression has a value.", "找到的使原式有意义的取值太少。"
        )
    opening, value = evidence.at(agreed[0][0]), evidence.value_latex(agreed[0][1])
    more = len(agreed) - 1
    return SAME.passed(
        f"{opening.en}Both come to ${value}$." + (f" They also agree at {more} more points." if more else ""),
        f"{opening.zh}两式的值均为 ${value}$。" + (f"在另外 {more} 组取值处也都相等。" if more else ""),
    )
