import pytest

from chalkproof.diagrams import figures
from chalkproof.diagrams.kinds.force.dials import measures_of
from tests.support.apparatus import failures, physics_problem, solved


@pytest.mark.parametrize(
    ("reading", "arrangement", "name", "value"),
    [
        ("towed; m_1 = 4 kg; m_2 = 2 kg; F = 18 N | F_T", "towed", "F_T", 6),
        ("towed; m_1 = 4 kg; m_2 = 2 kg; F = 18 N; mu = 0.1; g = 10 m/s^2 | a", "towed", "a", 2),
        ("two_strings; hanging; F_g = 50 N; theta = 30 ° | F_T", "two_strings", "F_T", 50),
        ("two_strings; F_g = 80 N; theta_1 = 30 °; theta_2 = 60 ° | F_T_1; F_T_2", "two_strings", "F_T_1", 40),
        ("two_strings; F_g = 80 N; theta_v_1 = 60 °; theta_v_2 = 30 ° | F_T_1", "two_strings", "F_T_1", 40),
        ("floor; smooth; F_g = 40 N; F = 20 N; theta_v = 60 ° | F_N", "surface", "F_N", 30),
        ("floor; pressed; smooth; F_g = 40 N; F = 20 N; theta = 30 ° | F_N", "surface", "F_N", 50),
        ("steady; fuel; F_f = 900 N; s = 4 km; eta = 30 % | m_fuel", "surface", "F", 900),
    ],
)
def test_an_arrangement_is_planned_from_its_situation(reading, arrangement, name, value):
    problem, diagram = solved(reading)
    assert (diagram.arrangement, failures(problem, diagram)) == (arrangement, "")
    assert measures_of(diagram)[name] == pytest.approx(value, rel=1e-4)


@pytest.mark.parametrize(
    "reading",
    [
        "towed; m_1 = 4 kg; m_2 = 2 kg; F = 18 N | F_contact",
        "towed; m_1 = 4 kg; m_2 = 2 kg; F = 18 N; F_f_2 = 3 N | a",
        "two_strings; m = 3 kg; F_T = 40 N | theta",
    ],
)
def test_what_the_model_does_not_hold_is_not_drawn(reading):
    assert figures.decide(physics_problem(reading)).kind is None
