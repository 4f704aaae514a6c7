"""Reads a request for a chart: the instruction, the data, and any further question about them."""

import re

from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Apply, Node, Number, Text, apply
from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.algebra.read import read_algebra
from chalkproof.reading.statements.charts.data import Data, data_for
from chalkproof.reading.statements.statement import Statement, lay_out
from chalkproof.reading.statements.tokens import tokenise
from chalkproof.spec import ProblemSpec, Question, Uncertainty
from chalkproof.system.language import Words

_PICTURE = "(?:chart|graph|diagram|plot)"
_MOTIONS = {
    "acceleration": "a",
    "加速度": "a",
    "velocity": "v",
    "speed": "v",
    "速度": "v",
    "displacement": "s",
    "位移": "s",
    "distance": "s",
    "路程": "s",
}
_MOTION = rf"(?P<quantity>{'|'.join(_MOTIONS)}|(?<![a-z])[vsx]) ?[-–—/ ]? ?(?:time|时间|t) ?(?:graph|图[象像]?)"
_CHARTS = {
    "histogram": "(?:frequency )?histogram|(?:频数)?(?:分布)?直方图",
    "bar_chart": f"(?:bar|column) {_PICTURE}|[条柱][形状](?:统计)?图",
    "pie_chart": f"(?:pie|circle) {_PICTURE}|扇形(?:统计)?图|饼状?图",
    "line_chart": "(?:broken[- ])?line (?:chart|graph)|折线(?:统计)?图",
    "scatter_chart": f"scatter ?{_PICTURE}|散点图",
    "box_plot": f"box(?:[- ]and[- ]whiskers?)? ?{_PICTURE}|箱[线形型]图",
    "motion_graph": _MOTION,
}
_DRAW = re.compile(
    r"\b(?:draw|make|plot|construct|create|sketch|show|represent|display|illustrate)\b|画|绘|作|制|表示", re.I
)
_WIDTH = re.compile(r"(?:(?:class|bin) (?:width|interval)s?|组距) ?(?:of|is|为|是|取|=)? ?(\d+(?:\.\d+)?)", re.I)
_ASKS = re.compile(
    r"(?:\b(?:and |then |hence )*(?:find|calculate|work out|what|which|how|state"
    r"|estimate|describe|compare|explain|comment|is there)\b"
    r"|并?(?:求|计算|哪|多少|说明|估计|分析|比较)).*",
    re.I | re.S,
)
# What would make it another chart than the plain one, or of other data than those listed.
_VARIANTS = re.compile(
    r"cumulative|relative|percentage|stacked|dual|horizontal|best fit|outlier|频率|累[计积]|复式|回归"
    r"|\b(?:zero|none|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|half|twice|double"
    r"|rest|remaining|same|than|except|without|omit\w*|exclud\w+|only|not|order|unknown|missing)\b"
    r"|[倍除半比未]|其余|剩|相同|[?=]|___|\b[b-z]\b(?! [a-z])",
    re.I,
)
_COUNTS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 2))
_LABEL = re.compile(r"\((?:[a-h]|\d|i+)\)")
# The list goes on, with something that could not be read as an entry.
_LOOSE_ENTRY = re.compile(r" ?[,、] ?(?!and |then |draw |[请并画绘作制试用求根])([^,.¦]+)", re.I)
# A line that ends before the entry after its last comma has a value was only wrapped there.
_WRAPPED = re.compile(r"([,、][^\n\d.:]*)\n")
_BREAK = " ¦ "
_NO_DATA = Words("I found no data that suit this chart.", "没有找到适合该统计图的数据。")


def read_chart(statement: Statement) -> ProblemSpec | None:
    tokens = statement.tokens()
    text = "".join(token.gap + (token.shown if token.kind == "word" else token.text) for token in tokens).strip()
    named = ((chart, found) for chart, words in _CHARTS.items() if (found := re.search(words, text, re.I)))
    chart, name = next(named, ("", None))
    if name is None or not (_DRAW.search(text) or name.start() == 0) or statement.options:
        return None
    text = _without_lead_ins(_WRAPPED.sub(r"\1 ", text[: name.start()] + _BREAK + text[name.end() :]))
    width = _WIDTH.search(text) if chart == "histogram" else None
    text = text.replace(width[0], _BREAK) if width else text
    problem = statement.spec()
    if not (data := data_for(chart, text)):
        return problem.but(uncertainties=(doubts.missing(_NO_DATA, statement.language),))
    settings: list[Node] = [apply("class_width", Number(width[1]))] if width else []
    if titles := data.titles or _motion_titles(name):
        settings.append(Apply("axis_titles", tuple(map(Text, titles))))
    sketch = Question(task="sketch", targets=(to_latex(Apply(chart, (*data.entries, *settings))),))
    questions, open_points = _rest((text[: data.start], text[data.end :]), data, statement)
    return problem.but(questions=(sketch, *questions), uncertainties=open_points)


def _without_lead_ins(text: str) -> str:
    """Words that lead up to the data are parted from them, or they would be taken for the first category."""
    english = r"\b(?:data|following|below|results|are|were|is|for|of|showing|shows?|with|values|sold|had|has)\b:?"
    return re.sub(rf"({english}|数据|如下|分别[为是]|根据|已知|[为是](?=\D))", rf"\1{_BREAK}", text).replace(
        ":" + _BREAK, _BREAK
    )


def _motion_titles(name: re.Match[str]) -> tuple[str, ...]:
    quantity = name.groupdict().get("quantity", "").lower()
    return ("t", _MOTIONS.get(quantity, quantity)) if quantity else ()


def _rest(pieces: tuple[str, str], data: Data, statement: Statement) -> tuple[list[Question], list[Uncertainty]]:
    """Words round the data only describe them, unless they ask something more, or hold a number or a variant."""
    questions: list[Question] = []
    open_points: list[Uncertainty] = []
    counts = {float(len(data.entries)), sum(map(float, data.values))}
    if trailing := _LOOSE_ENTRY.match(pieces[1]):
        open_points.append(doubts.unread(list(tokenise(trailing[1])), statement.language))
    for piece in pieces:
        for sentence in re.split(r"(?<=[.?!;])(?!\d)", _LABEL.sub("", piece)):
            words = " ".join(sentence.replace(_BREAK, " ").replace(_BREAK.strip(), "").split())
            asked = _ASKS.search(words)
            told = words[: asked.start()] if asked else words
            told = re.sub(
                rf"\b{_COUNTS.get(len(data.entries), len(data.entries))} (?=[a-z]{{3}})", "", told, count=1, flags=re.I
            )
            unread = (
                told if _VARIANTS.search(told) or not counts.issuperset(map(float, re.findall(r"\d+", told))) else ""
            )
            if asked and (further := _further(asked[0], data)):
                questions += further
            elif asked:
                unread += asked[0]
            if unread:
                open_points.append(doubts.unread(list(tokenise(unread)), statement.language))
    return questions, open_points


def _further(asked: str, data: Data) -> list[Question]:
    """A question about the data's values, such as their mean, as the algebra reader understands it."""
    lead = "已知一组数据：{}。{}" if re.search("[\u3400-\u9fff]", asked) else "Given the data: {}. {}"
    reading = read_algebra(lay_out(lead.format(", ".join(data.values), asked))) if data.values else None
    if not reading or reading.uncertainties:
        return []
    return [question.but(text=asked, conditions=reading.conditions_of(question)) for question in reading.questions]
