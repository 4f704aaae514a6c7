import pytest

from chalkproof.diagrams import figures
from chalkproof.reading.statements.read import read_statement
from tests.support.plots import dragged, drawn, failures, labels

SUM = "Given vectors a = (4, 1) and b = (-1, 2), find a + b."


def test_a_sum_is_the_diagonal_and_is_labelled_only_by_a_right_answer():
    problem, diagram = drawn(SUM, "(3, 3)")
    assert [item.numbers for item in diagram.items if item.layer != "question"] == [
        (3, 3, 0, 0),
        (-1, 2, 4, 1),
        (4, 1, -1, 2),
    ]
    assert labels(diagram, "solution") == [r"$\vec{a} + \vec{b} = (3, 3)$"]
    assert labels(diagram, "solution", layer="question") == []
    assert labels(drawn(SUM, "(5, 3)")[1], "solution") == [r"$\vec{a} + \vec{b}$"]
    assert failures(problem, diagram) == []


def test_a_vector_may_be_carried_but_not_stretched():
    problem, diagram = drawn(SUM)
    carried = dragged(diagram, "P2", (60, -30), keep_givens=True)
    assert carried != diagram
    assert failures(problem, carried) == []
    stretched = dragged(diagram, "P2", (60, -30), keep_givens=False)
    assert r"the givens make it $\left(-1, 2\right)$" in failures(problem, stretched)[0]
    assert labels(stretched, "broken")
    assert figures.snap(stretched) == diagram


def test_a_free_point_slides_along_its_circle_and_a_given_one_stays():
    problem, diagram = drawn("已知点A(4,0)，点P在圆x^2+y^2=4上，求|PA|的最大值。")
    handles = {item.term: f"P{place}" for place, item in enumerate(diagram.items, 1)}
    assert figures.fixed_handles(diagram) == {handles["A"]}
    assert dragged(diagram, handles["A"], (30, 30), keep_givens=True) == diagram
    moved = dragged(diagram, handles["P"], (40, 40), keep_givens=True)
    before, after = (next(item.numbers for item in each.items if item.term == "P") for each in (diagram, moved))
    assert after != pytest.approx(before, abs=0.05)
    assert after[0] ** 2 + after[1] ** 2 == pytest.approx(4)
    assert failures(problem, moved) == []


def test_both_foci_are_drawn():
    _, diagram = drawn("Find the foci of the ellipse x^2/169 + y^2/25 = 1.", "(-12, 0), (12, 0)")
    assert sorted(labels(diagram, "solution")) == ["$(-12, 0)$", "$(12, 0)$"]


def test_a_figure_is_checked_against_the_problem_and_not_its_own_givens():
    _, diagram = drawn("Plot the points A(1, 2) and B(4, 0).")
    assert len(failures(read_statement("Plot the points A(1, 2) and B(4, 1)."), diagram)) == 1


def test_axes_go_unnumbered_where_the_givens_fix_no_size():
    _, diagram = drawn("已知椭圆的长轴长是短轴长的2倍，求椭圆的离心率。")
    assert not diagram.has_scale


@pytest.mark.parametrize(
    "statement",
    [
        r"Find the determinant of $\begin{pmatrix}3&1\\2&4\end{pmatrix}$.",
        "Given vectors a = (1, 2, 3) and b = (0, 1, 1), find a + b.",
        "Simplify (2 + i)(3 - i).",
    ],
)
def test_what_is_not_in_a_plane_is_not_drawn(statement):
    assert figures.decide(read_statement(statement)).choices == ()
