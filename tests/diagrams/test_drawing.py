import math
from itertools import combinations

import numpy as np
import pytest

from chalkproof.diagrams import paths
from chalkproof.diagrams.drawing import Drawing
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.viewport import Viewport
from tests.support.graphs import collisions


def test_a_label_with_room_stands_on_its_preferred_side():
    drawing = Drawing()
    drawing.label("$A$", Spot((50, 50), (0, -1), 6))
    box = drawing.finish("").labels[0].box
    assert ((box.left + box.right) / 2, box.bottom) == pytest.approx((50, 44))


@pytest.mark.parametrize("seed", range(10))
def test_labels_avoid_lines_dots_and_each_other(seed):
    points = [tuple(point) for point in np.random.default_rng(seed).uniform(0, 350, (6, 2)).tolist()]
    drawing = Drawing()
    for ends in combinations(points[:4], 2):
        drawing.line(*ends)
    drawing.stroke(paths.circle(points[4], math.dist(*points[4:])))
    for name, point in zip("ABCDEF", points, strict=True):
        drawing.dot(point)
        drawing.label(f"${name}$", Spot(point))
    scene = drawing.finish("")
    assert collisions(scene) == []
    assert all(scene.box.left < label.box.left and label.box.bottom < scene.box.bottom for label in scene.labels)


def test_an_optional_label_is_left_out_rather_than_struck_through():
    drawing = Drawing()
    drawing.line((0, 0), (0, 100))
    drawing.label("$1$", Spot((0, 10), (0, 1)), optional=True)
    drawing.label("$2$", Spot((0, 10), (0, 1)), Spot((0, 10), (1, 0)), optional=True)
    assert [label.prose for label in drawing.finish("").labels] == ["$2$"]


def test_an_arc_keeps_its_radius():
    pieces = paths.flattened(paths.arc((10, 20), 100, 0.3, -4))
    assert [math.dist(end, (10, 20)) for _, end in pieces] == pytest.approx([100] * len(pieces), abs=0.03)
    assert pieces[-1][1] == pytest.approx((10 + 100 * math.cos(-3.7), 20 + 100 * math.sin(-3.7)))


@pytest.mark.parametrize("size", [0.01, 5000])
def test_a_figure_of_any_size_fills_the_same_scene(size):
    view = Viewport.fitting(0, size, 0, size)
    assert view.to_scene(size, 0) == pytest.approx((300, 300))
    assert view.from_scene((150, 0)) == pytest.approx((size / 2, size))
