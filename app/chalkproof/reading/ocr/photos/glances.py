"""A strip as the recogniser reads it whole, which blur and stray pen strokes harm least."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from statistics import fmean

from chalkproof.reading.ocr.alphabet import is_known
from chalkproof.reading.ocr.marks import Box
from chalkproof.reading.ocr.photos.strips import AXIS, SIZE, Strip
from chalkproof.reading.ocr.recogniser import Character, recogniser
from chalkproof.reading.ocr.tokens import Token
from chalkproof.system.cancelling import Cancel

# Each is a height in sizes, and how far the strip is widened.
_GLANCES = ((1.4, 1.0), (1.7, 1.3), (1.25, 1.15))
_PLAIN = 0.9
_ALSO_KNOWN = frozenset("□∵∴")


def legibility(strip: Strip, cancel: Cancel) -> float:
    """About how many characters one glance is sure of."""
    return sum(_support(seen) ** 4 for seen in _glance(strip, *_GLANCES[0], cancel) if seen.text.isalnum())


def glanced(strip: Strip, cancel: Cancel) -> list[Token]:
    """The surest of several readings, each character scored by them all."""
    readings: list[list[Character]] = []
    for glance in _GLANCES:
        readings.append(_glance(strip, *glance, cancel))
        if all(_support(seen) > _PLAIN for seen in readings[-1] if seen.text not in ",.、。"):
            break
    polled = (_polled(reading, readings) for reading in readings)
    return _tokens(max(polled, key=lambda reading: sum(_support(seen) - 0.3 for seen in reading)))


def _glance(strip: Strip, height: float, stretch: float, cancel: Cancel) -> list[Character]:
    return [
        seen._replace(x=seen.x + strip.start, scores=known)
        for seen in recogniser().read(strip.shade(height), stretch, cancel)
        if (known := {text: score for text, score in seen.scores.items() if is_known(text) or text in _ALSO_KNOWN})
    ]


def _support(seen: Character) -> float:
    return seen.scores[seen.text]


def _polled(reading: list[Character], readings: Sequence[list[Character]]) -> list[Character]:
    votes: list[list[dict[str, float]]] = [[] for _ in reading]
    for other in readings:
        ours, theirs = ([seen.text for seen in each] for each in (reading, other))
        for _, start, end, other_start, other_end in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes():
            if end - start == other_end - other_start:
                for ballots, twin in zip(votes[start:end], other[other_start:other_end], strict=True):
                    ballots.append(twin.scores)
    return [
        seen._replace(
            scores={text: sum(ballot.get(text, 0) for ballot in ballots) / len(readings) for text in seen.scores}
        )
        for seen, ballots in zip(reading, votes, strict=True)
    ]


def _tokens(characters: Sequence[Character]) -> list[Token]:
    """The recogniser gives only a middle for each character, so their boxes meet half-way, or leave a space."""
    if not characters:
        return []
    joints = [fmean(pair) for pair in pairwise(seen.x for seen in characters)]
    tokens = []
    for seen, left, right in zip(characters, [0, *joints], [*joints, characters[-1].x + SIZE], strict=True):
        left, right = max(left, seen.x - 0.9 * SIZE), min(right, seen.x + 0.9 * SIZE)
        left = min(left + 0.25 * SIZE * seen.after_space, right - 1)
        box = Box(round(left), AXIS - SIZE // 2, round(right), AXIS + SIZE // 2)
        tokens.append(Token(seen.text, box, seen.after_space, scores=seen.scores))
    return tokens
