"""The school numbers that lie near a float. They are guesses, which whoever asks must confirm."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np


class Blend(NamedTuple):
    """The number (whole + multiple × unit) / denominator, such as (1 + √5)/2. The unit is given by its place."""

    whole: int
    multiple: int
    unit: int
    denominator: int


def square_free(below: int) -> list[int]:
    """The numbers whose roots cannot be simplified."""
    return [n for n in range(2, below) if all(n % root**2 for root in range(2, n))]


def blends_near(
    value: float, slack: float, units: Sequence[float], largest_multiple: int, denominators: Sequence[int]
) -> Iterator[Blend]:
    """Those within `slack` of the value: the smallest denominator first, and then the smallest multiple."""
    multiples = np.outer(np.arange(1, largest_multiple + 1), (1, -1)).ravel()
    below = np.array(denominators)[:, None, None]
    wholes = value * below - np.outer(multiples, units)
    for layer, row, column in np.argwhere(np.abs(wholes - wholes.round()) <= slack * below):
        yield Blend(round(float(wholes[layer, row, column])), int(multiples[row]), int(column), denominators[layer])
