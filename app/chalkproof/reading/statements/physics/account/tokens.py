"""Cuts a statement, or a phrase of the lexicon, into English stems, Chinese characters, quantities and marks."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

MARK = "."
"""The key of punctuation and of a symbol such as R_1. Neither needs an account."""

_TOKEN = re.compile(
    r"(?P<role><\w+>)|(?P<number>#\0*)"
    r"|(?P<symbol>(?:[A-Za-zΑ-ω]|mu|rho|theta|eta|lambda|omega)(?:_(?:[A-Za-z\d]+|\w)|\d|(?![A-Za-z])))"
    r"|(?P<word>[A-Za-z]+(?:'[a-z]+)?)|(?P<character>[^\W\d_])|[^\s-]"
)
_DETERMINERS = frozenset(("a", "an", "the", "its", "his", "her", "their", "this", "your"))
_ENDINGS = tuple(
    (re.compile(ending), rest)
    for ending, rest in (
        (r"'s$", ""),
        (r"(?<=..)ie[sd]$", "y"),
        (r"(?:(?<=x)|(?<=^gas)|(?<=^bus))es$|(?<=..[^sui])(?<!^ga)s$", ""),
        # A short word keeps its e, or “note” would be “not”, and “rate” a rat.
        (r"^([^aeiou][aeiou][^aeiouwxy])(?:ed|ing)$", r"\1e"),
        (r"(?<=...)(?:ed|ing)$|(?<=....)e$", ""),
        (r"(?<=.)([bdglmnprt])\1$", r"\1"),
    )
)


class Token(NamedTuple):
    key: str
    start: int
    end: int

    @property
    def is_quantity(self) -> bool:
        return self.key.startswith("<")


def tokens_in(text: str, roles: Mapping[int, str]) -> list[Token]:
    """The roles are those of the blotted-out numbers, by their places. Determiners are left out."""
    return [
        Token(_key(found, roles), *found.span())
        for found in _TOKEN.finditer(text)
        if found[0].lower() not in _DETERMINERS
    ]


def _key(found: re.Match[str], roles: Mapping[int, str]) -> str:
    if found["number"]:
        return f"<{roles.get(found.start(), '')}>"
    if found["word"]:
        return _stem(found[0].lower())
    return found["role"] or found["character"] or MARK


def _stem(word: str) -> str:
    """Crude, but the same for the lexicon and the statement: “slides” and “sliding” are both “slid”."""
    for ending, rest in _ENDINGS:
        word = ending.sub(rest, word)
    return word


@cache
def _keys_of_piece(piece: str) -> tuple[str, ...]:
    return tuple(token.key for token in tokens_in(piece, {}))


def keys_of(phrase: str) -> tuple[str, ...]:
    """Of a phrase of the lexicon, whose English words are joined by hyphens."""
    return tuple(key for piece in phrase.split("-") for key in _keys_of_piece(piece))
