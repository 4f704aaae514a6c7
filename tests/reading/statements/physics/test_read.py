from fractions import Fraction

import pytest

from chalkproof.maths.units import Unit, convert, unit_named
from chalkproof.reading.statements.read import read_statement
from tests.support.physics import worked

SOLVED = [
    (
        r"A crate slides down a smooth slope inclined at $30^\circ$ to the horizontal. Find its acceleration.",
        4.9,
        "m/s^2",
    ),
    (
        "A cyclist accelerates from rest to 8 m/s in 4 s and maintains this speed for 10 s. Find the total distance.",
        96,
        "m",
    ),
    ("体积为0.003m³的石块浸没在水中，水的密度为1.0×10³kg/m³，g取10N/kg，求石块受到的浮力。", 30, "N"),
    (
        "A 4 Ω resistor and an 8 Ω resistor are connected in series to a 12 V battery. What is "
        "the potential difference across the 8 Ω resistor?",
        8,
        "V",
    ),
    (
        "Two resistors of 6 ohms and 3 ohms are connected in parallel across a 6 V supply. Calculate "
        "the total current.",
        3,
        "A",
    ),
    ("Three 6 Ω resistors are connected in parallel. Find the equivalent resistance.", 2, "Ω"),
    (
        "A 2 Ω resistor is in series with a parallel combination of 6 Ω and 3 Ω, across a 12 V "
        "battery. Find the current from the battery.",
        3,
        "A",
    ),
    (
        r"$R_1 = 5\,\Omega$ and $R_2 = 10\,\Omega$ are in series with a $9\,\mathrm{V}$ battery. " "Find the current.",
        0.6,
        "A",
    ),
    (
        "A convex lens has a focal length of 20 cm. An object is placed 30 cm in front of it. Where "
        "is the image formed?",
        60,
        "cm",
    ),
    ("An object is 10 cm from a diverging lens of focal length 15 cm. Find the image distance.", -6, "cm"),
    ("An object is placed 30 cm in front of a concave mirror of focal length 10 cm. Find the magnification.", -0.5, ""),
    (
        "A ray of light travels from water (n = 1.33) into air at an angle of incidence of 30°. "
        "What is the angle of refraction?",
        41.7,
        "°",
    ),
    ("Find the critical angle for glass of refractive index 1.5.", 41.8, "°"),
    (
        "A ray of light in air strikes a glass block (n = 1.52) at 40° to the normal. Calculate "
        "the angle of refraction.",
        25.0,
        "°",
    ),
    ("A runner runs 100 m in 12.5 s. What is her average speed?", 8, "m/s"),
    ("A net force of 12 N acts on a 3 kg mass. What is its acceleration?", 4, "m/s^2"),
    (
        "A 5 kg box is pulled along a rough floor by a horizontal force of 30 N. The coefficient "
        "of friction is 0.2. Find the acceleration.",
        4.04,
        "m/s^2",
    ),
    (
        "A 5 kg box on a rough floor is pushed with a horizontal force of 5 N. The coefficient "
        "of friction is 0.4. Find the friction force.",
        5,
        "N",
    ),
    ("A block slides down a smooth incline at 30° to the horizontal. Find its acceleration.", 4.9, "m/s^2"),
    ("A car travelling at 20 m/s brakes with a deceleration of 5 m/s². How far does it travel in 6 s?", 40, "m"),
    ("A car moving at 30 m/s brakes to a stop in 6 s. Find the braking distance.", 90, "m"),
    (
        "A 1000 kg car moving at 10 m/s collides with a stationary 1500 kg van and they move off "
        "together. Find their speed.",
        4,
        "m/s",
    ),
    (
        "A 3 kg ball moving at 4 m/s collides with a 1 kg ball moving at 2 m/s in the opposite "
        "direction. They stick together. Find their common velocity.",
        2.5,
        "m/s",
    ),
    ("A stone is dropped from a cliff 45 m high. How long does it take to reach the ground? Take g = 10 m/s².", 3, "s"),
    ("A ball is thrown vertically upwards at 20 m/s. Find the maximum height.", 20.4, "m"),
    ("A wave has a wavelength of 2 m and a frequency of 5 Hz. Find its speed.", 10, "m/s"),
    ("Masses of 3 kg and 2 kg hang over a smooth pulley. Find the acceleration and the tension.", 23.52, "N"),
    ("A spring stretches 5 cm under a force of 10 N. Find the spring constant.", 200, "N/m"),
    ("How much heat is needed to raise the temperature of 2 kg of water from 20 °C to 80 °C?", 502320, "J"),
    (
        "A gas occupies 2.0 L at 100 kPa. It is compressed to 0.50 L at constant temperature. Find the new pressure.",
        400,
        "kPa",
    ),
    (
        "A car accelerates from 10 m/s to 30 m/s in 5 s. (a) Find its acceleration. (b) How far does it travel?",
        100,
        "m",
    ),
    ("汽车以20m/s的速度匀速行驶，刹车后加速度大小为4m/s²，求刹车后8s内的位移。", 50, "m"),
    ("质量为5kg的物体在光滑水平面上受到10N的水平拉力，求加速度。", 2, "m/s^2"),
    (
        "某太阳能热水器内装有80kg的水，经过一天的照射，水温从20℃升高到70℃，若这段时间热水器接收到的太阳能为4.2*10^7J，"
        "求：该热水器的效率。",
        40,
        "%",
    ),
    (
        "一辆汽车在平直公路上匀速行驶100km，消耗汽油8kg，汽车受到的阻力为920N，汽油热值为4.6*10^7J/kg，"
        "求：汽车发动机的效率。",
        25,
        "%",
    ),
    (
        "质量为1.5t的小汽车在水平路面上以20m/s的速度匀速行驶10min，所受阻力为车重的0.1倍，g取10N/kg，"
        "求：牵引力做的功。",
        1.8e7,
        "J",
    ),
    ("一个电热水壶标有“220V 1000W”，装入1.5kg、20℃的水，正常工作10min将水烧开，求：电热水壶的加热效率。", 84, "%"),
    ("电阻R_1=10Ω和R_2并联接在电源两端，电源电压为6V，干路电流为0.9A，求：R_2的阻值。", 20, "Ω"),
    ("电阻R_1与R_2串联，电源电压为12V，R_1=4Ω，R_1两端的电压为4V，求：电阻R_2的阻值是多少？", 8, "Ω"),
    ("质量为2kg的水吸收了4.2*10^5J的热量，若水的初温为60℃，在标准大气压下，求：水的末温是多少？", 100, "°C"),
    ("质量为500g的某种金属，温度从100℃降低到20℃，放出了3.52*10^4J的热量，求这种金属的比热容。", 880, "J/(kg·K)"),
    ("一只标有“6V 3W”的小灯泡，要接在9V的电源上正常发光，求：需要串联一个多大的电阻？", 6, "Ω"),
    ("一台电动机线圈电阻为2Ω，通过的电流为5A，求：1min内线圈产生的热量。", 3000, "J"),
    ("质量为2kg的小车以3m/s的速度与静止的质量为1kg的小车碰撞后粘在一起，求它们的共同速度。", 2, "m/s"),
    ("物体放在焦距为10cm的凸透镜前15cm处，求像距。", 30, "cm"),
    ("A 2 kg block is lifted by a force of 30 N. Find its acceleration.", 5.2, "m/s^2"),
    ("A 2 kg rocket is pushed straight up by a thrust of 30 N. Find its acceleration.", 5.2, "m/s^2"),
    ("A 60 W bulb is rated at 120 V. What current flows when it is connected to 60 V?", 0.25, "A"),
    (
        "A 4 Ω and an 8 Ω resistor are in series with a 12 V battery. Find the voltage across the smaller resistor.",
        4,
        "V",
    ),
    ("Water at 20 °C of mass 2 kg absorbs 1000 kJ of heat. Find its final temperature.", 100, "°C"),
    ("A car moving at 20 m/s has an acceleration of -5 m/s². How far does it go in 6 s?", 40, "m"),
    ("2019年，一辆汽车以30m/s的速度匀速行驶100s，阻力为1000N，求牵引力做的功。", 3e6, "J"),
    ("物体距凸透镜30cm，在距透镜15cm的光屏上成像，求焦距。", 10, "cm"),
    ("Convert 72 km/h to m/s.", 20, "m/s"),
]
# Each has a word or a number that the laws found do not account for.
NOT_TO_BE_TRUSTED = [
    "A ball is thrown straight up at 20 m/s. When is it 10 m high? Find the time.",
    "A car travels 100 m in 5 s and then 50 m more. Find its speed.",
    "A 2 kg block is pulled by a force of 10 N on a rough floor. Find its acceleration.",
    "A 2 kg block is pulled by two forces of 10 N. Find its acceleration.",
    "A ball is dropped from 20 m and bounces. How fast is it moving halfway down?",
    "A ball is dropped from a height of 20 m. How fast is it moving when it is 5 m above the ground?",
    "A 12 V battery drives a 4 Ω resistor. What is the current if the voltage is doubled?",
    "A ball is dropped from a height of 20 m. What is its height after 1 s?",
    "A man walks 3 m east and 4 m north in 5 s. Find his average velocity.",
    "A runner goes once around a 400 m track in 50 s. What is her average velocity?",
    "A pendulum of length 1 m swings. How long does it take to go from one side to the other?",
    "A 10 N force acts on a 2 kg block and a 4 N force opposes it. Find the acceleration.",
    "A force of 10 N acts perpendicular to the motion of a box that moves 5 m. Find the work done.",
]


@pytest.mark.parametrize(("text", "value", "unit"), SOLVED)
def test_a_problem_is_solved_and_verified(text, value, unit):
    _, solution, report = worked(text)
    answer = solution.answers[-1]
    found = convert(Fraction(answer.value), unit_named(answer.unit) or Unit(), unit_named(unit) or Unit())
    assert float(found) == pytest.approx(value, rel=0.005)
    assert report.verdict == "verified"


@pytest.mark.parametrize("text", NOT_TO_BE_TRUSTED)
def test_what_is_not_accounted_for_withholds_verified(text):
    assert worked(text)[2].verdict in ("partly_checked", "unchecked")


@pytest.mark.parametrize("text", ["Factor using the box method: $18w^{2}-39w+18$", "Discuss 2A + 3B.", "Solve 3m = 6."])
def test_letters_of_algebra_are_not_units(text):
    assert read_statement(text).type != "physics"
