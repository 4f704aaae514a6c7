"""What one glyph looks like with nothing beside it: a second opinion that owes nothing to the line recogniser.

The network is small and our own. `python -m benchmark.reading.likeness` makes it from free typefaces.
"""

import math
from collections.abc import Container, Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from chalkproof.reading.ocr.alphabet import is_chinese
from chalkproof.reading.ocr.marks import Mark, Pixels

WEIGHTS = Path(__file__).with_suffix(".npz")
# Classes that are no one character: glyphs run together or an ornament, a Chinese character, and one under an accent.
JUMBLE, CHINESE = "jumble", "chinese"
ACCENTS = ("vec", "overline", "hat", "dot")
# Characters that differ only in their size or their height on the line are one class, named by the first.
_SAME_SHAPE = "cC oO°。 sS vV wW xX zZ pP .·• ,'、 -_一 △Δ ∑Σ =二 +十 |丨"
_CLASSES = {text: group[0] for group in _SAME_SHAPE.split() for text in group}

_SIDE = 24
_CELLS = 6
_DIRECTIONS = np.exp(2j * np.pi * np.arange(8) / 8).astype(np.complex64)
_LEAST = 0.002


def likenesses(ink: Pixels, glyphs: Sequence[Mark]) -> list[dict[str, float]]:
    """For each glyph of the page's ink, the chance of each class that it may be in."""
    if not glyphs:
        return []
    classes, layers = _network()
    patches = [patch_of(ink[glyph.top : glyph.bottom, glyph.left : glyph.right], glyph.mask) for glyph in glyphs]
    signal = features(np.array(patches), np.array([glyph.width / glyph.height for glyph in glyphs]))
    return [
        {classes[index]: float(chances[index]) for index in np.flatnonzero(chances > _LEAST)}
        for chances in activations(signal, layers)[-1]
    ]


def patch_of(ink: Pixels, mask: Pixels) -> Pixels:
    """The glyph's own shades in a square, which it fills the more the squarer it is."""
    own = ink * cv2.dilate(mask.astype(np.uint8), np.ones((5, 5), np.uint8))
    height, width = own.shape
    long = _SIDE - 2
    short = max(2, round(long * math.sqrt(min(height, width) / max(height, width))))
    height, width = (long, short) if height > width else (short, long)
    patch = np.zeros((_SIDE, _SIDE), np.uint8)
    top, left = (_SIDE - height) // 2, (_SIDE - width) // 2
    patch[top : top + height, left : left + width] = cv2.resize(own, (width, height), interpolation=cv2.INTER_AREA)
    return patch


def features(patches: Pixels, aspects: Pixels) -> Pixels:
    """Which way the edges run in each part of a patch, its coarse shades, and how wide the glyph was for its height."""
    shades = patches.astype(np.float32) / np.maximum(patches.max(axis=(1, 2), keepdims=True), 1)
    down, across = np.gradient(shades, axis=(1, 2))
    steepness = np.hypot(down, across)
    centres = (np.arange(_CELLS)[:, None] + 0.5) * _SIDE / _CELLS - 0.5
    pool = np.exp(-(((np.arange(_SIDE) - centres) / 2.6) ** 2)).astype(np.float32)
    edges = [np.maximum(across * way.real + down * way.imag - 0.7 * steepness, 0) for way in _DIRECTIONS]
    coarse = shades.reshape(-1, _SIDE // 2, 2, _SIDE // 2, 2).mean(axis=(2, 4))
    parts = [*(np.sqrt(pool @ edge @ pool.T) for edge in edges), coarse, 2 * np.log(aspects, dtype=np.float32)]
    return np.hstack([part.reshape(len(patches), -1) for part in parts])


def activations(signal: Pixels, layers: Sequence[Pixels]) -> list[Pixels]:
    """The input, then what each layer makes of it; the last is chances. A layer's last row is its bias."""
    signals = [signal]
    for layer in layers[:-1]:
        signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
    logits = signals[-1] @ layers[-1][:-1] + layers[-1][-1]
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return [*signals, odds / odds.sum(axis=1, keepdims=True)]


def class_of(text: str) -> str:
    return _CLASSES.get(text) or (CHINESE if is_chinese(text) else text)


def resemblance(likeness: dict[str, float], but: Container[str] = ()) -> float:
    """The chance of the likeliest single character."""
    return max((chance for name, chance in likeness.items() if len(name) == 1 and name not in but), default=0.0)


@cache
def _network() -> tuple[list[str], list[Pixels]]:
    with np.load(WEIGHTS) as stored:
        layers = [stored[name].astype(np.float32) for name in stored.files if name != "classes"]
        return stored["classes"].tolist(), layers
