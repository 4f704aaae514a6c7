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


def ambiguous(tokens: Sequence[Token], language: Language, alternatives: Sequence[str] = ()) -> Uncertainty:
    quoted = _quoted(tokens)
    words = Words(f"“{quoted}” can be read in more than one way.", f"“{quoted}”有不止一种理解。")
    return Uncertainty(
        kind="doubtful", message=words.say(language), source=prose(tokens), alternatives=tuple(alternatives)
    )


def missing(words: Words, language: Language) -> Uncertainty:
    return Uncertainty(kind="missing", message=words.say(language))


def nothing_asked(language: Language) -> Uncertainty:
    return missing(Words("I found no question that I can read.", "没有找到能读懂的问题。"), language)


def _quoted(tokens: Sequence[Token]) -> str:
    return prose(tokens[:_MAX_QUOTED_TOKENS]) + ("…" if len(tokens) > _MAX_QUOTED_TOKENS else "")
