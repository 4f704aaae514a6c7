"""Checks, and the verdict that follows from them."""

from typing import Literal

from pydantic import Field

from chalkproof.spec.base import Model
from chalkproof.system.language import Words

Outcome = Literal["passed", "failed", "skipped"]
Verdict = Literal["verified", "partly_checked", "unchecked", "contradicted"]

VERDICT_NAMES: dict[Verdict, Words] = {
    "verified": Words("Verified", "已验证"),
    "partly_checked": Words("Partly checked", "部分核验"),
    "unchecked": Words("Unchecked", "未核验"),
    "contradicted": Words("Contradicted", "存在矛盾"),
}
VERDICT_MEANINGS: dict[Verdict, Words] = {
    "verified": Words(
        "Every part was recomputed from the givens by another route.", "每一问都已由已知条件用另一种方法重新算出。"
    ),
    "partly_checked": Words(
        "Some checks passed and none failed, but something is still open.", "部分检查通过且无一失败，但仍有未核验之处。"
    ),
    "unchecked": Words("No answer could be checked.", "没有可以核验的答案。"),
    "contradicted": Words("A check failed, or the givens conflict.", "有检查未通过，或已知条件互相矛盾。"),
}
OUTCOME_NAMES: dict[Outcome, Words] = {
    "passed": Words("Passed", "通过"),
    "failed": Words("Failed", "未通过"),
    "skipped": Words("Skipped", "已跳过"),
}


class Check(Model):
    """One thing that was tested, with its evidence."""

    name: str
    outcome: Outcome
    detail: str = Field(description="The evidence, or why it was skipped: prose with maths in $…$.")
    part: int | None = Field(default=None, description="The question it is about; null for the whole problem.")
    role: Literal["recompute", "require", "support"] = Field(
        default="support",
        description="recompute: works the answer out again from the givens; every part needs one that passed. "
        "require: cannot verify alone. Skipping either withholds Verified. support: can only fail an answer.",
    )
    code: str | None = Field(default=None, description="For a conflict, such as GEOMETRY_INCONSISTENT.")


class ValidationReport(Model):
    """The verdict on a whole problem and on each of its parts."""

    verdict: Verdict
    parts: tuple[Verdict, ...] = ()
    checks: tuple[Check, ...] = ()


class Comparison(Model):
    """Whether two answers say the same."""

    equal: bool | None = Field(description="Null where it cannot be told.")
    reason: str = Field(description="Prose with maths in $…$.")


class WorkingReport(Model):
    """A pupil's working, line by line."""

    first_wrong: int | None = Field(description="The first line that does not follow, from 0; null if none was found.")
    lines: tuple[Check, ...] = Field(description="One for each line. A line that could not be tested is skipped.")
