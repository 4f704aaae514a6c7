"""A statement laid out as stem, parts and options: what every subject's reader is given."""

from collections.abc import Callable
from dataclasses import dataclass

from chalkproof.reading.statements.cleaning import clean
from chalkproof.reading.statements.items import take_number, without_marks
from chalkproof.reading.statements.labels import take_options, take_parts
from chalkproof.reading.statements.tokens import Tokens, prose, tokenise
from chalkproof.spec import ProblemSpec
from chalkproof.system.language import Language, language_of


@dataclass(frozen=True)
class Passage:
    """A part under its label, or an option under its letter."""

    label: str
    tokens: Tokens


@dataclass(frozen=True)
class Statement:
    text: str
    number: str
    language: Language
    stem: Tokens
    """All of a problem without parts; otherwise what the parts share, perhaps nothing."""
    parts: tuple[Passage, ...]
    options: tuple[Passage, ...]

    def tokens(self) -> Tokens:
        return (*self.stem, *(token for passage in (*self.parts, *self.options) for token in passage.tokens))

    def spec(self) -> ProblemSpec:
        """The text, number, language and format, for a reader to fill in with `but`."""
        has_blank = any(token.kind == "blank" for token in self.tokens())
        return ProblemSpec(
            text=self.text,
            number=self.number,
            language=self.language,
            format="multiple_choice" if self.options else "fill_in" if has_blank else "open",
        )


SubjectReader = Callable[[Statement], ProblemSpec | None]
"""Reads a statement of its own subject, and gives None for any other."""


def lay_out(text: str) -> Statement:
    number, text = take_number(without_marks(clean(text)))
    text, options = take_options(text)
    stem, parts = take_parts(text)
    if not parts:
        label, stem = take_number(stem, bracketed=True)
        number += label
    stem_tokens = tokenise(stem)
    lines, passages = [prose(stem_tokens)], []
    for part in parts:
        lead, inner_parts = take_parts(part.text)
        lead_tokens = tokenise(lead)
        inner = [Passage(label, tokenise(words)) for label, words in inner_parts]
        lines += [f"{part.label} {prose(lead_tokens)}".strip(), *(f"{p.label} {prose(p.tokens)}" for p in inner)]
        passages += [Passage(part.label + p.label, lead_tokens + p.tokens) for p in inner or [Passage("", ())]]
    choices = tuple(Passage(letter, tokenise(words)) for letter, words in options)
    lines += [f"{choice.label}. {prose(choice.tokens)}" for choice in choices]
    shown = "\n".join(filter(None, lines))
    return Statement(shown, number, language_of(shown), stem_tokens, tuple(passages), choices)
