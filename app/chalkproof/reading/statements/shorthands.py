"""Ways of typing maths that only the rest of the statement makes clear: a1 for a term, C(6, 2), data with no commas."""

import re

_OF_SEQUENCES = re.compile("数列|sequence|progression")
_FLAT_TERM = re.compile(r"(?<![A-Za-z\\])([abST])(\d{1,4}|n(?![A-Za-z])(?!\s+[$\\A-Za-z\d]))(?!\.?\d)")
# an+1 may be the next term, or this one plus 1.
_UNCLEAR_TERM = re.compile(r"[abST](?:_|n ?[-+] ?\d|\d+n)")

_COUNT = re.compile(r"(?<![A-Za-z])([CPA]) ?\( ?(\d+) ?[,，] ?(\d+) ?\)")
_CALCULATOR_COUNT = re.compile(r"(?<![\w.])(\d+) ?([CP]) ?(\d+)")
_ONLY_ASKING = re.compile(
    r"(?i:calculate|evaluate|compute|find|work out|what is|the value of|and)|计算|求|的值|[\W\d_]"
)

_OF_DATA = re.compile(
    r"(?i:\b(?:mean|median|mode|average|range|variance|deviation|quartile))|平均|中位数|众数|方差|极差"
)
_SPACED_DATA = re.compile(r"(?<![\w.,/^)])-?\d+(?:\.\d+)?(?: +\d+(?:\.\d+)?){2,}(?![\w/^]|\.\d)")
_THOUSANDS = re.compile(r"-?\d{1,3}(?: \d{3})+")


def spelt_out(text: str) -> str:
    if _OF_SEQUENCES.search(text) and not _UNCLEAR_TERM.search(text):
        text = _FLAT_TERM.sub(r"\1_{\2}", text)
    # With anything more said, C(6, 2) may be a point.
    if not _ONLY_ASKING.sub("", _COUNT.sub("", _CALCULATOR_COUNT.sub("", text))):
        text = _COUNT.sub(r"\1_{\2}^{\3}", _CALCULATOR_COUNT.sub(r"\2(\1, \3)", text).replace("P(", "A("))
    if _OF_DATA.search(text):
        text = _SPACED_DATA.sub(lambda row: row[0] if _THOUSANDS.fullmatch(row[0]) else ", ".join(row[0].split()), text)
    return text
