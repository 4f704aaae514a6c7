"""The values of a problem that may change, and what each may become."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, pairwise

from chalkproof.pipeline.variants.numerals import Change, Numeral, places_of
from chalkproof.pipeline.variants.physical import fixed_values
from chalkproof.pipeline.variants.wording import Wording, moves_with

_SPECIAL_ANGLES = ((30, 45, 60), (120, 135, 150), (210, 225, 240), (300, 315, 330), (37, 53))
_TOTALS = (1, 100, 180, 360)
_SMALL = 9
_ALWAYS_SMALL = Decimal(30)
_MOST_GROWTH = 4
_SMALL_DENOMINATOR = 12
_WHOLE_SPEED = 18  # In km/h: 5 m/s.
_MOST_CHOICES = 60
_SHORTEST_PROGRESSION = 4


@dataclass(frozen=True)
class Slot:
    """A value, wherever it occurs. Slots of one `family` measure the same sort of thing, and keep their order."""

    value: Decimal
    choices: tuple[Decimal, ...]
    is_angle: bool
    family: str | None


def slots_of(wording: Wording) -> tuple[Slot, ...]:
    problem = wording.problem
    fixed = {Decimal(0), *fixed_values(problem)}
    firsts = {numeral.value: numeral for numeral in reversed(wording.numerals()) if numeral.value not in fixed}
    is_measured = problem.type != "algebra"
    slots = [
        Slot(value, choices, numeral.is_angle, numeral.unit if is_measured or numeral.is_angle else None)
        for value, numeral in sorted(firsts.items())
        if (choices := choices_for(numeral, is_measured=problem.type == "physics"))
        and moves_with(wording, value, min(choices, key=lambda choice: abs(choice - value)))
    ]
    # In algebra a 1 is mostly structure: a reciprocal, a unit vector, the right side of an ellipse.
    others = [slot for slot in slots if slot.value != 1]
    return tuple(others if others and not is_measured else slots)


def choices_for(numeral: Numeral, *, is_measured: bool = False) -> tuple[Decimal, ...]:
    """Other values of about the same size, and as round."""
    value = numeral.value
    choices = _angles(value) if numeral.is_angle else _near(value, is_measured=is_measured)
    if numeral.unit == "km/h" and value % _WHOLE_SPEED == 0:
        choices = (value + count * _WHOLE_SPEED for count in (-2, -1, 1) if value > -count * _WHOLE_SPEED)
    if numeral.is_radicand and value == int(value):
        squares = (Decimal(root * root) for root in range(2, 2 * math.isqrt(int(value)) + 4))
        is_bare = _square_in(int(value)) == 1
        choices = squares if is_square(value) else (c for c in choices if _is_surd(c, is_bare=is_bare))
    return tuple(choice for choice in choices if choice != value)


def _near(value: Decimal, *, is_measured: bool) -> Iterator[Decimal]:
    step = _step(value)
    if is_measured:
        least, most = value / 2, max(value * 3 / 2, value + 3 * step)
    else:
        least, most = max(value / 3, Decimal(2) if step >= 1 else step), max(2 * value + 2 * step, _SMALL * step)
    while (most - least) / step > _MOST_CHOICES:
        least, most = (least + value) / 2, (most + value) / 2
    nearby = (count * step for count in range(math.ceil(least / step), int(most / step) + 1))
    return (choice for choice in nearby if value >= 1 or choice < 1)


def _step(value: Decimal) -> Decimal:
    """The grid that a value lies on: 0.1 for 4.50, 1 for 7 and 20, 10 for 60, 50 for 250."""
    last_place = Decimal(1).scaleb(int(value.normalize().as_tuple().exponent))
    if value / last_place < 3 and last_place > 1:
        return last_place / (10 if last_place == 10 else 2)
    return 5 * last_place if value / last_place > 20 and value / last_place % 5 == 0 else last_place


def _angles(value: Decimal) -> Iterator[Decimal]:
    """An acute angle stays acute, and an obtuse one obtuse."""
    step = next((step for step in (5, 2) if value % step == 0), 1)
    nearby = (value + count * step for count in range(-25 // step, 25 // step + 1))
    return (angle for angle in nearby if angle // 90 == value // 90 and min(angle % 90, 90 - angle % 90) >= 10)


def special_angles_like(value: Decimal) -> tuple[Decimal, ...]:
    return tuple(Decimal(angle) for group in _SPECIAL_ANGLES if value in group for angle in group)


def is_square(value: Decimal) -> bool:
    return value == math.isqrt(int(value)) ** 2


def _square_in(whole: int) -> int:
    return max(root for root in range(1, min(math.isqrt(whole), 100) + 1) if whole % root**2 == 0)


def _is_surd(value: Decimal, *, is_bare: bool) -> bool:
    return not is_square(value) and (_square_in(int(value)) == 1) == is_bare


def looks_right(change: Change, slots: Sequence[Slot], numerals: Sequence[Numeral]) -> bool:
    """Whether the new numbers keep every pattern that the old ones had."""
    old = [numeral.value for numeral in numerals]
    new = [change.get(value, value) for value in old]
    fractions = [n for n, numeral in enumerate(numerals[:-1]) if numeral.is_numerator]
    return (
        new != old
        and len(set(new)) == len(set(old))
        and all(_suits(slot.value, change.get(slot.value, slot.value)) for slot in slots)
        and all(_keep_order(first, second, change) for first, second in combinations(slots, 2))
        and all(_fraction_sort(*old[n : n + 2]) == _fraction_sort(*new[n : n + 2]) for n in fractions)
        and all(is_square(n.value) == is_square(v) for n, v in zip(numerals, new, strict=True) if n.is_radicand)
        and (len(old) < 3 or sum(old) not in _TOTALS or sum(new) == sum(old))
        and _progressions(old, numerals) <= _progressions(new, numerals)
    )


def _suits(old: Decimal, new: Decimal) -> bool:
    """A 1 would have to be left out of 1x, or make "1 balls"."""
    is_as_round = places_of(new.normalize()) <= places_of(old)
    is_near = 0 < new <= max(_ALWAYS_SMALL, _MOST_GROWTH * old) and old <= max(_ALWAYS_SMALL, _MOST_GROWTH * new)
    return new == old or (is_near and new != 1 and is_as_round and (new < 1) == (old < 1))


def _keep_order(smaller: Slot, larger: Slot, change: Change) -> bool:
    if smaller.family is None or smaller.family != larger.family:
        return True
    return change.get(smaller.value, smaller.value) < change.get(larger.value, larger.value)


def _fraction_sort(top: Decimal, bottom: Decimal) -> tuple[bool, bool, bool]:
    return top < bottom, math.gcd(int(top), int(bottom)) == 1, bottom <= _SMALL_DENOMINATOR


def _progressions(values: Sequence[Decimal], numerals: Sequence[Numeral]) -> set[int]:
    """Where evenly spaced runs begin, such as the times of a table or the bounds of its classes."""
    gaps = [after - before for before, after in pairwise(values)]
    steps = [(gap, numeral.after) for gap, numeral in zip(gaps, numerals, strict=False)]
    length = _SHORTEST_PROGRESSION - 1
    return {start for start in range(len(steps) - length + 1) if len(set(steps[start : start + length])) == 1}
