"""The four ways in which problems are handed out."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from chalkproof.diagrams.figures import scene_of
from chalkproof.export import solution
from chalkproof.export.answer_prose import answers_prose
from chalkproof.export.blocks import Block, Heading, Options, Paragraph, Problem, Room, Sheet, Squares
from chalkproof.export.figure import Clipping, Drawing, Figure
from chalkproof.export.pupil import PupilView, asks_for_a_sketch, printed_figures, pupil_view
from chalkproof.export.statement import part_label, statement_blocks, statement_of
from chalkproof.spec import Work
from chalkproof.spec.marking import Feedback
from chalkproof.system.errors import ChalkproofError, LimitError
from chalkproof.system.language import Language, Words
from chalkproof.system.limits import MAX_SHEET_PROBLEMS

_NAME, _CLASS, _DATE = Words("Name", "姓名"), Words("Class", "班级"), Words("Date", "日期")
_NO_FIGURE = Words("Use the figure of the original problem.", "请参照原题的图形。")
_UNREAD = Words("This problem could not be read.", "未能读取本题。")
_NOT_SOLVED = Words("Not solved.", "未能求解。")
_PART = re.compile(r"^[(（](?:\d+|[a-z]|[ivx]+)[)）]", re.MULTILINE)
_LINES_FOR_A_PROBLEM, _LINES_FOR_A_PART, _LINES_FOR_A_MISTAKE = 5, 3, 2


@dataclass(frozen=True)
class Entry:
    """A problem for a sheet. Only the notebook shows its attempts, oldest first, and its variant."""

    work: Work
    attempts: tuple[Feedback, ...] = ()
    variant: Work | None = None
    with_scan: bool = True
    """Whether a figure may be cut from the scan, on which someone may have written."""


class Layout(NamedTuple):
    name: Words
    problem: Callable[[str, Entry], Problem]
    """Is given the problem's label."""
    blanks: tuple[Words, ...] = ()
    shows_verdicts: bool = True
    shows_practice: bool = False
    """Whether it has a use for attempts and variants."""


def lay_out(entries: Sequence[Entry], layout_name: str, title: str = "") -> Sheet:
    check_count(len(entries))
    layout, labels = LAYOUTS[layout_name], _labels(entries)
    [(language, _)] = Counter(entry.work.language for entry in entries).most_common(1)
    blocks: list[Block] = [layout.problem(label, entry) for label, entry in zip(labels, entries, strict=True)]
    if layout.shows_practice:
        blocks += _variant_answers(labels, entries, language)
    name, title = layout.name.say(language), title.strip()
    subtitle = name if title and layout.shows_verdicts else ""
    return Sheet(language, tuple(blocks), title or name, subtitle, tuple(each.say(language) for each in layout.blanks))


def check_count(problems: int) -> None:
    if problems > MAX_SHEET_PROBLEMS:
        words = Words(
            f"A sheet holds at most {MAX_SHEET_PROBLEMS} problems, and these are {problems}.",
            f"一份文档最多包含 {MAX_SHEET_PROBLEMS} 道题，现有 {problems} 道。",
        )
        raise LimitError("too_many_problems", words)


def _labels(entries: Sequence[Entry]) -> list[str]:
    """The numbers as printed, if they are those of one paper. Otherwise the problems are counted."""
    printed = [entry.work.problem.number if entry.work.problem else "" for entry in entries]
    order = [[int(digits) for digits in re.findall(r"\d{1,9}", number)] for number in printed]
    if len(printed) > 1 and not (all(printed) and len(set(printed)) == len(printed) and order == sorted(order)):
        printed = [str(count) for count in range(1, len(entries) + 1)]
    return [f"{number}." if number[-1:].isalnum() else number for number in printed]


def _for_the_pupil(label: str, entry: Entry) -> Problem:
    view = pupil_view(entry.work)
    return _question(label, view, _clippings(entry) if view.lacks_figure else ())


def _question(label: str, view: PupilView, clippings: tuple[Figure, ...] = ()) -> Problem:
    """It is given no Work, so it has no answer to let slip."""
    statement = [*statement_blocks(view.statement or _UNREAD.say(view.language)), *map(Paragraph, view.notes)]
    if view.lacks_figure and not clippings:
        statement.append(Paragraph(_NO_FIGURE.say(view.language), look="quiet"))
    parts, has_options = len(_PART.findall(view.statement)), any(isinstance(each, Options) for each in statement)
    lines = parts * _LINES_FOR_A_PART if parts > 1 else 0 if has_options else _LINES_FOR_A_PROBLEM
    room = (Squares(), Room(min(lines, _LINES_FOR_A_PART))) if view.asks_for_a_sketch else (Room(lines),)
    return Problem(label, tuple(statement), (Drawing(view.figure),) if view.figure else clippings, room)


