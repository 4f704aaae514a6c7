import pytest

from chalkproof.diagrams import figures
from tests.support.figures import places, planned
from tests.support.geometry import problem

RIGHT = problem("∠ACB = 90°; AC = 5; BC = 12", "AB")
PROOF = problem("AB = AC; midpoint(D, BC)", "AD ⊥ BC; ∠BAD = ∠CAD", task="prove")


def check(asked, *, also_given=(), **changes):
    diagram = planned(asked)
    diagram = diagram.but(relations=(*diagram.relations, *also_given), **changes)
    (only,) = figures.check_diagram(asked, diagram, "en")
    return only


@pytest.mark.parametrize(
    ("result", "outcome"),
    [
        ("AB = 13", "passed"),
        ("AB = 99", "failed"),
        ("AB", "failed"),
        ("AZ = 1", "failed"),
        (r"∠ABC \approx 23°", "passed"),
        (r"∠ABC \approx 20°", "passed"),
        (r"∠ABC \approx 22°", "failed"),
    ],
)
def test_a_result_on_the_figure_is_measured(result, outcome):
    assert check(RIGHT, results=(result,)).outcome == outcome


def test_a_false_label_marked_as_given_fails():
    found = check(RIGHT, also_given=["AC = 77"])
    assert (found.outcome, "AC = 77" in found.detail) == ("failed", True)


def test_a_given_may_be_spelt_another_way():
    assert check(RIGHT, also_given=["CA = 5", "BC ⊥ AC"]).outcome == "passed"


def test_what_is_only_true_of_this_one_drawing_is_no_given():
    free = problem("AB = 3")
    at = places(planned(free))
    assert "does not give it" in check(free, also_given=[f"AC = {abs(at['A'] - at['C']):.6f}"]).detail


@pytest.mark.parametrize(("asked", "marked"), [(RIGHT, "BA = 13"), (PROOF, "CB ⊥ DA"), (PROOF, "∠DAC = ∠DAB")])
def test_a_conclusion_marked_as_given_fails(asked, marked):
    found = check(asked, also_given=[marked])
    assert (found.outcome, "conclusion" in found.detail) == ("failed", True)


def test_a_figure_that_cannot_be_checked_withholds_verified():
    diagram = planned(RIGHT)
    (found,) = figures.check_diagram(problem("wobbly(ABC)"), diagram, "en")
    assert (found.outcome, found.role) == ("skipped", "require")


def test_a_reading_that_takes_its_claim_as_given_fails_and_is_not_marked():
    circular = problem("∠ABC = ∠ACB; CA = BA", "AB = AC", task="prove")
    assert "conclusion" in check(circular).detail
    marks = {shape.tags for shape in figures.scene_of(planned(circular), "question").shapes if shape.role == "given"}
    assert marks == {("∠ABC = ∠ACB",)}


def test_a_true_claim_has_no_counter_example():
    assert check(PROOF, refuted=["AD ⊥ BC"]).outcome == "failed"
