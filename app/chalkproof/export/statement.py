"""A statement as blocks: a paragraph for each line, and its options gathered to be set side by side."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from chalkproof.export.blocks import Block, Options, Paragraph
from chalkproof.spec.prose import literal, runs

_MATHS = "\ufffc"
_LETTERS = "ABCDEFGH"
_OPTION = re.compile(r"\(?[A-H][.．、)]\s*\S")
_ROOMIER_BLANKS = {re.compile(r"(?<!_)_{4}(?!_)"): "_" * 9, re.compile(r"(?<=[(（])\s(?=[)）])"): "\u00a0" * 6}


def statement_blocks(prose: str) -> Iterator[Block]:
    lines = [piece for line in _lines(prose) for piece in _cut_at_options(line)]
    for are_options, group in groupby(lines, lambda line: bool(_OPTION.match(line))):
        run = tuple(group)
        yield from [Options(run)] if are_options and len(run) > 1 else map(Paragraph, run)


def _lines(prose: str) -> list[str]:
    lines = [""]
    for text, is_maths in runs(prose):
        first, *others = [f"${text}$"] if is_maths else literal(_with_roomier_blanks(text)).split("\n")
        lines[-1:] = [lines[-1] + first, *others]
    return [line.strip() for line in lines if line.strip()]


def _with_roomier_blanks(text: str) -> str:
    for blank, roomier in _ROOMIER_BLANKS.items():
        text = blank.sub(roomier, text)
    return text


def _cut_at_options(line: str) -> list[str]:
    """A line that holds three or more options, cut before each."""
    outside_maths = "".join(_MATHS * (len(text) + 2) if is_maths else literal(text) for text, is_maths in runs(line))
    starts: list[int] = []
    for letter in _LETTERS:
        label = re.compile(rf"(?<![^\s)）。？?：:]){letter}[.．、]").search(outside_maths, starts[-1] if starts else 0)
        if not label:
            break
        starts.append(label.start())
    cuts = [0, *starts, len(line)] if len(starts) > 2 else [0, len(line)]
    return [piece for start, end in pairwise(cuts) if (piece := line[start:end].strip())]
