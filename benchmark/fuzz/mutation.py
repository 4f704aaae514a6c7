"""Mutations that keep an input's structure, since blind changes of bytes seldom get past a parser's first step."""

import json
import random
import re
from collections.abc import Iterator
from typing import Any

import atheris

from benchmark.fuzz.material import AWKWARD, as_text

_ODD_VALUES = (None, True, 0, -1, 99, 10**30, 1e308, -1e308, 1e-320, "", "\ud800", [], {}, [[]], *AWKWARD)
_PIECE = re.compile(r"\\?[A-Za-z]+|\d+|.", re.DOTALL)
_BLIND_SHARE = 0.3


def mutate_text(data: bytes, longest: int, seed: int) -> bytes:
    """Drops, repeats or replaces whole words and numbers. Long repeats bring out a runaway pattern."""
    chance, pieces = random.Random(seed), _PIECE.findall(as_text(data))
    if not pieces or chance.random() < 2 * _BLIND_SHARE:
        return bytes(atheris.Mutate(data, min(longest, len(data) + 60)))
    start = chance.randrange(len(pieces))
    span = slice(start, start + chance.choice((1, 1, 1, 2, 3, 6)))
    choices = ([], [chance.choice(pieces)], [chance.choice(AWKWARD)], pieces[span] * 2, pieces[span] * 40)
    (pieces[span],) = chance.choices(choices, weights=(8, 12, 8, 3, 1))
    return "".join(pieces).encode()[:longest]


def mutate_json(data: bytes, longest: int, seed: int) -> bytes:
    """Drops or changes one value."""
    chance = random.Random(seed)
    try:
        places = list(_places(document := json.loads(data)))
    except (ValueError, RecursionError):
        places = []
    if not places or chance.random() < _BLIND_SHARE:
        return bytes(atheris.Mutate(data, longest))
    holder, key = chance.choice(places)
    if isinstance(holder[key], str) and chance.random() < 0.6:
        holder[key] = as_text(mutate_text(holder[key].encode(errors="ignore") or b"x", longest, seed))
    elif chance.random() < 0.3:
        del holder[key]
    else:
        other, other_key = chance.choice(places)
        holder[key] = chance.choice((json.loads(json.dumps(other[other_key])), chance.choice(_ODD_VALUES)))
    return json.dumps(document).encode()[:longest]


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])
