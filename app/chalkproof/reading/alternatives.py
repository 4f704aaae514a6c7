"""Where a doubtful character stands in a statement, and the statement with one of its alternatives in its place."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chalkproof.reading.ocr.alphabet import COMMANDS
from chalkproof.reading.regions import share_inside
from chalkproof.reading.transcript import TextLine
from chalkproof.spec import ProblemSpec, Stage, Uncertainty, Work

_LEAD, _MOST_CHOICES = 12, 6
_SPELLINGS = {sign: f"\\{command}" for sign, command in COMMANDS.items()} | {"°": r"^\circ"}
_SIGN = re.compile(r"\\[a-zA-Z]+|[^$\s{}^_]")
_MATHS = re.compile(r"\$[^$]+\$")


class Choice(NamedTuple):
    alternative: str
    passage: str
    """The formula or word as it would then read, in prose."""
    statement: str


def located(doubt: Uncertainty, line: TextLine) -> Uncertainty:
    """With the text that leads up to it, by which the doubtful one is told from others like it."""
    places = _occurrences(line.text, doubt.source)
    if not (places and doubt.region) or doubt.lead is not None:
        return doubt
    along = ((doubt.region.left + doubt.region.right) / 2 - line.region.left) / (line.region.right - line.region.left)
    start = min(places, key=lambda place: abs((_width(line.text[: place[0]]) + 0.5) / _width(line.text) - along))[0]
    return doubt.but(lead=_bare(line.text[:start])[-_LEAD:])


def choices_for(problem: ProblemSpec, doubt: Uncertainty) -> list[Choice]:
    """If it is not known which of several characters is meant, there are choices for each."""
    choices = []
    for start, end in _places(problem, doubt):
        for alternative in doubt.alternatives:
            is_maths = any(match.start() < start < match.end() for match in _MATHS.finditer(problem.text))
            written = _spelt(alternative.strip("$")) if is_maths else alternative
            statement = problem.text[:start] + written + problem.text[end:]
            choices.append(Choice(alternative, _passage_at(statement, start), statement))
    return choices[:_MOST_CHOICES]


def doubtful_passages(problem: ProblemSpec, doubt: Uncertainty) -> list[str]:
    """What to mark in the statement."""
    places = _places(problem, doubt) if doubt.lead is not None else ()
    return [_passage_at(problem.text, start) for start, _ in places] or [doubt.source]


def corrected(work: Work, doubt: Uncertainty, choice: Choice) -> Work:
    """To be read again from the corrected statement, with its other doubts still open."""
    problem = work.problem or ProblemSpec(text="")
    others = [each for each in problem.uncertainties if each != doubt and each.region]
    patched = problem.but(text=choice.statement, uncertainties=others)
    return work.edited(Stage.RECOGNISE, statement=choice.statement, problem=patched)


def with_open_doubts(reading: ProblemSpec, work: Work) -> ProblemSpec:
    """A statement that was retyped answers all doubts about the pictures; one that was `corrected`, only one."""
    if not (work.pictures and work.problem and work.statement and work.statement == work.problem.text):
        return reading
    still_open = [each for each in work.problem.uncertainties if each.region and each.kind != "conflict"]
    uncertainties = tuple(dict.fromkeys((*still_open, *reading.uncertainties)))
    return reading.but(uncertainties=uncertainties, number=work.problem.number, regions=work.problem.regions)


def _places(problem: ProblemSpec, doubt: Uncertainty) -> Sequence[tuple[int, int]]:
    is_a_label = doubt.region and any(share_inside(doubt.region, figure) > 0.5 for figure in problem.figures)
    places = [] if is_a_label and doubt.lead is None else _occurrences(problem.text, doubt.source)
    fits = [_shared_ending(_bare(problem.text[:start]), doubt.lead or "") for start, _ in places]
    return [place for place, fit in zip(places, fits, strict=True) if fit == max(fits)]


def _shared_ending(text: str, lead: str) -> int:
    return max(length for length in range(len(lead) + 1) if text.endswith(lead[len(lead) - length :]))


def _occurrences(text: str, source: str) -> list[tuple[int, int]]:
    """Of the source as a sign of its own: the r of \\frac is none."""
    if not (wanted := source.strip("$")):
        return []
    spellings = "|".join(re.escape(each) for each in (_SPELLINGS.get(wanted, wanted), wanted))
    pattern = rf"(?P<found>(?:{spellings}){'(?![a-zA-Z])' * (wanted in _SPELLINGS)})|\\[a-zA-Z]+"
    return [match.span() for match in re.finditer(pattern, text) if match["found"]]


def _spelt(sign: str) -> str:
    return f"{_SPELLINGS[sign]}{{}}" if sign in _SPELLINGS else sign


def _passage_at(text: str, place: int) -> str:
    passages = re.finditer(rf"{_MATHS.pattern}|[A-Za-z]+|.", text, re.DOTALL)
    return next((match[0] for match in passages if match.end() > place), "")


def _width(text: str) -> int:
    """Roughly, in letters."""
    return sum(1 if sign.isascii() else 2 for sign in _SIGN.findall(text)) or 1


def _bare(text: str) -> str:
    return re.sub(r"[$\s]", "", text)
