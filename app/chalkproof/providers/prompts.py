"""The prompts: the wording is in resources/prompts, and the vocabulary comes from the registries."""

import json
import re
from collections.abc import Sequence

from chalkproof.geometry import vocabulary
from chalkproof.maths.operators import OPERATORS, Operator
from chalkproof.maths.topics.registry import TOPICS
from chalkproof.providers.messages import Attachment, Request, Turn
from chalkproof.providers.replies import Reading, Solution
from chalkproof.spec import ProblemSpec, Work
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
    reading = problem.model_dump(exclude={"positions", "number", "language"}, exclude_defaults=True)
    reading["questions"] = [{"part": part, **asked} for part, asked in enumerate(reading.get("questions", ()), 1)]
    turn = Turn("user", f"The reading:\n{json.dumps(reading, ensure_ascii=False)}", pictures)
    return Request(instruction("solve", **_slots(work)), (turn,), Solution.strict_schema())


def chat_prompt(work: Work) -> str:
    return instruction("chat", problem=_problem_given(work), **_slots(work))


def chat_example() -> str:
    """The sample reply inside the chat prompt, which must never be taken for a real one."""
    return instruction("chat-example")


def repair_note(faults: Sequence[str]) -> str:
    return instruction("repair-faults", faults="\n".join(f"- {fault}" for fault in faults[:_FAULTS_SENT]))


def _slots(work: Work) -> dict[str, str]:
    return {
        "operators": _operators(),
        "geometry": vocabulary.describe(),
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
