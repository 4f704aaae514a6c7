"""What is printed under a figure to say whose it is, and how a statement refers to a figure."""

import re
from typing import NamedTuple

_OF_A_PROBLEM = (
    r"第 ?(?P<zh>\d{1,3}) ?题图?"
    r"|(?i:(?:fig(?:ure|\.)?|diagram) (?:for|of) (?:q\.?|question|problem) ?)(?P<en>\d{1,3})"
)
_NAME = r"(?:(?<![a-z])(?i:fig(?:ure|\.|,)?|diagram)|图) ?(?P<name>\d{1,3}(?:[.-]\d{1,2})?|[①-⑨甲乙丙丁])"
_CAPTION = re.compile(rf"\(?(?:{_OF_A_PROBLEM}|{_NAME})\)?")
_REFERENCE = re.compile(r"(?:\b(?i:fig(?:ure|\.)?|diagram)|图) ?(?:\$\d[\d.-]*\$|\d+(?:[.-]\d+)?|[①-⑨])")
_MENTION = re.compile(
    r"(?i:\b(?:fig(?:ure|\.)|diagram|shown|sketch (?:below|shows)|(?:graph|chart) (?:below|above|shows)))"
    r"|[如下上右左见]图|图[中示]"
)


class Caption(NamedTuple):
    """It gives either the number of the figure's problem, or a name by which statements refer to the figure."""

    problem: int = 0
    name: str = ""


def caption_in(text: str) -> Caption | None:
    if not (match := _CAPTION.search(_plain(text))):
        return None
    return Caption(int(match["zh"] or match["en"] or 0), match["name"] or "")


def is_captions(line: str) -> bool:
    """Whether the line holds captions and nothing else. A bare 第3题 heads a problem instead."""
    plain = _plain(line)
    return bool(plain) and not _CAPTION.sub("", plain).strip(" .") and not re.fullmatch(r"第 ?\d+ ?题\.?", plain)


def names_in(statement: str) -> set[str]:
    return {match["name"] for match in re.finditer(_NAME, _plain(statement))}


def without_figure_name(statement: str) -> str:
    """“Fig. 2” as “the figure”, where the statement speaks of no other: its number would be taken for a given."""
    if len(names_in(statement)) != 1:
        return statement
    return _REFERENCE.sub(lambda match: "图" if match[0][0] == "图" else "the figure", statement)


def mentions_a_figure(statement: str) -> bool:
    return bool(_MENTION.search(statement) or names_in(statement))


def _plain(text: str) -> str:
    return re.sub(r"\s+", " ", re.sub(r"\$|\\quad|\\[ ,;]", "", text)).strip()
