import math

import pytest
from pydantic import ValidationError

from chalkproof.diagrams import figures, paths
from chalkproof.diagrams.axes import PLOT, window_of
from chalkproof.diagrams.palette import style_of
from chalkproof.diagrams.svg import to_svg
from chalkproof.diagrams.tikz import to_tikz
from chalkproof.spec.diagrams.function import FunctionDiagram
from chalkproof.system.errors import ChalkproofError
from tests.support.graphs import GALLERY, collisions, graph, sketching, solving

QUADRATIC = solving("x^2-7x+12=0")


def failures(problem, diagram):
    return [check.detail for check in figures.check_diagram(problem, diagram, "en") if check.outcome != "passed"]


def places(diagram):
    return [(round(point.x, 5), round(point.y, 5)) for point in diagram.points]


def labels(diagram, role, layer="solution"):
    return [label.prose for label in figures.scene_of(diagram, layer).labels if label.role == role]


def dragged(diagram, x, y, *, keep_givens):
    return figures.drag(diagram, "P1", window_of(diagram).viewport.to_scene(x, y), keep_givens=keep_givens)


def plain(*curves, **fields):
    return FunctionDiagram(**{"curves": curves, "x_min": -4, "x_max": 4, "y_min": -3, "y_max": 3, **fields})


def curve_path(diagram):
    return next(shape.path for shape in figures.scene_of(diagram).shapes if shape.role == "series_1")


@pytest.mark.parametrize(("problem", "answer"), GALLERY)
def test_a_right_answer_gives_a_sound_and_tidy_graph(problem, answer):
    diagram = graph(problem, answer)
    scene = figures.scene_of(diagram)
    assert failures(problem, diagram) == []
    assert collisions(scene) == []
    assert len(scene.handles) == len(diagram.points)
    assert figures.snap(diagram) == diagram
    assert to_svg(figures.scene_of(FunctionDiagram.model_validate_json(diagram.model_dump_json()))) == to_svg(scene)


def test_roots_are_marked_exactly_and_only_on_the_solution_layer():
    diagram = graph(solving("x^2-2=0"), r"\pm\sqrt{2}")
    assert places(diagram) == [(-1.41421, 0), (1.41421, 0)]
    assert labels(diagram, "solution") == [r"$x = -\sqrt{2}$", r"$x = \sqrt{2}$"]
    assert labels(diagram, "solution", layer="question") == []
    assert figures.scene_of(diagram, "question").handles == ()


@pytest.mark.parametrize(
    ("problem", "answer", "expected"),
    [
        (solving("x^2-2=0", form=("decimal_places(1)",)), "1.4", [(1.41421, 0)]),
        (solving("x^2-2=0", form=("significant_figures(1)",)), "1", [(1.41421, 0)]),
        (solving(r"\sqrt{x^2-2}=0"), r"\sqrt{2}", [(1.41421, 0)]),
        (solving(r"\sqrt{x-1}+\sqrt{1-x}=0"), "1", [(1, 0)]),
        (solving(r"2\sin x=1", r"0^\circ<x<90^\circ"), "30", [(0.5236, 1)]),
        (solving("2^x=4^{x-1000}"), "2000", []),
        (solving("x^2+1=0"), r"\pm i", []),
        (solving("x^2=4"), "two or so", []),
        (solving("y^2=4", unknowns="y"), "2", [(2, 4)]),
        (solving("x+y=3", "x-y=1", unknowns="yx"), "(1, 2)", [(2, 1)]),
        (sketching("y=x^3-3x"), None, [(-1.73205, 0), (-1, 2), (0, 0), (1, -2), (1.73205, 0)]),
    ],
)
def test_marks_stand_at_the_true_places(problem, answer, expected):
    diagram = graph(problem, answer)
    assert places(diagram) == expected
    assert failures(problem, diagram) == []


def test_a_system_may_have_one_answer_for_each_unknown():
    assert places(graph(solving("x+y=3", "x-y=1", unknowns="xy"), y="1", x="2")) == [(2, 1)]


def test_an_inequality_has_open_and_closed_ends():
    (span,) = graph(solving(r"\frac{x+1}{x-2}\le 0"), "[-1, 2)").spans
    assert (span.start.x, span.start.included, span.end.x, span.end.included) == (-1, True, 2, False)


@pytest.mark.parametrize(
    ("problem", "answer", "evidence"),
    [
        (QUADRATIC, "3, 5", "whose value there is $2$"),
        (solving(r"\frac{x^2-1}{x-1}=2"), "1", "is not on"),
        (solving(r"\sqrt{x+2}=x"), "-1, 2", "not a meeting"),
        (solving("x^2<4"), r"(2, \infty)", "inequality is false"),
    ],
)
def test_a_wrong_answer_fails_the_graphs_check(problem, answer, evidence):
    (failure,) = failures(problem, graph(problem, answer))
    assert evidence in failure


def test_the_curves_must_be_the_problems_however_they_are_written():
    diagram = graph(QUADRATIC, "3, 4")
    assert failures(QUADRATIC, diagram.but(curves=["y=(x-3)(x-4)"])) == []
    assert "but the graph shows" in failures(QUADRATIC, diagram.but(curves=["y=2(x-3)(x-4)"]))[0]
    assert "shows $y = 2x^{2}$" in failures(QUADRATIC, diagram.but(curves=["y=2x^2"]))[0]


