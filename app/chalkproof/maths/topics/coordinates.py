"""Complex numbers, vectors, matrices, points, lines, conics and polygons.

Such a question falls into cases, which one tree cannot hold, so maths/coordinates unfolds it as a whole.
"""

from chalkproof.maths.coordinates.vocabulary import DESCRIPTIONS
from chalkproof.maths.topics.topic import Topic

TOPIC = Topic(DESCRIPTIONS)
