"""Seeded problems of each kind, each with an answer that its statement does not hold."""

import dataclasses
import random
import re
from typing import NamedTuple

from pydantic import BaseModel


class Posed(NamedTuple):
    text: str
    answer: int


KINDS = {
    "linear": lambda x, k: f"Solve {k}(x - 2) = {k * (x - 2)}.",
    "quadratic": lambda x, k: f"Solve x^2 - {x + k}x + {x * k} = 0.",
    "inequality": lambda x, k: f"Solve {k}x + 1 > {k * x + 1}.",
    "system": lambda x, k: f"解方程组：x+y={x + k}，x-y={x - k}",
    "choice": lambda x, k: f"What is the solution of {k}x = {k * x}?\nA. 2\nB. {x - 1} + 1\nC. 0\nD. 1",
    "angle": lambda x, k: f"In triangle ABC, AB = AC and angle A = {180 - 2 * x}°. Find angle B.",
    "length": lambda x, k: f"在△ABC中，∠C=90°，∠A=30°，AB={2 * x}，求BC。",
    "force": lambda x, k: (
        f"A {k} kg block is pulled along a smooth floor by a force of {k * x} N. Find its acceleration."
    ),
    "circuit": lambda x, k: f"Resistors of {k} Ω and 2 Ω are in series with a {(k + 2) * x} V cell. Find the current.",
    "motion chart": lambda x, k: (
        f"A car accelerates uniformly from {x - 2 * k} m/s at 2 m/s^2 for {k} s. Find its final velocity."
    ),
    "midpoint": lambda x, k: f"Find the midpoint of A({x - k}, 0) and B({x + k}, 2).",
}


def posed(kind, seed):
    chance = random.Random(f"{kind} {seed}")
    answer = chance.choice([23, 29, 31, 37, 41, 43, 47, 53])
    return Posed(KINDS[kind](answer, chance.randint(3, 9)), answer)


def words_in(value):
    """Every string that can be reached from it, whatever field holds it."""
    if isinstance(value, str | bytes):
        return str(value)
    if dataclasses.is_dataclass(value) or isinstance(value, BaseModel):
        return words_in(tuple(vars(value).values()))
    return " ".join(map(words_in, value)) if isinstance(value, tuple) else ""


def tells(text, answer):
    return re.search(rf"(?<![\d.]){answer}(?!\d)", text) is not None
