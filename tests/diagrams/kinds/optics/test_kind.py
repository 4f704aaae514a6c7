import pytest

from chalkproof.diagrams import figures
from tests.support.apparatus import failures, is_marked_broken, solved
from tests.support.apparatus_cases import OPTICS
from tests.support.figures import handles, labels

LENS, SCREEN, REFRACTION = OPTICS[0], OPTICS[2], OPTICS[9]


def test_dragging_the_object_moves_its_image():
    diagram = solved(*LENS)[1]
    x, y = handles(diagram)["object"]
    further = handles(figures.drag(diagram, "object", (x * 20 / 15, y), keep_givens=True))
    assert further["image"] == pytest.approx((-x * 20 / 15, -y))


def test_inside_the_focus_the_image_is_virtual_and_its_rays_are_dashed():
    diagram = solved(*LENS, language="zh")[1]
    x, y = handles(diagram)["object"]
    nearer = figures.drag(diagram, "object", (x / 3, y), keep_givens=True)
    assert labels(nearer, "construction") == ["虚像"]
    dashed = [[shape.role for shape in figures.scene_of(each).shapes].count("auxiliary") for each in (diagram, nearer)]
    assert dashed == [0, 2]


@pytest.mark.parametrize("case", [LENS, OPTICS[3], OPTICS[4], OPTICS[7], OPTICS[8], REFRACTION])
def test_a_ray_that_leaves_wrongly_is_caught(case):
    problem, diagram = solved(*case)
    *others, last = diagram.rays
    broken = diagram.but(rays=[*others, last.but(angle=last.angle + 3)])
    assert "leaves at" in failures(problem, broken)
    assert is_marked_broken(broken)


def test_a_misplaced_image_or_screen_is_caught():
    problem, diagram = solved(*SCREEN)
    upright = diagram.image.but(height=-diagram.image.height)
    assert "The image should have" in failures(problem, diagram.but(image=upright))
    assert "does not fall on the screen" in failures(problem, diagram.but(screen=0.2))


def test_a_missing_or_impossible_refracted_ray_is_caught():
    problem, diagram = solved(*REFRACTION)
    assert "refracted ray is missing" in failures(problem, diagram.but(rays=diagram.rays[:1]))
    problem, reflecting = solved(*OPTICS[-1])
    assert "There is no refracted ray" in failures(problem, reflecting.but(rays=[*reflecting.rays, diagram.rays[1]]))


@pytest.mark.parametrize("degrees", [10, 30, 45, 70])
def test_the_angle_of_incidence_is_labelled_on_its_own_side_of_the_normal(degrees):
    diagram = solved(f"refraction; n = 1.33; theta_i = {degrees} ° | theta_r")[1]
    assert next(label for label in figures.scene_of(diagram).labels if "theta_i" in label.tags).box.right < 0


def test_the_drawn_rays_must_cross_at_the_image():
    problem, diagram = solved(*LENS)
    first, *others = diagram.rays
    assert "away from the image's tip" in failures(problem, diagram.but(rays=[first.but(angle=-40), *others]))
    assert "never meet" in failures(problem, diagram.but(rays=[first.but(angle=others[0].angle), *others]))
