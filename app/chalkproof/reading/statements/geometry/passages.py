"""Parses a stem or a part into its items, and notes what could not be read."""

from functools import cache
from typing import NamedTuple, cast

from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.chart import Grammar
from chalkproof.reading.statements.geometry.lexicon import constructions, goals, measurements, names, terms
from chalkproof.reading.statements.geometry.meanings import Item, Items
from chalkproof.reading.statements.geometry.tokens import recut
from chalkproof.reading.statements.tokens import Tokens
from chalkproof.spec import Uncertainty
from chalkproof.system.language import Language


class Said(NamedTuple):
    """An item, the words that say it, and its part: None for the stem."""

    item: Item
    tokens: Tokens
    part: int | None


@cache
def _grammar() -> Grammar:
    return Grammar(module.LEXICON for module in (names, terms, measurements, constructions, goals))


def read_passage(tokens: Tokens, part: int | None, language: Language) -> tuple[list[Said], list[Uncertainty]]:
    said: list[Said] = []
    open_points: list[Uncertainty] = []
    for phrase in _grammar().cover(recut(tokens), "clause"):
        meanings = cast(tuple[Items, ...], phrase.meanings)
        if len(meanings) > 1:
            meanings = _likeliest(meanings, phrase.tokens)
        if not meanings:
            open_points.append(doubts.unread(phrase.tokens, language))
        elif len(meanings) > 1:
            open_points.append(doubts.ambiguous(phrase.tokens, language))
        said += (Said(item, phrase.tokens, part) for item in (meanings[0] if meanings else ()))
    return said, open_points


def _likeliest(meanings: tuple[Items, ...], tokens: Tokens) -> tuple[Items, ...]:
    """The sentence "AD is the altitude" says what AD is; it does not make AD as long as some other altitude."""
    naming = tuple(items for items in meanings if all(item.kind == "mention" for item in items))
    return cast(tuple[Items, ...], _grammar().meanings(tokens, "outranking_fact")) or naming or meanings


def option_values(tokens: Tokens) -> tuple[str, ...]:
    """The values in an option such as `16 or 17`; none if it says anything else."""
    meanings = _grammar().meanings(recut(tokens), "option") if tokens else ()
    return cast(tuple[str, ...], meanings[0]) if len(meanings) == 1 else ()
