"""Trains the network of `reading/ocr/likeness.py` and writes its weights. Takes a few minutes on one core."""

import math
import string
from itertools import pairwise

import numpy as np

from benchmark.reading.likeness.samples import Printer
from chalkproof.reading.ocr.likeness import CHINESE, JUMBLE, WEIGHTS, activations, features
from chalkproof.reading.ocr.marks import Pixels

_SAMPLES = 1100
_OFTENER = {JUMBLE: 22, "vec": 2, CHINESE: 3, **dict.fromkeys(string.digits + "xyabnz+()", 2.2)}
_HIDDEN = (320, 160)
_EPOCHS = 12
_BATCH = 256
_RATE = 0.003
_DECAY = 0.05
_SMOOTHING = 0.005


def _examples(printer: Printer, count: int) -> tuple[Pixels, Pixels]:
    signals, labels = [], []
    for label, name in enumerate(printer.classes):
        patches, aspects = zip(*(printer.sample(name) for _ in range(int(count * _OFTENER.get(name, 1)))), strict=True)
        signals.append(features(np.array(patches), np.array(aspects)))
        labels += [label] * len(patches)
    return np.vstack(signals), np.array(labels)


def _gradients(signal: Pixels, labels: Pixels, layers: list[Pixels]) -> list[Pixels]:
    """Of the cross-entropy, with respect to each layer."""
    *inputs, error = activations(signal, layers)
    error -= _SMOOTHING / error.shape[1]
    error[np.arange(len(labels)), labels] -= 1 - _SMOOTHING
    gradients: list[Pixels] = []
    for layer, before in zip(layers[::-1], inputs[::-1], strict=True):
        gradients.insert(0, np.vstack([before.T @ error, error.sum(axis=0)]) / len(labels))
        if before is not signal:
            error = (error @ layer[:-1].T) * (before > 0)
    return gradients


def _trained(signals: Pixels, labels: Pixels) -> list[Pixels]:
    """By AdamW, with a rate that falls along a cosine."""
    random = np.random.default_rng(0)
    widths = pairwise((signals.shape[1], *_HIDDEN, labels.max() + 1))
    layers = [random.normal(0, math.sqrt(2 / rows), (rows + 1, columns)).astype(np.float32) for rows, columns in widths]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    order = np.concatenate([random.permutation(len(labels)) for _ in range(_EPOCHS)])
    batches = np.array_split(order, len(order) // _BATCH)
    for step, batch in enumerate(batches, 1):
        rate = _RATE * min(step / 200, (1 + math.cos(math.pi * step / len(batches))) / 2)
        signal = signals[batch] * (random.random(signals[batch].shape, np.float32) > 0.08) / np.float32(0.92)
        gradients = _gradients(signal, labels[batch], layers)
        for layer, gradient, mean, square in zip(layers, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 + 1e-16 - square)
            layer -= rate * (mean / np.sqrt(square) + _DECAY * layer)
    return layers


def main() -> None:
    printer = Printer(seed=0)
    layers = _trained(*_examples(printer, _SAMPLES))
    signals, labels = _examples(printer, _SAMPLES // 30)
    print(f"right on fresh samples: {(activations(signals, layers)[-1].argmax(axis=1) == labels).mean():.3f}")
    np.savez_compressed(WEIGHTS, *(layer.astype(np.float16) for layer in layers), classes=printer.classes)


if __name__ == "__main__":
    main()
