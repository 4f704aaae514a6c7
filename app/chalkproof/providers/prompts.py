"""The prompts: the wording is in resources/prompts, and the vocabulary comes from the registries."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from chalkproof.geometry import vocabulary
from chalkproof.maths.operators import OPERATORS, Operator
from chalkproof.maths.topics.registry import TOPICS
from chalkproof.physics.vocabulary import describe as describe_physics
from chalkproof.providers.messages import Attachment, Request, Turn
from chalkproof.providers.replies import Examination, Reading, Solution
from chalkproof.spec import AnswerSpec, ProblemSpec, Work
from chalkproof.system.folders import resource

_SLOT = re.compile(r"\{\{([a-z-]+)\}\}")
_FAULTS_SENT = 20
_LANGUAGES = {None: "the language of the problem", "en": "English", "zh": "Simplified Chinese"}
_NOTATION_GROUPS = {
    "Constants": ("constant",),
    "Relations": ("relation",),
    "Operators": ("infix", "prefix", "postfix"),
    "Functions": ("function", "named"),
}


def instruction(name: str, **slots: str) -> str:
    """A prompt file, with each {{slot}} filled from `slots` or else by the file of that name."""
    text = resource("prompts", f"{name}.md").read_text(encoding="utf-8").strip()
    return _SLOT.sub(lambda slot: slots[slot[1]] if slot[1] in slots else instruction(slot[1], **slots), text)


def reading_request(work: Work, pictures: tuple[Attachment, ...]) -> Request:
    turn = Turn("user", _problem_given(work), pictures)
    return Request(instruction("recognise", **_slots(work)), (turn,), Reading.strict_schema())


def solving_request(work: Work, problem: ProblemSpec, pictures: tuple[Attachment, ...]) -> Request:
    turn = Turn("user", _reading(problem), pictures)
    return Request(instruction("solve", **_slots(work)), (turn,), Solution.strict_schema())


def revising_request(solving: Request, solution: AnswerSpec, faults: Sequence[str]) -> Request:
    earlier = Turn("assistant", Solution.of(solution).model_dump_json())
    return replace(solving, turns=(*solving.turns, earlier, Turn("user", _with_faults("revise", faults))))


def examining_request(work: Work, problem: ProblemSpec, solution: AnswerSpec) -> Request:
    figure = "The solution comes with a figure." if work.diagram else "The solution has no figure."
    turn = Turn("user", f"{_reading(problem)}\nThe solution:\n{Solution.of(solution).model_dump_json()}\n{figure}")
    return Request(instruction("examine", **_slots(work)), (turn,), Examination.strict_schema())


def chat_prompt(work: Work) -> str:
    return instruction("chat", problem=_problem_given(work), **_slots(work))


def chat_example() -> str:
    """The sample reply inside the chat prompt, which must never be taken for a real one."""
    return instruction("chat-example")


def repair_note(faults: Sequence[str]) -> str:
    return _with_faults("repair-faults", faults)


def _reading(problem: ProblemSpec) -> str:
    reading = problem.model_dump(exclude={"positions", "number", "language"}, exclude_defaults=True)
    reading["questions"] = [{"part": part, **asked} for part, asked in enumerate(reading.get("questions", ()), 1)]
    return f"The reading:\n{json.dumps(reading, ensure_ascii=False)}"


def _with_faults(name: str, faults: Sequence[str]) -> str:
    return instruction(name, faults="\n".join(f"- {fault}" for fault in faults[:_FAULTS_SENT]))


def _slots(work: Work) -> dict[str, str]:
    return {
        "operators": _operators(),
        "geometry": vocabulary.describe(),
        "physics": describe_physics(),
        "language": _LANGUAGES[work.preferences.language],
        "mode": instruction(f"mode-{work.preferences.mode}"),
    }


def _problem_given(work: Work) -> str:
    if not work.statement.strip():
        return instruction("problem-pictured")
    return instruction("problem-corrected" if work.pictures else "problem-typed", statement=work.statement.strip())


def _operators() -> str:
    general = (
        f"- {title}: " + "  ".join(_spelling(each) for each in OPERATORS.values() if each.form in forms)
        for title, forms in _NOTATION_GROUPS.items()
    )
    of_topics = (f"- {written}: {meaning}" for topic in TOPICS for written, meaning in topic.operators.items())
    return "\n".join((*general, *of_topics))


def _spelling(operator: Operator) -> str:
    return operator.latex or f"{operator.name}()"
