"""Sets the numbers or the set that an answer claims beside those recomputed from a function."""

import math
from collections.abc import Sequence
from fractions import Fraction

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.claimed import rows_of
from chalkproof.checking.algebra.finish import left_to_do
from chalkproof.checking.algebra.part import Part
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.refusals import not_a_value
from chalkproof.checking.topics.functions import meanings
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import Value, Values, evaluate
from chalkproof.maths.topics.functions import outline
from chalkproof.maths.topics.functions.answers import MEMBER, membership
from chalkproof.maths.topics.functions.operators import CALCULUS, NAMES
from chalkproof.maths.tree import Node, Number, contains, is_a, walk
from chalkproof.system.language import Words

RECOMPUTED = Test(Words("Recomputed from the function", "由函数重新计算"), "recompute")
_MOST_DIGITS = 6


def require_short(answer: Node) -> None:
    """A search good to ten digits cannot tell a long decimal from the truth."""
    numbers = [inner for inner in walk(answer) if isinstance(inner, Number)]
    limit = _MOST_DIGITS + 2 if len(numbers) == 1 and numbers[0].is_whole else _MOST_DIGITS
    if any(number.figures > limit for number in numbers):
        raise cannot_tell(
            "The answer has more digits than this check can tell apart.", "答案的位数超出了本项核验的精度。"
        )


def judged(is_right: bool, shown: str, values: Values) -> Finding:
    opening = evidence.at(values)
    found = Words(f"{opening.en}An independent calculation gives {shown}", f"{opening.zh}独立计算得 {shown}")
    if is_right:
        return RECOMPUTED.passed(f"{found.en}.", f"{found.zh}。")
    return RECOMPUTED.failed(f"{found.en}, which is not the answer.", f"{found.zh}，与答案不符。")


def numeral(number: Value) -> str:
    if math.isinf(number):
        return r"\infty" if number > 0 else r"-\infty"
    return evidence.value_latex(Fraction(f"{float(number):.10g}") if not isinstance(number, Fraction) else number)


def listed(rows: Sequence[Sequence[Value]]) -> str:
    items = [", ".join(map(numeral, row)).join("()" if len(row) > 1 else ("", "")) for row in rows]
    return "$" + (r",\ ".join(items) or r"\emptyset") + "$"


def spans_shown(spans: Sequence[outline.Span]) -> str:
    items = (f"{'(['[s.has_low]}{numeral(s.low)}, {numeral(s.high)}{')]'[s.has_high]}" for s in spans)
    return "$" + (r" \cup ".join(items) or r"\emptyset") + "$"


def rows_match(first: Sequence[Sequence[Value]], second: Sequence[Sequence[Value]]) -> bool:
    def covers(rows: Sequence[Sequence[Value]], others: Sequence[Sequence[Value]]) -> bool:
        return all(any(len(r) == len(o) and all(map(meanings.is_same, r, o)) for o in others) for r in rows)

    return covers(first, second) and covers(second, first)


def check_values(part: Part, target: Node, answer: Node, solutions: Sequence[Values], free: Values) -> Finding | None:
    """None where the target has no value for these letters."""
    if is_a(answer, "equal"):
        answer = answer.arguments[1]
    if (rows := rows_of([answer], [target])) is None:
        raise not_a_value()
    if contains(answer, *NAMES, *CALCULUS):
        return left_to_do(answer)
    try:
        true = [(found,) for values in solutions for found in meanings.all_values(target, values)]
    except UndefinedError as error:
        return None if free else RECOMPUTED.failed(*error.words)
    if part.rounding:
        true = [(part.rounding.of(row[0], in_degrees=False),) for row in true]
    try:
        claimed = [(evaluate(row[0], free),) for row in rows]
    except UndefinedError as error:
        return (
            (RECOMPUTED.skipped if free else RECOMPUTED.failed)(*error.words)
            if not is_a(target, "derivative_at")
            else None
        )
    if rows_match(true, claimed) and not part.rounding and not free:
        require_short(answer)
    return judged(rows_match(true, claimed), listed(true), free)


def check_set(true: Sequence[outline.Span], answer: Node, values: Values) -> Finding:
    require_short(answer)
    claimed = meanings.spans_where(membership(answer), MEMBER, values)
    return judged(outline.are_same(true, claimed), spans_shown(true), values)
