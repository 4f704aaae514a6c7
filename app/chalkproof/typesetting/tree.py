"""A formula as it is laid out: what the LaTeX parser gives, and what the Typst, MathML and Word writers take."""

from dataclasses import dataclass
from typing import Literal

Style = Literal[
    "upright", "italic", "bold", "bold_upright", "blackboard", "calligraphic", "script", "sans", "mono",
    "display", "inline", "operator", "unspaced",
]  # fmt: skip
Mark = Literal[
    "hat", "tilde", "macron", "dot", "dots", "arrow", "left_arrow", "both_arrows", "arc",
    "overline", "underline", "overbrace", "underbrace", "box", "cancel", "phantom",
]  # fmt: skip


@dataclass(frozen=True)
class Symbol:
    character: str


@dataclass(frozen=True)
class Text:
    words: str


@dataclass(frozen=True)
class Operator:
    """A name such as sin. With `limits`, its scripts stand under and over it."""

    name: str
    limits: bool = False


@dataclass(frozen=True)
class Space:
    em: float


@dataclass(frozen=True)
class Primes:
    count: int


@dataclass(frozen=True)
class Stretched:
    character: str
    em: float


@dataclass(frozen=True)
class Row:
    items: tuple["Node", ...] = ()


@dataclass(frozen=True)
class Styled:
    style: Style
    inside: "Node"


@dataclass(frozen=True)
class Marked:
    mark: Mark
    inside: "Node"


@dataclass(frozen=True)
class Degrees:
    inside: "Node"


@dataclass(frozen=True)
class Fraction:
    top: "Node"
    bottom: "Node"
    is_binomial: bool = False


@dataclass(frozen=True)
class Root:
    inside: "Node"
    index: "Node | None" = None


@dataclass(frozen=True)
class Scripts:
    base: "Node"
    below: "Node | None" = None
    above: "Node | None" = None
    stacked: bool = False
    """Under and over the base, and not beside it."""


@dataclass(frozen=True)
class Fenced:
    """A delimiter may be empty."""

    left: str
    inside: "Node"
    right: str


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple["Node", ...], ...]
    alignment: str
    """Of its columns, as l, c and r, over and over. "rl" lines equations up."""


Node = (
    Symbol | Text | Operator | Space | Primes | Stretched | Row | Styled | Marked | Degrees | Fraction | Root | Scripts
    | Fenced | Table
)  # fmt: skip
NOTHING = Row()


def row_of(*items: Node | None) -> Node:
    """One item stands for itself."""
    kept = tuple(item for item in items if item and item != NOTHING)
    return kept[0] if len(kept) == 1 else Row(kept)
