"""Finds the data in a statement: named values, pairs, classes, two rows, or plain numbers."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from chalkproof.maths.tree import Node, Number, Text, apply

NUMBER = r"(?<![\d.])-?\d+(?:\.\d+)?(?!\.?\d)"
_LETTER = r"[^\W\d_]"
# A number is a name, or ends one as in “Week 2”, only where a value follows it.
_BEFORE_A_VALUE = r"(?= ?[:=]| -?\d)"
_NAME = (
    rf"(?:(?:{_LETTER}|\d+(?={_LETTER}))(?:{_LETTER}|['/-]| (?={_LETTER})){{0,30}}?(?: ?\d+{_BEFORE_A_VALUE})?"
    rf"|\d+{_BEFORE_A_VALUE})"
)
_UNIT = (
    r"(?: ?(?:%|°C?|℃|(?:[cmk]?m|k?g|min|h|s|students|pupils|people|votes|hours|books)\b(?! ?[:=]?-?\d)"
    r"|[人个本名件元次票台辆分度天只棵吨]|万元|千克|小时))?"
)
_BETWEEN = r"(?: ?[,;、] ?(?:and )?| and |和|\n| )"
_NAMED = rf"(?P<name>{_NAME})(?: ?[:=] ?| [-–] | ?\( ?| ?)(?P<value>{NUMBER})(?! ?:)(?P<unit>{_UNIT})\)?"
_PAIR = rf"\( ?(?P<x>{NUMBER}) ?, ?(?P<y>{NUMBER}) ?\)"
_CLASS = (
    rf"[\[(]?(?P<start>{NUMBER}) ?(?:[-–~,]|to|(?:<=?|≤) ?[a-z] ?(?:<=?|≤)) ?(?P<end>\d+(?:\.\d+)?)(?![\d.])[\])]?"
    rf"(?: ?[:=] ?| ?\( ?| ?有 ?| )(?P<count>{NUMBER}){_UNIT}\)?"
)
_ROW = rf"{NUMBER}(?:(?: ?[,、] ?(?:and )?| and | ){NUMBER})+"
_TITLED_ROW = rf"(?P<title>[^\W\d_][^\d,;:.=\n]{{0,30}}?) ?[:=] ?(?P<row>{_ROW})"


class Data(NamedTuple):
    """`start` and `end` are their place in the text."""

    start: int
    end: int
    entries: tuple[Node, ...]
    values: tuple[str, ...]
    """The numbers that a mean or a median would be taken of, where that is clear."""
    titles: tuple[str, ...] = ()


def _number(written: str) -> Node:
    return apply("negate", Number(written[1:])) if written.startswith("-") else Number(written)


def _longest_run(text: str, item: str) -> list[re.Match[str]]:
    """Items that follow one another with only a separator between them."""
    pattern, between = re.compile(item), re.compile(_BETWEEN)
    best: list[re.Match[str]] = []
    position = 0
    while first := pattern.search(text, position):
        run = [first]
        while (gap := between.match(text, run[-1].end())) and (following := pattern.match(text, gap.end())):
            run.append(following)
        best, position = max(best, run, key=len), run[-1].end()
    return best if len(best) > 1 else []


def _from_run(run: list[re.Match[str]], *groups: str) -> Data | None:
    entries = tuple(apply("datum", *(_number(match[group]) for group in groups)) for match in run)
    return Data(run[0].start(), run[-1].end(), entries, ()) if run else None


def _pairs(text: str) -> Data | None:
    return _from_run(_longest_run(text, _PAIR), "x", "y")


def _classes(text: str) -> Data | None:
    """Classes of whole numbers such as 10–19 and 20–29 leave gaps, and are not guessed at."""
    run = _longest_run(text, _CLASS)
    ends = [(float(match["start"]), float(match["end"])) for match in run]
    is_joined = all(one[0] < one[1] == other[0] < other[1] for one, other in pairwise(ends))
    return _from_run(run, "start", "end", "count") if is_joined else None


def _named(text: str) -> Data | None:
    run = _longest_run(text, _NAMED)
    units = {match["unit"].strip() for match in run} - {""}
    if (
        not run
        or len(units) > 1
        or (
            all(match["name"].isdigit() for match in run)
            and not re.search("[:=,;]", text[run[0].start() : run[-1].end()])
        )
    ):
        return None
    entries = tuple(
        apply("datum", Text(match["name"].strip().removesuffix("有")), _number(match["value"])) for match in run
    )
    titles = ("", *units) if units else ()
    return Data(run[0].start(), run[-1].end(), entries, tuple(match["value"] for match in run), titles)


def _two_rows(text: str) -> Data | None:
    rows = list(re.finditer(_TITLED_ROW, text))
    columns = [re.findall(NUMBER, row["row"]) for row in rows]
    if len(rows) != 2 or len(columns[0]) != len(columns[1]) or text[rows[0].end() : rows[1].start()].strip(" \n,;."):
        return None
    entries = tuple(apply("datum", _number(x), _number(y)) for x, y in zip(*columns, strict=True))
    return Data(rows[0].start(), rows[1].end(), entries, (), tuple(row["title"].removeprefix("and ") for row in rows))


def _plain(text: str) -> Data | None:
    if not (row := max(re.finditer(_ROW, text), key=lambda match: len(match[0]), default=None)):
        return None
    values = tuple(re.findall(NUMBER, row[0]))
    return Data(row.start(), row.end(), tuple(map(_number, values)), values)


_FORMS: dict[str, tuple[Callable[[str], Data | None], ...]] = {
    "bar_chart": (_two_rows, _named, _plain),
    "pie_chart": (_named, _plain),
    "line_chart": (_pairs, _two_rows, _named, _plain),
    "scatter_chart": (_pairs, _two_rows),
    "motion_graph": (_pairs, _two_rows),
    "histogram": (_classes, _plain),
    "box_plot": (_plain,),
}


def data_for(chart: str, text: str) -> Data | None:
    """In whichever form that suits the chart takes in most of the numbers."""
    found = filter(None, (form(text) for form in _FORMS[chart]))
    return max(found, key=lambda data: len(re.findall(r"[\d.]+", text[data.start : data.end])), default=None)
