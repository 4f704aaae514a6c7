"""Checks the letters chosen in a multiple-choice problem, by testing every option."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.algebra.steps import truth
from chalkproof.checking.common_tests import CHOICE
from chalkproof.checking.findings import Finding, cannot_tell
from chalkproof.checking.letters import OPTIONS, judge_letters
from chalkproof.checking.search.cases import cases
from chalkproof.checking.search.line import solve_on_line
from chalkproof.checking.topics.registry import JUDGES
from chalkproof.maths.operators import is_claim
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Node, apply, flatten, is_a, symbols
from chalkproof.spec import Answer, Option
from chalkproof.system.errors import ChalkproofError

T = TypeVar("T")


def check_choice(
    part: Part, task: Callable[[Part], Outcome], options: Sequence[Option], answers: Sequence[Answer]
) -> Finding:
    """For a question with an answer of its own: each option is checked as if it were that answer."""

    def outcomes(formal: Node) -> set[str]:
        return {finding.outcome for finding in task(replace(part, answers=(formal,))).findings}

    found = _each(part, options, outcomes)
    truths = {
        letter: None if not seen else "failed" not in seen and ("passed" in seen or None)
        for letter, seen in found.items()
    }
    finished = [letter for letter, seen in found.items() if seen == {"passed"}]
    # Of two options with the right value, the one in the form asked is meant.
    if finished:
        truths = {letter: fits and letter in finished for letter, fits in truths.items()}
    return judge_letters(CHOICE, truths, answers)


def check_options(part: Part, options: Sequence[Option], answers: Sequence[Answer]) -> Finding:
    """For a question whose options are claims."""
    truths = _each(part, options, lambda claim: _follows(part, claim))
    if None in truths.values() or not options:
        return OPTIONS.skipped("Not every option could be tested.", "并非每个选项都能检验。")
    for answer in answers:
        shown = [option.letter for option in options if _is_shown(option, answer)]
        if shown and not set(shown) & set(answer.choice or ""):
            return OPTIONS.failed("The answer shown is not the option chosen.", "所示答案与所选选项不一致。")
    judged = judge_letters(OPTIONS, truths, answers)
    if judged.outcome == "passed" and any(_says_something_else(part, options, answer) for answer in answers):
        return OPTIONS.skipped("What is written beside the letter is not its option.", "字母旁所写的内容不是该选项。")
    return judged


def _says_something_else(part: Part, options: Sequence[Option], answer: Answer) -> bool:
    """Whether it shows a claim that no chosen option makes."""

    def claims(formal: str | None) -> set[Node]:
        with suppress(ChalkproofError):
            return set(filter(is_claim, flatten(parse(formal or "", part.context), "list", "and")))
        return set()

    chosen = [option for option in options if option.letter in (answer.choice or "")]
    said = (claims(text) for option in chosen for text in (option.formal, option.text.strip("$ ")))
    return bool(claims(answer.latex).difference(*said))


def _is_shown(option: Option, answer: Answer) -> bool:
    return answer.latex.strip() in (option.letter, rf"\text{{{option.letter}}}", option.formal, option.text.strip("$ "))


def _each(part: Part, options: Sequence[Option], test: Callable[[Node], T]) -> dict[str, T | None]:
    found: dict[str, T | None] = {}
    for option in options:
        try:
            found[option.letter.upper()] = test(part.read(option.formal)) if option.formal else None
        except ChalkproofError:
            found[option.letter.upper()] = None
    return found


def _follows(part: Part, claim: Node) -> bool:
    """Whether a claim is true for all values that meet the givens; “not” says that what follows it is not."""
    if is_a(claim, "not"):
        return not _follows(part, claim.arguments[0])
    for judge in JUDGES:
        if (is_true := judge(part, claim)) is not None:
            return is_true
    found = cases(part.givens, (claim,), allow_complex=part.is_complex)
    truths = [truth(claim, point, allow_complex=part.is_complex) for case in found for point in case.solutions]
    if False in truths or (truths and not found[0].free and None in truths):
        return False
    letters = symbols(claim, *part.givens)
    if found[0].free and len(letters) == 1 and not is_a(claim, "equal"):
        return not solve_on_line([*part.givens, apply("not", claim)], letters[0], {})
    if True not in truths or (found[0].free and not is_a(claim, "equal")):
        raise cannot_tell("Samples cannot show that an inequality always holds.", "取样无法证明不等式恒成立。")
    return True
