"""Hints, from gentle to specific: a way in, then each step's method before its line. They stop short of the answer."""

import re
from collections.abc import Iterator, Sequence

from chalkproof.library.practice.nudges import nudge_for
from chalkproof.library.topics import topic_of
from chalkproof.spec import AnswerSpec, ProblemSpec, Step, Work
from chalkproof.spec.prose import literal, runs
from chalkproof.system.language import Language, Words

_MOST_LINES = 2
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_POWER_OR_INDEX = re.compile(r"[\^_](?:\{\d\}|\d)")
_RELATION = re.compile(r"[=<>]|\\(?:[lgn]eq?|in|approx)(?![a-zA-Z])")
_UNIT = re.compile(r"\\mathrm\{(?:[^{}]|\{[^{}]*\})*\}|\^\\circ")
_DRESSING = re.compile(r"\\(?:left~|right~|[,; ])|[\s{}]")
_WORD = re.compile("[A-Za-z]+")
_COMMAND = re.compile(r"\\[a-zA-Z]+")


def hints_for(work: Work, language: Language) -> tuple[str, ...]:
    """Prose. Only a Verified solution is drawn on."""
    problem, solution = work.problem, work.solution
    hints = [nudge_for(topic_of(problem), is_physics=bool(problem and problem.type == "physics")).say(language)]
    if problem and solution and work.verdict == "verified":
        secret = _Secret(problem, solution)
        for part, question in enumerate(problem.questions):
            ladder = _ladder(solution.steps_of(part), secret)
            hints += (f"{literal(question.label)} {hint.say(language)}".strip() for hint in ladder)
    return tuple(dict.fromkeys(hints))


class _Secret:
    """What would give away the answer to any part. It errs on the side of silence."""

    def __init__(self, problem: ProblemSpec, solution: AnswerSpec) -> None:
        stem = problem.text
        for option in reversed(problem.options):
            stem = "".join(stem.rsplit(option.text, 1))
        values = [value for answer in solution.answers for value in (answer.latex, *answer.latex.split(","))]
        self._numbers = _numbers_in(" ".join(values)) - _numbers_in(stem)
        self._values = {_sides(value)[-1] for value in values} - {""}
        self._names = {_bare(answer.name) for answer in solution.answers} - {""}
        self._letters = {option.letter for option in problem.options}
        self.is_in_words = any(not _NUMBER.search(answer.latex) for answer in solution.answers)
        """Such as "no solution" or an option's letter, which the name of the last step may well tell."""

    def is_in(self, prose: str) -> bool:
        if self._numbers & _numbers_in(prose):
            return True
        return any(
            self._is_in_formula(_sides(text)) if is_maths else bool(self._letters & set(_WORD.findall(text)))
            for text, is_maths in runs(prose)
        )

    def _is_in_formula(self, sides: list[str]) -> bool:
        """It reaches an answer, or leaves only arithmetic to be done."""
        is_all_but_done = len(sides) > 1 and sides[0] in self._names and not _has_letters(sides[-1])
        return is_all_but_done or not self._values.isdisjoint(sides)


def _ladder(steps: Sequence[Step], secret: _Secret) -> Iterator[Words]:
    for place, step in enumerate(steps):
        is_telling = step is steps[-1] or secret.is_in(step.content)
        if is_telling and secret.is_in_words:
            return
        if method := _method(step, secret):
            lead = Words("Next: ", "接下来：") if place else Words("Start here: ", "从这里入手：")
            yield Words(lead.en + method, lead.zh + method)
        if is_telling or place >= min(len(steps) // 2, _MOST_LINES):
            if formula := _formula(step, secret):
                yield Words(f"Use {formula}.", f"可以用 {formula}。")
            return
        line = step.content.removeprefix("解：")
        yield Words(f"That gives: {line}", f"可得：{line}")


def _method(step: Step, secret: _Secret) -> str:
    """Its reason, with a blank for each formula that would tell."""
    pieces = (f"${text}$" if is_maths else literal(text) for text, is_maths in runs(step.reason))
    blanked = "".join("□" if piece.startswith("$") and secret.is_in(piece) else piece for piece in pieces)
    return "" if secret.is_in(blanked) else blanked


def _formula(step: Step, secret: _Secret) -> str:
    """The last chain of the step, cut off before the numbers go in."""
    chains = [text.split(" = ") for text, is_maths in runs(step.content) if is_maths]
    for subject, formula, *_ in reversed([chain for chain in chains if len(chain) > 2]):
        if _has_letters(_bare(formula)) and not secret.is_in(prose := f"${subject} = {formula}$"):
            return prose
    return ""


def _numbers_in(text: str) -> set[str]:
    return set(_NUMBER.findall(_POWER_OR_INDEX.sub("", text)))


def _sides(latex: str) -> list[str]:
    return [_bare(side) for side in _RELATION.split(latex)]


def _bare(latex: str) -> str:
    """Without units, spaces and braces. A tilde ends each command, which would else run into the next letter."""
    return _DRESSING.sub("", _COMMAND.sub(r"\g<0>~", _UNIT.sub("", latex)))


def _has_letters(latex: str) -> bool:
    return any(character.isalpha() for character in _COMMAND.sub("", latex))
