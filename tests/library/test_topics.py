import pytest

from chalkproof.library.topics import TOPIC_NAMES, topic_of
from chalkproof.spec import Fact, ProblemSpec, Question, Work
from chalkproof.system.cancelling import Cancel

STATEMENTS = {
    "number": "Work out 3/4 + 1/6",
    "expressions": "Factorise x^2 - 9",
    "equations": "Solve x^2 - 7x + 12 = 0",
    "inequalities": "Solve 2x + 1 > 5",
    "functions": "Given f(x) = 2x + 1, find f(3)",
    "trigonometry": "Solve sin x = 1/2 for 0 < x < 90°",
    "sequences": "等差数列{a_n}中，a_1=2，d=3，求a_10",
    "calculus": r"Evaluate $\int_0^1 x^2 dx$",
    "sets": "已知集合A={1,2,3}，B={2,3,4}，求A∩B",
    "probability": "A fair die is rolled. Find the probability of an even number.",
    "statistics": "Find the mean of 3, 5, 7",
    "geometry": "In △ABC, ∠C = 90°, AC = 5, BC = 12. Find AB",
    "coordinates": "已知向量a=(1,2)，b=(3,4)，求a·b",
    "complex": "已知复数z=1+2i，求|z|",
    "mechanics": "A motor does 600 J of work in 3 s. Find its power.",
    "matter": "A block has mass 2 kg and volume 0.001 m^3. Find its density.",
    "electricity": "A 6 Ω resistor is connected to a 12 V battery. Find the current.",
    "waves": "A wave has frequency 50 Hz and wavelength 2 m. Find its speed.",
    "other": "Describe your holiday.",
}


@pytest.mark.parametrize("topic", TOPIC_NAMES)
def test_each_topic_is_found_from_the_reading(shared_pipeline, topic):
    assert topic_of(shared_pipeline.engine("builtin").recognise(Work(statement=STATEMENTS[topic]), Cancel())) == topic


def test_a_reading_that_does_not_parse_still_has_a_topic():
    problem = ProblemSpec(text="", conditions=[Fact(formal="((")], questions=[Question(task="solve")])
    assert topic_of(problem) == "equations"
