"""A reading in the making: quantities with the names that they may have."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from chalkproof.physics.notation import Given, parse_given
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
    repeats: list[Mention] = field(default_factory=list)
    """Numbers that only point to an earlier one: “the 3 kg block”."""

    def having(self, *roles: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.names[0] in roles]

    def rename(self, slot: Slot, name: str, *, is_size: bool = False) -> None:
        mention = replace(slot.mention, amount=abs(slot.mention.amount)) if is_size else slot.mention
        self.exchange(slot, Slot(mention, (name,), is_cued=True))

    def exchange(self, slot: Slot, other: Slot) -> None:
        self.slots[self.slots.index(slot)] = other

    def ask_for(self, roles: Collection[str], name: str) -> bool:
        """Takes a question about any of the roles to be about this name, and tells whether there is one."""
        is_asked = any(ask.roles[0] in roles for ask in self.asks)
        self.asks = [replace(ask, roles=(name,)) if ask.roles[0] in roles else ask for ask in self.asks]
        return is_asked

    def imply(self, formal: str, source: str) -> None:
        self.implied.append(Implied(parse_given(formal), source, is_stated=True))
