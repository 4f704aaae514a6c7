"""A figure's label, sorted by its form."""

import re
from dataclasses import dataclass
from typing import Literal

from chalkproof.reading.ocr.marks import Box

Kind = Literal["name", "point", "vector", "equation", "angle", "amount", "unit", "words", "unread"]

_NAME = r"[A-Z](?:_\{?\d\}?|'{1,2})?"
UNIT = r"(?:\\,)?(?:\\mathrm\{)?(?P<unit>mm|cm|dm|km|m|in|ft|yd)\}?"
_TERM = r"(?:\d++(?:\.\d++)?|[a-z](?![a-z]{2})|\\(?:frac|sqrt|pi|alpha|beta|gamma|theta)|[-+^{}() ])+"
_PAIR = rf"\((?P<value>{_TERM},{_TERM})\)"
_COLUMN = re.compile(
    rf"\\begin\{{[pb]matrix\}}({_TERM})\\\\({_TERM})\\end\{{[pb]matrix\}}|\\binom\{{({_TERM})\}}\{{({_TERM})\}}"
)
_FORMS: tuple[tuple[Kind, str], ...] = (
    ("name", rf"(?P<name>{_NAME})"),
    ("point", rf"(?P<name>{_NAME})?=?{_PAIR}"),
    ("vector", rf"\\(?:vec|overrightarrow)\{{(?P<name>[a-z])\}}(?:={_PAIR})?"),
    ("vector", rf"(?P<name>[a-z])={_PAIR}"),
    ("angle", rf"(?P<value>{_TERM})\^\{{?\\circ\}}?"),
    ("angle", r"(?P<value>\d*\\(?:alpha|beta|gamma|theta))"),
    ("unit", r"(?:\\,)?(?:\\mathrm\{)?(?:[cdkm]m|ft|yd)\}?"),
    # The m of "4 m" or "x m" is a unit, and that of "2m + 3" an unknown.
    ("amount", rf"(?P<value>[a-z](?= ?[ckm]?m)|{_TERM}?(?<=[\d}})])|[\d+-]*[a-z](?=\\)) ?(?:{UNIT})"),
    # Prose, an item number or an option.
    ("words", r".*(?:\\text|(?<![\\a-z{])[A-Za-z][a-z]{2}).*|.*[.,:;?]|\(\d\)|[A-D]\..*"),
    ("equation", r"(?P<name>[^=?]+)=(?P<value>[^=?]+)"),
    ("amount", rf"(?=.*[\da-z])(?P<value>{_TERM})"),
)


@dataclass(frozen=True, eq=False)
class Label:
    """`text` is LaTeX. What `name` and `value` hold depends on the kind; a value includes its unit."""

    box: Box
    text: str
    kind: Kind
    name: str = ""
    value: str = ""
    is_sure: bool = True


def label_of(box: Box, text: str, *, is_sure: bool = True) -> Label:
    text = re.sub(r"\\quad|\\left|\\right(?!arrow)|(?<![\da-z]) | (?![\da-z])", "", text).strip()
    text = "O" if text in ("0", "o") else re.sub(r"\^\{?(?:[oO0]|\\rho)\}?$", r"^\\circ", text)
    text = re.sub(r"^[ckps](?=\(.*,)", lambda letter: letter[0].upper(), text)
    text = _COLUMN.sub(lambda column: f"({column[1] or column[3]},{column[2] or column[4]})", text)
    for kind, form in _FORMS:
        if found := re.fullmatch(form, text):
            parts = {key: part or "" for key, part in found.groupdict().items()}
            value = parts.get("value", "") + (rf" \mathrm{{{parts['unit']}}}" if "unit" in parts else "")
            return Label(box, text, kind, parts.get("name", ""), value, is_sure and not re.search(r"\d \d", value))
    return Label(box, text, "unread")
