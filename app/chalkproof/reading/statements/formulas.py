"""Cuts a stretch of maths into its formulas and whatever prose was written inside it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chalkproof.reading.statements.cleaning import BRACKET_BLANK, LINE_BLANK

RELATION = re.compile(r"[=<>≤≥≠⩽⩾≦≧∈]|\\(?:[lg]eq?(?:slant)?|neq?|in|[lg]t)(?![A-Za-z])")

_SPACING = r"(?:\s|~|\\q?quad|\\[ ,;!:])"
_LEADING_SPACE = re.compile(rf"{_SPACING}*")
_UNIT = re.compile(
    rf"(?P<blank>{LINE_BLANK}|{re.escape(BRACKET_BLANK)})"
    r"|\\(?:text|textrm|mbox|mathrm)\s*\{(?P<text>\s*(?:and|or|if|for|when|where|with|find|then|[,;.]"
    r"|[^{}]*[\u3400-\u9fff][^{}]*)\s*)\}"
    r"|(?P<open>\\begin\{\w+\*?\}|\\left(?![a-z])\s*(?:\\[{}|]|[^\\])?|\\\{|[({\[])"
    r"|(?P<close>\\end\{\w+\*?\}|\\right(?![a-z])\s*(?:\\[{}|]|[^\\])?|\\\}|[)}\]])"
    r"|(?P<prose>[\u3400-\u9fff]+|[;；。、?？：，]|\.(?=[\s~]*$)(?<!\.\.)|:$|\\\$)"
    r"|(?P<gap>\\q?quad|\\\\)|(?P<comma>,)|\\[A-Za-z]+|\\.|.",
    re.DOTALL,
)
_GROUPED_NUMBER = re.compile(r"(?<![\d,.])[1-9]\d{0,2}(?:,(?:\\!)?\d{3})+(?!,?\d)")
_NUMBER_LIST = re.compile(r"\d+(?:,-?[\d.]+){2,}")
_REMARK = re.compile(r"(?:\\left\s*)?\(([^()]*?)(?:\\right\s*)?\)$")
_DANGLING = re.compile(r"(?:[-+*/×÷=<>≤≥]|\\times|\\cdot|\\div)\s*$")
# Searching to the end of the stretch from each of its marks would take quadratic time.
_LOOK_AHEAD = 400


class Piece(NamedTuple):
    text: str
    is_maths: bool


def pieces_of(stretch: str) -> Iterator[Piece]:
    """`x=1, y=2.` is two formulas and two marks; `a=____` is a formula, an equals sign and a blank."""
    depth = start = 0
    for match in _UNIT.finditer(stretch):
        kind = match.lastgroup
        if kind in ("open", "close"):
            depth = max(0, depth + (1 if kind == "open" else -1))
        elif kind and depth == 0 and _separates(match, start):
            yield from _formula(stretch[start : match.start()])
            yield Piece({"gap": " ", "text": f" {match['text']} "}.get(kind, match[0]), False)
            start = match.end()
            if stretch[start : start + 1] == " ":
                yield Piece(" ", False)
    yield from _formula(stretch[start:])


def _separates(match: re.Match[str], start: int) -> bool:
    stretch = match.string
    before, after = stretch[start : match.start()], stretch[match.end() : match.end() + _LOOK_AHEAD]
    if match.lastgroup == "gap":
        return not _DANGLING.search(before[-12:]) and bool(RELATION.search(after)) and not RELATION.match(after.strip())
    if match.lastgroup != "comma" or not (before[-1:].isdigit() and re.match(r"(\\!)?\d", after)):
        return True
    # Between digits a comma may be a decimal comma or group thousands, unless each side is a relation of its own.
    if RELATION.search(before) and RELATION.search(re.split(r",(?!\d)|;", after, maxsplit=1)[0]):
        return True
    near = max(0, match.start() - 60), match.end() + 60
    grouped, listed = (
        any(found.start() < match.start() < found.end() for found in pattern.finditer(stretch, *near))
        for pattern in (_GROUPED_NUMBER, _NUMBER_LIST)
    )
    return listed and not grouped


def _formula(text: str) -> Iterator[Piece]:
    text = _trimmed(text)
    if text.endswith("=") and not text.endswith(("<=", ">=", "!=")):
        yield from _formula(text.rstrip("="))
        yield Piece("=", False)
    elif (remark := _REMARK.search(text)) and _is_remark(text[: remark.start()], remark[1]):
        yield Piece(_trimmed(text[: remark.start()]), True)
        yield Piece(" (" if remark.start() else "(", False)
        yield from pieces_of(remark[1])
        yield Piece(")", False)
    elif text:
        yield Piece(text, True)


def _is_remark(before: str, inside: str) -> bool:
    """Whether a closing bracket is a side condition, as in `y = 1/x (x > 0)`, and not an argument, as in `P(X > 1)`."""
    return bool(RELATION.search(inside)) and not before.endswith("P")


def _trimmed(text: str) -> str:
    leading = _LEADING_SPACE.match(text)
    text = text[leading.end() if leading else 0 :]
    while ending := next((e for e in ("\\ ", "\\,", "\\;", "\\quad", "\\qquad", " ", "~") if text.endswith(e)), ""):
        text = text.removesuffix(ending)
    return text
