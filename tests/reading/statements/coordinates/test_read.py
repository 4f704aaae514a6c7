import pytest

from chalkproof.reading.statements.read import read_statement


def formals(statement):
    facts = read_statement(statement).conditions
    return {
        fact.formal.replace(r"\operatorname", "").replace("\\", "").translate(str.maketrans("", "", "{} "))
        for fact in facts
    }


def test_what_is_only_described_gets_a_name():
    assert formals("Find the equation of the line through (1, 2) with slope 3.") == {
        "is_line(l)",
        "lies_on(point(1,2),l)",
        "gradient(l)=3",
    }


def test_a_description_after_a_comma_belongs_to_the_noun_that_follows():
    found = formals(
        "抛物线 $C: y^2=4x$ 的焦点为 $F$，过点 $(5,0)$ 且斜率为 2 的直线与 $C$ 交于 $M, N$ 两点，则 $|MN|=$ ____。"
    )
    assert {"F=focus(C)", "lies_on(point(5,0),l)", "meet_at(l,C,M,N)"} <= found


def test_a_point_that_is_only_introduced_is_not_the_subject_of_the_next_clause():
    found = formals("已知点 $A(1,2)$，$B$ 在 $x$ 轴上，则 $|AB|$ 的最小值为 ____。")
    assert [fact for fact in found if fact.startswith("lies_on")] == ["lies_on(B,curve(y=0))"]


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ("In triangle ABC, AB = 3, BC = 4 and ∠B = 90°. Find AC.", "geometry"),
        (
            r"在 $\triangle ABC$ 中，$AB=3$，$BC=4$，$AC=5$，则 $\overrightarrow{AB}\cdot\overrightarrow{AC}=$ ____。",
            "algebra",
        ),
    ],
)
def test_a_plain_figure_is_left_to_geometry(statement, kind):
    assert read_statement(statement).type == kind


def test_unread_words_are_reported():
    assert read_statement("Find the equation of the wobbly line through (1, 2) and (3, 8).").uncertainties


def test_an_altitude_has_its_foot_on_the_side():
    assert "D=foot(A,line_through(B,C))" in formals("已知△ABC中，A(0,3)，B(-1,0)，C(4,1)，AD是BC边上的高，求AD的长。")


def test_a_point_that_slides_in_a_plain_figure_is_left_to_geometry():
    text = "等边△ABC的边长为4，AD是BC边上的高，E是AC的中点，P是AD上的动点，求PE+PC的最小值。"
    assert read_statement(text).type == "geometry"


@pytest.mark.parametrize(
    "statement",
    [
        "P has coordinates (1, 5) and Q has coordinates (3, 2). Find the length of PQ.",
        "The points P and Q have coordinates (1, 5) and (3, 2). Find the length of PQ.",
        "P and Q are the points (1, 5) and (3, 2) respectively. Find the length of PQ.",
        "点P，Q的坐标分别为(1, 5)，(3, 2)，求PQ的长。",
    ],
)
def test_points_take_their_coordinates_in_turn(statement):
    assert formals(statement) == {"P=point(1,5)", "Q=point(3,2)"}
