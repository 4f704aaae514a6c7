"""Every topic. A new one is one module and one line here."""

from chalkproof.maths.topics import sets, whole_numbers
from chalkproof.maths.topics.functions import topic as functions
from chalkproof.maths.topics.topic import Topic

TOPICS: tuple[Topic, ...] = (
    sets.TOPIC,
    whole_numbers.TOPIC,
    functions.TOPIC,
    # Unfoldings are tried in this order.
)

OPERATOR_NAMES = frozenset(written.partition("(")[0] for topic in TOPICS for written in topic.operators)
