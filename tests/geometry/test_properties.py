import cmath
import itertools
import math
import random
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkproof.geometry.givens import givens_of
from chalkproof.geometry.survey import survey_of
from tests.support.constructions import constructed, figure_problem

SEEDS = st.integers(0, 10_000)


def measured(givens, target, at=None):
    asked = figure_problem(givens, target, at)
    readings = survey_of(asked, asked.questions[0]).measure(givens_of(asked).term(target))
    return [reading.value for reading in readings]


@settings(derandomize=True, deadline=None, max_examples=5)
@given(SEEDS, st.integers(4, 16))
def test_a_random_construction_is_solved_back(seed, count):
    givens, at = constructed(seed, count)
    *_, before, last = at
    assert measured(givens, before + last) == pytest.approx([abs(at[last] - at[before])])


@settings(derandomize=True, deadline=None, max_examples=25)
@given(
    SEEDS,
    st.integers(4, 12),
    st.complex_numbers(max_magnitude=1e4),
    st.floats(0, math.tau),
    st.floats(-2, 3),
    st.booleans(),
    st.permutations(string.ascii_uppercase),
)
def test_an_answer_survives_moving_turning_scaling_flipping_and_renaming(seed, count, shift, turn, size, flip, letters):
    *_, before, last = constructed(seed, count)[1].values()
    givens, at = constructed(seed, count, letters)
    chance = random.Random(seed)
    rough = {name: place + cmath.rect(0.1, chance.uniform(0, math.tau)) for name, place in at.items()}
    printed = {name: shift + cmath.rect(10**size, turn) * (p.conjugate() if flip else p) for name, p in rough.items()}
    chance.shuffle(givens)
    assert measured(givens, "".join(letters[count - 2 : count]), printed) == pytest.approx([abs(last - before)])


@settings(derandomize=True, deadline=None, max_examples=6)
@given(SEEDS)
def test_each_way_to_fold_a_strip_of_triangles_is_found(seed):
    chance = random.Random(seed)
    sides = [(chance.randint(50, 80) / 10, chance.randint(50, 80) / 10) for _ in range(3)]
    givens = ["AB = 6"]
    for (first, second, new), (far, near) in zip(("ABC", "BCD", "CDE"), sides, strict=True):
        givens += [f"{first}{new} = {far}", f"{second}{new} = {near}"]
    expected = set()
    for ways in itertools.product((1, -1), repeat=3):
        points = [0j, 6 + 0j]
        for way, (far, near) in zip(ways, sides, strict=True):
            base = points[-1] - points[-2]
            angle = math.acos((far**2 + abs(base) ** 2 - near**2) / (2 * far * abs(base)))
            points.append(points[-2] + cmath.rect(far, cmath.phase(base) + way * angle))
        expected.add(round(abs(points[-1]), 8))
    assert measured(givens, "AE") == pytest.approx(sorted(expected))
