import math

import pytest

from chalkproof.physics.rays import critical_angle, image_of, principal_rays, refraction_of
from chalkproof.spec.diagrams.optics import OpticsDiagram


@pytest.mark.parametrize("distance", [0.04, 0.15, 0.2, 0.7])
@pytest.mark.parametrize(
    "element", ["converging_lens", "diverging_lens", "concave_mirror", "convex_mirror", "plane_mirror"]
)
def test_traced_rays_meet_at_the_image_of_the_lens_equation(element, distance):
    diagram = OpticsDiagram(element=element, object_distance=distance)
    image, rays = image_of(diagram), principal_rays(diagram)
    assert len(rays) >= 2
    for ray in rays:
        assert ray.height + image.distance * math.tan(math.radians(ray.angle)) == pytest.approx(image.height)


def test_an_object_at_the_focus_has_no_image():
    assert image_of(OpticsDiagram(element="converging_lens", object_distance=0.1)) is None


def test_past_the_critical_angle_light_is_only_reflected():
    diagram = OpticsDiagram(element="interface", first_index=2, second_index=1, incidence=31)
    assert critical_angle(diagram) == pytest.approx(30)
    assert refraction_of(diagram) is None
    assert [(ray.course, ray.angle) for ray in principal_rays(diagram)] == [("reflected", 31)]
