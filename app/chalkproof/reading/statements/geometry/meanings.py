"""What the phrases of the geometry grammar mean.

A name or a term means a draft: formal notation in which `@role(arguments)` stands for what only the whole statement
can settle, such as `@hypotenuse()`. A list means a tuple of drafts, and a clause a tuple of Items.
"""

from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

from chalkproof.reading.statements.rules import Lexicon

Drafts = tuple[str, ...]
Stretch = tuple[str, str]


class Item(NamedTuple):
    """A `subject` is what the sentences are about, and so is a `shape` outside a claim.

    A `mention` matters only for what its roles imply.
    """

    kind: Literal["subject", "shape", "mention", "object", "relation", "target", "claim", "form"]
    draft: str


Items = tuple[Item, ...]

COMMA = "(,|and|, and|和|与|及|以及|, 且)"
BE = "(is|are|be|being)"
SHI = "[分别] (是|为)"
IN_TURN = "[[,] respectively]"
# What may stand between points and the word that says where they are, and after it in Chinese.
_A_POINT = "[a|any|two|three|four] [moving|variable|fixed|arbitrary] [point|points|taken|chosen]"
ON = f"[{BE} {_A_POINT}|[all] (lies|lie)|moves]"
SOME_POINTS = "[的] [任意] [一|两|三|四] [个] [动|定] 点"


def relations(*drafts: str) -> Items:
    return tuple(Item("relation", draft) for draft in drafts)


def mentions(*drafts: str) -> Items:
    return tuple(Item("mention", draft) for draft in drafts)


def role(name: str, *arguments: str) -> str:
    return f"@{name}({','.join(arguments)})"


THE_TRIANGLE, THE_CIRCLE = role("triangle"), role("circle")
REPEATED = role("repeated")
"""Begins what is said of a further side of the same length."""


def add_list(lexicon: Lexicon, member: str, plural: str = "") -> None:
    """Adds the plural of a category: one or more of its phrases, as a tuple."""
    plural = plural or f"{member}s"
    lexicon.add(plural, f"<{member}>", lambda only: (only,))
    lexicon.add(plural, f"<{plural}> {COMMA} <{member}>", lambda others, last: (*others, last))


def of_both(said_of_one: Callable[..., Items | None]) -> Callable[..., Items | None]:
    """What “… and … are both of this kind” means, from what it means for one shape to be of it."""

    def said(one: str, other: str, kind: Hashable) -> Items | None:
        first, second = said_of_one(one, kind), said_of_one(other, kind)
        return first + second if first and second else None

    return said
