"""Ways to think of new numbers. None need be right: every proposal is solved and judged."""

import math
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import combinations
from random import Random

from chalkproof.pipeline.variants.numerals import Change
from chalkproof.pipeline.variants.slots import Slot, is_square, special_angles_like

Way = Callable[[Sequence[Slot], Random], Change | None]

_FACTORS = tuple(map(Decimal, ("0.5", "0.75", "0.8", "1.2", "1.25", "1.5", "2", "2.5", "3")))
_PRIMES = (2, 3, 5, 7)
_RIGHT_TRIANGLES = tuple(
    (a, b, math.isqrt(a * a + b * b)) for a, b in combinations(range(3, 41), 2) if is_square(Decimal(a * a + b * b))
)


def all_anew(slots: Sequence[Slot], random: Random) -> Change:
    return {slot.value: random.choice(slot.choices) for slot in slots}


def some_anew(slots: Sequence[Slot], random: Random) -> Change:
    return all_anew(random.sample(slots, random.randint(1, (len(slots) + 1) // 2)), random)


def multiples(slots: Sequence[Slot], random: Random) -> Change:
    """Simple factors keep products and quotients simple."""
    return {
        slot.value: random.choice([c for c in slot.choices if c / slot.value in _FACTORS] or [slot.value])
        for slot in slots
        if not slot.is_angle
    }


def enlarged(slots: Sequence[Slot], random: Random) -> Change:
    """A similar figure. A square may be an area or the a² of a conic, and then takes the factor twice."""
    factor, has_areas = random.choice(_FACTORS), random.choice((True, False))
    return {
        slot.value: slot.value * (factor**2 if has_areas and is_square(slot.value) else factor)
        for slot in slots
        if not slot.is_angle
    }


def square_multiple(slots: Sequence[Slot], random: Random) -> Change | None:
    """Keeps a square root exact: a fall of 20 m becomes one of 45 m."""
    slot, factor = random.choice(slots), random.choice(_FACTORS) ** 2
    return None if slot.is_angle else {slot.value: slot.value * factor}


def shifted(slots: Sequence[Slot], random: Random) -> Change:
    """Keeps differences, and so the steps of a sequence or a table."""
    by = random.choice(slots[0].choices) - slots[0].value
    return {slot.value: slot.value + by for slot in slots if not slot.is_angle}


def traded(slots: Sequence[Slot], random: Random) -> Change | None:
    """Keeps a total: of percentages, probabilities or angles, or that of a mean."""
    if len(slots) < 2:
        return None
    first, second = random.sample(slots, 2)
    by = random.choice(first.choices) - first.value
    is_allowed = second.value - by in second.choices
    return {first.value: first.value + by, second.value: second.value - by} if is_allowed else None


def other_squares(slots: Sequence[Slot], random: Random) -> Change:
    squares = (slot for slot in slots if is_square(slot.value) and not slot.is_angle)
    return {slot.value: (slot.value.sqrt() + random.choice((-2, -1, 1, 2, 3))) ** 2 for slot in squares}


def other_primes(slots: Sequence[Slot], random: Random) -> Change:
    """Keeps every product and power among the numbers: x³ + 8 over x² − 2x + 4 becomes x³ + 27 over x² − 3x + 9."""
    primes = random.sample(_PRIMES, len(_PRIMES))
    return {slot.value: _with_primes(slot.value, primes) for slot in slots if not slot.is_angle}


def _with_primes(value: Decimal, primes: Sequence[int]) -> Decimal:
    for old, new in zip(_PRIMES, primes, strict=True):
        if value % old == 0:
            return new * _with_primes(value / old, primes)
    return value


def other_special_angles(slots: Sequence[Slot], random: Random) -> Change | None:
    angles = {slot.value: special_angles_like(slot.value) for slot in slots if slot.is_angle}
    change = {value: random.choice(others) for value, others in angles.items() if others}
    return {**enlarged(slots, random), **change} if change else None


def other_triple(slots: Sequence[Slot], random: Random) -> Change | None:
    """Two sides of a right triangle with whole sides become the same two of another."""
    values = {slot.value for slot in slots if not slot.is_angle}
    held = [sides for sides in _RIGHT_TRIANGLES if len(values.intersection(sides)) >= 2]
    if not held:
        return None
    old = random.choice(held)
    new = random.choice([sides for sides in _RIGHT_TRIANGLES if sides[2] <= max(17, 2 * old[2])])
    return {Decimal(a): Decimal(b) for a, b in zip(old, new, strict=True) if a in values}


# By the type of problem, in the order in which they take turns.
WAYS: dict[str, tuple[Way, ...]] = {
    "algebra": (all_anew, other_triple, other_squares, multiples, shifted, enlarged, other_primes, traded, some_anew),
    "geometry": (other_triple, all_anew, other_special_angles, enlarged, some_anew, enlarged, traded),
    "physics": (multiples, other_special_angles, other_triple, all_anew, some_anew, multiples, square_multiple),
}
