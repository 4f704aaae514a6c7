import pytest

from chalkproof.checking.validate import validate
from tests.support.physics import worked

CLIFF = "A ball is kicked from the top of a 20 m cliff at 15 m/s at 30° above the horizontal."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("What is the weight of a 10 kg rock on Jupiter?", "on Jupiter"),
        ("A feather is dropped from a height of 2 m. How long does it take to land?", "feather"),
        ("How much heat turns 1 kg of ice at -10 °C into water at 20 °C? The specific heat is 4200 J/(kg K).", "ice"),
        ("A 12 V battery, a 4 Ω resistor and an open switch are in series. Find the current.", "open switch"),
        ("An electron moves at 3000 m/s parallel to a magnetic field of 0.2 T. Find the force on it.", "parallel"),
        ("A 3 kg stone of volume 0.001 m³ lies under water. What is its apparent weight?", "under water"),
        ("A girl walks 30 m east and then 10 m west in 20 s. What is her average velocity?", "then"),
        ("水深50cm的容器中，A点距容器底20cm，g取10N/kg，求A点受到水的压强。", "距容器底"),
    ],
)
def test_no_number_is_given_past_a_phrase_that_changes_the_physics(text, words):
    problem, solution, _ = worked(text)
    assert not solution.answers
    assert any(words in each.message for each in problem.uncertainties)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (f"{CLIFF} How long is it in the air?", 2.926),
        (f"{CLIFF} With what speed does it hit the ground?", 24.84),
        (f"{CLIFF} How far from the base does it land?", 38.01),
        ("A 1000 kg car tows a 500 kg trailer with a driving force of 3000 N. Find the tension in the tow bar.", 1000),
        ("Calculate the gravitational force between two 1000 kg masses whose centres are 2.0 m apart.", 1.668e-5),
        ("How much energy is stored in a spring of spring constant 200 N/m compressed by 0.10 m?", 1),
        ("A spring of constant 100 N/m and natural length 20 cm is stretched to 30 cm. Find the force.", 10),
        ("A 20 N force pulls a crate 5 m along a floor at 60° to the vertical. Find the work done.", 86.6),
        ("用与竖直方向成60°角的20 N的拉力拉着物体沿水平面移动5 m，求拉力做的功。", 86.6),
        ("What is the mass of air in a room 5 m by 4 m by 3 m? The density of air is 1.2 kg/m³.", 72),
        ("用100N的拉力沿长5m、高1m的斜面把重400N的箱子匀速拉到顶端，求斜面的机械效率。", 80),
        ("一架飞机着陆时的速度为60m/s，以6m/s²的加速度匀减速滑行，求它滑行的距离。", 300),
        ("An electron moves at 0.6c. What is its momentum?", 2.05e-22),
        ("汽车发动机的额定功率为60kW，行驶时受到的阻力恒为2000N，求汽车能达到的最大速度。", 30),
        ("质量为50kg的学生站在水平地面上，每只脚与地面的接触面积为200cm²，g取10N/kg，求他对地面的压强。", 12500),
        ("一束光与平面镜成30°角射到镜面上，则反射角是多少度？", 60),
    ],
)
def test_a_twist_that_a_law_covers_is_verified(text, value):
    _, solution, report = worked(text)
    assert (solution.answers[0].value, report.verdict) == (pytest.approx(value, rel=0.005, abs=0), "verified")


def test_a_degree_of_electricity_is_not_contradicted_as_an_angle():
    problem, solution, _ = worked("一台电热水器的功率为2000W，正常工作30min消耗多少电能？")
    typed = solution.but(answers=(solution.answers[0].but(latex="1", unit="度", value=None),), steps=())
    assert validate(problem, None, typed, "zh").verdict in ("partly_checked", "unchecked")
