import math

import pytest

from chalkproof.diagrams.numerals import ticks, written


@pytest.mark.parametrize(
    ("low", "high", "least", "notation", "expected"),
    [
        (-0.25, 0.7, 0.15, "number", ["-0.2", "0", "0.2", "0.4", "0.6"]),
        (90, 210, 40, "number", ["100", "150", "200"]),
        (1e6, 5e6, 2e6, "number", [r"2{\times}10^{6}", r"4{\times}10^{6}"]),
        (-2, 5, 1, "pi", [r"-\frac{\pi}{2}", "0", r"\frac{\pi}{2}", r"\pi", r"\frac{3\pi}{2}"]),
        (1, math.pi + 0.1, 1, "degrees", [r"90^\circ", r"180^\circ"]),
    ],
)
def test_ticks_are_round(low, high, least, notation, expected):
    assert list(ticks(low, high, least, notation).values()) == expected


def test_a_number_has_only_the_digits_that_can_be_seen():
    assert [written(value, 0.02) for value in (1.23456, -1e-9, 20.0)] == ["1.23", "0", "20"]
