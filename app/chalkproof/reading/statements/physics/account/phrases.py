"""A table of phrases, each with the conditions under which it is accounted for.

A table is text. `[condition]` begins a section, and white space separates its phrases. In a phrase, hyphens join
English words, whose endings and determiners do not matter; `(up|down|)` is a choice, perhaps of nothing; and `<s|h>`
is a quantity with one of those roles. A phrase that stands in several sections needs only one of them to hold.
Under `[strictly condition]`, a phrase means more than its words: where it does not hold, nothing accounts for them.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from chalkproof.reading.statements.physics.account.tokens import Token, keys_of

_SECTION = re.compile(r"\[(strictly )?([^\]]*)\]([^\[]*)")
_CHOICE = re.compile(r"(\([^()]*\)|<[^<>]*>)")


class Occurrence(NamedTuple):
    places: range
    """Among the tokens."""
    conditions: tuple[str, ...]
    is_strict: bool = False


class Phrases:
    def __init__(self, *tables: str) -> None:
        self._conditions: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._strict: set[tuple[str, ...]] = set()
        for strictly, condition, section in _SECTION.findall("".join(tables)):
            for keys in (keys_of(phrase) for written in section.split() for phrase in _spelt_out(written)):
                self._conditions[keys] = (*self._conditions.get(keys, ()), condition)
                self._strict.update([keys] if strictly else [])
        self.conditions = tuple(dict.fromkeys(each for held in self._conditions.values() for each in held))
        self._longest = max(map(len, self._conditions))

    def occurrences(self, tokens: Sequence[Token]) -> Iterator[Occurrence]:
        """All of them, also those that overlap."""
        keys = tuple(token.key for token in tokens)
        for start in range(len(keys)):
            for end in range(start + 1, min(start + self._longest, len(keys)) + 1):
                if conditions := self._conditions.get(keys[start:end]):
                    yield Occurrence(range(start, end), conditions, keys[start:end] in self._strict)


@cache
def phrases_of(*tables: str) -> Phrases:
    """Built when first used."""
    return Phrases(*tables)


def is_inside(inner: range, others: Iterable[range]) -> bool:
    """Whether it is a part of one of them, and not the whole."""
    return any(outer.start <= inner.start and inner.stop <= outer.stop and inner != outer for outer in others)


def _spelt_out(written: str) -> Iterator[str]:
    return map("-".join, product(*map(_choices, _CHOICE.split(written))))


def _choices(piece: str) -> list[str]:
    if piece.startswith("<"):
        return [f"<{role}>" for role in piece[1:-1].split("|")]
    return piece[1:-1].split("|") if piece.startswith("(") else [piece]
