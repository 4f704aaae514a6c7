"""Model-written statements, one or two for each kind, from their words to their values."""

import pytest

from chalkproof.reading.statements.physics.read import read_physics
from tests.support.physics import posed, solved, worked

SOLVED_TOGETHER = [
    ("Two blocks of mass 3 kg and 2 kg are in contact on a smooth floor. A horizontal force of 20 N pushes the 3 kg"
     " block. Find the contact force between the blocks.", 8),
    ("A 4 kg block and a 6 kg block are joined by a light string on a smooth table. The 6 kg block is pulled by a"
     " horizontal force of 30 N. Find the tension in the string.", 12),
    ("A 100 N weight hangs from two strings at 30° and 60° to the horizontal. Find the tension in the first string.",
     50),
    ("An 80 N sign hangs from two wires, each at 60° to the vertical. Find the tension in each wire.", 80),
    ("A battery has a terminal voltage of 5 V when the current is 1 A, and 4 V when the current is 2 A. Find its"
     " internal resistance.", 1),
    ("电源接2Ω的电阻时电流为0.5A，接5Ω的电阻时电流为0.25A，求电源的内阻。", 1),
    ("定值电阻与滑动变阻器串联，电源电压不变。滑动变阻器接入10Ω时电流为0.4A，接入25Ω时电流为0.2A，求电源电压。", 6),
    ("R_1 = 10 Ω and R_2 are in series. The current is 0.2 A, and 0.6 A when a switch shorts R_2. Find the resistance"
     " of R_2.", 20),
    ("R_1 and R_2 = 20 Ω are in parallel across a supply, with a switch in the branch of R_2. The current is 0.2 A with"
     " the switch open and 0.5 A with it closed. Find the supply voltage.", 6),
    ("R_1与R_2串联，R_1=10Ω。开关闭合时R_2被短路，电流为0.6A；开关断开时电流为0.2A。求R_2的阻值。", 20),
    ("A 1 kg ball moving at 4 m/s collides elastically with a stationary 3 kg ball. Find the velocity of the 3 kg ball"
     " after the collision.", 2),
    ("将2kg温度为80℃的热水与3kg温度为20℃的冷水混合，不计热量损失，求混合后的温度。", 44),
    ("A 0.5 kg piece of copper at 100°C is dropped into 1 kg of water at 20°C. Find the equilibrium temperature.",
     23.53),
    ("A car at 25 m/s is 100 m behind a lorry moving at 20 m/s. How long does it take to catch up?", 20),
    ("A police car starts from rest with an acceleration of 2 m/s^2 just as a van passes at a constant 20 m/s. How long"
     " does it take to catch the van?", 20),
    ("A car accelerates from rest at 2 m/s^2 for 5 s, then travels at constant speed for 20 s, and then brakes to rest"
     " in 4 s. Find the total distance travelled.", 245),
    ("A car accelerates from rest at 2 m/s^2 for 5 s, then brakes to rest in 4 s. Find the distance travelled while"
     " braking.", 20),
    ("A car accelerates from rest at 2 m/s^2 for 5 s, then brakes to rest in 4 s. Find the stopping distance.", 20),
    ("A car accelerates from rest at 2 m/s^2 for 5 s, then brakes at 5 m/s^2 for 4 s. Find the total distance.", 35),
    ("汽车以20m/s的速度行驶，司机的反应时间为0.5s，刹车加速度大小为5m/s²，求从发现情况到停止通过的距离。", 50),
    ("A 0.15 kg ball hits a wall at 10 m/s and rebounds at 8 m/s. Find the impulse.", 2.7),
    ("A ray strikes a glass surface (n = 1.5) from air at 30° to the surface. Find the angle of refraction.", 35.26),
    ("A 5 kg box on a floor is pushed by a 20 N force at 30° below the horizontal. Take g = 10 m/s². Find the normal"
     " force.", 60),
]  # fmt: skip
BY_ONE_CHAIN = [
    ("A 4 kg rifle fires a 0.02 kg bullet at 500 m/s. What is the recoil speed of the rifle?", 2.5),
    ("A gas absorbs 500 J of heat while 200 J of work is done on it. Find the change in its internal energy.", 700),
    ("How fast must a 400 kg horse move to have the same kinetic energy as a 100 kg man running at 8 m/s?", 4),
    ("A gas absorbs 500 J of heat and the work done on the gas is 200 J. Find the change in internal energy.", 700),
    ("A steel block of weight 100 N rests on an area of 0.5 m^2. Find the pressure.", 200),
    ("A steel wire 2 m long of area 1 mm^2 is stretched by a force of 210 N. Find its extension.", 0.002),
    ("A solid sphere of mass 2 kg moves at 10 m/s. Find its kinetic energy.", 100),
    ("A diver is 10 m deep in water. What is the total pressure on him?", 199300),
    ("Find the moment of inertia of a solid disc of mass 12 kg and radius 0.5 m.", 1.5),
    ("A hoop starts from rest and rolls without slipping down a ramp 5 m high. Find its speed at the bottom.", 7),
    ("What power is radiated by a black body of area 0.5 m^2 at 1000 K?", 28350),
    ("Find the number of moles in 8.314 m^3 of gas at 300 K and 600 Pa.", 2),
    ("A radar echo comes back after 0.002 s. How far away is the aircraft?", 3e5),
    (
        "A capacitor has a plate area of 1 m^2 and a separation of 1 mm, filled with Teflon. Find the capacitance.",
        1.859e-8,
    ),
    ("A 6 N force and an 8 N force act at right angles to each other. Find the resultant force.", 10),
    ("用滑轮组将重为600N的物体匀速提升2m，拉力为250N，承担物重的绳子有3段，求滑轮组的机械效率。", 80),
    ("杠杆的动力臂为60cm，阻力臂为15cm，阻力为200N，求动力的大小。", 50),
    ("一台电动机线圈电阻为2Ω，两端电压为12V，通过的电流为0.5A，求：电动机输出的机械功率。", 5.5),
    ("一列长200m的火车以20m/s的速度通过长1000m的大桥，求：火车完全通过大桥需要的时间。", 60),
    ("电能表标有3000r/(kW·h)，只让电饭锅工作6min，电能表转盘转了240转，求：电饭锅的实际功率。", 800),
    ("一盏节能灯的功率为10W，每天工作5h，求：30天消耗的电能是多少度？", 1.5),
]


