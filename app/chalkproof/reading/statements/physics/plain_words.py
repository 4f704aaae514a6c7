"""A question is taken at face value only if its words are plain ones, or names that the story has already used."""

import re
from collections.abc import Iterator

from chalkproof.maths.units import unit_named
from chalkproof.reading.statements.physics.draft import Draft
from chalkproof.reading.statements.physics.nouns import nouns_in

_PLAIN = (
    "what find calculate determine compute estimate work out how where much many far fast long high deep"
    " quickly is are was were"
    " be been being it its his her their he she they them him you your we the a an this that these those"
    " of in on at to for by"
    " from with and as if when after during over into onto through across between does do did will would"
    " must should can has have"
    " had there most nearly about approximately closest equal s value size magnitude average mean final"
    " new resulting total"
    " equivalent combined effective common maximum minimum greatest net take takes taken travel travels"
    " travelled traveled go goes"
    " move moves moving moved cover covers covered reach reaches reached land lands hit hits strike"
    " strikes ground floor bottom"
    " just before fall falls fallen rise rises stop stops stopping braking comes come rest air flight"
    " need needed required use"
    " uses used consumed done produce produces produced exert exerts exerted act acts acting applied"
    " flow flows flowing draw draws"
    " drawn supplied delivered dissipated stored gained absorbed released transferred transfer output"
    " developed experienced formed"
    " induced read reading object body system circuit battery supply resistor combination lens mirror"
    " image ray wave string"
    " collision impact together immediately afterwards direction kinetic gravitational elastic"
    " electrical horizontal point"
    " assuming assume neglecting ignoring negligible answer give units unit down along slope incline"
    " surface located first second smaller larger landing away terminal"
)


def novel_words(draft: Draft) -> Iterator[str]:
    """Of a question that stands apart from its numbers, the first word that may narrow what it asks."""
    for ask in (ask for ask in draft.asks if "#" not in ask.words):
        words = ask.words
        for noun in reversed(nouns_in(words)):
            words = f"{words[: noun.start]} {words[noun.end :]}"
        story = (draft.masked[: ask.start] + draft.masked[ask.end :]).lower()
        known = {*_PLAIN.split(), *re.findall("[a-z]+", story)}
        novel = (word for word in re.findall("[A-Za-z]{3,}", words) if word.lower() not in known)
        if re.search("[a-z]", story) and (word := next((word for word in novel if not unit_named(word)), None)):
            yield word
