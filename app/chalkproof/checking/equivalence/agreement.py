"""Whether two solvers answer one part alike."""

import math
import re
from collections.abc import Sequence

from chalkproof.checking.equivalence.compare import compare
from chalkproof.spec import Answer

# A decimal may be a fair rounding, a letter may be named otherwise, and degrees may go unmarked on one side.
_MAY_DIFFER_FAIRLY = re.compile(r"\.\d|(?<![\\a-zA-Z])[a-zA-Z]")
_DEGREE_SIGN = re.compile(r"\\circ|°")


def agreement(ours: Sequence[Answer], theirs: Sequence[Answer]) -> bool | None:
    """False only for plainly different numbers or options; None if in doubt, which is for the checker to judge."""
    if len(ours) != len(theirs):
        return None
    if sorted(answer.name for answer in ours) == sorted(answer.name for answer in theirs):
        ours, theirs = (sorted(answers, key=lambda answer: answer.name) for answers in (ours, theirs))
    outcomes = [_same(one, other) for one, other in zip(ours, theirs, strict=True)]
    return False if False in outcomes else all(outcomes) or None


def _same(one: Answer, other: Answer) -> bool | None:
    if one.choice and other.choice:
        return one.choice == other.choice
    if one.unit and other.unit and one.unit != other.unit:
        return compare(f"{one.latex} {one.unit}", f"{other.latex} {other.unit}").equal or None
    if one.value is not None and other.value is not None and math.isclose(one.value, other.value):
        return True
    equal = compare(one.latex, other.latex).equal
    are_marked_alike = len({bool(_DEGREE_SIGN.search(answer.latex)) for answer in (one, other)}) == 1
    is_plain = are_marked_alike and not _MAY_DIFFER_FAIRLY.search(f"{one.latex} {other.latex}")
    return equal if is_plain else equal or None
