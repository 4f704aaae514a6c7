"""The numbers in a piece of prose or notation: those written in digits, and those that its words stand for."""

import re
import unicodedata
from decimal import Decimal

_RAISED_LOWERED_OR_VULGAR = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+|[₀-₉]+|[¼-¾⅐-⅞]")
_NOT_A_QUANTITY = re.compile(
    r"[①-⑳]|(?:(?i:\bfig(?:ure|\.)?|\bdiagram|\btable)|图|表) ?\$?\d+(?:[-.]\d+)*\$?"
    r"|(?:\b[cmkd]m\}?|\\(?:mathrm|text)\{ ?m\}?) ?\$?(?:\^\{?[23]\}?|[²³])"
)
_FRACTION_WITHOUT_BRACES = re.compile(r"(\\[dt]?frac) ?(\d)")
_THOUSANDS = re.compile(r"(?<![\d.])\d{1,3}(?:(?:,|\{,\}|\\,)\d{3})+(?!\d)")
_NUMBER = re.compile(r"([-−–](?:[\s${]|\\[dt]?frac)*)?(\d+(?:\.\d+)?|(?<![\w.)$])\.\d+)(\s*\\?%)?")

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety hundred"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_ENGLISH = {
    **{word: value for value, word in enumerate(_COUNTING.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 3)},
    **{word: value for value, word in enumerate(_ORDINALS.split(), 1)},
    "thousand": 1000,
    "dozen": 12,
}
_CHINESE_DIGITS = {**{digit: value for value, digit in enumerate("零一二三四五六七八九")}, "两": 2}
_CHINESE_NUMBER = re.compile("([一二三四五六七八九]?)十([一二三四五六七八九]?)|[零一二三四五六七八九两]")
_IMPLIED: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("positive|negative|roots?|zeros?|正|负|根|零点", ("0",)),
    (r"right[- ](angle|triangle)|\brt\b|perpendicular|complementary|直角|垂直|互余|⊥", ("90",)),
    ("supplementary|互补", ("180",)),
    ("twice|double|square|even|平方|偶", ("2",)),
    ("hal(f|ve)|半", ("1", "2", "0.5")),
    ("triple|treble|thrice|cube|立方", ("3",)),
    ("quarter", ("1", "4")),
    ("reciprocal|consecutive|倒数|连续", ("1",)),
    ("%|per ?cent|百分", ("1", "100")),
)


def written_in(text: str) -> list[Decimal]:
    """In order, each with the minus sign that stands before it."""
    return [Decimal(("-" if match[1] else "") + match[2]) for match in _NUMBER.finditer(_plain(text))]


def sizes_in(text: str) -> list[Decimal]:
    return [number.copy_abs() for number in written_in(text)]


def percentages_in(text: str) -> dict[Decimal, Decimal]:
    """Each percentage, and the same as a decimal."""
    return {Decimal(match[2]): Decimal(match[2]) / 100 for match in _NUMBER.finditer(_plain(text)) if match[3]}


def meant_in(text: str) -> set[Decimal]:
    """What words such as "twelve", "twice" and "right angle" stand for."""
    lower = text.lower()
    counted = [_ENGLISH.get(word.removesuffix("s")) for word in re.findall("[a-z]+", lower)]
    compounds = [_ENGLISH.get(tens, 0) + _ENGLISH.get(ones, 0) for tens, ones in re.findall(r"(\w+ty)[- ](\w+)", lower)]
    chinese = [
        _CHINESE_DIGITS.get(match[0], 10 * _CHINESE_DIGITS.get(match[1], 1) + _CHINESE_DIGITS.get(match[2], 0))
        for match in _CHINESE_NUMBER.finditer(text)
    ]
    implied = [value for words, values in _IMPLIED if re.search(words, lower) for value in values]
    named = [value for value in (*counted, *filter(None, compounds), *chinese) if value is not None]
    return {*map(Decimal, named), *map(Decimal, implied), *percentages_in(text).values()}


def _plain(text: str) -> str:
    # Without the spaces, normalising would make 2³ into 23 and 2½ into 21/2.
    spaced = _RAISED_LOWERED_OR_VULGAR.sub(r" \g<0> ", _NOT_A_QUANTITY.sub(" ", text))
    plain = _FRACTION_WITHOUT_BRACES.sub(r"\1{\2}", spaced)
    plain = _THOUSANDS.sub(lambda match: re.sub(r"\D", "", match[0]), plain)
    return unicodedata.normalize("NFKC", plain)