def _in_the_key(label: str, entry: Entry) -> Problem:
    work = entry.work
    answers = list(_answer_lines(work)) or [Paragraph(_NOT_SOLVED.say(work.language))]
    lines: list[Block] = [*answers, *solution.assumptions(work), solution.verdict_line(work)]
    is_drawn = work.problem and asks_for_a_sketch(work.problem)
    return Problem(label, tuple(lines), _drawing(work) if is_drawn else ())


def _answer_lines(work: Work) -> Iterator[Paragraph]:
    language, problem = work.language, work.problem
    if not (problem and work.solution):
        return
    for part, question in enumerate(problem.questions):
        if any(unsolved.part == part for unsolved in work.solution.unsolved):
            otherwise = _NOT_SOLVED
        elif question.task == "sketch" and work.diagram:
            otherwise = solution.SEE_THE_FIGURE
        else:
            otherwise = Words("See the worked solution.", "见详细解答。")
        answers = answers_prose(work.solution.answers_to(part), language) or otherwise.say(language)
        yield Paragraph(answers, part_label(problem, part))


def _worked(label: str, entry: Entry, before: Sequence[Block] = (), after: Sequence[Block] = ()) -> Problem:
    work = entry.work
    text = statement_of(work) or _UNREAD.say(work.language)
    statement = (*statement_blocks(text), *solution.unstated_givens(work))
    rest = (*before, *solution.solution_blocks(work), solution.verdict_line(work), *after)
    return Problem(label, statement, _drawing(work) or _clippings(entry), rest)


def _with_its_solution(label: str, entry: Entry) -> Problem:
    return _worked(label, entry, [Heading(Words("Solution", "解析").say(entry.work.language), 4)])


def _in_the_notebook(label: str, entry: Entry) -> Problem:
    def heading(english: str, chinese: str) -> Heading:
        return Heading(Words(english, chinese).say(entry.work.language), 4)

    mistake = list(_mistake(entry.attempts, entry.work.language)) or [Room(_LINES_FOR_A_MISTAKE)]
    again: list[Block] = (
        [heading("Try another", "举一反三"), _question("", pupil_view(entry.variant))] if entry.variant else []
    )
    return _worked(label, entry, [heading("My mistake", "错解"), *mistake, heading("Correction", "订正")], again)


def _mistake(attempts: Sequence[Feedback], language: Language) -> Iterator[Block]:
    """The latest wrong line, after the line that led to it."""
    for attempt in reversed(attempts):
        if (place := attempt.first_wrong) is not None:
            for number, line in list(enumerate(attempt.lines, 1))[max(place - 1, 0) : place + 1]:
                lead = Words(f"Line {number}:", f"第 {number} 行：").say(language)
                yield Paragraph(line.shown, lead, "marked" if number > place else "plain")
            yield Paragraph(attempt.lines[place].check.detail, Words("Why it is wrong:", "错因：").say(language))
            return


def _variant_answers(labels: Sequence[str], entries: Sequence[Entry], language: Language) -> Iterator[Block]:
    pairs = zip(labels, entries, strict=True)
    if answers := [_in_the_key(label, Entry(entry.variant)) for label, entry in pairs if entry.variant]:
        yield Heading(Words("Answers to “Try another”", "“举一反三”参考答案").say(language), starts_a_page=True)
        yield from answers


def _drawing(work: Work) -> tuple[Figure, ...]:
    with suppress(ChalkproofError):
        if work.diagram:
            return (Drawing(scene_of(work.diagram)),)
    return ()


def _clippings(entry: Entry) -> tuple[Figure, ...]:
    return tuple(map(Clipping.of, printed_figures(entry.work))) if entry.with_scan else ()


LAYOUTS = {
    "pupil": Layout(Words("Worksheet", "练习卷"), _for_the_pupil, (_NAME, _CLASS, _DATE), shows_verdicts=False),
    "key": Layout(Words("Answer key", "参考答案"), _in_the_key),
    "solutions": Layout(Words("Worked solutions", "详细解答"), _with_its_solution),
    "notebook": Layout(Words("Mistakes notebook", "错题本"), _in_the_notebook, (_NAME, _DATE), shows_practice=True),
}
DEFAULT_LAYOUT = "solutions"
