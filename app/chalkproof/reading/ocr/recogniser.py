"""PP-OCR's line recogniser."""

from collections import defaultdict
from functools import cache
from itertools import groupby
from typing import NamedTuple

import cv2
import numpy as np

from chalkproof.reading.ocr.alphabet import folded
from chalkproof.reading.ocr.marks import Pixels
from chalkproof.reading.ocr.models import session
from chalkproof.system.cancelling import Cancel

_HEIGHT = 48
_STRIDE = 8
_CANDIDATES = 12
_SUPERSCRIPTS = frozenset("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ")


class Character(NamedTuple):
    """What was seen near one column of a strip: each candidate with its probability."""

    x: float
    scores: dict[str, float]
    after_space: bool
    raised: bool

    @property
    def text(self) -> str:
        return max(self.scores, key=self.scores.__getitem__)


class Recogniser:
    def __init__(self) -> None:
        self._session = session("rec")
        characters = self._session.get_modelmeta().custom_metadata_map["character"].splitlines()
        self._classes = ["", *characters, " "]

    def read(self, ink: Pixels, stretch: float, cancel: Cancel) -> list[Character]:
        """The characters of a strip of ink, from left to right."""
        cancel.check()
        width = max(2, round(ink.shape[1] * stretch * _HEIGHT / len(ink) / _STRIDE)) * _STRIDE
        strip = 1 - cv2.resize(ink, (width, _HEIGHT), interpolation=cv2.INTER_AREA).astype(np.float32) / 127.5
        frames = self._session.run(None, {"x": np.tile(strip, (1, 3, 1, 1))})[0][0]
        best = frames.argmax(axis=1)
        characters: list[Character] = []
        previous = 0
        for label, group in groupby(range(len(frames)), key=best.__getitem__):
            run = list(group)
            if self._classes[label].strip():
                x = (run[0] + run[-1] + 1) / 2 * ink.shape[1] / len(frames)
                spaced = frames[previous : run[0], -1].max(initial=0) > 0.35
                raised = self._classes[label] in _SUPERSCRIPTS
                characters.append(Character(x, self._scores(frames[run].mean(axis=0)), bool(spaced), raised))
                previous = run[-1] + 1
        return characters

    def _scores(self, frame: Pixels) -> dict[str, float]:
        scores: dict[str, float] = defaultdict(float)
        for label in np.argpartition(frame, -_CANDIDATES)[-_CANDIDATES:]:
            if text := self._classes[label].strip():
                scores[folded(text)] += float(frame[label])
        total = sum(scores.values())
        return {text: score / total for text, score in scores.items()}


@cache
def recogniser() -> Recogniser:
    return Recogniser()
