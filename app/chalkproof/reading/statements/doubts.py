"""The uncertainties that any subject's reader may have to report."""

from collections.abc import Sequence

from chalkproof.reading.statements.tokens import Token, prose
from chalkproof.spec import Uncertainty
from chalkproof.system.language import Language, Words

_MAX_QUOTED_TOKENS = 40


def unread(tokens: Sequence[Token], language: Language) -> Uncertainty:
    quoted = _quoted(tokens)
    words = Words(f"I did not understand “{quoted}”.", f"未能理解“{quoted}”。")
    return Uncertainty(kind="unread", message=words.say(language), source=prose(tokens))


def not_understood(tokens: Sequence[Token], language: Language) -> list[Uncertainty]:
    """The unread words, and for each formula among them that does not parse, the reason."""
    faults = [
        Uncertainty(kind="unread", message=f"“{token.shown}”: {token.fault.say(language)}", source=token.shown)
        for token in tokens
        if token.fault and token.node is None
    ]
    return faults if len(faults) == len(tokens) else [unread(tokens, language), *faults]


def ambiguous_formulas(tokens: Sequence[Token], language: Language) -> list[Uncertainty]:
    return [
        Uncertainty(kind="doubtful", message=token.fault.say(language), source=token.shown)
        for token in tokens
        if token.fault and token.node is not None
    ]


def ambiguous(tokens: Sequence[Token], language: Language, alternatives: Sequence[str] = ()) -> Uncertainty:
    quoted = _quoted(tokens)
    words = Words(f"“{quoted}” can be read in more than one way.", f"“{quoted}”有不止一种理解。")
    return Uncertainty(
        kind="doubtful", message=words.say(language), source=prose(tokens), alternatives=tuple(alternatives)
    )


def missing(words: Words, language: Language) -> Uncertainty:
    return Uncertainty(kind="missing", message=words.say(language))


def nothing_asked(language: Language, label: str = "") -> Uncertainty:
    where = f" in part {label}" if label else ""
    return missing(Words(f"I found no question{where} that I can read.", f"{label}没有找到能读懂的问题。"), language)


def _quoted(tokens: Sequence[Token]) -> str:
    return prose(tokens[:_MAX_QUOTED_TOKENS]) + ("…" if len(tokens) > _MAX_QUOTED_TOKENS else "")
