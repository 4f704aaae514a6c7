"""What looks like maths and is not: a tag, an address, markup, or signs among words. It is shown as it was typed."""

import re

from chalkproof.reading.statements.markup import MARKED_UP
from chalkproof.typesetting.errors import TypesettingError
from chalkproof.typesetting.parser import parse_latex

_LONG_TAG = "br|em|strong|sub|sup|span|div|font|code|img|script|style|table|html|body|h[1-6]"
_TAG = (
    rf"(?i:</(?:{_LONG_TAG}|[abipu])>|<(?:{_LONG_TAG}|a(?= href))(?: +[a-z]+=[^<>$\n]{{1,200}})? ?/?>)"
    # In a<b>c it is two relations.
    r"|(?<![A-Za-z\d)])<[bipu]>|<[bipu]>(?=[A-Za-z]{3}|[\u3400-\u9fff]|.{0,200}</[bipu]>)"
)
_ADDRESS = r"\b(?:https?://|www\.)[!#%-~]*[A-Za-z\d/]"
VERBATIM = f"{_TAG}|{_ADDRESS}|{MARKED_UP}"

_LOOSE_SIGN = re.compile(r"^[_*/|]|[_*/|]$|^[^|{]* \| [^|]*$")


def is_stray(unreadable: str) -> bool:
    """Whether a stretch that is no formula would be spoilt, too, by being typeset."""
    try:
        parse_latex(unreadable)
    except TypesettingError:
        return True
    return "\\" not in unreadable and bool(_LOOSE_SIGN.search(unreadable))
