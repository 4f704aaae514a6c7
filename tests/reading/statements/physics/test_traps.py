from fractions import Fraction

import pytest

from chalkproof.maths.units import convert, unit_named
from tests.support.physics import worked

SOLVED = [
    ("A ball is thrown straight up at 20 m/s. Take g = 10 m/s². How long does it take to rise?", 2, "s"),
    ("A ball is thrown straight up at 20 m/s. Take g = 10 m/s². Find its speed after 1 s.", 10, "m/s"),
    (
        "A 4 kg box moves on a floor with coefficient of friction 0.5, pulled by 30 N. Find the friction force.",
        19.6,
        "N",
    ),
    ("A 2 kg block slides down a 40° slope with coefficient of friction 0.2. Find the friction force.", 3.003, "N"),
    ("A 6 Ω and a 12 Ω resistor are connected in parallel to a 24 V battery. Find the total current.", 6, "A"),
    ("A train travels 180 km in 1 h 30 min. Find its average speed.", 120, "km/h"),
    ("A truck travelling at 20 m/s slows down at 4 m/s². Find the distance covered in the first 10 s.", 50, "m"),
    ("Water waves 2.5 m long pass at 4 m/s. What is their frequency?", 1.6, "Hz"),
    (
        "A boy shouts at a cliff and hears the echo 2 s later. The speed of sound is 340 m/s. How far away is"
        " the cliff?",
        340,
        "m",
    ),
    (
        "A motor with an efficiency of 80% lifts a 40 kg load 5 m in 10 s. Take g = 10 m/s². Find the input power.",
        250,
        "W",
    ),
    ("A force of 100 N acts on a circular piston 20 cm across. Find the pressure.", 3183, "Pa"),
    ("A car goes round a circular track 100 m across at 10 m/s. Find its centripetal acceleration.", 2, "m/s^2"),
    (
        "A battery of emf 12 V and internal resistance 1 Ω is connected to a 5 Ω resistor. Find the terminal voltage.",
        10,
        "V",
    ),
    (
        "A stone is thrown horizontally at 15 m/s from a 20 m cliff. Take g = 10 m/s². Find its speed on landing.",
        25,
        "m/s",
    ),
    (
        "电动机的效率为80%，电压为220 V，电流为5 A，在10 s内匀速提升质量为100 kg的重物，g取10 N/kg，求重物上升的高度。",
        8.8,
        "m",
    ),
    ("A wire 2 m long and 1 mm thick has resistivity 1.7e-8 Ω·m. Find its resistance.", 0.04329, "Ω"),
    (
        "A 5 kg box on a floor is pulled by a 10 N force at 30° above the horizontal. The coefficient of "
        "friction is 0.8. Take g = 10 m/s². Find the friction force.",
        8.66,
        "N",
    ),
    (
        "A 2 kg block is placed on a 20° slope with coefficient of friction 0.8. Take g = 10 m/s². Find the "
        "friction force.",
        6.84,
        "N",
    ),
    (
        "A 2 kg cart moving at 3 m/s hits a 1 kg cart coming the other way at 3 m/s and they stick together. "
        "Find their common speed.",
        1,
        "m/s",
    ),
]
# The nearest law gives each of these a wrong answer.
TRAPS = [
    "A 2 kg block slides down a 20° slope with coefficient of friction 0.8. Find the friction force.",
    (
        "A 10 kg box moves along a floor with coefficient of friction 0.5, pulled by a 10 N force at 30° "
        "above the horizontal. Find the friction force."
    ),
    (
        "A 4 kg box moves along a floor with coefficient of friction 0.5 under a horizontal force of 10 N. "
        "Take g = 10 m/s². Find the friction force."
    ),
    "A 100 N force acts on a 20 cm piston. Find the pressure.",
    "A 100 N force acts on a plate 20 cm from a wall. Find the pressure.",
    "用20 N的水平拉力拉着物体匀速移动5 m，求合力做的功。",
    "A 2 kg rocket has a thrust of 30 N at lift-off. Take g = 10 m/s². Find its acceleration.",
    "A 2 kg bucket is pulled out of a well by a force of 30 N. Find its acceleration.",
    ("A bottle with its oil has a mass of 500 g. The oil has a volume of 400 cm³. Find the density of the oil."),
    "A 6 Ω fan and a 3 Ω buzzer are in parallel across a 6 V battery. Find the current in the buzzer.",
    "A 6 Ω fan and a 3 Ω buzzer are in series with a 9 V battery. What is the buzzer's power?",
    "An object is 2 m in front of a plane mirror. Find the distance between the object and its image.",
    (
        "An object is 15 cm from a converging lens of focal length 10 cm. Find the distance between the "
        "object and the image."
    ),
    ("An object is 15 cm from a converging lens of focal length 10 cm. How far is the image from the object?"),
    "物体距凸透镜15 cm，焦距为10 cm，求像到物体的距离。",
    "光从空气射入折射率为1.5的玻璃，入射角为30°，求折射光线与反射光线的夹角。",
    "A pendulum takes 1 s to swing from one side to the other. Find its frequency.",
    ("A 2 kg ball is dropped from 20 m. Take g = 10 m/s². Find its potential energy when it hits the ground."),
    "A ball is thrown straight up at 20 m/s. Take g = 10 m/s². Find the distance it travels in 3 s.",
    "A spring stretches to 15 cm under a force of 10 N. Find the spring constant.",
    "A motor of efficiency 80% lifts a 40 kg load 5 m in 10 s. Take g = 10 m/s². Find the output power.",
    "A car goes round a 400 m circular track at 10 m/s. Find its centripetal acceleration.",
    ("A car goes round a circular track of circumference 400 m at 10 m/s. Find its centripetal acceleration."),
    "A ball is thrown straight up at 20 m/s. Take g = 10 m/s². Find its speed after 3 s.",
    "以20 m/s的初速度竖直上抛一小球，g取10 m/s²，求上升的时间。",
    "以20 m/s的初速度竖直上抛一小球，g取10 m/s²，求3 s内通过的路程。",
    (
        "A ball is thrown straight up at 20 m/s from a height of 15 m. Take g = 10 m/s². Find its speed when "
        "it hits the ground."
    ),
    ("A ball is launched at 20 m/s at 30° above the horizontal from a cliff. Take g = 10 m/s². Find the range."),
    (
        "A 5 kg box is sliding on a floor with coefficient of friction 0.6 while pulled by a horizontal force"
        " of 10 N. Take g = 10 m/s². Find the friction force."
    ),
    ("An object is 10 cm beyond the focal point of a converging lens of focal length 20 cm. Find the image distance."),
    (
        "An object is 60 cm from a screen and a converging lens forms its image 20 cm from the lens. Find the"
        " focal length."
    ),
    "A wooden block of volume 0.002 m³ floats in water. Take g = 10 m/s². Find the buoyant force.",
    ("A gas at 2 atm occupies 6 L. Its pressure rises by 1 atm at constant temperature. Find the new volume."),
    "A car travelling at 5 m/s gains 10 m/s in 2 s. Find its acceleration.",
    "A car moving at 20 m/s slows by 5 m/s in 2 s. Find the deceleration.",
    ("A 2 kg block slides down a smooth 30° slope. Take g = 10 m/s². Find the work done by the normal force over 4 m."),
    "用20 N的水平拉力拉着物体沿水平面移动5 m，求重力做的功。",
    "小明用50 N的力踢足球，球离开脚后前进了10 m，求他对球做的功。",
    "A boy kicks a ball with a force of 50 N and it travels 10 m. Find the work done.",
    (
        "A bat sends a pulse to a wall and receives it 0.1 s later. The speed of sound is 340 m/s. Find the "
        "distance to the wall."
    ),
    "A 6 V battery is in series with a 2 Ω lamp and a 4 Ω resistor. Find the power of the lamp.",
    "A 6 V battery is in series with a 2 Ω lamp and a 4 Ω resistor and an open switch. Find the current.",
]


