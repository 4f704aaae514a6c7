"""The numbers of a text that are amounts, as against its structure, and the text with others in their place."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

# Each value that is to change, and what it becomes.
Change = Mapping[Decimal, Decimal]

_BRACED = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_STRUCTURE = (
    r"(?:[×*]|\\times|\\cdot)\s*10(?=\s*[\^⁻⁰¹²³⁴-⁹])",  # The ten of standard form.
    rf"[\^_]\s*(?:{_BRACED}|\([^()]*\)|-?\d+)",  # Powers, indices and limits.
    r"(?<=\d)e[-+]?\d+",
    r"\\sqrt\[\d+\]|\\[dt]?frac\d\d",
    r"(?m:^)\s*[(（]?\d[)）]",  # The label of a part.
    r"(?:[Ff]ig(?:ure|\.)|[Tt]able|图|表)\s*\d+",
    r"\b\d\d?:\d\d\b",  # A time of day.
    r"\d+(?:st|nd|rd|th)\b",
    r"\d+\s*['′″]",  # Minutes of arc.
    r"(?<![\d.])(?:19|20)(?!00)\d\d(?![\d.]\d)",  # A year.
    r"(?<![\d.])(?:90|180|270|360)\s*(?:°|度|degrees|\^\{?\\circ)",
    r"3\.14\d*",
)
_NUMERAL = re.compile(rf"{'|'.join(_STRUCTURE)}|(?P<digits>\d{{1,3}}(?:,\d00)+(?!\d)|\d+(?:\.\d+)?)")
_DEGREES = re.compile(r"\$?\s*(?:°(?!\s*[CF])|度|degrees|\^\{?\\circ\}?(?!\s*(?:\\mathrm\{)?[CF]))")
_ARTICLE = re.compile(r"((?<=\s)a|^A|(?<=[.?]\s)A)n?(?=\s\$?\Z)")
_SAID_WITH_A_VOWEL = re.compile(r"8|1[18](?!\d)")
_UNIT = re.compile(r"(?:\$|\s|\\,|\\mathrm\{|\\text\{|\\(?=%))*([A-Za-zΩ%℃°/]*)")


class Numeral(NamedTuple):
    """One amount, and the text on either side of it as far as the next."""

    digits: str
    start: int
    before: str
    after: str

    @property
    def value(self) -> Decimal:
        return Decimal(self.digits.replace(",", ""))

    @property
    def is_angle(self) -> bool:
        return bool(_DEGREES.match(self.after))

    @property
    def is_radicand(self) -> bool:
        return self.before.endswith(("√", r"\sqrt{")) and not self.after.lstrip().startswith(("+", "-"))

    @property
    def is_numerator(self) -> bool:
        """Of a fraction or a ratio whose other term is the next numeral."""
        return self.after.strip() in ("/", "}{", ":", "：")

    @property
    def unit(self) -> str:
        """The letters that follow it, which mean something only where amounts have units."""
        found = _UNIT.match(self.after)
        return found[1] if found else ""

    def written(self, value: Decimal) -> str:
        """`value` in this numeral's style: 4.50 gives 6.00, and 20,000 gives 30,000."""
        places = max(places_of(self.value), places_of(value.normalize()))
        return f"{value:{',' * (',' in self.digits)}.{places}f}"


def places_of(value: Decimal) -> int:
    return max(0, -int(value.as_tuple().exponent))


def numerals_in(text: str) -> tuple[Numeral, ...]:
    found = [match for match in _NUMERAL.finditer(text) if match["digits"]]
    ends = [0, *(match.end() for match in found)]
    starts = [*(match.start() for match in found), len(text)]
    return tuple(
        Numeral(match[0], match.start(), text[ends[n] : starts[n]], text[ends[n + 1] : starts[n + 1]])
        for n, match in enumerate(found)
    )


def rewritten(text: str, change: Change) -> str:
    return "".join(_pieces(text, change))


def _pieces(text: str, change: Change) -> Iterator[str]:
    done = 0
    for numeral in numerals_in(text):
        if numeral.value in change:
            digits = numeral.written(change[numeral.value])
            yield (
                _ARTICLE.sub(r"\1n" if _SAID_WITH_A_VOWEL.match(digits) else r"\1", text[done : numeral.start]) + digits
            )
            done = numeral.start + len(numeral.digits)
    yield text[done:]


def skeleton(text: str) -> str:
    """What a text and its variants have in common."""
    return re.sub(r"\d+(?:\.\d+)?(?:e[-+]?\d+)?", "#", text)
