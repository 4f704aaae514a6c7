"""The lines of a paper or a screen that are no part of any problem: titles, rubrics, footers and buttons."""

import re

_SECTION = re.compile(
    r"(?:Section|SECTION|Part|PART|Exercise set) ?(?:[A-H]|[IVX]+|\d+)(?: *[:.-][A-Za-z -]{0,30})?"
    r"(?: *\(\d+ marks\))?"
    r"|(?:[一二三四五六七八九十=≡-]+[、.] ?)?(?:[单多]项?选择?|选择|填空|解答|计算|应用|判断|证明|实验|综合)题"
    r"(?:[\d. ]*|[(:：.。，][^=]*(?:每小?题|本大?题|共 ?\d+ ?[分题小]|\d ?分\))[^=]*)|第 ?[IⅠⅡ一二]+ ?(?:卷|部分).*"
    r"|(?:类型|考点|题型|知识点)[一二三四五六七八九十\d]+[^=，。]*"
)
_FURNITURE = re.compile(
    r"(?i:page \d+(?: (?:of|/) \d+)?|\[?(?:please )?turn over\]?"
    r"|end ?of ?(?:the )?(?:paper|test|questions|section.*)|©.*"
    r"|(?:(?:name|class|date|teacher|score) ?[:_][_. ]*)+|answer ?:? ?(?:[_.… ]|\\[lc]dots){3,}"
    r"|[(\[] ?(?:\d\d? ?marks?|total for .{0,25}marks?) ?[)\]]|\(?total:? (?:for .{0,25})?\d+ marks?\)?)|-{3,}"
    r"|第 ?\d+ ?页|[^，。]{0,20}第 ?\d+ ?页[ ,，(/]*共 ?\d+ ?页\)?"
    r"|(?:(?:姓名|班级|学号|考号|得分)[:： _]*)+|\(?第? ?\d+ ?题图\)?"
    # What homework apps show round a question.
    r"|.{0,3}[\d.]+万? ?热度.*|难度[^，。为是]{0,20}|本题知识点.*"
    r"|(?:题目|有用|收藏|报错?|分享|纠错|查看(?:答案|解析)|[ ?(])+"
)
_RUBRIC = re.compile(
    r"(?i:\b(?:answer (?:all|every|each|the following) |show (?:all )?(?:of )?your work"
    r"|calculators? (?:may|must|are|is|allowed)"
    r"|time allowed|you have \d+ minutes|write your (?:name|answers)|hand (?:it |this )?in|due (?:on|by|date))"
    r"|^(?:name|date|class|instructions|total marks) ?:)|注意事项|考试时间|满分|答题卡|姓名|班级"
    r"|每小题|题目要求|解答应写出|请?[将把]答案[填写]"
)
_TASK = re.compile(
    r"(?i:\b(?:solve|simplify|factori[sz]e|factor|expand|evaluate|calculate|compute|work out|find|differentiate"
    r"|integrate|write|express|convert|round|rationali[sz]e|complete|determine|prove|what|how)\b)"
    r"|^(?:[一二三四五六七八九十]+[、.] ?)?(?:用.{1,6}法)?(?:解|计算|化简|分解|因式分解|求|把|将)"
)
_TITLE_WORD = re.compile(
    r"(?i:\b(?:worksheet|homework|exercises?|practice|quiz|test|exam|paper|revision|chapter|unit"
    r"|(?:year|grade) ?\d+)\b)"
    r"|试[卷题]|练习|习题|作业|测[试验]|年级|学期"
)
_ANSWER_KEY = re.compile(
    r"(?i:answers|answer key|mark scheme|(?:worked )?solutions)(?: (?:to|for) [\w ]{1,30})?[:.]?"
    r"|[^，。=]{0,30}参考答案[^，。=]{0,10}|答案(?:[与及和]?(?:解析|提示))?[:：]?"
)
_GIVEN = re.compile(r"(?i:let|given|suppose|assume|if|take|use)\b|已知|[设若]")
_RELATION = re.compile(r"[=<>≤≥]|\\[lg]eq?\b")


def is_section(line: str) -> bool:
    return bool(_SECTION.fullmatch(_plain(line))) and not (line.isascii() and sets_a_task(line))


def is_furniture(line: str) -> bool:
    """Whether the line is set aside wherever it stands."""
    return bool(_FURNITURE.fullmatch(_plain(line))) and not _RELATION.search(line)


def is_answer_key(line: str) -> bool:
    """Whether the line could head a list of answers."""
    return bool(_ANSWER_KEY.fullmatch(_plain(line)))


def is_title(line: str) -> bool:
    """Whether a line above the first numbered problem tells nothing about the problems."""
    plain = _plain(line)
    if _RELATION.search(line) or _GIVEN.match(plain):
        return False
    if _RUBRIC.search(plain):
        return not sets_a_task(line) or plain.lower().startswith("write your")
    is_sentence = bool(re.search(r"[.。?？:：,，]$|[，。]", plain)) or len(plain.split()) > 9
    if _TITLE_WORD.search(plain):
        return not _TASK.match(plain) and (not is_sentence or (plain[-1] in ":：" and not sets_a_task(line)))
    return not is_sentence and not sets_a_task(line) and not re.search(r"[\d$]", line)


def is_instruction(line: str) -> bool:
    """Whether the line, between two problems, says what to do with those that follow."""
    plain = _plain(line)
    looks_ahead = re.search(r"[:：]$|\b(?:these|the following)\b[^?]*$|下列各|^[一二三四五六七八九十]+、", plain)
    return bool(_TASK.match(plain) and looks_ahead) and not re.search(r"[\d$=]", line.split("(")[0])


def sets_a_task(line: str) -> bool:
    return bool(_TASK.search(_plain(line)))


def _plain(line: str) -> str:
    return line.replace("$", "").strip()
