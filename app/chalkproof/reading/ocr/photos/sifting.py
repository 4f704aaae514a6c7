"""Which lines of a photo belong to the print, and which are working, captions or scraps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from chalkproof.reading.ocr.photos.bands import Band

_WORD = re.compile(r"[\u3400-\u9fff]|[A-Za-z][a-z]{2,}")
_LABELLED = re.compile(r"[A-D][.、]|.*[A-C]\..+[B-D]\.|\((?:\d|[a-hA-D]|[ivxIVX]+)\).|[①-⑨].|\d{1,2}[.、]\D")
_WORKING = re.compile(r"(?:\(\d\))?(?:[解答][:;.,(]|解$|证明:|[∵∴])")
_CAPTION = re.compile(r"\(?(?:第.{1,6}题图?|\d+题图|备用图|图.{1,7}|(?i:fig(?:ure|\.)?)\d+|第\d+页.*)\)?")
_FINISHED = re.compile(r"(?:[.。?_]|\(\)?)$")
_LONGEST_INSTRUCTION = 30


class Role(Enum):
    PRINT = auto()
    WORKING = auto()
    SCRAP = auto()


@dataclass(frozen=True)
class Sighting:
    """A line as first read, with no spaces. `sureness` is the mean of its characters' scores."""

    band: Band
    text: str
    sureness: float
    is_cut_off: bool
    is_by_a_figure: bool


def roles_of(lines: Sequence[Sighting], size: float) -> list[Role]:
    """The role of each line, given in reading order."""
    roles = []
    printed: list[Sighting] = []
    for line in lines:
        roles.append(_role(line, printed, size))
        if roles[-1] is Role.PRINT:
            printed.append(line)
    return roles


def _role(line: Sighting, printed: Sequence[Sighting], size: float) -> Role:
    if _CAPTION.fullmatch(line.text):
        return Role.SCRAP
    if line.sureness < (0.9 if line.is_cut_off else 0.55):
        return _set_aside(line)
    if _WORKING.match(line.text):
        return Role.WORKING
    words = len(_WORD.findall(line.text))
    if _LABELLED.match(line.text) or words >= (8 if line.is_by_a_figure else 4):
        return Role.PRINT
    if not printed:
        return _set_aside(line) if line.is_by_a_figure and words < 2 else Role.PRINT
    last = printed[-1]
    drop = line.band.middle[1] - float(last.band.y_at(line.band.middle[0]))
    follows = 0.6 * size < drop < 3 * size and line.band.left < last.band.left + 2.5 * size
    if not _FINISHED.search(last.text):
        return Role.PRINT if follows or (not line.is_by_a_figure and line.sureness > 0.93) else _set_aside(line)
    # An instruction alone, such as “Solve these.”, still waits for its formulas.
    worded = "".join(earlier.text for earlier in printed if _WORD.search(earlier.text))
    waits = not re.search(r"[=<>\d]", worded[3:]) and len(_WORD.findall(worded)) < _LONGEST_INSTRUCTION
    return Role.PRINT if (follows and words > 1) or (waits and not line.is_by_a_figure) else _set_aside(line)


def _set_aside(line: Sighting) -> Role:
    """What might be a given is never dropped in silence."""
    may_be_given = re.search(".[=<>≤≥≠⊥∥].", line.text) or (not line.is_by_a_figure and re.search(r"\d", line.text))
    return Role.WORKING if may_be_given else Role.SCRAP
