"""Finds each label a place near what it names, clear of strokes, dots and other labels."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from chalkproof.diagrams.scene import Box
from chalkproof.maths.arrays import Floats
from chalkproof.typesetting.outline import Position

_CLEARANCE = 2.0
# Two labels side by side need more than that between them, or they read as one.
_WORD_SPACE = 6.0

# Costs are in Scene units of extra distance: a half turn from the preferred side is as bad as standing 16 further off.
_COST_OF_HALF_TURN = 16.0
_COST_OF_NEXT_ANCHOR = 3.0
_COST_OF_TOUCHING_INK = 200.0
_COST_OF_TOUCHING_LABEL = 400.0
_COST_OF_LEAVING_BOUNDS = 30.0

_TURNS = np.radians([0, *(sign * degrees for degrees in range(15, 180, 15) for sign in (1, -1)), 180])
_STEPS_BACK = np.array([0.0, 3, 7, 12, 19, 28, 40])


class Spot(NamedTuple):
    """A label would like to stand `gap` clear of `anchor`, on the side that `direction` points to.

    `reluctance` makes it a last resort: it is as bad as standing that much further off.
    """

    anchor: Position
    direction: Position = (1, -1)
    gap: float = 6.0
    reluctance: float = 0.0


class Placer:
    """Remembers the ink and the labels so far. Earlier labels get the better places."""

    def __init__(self, pieces: Sequence[tuple[Position, Position]], bounds: Box | None = None) -> None:
        ends = np.array(pieces, dtype=float).reshape(-1, 2, 2)
        self._middles: Floats = ends.mean(axis=1)
        self._halves: Floats = (ends[:, 1] - ends[:, 0]) / 2
        self._pieces: list[list[float]] = np.hstack([self._middles, self._halves]).tolist()
        self._taken: list[Box] = []
        self._bounds = bounds

    def take(self, box: Box) -> None:
        self._taken.append(box._replace(left=box.left - _WORD_SPACE, right=box.right + _WORD_SPACE))

    def first_clear(self, width: float, height: float, spots: Sequence[Spot]) -> Box | None:
        """The box that stands exactly at the first spot where it touches nothing."""
        half = np.array([width, height]) / 2
        anchors, directions, gaps, _ = (np.array(column, dtype=float) for column in zip(*spots, strict=True))
        centres = _centres(anchors, np.arctan2(directions[:, 1], directions[:, 0]), gaps[:, None], half)
        costs = self._touching(centres, half)
        return None if costs.min() else _box_about(centres[costs.argmin()], half)

    def best(self, width: float, height: float, spots: Sequence[Spot], swing: float = math.pi) -> Box:
        """The cheapest place by any of the spots, turned by at most `swing` from its direction."""
        if self._bounds is None and self._is_roomy(ideal := _ideal(spots[0], width, height)):
            return ideal
        half = np.array([width, height]) / 2
        best_cost, best_centre = math.inf, half
        for rank, spot in enumerate(spots):
            if (least := rank * _COST_OF_NEXT_ANCHOR + spot.reluctance) >= best_cost:
                continue
            centres, costs = _candidates(spot, half, swing)
            costs += least + self._touching(centres, half) + self._straying(centres, half)
            if costs.min() < best_cost:
                best_cost, best_centre = costs.min(), centres[costs.argmin()]
        return _box_about(best_centre, half)

    def _is_roomy(self, box: Box) -> bool:
        """Most labels fit where they would like to stand, and this finds that out without weighing other places."""
        left, top, right, bottom = box.grown(_CLEARANCE)
        if any(left < t.right and t.left < right and top < t.bottom and t.top < bottom for t in self._taken):
            return False
        x, y = box.centre
        wide, high = x - left, y - top
        return not any(
            abs(x - mid_x) < abs(run) + wide
            and abs(y - mid_y) < abs(rise) + high
            and abs((x - mid_x) * rise - (y - mid_y) * run) <= wide * abs(rise) + high * abs(run)
            for mid_x, mid_y, run, rise in self._pieces
        )

    def _touching(self, centres: Floats, half: Floats) -> Floats:
        half = half + _CLEARANCE
        costs = _COST_OF_TOUCHING_INK * self._crossed(centres, half)
        if self._taken:
            left, top, right, bottom = np.array(self._taken).T
            x, y = centres[:, :1], centres[:, 1:]
            overlaps = (x + half[0] > left) & (x - half[0] < right) & (y + half[1] > top) & (y - half[1] < bottom)
            costs += _COST_OF_TOUCHING_LABEL * overlaps.sum(axis=1)
        return costs

    def _crossed(self, centres: Floats, half: Floats) -> Floats:
        """1 for each box that a piece of ink passes through, by the separating axis test, else 0."""
        reach = np.abs(self._halves) + half
        near = ((self._middles + reach > centres.min(axis=0)) & (self._middles - reach < centres.max(axis=0))).all(1)
        middles, (along_x, along_y), reach = self._middles[near], self._halves[near].T, reach[near]
        x, y = centres[:, :1] - middles[:, 0], centres[:, 1:] - middles[:, 1]
        across = np.abs(x * along_y - y * along_x) <= half[0] * np.abs(along_y) + half[1] * np.abs(along_x)
        crossed = across & (np.abs(x) < reach[:, 0]) & (np.abs(y) < reach[:, 1])
        return np.asarray(crossed.any(axis=1), dtype=float)

    def _straying(self, centres: Floats, half: Floats) -> Floats:
        if self._bounds is None:
            return np.zeros(len(centres))
        outside = (centres - half < self._bounds[:2]) | (centres + half > self._bounds[2:])
        return np.asarray(_COST_OF_LEAVING_BOUNDS * outside.any(axis=1), dtype=float)


def _box_about(centre: Floats, half: Floats) -> Box:
    return Box(*(centre - half).tolist(), *(centre + half).tolist())


def _centres(anchors: Floats, angles: Floats, gaps: Floats, half: Floats) -> Floats:
    directions = np.column_stack([np.cos(angles), np.sin(angles)])
    # The box meets the ray by a side when the ray is near an axis, and by a corner when it is near a diagonal.
    return np.asarray(anchors + (directions * 1.6).clip(-1, 1) * half + directions * gaps)


def _ideal(spot: Spot, width: float, height: float) -> Box:
    half, angle = np.array([width, height]) / 2, math.atan2(spot.direction[1], spot.direction[0])
    return _box_about(_centres(np.array(spot.anchor), np.array([angle]), np.array(spot.gap), half)[0], half)


def _candidates(spot: Spot, half: Floats, swing: float) -> tuple[Floats, Floats]:
    """Centres for a box round the spot, and what each costs before anything is in its way."""
    turns = _TURNS[np.abs(_TURNS) <= swing + 1e-9]
    angles = math.atan2(spot.direction[1], spot.direction[0]) + turns
    centres = _centres(np.array(spot.anchor), angles, spot.gap + _STEPS_BACK[:, None, None], half)
    costs = _STEPS_BACK[:, None] + np.abs(turns) / math.pi * _COST_OF_HALF_TURN
    return centres.reshape(-1, 2), costs.ravel()
