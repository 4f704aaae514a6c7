"""Reads a physics problem that also asks for the velocity-time graph of its motion."""

import re

from chalkproof.reading.statements.physics.read import read_physics
from chalkproof.spec import ProblemSpec, Question
from chalkproof.system.language import language_of

_REQUEST = re.compile(
    r"(?i)(?:,? ?(?:and |then )+)?(?:draw|sketch|plot) (?:a|the|its) (?:velocity|speed|v)[-–/ ]?(?:time|t) graph"
    r"(?: (?:of|for) (?:the|this|its) (?:motion|journey))?(?:,? and )?"
    r"|[,，]?[并请]?[画作]出?(?:它的|其)? ?(?:速度[-–—]?时间|v ?[-–—] ?t) ?图[象像]?(?:[,，]?并)?"
)
_ASKS = re.compile(r"(?i)\b(?:find|calculate|determine|what|how)\b|求|多[少大长]")
# Numbers get their roles only beside a question, so one stands in where the graph is all that is asked for.
_STAND_IN = {"en": " Find the distance travelled.", "zh": "求通过的路程。"}


def read_motion(text: str) -> ProblemSpec | None:
    if not (request := _REQUEST.search(text)):
        return None
    rest = text[: request.start()] + " " + text[request.end() :]
    asks_more = bool(_ASKS.search(rest))
    problem = read_physics(rest if asks_more else rest.rstrip(" .。") + "." + _STAND_IN[language_of(text)])
    if problem is None:
        return None
    sketch = Question(task="sketch", targets=("motion_graph()",), conditions=problem.questions[0].conditions)
    return problem.but(questions=(*(problem.questions if asks_more else ()), sketch))
