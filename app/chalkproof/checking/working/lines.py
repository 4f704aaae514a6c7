"""A line of working as a pupil types or pastes it, cut into clauses and freed of numbering, labels and asides."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from chalkproof.spec import Question

_LONGEST_LINE = 1500
_CHINESE = r"\u3400-\u9fff"
_ROOT = r"[a-zθ](?:[₁₂₃₄]|_\{?\d\}?)?\s*=\s*[^,，;；=或（]+?"
_REJECTED = r"\s*[(（][^()（）]*(?:舍|不[合符]|增根|reject|extraneous|discard|invalid|impossible|n/a)[^()（）]*[)）]"
_JOINT = r"\s*(?:[,，;；]|\bor\b|或)\s*"
_COUNTED = rf"(?:[(（][{_CHINESE}]+[)）])?"
_REMAINDER = r"(?:[rR](?:em(?:ainder)?)?\.?|余|…+|\.{3,})"
# The replacement character, and what UTF-8 turns into when it is read as Windows-1252 or GBK.
_BROKEN = re.compile(r"[\ufffc\ufffd]|[âÃÂÏ][^\x00-\x7f]|锟斤拷")
_PLAIN_SIGNS = str.maketrans("＝＋－％＜＞＊／✕✖⋅∙０１２３４５６７８９", "=+-%<>*/××··0123456789")
_VALUE = r"(?:[-−+±\d./√()]|sqrt)+"
_MULTIPLE_OF_A_LABEL = r"(?:\d ?[×x*]? ?)?(?:\([1-9]\)|\[[1-9]\])(?: ?[×x*÷] ?\d+(?![\da-z]))?"
# In order. Each takes off something that is no part of the maths, or spells it as the parser does.
_TIDYINGS = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        # LaTeX that only lays a line out
        (r"\\(?:begin|end)\{(?:align|aligned|equation|gather)\*?\}|(?<!\\)&|\\\\\s*$|\\tag\{\w+\}|\\q?quad", " "),
        (r"\$\$|\\[()]|(?<!\\)\\[\[\]]", "$"),
        (r"\\boxed\{(.*)\}", r"\1"),
        (r"\\text\{\s*(or|and|so|或|且)\s*\}", r" \1 "),
        (r"^\s*\$([^$]+)\$[\s.。]*$", r"\1"),
        (r"（([-−+×÷*/.\d ]+[-−+×÷*/][.\d ]+)）", r"(\1)"),
        # Signs that are not on the keyboard
        (r"(?<==) ?\+-|\+-(?= |sqrt|√)|\bplus or minus\b|正负(?=[\d√])", " ±"),
        (r"\b([a-z]) (?:is|equals) (?=[-−±]? ?[\d./]+\s*(?:$|[,;]|or\b|and\b))|(?<![A-Za-z])([a-z])等于", r"\1\2 = "),
        (r"(?:\b[LR]HS|[左右]边)\s*(?==)|=\s*(?:[LR]HS\b|[左右]边)", ""),
        (r"(?<=sin|cos|tan)[-−]1(?= ?\(| \d)", "^{-1}"),
        # Arithmetic as it is written at school: 360 000, £4, 15% of 80, and 50 ÷ 8 = 6 r 2
        (r"(?<![\d.^_/])(\d{1,3}) (\d00|0\d\d)(?: (\d{3}))?(?![\d/])", r"\1\2\3"),
        (r"[£€¥￥](?=\d)", ""),
        (r"(?<=\d%) of (?=\d)", " × "),
        (rf"^\s*(\d+) ?[÷/] ?(\d+) ?= ?(\d+){_COUNTED} ?{_REMAINDER} ?(\d+){_COUNTED}\s*$", r"\2 × \3 + \4 = \1"),
        # Numbering and bullets
        (r"^\s*(?i:step|line|part|day|week|month|year|method|option|question|q) ?\d\d? ?[-–—] ", ""),
        (r"^([\d\s.,+×÷*/()]*\d ?)–(?= ?\d)", r"\1-"),
        (r"^\s*(?:(?i:step|line) ?\d+\s*[:.)]?|第.步[:：]?|\d\d?[.)]\s+(?![-+*/×÷]\s)|\d\d?[、．](?!\d)|[•·])", ""),
        # How labelled equations were combined: (1) - (2) × 2, and then what that gives
        (rf"^\s*{_MULTIPLE_OF_A_LABEL}(?: ?[-+−] ?{_MULTIPLE_OF_A_LABEL})?[\s,，=]+(?=\d*[a-z][^=]*=)", ""),
        (r"^\s*\(\d\d?\)\s+(?=[\w(=])", ""),
        # The label of an equation, a tick, and asides on what was done
        (r"(?<=[\w)])[\s,，.…-]*[①-⑨][\s,，.。;；]*$|[✓✔✅☑]\ufe0f?", ""),
        (r"(?<=[\w)°])(?:\s+|\s*(?:\.{2,}|…+|-{2,})\s*)[(\[（](?:\d|i{1,3})[)\]）]\s*$", ""),
        (r"(?<=[\w)])\s+(?:\([÷×][^()]*\)|\s\([-+−*/] ?\w+\))\s*$", ""),
        (r"^([^|]+)\|\s*[-+−:÷×*/·][^|]*$", r"\1"),
        (r"^\s*[-+−×÷*/] ?\w+ ?: ", ""),
        # Roots, or whole equations, with only a space or a stroke between them
        (rf"\b(([a-z])[12₁₂]? ?= ?{_VALUE})(?<![-−+±/(]) +(?:/ )?(?=\2[12₁₂]? ?=)", r"\1, "),
        (rf"(?<!\w)([abcxyz] ?= ?{_VALUE})(?<![-−+±/(]) (?=[abcxyz] ?=)", r"\1, "),
        (rf"(= ?{_VALUE})(?<![-−+±/(]) (?=\d*[xyz] ?= ?[-−]?\d)", r"\1, "),
        (r"([=<>≤≥][^=,，]*?[\w)°])(?<!\bor)(?<!\band)(?<!或)(?: {2,}|\t+)(?=\d*[A-Za-z][^=]{0,12}[=<>≤≥])", r"\1, "),
        # A root that is rejected on the spot
        (rf"{_JOINT}{_ROOT}{_REJECTED}|{_ROOT}{_REJECTED}{_JOINT}", ""),
        (r"(?<![\w)])([a-z])([12])(?=\s*=)", r"\1_\2"),
        (r"\s[(（]\s*[a-z]\s*(?:≠|!=|\\ne)[^()（）]*[)）]\s*$", ""),
        (r"([a-z])(?:_\{1,\s?2\}|₁,₂)", r"\1"),
        (r"^\s*d([a-z])\s*=\s*d([a-z])\s*$", r"d\1/d\2 = 1"),
        (r"^\s*d([a-z])\s*=\s*([^=]+?)(?:\\,|\s)*d([a-z])\s*$", r"d\1/d\3 = \2"),
    )
)
_ASIDE = re.compile(
    r"\s*[(（](?!sqrt|sin|cos|tan|log|abs|exp|theta|alpha)"
    rf"[^()（）=]*(?:[{_CHINESE}]|(?<![\\\w])[A-Za-z]{{3}})"
    r"[^()（）=]*[)）]\s*$"
    r"|\s*\(?(?:to )?\d ?(?:d\.?p|s\.?f)\.?\)?$"
)
_BREAK = re.compile(
    r"=>|[⇒⇔∴∵;；。]|(?<!lim)(?<![({_]\w)(?<![({_]\w )(?:->|→)"
    r"|\\(?:Rightarrow|Leftrightarrow|implies|therefore|because)"
    r"|\.\s+(?=[A-Z])|\b(?i:so|hence|thus|therefore)\b|所以|因此|因为|解得|[即故]"
    rf"|，\s*(?=(?!或|且)[{_CHINESE}])"
)
_OPENING = re.compile(
    rf"^(?:[\s:：,，]|(?i:then|answer|ans|solution)\s*[:=]|(?i:then)\b|[解则又答](?![{_CHINESE}])|原式)+"
)
_DENIES = re.compile(
    r"\b(?:reject|discard|exclud|extraneous|impossib|invalid|fails?\b|not\b|false\b|contradict|cannot)"
    r"|\bno (?:real )?(?:solution|root)"
    r"|n['’]t\b|[舍✗✘❌]|矛盾|不[合符成满是]|增根|无(?:实数?)?解",
    re.I,
)
_REJECTS_THE_ABOVE = re.compile(
    r"\W*(?:(?:which|this|that) is |a )?(?:false|impossible|not (?:true|possible)|contradiction|reject(?:ed)?"
    r"|不成立|不可能|矛盾|(?:不[合符]合?题意\W?)?舍去)\W*",
    re.I,
)
_SUPPOSES = re.compile(
    r"\b(?:if|when|case|check|checking|verify|test|try|critical)\b|\b(?:at|for) \$?[-\w.]{1,5} ?(?:[=<>≤≥]|\\[lg]e)"
    r"|[若当]|检验|验[算证]|\be\.?g\b|\bexample\b|\bsuch as\b|[例比]如"
    # Only some of the solutions are meant.
    r"|\b(?:vice versa|other way)\b|反之"
    # Trial and improvement
    r"|\b(?:guess|trial|trying|too (?:big|small|high|low|large|much|little|many|few))\b|[试猜]|[太偏][大小多少]"
    r"|^\s*[a-z] ?= ?-?[\d.]+ ?(?:→|->|gives|:) ?-?\d[^a-z]*$",
    re.I,
)
_ASSUMES = re.compile(r"\b(?:suppose|assume)\b|假设|不妨", re.I)


class Clause(NamedTuple):
    text: str
    is_tentative: bool
    """It supposes or rejects something, so a claim about the unknown need not be true."""
    is_denied: bool


class Line(NamedTuple):
    text: str
    clauses: tuple[Clause, ...]
    is_illegible: bool = False
    """It may say anything, such as the root that the other lines lack."""

    @property
    def assumes(self) -> bool:
        """What comes after may be meant to be false, as in a proof by contradiction."""
        return bool(_ASSUMES.search(self.text))


def read_lines(texts: Sequence[str]) -> list[Line]:
    """A line that only says "which is impossible" rejects what the line above ended with."""
    lines = [_read_line(text) for text in texts]
    for place, (above, line) in enumerate(pairwise(lines)):
        if above.clauses and _REJECTS_THE_ABOVE.fullmatch(line.text):
            rejected = above.clauses[-1]._replace(is_tentative=True)
            lines[place] = above._replace(clauses=(*above.clauses[:-1], rejected))
    return lines


def _read_line(text: str) -> Line:
    if len(text) > _LONGEST_LINE or _is_garbled(text):
        return Line(text, (), is_illegible=True)
    tidy = text.translate(_PLAIN_SIGNS)
    for pattern, replacement in _TIDYINGS:
        tidy = pattern.sub(replacement, tidy)
    return Line(text, tuple(_clauses(tidy)))


def _is_garbled(text: str) -> bool:
    """A control, private or unassigned character is what is left of a sign that was copied from a PDF."""
    kinds = {unicodedata.category(sign) for sign in text if sign not in "\t\r\n"}
    return bool(_BROKEN.search(text) or kinds & {"Cc", "Co", "Cn", "Cs"})


def _clauses(text: str) -> Iterator[Clause]:
    supposes = bool(_SUPPOSES.search(text) or _ASSUMES.search(text))
    pieces = _BREAK.split(text)
    last_denial = max((place for place, piece in enumerate(pieces) if _DENIES.search(piece)), default=-1)
    for place, piece in enumerate(pieces):
        bare = _OPENING.sub("", piece).strip().rstrip(".,，")
        if bare := _ASIDE.sub("", bare) if "=" in bare or not place else bare:
            yield Clause(bare, supposes or place <= last_denial, place == last_denial)


def by_part(steps: Sequence[str], questions: Sequence[Question]) -> list[tuple[int | None, str]]:
    """Each line with the part that it is under, and without that part's label. None stands before any label."""
    if len(questions) < 2:
        return [(0 if questions else None, step) for step in steps]
    labels = [re.escape(label_of(question, rank)) for rank, question in enumerate(questions)]
    openings = [re.compile(rf"\s*(?:解[:：]?\s*)?[(（]?{label}[)）](?!\s*[-+×*]\s*[(\d])") for label in labels]
    part, found = None, []
    for step in steps:
        opened = ((rank, match.end()) for rank, opening in enumerate(openings) if (match := opening.match(step)))
        part, start = next(opened, (part, 0))
        found.append((part, step[start:]))
    return found


def label_of(question: Question, rank: int) -> str:
    return question.label.strip("()（）. ") or str(rank + 1)
