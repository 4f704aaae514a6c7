"""A reading in the making: quantities with the names that they may have."""

from dataclasses import dataclass, field

from chalkproof.physics.notation import Given
from chalkproof.reading.statements.physics.asking import Ask
from chalkproof.reading.statements.physics.implied import Implied
from chalkproof.reading.statements.physics.mentions import Mention


@dataclass(frozen=True)
class Slot:
    mention: Mention
    names: tuple[str, ...]
    is_cued: bool

    def given(self, name: str) -> Given:
        return Given(name, self.mention.amount, self.mention.unit)


@dataclass
class Draft:
    masked: str
    scenes: dict[str, str]
    """Formal readings of situations, each with its words."""
    slots: list[Slot]
    asks: list[Ask]
    implied: list[Implied]
    unsure: list[str] = field(default_factory=list)
    """Words whose reading was a guess."""
