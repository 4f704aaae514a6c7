"""What is said of one line: to a teacher, and to a pupil who is not to be told the answer."""

from dataclasses import dataclass
from enum import Enum

from chalkproof.spec import Check, Outcome
from chalkproof.system.language import Language, Words

_NAME = Words("The line follows", "此行推导成立")
_SILENCE = Words("", "")


class Slip(Enum):
    """The usual mistakes. A slip's name is the `code` of its check."""

    SIGN = Words("A sign is wrong.", "有一处正负号错了。")
    BRACKET = Words(
        "What stands before a bracket applies to every term in it.", "去括号时，括号内的每一项都要乘到（或变号）。"
    )
    LOST_ROOT = Words("A solution has been lost.", "漏掉了解。")
    FALSE_ROOT = Words("Try each root in the original problem.", "要把每个根代入原题检验。")
    NOT_TURNED = Words("The inequality points the wrong way.", "不等号的方向错了。")
    UNIT = Words("The unit does not measure this quantity.", "单位与该物理量不符。")
    CONVERSION = Words("A unit has not been converted, or not rightly.", "单位没有换算，或换算有误。")
    LAW = Words("Look again at the formula.", "请检查所用的公式。")
    ORDER_OF_OPERATIONS = Words(
        "Mind the order of operations: powers, then × and ÷, then + and −.", "注意运算顺序：先乘方，再乘除，后加减。"
    )
    CANCELLING = Words(
        "Only a factor of the whole top and the whole bottom cancels, not a term.",
        "只能约去分子、分母的公因式，不能只约其中一项。",
    )
    DENOMINATORS = Words(
        "Fractions are added over a common denominator; denominators are not added.",
        "分数相加减要先通分，分母不能相加减。",
    )
    CLEARING = Words("In clearing fractions, every term has to be multiplied.", "去分母时，不含分母的项也要乘。")
    POWER_OF_SUM = Words(
        "A power or a root of a sum cannot be taken term by term.", "和（差）的乘方或开方不能逐项进行。"
    )
    INDEX_LAW = Words("An index law is misused.", "幂的运算法则用错了。")
    LOGARITHM_LAW = Words("A law of logarithms is misused.", "对数的运算法则用错了。")


@dataclass(frozen=True)
class Ruling:
    outcome: Outcome
    evidence: Words
    discreet: Words | None = None
    """In place of evidence that would give the answer away."""
    slip: Slip | None = None
    remark: Words = _SILENCE

    def as_check(self, language: Language, *, discreet: bool) -> Check:
        sentences = (discreet and self.discreet) or self.evidence, self.slip.value if self.slip else _SILENCE
        said = filter(None, (sentence.say(language) for sentence in (*sentences, self.remark)))
        return Check(
            name=_NAME.say(language),
            outcome=self.outcome,
            detail=Words(" ", "").say(language).join(said),
            code=self.slip.name if self.slip else None,
        )


FOLLOWS = Ruling("passed", Words("It follows.", "推导正确。"))
CARRIED = Ruling(
    "passed", Words("It follows from the line before, with the earlier slip.", "承接前面的错误，此行推导正确。")
)
UNCHECKED = Ruling("skipped", Words("Nothing in this line could be checked.", "此行没有可以核验的内容。"))


def wrong(evidence: Words, discreet: Words | None = None, slip: Slip | None = None) -> Ruling:
    return Ruling("failed", evidence, discreet, slip)


def gravest(rulings: list[Ruling]) -> Ruling:
    """Of all that a line says: one fault fails it, and otherwise one sound claim passes it."""
    return min(rulings, key=lambda each: ("failed", "passed", "skipped").index(each.outcome), default=UNCHECKED)
