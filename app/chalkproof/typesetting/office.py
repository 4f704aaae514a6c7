"""What the writers of MathML and of Word's equations share: XML text, and a tree grouped as an editor wants it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from xml.sax.saxutils import escape

from chalkproof.typesetting.tree import Degrees, Fenced, Node, Operator, Row, Scripts, Symbol, Text, row_of

LARGE_OPERATORS = frozenset("∑∏∫∬∭∮⋃⋂")
INTEGRALS = frozenset("∫∬∭∮")

_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Any of them may close any other, as in the interval (0, 1].
_OPENING, _CLOSING = "([{⟨⌊⌈", ")]}⟩⌋⌉"
_LONE = frozenset(_OPENING + _CLOSING + "|")
_DEEPEST_BRACKETS = 12


def legible(text: str) -> str:
    """With a space for each character that XML cannot hold."""
    return _NOT_XML.sub(" ", text)


def xml_text(text: str) -> str:
    return escape(legible(text), {'"': "&quot;"})


def is_stacked(node: Scripts) -> bool:
    match node.base:
        case Operator(limits=True):
            return True
        case Symbol(character) if character in LARGE_OPERATORS - INTEGRALS:
            return True
    return node.stacked


def grouped(row: Row) -> list[Node]:
    """Each number as one item, and each pair of brackets as one, so that a power belongs to all that it should."""
    return _with_brackets_paired(_with_whole_numbers(row.items))


def is_number(node: Node) -> bool:
    return isinstance(node, Symbol) and node.character.replace(".", "").isdecimal()


def _with_whole_numbers(items: Sequence[Node]) -> list[Node]:
    whole: list[Node] = []
    for item in items:
        digits = _character_of(item)
        if whole and is_number(whole[-1]) and (digits.isdecimal() or item == Symbol(".")):
            number = Symbol(_character_of(whole.pop()) + digits)
            whole.append(replace(item, base=number) if isinstance(item, Scripts) else number)
        elif whole and is_number(whole[-1]) and isinstance(item, Degrees) and is_number(item.inside):
            whole.append(Degrees(Symbol(_character_of(whole.pop()) + _character_of(item.inside))))
        else:
            whole.append(item)
    return whole


def _with_brackets_paired(items: Sequence[Node]) -> list[Node]:
    paired: list[Node] = []
    opened: list[tuple[int, str]] = []
    bars_pair = sum(_character_of(item) == "|" for item in items) % 2 == 0
    for item in items:
        character, is_bare = _character_of(item), isinstance(item, Symbol)
        in_bars = bool(opened) and opened[-1][1] == "|"
        if opened and character and (character == "|" if in_bars else character in _CLOSING):
            start, left = opened.pop()
            fenced = Fenced(left, row_of(*paired[start + 1 :]), character)
            paired[start:] = [Scripts(fenced, item.below, item.above) if isinstance(item, Scripts) else fenced]
            continue
        if is_bare and character in _OPENING + "|" * bars_pair and len(opened) < _DEEPEST_BRACKETS:
            opened.append((len(paired), character))
        paired.append(item)
    # An editor takes a lone bracket or bar for a mistake, unless it is text.
    return [Text(sign) if isinstance(item, Symbol) and (sign := item.character) in _LONE else item for item in paired]


def _character_of(item: Node) -> str:
    base = item.base if isinstance(item, Scripts) else item
    return base.character if isinstance(base, Symbol) else ""