@pytest.mark.parametrize(("text", "value"), [*SOLVED_TOGETHER, *BY_ONE_CHAIN])
def test_a_statement_reaches_its_value(text, value):
    _, solution, report = worked(text)
    assert solution.answers[0].value == pytest.approx(value, rel=1e-3)
    assert report.verdict != "contradicted"


@pytest.mark.parametrize(
    "text",
    [
        "A 2 kW kettle heats 1 kg of water for 600 s. Find the temperature rise.",
        "A 3 kg block and a 2 kg block are joined by a string on a smooth table and pulled with a force of 20 N. Find"
        " the tension.",
        "A car accelerates from rest at 2 m/s^2 for 5 s, then travels at constant speed for 20 s. Find the distance.",
        "A car at 20 m/s is 100 m behind a lorry moving at 25 m/s. How long does it take to catch up?",
        "A car at 25 m/s is 100 m ahead of a lorry moving at 20 m/s. How long does it take the lorry to catch up?",
        "甲乙两车相距100m，分别以25m/s和20m/s的速度匀速行驶，求经过多长时间相遇。",
        "A 100 N weight hangs from two strings. The first is at 30° to the horizontal and the second is horizontal."
        " Find the tension in the first string.",
        "1 kg of ice at -10°C is mixed with 3 kg of water at 20°C. Find the final temperature.",
        "1 kg of iron at 900°C is dropped into 0.1 kg of water at 20°C. Find the final temperature.",
        "A 0.2 kg ball hits the floor at 10 m/s and rebounds at 8 m/s. The contact lasts 0.1 s. Find the force.",
    ],
)
def test_what_the_words_leave_open_is_not_verified(text):
    problem = read_physics(text)
    assert not problem or solved(problem)[1].verdict != "verified"


def test_equations_solved_together_are_shown_before_their_result():
    together, result = solved(posed("m_1 = 3 kg; m_2 = 2 kg; F = 20 N; towed; a"))[0].steps
    assert together.content.startswith("$F - F_{T} = m_{1}a$ and $F_{T} = m_{2}a$. Eliminating $F_{T}$")
    assert result.content.startswith(r"$a = \frac{F}{m_{1} + m_{2}} = \frac{20\,\mathrm{N}}")
