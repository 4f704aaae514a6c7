"""Item numbers and marks: what a paper prints round a problem."""

import re

from chalkproof.reading.statements.cleaning import clean, masked
from chalkproof.reading.statements.labels import Labelled, cut_at

_CHINESE = r"\u3400-\u9fff"
_NUMBER = r"[1-9]\d{0,2}"
_NAMED = (
    rf"(?:(?i:question|problem|exercise|example|task|no\.|ex\.) ?|Q\.?|#|例题? ?|练习 ?|题 ?)\d{{1,3}}"
    rf"(?:\.\d+)*[a-z]?(?:[.:：、)]|(?=[{_CHINESE}]|\s+[^-+*/=<>^\s]|\s+-\S))"
    r"|第 ?[\d一二三四五六七八九十]+ ?题[.:：、，]?|【[例题] ?\d+】"
)
_COUNTED = (
    rf"{_NUMBER} ?(?:\.(?![\d.])|\)(?!\s*[+*/=^])|、(?!\d+ ?[、和与的]))"
    rf"|{_NUMBER}(?:\.\d+)*(?=\s+[A-Z][a-z]{{2}}| +(?:[解求若设]|已知|计算|化简|如图))"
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
_TITLE = re.compile(
    r"(?i:(?:(?:worksheet|homework|exercises?|practice|quiz|test|section|chapter|name|date)\b[^\n=]{0,30}(?:\n|$))+)"
    r"|(?:[一二三四五六七八九十]、)? ?(?:选择题|填空题|解答题|计算题|练习|习题|作业)[\d. ]*"
)
_MARKS_CUT_BY_DOLLARS = re.compile(r"\$\(\d+\$ ?分 ?\$\) *")


def without_marks(text: str) -> str:
    return _MARKS_CUT_BY_DOLLARS.sub("$", _MARKS.sub(" ", text)).strip()


def take_number(text: str, *, bracketed: bool = False) -> tuple[str, str]:
    """The item number of cleaned text, or "", and the rest. `bracketed` looks for the kind that parts also use."""
    match = (_SUB_ITEM if bracketed else _ITEM).match(text)
    if not match or not text[match.end() :].strip():
        return "", text
    return match[0].strip(" .:：、，"), text[match.end() :].strip()


def take_items(text: str) -> tuple[str, list[Labelled]]:
    """The heading of cleaned text that holds several numbered items, and each item under its number as printed."""
    numbers = _item_numbers(text)
    return cut_at(text, numbers) if len(numbers) > 1 else (text, [])


def split_problems(text: str) -> list[str]:
    """The problems of a page, each with its number. An instruction above the first is given to all of them."""
    heading, items = take_items(clean(text))
    if not items:
        return [heading] if heading else []
    # The number stays in front, where it is looked for. A title such as "Worksheet 3" is no part of any problem.
    shared = "" if not heading or _TITLE.fullmatch(heading) else f"{heading}\n"
    return [f"{item.label} {shared}{item.text}" for item in items]


def _item_numbers(text: str) -> list[re.Match[str]]:
    """The item numbers that begin lines and go up."""
    numbers: list[re.Match[str]] = []
    last = 0
    for line in re.finditer(r"^.+", masked(text), re.MULTILINE):
        if match := _ITEM.match(text, line.start()):
            digits = re.findall(r"\d+", match[0])
            value = int(digits[-1][-9:]) if digits else last + 1
            if value > last:
                numbers.append(match)
                last = value
    return numbers
