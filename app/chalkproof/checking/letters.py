"""Holds the letters chosen in a multiple-choice problem to what is known of each option."""

from collections.abc import Mapping, Sequence

from chalkproof.checking.findings import Finding, Test
from chalkproof.spec import Answer
from chalkproof.system.language import Words

OPTIONS = Test(Words("Every option tested", "逐项检验"), "recompute")


def judge_letters(test: Test, truths: Mapping[str, bool | None], answers: Sequence[Answer]) -> Finding:
    chosen = {letter for answer in answers for letter in (answer.choice or "").upper() if letter.isalnum()}
    if not chosen:
        return test.skipped("No option was chosen.", "没有选择任何选项。")
    if wrong := sorted(letter for letter in chosen if truths.get(letter, False) is False):
        return test.failed(f"Option {wrong[0]} does not fit the givens.", f"选项 {wrong[0]} 不符合题意。")
    if missed := sorted(letter for letter, fits in truths.items() if fits and letter not in chosen):
        # Where the answer is a value, two options may simply write it in two ways.
        outcome = test.failed if test.role == "recompute" else test.skipped
        return outcome(f"Option {missed[0]} fits the givens too.", f"选项 {missed[0]} 也符合题意。")
    letters = ", ".join(sorted(chosen))
    if any(truths[letter] is None for letter in chosen):
        return test.skipped(f"Option {letters} could not be tested.", f"无法检验选项 {letters}。")
    return test.passed(
        f"Option {letters} fits the givens, and no other was found to.",
        f"选项 {letters} 符合题意，未发现其他符合的选项。",
    )
