import math

import pytest

from benchmark.collisions import collisions
from chalkproof.diagrams import figures
from chalkproof.spec import Fact
from chalkproof.system.errors import ChalkproofError
from tests.support.apparatus import failures, is_marked_broken, physics_problem, solved
from tests.support.apparatus_cases import CIRCUITS, FORCES, OPTICS
from tests.support.figures import handles, labels

BLOCK, LENS = FORCES[0], OPTICS[0]
KINDS = [
    (kind, case) for kind, cases in (("force", FORCES), ("circuit", CIRCUITS), ("optics", OPTICS)) for case in cases
]


@pytest.mark.parametrize(("kind", "case"), KINDS, ids=[case[0] for _, case in KINDS])
def test_a_right_answer_has_a_clear_figure_that_passes(kind, case):
    problem, diagram = solved(*case)
    assert (diagram.kind, len(diagram.results)) == (kind, len(case) - 1)
    assert failures(problem, diagram) == ""
    assert not is_marked_broken(diagram)
    assert collisions(figures.scene_of(diagram)) == []


@pytest.mark.parametrize(
    "case", [(BLOCK[0], "6 m/s^2"), (CIRCUITS[0][0], "3 A"), (LENS[0], "-30 cm"), (LENS[0], "30 m")]
)
def test_a_wrong_answer_disagrees_with_the_figure(case):
    problem, diagram = solved(*case)
    assert "The figure has" in failures(problem, diagram)
    assert is_marked_broken(diagram)


def test_a_figure_of_other_numbers_is_not_the_problem_s():
    _, diagram = solved(BLOCK[0].replace("10 N", "12 N"))
    assert r"not $10\,\mathrm{N}$" in failures(physics_problem(BLOCK[0]), diagram)


@pytest.mark.parametrize(("one", "other"), [(CIRCUITS[0], CIRCUITS[1]), (LENS, OPTICS[3]), (BLOCK, FORCES[1])])
def test_a_figure_of_another_arrangement_is_not_the_problem_s(one, other):
    assert "different arrangement" in failures(physics_problem(one[0]), solved(*other)[1])


@pytest.mark.parametrize(
    "reading",
    [
        "braking; v_0 = 20 m/s; a = 5 m/s^2; t = 6 s | s",
        "floor; circular; m = 2 kg; mu = 0.3; r = 4 m | v",
        "floor; smooth; m = 2 kg; F = 10 N; a = 7 m/s^2 | F_N",
        "floor; m = 2 s; F = 10 N | a",
        "floor; upwards; m = 2 kg; F = 30 N | a",
        "spring; m = 2 kg; v = 7 m/s; x = 0.1 m | k",
        "circuit; U = 6 V; R = 3 Ω | I",
        "series(R_1, R_2); R_3 = 4 Ω | R",
        "converging_lens; diverging_lens; d_o = 4 cm | d_i",
    ],
)
def test_what_the_models_do_not_cover_gets_no_figure(reading):
    assert figures.decide(physics_problem(reading)).kind not in ("force", "circuit", "optics")


def test_a_part_with_other_givens_is_not_held_against_the_figure():
    problem = physics_problem("series(R_1, R_2); R_1 = 4 Ω; R_2 = 8 Ω | I")
    first, second = (problem.questions[0].but(conditions=[Fact(formal=f"U = {volts} V")]) for volts in (12, 24))
    problem = problem.but(questions=[first, second])
    diagram = figures.plan(problem, figures.decide(problem))
    assert diagram.components[0].current == pytest.approx(1)


def test_the_question_layer_gives_nothing_away():
    diagram = solved(*BLOCK)[1]
    assert labels(diagram, "asked", "question") == ["$a = ?$"]
    assert not labels(diagram, "solution", "question") + labels(diagram, "main", "question")


def test_values_that_were_only_chosen_are_not_shown():
    diagram = solved("incline; smooth; theta = 30 ° | a", "4.9 m/s^2")[1]
    assert diagram.schematic
    assert not any("=" in prose for prose in labels(diagram, "main"))


def test_a_slider_tries_a_value_in_the_given_s_unit():
    problem, diagram = solved(*LENS)
    assert {slider.name: round(slider.value) for slider in figures.sliders(diagram)} == {"u (cm)": 15, "f (cm)": 10}
    tried = figures.slide(diagram, "u (cm)", 20)
    assert r"$v = 20\,\mathrm{cm}$" in labels(tried, "measured")
    assert failures(problem, tried) == ""
    assert figures.slide(tried, "u (cm)", 15) == diagram


@pytest.mark.parametrize("keep_givens", [True, False])
@pytest.mark.parametrize("case", [FORCES[3], FORCES[8], CIRCUITS[5], LENS, OPTICS[5], OPTICS[9]])
def test_any_drag_can_be_drawn_and_snapped_back(case, keep_givens):
    problem, diagram = solved(*case)
    for handle in handles(diagram):
        for to in ((0, 0), (-1e7, 1e7), (math.nan, 0)):
            dragged = figures.drag(diagram, handle, to, keep_givens=keep_givens)
            assert figures.scene_of(dragged).box.width < 1500
            assert not keep_givens or failures(problem, dragged) == ""
            assert failures(problem, figures.snap(dragged)) == ""


def test_a_given_that_is_no_quantity_names_the_cause():
    with pytest.raises(ChalkproofError, match="not a known quantity"):
        figures.scene_of(solved(*BLOCK)[1].but(givens=["banana"]))
