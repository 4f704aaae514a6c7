"""The graph against time of a physics problem's displacement, velocity or acceleration."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from pydantic import ValidationError

from chalkproof.diagrams.kinds.chart.stages import Stage, motion_in_stages
from chalkproof.spec import ProblemSpec
from chalkproof.spec.diagrams.chart import ChartDiagram, Entry


class _Graph(NamedTuple):
    title: str
    entries: Callable[[Sequence[Stage]], Iterator[Entry]]
    is_signed: bool = True


def motion_of(problem: ProblemSpec, quantity: str = "velocity") -> ChartDiagram | None:
    if not ((graph := _GRAPHS.get(quantity)) and (stages := motion_in_stages(problem))):
        return None
    if not graph.is_signed:
        stages = tuple(Stage(abs(start), abs(end), time) for start, end, time in stages)
    try:
        entries = tuple(dict.fromkeys(graph.entries(stages)))
        return ChartDiagram(style="motion", entries=entries, x_title="t / s", y_title=graph.title)
    except ValidationError:
        return None


def changes_speed(problem: ProblemSpec) -> bool:
    return motion_of(problem) is not None and any(stage.acceleration for stage in motion_in_stages(problem))


def corner(time: float, value: float, gradient: float | None = None) -> Entry:
    """Rounded, so that stages meet exactly."""
    value = float(f"{value:.12g}")
    return Entry(x=time, value=value, given=value, gradient=gradient)


def _times(stages: Sequence[Stage]) -> list[float]:
    return list(accumulate((stage.time for stage in stages), initial=0.0))


def _velocities(stages: Sequence[Stage]) -> Iterator[Entry]:
    return map(corner, _times(stages), (stages[0].start, *(stage.end for stage in stages)))


def _displacements(stages: Sequence[Stage]) -> Iterator[Entry]:
    places = accumulate(((start + end) / 2 * time for start, end, time in stages), initial=0.0)
    return map(corner, _times(stages), places, (*(stage.start for stage in stages), None))


def _accelerations(stages: Sequence[Stage]) -> Iterator[Entry]:
    times = _times(stages)
    for index, stage in enumerate(stages):
        yield from (corner(time, stage.acceleration) for time in times[index : index + 2])


_GRAPHS: Mapping[str, _Graph] = {
    "velocity": _Graph("v / (m/s)", _velocities),
    "speed": _Graph("v / (m/s)", _velocities, is_signed=False),
    "displacement": _Graph("s / m", _displacements),
    "distance": _Graph("s / m", _displacements, is_signed=False),
    "acceleration": _Graph("a / (m/s²)", _accelerations),
}
