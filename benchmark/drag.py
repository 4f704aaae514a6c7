"""The time of one step of a drag: solving, building the Scene and repainting the real canvas. Needs a display.

The figure is a strip of triangles with midpoints, with its long sides given, and one corner is dragged in a circle.
"""

import cmath
import math
import time
from collections.abc import Iterator

from PySide6.QtWidgets import QApplication

from benchmark.report import machine, percentile
from chalkproof.diagrams import figures
from chalkproof.gui.application import prepare
from chalkproof.gui.canvas.view import FigureView
from chalkproof.spec import Point
from chalkproof.spec.diagrams.geometry import GeometryDiagram

# For each number of points, how many steps are timed.
_STEPS = {12: 240, 24: 120, 60: 60, 120: 30}
_WARM_UP = 10
_VIEW_SIZE = (520, 520)
_ORBIT = 20.0


def _name(index: int) -> str:
    letter, row = chr(ord("A") + index % 26), index // 26
    return f"{letter}_{row}" if row else letter


def strip_of_triangles(points: int) -> GeometryDiagram:
    """Two thirds of the points are corners, and the rest are midpoints of sides."""
    count = 2 * points // 3
    corners = [complex(2 * index, 3 * (index % 2)) for index in range(count)]
    names = [_name(index) for index in range(points)]
    places = corners + [(corners[2 * index] + corners[2 * index + 1]) / 2 for index in range(points - count)]
    relations = [f"midpoint({names[count + i]}, {names[2 * i]}{names[2 * i + 1]})" for i in range(points - count)]
    relations += (f"{names[index]}{names[index + 2]} = 4" for index in range(count - 2))
    relations += (rf"{names[i]}{names[i + 2]} \parallel {names[i + 1]}{names[i + 3]}" for i in range(0, count - 3, 4))
    return GeometryDiagram(
        points=tuple(Point(name=name, x=place.real, y=place.imag) for name, place in zip(names, places, strict=True)),
        objects=tuple(f"triangle({''.join(names[index : index + 3])})" for index in range(count - 2)),
        relations=tuple(relations),
    )


def _steps(view: FigureView, diagram: GeometryDiagram, *, keep_givens: bool) -> Iterator[tuple[float, bool]]:
    """The processor time of each step, and whether the figure moved."""
    view.display(figures.scene_of(diagram))
    handle, current = view.item.figure.handles[1], diagram
    reach = min(_ORBIT, math.dist(handle.position, view.item.figure.handles[0].position) / 5)
    for step in range(1, _WARM_UP + _STEPS[len(diagram.points)] + 1):
        offset = cmath.rect(reach, step * math.tau / 60) - reach
        to = handle.position[0] + offset.real, handle.position[1] + offset.imag
        start = time.process_time()
        moved = figures.drag(current, handle.name, to, keep_givens=keep_givens)
        view.display(figures.scene_of(moved), keep_still=True)
        view.viewport().repaint()
        if step > _WARM_UP:
            yield time.process_time() - start, moved != current
        assert isinstance(moved, GeometryDiagram)
        current = moved


def main() -> None:
    application = QApplication()
    prepare(application)
    view = FigureView()
    view.editable = True
    view.resize(*_VIEW_SIZE)
    view.show()
    while not view.windowHandle().isExposed():
        application.processEvents()
    print(machine())
    for size, steps in _STEPS.items():
        for mode, keep_givens in (("givens kept", True), ("moving freely", False)):
            seconds, moves = zip(*_steps(view, strip_of_triangles(size), keep_givens=keep_givens), strict=True)
            median, p95 = (1000 * percentile(seconds, share) for share in (0.5, 0.95))
            print(f"{size} points, {mode}: median {median:.1f} ms, p95 {p95:.1f} ms; moved in {sum(moves)} of {steps}")


if __name__ == "__main__":
    main()
