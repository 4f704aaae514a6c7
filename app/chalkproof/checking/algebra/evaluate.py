"""Checks the value of an expression, under conditions or none."""

from dataclasses import replace
from itertools import product

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.claimed import Row, rows_of
from chalkproof.checking.algebra.finish import check_finished
from chalkproof.checking.algebra.matching import mismatch, summary, values_of
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.refusals import fixed_letter_left, not_a_value
from chalkproof.checking.search.cases import Case, cases
from chalkproof.maths.numeric import Values
from chalkproof.maths.tree import Apply, both_signs, children, contains, flatten, symbols
from chalkproof.system.language import Words

VALUE = Test(Words("Value recomputed", "重新求值"), "recompute")
CONSISTENT = Test(Words("The givens agree", "已知条件相容"), "require")
_ENOUGH_CASES = 4


def check_evaluate(part: Part) -> Outcome:
    if not part.targets:
        raise cannot_tell("The question does not say what is to be found.", "题目没有说明求什么。")
    # The square root of -4 is asked for only where complex numbers are meant.
    if not part.givens and any(contains(answer, "i") for answer in part.answers):
        part = replace(part, allows_complex=True)
    found = cases(
        part.givens,
        (*part.targets, *part.answers_as_values),
        allow_complex=part.is_complex,
    )
    outcome = Outcome(witnesses=[solution for case in found for solution in case.solutions])
    if not outcome.witnesses and not found[0].free:
        givens = ", ".join(map(evidence.maths, part.givens))
        conflict = CONSISTENT.failed(f"No values meet {givens}.", f"没有任何值能满足 {givens}。", "GIVENS_INCONSISTENT")
        return Outcome([conflict])
    if not part.answers:
        return outcome
    for targets, rows in _asked(part):
        values = [node for row in rows for node in row]
        outcome.findings += [
            _recompute(part, targets, rows, found),
            *check_finished(values, asked=targets, givens=part.givens),
        ]
    return outcome


def _asked(part: Part) -> list[tuple[Row, list[Row]]]:
    """Each target with its own answer, or all of them with one answer that lists tuples."""
    pairs = [((answer,), (target,)) for answer, target in zip(part.answers, part.targets, strict=False)]
    found = []
    for answers, targets in pairs if len(part.answers) == len(part.targets) else [(part.answers, part.targets)]:
        rows = rows_of(answers, targets)
        if not rows:
            raise not_a_value()
        found.append((targets, rows))
    return found


def _recompute(part: Part, targets: Row, rows: list[Row], found: list[Case]) -> Finding:
    asked = ", ".join(map(evidence.maths, targets))
    listed = product(*(flatten(target, "list") for target in targets))
    signs = [children(either) for row in listed for either in both_signs(Apply("tuple", row))]
    written = symbols(*(node for row in rows for node in row))
    found = [case for case in found if set(written) <= set(case.free)]
    if not found:
        raise fixed_letter_left()
    worked = [
        (case.free, true)
        for case in found
        if (true := [row for s in case.solutions for row in values_of(signs, s, allow_complex=part.is_complex)])
    ]
    tried = len(worked)
    if not worked and not found[0].free:
        return VALUE.failed(f"{asked} has no value.", f"{asked} 没有意义。")
    if worked and not written and len(rows) > 1:
        # Each choice of the letters may give only one of the values listed, as with |a|/a.
        worked = [({}, [row for _, true in worked for row in true])]
    for free, true in worked:
        if failure := mismatch(VALUE, part, true, rows, free, exact=True):
            return failure
    if not found[0].free:
        opening, shown = evidence.at(_only(found[0].solutions)), summary(true, rows)
        return VALUE.passed(f"{opening.en}{asked} comes to {shown}.", f"{opening.zh}{asked} 的值为 {shown}。")
    if tried < _ENOUGH_CASES:
        return VALUE.skipped("Too few values were found that meet the givens.", "找到的满足条件的取值太少。")
    return VALUE.passed(
        f"{asked} agrees with the answer for all {tried} choices of the letters that were tried.",
        f"对字母取 {tried} 组满足条件的值，{asked} 均与答案一致。",
    )


def _only(solutions: list[Values]) -> Values:
    return solutions[0] if len(solutions) == 1 else {}
