"""The formulas in a line of working, as a pupil types it: bare, or among words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chalkproof.maths.context import Context
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Node
from chalkproof.spec.prose import runs
from chalkproof.system.errors import ChalkproofError

_OPENING = re.compile(
    r"^(?:\s|[∴∵⇒⇔→•:：,，]|=>|\\(?:therefore|Rightarrow|implies)|(?i:step|line) \d+\W*|\(?\d\)\s+(?=[\w(])|\d\.\s+"
    r"|(?i:so|then|thus|hence|therefore|answer|ans)\b|解得|[解得即故则答]|所以|原式)+"
)
_ARROW = re.compile(r"=>|->|[⇒⇔→∴]|\\(?:Rightarrow|implies|therefore)")
_LETTER = r"(?<![A-Za-z'’])[A-Za-z](?![A-Za-z'’])"
_FORMULA = re.compile(rf"(?:[\d()+*/^×÷·−²³√π°%=<>≤≥≠±|$ -]|(?<=\d)[.,](?=\d)|{_LETTER}|\bor\b|或)+")
_TIMES = re.compile(r"(?<=[\d)%]) ?[xX] ?(?=\$?[\d(])")
# The 50 + 2 = 12 of "20% of 50 + 2 = 12" is only the tail of a claim.
_LEADS_IN = re.compile(
    r"(?:\b(?:of|times|by|plus|minus|mod|half|twice|than|over)|[乘除]以|[的倍乘除加减\d]|\d[:.])\s*$"
)
_GOES_ON = re.compile(
    r"[A-Za-z:!_]|\s*(?:(?:times|plus|minus|divided|remainder|r|million|thousand|hundred)\b"
    r"|\w+ ?[+*/×÷-] |[余乘除加减])"
)
_DENIES = re.compile(
    r"\b(?:reject|discard|exclud|extraneous|impossib|invalid|fails?\b|not\b|cannot)|n['’]t\b|[舍✗✘]|不[合符成满是]|增根",
    re.I,
)
_SUPPOSES = re.compile(r"\b(?:if|when|suppose|case|check|checking|test|try|critical)\b|[若当]|假设|检验", re.I)
_NAMES_THE_WHOLE = re.compile(r"(?:answer is|written as|答案[是为])\W*$", re.I)


class Formula(NamedTuple):
    node: Node
    continues: bool = False
    """It began with =, so it stands for whatever the line before ended with."""
    is_alone: bool = True
    """Whether it is the line's whole content, or is said to be the answer. Among words it may be a fragment."""


class Line(NamedTuple):
    formulas: list[Formula]
    is_tentative: bool
    """It supposes or rejects something, so a claim about the unknown need not be true."""


def read_line(text: str, context: Context) -> Line:
    text = _OPENING.sub("", text).strip().rstrip(".。;；,，")
    is_tentative = bool(_DENIES.search(text) or _SUPPOSES.search(text))
    bare = _ARROW.split(re.sub(r"(?<!\\)\$", "", text))
    whole = [formula for piece in bare if (formula := _formula(piece, context, is_alone=True))]
    if len(whole) == len(bare):
        return Line(whole, is_tentative)
    return Line(list(_among_words(text, context)), is_tentative)


def _among_words(text: str, context: Context) -> Iterator[Formula]:
    # Between two sums of money, dollars enclose no formula.
    for piece, is_maths in [(text, False)] if re.search(r"\$\d", text) and "\\" not in text else runs(text):
        if is_maths:
            yield from filter(None, [_formula(piece, context, is_alone=False)])
            continue
        for match in _FORMULA.finditer(piece):
            found = re.sub(r"^\s*(?:or\b|或|[aI] (?=[\d$]))|(?:\bor|或| a| I)\s*$", "", match[0]).strip()
            before, after = piece[: match.start()], piece[match.start() + len(match[0].rstrip()) :]
            is_cut = found[:1] in "+*/×÷=x" and found[1:2] == " " and found[2:3] not in "=<>" and bool(before)
            if not (is_cut or _LEADS_IN.search(before + match[0][:1].strip(found)) or _GOES_ON.match(after)):
                is_whole = bool(_NAMES_THE_WHOLE.search(before))
                formula = _formula(found.replace("$", ""), context, is_alone=is_whole)
                yield from [formula._replace(continues=False)] if formula and not formula.continues else []


def _formula(text: str, context: Context, *, is_alone: bool) -> Formula | None:
    text = text.strip()
    if "x" not in context.variables:
        text = _TIMES.sub(" × ", text)
    try:
        return Formula(parse(text.removeprefix("="), context), text.startswith("="), is_alone)
    except ChalkproofError:
        return None
