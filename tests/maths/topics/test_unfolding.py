from chalkproof.maths.operators import OPERATORS
from chalkproof.maths.parser import parse
from chalkproof.maths.topics.registry import OPERATOR_NAMES, TOPICS
from chalkproof.maths.topics.topic import Setting
from chalkproof.maths.topics.unfolding import meaning, unfold

STATED = Setting("evaluate", (parse("f(x) = 2x + 1"), parse("g(x) = f(x)^2")), (parse("g(3)"),))


def test_definitions_unfold_through_one_another():
    unfolded = unfold(STATED)
    assert (unfolded.conditions, unfolded.targets) == ((), (parse(r"(2 \cdot 3 + 1)^2"),))


def test_a_step_unfolds_as_the_question_does():
    assert meaning(parse("f(a) = 7"), STATED) == parse("2a + 1 = 7")


def test_an_operator_belongs_to_one_topic():
    names = [name for topic in TOPICS for name in {written.partition("(")[0] for written in topic.operators}]
    assert len(names) == len(OPERATOR_NAMES)
    assert not OPERATOR_NAMES & set(OPERATORS)
