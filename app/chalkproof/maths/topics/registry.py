"""Every topic. A new one is one module and one line here."""

from chalkproof.maths.topics import (
    algebra,
    chance,
    coordinates,
    events,
    expansions,
    figures,
    logic,
    sets,
    statistics,
    whole_numbers,
)
from chalkproof.maths.topics.functions import topic as functions
from chalkproof.maths.topics.sequences import topic as sequences
from chalkproof.maths.topics.topic import Topic

TOPICS: tuple[Topic, ...] = (
    events.TOPIC,
    chance.TOPIC,
    logic.TOPIC,
    sequences.TOPIC,
    expansions.TOPIC,
    statistics.TOPIC,
    figures.TOPIC,
    sets.TOPIC,
    whole_numbers.TOPIC,
    functions.TOPIC,
    coordinates.TOPIC,
    algebra.TOPIC,
    # Unfoldings are tried in this order.
)

OPERATOR_NAMES = frozenset(written.partition("(")[0] for topic in TOPICS for written in topic.operators)
