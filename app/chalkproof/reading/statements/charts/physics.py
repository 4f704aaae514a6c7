"""Reads a physics problem that also asks for its figure: a graph of its motion, or its forces, circuit or rays."""

import re
from typing import NamedTuple

from chalkproof.reading.statements.cleaning import clean
from chalkproof.reading.statements.items import take_number, without_marks
from chalkproof.reading.statements.physics.read import read_physics
from chalkproof.spec import ProblemSpec, Question
from chalkproof.system.language import Words, language_of

_OF_THE_BODY = r" (?:of|for|on) (?:the|this|its) \w+(?=[.,]|$| and )"
_ITS = "[它其]的?|[该此]?(?:物[体块]|木[块箱]|小球|小车|汽车)(?:所受|运动)?的?"


class _Figure(NamedTuple):
    target: str
    en: str
    zh: str
    stand_ins: tuple[Words, ...]
    """Numbers get their roles only beside a question, so one stands in where the figure is all that is asked for."""

    def request_in(self, text: str) -> re.Match[str] | None:
        return re.search(
            rf"(?i)(?:,? ?(?:and |then )+)?(?:draw|sketch|plot) (?:an?|the|its) (?:labell?ed )?(?:{self.en})"
            rf"(?:{_OF_THE_BODY}| (?:of|for|showing)\b|:)?(?:,? and (?:then |hence )?)?"
            rf"|[,，]?[并请试]?[画作]出?(?:{_ITS})? ?(?:{self.zh})(?:[,，]?并)?",
            text.replace("\n", " "),
        )


def _motion(quantity: str, letters: str, zh: str) -> _Figure:
    stand_ins = (Words("the distance travelled", "通过的路程"), Words("the time", "时间"), Words("the speed", "速度"))
    lettered = rf"\$?[{letters}] ?[-–—/] ?t\$?" if letters else "(?!)"
    return _Figure(
        rf"motion_graph(\text{{{quantity}}})",
        rf"(?:{quantity}[-–/ ]time|{lettered}) graph",
        rf"(?:{zh}[-–—]?时间|{lettered}) ?图[象像]?",
        (*stand_ins, Words("the maximum height", "最大高度")),
    )


_FIGURES = (
    _motion("velocity", "v", "速度"),
    _motion("speed", "", "速率"),
    _motion("displacement", "sx", "位移"),
    _motion("distance", "d", "路程"),
    _motion("acceleration", "a", "加速度"),
    _Figure(
        "force_diagram()",
        "(?:force|free[- ]body) diagram|forces(?: acting)?",
        "(?:受力|力的)(?:分析|示意)?图",
        (Words("the normal force", "支持力"), Words("the acceleration", "加速度"), Words("the tension", "绳的拉力")),
    ),
    _Figure(
        "circuit_diagram()",
        "circuit(?: diagram)?",
        "电路图",
        (Words("the total current", "总电流"), Words("the total resistance", "总电阻")),
    ),
    _Figure(
        "optics_diagram()",
        "ray diagram",
        "(?:成像)?光路图",
        (
            Words("the image distance", "像距"),
            Words("the angle of refraction", "折射角"),
            Words("the angle of reflection", "反射角"),
        ),
    ),
)
_ASKS = re.compile(r"(?i)\b(?:find|calculate|determine|work out|what|how)\b|求|多[少大长]")


def read_with_figure(text: str) -> ProblemSpec | None:
    number, shown = take_number(without_marks(clean(text)))
    figure, request = next(((each, found) for each in _FIGURES if (found := each.request_in(shown))), (None, None))
    if not (figure and request):
        return None
    rest = f"{shown[: request.start()]} {shown[request.end() :]}".strip()
    asks_more = bool(_ASKS.search(rest))
    if not (problem := read_physics(rest) if asks_more else _described(rest, figure)):
        return None
    sketch = Question(task="sketch", targets=(figure.target,), conditions=problem.questions[0].conditions)
    return problem.but(text=shown, number=number, questions=(*(problem.questions if asks_more else ()), sketch))


def _described(description: str, figure: _Figure) -> ProblemSpec | None:
    """The reading that leaves the least in doubt."""
    told, language = description.rstrip(" .。,，"), language_of(description)
    texts = (Words(f"{told}. Find {asked.en}.", f"{told}，求{asked.zh}。").say(language) for asked in figure.stand_ins)
    readings = filter(None, map(read_physics, texts))
    return min(readings, key=lambda each: (not each.questions[0].targets, len(each.uncertainties)), default=None)
