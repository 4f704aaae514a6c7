"""What only the other rows can settle: what is under “lim”, the case of an option's letter, and stray letters."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from chalkproof.reading.ocr.latex import formula
from chalkproof.reading.ocr.marks import around
from chalkproof.reading.ocr.tokens import Doubt, Token, spelt
from chalkproof.reading.ocr.usage import with_letters_as_used

_LONE_CAPITAL = re.compile("(?<![A-Z])[XZ](?![A-Z])")
_SHAPED_LIKE = dict(zip("zZqJIlsS", "22431155", strict=True))


def _with_limits(rows: Sequence[list[Token]]) -> list[list[Token]]:
    """The rows, with each one such as x → 0 moved into the row above as a subscript. It leaves an empty row."""
    settled = list(rows)
    for index, under in enumerate(rows[1:]):
        if not any(token.text == "→" for token in under):
            continue
        row, box = settled[index], around(token.box for token in under)
        text, owners = spelt(row)
        for match in re.finditer("lim", text):
            end = owners[match.end() - 1] + 1
            word = around(token.box for token in row[owners[match.start()] : end])
            if abs(word.x - box.x) < 0.3 * word.width and box.top - word.bottom < word.height:
                doubts = tuple(doubt for token in under for doubt in token.doubts)
                settled[index] = [*row[:end], Token(f"_{{{formula(under)}}}", box, doubts=doubts), *row[end:]]
                settled[index + 1] = []
    return settled


def _with_option_letters(rows: Sequence[list[Token]]) -> list[list[Token]]:
    """The rows, with a “c.” that follows “B.” in its right case."""
    settled = list(rows)
    for index, (above, row) in enumerate(pairwise(rows), 1):
        if spelt(above)[0].startswith("B.") and spelt(row)[0].lower().startswith("c."):
            settled[index] = [Token("C", row[0].box), *row[1:]]
    return settled


def _with_stray_letters_doubted(rows: Sequence[list[Token]]) -> list[list[Token]]:
    """A term or a script that is one letter, found nowhere else and shaped like a digit, is more likely that digit."""
    written = " ".join("".join(" " * token.after_space + token.text for token in row) for row in rows)
    everything = re.sub(r"\\[a-zA-Z]+|[A-Za-z]{4,}|\b(?:is|as|has|its|If|In|all)\b", " ", written)

    def settled(token: Token) -> Token:
        for letter, digit in _SHAPED_LIKE.items():
            if re.search(rf"(?:frac|[}}^_])\{{{letter}\}}", token.text) and everything.count(letter) == 1:
                doubts = [doubt for doubt in token.doubts if doubt.source != letter]
                doubts.append(Doubt("unclear", token.box, digit, (letter,)))
                token = replace(token, text=token.text.replace(f"{{{letter}}}", f"{{{digit}}}"), doubts=tuple(doubts))
        return token

    return [[settled(token) for token in row] for row in rows]


def _with_small_unknowns(rows: Sequence[list[Token]]) -> list[list[Token]]:
    """Alone under a root or a bar, x and z have nothing to be measured by. They are capitals only if so elsewhere."""
    plain = {token.text for row in rows for token in row}
    cases = str.maketrans({capital: capital.lower() for capital in "XZ" if capital not in plain})
    return [
        [replace(token, text=_LONE_CAPITAL.sub(lambda found: found[0].translate(cases), token.text)) for token in row]
        for row in rows
    ]


def settled_across(rows: Sequence[list[Token]]) -> list[list[Token]]:
    rows = with_letters_as_used(_with_option_letters(rows))
    return _with_stray_letters_doubted(_with_small_unknowns(_with_limits(rows)))
