"""The verdict that follows from a list of checks. docs/verdicts.md gives the rules in words."""

from collections.abc import Sequence

from chalkproof.spec import Check, ValidationReport, Verdict


def report_of(checks: Sequence[Check], part_count: int) -> ValidationReport:
    parts = tuple(_of_part(checks, part) for part in range(part_count))
    verdict: Verdict
    if any(check.outcome == "failed" for check in checks):
        verdict = "contradicted"
    elif parts and all(part == "verified" for part in parts):
        verdict = "verified"
    else:
        verdict = "unchecked" if all(part == "unchecked" for part in parts) else "partly_checked"
    return ValidationReport(verdict=verdict, parts=parts, checks=tuple(checks))


def _of_part(checks: Sequence[Check], part: int) -> Verdict:
    bearing = [check for check in checks if check.part in (part, None)]
    if any(check.outcome == "failed" for check in bearing):
        return "contradicted"
    # A pass for the whole problem, such as for its figure, says nothing about this part's answer.
    passed = [check for check in bearing if check.outcome == "passed" and check.part == part]
    is_open = any(check.outcome == "skipped" and check.role != "support" for check in bearing)
    if not is_open and any(check.role == "recompute" for check in passed):
        return "verified"
    return "partly_checked" if passed else "unchecked"
