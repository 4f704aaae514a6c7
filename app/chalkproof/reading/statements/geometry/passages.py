"""Parses a stem or a part into its items, and notes what could not be read."""

import itertools
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, cast

from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.chart import Grammar, Phrase
from chalkproof.reading.statements.geometry.lexicon import (
    about_circles,
    circles,
    crossings,
    goals,
    lines,
    measurements,
    motions,
    names,
    points,
    polygons,
    terms,
    triangles,
)
from chalkproof.reading.statements.geometry.meanings import Item, Items
from chalkproof.reading.statements.geometry.tokens import recut
from chalkproof.reading.statements.tokens import Tokens
from chalkproof.spec import Uncertainty
from chalkproof.system.language import Language


class Said(NamedTuple):
    """An item, and the words that say it."""

    item: Item
    tokens: Tokens


class Parsed(NamedTuple):
    said: list[Said]
    doubts: list[Uncertainty]


_TOPICS = (
    names,
    terms,
    measurements,
    points,
    lines,
    triangles,
    crossings,
    polygons,
    circles,
    about_circles,
    motions,
    goals,
)


@cache
def _grammar() -> Grammar:
    return Grammar(topic.LEXICON for topic in _TOPICS)


def read_passage(tokens: Tokens, language: Language) -> Parsed:
    parsed = Parsed([], [])
    for phrase in _with_wider_gaps(_grammar().cover(recut(tokens), "clause")):
        meanings = cast(tuple[Items, ...], phrase.meanings)
        if len(meanings) > 1:
            meanings = _likeliest(meanings, phrase.tokens)
        if not meanings:
            parsed.doubts.append(doubts.unread(phrase.tokens, language))
        elif len(meanings) > 1:
            parsed.doubts.append(doubts.ambiguous(phrase.tokens, language))
        parsed.said.extend(Said(item, phrase.tokens) for item in (meanings[0] if meanings else ()))
    return parsed


def _with_wider_gaps(phrases: list[Phrase]) -> Iterator[Phrase]:
    """A given or a goal that touches unread words is unread too: they may change it, as "of the incircle" would."""

    def is_unread(index: int) -> bool:
        meanings = cast(tuple[Items, ...], phrases[index].meanings)
        is_weighty = any(item.kind in ("relation", "target", "claim") for items in meanings for item in items)
        return not meanings or (
            is_weighty and not all(near.meanings for near in phrases[max(0, index - 1) : index + 2])
        )

    for unread, run in itertools.groupby(range(len(phrases)), is_unread):
        members = [phrases[index] for index in run]
        yield from [Phrase(tuple(token for member in members for token in member.tokens), ())] if unread else members


def _likeliest(meanings: tuple[Items, ...], tokens: Tokens) -> tuple[Items, ...]:
    """The sentence "AD is the altitude" says what AD is; it does not make AD as long as some other altitude."""
    naming = tuple(items for items in meanings if all(item.kind == "mention" for item in items))
    return cast(tuple[Items, ...], _grammar().meanings(tokens, "outranking_fact")) or naming or meanings


def option_values(tokens: Tokens) -> tuple[str, ...]:
    """The values in an option such as `16 or 17`; none if it says anything else."""
    meanings = _grammar().meanings(recut(tokens), "option") if tokens else ()
    return cast(tuple[str, ...], meanings[0]) if len(meanings) == 1 else ()
