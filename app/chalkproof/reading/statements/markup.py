"""Markdown's headings, bold and code. They never change a reading, and are shown unless the file is Markdown."""

import re

_BOLD = r"(?<![A-Za-z0-9)*])\*\*(?=[^\s*]).{1,400}?(?<=[^\s*])\*\*(?![0-9(*])"
_LINE_MARKUP = re.compile(r"^ *(?:#{1,6} +|```\w*$)|`", re.MULTILINE)
MARKED_UP = rf"{_BOLD}|`[^`\n]{{1,400}}`|`"


def without_markup(text: str) -> str:
    return re.sub(_BOLD, lambda bold: bold[0][2:-2], _LINE_MARKUP.sub("", text))
