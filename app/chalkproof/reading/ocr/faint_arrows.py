"""In small print the arrow over a vector is a row of dashes, and its head only a darker end."""

from collections.abc import Sequence

import numpy as np

from chalkproof.reading.ocr.marks import Box, Mark, Named, Pixels, around

ARROW = "vec"


def with_faint_arrows(marks: Sequence[Mark], ink: Pixels, size: float, grain: float) -> list[Mark]:
    runs: list[list[Mark]] = []
    for dash in sorted((mark for mark in marks if mark.height < 0.33 * size), key=lambda mark: mark.left):
        run = next((run for run in runs[-8:] if _goes_on(run[-1], dash, grain)), None)
        if run:
            run.append(dash)
        elif dash.is_flat:
            runs.append([dash])
    arrows = [run for run in runs if 1.2 * size < around(run).width < 4 * size and _has_a_head(around(run), ink, grain)]
    used = {dash for run in arrows for dash in run}
    return [*(mark for mark in marks if mark not in used), *(_shaft(run) for run in arrows)]


def _goes_on(last: Mark, dash: Mark, grain: float) -> bool:
    return dash.left - last.right < 1.5 * grain and abs(dash.y - last.y) < 0.5 * grain


def _has_a_head(shaft: Box, ink: Pixels, grain: float) -> bool:
    """Whether the right end alone has far more ink than the rest, and has it evenly about the shaft."""
    reach, end = round(grain / 2), round(2.5 * grain)
    band = ink[max(shaft.top - reach, 0) : shaft.bottom + reach, shaft.left : shaft.right].astype(float)
    if shaft.width < 3 * end:
        return False
    weights = band.sum(axis=0) + 1
    levels = np.arange(len(band)) @ band / weights
    head = shaft.width - end + int(weights[-end:].argmax())
    is_heavy = weights[head] > 1.45 * np.percentile(weights[:-end], 90)
    return bool(is_heavy and abs(levels[head] - np.median(levels)) < 0.25 * grain)


def _shaft(dashes: Sequence[Mark]) -> Named:
    box = around(dashes)
    mask = np.zeros((box.height, box.width), bool)
    mask[box.height // 4 : box.height - box.height // 4] = True
    return Named(*box.edges, mask, ARROW)
