"""What a comparison comes to."""

from typing import NamedTuple

from chalkproof.system.language import Words


class Likeness(NamedTuple):
    """`equal` is None where it cannot be told."""

    equal: bool | None
    reason: Words


def same(en: str, zh: str) -> Likeness:
    return Likeness(True, Words(en, zh))


def different(en: str, zh: str) -> Likeness:
    return Likeness(False, Words(en, zh))


def unknown(en: str, zh: str) -> Likeness:
    return Likeness(None, Words(en, zh))
