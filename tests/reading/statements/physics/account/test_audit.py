from fractions import Fraction

import pytest

from chalkproof.maths.units import convert, unit_named
from chalkproof.reading.statements.physics.read import read_physics
from tests.support.physics import worked

ORDINARY = [
    ("A cheetah runs 150 m in 5.0 s. Calculate its average speed.", 30, "m/s"),
    ("A motorbike accelerates uniformly from 8 m/s to 20 m/s in 4 s. Work out its acceleration.", 3, "m/s^2"),
    ("A coin is dropped down a well and hits the water after 2.0 s. How deep is the well?", 19.6, "m"),
    ("A shopper pushes a trolley 25 m with a force of 40 N. How much work does she do?", 1000, "J"),
    ("What is the kinetic energy of a 0.058 kg tennis ball served at 50 m/s?", 72.5, "J"),
    ("A spring has a spring constant of 250 N/m. What force is needed to stretch it by 0.08 m?", 20, "N"),
    ("A charge of 90 C passes through a wire in 30 s. Calculate the current.", 3, "A"),
    ("一辆汽车在平直的公路上匀速行驶，2 h内通过的路程为180 km，求汽车的速度。", 90, "km/h"),
    ("一石子从楼顶自由落下，经3 s落地，不计空气阻力，g取10 m/s²，求楼的高度。", 45, "m"),
    ("工人用200 N的水平推力推着小车前进了15 m，求推力做的功。", 3000, "J"),
    ("一名中学生重500 N，站立时与地面的接触面积为0.04 m²，求他对地面的压强。", 12500, "Pa"),
    ("潜水员潜入水面下20 m深处，g取10 N/kg，求他受到水的压强。", 200000, "Pa"),
    ("一个电热器的电阻为50 Ω，通过的电流为2 A，通电5 min产生的热量是多少？", 60000, "J"),
    ("A snail crawls 30 cm in 2 minutes. What is its speed?", 0.0025, "m/s"),
    ("What net force is required to accelerate a 65 kg sprinter at 4.2 m/s²?", 273, "N"),
    ("An electric motor transfers 6000 J of energy in 30 s. What is its power?", 200, "W"),
    ("What voltage is needed to drive a current of 2 A through a 15 Ω resistor?", 30, "V"),
    ("甲、乙两地相距120 km，一辆客车以60 km/h的速度从甲地开往乙地，需要多长时间？", 2, "h"),
    ("一个质量为50 kg的同学受到的重力是多少？（g取10 N/kg）", 500, "N"),
    ("一个瓶子里装有500 mL的食用油，油的密度为0.9 g/cm³，求油的质量。", 450, "g"),
    ("手电筒的小灯泡两端电压为3 V，通过的电流为0.2 A，求小灯泡的电功率。", 0.6, "W"),
    (
        "The speed of a cyclist increases from 3 m/s to 9 m/s in 12 s. What is the acceleration of the cyclist?",
        0.5,
        "m/s^2",
    ),
    ("A 0.45 kg football is kicked with a force of 90 N. What is the acceleration of the ball?", 200, "m/s^2"),
    ("Calculate the potential difference across a 220 Ω resistor carrying a current of 0.05 A.", 11, "V"),
    ("A tuning fork has a period of 0.004 s. What is its frequency?", 250, "Hz"),
    ("一匹马用500 N的水平拉力拉着车匀速前进了200 m，马对车做了多少功？", 100000, "J"),
    ("一个水箱中水的深度为0.8 m，g取10 N/kg，求水对箱底的压强。", 8000, "Pa"),
    ("一名运动员在百米赛跑中以8 m/s的速度跑了5 s，他跑过的路程是多少？", 40, "m"),
    ("某同学在30 s内做了1800 J的功，他做功的功率是多少？", 60, "W"),
    ("一个物体受到5 N的恒力作用，作用时间为4 s，求该力的冲量。", 20, "N·s"),
]
# Each with the words that the user must be shown.
WORDS_LEFT_OVER = [
    ("A 3 kg box is pushed against a wall with a force of 30 N. Find its acceleration.", "wall"),
    ("A 10 N force does not act on a 2 kg block. Find its acceleration.", "not"),
    ("A cyclist rides at 5 m/s for 60 s. How far is she from the finish?", "from"),
    ("A ball is thrown horizontally at 10 m/s from a height of 5 m. Find its horizontal speed.", "horizontal speed"),
    ("A ball is thrown horizontally at 10 m/s from a height of 20 m. Find its displacement.", "displacement"),
    ("A force of 20 N pushes a box 5 m. Find the work done by the box.", "done"),
    ("A 1000 W motor runs for 10 s. How much heat does it produce?", "motor"),
    ("Sound of frequency 500 Hz travels in steel. Find its wavelength.", "steel"),
    ("A wire 0.5 m long carrying 2 A lies along a magnetic field of 0.1 T. Find the force on it.", "along"),
    ("A parachutist falls 100 m. Find her speed.", "parachutist"),
    ("一辆汽车以20 m/s的速度行驶，刹车加速度大小为5 m/s²，求停止前1 s内的位移。", "前"),
    ("一个重20 N的物体放在面积为1 m²的水平桌面中央，求它对桌面的压强。", "桌"),
    ("一个空心铝球的质量为27 g，体积为20 cm³，求铝的密度。", "空"),
]
OTHER_BODIES = [
    ("A 1000 kg car pushes a crate with a force of 500 N. Find the acceleration of the crate.", "crate"),
    ("A girl pushes a 10 kg box with a force of 20 N. Find the acceleration of the girl.", "girl"),
    ("A car travels at 20 m/s. How far does a bus travel in 5 s?", "bus"),
    ("A 10 kg box is on the floor. A boy sits on it. Find the normal force from the floor.", "boy"),
    ("A 6 V battery is connected to a 3 Ω resistor and a lamp. Find the current.", "lamp"),
    ("质量为60 kg的人用120 N的力推箱子，求箱子的加速度。", "箱子"),
    ("一辆汽车以10 m/s的速度行驶，一辆卡车行驶了20 s，求卡车通过的路程。", "卡车"),
]
GUESSES = [
    ("A 100 m train passes a station in 20 s. Find its speed.", "100 m"),
    ("A stone is dropped from 45 m. Find its average speed.", "average speed"),
    ("2 kg of ice at -10 °C is heated to 20 °C. Find the heat needed.", "ice"),
    ("A 4 kg box is on a floor with coefficient of friction 0.5. What is the friction force?", "friction force"),
    ("一个物体做匀加速直线运动，加速度为2 m/s²，经过5 s速度为20 m/s，求这段时间的位移。", "20 m/s"),
]
ASTRAY = [
    "A girl walks 300 m to a shop and back in 200 s. Find her average speed.",
    "A spring stretches to 15 cm under a force of 10 N. Find the spring constant.",
    "A 1000 kg car moves at 10 m/s. Find its kinetic energy if its speed is tripled.",
    "用20 N的水平拉力拉着物体沿水平面移动5 m，求重力做的功。",
]


