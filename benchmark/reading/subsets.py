"""Every subset, in the order of the report."""

from typing import Any

from benchmark.reading.exam.scores import EXAM
from benchmark.reading.figures.subsets import ADVERSARIAL, HARD, MAIN
from benchmark.reading.trials import Subset

SUBSETS: tuple[Subset[Any], ...] = (
    EXAM,
    MAIN,
    HARD,
    ADVERSARIAL,
)
