"""Uses the freedom that the givens leave to make a figure look better."""

import numpy as np

from chalkproof.geometry.cases import Case
from chalkproof.geometry.looks import good_looks
from chalkproof.geometry.searching import THOROUGH_POINTS
from chalkproof.geometry.terms import Placement

_TRIES = 24
_STEP = 0.15
# Shifting and turning a figure are always free, and change nothing.
_RIGID_MOTIONS = 3


def tidied(case: Case) -> Placement:
    """The best of a short, seeded climb from the case's figure among others that fit."""
    placer, at = case.placer, case.at
    directions = placer.system.free_directions(at)
    if len(directions) <= _RIGID_MOTIONS or len(at) > THOROUGH_POINTS:
        return at
    chance, best = np.random.default_rng(0), good_looks(placer.relations, at)
    for _ in range(_TRIES):
        step = chance.normal(size=len(directions)) @ directions
        fit = placer.system.solve(placer.system.moved(at, _STEP * step / np.abs(step).max()))
        if placer.accepts(fit) and (looks := good_looks(placer.relations, fit.at)) > best + 1e-6:
            at, best, directions = fit.at, looks, placer.system.free_directions(fit.at)
    return at
