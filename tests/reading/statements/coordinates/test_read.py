import pytest

from chalkproof.reading.statements.read import read_statement
from tests.support.statements import answers_of, worked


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


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("一次函数 y=(m-1)x+m^2-1 的图象经过原点，则 m=____。", "-1"),
        ("二次函数 y=(m-1)x^2+x+m^2-1 的图象经过原点，则 m=____。", "-1"),
        ("正比例函数 y=mx+m^2-m 的图象经过点(1,1)，则 m=____。", "1"),
        ("Find the distance between the parallel lines x + ay = 1 and ax + y = 1.", r"\sqrt2"),
        ("Given A(0, 0) and B(4, 0), P lies on the line segment AB and PB = 1. Find the coordinates of P.", "(3,0)"),
        ("已知A(0,0)，B(4,0)，C(0,3)，D，E分别在直线AB，AC上，|AD|=1，|AE|=1，则点E的坐标为____。", "(0,-1),(0,1)"),
        ("已知两个不同的点 A(a,a^2)，B(1,1)，点A在直线 y=3x-2 上，则 a=____。", "2"),
        ("已知圆 x^2+y^2=25，A(5,0)，B(m,0)，弦AB的长为10，则 m=____。", "-5"),
        ("已知直角三角形ABC，A(0,0)，B(4,0)，C(m,2)，斜边AB的长为4，则 m=____。", "2"),
        ("已知△ABC中，A(0,3)，B(-2,0)，C(4,0)，DA是BC上的中线，求点D的坐标。", "(1,0)"),
        (r"已知A(0,0)，B(4,0)，C(0,4)，AD平分∠BAC，|AD|=\sqrt{2}，则点D的坐标为____。", "(1,1)"),
        ("已知抛物线 y^2=4x 关于直线 y=kx 对称，则 k=____。", "0"),
        ("若 |z+i|=1，则实数 z=____。", "0"),
        (r"Find the determinant $\begin{pmatrix}1&2\\3&4\end{pmatrix}$.", "-2"),
    ],
)
def test_a_word_that_narrows_the_answer_is_kept(statement, expected):
    _, solution, report = worked(statement)
    assert (answers_of(solution), report.verdict) == (expected, "verified")


def test_the_terms_of_a_geometric_sequence_are_not_zero():
    assert "b^2>0" in formals("已知 a，b，c 成等比数列，点P(b,c)在直线 y=x+1 上，则 c=____。")


@pytest.mark.parametrize(
    "statement",
    [
        "Find the shortest distance from (5, 0) to the circle x^2 + y^2 = 4.",
        "The circle C has equation x^2 + y^2 = 4. Find the shortest distance from (5, 0) to C.",
        "已知A(0,0)，B(2,0)，则点P(5,4)到线段AB的距离为____。",
        "双曲线 y^2/9-x^2/16=1 的焦点到虚轴的距离为____。",
        "直线 y=kx+2k+1 过定点 P，则 |OP| 的最小值为____。",
        "直线 y=kx+1 与双曲线 x^2-y^2=1 相交，则 k 的取值范围是____。",
        r"Given $\vec{a}=(1,0)$ and $\vec{b}=(-1,1)$, find the acute angle between $\vec{a}$ and $\vec{b}$.",
        "In quadrilateral ABCD, A(0, 0), B(4, 0), C(4, 3), D(0, 3). Find the area of the triangle.",
        "A square has vertices A(0, 0), B(2, 0) and C(1, k). Find k.",
    ],
)
def test_a_word_whose_meaning_cannot_be_kept_is_not_dropped(statement):
    assert read_statement(statement).uncertainties