def test_sliding_leaves_the_root_and_reads_off_the_curve():
    diagram = graph(QUADRATIC, "3, 4")
    slid = dragged(diagram, 2.6, 0.56, keep_givens=True)
    probe = slid.points[0].probe
    assert places(slid) == [(3, 0), (4, 0)]
    assert (probe.x, probe.y) == pytest.approx((2.6, 0.56))
    assert figures.scene_of(slid).handles[0].position == window_of(diagram).viewport.to_scene(probe.x, probe.y)
    assert len(labels(slid, "main")) == 1
    assert failures(QUADRATIC, slid) == []
    assert dragged(slid, 3.001, 0, keep_givens=True) == figures.snap(slid) == diagram


def test_sliding_follows_a_circle():
    diagram = graph(solving("x^2+y^2=25", "y=x+1", unknowns="xy"), "(-4, -3), (3, 4)")
    probe = dragged(diagram, 4, -4, keep_givens=True).points[0].probe
    assert math.hypot(probe.x, probe.y) == pytest.approx(5)
    assert probe.x == pytest.approx(-probe.y, abs=0.05)


@pytest.mark.parametrize(("x", "y", "evidence"), [(3.5, 0.5, "-0.25"), (2.5, 0.75, "not a root"), (4, 0, "marked $3$")])
def test_a_freed_point_is_broken_until_it_is_snapped_home(x, y, evidence):
    freed = dragged(graph(QUADRATIC, "3, 4"), x, y, keep_givens=False)
    assert labels(freed, "broken")
    assert evidence in failures(QUADRATIC, freed)[0]
    assert places(figures.snap(freed)) == [(3, 0), (4, 0)]
    assert failures(QUADRATIC, figures.snap(freed)) == []


def test_snapping_a_wrong_root_finds_a_true_one_and_drops_the_wrong_label():
    (point,) = figures.snap(graph(QUADRATIC, "4.2")).points
    assert (point.x, point.exact_x) == (pytest.approx(4), "")


def test_a_drag_that_cannot_be_made_changes_nothing():
    diagram = graph(QUADRATIC, "3, 4")
    assert figures.drag(diagram, "nobody", (5, 5), keep_givens=True) == diagram
    assert figures.drag(diagram, "P1", (math.nan, 5), keep_givens=False) == diagram


@pytest.mark.parametrize(
    ("curve", "branches"),
    [
        ("y=1/x", 2),
        ("y=1/(x-0.123)^2", 2),
        (r"y=\tan x", 3),
        (r"y=\lfloor x/2+0.3\rfloor", 5),
        (r"y=\sqrt[3]{x}", 1),
        ("y=1000x", 1),
        (r"y=\sqrt{x^2-1}", 2),
        ("x^2+y^2=4", 1),
        ("x^2-y^2=1", 2),
        ("x=1/y", 2),
    ],
)
def test_curves_break_at_poles_and_jumps_only_and_stay_in_the_window(curve, branches):
    path = curve_path(plain(curve))
    assert sum(command.verb == "M" for command in path) == branches
    assert all(-1e-6 <= x <= PLOT.right + 1e-6 and 0 <= y <= PLOT.bottom for _, (x, y) in paths.flattened(path))


def test_a_curve_reaches_the_edge_of_its_domain():
    assert curve_path(plain(r"y=\sqrt{x-1.0037}"))[0].points[0] == pytest.approx((250.185, 150), abs=0.01)


@pytest.mark.parametrize("curve", ["", "y=", "y=ax", "y>x", "1=1", "y=(1, 2)", r"y=\sum_{k=1}^{10^9} kx", "y=g(x)"])
def test_a_curve_that_cannot_be_drawn_is_refused(curve):
    with pytest.raises(ChalkproofError):
        figures.scene_of(plain(curve))


@pytest.mark.parametrize("curve", ["y=9^{9^{9^x}}", r"y=\sqrt{-1-x^2}", r"y=\sin(10^{9}x)", r"\sin(10^{5}xy)=0", "y=y"])
def test_a_wild_curve_still_gives_axes(curve):
    assert "$x$" in labels(plain(curve), "axis")


@pytest.mark.parametrize(
    "fields",
    [
        {"x_min": 4},
        {"x_max": 1e300},
        {"y_min": 0, "y_max": 1e-300},
        {"x_min": 1e14, "x_max": 1e14 + 1},
        {"curves": ["y=x"] * 100},
        {"curves": ["y=x" + "+x" * 300] * 2},
        {"ordinate": "x"},
        {"points": [{"name": "P", "x": 0, "y": 0, "curve": 1}]},
        {"points": [{"name": "P", "x": 0, "y": 0, "role": "intersection"}]},
    ],
)
def test_an_impossible_spec_is_refused(fields):
    with pytest.raises(ValidationError):
        plain("y=x").but(**fields)


def test_curves_can_be_told_apart_without_colour():
    diagram = plain("y = x", "y = x^2", "y = -x", "y = sin(x)")
    scene = figures.scene_of(diagram)
    dashes = [style_of(shape.role).dash for shape in scene.shapes if set(shape.tags) & set(diagram.curves)]
    assert len({*dashes, style_of("auxiliary").dash}) == 5
    assert "on 9bp off 3.75bp on 0.75bp off 3.75bp" in to_tikz(scene)
