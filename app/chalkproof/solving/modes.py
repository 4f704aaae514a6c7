"""One recorded working, worded as steps for an exam script, a summary or a lesson."""

from collections.abc import Sequence

from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Symbol
from chalkproof.solving.working import Line
from chalkproof.spec import Mode, Step
from chalkproof.system.language import Language


def steps_of(lines: Sequence[Line], part: int, mode: Mode, language: Language) -> list[Step]:
    kept = [line for index, line in enumerate(lines) if mode != "concise" or _is_essential(lines, index)]
    chinese_script = (mode, language) == ("exam", "zh")
    several = len({line.target for line in kept if line.target}) > 1
    steps: list[Step] = []
    for index, line in enumerate(kept):
        content = _content(line, kept[index - 1] if index else None, language, chinese_script and not several)
        if chinese_script:
            content = ("" if index else "解：") + {"": "", "because": "∵ ", "therefore": "∴ "}[line.lead] + content
        note = line.reason.note.say(language) if mode == "teaching" and line.reason.note else ""
        steps.append(
            Step(
                part=part,
                content=content,
                reason=line.reason.zh if language == "zh" else line.reason.en,
                formal=line.claim and to_latex(line.claim),
                earns_mark=mode == "exam" and (line.reason.key or index == len(kept) - 1),
                note="" if any(step.note == note for step in steps) else note,
            )
        )
    return steps


def _is_essential(lines: Sequence[Line], index: int) -> bool:
    line = lines[index]
    return (
        line.reason.key
        or index == len(lines) - 1
        or lines[index + 1].opens_chain
        or line.target not in (None, lines[index + 1].target)
    )


def _content(line: Line, previous: Line | None, language: Language, by_name: bool) -> str:
    content = line.content.say(language)
    if line.target is None:
        return content
    link = content.removeprefix("$")
    if previous and previous.target == line.target and not line.opens_chain:
        return f"$= {link}"
    if by_name and not isinstance(line.target, Symbol):
        return f"原式 $= {link}"
    return f"${to_latex(line.target)} = {link}"
