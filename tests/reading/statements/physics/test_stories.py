"""Model-written statements whose quantities the story must sort out: states, rates, rivals, substances and units."""

import pytest

from chalkproof.reading.statements.physics.read import read_physics
from chalkproof.reading.statements.physics.spelling import plain
from tests.support.physics import solved, worked

COMPARED = [
    ("A spring stretches 4 cm under a load of 6 N. How far will it stretch under 15 N?", 0.1),
    ("A spring stretches 3 cm when a 0.2 kg mass hangs from it. What mass stretches it 7.5 cm?", 0.5),
    ("A car moving at 20 m/s skids 30 m with locked brakes. How far will it skid at 40 m/s?", 120),
    ("A cart has a kinetic energy of 50 J. If its speed is tripled, what is its new kinetic energy?", 450),
    ("The flow rate in a tube is 2 m^3/s. What is the new flow rate if the radius is reduced to 50%?", 0.125),
]
CHOSEN_BY_THE_QUESTION = [
    ("油箱装有汽油40kg，行驶中消耗汽油5kg，热值为4.6*10^7J/kg，求汽油完全燃烧放出的热量。", 2.3e8),
    ("饮水机加热时的功率为550W，保温时的功率为44W，额定电压为220V，求加热时的电流。", 2.5),
    ("1kg的铁锅中放有2kg的水，温度升高50℃，求铁锅吸收的热量。c_铁=460J/(kg·℃)，c_水=4200J/(kg·℃)", 23000),
]
VALUES = [
    ("汽车每小时消耗汽油6kg，热值为4.6*10^7J/kg，求行驶2h汽油完全燃烧放出的热量。", 5.52e8),
    ("汽车行驶100km消耗汽油8kg，求行驶50km消耗汽油的质量。", 4),
    ("热水器每天把50kg的水从20℃加热到60℃，求30天水吸收的热量。", 2.52e8),
    ("把2kg热水与3kg温度为20℃的冷水混合，混合后温度为40℃，求热水的初温。", 70),
    ("把2kg温度为80℃的热水与温度为20℃的冷水混合，混合后温度为40℃，求冷水的质量。", 4),
    ("完全燃烧2kg热值为3*10^7J/kg的煤，相当于完全燃烧多少千克热值为1.2*10^7J/kg的干木柴？", 5),
    ("电热水壶功率为1000W，工作100s，损失20%的热量，求水吸收的热量。", 80000),
    ("太阳能热水器中100kg的水升高20℃，效率为40%，求水吸收的太阳能。", 8.4e6),
    ("电动车的电压为48V，电流为5A，效率为80%，匀速行驶10min，求牵引力做的功。", 115200),
    ("一辆电动汽车匀速行驶10km，阻力为500N，效率为80%，求消耗的电能。", 6.25e6),
    ("教室有40W的日光灯10盏，使用100s，求消耗的电能。", 40000),
    ("10Ω的电阻中电流为2A，求5s内电阻产生的热量。", 200),
    ("10盏日光灯的功率共400W，使用100s，求消耗的电能。", 40000),
    ("A ball thrown upward returns to the hand after 4 s. Find its launch speed.", 19.6),
    ("木块漂浮在水面上，有1/4的体积露出水面，求木块的密度。", 750),
    ("How much heat is needed to turn 1 kg of ice at -20°C into water at 30°C?", 501380),
    ("How much heat is needed to warm 1 kg of ice from -20°C to its melting point at 0°C?", 41800),
    ("A gas absorbs 500 J and does 200 J of work on its surroundings. Find its change in internal energy.", 300),
    ("The gauge pressure of a gas is 100 kPa at 300 K. What is its gauge pressure at 600 K?", 301300),
    ("What is the maximum voltage that can be applied to a 100 Ω resistor if its power is 0.25 W?", 5),
    ("Two charges of 4 μC and -4 μC are 6 m apart. What is the electric field midway between them?", 7991),
    ("A 5 kg box is acted on by forces of 30 N to the right and 10 N to the left. Find its acceleration.", 4),
    ("A 60 kg man is in a lift moving downward and slowing at 2 m/s^2. What is the normal force?", 708),
    ("What is the weight on Earth of a rock that weighs 13 N on the Moon?", 78.4),
    ("A solar panel of area 2 m^2 receives 800 W/m^2 and has an efficiency of 20%. What is its power output?", 320),
]


@pytest.mark.parametrize(("text", "value"), VALUES)
def test_a_story_reaches_its_value(text, value):
    assert worked(text)[1].answers[0].value == pytest.approx(value, rel=2e-3)


@pytest.mark.parametrize(("text", "value"), [*COMPARED, *CHOSEN_BY_THE_QUESTION])
def test_a_second_reading_gives_its_value_and_is_never_verified(text, value):
    _, solution, report = worked(text)
    assert (solution.answers[0].value, report.verdict) == (pytest.approx(value), "partly_checked")


@pytest.mark.parametrize(
    "text",
    [
        "质量为2kg的铁块温度升高50℃，水的比热容为4.2*10^3J/(kg·℃)，求铁块吸收的热量。",
        "质量为2kg的煤油温度升高10℃，求吸收的热量。水的比热容为4.2*10^3J/(kg·℃)",
        "质量为1kg的铝壶装有水，从20℃加热到100℃，求水吸收的热量。",
        "燃烧2kg的煤，汽油的热值为4.6*10^7J/kg，求煤放出的热量。",
        "灯泡的额定电压为220V，实际功率为25W，求通过灯泡的电流。",
        "A sphere of radius 0.1 m carries 2 μC. What is the electric field at its center?",
        "A 1000 kg car rounds a banked curve of radius 50 m at 10 m/s. What is the frictional force?",
        "Forces of 10 N and 4 N push a 2 kg box in opposite directions on a rough floor. Find its acceleration.",
        "A 2 kg stone falls with an acceleration of 9.8 m/s^2. What is the acceleration of a 4 kg stone?",
        "A satellite weighs 800 N on Earth's surface. What is its weight two Earth radii from the center?",
    ],
)
def test_a_given_of_something_else_leads_to_no_number(text):
    problem = read_physics(text)
    assert not problem or not solved(problem)[0].answers


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("250 Calories", "250 kcal"),
        ("3.0 billion kg", "3.0×10^9 kg"),
        ("10 lb/in^2", "68.950 kPa"),
        ("burns for a day.", "burns for 1 day."),
        ("1 h, 5 min, and 20 s", "3920 s"),
        ("an acceleration of 2 g", "an acceleration of 19.6 m/s^2"),
        ("天然气表的示数由12.05m^3变为12.17m^3", "天然气消耗0.12m^3"),
    ],
)
def test_an_amount_is_respelt_in_a_known_unit(typed, read):
    assert plain(typed) == read


@pytest.mark.parametrize(
    "text",
    [
        "A tank of water of volume 2 m^3 is at a pressure of 100 kPa. How much work is done?",
        "A sphere of radius 0.1 m with a charge of 2 μC moves through a potential difference. What is the voltage?",
        "A 3 C charge moves through a potential difference of 10 V. What is its potential energy?",
        "一辆电动汽车匀速行驶10km，消耗电能2kW·h，求牵引力。",
    ],
)
def test_a_law_that_no_word_calls_for_is_not_verified(text):
    assert worked(text)[2].verdict == "partly_checked"


def test_a_change_of_temperature_is_in_celsius_unless_a_given_is_in_kelvin():
    (answer,) = worked("2 kg of water absorbs 8372 J of heat. Find the temperature rise.")[1].answers
    assert (answer.value, answer.unit) == (pytest.approx(1), "°C")
