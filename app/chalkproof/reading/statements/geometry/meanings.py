"""What the phrases of the geometry grammar mean.

A name or a term means a draft: formal notation in which `@role(arguments)` stands for what only the whole statement
can settle, such as `@hypotenuse()`. A list means a tuple of drafts, and a clause a tuple of Items.
"""

from typing import Literal, NamedTuple

from chalkproof.reading.statements.rules import Lexicon

Drafts = tuple[str, ...]


class Item(NamedTuple):
    """A `subject` is the triangle that the sentences are about; a `mention` matters only for what its roles imply."""

    kind: Literal["subject", "mention", "object", "relation", "target", "claim", "form"]
    draft: str


Items = tuple[Item, ...]

COMMA = "(,|and|, and|和|与|及|以及|, 且)"


def relations(*drafts: str) -> Items:
    return tuple(Item("relation", draft) for draft in drafts)


def mentions(*drafts: str) -> Items:
    return tuple(Item("mention", draft) for draft in drafts)


def role(name: str, *arguments: str) -> str:
    return f"@{name}({','.join(arguments)})"


def add_list(lexicon: Lexicon, member: str, plural: str = "") -> None:
    """Adds the plural of a category: one or more of its phrases, as a tuple."""
    plural = plural or f"{member}s"
    lexicon.add(plural, f"<{member}>", lambda only: (only,))
    lexicon.add(plural, f"<{plural}> {COMMA} <{member}>", lambda others, last: (*others, last))
