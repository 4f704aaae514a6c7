from collections import Counter

import pytest

from chalkproof.maths.context import context_of
from chalkproof.maths.coordinates.vocabulary import NAMES
from chalkproof.maths.latex import to_latex
from chalkproof.maths.parser import parse
from chalkproof.maths.topics.registry import TOPICS
from chalkproof.maths.tree import Symbol, apply
from chalkproof.spec import ProblemSpec


@pytest.mark.parametrize("name", sorted(NAMES))
def test_an_operator_parses_back_and_is_no_other_topics(name):
    node = apply(name, Symbol("A"))
    assert parse(to_latex(node), context_of(ProblemSpec(text=""))) == node
    assert Counter(written.partition("(")[0] for topic in TOPICS for written in topic.operators)[name] == 1
