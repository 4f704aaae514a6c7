"""Prose with maths in `$…$`: the one text format that statements, steps and evidence share."""

import re
from typing import NamedTuple

# The opening dollar touches its maths and no digit follows the closing one, so "$3 and $8" stays money.
_PIECE = re.compile(r"\\\$|\$\$((?:\\.|[^$\\])+)\$\$|\$(?!\s)((?:\\.|[^$\\])+)(?<!\s)\$(?!\d)", re.DOTALL)


class Run(NamedTuple):
    """A stretch of plain text, or of LaTeX without its dollars."""

    text: str
    is_maths: bool


def runs(prose: str) -> list[Run]:
    found: list[Run] = []
    plain, position = "", 0
    for match in _PIECE.finditer(prose):
        plain += prose[position : match.start()]
        position = match.end()
        if latex := match[1] or match[2]:
            found += [Run(plain, False), Run(latex.strip(), True)]
            plain = ""
        else:
            plain += "$"
    return [run for run in (*found, Run(plain + prose[position:], False)) if run.text]


def literal(text: str) -> str:
    """Prose that shows `text` as it is, whatever dollars it holds."""
    return text.replace("$", r"\$")
