"""Takes the words off a typed answer, and finds its unit and its pieces."""

import re
from collections.abc import Collection
from contextlib import suppress

from chalkproof.maths.parser import parse_with_doubts
from chalkproof.maths.tree import symbols
from chalkproof.maths.units import DEGREE, Unit, read_unit, split_quantity
from chalkproof.system.errors import ChalkproofError

_PERCENT = read_unit("%")
_SMALL_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_OPENING = (
    r"(?:(?:so|hence|thus|therefore|∴|\\therefore|所以|因此|故|综上)\s*[,，]?\s*)?"
    r"(?:(?:the )?(?:final )?(?:answers?|ans|solutions?(?: set)?|roots?|result|value)\s*(?:is\b|are\b|[:=])\s*:?"
    r"|(?:原?(?:方程组?|不等式组?)的)?(?:答案?|解集?|结果)\s*[是为:：]\s*[:：]?|原式\s*=|=)?"
)
_REWRITES = tuple(
    (re.compile(pattern, re.IGNORECASE | re.DOTALL), replacement)
    for pattern, replacement in (
        (r"\\\$|\$|\\[()]|(?<!\\)\\[\[\]]", ""),
        (rf"\A\s*{_OPENING}\s*", ""),
        (r"(?<![.\\])(?<!\\right)[.。\s]+\Z(?<!\.\.\.)", ""),
        (r"\A\\(?:boxed|fbox)\s*\{(.*)\}\Z", r"\1"),
        (r"\\(?:text|textbf|mbox)\s*\{\s*([a-z ()\u3400-\u9fff]*?)\s*\}(?<=[a-z)\u3400-\u9fff ]\})\Z", r" \1"),
        (r"\A\s*(?:there (?:is|are) )?no (?:real )?(?:solutions?|roots?|values?)\Z", r"\\emptyset"),
        (
            r"\A\s*(?:none|(?:the )?empty set|\\?\{\s*\\?\}"
            r"|(?:原|此)?(?:方程组?|不等式组?)?(?:无|没有)(?:实数?)?[解根]|空集)\Z",
            r"\\emptyset",
        ),
        (
            r"\A\s*(?:(?:all|any|every) (?:real )?(?:numbers?|reals|values)|(?:全体|一切|任意|所有)实数)\Z",
            r"\\mathbb{R}",
        ),
        (r"\A\{([^{},|:]+)\}\Z", r"\\{\1\\}"),
        (r"(?<=\d)\s*(?:per ?cent)\b", "%"),
        (r"(?<=\d)(?:\\,|[ \u202f\u2009])(?=\d{3}(?![\d/]))", ""),
        (r"\s*[(（]?(?:to )?\d\s*(?:d\.?p|s\.?f)\.?[)）]?\Z", ""),
        (r"\A(?:≈|\\approx|about|approximately|约)\s*", ""),
        (r"[,，]?\s*(?:\bwhere\b|\bfor\b|其中)", ", "),
        (r"[,，]\s*(?=or\b|and\b|或)", " "),
    )
)


def bare(text: str) -> str:
    """The maths of an answer such as “So the answer is $\\boxed{3}$.” or “无解”."""
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = text.strip()
    return str(_SMALL_NUMBERS.index(text.lower())) if text.lower() in _SMALL_NUMBERS else text


def quantity_in(text: str, letters: Collection[str] = ()) -> tuple[str, Unit] | None:
    """A number and its unit. Degrees and per cent belong to the notation, and the problem's letters are no units."""
    if not (found := split_quantity(text)) or found[1] in (DEGREE, _PERCENT):
        return None
    written = set(re.findall(r"[^\W\d]", text[len(found[0]) :]))
    with suppress(ChalkproofError):
        if not symbols(parse_with_doubts(found[0]).node) and not written <= set(letters):
            return found
    return None


def pieces(text: str, separator: str) -> list[str]:
    """The text cut at each match of the pattern that no bracket encloses."""
    found, depth, start = [], 0, 0
    for match in re.finditer(rf"\\[,;]|[(\[{{（]|[)\]}}）]|(?P<cut>{separator})", text):
        depth += (match[0] in "([{（") - (match[0] in ")]}）")
        if match["cut"] and not depth:
            found.append(text[start : match.start()])
            start = match.end()
    return [piece.strip() for piece in (*found, text[start:]) if piece.strip()]
