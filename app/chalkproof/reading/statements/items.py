"""Item numbers and marks: what a paper prints round a problem."""

import re

from chalkproof.reading.statements.cleaning import masked
from chalkproof.reading.statements.labels import Labelled, cut_at

_CHINESE = r"\u3400-\u9fff"
_NUMBER = r"[1-9]\d{0,2}"
_NAMED = (
    rf"(?:(?i:question|problem|exercise|example|task|no\.|ex\.) ?|Q\.?|#|例题? ?|关卡 ?|变式 ?|练习 ?|题 ?)\d{{1,3}}"
    rf"(?:\.\d+)*[a-z]?(?:[.:：、)]|(?=[{_CHINESE}]|\s+[^-+*/=<>^\s]|\s+-\S))"
    r"|第 ?[\d一二三四五六七八九十]+ ?题[.:：、，]?|【[例题] ?\d+】"
)
_COUNTED = (
    rf"{_NUMBER} ?(?:\.(?![\d.])|\)(?!\s*[+*/=^])|、(?!\d+ ?[、和与的]))"
    rf"|{_NUMBER}(?:\.\d+)*(?=\s+[A-Z][a-z]{{2}}| +(?:[解求若设]|已知|计算|化简|如图))"
    rf"|{_NUMBER}(?= ?如图| ?[\[【(](?:(?:19|20)\d\d ?[·{_CHINESE}]|\d\d? ?分\)))"
)
# "(2) + 3" and "(2)(x + 1)" are maths; "(2) -3x = 6" and "(2)解方程" are numbered.
_BRACKETED = (
    rf"(?:\((?:{_NUMBER}|[a-h]|[ivx]{{2,4}}|i)\)|\[{_NUMBER}\]|[a-h]\))"
    rf"(?=\s+[^-+*/×÷·=<>^\s]|\s+-\S|[{_CHINESE}$\d]|[A-Z][a-z]{{2}})|[①-⑳]|[一二三四五六七八九十]、"
)
_ITEM = re.compile(f"(?:{_NAMED}|{_COUNTED})")
_SUB_ITEM = re.compile(_BRACKETED)
_MARKS = re.compile(
    r"[(\[【] ?(?:(?i:total(?: for question \d+ is)?:? )?\$?\d+\$? ?(?i:marks?|points?|pts?\.?)"
    r"|(?:本小?题)?(?:满分|共)? ?\$?\d+\$? ?分) ?[)\]】]"
    r"|(?<=[.?。] )\[\d\d?\]$|(?<=[.?\n])\s?[(\[]\d[)\]]\Z|\$\(\d+\$ ?分 ?(?:\$\)\$|\))",
    re.MULTILINE,
)
# Where a problem comes from, or how hard it is: （2023·北京期末）, [2024山西质检，较难], 【题目】.
_IN_A_TAG = r"[^()\[\]【】=+×÷]"
_SOURCE = re.compile(
    rf"(?:[(\[【〔](?={_IN_A_TAG}*(?:(?<![\d.])(?:19|20)\d\d ?[{_CHINESE}]|[·•] ?[{_CHINESE}]|期[中末]|[中高月联统]考"
    rf"|[一二三][模诊]|模拟|质检|调研|改编"
    rf"|原创|教材|真题|易错|题目|变式|[单多]选|较难)){_IN_A_TAG}{{2,40}}[)\]】〕] *+)+(?![+*/×÷=^])"
)
_MARKS_CUT_BY_DOLLARS = re.compile(r"\$\(\d+\$ ?分 ?\$\) *")


def without_marks(text: str) -> str:
    return _MARKS_CUT_BY_DOLLARS.sub("$", _MARKS.sub(" ", text)).strip()


def take_number(text: str, *, bracketed: bool = False) -> tuple[str, str]:
    """The item number of cleaned text, or "", and the rest. `bracketed` looks for the kind that parts also use."""
    match = (_SUB_ITEM if bracketed else _ITEM).match(text)
    if not match or not text[match.end() :].strip():
        return "", _without_source(text)
    return match[0].strip(" .:：、，"), _without_source(text[match.end() :].strip())


def take_items(text: str) -> tuple[str, list[Labelled]]:
    """The heading of cleaned text that holds several numbered items, and each item under its number as printed."""
    numbers = _item_numbers(text)
    return cut_at(text, numbers) if len(numbers) > 1 else (text, [])


def number_at_start(text: str) -> tuple[str, int] | None:
    """The label that cleaned text begins with, and its number: 0 where that is not in digits."""
    match = _ITEM.match(text)
    return (match[0], _value(match[0])) if match else None


def starts_with_a_label(line: str) -> bool:
    """Whether the line begins a problem, a part or an option."""
    return bool(_ITEM.match(line) or _SUB_ITEM.match(line) or re.match(r"\$?[A-H]\$?\.|\(\$?\w\$?\)", line))


def _without_source(text: str) -> str:
    source = _SOURCE.match(text)
    return (text[source.end() :].strip() if source else "") or text


def _value(label: str) -> int:
    digits = re.findall(r"\d+", label)
    return int(digits[-1][-9:]) if digits else 0


def _item_numbers(text: str) -> list[re.Match[str]]:
    """The item numbers that begin lines and go up."""
    numbers: list[re.Match[str]] = []
    last = 0
    for line in re.finditer(r"^.+", masked(text), re.MULTILINE):
        if match := _ITEM.match(text, line.start()):
            value = _value(match[0]) or last + 1
            if value > last:
                numbers.append(match)
                last = value
    return numbers
