import pytest

from benchmark.collisions import collisions
from chalkproof.diagrams import figures
from chalkproof.spec import Answer, AnswerSpec, Step
from tests.support.figures import figure_problem, handles, labels, outcomes, planned


def solved(problem, *answers, **fields):
    solution = AnswerSpec(answers=[Answer(latex=latex) for latex in answers], **fields)
    return figures.with_solution(planned(problem), problem, solution)


def test_each_case_is_drawn_with_its_own_answer_but_not_in_the_question_layer():
    problem = figure_problem("triangle(ABC); isosceles(ABC); AB = 5; BC = 6", "CA")
    diagram = solved(problem, "5, 6", language="zh")
    assert sorted(labels(diagram, "solution")) == ["$5$", "$6$"]
    assert [text for text in labels(diagram, "main") if "$" not in text] == ["情形 1", "情形 2"]
    assert labels(diagram, "main", "question") == ["$A$", "$B$", "$C$"]
    assert (collisions(figures.scene_of(diagram)), outcomes(diagram, problem)) == ([], {"passed"})


def test_a_false_label_on_another_case_fails():
    problem = figure_problem("triangle(ABC); isosceles(ABC); AB = 5; BC = 6", "CA")
    diagram = solved(problem, "5, 6")
    assert outcomes(diagram.but(other_cases=[diagram.other_cases[0].but(results=["CA = 7"])]), problem) == {"failed"}


def test_a_false_claim_is_drawn_as_a_counter_example():
    diagram = solved(figure_problem("parallelogram(ABCD)", "AC = BD", "prove"))
    first, second = labels(diagram, "broken")
    assert (first != second, "Counter-example" in labels(diagram, "main")) == (True, True)
    assert labels(diagram, "broken", "question") == []


def test_a_claim_that_holds_in_the_first_case_alone_has_its_counter_example_beside_it():
    problem = figure_problem("triangle(ABC); isosceles(ABC); AB = 5; BC = 6", "CA = 5; CA = 6", "prove")
    diagram = solved(problem)
    assert sorted((*diagram.refuted, *diagram.other_cases[0].refuted)) == ["CA = 5", "CA = 6"]


def test_a_claim_is_marked_only_in_the_solution_layer_and_only_once_proved():
    problem = figure_problem("triangle(ABC); ∠ABC = ∠ACB", "AB = AC", "prove")

    def ticks(diagram, layer):
        return sum(shape.role == "solution" for shape in figures.scene_of(diagram, layer).shapes)

    proved = solved(problem, r"\text{proved}")
    assert (ticks(proved, "solution"), ticks(proved, "question"), ticks(solved(problem), "solution")) == (2, 0, 0)


def test_an_auxiliary_line_is_dashed_and_follows_a_drag():
    step = Step(content="", constructs=["on_line(H, BC)", r"AH \perp BC"])
    diagram = solved(figure_problem("triangle(ABC); AB = AC", "BC"), steps=[step])
    x, y = handles(diagram)["B"]
    diagram = figures.drag(diagram, "B", (x - 30, y + 20), keep_givens=True)
    (dashed,) = (shape for shape in figures.scene_of(diagram).shapes if shape.role == "construction")
    at = {name: complex(*place) for name, place in handles(diagram).items()}
    assert complex(*dashed.path[1].points[0]) == pytest.approx((at["B"] + at["C"]) / 2, abs=1e-3)
    assert (list(at), labels(diagram, "solution"), labels(diagram, "solution", "question")) == ([*"ABC"], ["$H$"], [])


@pytest.mark.parametrize(("answer", "outcome"), [("2.4", "passed"), ("9", "failed")])
def test_a_least_value_is_a_bound_on_any_one_figure(answer, outcome):
    problem = figure_problem("triangle(ABC); ∠ACB = 90°; AC = 3; BC = 4; on_segment(P, AB)", "least(CP)")
    assert outcomes(solved(problem, answer), problem) == {outcome}


def test_the_figure_with_the_least_value_is_drawn_beside_the_general_one():
    problem = figure_problem("square(ABCD); AB = 4; midpoint(E, BC); on_segment(P, BD)", "least(PE + PC)")
    diagram = solved(problem, r"2\sqrt{5}")
    at = {point.name: complex(point.x, point.y) for point in diagram.other_cases[0].points}
    assert abs(at["P"] - at["E"]) + abs(at["P"] - at["C"]) == pytest.approx(20**0.5)
    assert [text for text in labels(diagram, "main") if "$" not in text] == ["Where it is least"]
    assert outcomes(diagram, problem) == {"passed"}


def test_cases_are_drawn_in_the_order_in_which_the_working_takes_them():
    givens = "chord(AB, O); chord(CD, O); AB ∥ CD; AB = 6; CD = 8; radius(O) = 5"
    diagram = solved(figure_problem(givens, "distance(A, CD)"), "1, 7")
    assert [case.results[0][-1] for case in (diagram, *diagram.other_cases)] == ["1", "7"]
