"""What the reading of a physics problem leaves open, in words."""

from collections.abc import Sequence

from chalkproof.reading.statements.physics.mentions import Mention
from chalkproof.spec import Uncertainty
from chalkproof.spec.prose import literal
from chalkproof.system.language import Language, Words


def unplaced(mention: Mention, language: Language) -> Uncertainty:
    shown = literal(mention.source)
    words = Words(f"I could not tell what “{shown}” measures.", f"未能判断“{shown}”是什么量。")
    return Uncertainty(kind="unread", message=words.say(language), source=shown)


def guessed(source: str, language: Language) -> Uncertainty:
    shown = literal(source.replace("#", "…"))
    words = Words(f"I am not sure of the part that “{shown}” plays.", f"不能确定“{shown}”在题中的含义。")
    return Uncertainty(kind="doubtful", message=words.say(language), source=shown)


def not_accounted_for(source: str, language: Language) -> Uncertainty:
    shown = literal(source)
    words = Words(
        f"“{shown}” may matter, and no law that I used accounts for it.",
        f"“{shown}”可能影响结果，而所用规律没有考虑它。",
    )
    return Uncertainty(kind="doubtful", message=words.say(language), source=shown)


def unfamiliar(sources: Sequence[str], language: Language) -> Uncertainty:
    shown = [f"“{literal(source)}”" for source in sources]
    words = Words(
        f"I do not know whether these words bear on the answer: {', '.join(shown)}.",
        f"不能确定这些词语是否影响结果：{'、'.join(shown)}。",
    )
    return Uncertainty(kind="unread", message=words.say(language), source=literal(sources[0]))
