"""The terms under which a text is found. LaTeX, Unicode and plain typing of one formula all give the same ones."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from Stemmer import Stemmer

from chalkproof.typesetting.vocabulary import OPERATORS, OPERATORS_WITH_LIMITS, SYMBOLS

CHINESE = "[\u3400-\u9fff]"
WORD = "[a-z\u00df-\u00f6\u00f8-\u024f\u0430-\u045f]+"
# Brackets and punctuation are no terms, so that x^{2}, x^(2) and x^2 agree.
_TERM = re.compile(rf"{WORD}|\d+(?:\.\d+)?|[^\W_]|[-+*/^=<>|!%°±\u2200-\u22ff\u25a0-\u25ff]")
_CHINESE_RUN = re.compile(f"{CHINESE}+")

_ARGUMENT = r"\s*(\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}|\w)"
_FRACTION = re.compile(rf"\\[dtc]?frac(?![a-z]){_ARGUMENT}{_ARGUMENT}")
_DEEPEST_FRACTION = 4
_COMMAND = re.compile(r"\\(?:begin|end)\{\w+\*?\}|\\[A-Za-z]+|\\.")
_NAMED_FUNCTIONS = OPERATORS | OPERATORS_WITH_LIMITS
_DEGREES = re.compile(r"\^\s*\{?\s*∘\s*\}?")
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿˣ]+")
_HYPHEN = re.compile("(?<=[a-z]{3})-(?=[a-z]{3})")
_LOOK_ALIKES = str.maketrans("−–×⋅·∗÷⁄⩽≦⩾≧⟂∣∽≌", "--****//≤≤≥≥⊥|∼≅")
_SPELLINGS = {"<=": "≤", ">=": "≥", "!=": "≠", "**": "^", "sqrt": "√", "pi": "π"}
_SPELT = re.compile(r"<=|>=|!=|\*\*|sqrt|(?<![a-z])pi(?![a-z])")


def normalised(text: str) -> str:
    """In lower case, with one character for each sign however it was written."""
    for _ in range(_DEEPEST_FRACTION):
        text = _FRACTION.sub(r"{\1/\2}", text)
    text = _DEGREES.sub("°", _COMMAND.sub(_meaning, text))
    text = unicodedata.normalize("NFKC", _RAISED.sub(r"^\g<0>", text)).lower().translate(_LOOK_ALIKES)
    return _SPELT.sub(lambda match: _SPELLINGS[match[0]], _HYPHEN.sub(" ", text))


def terms_in(normal_text: str) -> list[str]:
    return _TERM.findall(normal_text)


def indexed(text: str) -> str:
    """Its terms in order, in which a formula is a phrase; then the stems of its words, and its pairs of characters."""
    normal = normalised(text)
    terms = terms_in(normal)
    stems = (root for term in terms if (root := stem(term)) != term)
    pairs = (pair for run in _CHINESE_RUN.findall(normal) for pair in pairs_in(run))
    return " ".join((*terms, *stems, *pairs))


def pairs_in(chinese: str) -> Iterator[str]:
    """Chinese has no spaces, and most of its words have two characters."""
    return map("".join, pairwise(chinese))


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(Stemmer("english").stemWord(word))


def _meaning(command: re.Match[str]) -> str:
    name = command[0]
    if name in _NAMED_FUNCTIONS or name == r"\sqrt":
        return f"({name[1:]})"
    return SYMBOLS.get(name, " ")
