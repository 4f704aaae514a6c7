"""What is printed under “lim”. The word is known only once it has been read, so this works on rows of tokens."""

import re
from collections.abc import Sequence

from chalkproof.reading.ocr.context import spelt
from chalkproof.reading.ocr.latex import formula
from chalkproof.reading.ocr.marks import around
from chalkproof.reading.ocr.tokens import Token


def with_limits(rows: Sequence[list[Token]]) -> list[list[Token]]:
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
