import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkproof.physics.bodies import balance, component, tracks
from chalkproof.spec.diagrams.force import PAIRS, Body, ForceDiagram


def system(*masses, **fields):
    return ForceDiagram(bodies=[Body(mass=mass) for mass in masses], gravity=10, **fields)


def test_static_friction_is_only_as_much_as_is_needed():
    state = balance(system(2, applied=5, friction_coefficient=0.5))
    assert (state.forces[0]["friction"], state.acceleration, state.sliding) == (-5, 0, 0)


def test_friction_turns_round_with_the_sliding():
    up, down = (system(1, slope=30, friction_coefficient=0.2, motion=way) for way in ("forwards", "backwards"))
    assert balance(up).acceleration == pytest.approx(-5 - math.sqrt(3))
    assert balance(down).acceleration == pytest.approx(-5 + math.sqrt(3))


def test_two_strings_share_the_weight():
    forces = balance(system(2, arrangement="two_strings", slope=30, second_slope=60)).forces[0]
    assert (abs(forces["tension"]), abs(forces["second_tension"])) == pytest.approx((10, 10 * math.sqrt(3)))


def test_a_towed_body_is_pulled_by_its_share():
    state = balance(system(2, 3, arrangement="towed", applied=10))
    assert (state.acceleration, state.forces[1]["tension"]) == pytest.approx((2, 6))


def test_a_surface_cannot_pull_and_a_string_cannot_push():
    assert not balance(system(1, applied=40, applied_angle=60)).is_possible
    assert not balance(system(1, arrangement="hanging", acceleration=-12)).is_possible


@settings(derandomize=True, max_examples=80, deadline=None)
@given(
    st.sampled_from(["surface", "tethered", "towed", "table_pulley", "pulley", "hanging", "lift", "two_strings"]),
    st.sampled_from(["from_rest", "forwards", "backwards"]),
    st.floats(0, 80),
    st.floats(0, 1),
    st.floats(-30, 30),
)
def test_the_forces_on_every_body_add_up_to_its_mass_times_its_acceleration(arrangement, motion, slope, grip, pull):
    masses = (2, 3) if arrangement in PAIRS else (2,)
    diagram = system(
        *masses, arrangement=arrangement, motion=motion, slope=slope, friction_coefficient=grip, applied=pull, drag=1
    )
    state = balance(diagram)
    for mass, forces, track in zip(masses, state.forces, tracks(diagram), strict=True):
        assert sum(forces.values()) == pytest.approx(mass * state.acceleration * track.forwards, abs=1e-4)
        assert component(forces.get("friction", 0), track.forwards) * state.sliding <= 0
