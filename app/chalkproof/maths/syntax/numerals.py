"""Reads one numeral: with its separators, its decimal mark and its recurring digits."""

import re
from typing import Literal

from chalkproof.maths.errors import too_large
from chalkproof.system.limits import MAX_EXACT_DIGITS

# What a bare comma between two digits does.
Commas = Literal["separate", "thousands", "decimal"]

_GROUPS = r"[1-9]\d{0,2}(?:(?:%s)\d{3})+(?!\d)"
_SURE_SEPARATOR = r"\{,\}|,\\! ?|\\[, ] ?| "
_WHOLE = {
    commas: re.compile(_GROUPS % (_SURE_SEPARATOR + extra) + r"|\d*")
    for commas, extra in (("separate", ""), ("thousands", "|,"), ("decimal", ""))
}
_MARKED = r"\\(?:dot|overline|bar) ?(?:\{ ?\d+ ?\}|\d)"
_RECURRING = re.compile(rf"(?:{_MARKED})(?:\d*{_MARKED})*")
_BRACKETED = re.compile(r"\(\d+\)")
_TRAILING_OFF = re.compile(r" ?(?:\.\.\.|…|\\[lc]?dots)")
_DIGITS = re.compile(r"\d*")


def read_numeral(text: str, start: int, commas: Commas) -> tuple[str, int]:
    """The digits of the numeral at `start`, in the form that `Number` holds, and where it ends."""
    whole = _WHOLE[commas].match(text, start)
    assert whole is not None
    digits, end = re.sub(r"\D", "", whole[0]) or "0", whole.end()
    marks = (".", "{,}", *((",",) if commas == "decimal" else ()))
    if mark := next((mark for mark in marks if text.startswith(mark, end)), None):
        decimals, after = _decimals(text, end + len(mark))
        if decimals:
            digits, end = f"{digits}.{decimals}", after
    if len(digits) > MAX_EXACT_DIGITS:
        raise too_large()
    return digits, end


def _decimals(text: str, start: int) -> tuple[str, int]:
    plain = _DIGITS.match(text, start)
    assert plain is not None
    fixed, end = plain[0], plain.end()
    # 0.(3) recurs, but 0.5(3) is a product.
    if marked := _RECURRING.match(text, end) or (None if fixed else _BRACKETED.match(text, end)):
        return f"{fixed}({re.sub(r'[^0-9]', '', marked[0])})", marked.end()
    if (dots := _TRAILING_OFF.match(text, end)) and (repeat := re.fullmatch(r"(\d*?)(\d+?)\2+", fixed[:60])):
        shown_often_enough = len(repeat[2]) > 1 or fixed.endswith(repeat[2] * 3)
        if shown_often_enough and len(fixed) <= 60:
            return f"{repeat[1]}({repeat[2]})", dots.end()
    return fixed, end
