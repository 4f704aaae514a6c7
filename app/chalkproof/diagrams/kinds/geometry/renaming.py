"""Gives a point another name, wherever the reading and the figure speak of it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from chalkproof.diagrams.kinds.geometry.editing import opened, refusal, reworked
from chalkproof.diagrams.kinds.geometry.parts import drawn_givens
from chalkproof.geometry.notation import POINT
from chalkproof.spec import Correction, Fact, ProblemSpec, Work

# Commands, and the S, P or C that stands for an area or a perimeter, hold capitals that are no points.
_TOKEN = re.compile(rf"\\[a-zA-Z]+|Rt|[SPC](?=\s*_\s*\{{\s*[\\A-Z△Δ]|\s*_?\s*[△Δ])|({POINT})")


def rename_point(work: Work, old: str, text: str) -> Work:
    problem, diagram, figure = opened(work)
    new = re.sub(r"^([A-Z])(?=\d)", r"\1_", text.strip().upper().replace("′", "'").replace("’", "'"))
    if new == old:
        return work
    if not re.fullmatch(POINT, new):
        raise refusal(
            "A point is named by a capital letter, such as P, P' or P_1.", "点用大写字母表示，例如 P、P' 或 P_1。"
        )
    if any(new in _TOKEN.findall(fact.formal) for fact in problem.facts()):
        raise refusal(f"There is already a point {new}.", f"已经有点 {new} 了。")

    def renamed(formal: str) -> str:
        return _TOKEN.sub(lambda token: new if token[1] == old else token[0], formal)

    is_printed = any(old in _TOKEN.findall(fact.formal) for fact in problem.facts() if fact.origin != "user")
    noted = [Correction(before=f"${old}$", after=f"${new}$")] if is_printed else []
    problem = _renamed_in(problem, renamed).but(corrections=[*problem.corrections, *noted])
    diagram = diagram.but(
        measures=list(map(renamed, diagram.measures)),
        rounded=list(map(renamed, diagram.rounded)),
        label_places=[place.but(name=renamed(place.name)) for place in diagram.label_places],
    )
    at = {renamed(name): place for name, place in figure.at.items()}
    return reworked(work.but(diagram=diagram), problem, replace(figure, givens=drawn_givens(problem), at=at))


def _renamed_in(problem: ProblemSpec, renamed: Callable[[str], str]) -> ProblemSpec:
    """The statement stays as it was printed."""

    def facts(old: Sequence[Fact]) -> list[Fact]:
        return [fact.but(formal=renamed(fact.formal)) for fact in old]

    return problem.but(
        objects=facts(problem.objects),
        relations=facts(problem.relations),
        conditions=facts(problem.conditions),
        questions=[
            question.but(targets=list(map(renamed, question.targets)), conditions=facts(question.conditions))
            for question in problem.questions
        ],
        options=[option.but(formal=option.formal and renamed(option.formal)) for option in problem.options],
        positions=[point.but(name=renamed(point.name)) for point in problem.positions],
    )
