"""Figures built by random constructions, with their coordinates worked out by formula and not by the solver."""

import cmath
import math
import random
import string

from chalkproof.spec import Fact, Point, ProblemSpec, Question


def _place(point, start, end):
    return (point - start) / (end - start)


def _midpoint(new, a, b, c, at, chance):
    return (at[a] + at[b]) / 2, [f"midpoint({new}, {a}{b})"]


def _foot(new, a, b, c, at, chance):
    return at[a] + _place(at[c], at[a], at[b]).real * (at[b] - at[a]), [f"foot({new}, {c}, {a}{b})"]


def _reflection(new, a, b, c, at, chance):
    return at[a] + _place(at[c], at[a], at[b]).conjugate() * (at[b] - at[a]), [f"reflection({new}, {c}, {a}{b})"]


def _parallelogram(new, a, b, c, at, chance):
    return at[a] + at[c] - at[b], [f"parallelogram({a}{b}{c}{new})"]


def _extension(new, a, b, c, at, chance):
    length = chance.randint(2, 6)
    direction = (at[b] - at[a]) / abs(at[b] - at[a])
    return at[b] + length * direction, [f"on_extension({new}, {a}{b})", f"{b}{new} = {length}"]


def _bisector(new, a, b, c, at, chance):
    near, far = abs(at[a] - at[c]), abs(at[b] - at[c])
    givens = [f"on_segment({new}, {a}{b})", f"bisects({c}{new}, {a}{c}{b})"]
    return (far * at[a] + near * at[b]) / (near + far), givens


def _centroid(new, a, b, c, at, chance):
    return (at[a] + at[b] + at[c]) / 3, [f"centroid({new}, {a}{b}{c})"]


def _circumcentre(new, a, b, c, at, chance):
    third = _place(at[c], at[a], at[b])
    centre = at[a] + (at[b] - at[a]) * complex(0.5, (abs(third) ** 2 - third.real) / (2 * third.imag))
    return centre, [f"inscribed({a}{b}{c}, {new})"]


def _rotation(new, a, b, c, at, chance):
    angle = chance.choice((40, 60, 90, 110))
    turn = cmath.rect(1, -math.copysign(math.radians(angle), _place(at[c], at[a], at[b]).imag))
    givens = [f"rotation({new}, {b}, {a})", f"∠{b}{a}{new} = {angle}°", f"opposite_sides({c}{new}, {a}{b})"]
    return at[a] + (at[b] - at[a]) * turn, givens


_STEPS = (_midpoint, _foot, _reflection, _parallelogram, _extension, _bisector, _centroid, _circumcentre, _rotation)


def constructed(seed, count, letters=string.ascii_uppercase):
    """The givens of a figure of `count` points that they fix, and where the points are."""
    chance = random.Random(seed)
    first, second, third, *later = letters[:count]
    base, side, angle = chance.randint(6, 9), chance.randint(4, 8), chance.randint(40, 110)
    at = {first: 0j, second: complex(base), third: cmath.rect(side, math.radians(angle))}
    givens = [f"triangle({first}{second}{third})", f"{first}{second} = {base}", f"{first}{third} = {side}"]
    givens.append(f"∠{second}{first}{third} = {angle}°")
    for new in later:
        while new not in at:
            a, b, c = chance.sample(list(at), 3)
            if 0.3 < abs(_place(at[c], at[a], at[b]).imag) < 3:
                place, said = chance.choice(_STEPS)(new, a, b, c, at, chance)
                if abs(place) < 25 and min(abs(place - other) for other in at.values()) > 1:
                    at[new] = place
                    givens += said
    return givens, at


def figure_problem(givens, target, at=None):
    """With `at`, the problem comes with a printed figure."""
    return ProblemSpec(
        text="",
        type="geometry",
        relations=tuple(Fact(formal=formal, origin="figure" if at else "statement") for formal in givens),
        questions=(Question(task="evaluate", targets=(target,)),),
        positions=tuple(Point(name=name, x=place.real, y=place.imag) for name, place in (at or {}).items()),
    )
