"""A paper's lines, sorted into its problems."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from chalkproof.reading.statements.cleaning import clean
from chalkproof.reading.statements.furniture import (
    is_answer_key,
    is_furniture,
    is_instruction,
    is_section,
    is_title,
    sets_a_task,
)
from chalkproof.reading.statements.items import number_at_start

# A line that ends so is not over, so a number that begins the next one belongs to it.
_OPEN_END = re.compile(r"(?:[-+=×÷<>为是于]|\b(?:is|of|by|to|and|than|equals))\$?$")


@dataclass
class Item:
    """A problem, as the places of its own lines and of the instruction that it shares with its neighbours."""

    label: str
    number: int
    lines: list[int]
    heading: list[int] = field(default_factory=list)

    def statement(self, lines: Sequence[str]) -> str:
        """The number stays in front, where it is looked for."""
        own = "\n".join(lines[index] for index in self.lines).removeprefix(self.label).strip()
        shared = "".join(f"{lines[index]}\n" for index in self.heading)
        return f"{self.label} {shared}{own}".strip()

    def as_typed(self, lines: Sequence[str], typed: Sequence[str]) -> str:
        """The statement with its markup and with bare dollars for money, as far as it then reads the same."""
        plain, marked_up = self.statement(lines), self.statement(typed)
        wordings = marked_up.replace(r"\$", "$"), marked_up, plain
        return next(each for each in wordings if each == plain or clean(each) == clean(plain))


def split_problems(text: str) -> list[str]:
    """The problems of a text, each with its number. With no numbers, paragraphs that each set a task are problems."""
    lines = clean(text).splitlines()
    items = items_of(lines)
    if len(items) == 1 and not items[0].label:
        paragraphs = [cleaned for paragraph in re.split(r"\n\s*\n", text) if (cleaned := clean(paragraph))]
        for pieces in (paragraphs, lines):
            tasks = pieces[1:] if is_title(pieces[0]) else pieces
            if len(tasks) > 1 and all(sets_a_task(task) and "=" in task and task[0] != "(" for task in tasks):
                return tasks
    typed = clean(text, keeps_markup=True).splitlines()
    return [item.as_typed(lines, typed if len(typed) == len(lines) else lines) for item in items]


def items_of(lines: Sequence[str]) -> list[Item]:
    """`lines` are cleaned, and may be empty."""
    kept = [
        index
        for index, (before, line) in enumerate(pairwise(["", *lines]))
        if line and not is_furniture(line) and not _closes_a_section(before, line)
    ]
    kept = _without_answer_keys(lines, kept)
    starts = _starts(lines, kept)
    if not starts:
        own = [index for index in kept if not is_section(lines[index])]
        return [Item("", 0, own)] if own else []
    sections: list[list[Item]] = [[]]
    heading: list[int] = []
    is_between = True
    for index, following in zip(kept, [*kept[1:], None], strict=True):
        line = lines[index]
        if index in starts:
            if any(item.number == starts[index][1] for item in sections[-1]):
                sections.append([])
            sections[-1].append(Item(*starts[index], [index], heading))
            is_between = False
        elif is_section(line) or (not is_between and following in starts and _heads(line, starts[following][1])):
            sections.append([])
            heading, is_between = [] if is_section(line) or is_title(line) else [index], True
        elif not is_between:
            sections[-1][-1].lines.append(index)
        elif not is_title(line):
            heading.append(index)
    # Problems set out in a grid come column by column.
    return [item for section in sections for item in sorted(section, key=lambda item: item.number)]


def _without_answer_keys(lines: Sequence[str], kept: list[int]) -> list[int]:
    """A key follows problems and numbers them from 1 again. It ends where another set of problems begins."""
    numbers = {index: found[1] for index in kept if (found := number_at_start(lines[index]))}
    dropped: set[int] = set()
    for heading in (index for index in kept if is_answer_key(lines[index])):
        later = [index for index in numbers if index > heading]
        if not later or numbers[later[0]] != 1 or len(later) == len(numbers):
            continue
        end = next((index for index in later[1:] if numbers[index] == 1), len(lines))
        while end < len(lines) and end - 1 not in numbers and (not lines[end - 1] or _heads(lines[end - 1], 1)):
            end -= 1
        dropped.update(range(heading, end))
    return [index for index in kept if index not in dropped]


def _closes_a_section(before: str, line: str) -> bool:
    """A long heading wraps in a narrow column."""
    return before.count("(") > before.count(")") and line.count(")") > line.count("(") and is_section(before + line)


def _heads(line: str, next_number: int) -> bool:
    return is_instruction(line) or (next_number == 1 and is_title(line))


def _starts(lines: Sequence[str], kept: Sequence[int]) -> dict[int, tuple[str, int]]:
    """The lines that begin problems, with their labels and numbers: these go up, fill a gap or start again at 1."""
    starts: dict[int, tuple[str, int]] = {}
    seen: list[int] = []
    for place, index in enumerate(kept):
        following = lines[kept[place + 1]] if place + 1 < len(kept) else ""
        found = number_at_start(f"{lines[index]}\n{following}".strip())
        if not found or is_section(lines[index]):
            continue
        last = seen[-1] if seen else 0
        label, number = found[0], found[1] or last + 1
        if place and _OPEN_END.search(lines[kept[place - 1]]) and number != last + 1:
            continue
        if number == 1:
            seen = []
        elif number in seen or (number < last and number - 1 not in seen):
            continue
        seen.append(number)
        starts[index] = label, number
    return starts
