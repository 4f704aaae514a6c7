"""A typed answer as a solution to its problem: part by part, each value with its name, unit and option letters."""

import re
from collections.abc import Sequence
from contextlib import suppress

from chalkproof.checking.equivalence.compare import compare
from chalkproof.checking.typed.wording import bare, pieces, quantity_in
from chalkproof.formal import tree_of
from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import symbols
from chalkproof.spec import Answer, AnswerSpec, ProblemSpec
from chalkproof.system.errors import ChalkproofError

TYPED = "typed answer"
_OR = r"\bor\b|或者?|\\lor\b"
_AND = r"[,;，；、\n]|\band\b|[和且]"
_WORD_LABEL = re.compile(r"(?i:the )?((?:[A-Za-z][- ])?[A-Za-z][a-z][a-z -]+|HCF|GC[DF]|LCM|[\u3400-\u9fff]+) ?=")
_CHOICE = re.compile(
    r"(?:(?i:options?|choices?)\s*|选择?项?\s*[:：]?\s*)?[(（]?"
    r"(?P<letters>[A-H](?:[\s,，、和]*(?:and )?[A-H])*|[a-h](?=[)）]?\Z))"
    r"(?:[)）]?\Z|(?:[.．:：)）]\s*|\s+(?=\())(?P<value>.+))",
    re.DOTALL,
)


def typed_solution(problem: ProblemSpec, text: str) -> AnswerSpec:
    answers = (
        answer.but(part=part)
        for part, piece in enumerate(_by_part(problem, text))
        if bare(piece)
        for answer in _answers(problem, problem.questions[part].targets, bare(piece))
    )
    return AnswerSpec(language=problem.language, engine=TYPED, answers=tuple(answers))


def _by_part(problem: ProblemSpec, text: str) -> list[str]:
    """By the parts' labels; else by lines, semicolons or commas, if there is one piece for each part."""
    count = len(problem.questions)
    if count < 2:
        return [text][:count]
    labels = (question.label.strip("()（）. ") or str(rank) for rank, question in enumerate(problem.questions, 1))
    marks = [re.search(rf"(?<![\w^])(?:[(（]|^|(?<=[;；] )){re.escape(label)}[)）]", text, re.M) for label in labels]
    if starts := sorted(mark.start() for mark in marks if mark):
        ends = dict(zip(starts, [*starts[1:], len(text)], strict=True))
        return [text[mark.end() : ends[mark.start()]].strip(" \n,;，；:") if mark else "" for mark in marks]
    cuts = (pieces(text, separator) for separator in (r"\n", "[;；\n]", "[,，]"))
    return next((_as_asked(problem, cut) for cut in cuts if len(cut) == count), None) or [text]


def _as_asked(problem: ProblemSpec, typed: list[str]) -> list[str]:
    """“Median = 2, mean = 3” in the order in which the statement has those words; nothing if it lacks one."""
    words = [found[1].strip().lower() for piece in typed if (found := _WORD_LABEL.match(piece))]
    if len(set(words)) < 2:
        return typed
    places = [problem.text.lower().rfind(word) for word in words]
    is_told = len(set(places) - {-1}) == len(typed)
    return [piece for _, piece in sorted(zip(places, typed, strict=True))] if is_told else []


def _answers(problem: ProblemSpec, targets: Sequence[str], text: str) -> list[Answer]:
    if problem.options and (chosen := _chosen(problem, text)):
        return [chosen]
    answers = _values(problem, targets, text)
    if len(fits := [o.letter for o in problem.options if compare(o.formal or o.text, text).equal]) == 1:
        return [answer.but(choice=fits[0]) for answer in answers]
    return answers


def _chosen(problem: ProblemSpec, text: str) -> Answer | None:
    """A letter stands for its option's value, unless a value is typed beside it."""
    if not (match := _CHOICE.fullmatch(text)) or (text in problem.symbols and text.islower()):
        return None
    letters = "".join(sorted(set(re.findall("[A-H]", match["letters"].replace("and", "").upper()))))
    formal = next((option.formal for option in problem.options if option.letter.upper() in letters), None)
    if all(question.task == "choose" for question in problem.questions):
        return Answer(latex=letters, choice=letters)
    value = bare(match["value"] or "")
    value = value[1:-1] if value.startswith("(") and value.endswith(")") and "," not in value else value
    return _value(problem, value or formal or letters).but(choice=letters)


def _values(problem: ProblemSpec, targets: Sequence[str], text: str) -> list[Answer]:
    cases = [[_named(problem, piece) for piece in _as_asked(problem, pieces(case, _AND))] for case in pieces(text, _OR)]
    if len(targets) > 1 and all(len(case) == len(targets) for case in cases):
        if len(cases) == 1 and not all(
            len(pieces(answer.latex.strip("()"), ",")) == len(targets) for answer in cases[0]
        ):
            return cases[0]
        if all(sorted(answer.name for answer in case) == sorted(targets) for case in cases):
            rows = ({answer.name: answer.latex for answer in case} for case in cases)
            return [Answer(latex=", ".join(f"({', '.join(row[name] for name in targets)})" for row in rows))]
    values = [answer for case in cases for answer in case]
    if len(values) == 1 and (
        values[0].unit
        or (values[0].name.startswith("(") and len(targets) > 1)
        or _is_only_a_label(problem, values[0].name)
    ):
        return values
    if len(values) > 1 and len(targets) == 1 and all(_is_a_number(problem, answer.latex) for answer in values):
        units, names = ({getattr(answer, field) for answer in values} - {None, ""} for field in ("unit", "name"))
        if len(units) <= 1 and len(names) <= 1 and not re.search(r"\d,\d", text):
            latex = ", ".join(answer.latex for answer in values)
            return [Answer(name=next(iter(names), ""), latex=latex, unit=next(iter(units), None))]
    return [Answer(latex=", ".join(pieces(text, "[;；\n]")))]


def _named(problem: ProblemSpec, text: str) -> Answer:
    match pieces(text, r"(?<![<>!=])=(?![<>=])|≈|\\approx"):
        case [name, value]:
            return _value(problem, value).but(name=name)
    return _value(problem, text)


def _value(problem: ProblemSpec, text: str) -> Answer:
    if quantity := quantity_in(text, problem.symbols if problem.type == "algebra" else ()):
        return Answer(latex=quantity[0], unit=str(quantity[1]))
    return Answer(latex=text)


def _is_a_number(problem: ProblemSpec, latex: str) -> bool:
    with suppress(ChalkproofError):
        return not (symbols(node := tree_of(latex, problem)) or is_claim(node))
    return False


def _is_only_a_label(problem: ProblemSpec, name: str) -> bool:
    """A word, as in “area = 24”, or in geometry any name: there an equation is never the answer."""
    return bool(name) and (problem.type != "algebra" or bool(re.fullmatch(r"[A-Za-z ]{3,}|[\u3400-\u9fff]+", name)))
