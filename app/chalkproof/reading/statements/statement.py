"""A statement laid out as stem, parts and options: what every subject's reader is given."""

from collections.abc import Callable
from dataclasses import dataclass

from chalkproof.reading.statements.cleaning import clean
from chalkproof.reading.statements.items import take_items, take_number, without_marks
from chalkproof.reading.statements.labels import Labelled, take_options, take_parts
from chalkproof.reading.statements.naming import context_for
from chalkproof.reading.statements.tokens import Tokens, parsed, prose, tokenise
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
    options_part: str = ""
    """The label of the part that the options stand in, where there are parts."""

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


def lay_out(text: str, *, keeps_markup: bool = False) -> Statement:
    """Raises LimitError for a formula that is past a limit."""
    number, stem, parts, options, options_part = _cut_up(without_marks(clean(text, keeps_markup=keeps_markup)))
    whole = " ".join((stem, *(part.text for part in parts)))
    context = context_for([token.text for token in tokenise(whole) if token.kind == "maths"], whole)

    def passage(label: str, words: str) -> Passage:
        return Passage(label, parsed(tokenise(words), context))

    shared = passage("", stem)
    choices = tuple(passage(*option) for option in options)
    printed, passages = [shared], []
    for part in parts:
        lead_text, inner_parts = take_parts(part.text)
        lead, inner = passage(part.label, lead_text), [passage(*inner_part) for inner_part in inner_parts]
        printed += [lead, *inner]
        passages += [Passage(lead.label + each.label, lead.tokens + each.tokens) for each in inner] or [lead]
    lines = [f"{each.label} {prose(each.tokens)}".strip() for each in printed]
    place = next((index + 1 for index, each in enumerate(printed) if each.label == options_part != ""), len(lines))
    lines[place:place] = [f"{choice.label}. {prose(choice.tokens)}" for choice in choices]
    shown = "\n".join(filter(None, lines))
    return Statement(shown, number, language_of(shown), shared.tokens, tuple(passages), choices, options_part)


def _cut_up(text: str) -> tuple[str, str, list[Labelled], list[Labelled], str]:
    """The number, stem, parts, options and the options' part. Numbered items are read as the parts of one problem."""
    heading, items = take_items(text)
    if items:
        return "", heading, items, [], ""
    number, text = take_number(text)
    stem, parts = take_parts(text)
    with_options = [(index, cut) for index, part in enumerate(parts) if (cut := take_options(part.text))[1]]
    if len(with_options) == 1:
        index, (words, options) = with_options[0]
        parts[index] = Labelled(parts[index].label, words)
        return number, stem, parts, options, parts[index].label
    text, options = take_options(text)
    stem, parts = take_parts(text)
    if not parts:
        label, stem = take_number(stem, bracketed=True)
        number += label
    return number, stem, parts, options, ""