@pytest.mark.parametrize(("text", "value", "unit"), ORDINARY)
def test_ordinary_wording_is_verified(text, value, unit):
    _, solution, report = worked(text)
    (answer,) = solution.answers
    found = convert(Fraction(answer.value), unit_named(answer.unit), unit_named(unit))
    assert (float(found), report.verdict) == (pytest.approx(value, rel=0.01), "verified")


@pytest.mark.parametrize(("text", "words"), [*WORDS_LEFT_OVER, *OTHER_BODIES, *GUESSES])
def test_what_is_not_accounted_for_is_named(text, words):
    problem, _, report = worked(text)
    assert any(words in doubt.message for doubt in problem.uncertainties)
    assert report.verdict != "verified"


@pytest.mark.parametrize("text", ASTRAY)
def test_a_reading_that_is_plainly_astray_gives_no_number(text):
    assert not worked(text)[1].answers


def test_an_unfamiliar_noun_keeps_the_answer():
    problem, solution, report = worked("A 2 kg zorb moves at 3 m/s. Find its kinetic energy.")
    assert (solution.answers[0].value, report.verdict) == (9, "partly_checked")
    assert [doubt.source for doubt in problem.uncertainties] == ["zorb"]


def test_a_word_of_the_stem_needs_a_place_in_only_one_part():
    stem = "A 2 kg block on a smooth floor is pulled by a force of 10 N. (a) Find its weight."
    assert read_physics(f"{stem} (b) Find its momentum.").uncertainties
    assert not read_physics(f"{stem} (b) Find its acceleration.").uncertainties