@pytest.mark.parametrize(("text", "value", "unit"), SOLVED)
def test_a_problem_with_a_twist_is_solved_and_verified(text, value, unit):
    _, solution, report = worked(text)
    (answer,) = solution.answers
    found = convert(Fraction(answer.value), unit_named(answer.unit), unit_named(unit))
    assert float(found) == pytest.approx(value, rel=0.005)
    assert report.verdict == "verified"


@pytest.mark.parametrize("text", TRAPS)
def test_a_law_beyond_its_conditions_is_not_verified(text):
    assert worked(text)[2].verdict in ("partly_checked", "unchecked")


@pytest.mark.parametrize(("friction", "is_shown"), [(0.2, False), (0.9, True)])
def test_a_limit_is_written_only_where_it_is_reached(friction, is_shown):
    text = f"A block is on a 30° slope with coefficient of friction {friction}. Find its acceleration."
    assert ("max" in worked(text)[1].steps[-1].content) == is_shown


def test_friction_adds_to_gravity_on_a_block_sent_up_a_slope():
    text = "物块以10 m/s的初速度沿倾角为30°的斜面向上滑动，动摩擦因数为0.2，g取10 m/s²，求上滑的加速度大小。"
    assert worked(text)[1].answers[0].value == pytest.approx(6.732, rel=0.001)
