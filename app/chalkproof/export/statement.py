"""A statement as it is handed out: whole, with its parts labelled and its options set side by side."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from chalkproof.export.answer_keys import without_key
from chalkproof.export.blocks import Block, Options, Paragraph
from chalkproof.spec import ProblemSpec, Work
from chalkproof.spec.prose import literal, runs

_MATHS = "\ufffc"
_LETTERS = "ABCDEFGH"
_OPTION = re.compile(r"\(?[A-H][.．、)]\s*\S")
_POWER_OF_A_UNIT = re.compile(r"(?:(?<=[\d /cdkm]m)|(?<=/s))\^([23])(?!\d)")
_ROOMIER_BLANKS = {re.compile(r"(?<!_)_{4}(?!_)"): "_" * 9, re.compile(r"(?<=[(（])\s(?=[)）])"): "\u00a0" * 6}


def statement_of(work: Work) -> str:
    return "\n".join((work.problem.text, *listed_apart(work.problem))) if work.problem else literal(work.statement)


def listed_apart(problem: ProblemSpec) -> Iterator[str]:
    """The parts and options that a model's reading keeps out of the statement."""
    for question in problem.questions:
        if question.text and question.label not in problem.text and question.text not in problem.text:
            yield f"{literal(question.label)} {without_key(question.text)}"
    for option in problem.options:
        if option.text not in problem.text and not re.search(
            rf"\b{re.escape(option.letter)}\s*[.．、)）]", problem.text
        ):
            yield f"{literal(option.letter)}. {without_key(option.text)}"


def part_label(problem: ProblemSpec, part: int | None) -> str:
    """Empty where there are no parts to tell apart."""
    if part is None or len(problem.questions) < 2:
        return ""
    label = problem.questions[part].label if part < len(problem.questions) else ""
    return literal(label or f"({part + 1})")


def statement_blocks(prose: str) -> Iterator[Block]:
    lines = [piece for line in _lines(prose) for piece in _cut_at_options(line)]
    for are_options, group in groupby(lines, lambda line: bool(_OPTION.match(line))):
        run = tuple(group)
        yield from [Options(run)] if are_options and len(run) > 1 else map(Paragraph, run)


def _lines(prose: str) -> list[str]:
    lines = [""]
    for text, is_maths in runs(prose):
        first, *others = (
            [f"${text}$"] if is_maths else literal(_with_raised_powers(_with_roomier_blanks(text))).split("\n")
        )
        lines[-1:] = [lines[-1] + first, *others]
    return [line.strip() for line in lines if line.strip()]


def _with_roomier_blanks(text: str) -> str:
    for blank, roomier in _ROOMIER_BLANKS.items():
        text = blank.sub(roomier, text)
    return text


def _with_raised_powers(text: str) -> str:
    return _POWER_OF_A_UNIT.sub(lambda found: "²³"[int(found[1]) - 2], text)


def _cut_at_options(line: str) -> list[str]:
    """A line that holds three or more options, cut before each."""
    outside_maths = "".join(_MATHS * (len(text) + 2) if is_maths else literal(text) for text, is_maths in runs(line))
    starts: list[int] = []
    for letter in _LETTERS:
        label = re.compile(rf"(?<![^\s)）。？?：:]){letter}[.．、]").search(outside_maths, starts[-1] if starts else 0)
        if not label:
            break
        starts.append(label.start())
    cuts = [0, *starts, len(line)] if len(starts) > 2 else [0, len(line)]
    return [piece for start, end in pairwise(cuts) if (piece := line[start:end].strip())]
