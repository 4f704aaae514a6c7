"""The blocks that tell of a solution, which the report and the layouts share."""

from collections.abc import Iterator

from chalkproof.export.answer_prose import answers_prose
from chalkproof.export.blocks import Block, Heading, Paragraph, Working
from chalkproof.export.formal_prose import formal_prose
from chalkproof.export.statement import part_label
from chalkproof.spec import Check, Correction, ProblemSpec, Work
from chalkproof.spec.report import VERDICT_MEANINGS, VERDICT_NAMES
from chalkproof.system.language import Language, Words

STALE = Words("The problem was changed after it was last checked.", "题目在上次核验之后有改动。")
SEE_THE_FIGURE = Words("See the figure.", "如图所示。")
_MOST_CAUSES = 2


def unstated_givens(work: Work) -> Iterator[Paragraph]:
    """What the solution rests on, though the statement does not show it."""
    if not (problem := work.problem):
        return
    drawn = [fact for fact in problem.facts() if fact.origin == "figure" and fact not in problem.objects]
    # The statement still shows the old value, so a sheet that kept quiet about a correction would mislead.
    corrected = [fact for fact in problem.facts() if fact.origin == "user"]
    for facts, lead in (
        (drawn, Words("From the figure:", "由图可知：")),
        (corrected, Words("Worked with these corrected givens:", "按以下更正后的条件求解：")),
    ):
        if facts:
            yield Paragraph(", ".join(formal_prose(fact.formal, problem) for fact in facts), lead.say(work.language))
    yield from (Paragraph(correction_words(correction).say(work.language)) for correction in problem.corrections)


def correction_words(correction: Correction) -> Words:
    old, new = correction.before, correction.after
    if new is None:
        return Words(f"Worked without {old}.", f"求解时未使用 {old}。")
    return Words(f"Worked with {new} in place of {old}.", f"已将 {old} 改为 {new} 求解。")


def assumptions(work: Work) -> Iterator[Paragraph]:
    for assumption in work.solution.assumptions if work.solution else ():
        yield Paragraph(assumption, Words("Assumption:", "假设：").say(work.language))


def solution_blocks(work: Work) -> Iterator[Block]:
    language, problem, solution = work.language, work.problem, work.solution
    if not (problem and solution):
        return
    yield from assumptions(work)
    for part, question in enumerate(problem.questions):
        if label := part_label(problem, part):
            yield Heading(label, level=3)
        if steps := solution.steps_of(part):
            yield Working(steps)
        elif work.diagram and question.task == "sketch":
            yield Paragraph(SEE_THE_FIGURE.say(language))
        if answers := answers_prose(solution.answers_to(part), language):
            yield Paragraph(answers, Words("Answer:", "答案：").say(language))
        for unsolved in solution.unsolved:
            if unsolved.part == part:
                yield Paragraph(unsolved.reason, Words("Not solved:", "未能求解：").say(language))


def verdict_words(work: Work) -> Words:
    name = VERDICT_NAMES[work.verdict]
    return Words(f"Verdict: {name.en}", f"结论：{name.zh}")


def verdict_line(work: Work) -> Paragraph:
    """A quiet word for what is Verified. Anything else stands out, and says why."""
    language, name = work.language, VERDICT_NAMES[work.verdict]
    if work.verdict == "verified":
        return Paragraph(verdict_words(work).say(language), look="quiet")
    lead = Words(f"Not verified ({name.en}).", f"未经验证（{name.zh}）。")
    causes = list(dict.fromkeys(_causes(work)))[:_MOST_CAUSES] or [VERDICT_MEANINGS[work.verdict].say(language)]
    return Paragraph(" ".join(causes), lead.say(language), "marked")


def check_prose(check: Check, problem: ProblemSpec, language: Language) -> str:
    part = part_label(problem, check.part)
    return Words(f"{part} {check.name}. {check.detail}", f"{part} {check.name}。{check.detail}").say(language).strip()


def _causes(work: Work) -> Iterator[str]:
    """The gravest first."""
    if work.stale_from:
        yield (STALE if work.solution else Words("It has not been solved yet.", "本题尚未求解。")).say(work.language)
        return
    if problem := work.problem:
        if not (work.solution and (work.solution.steps or work.solution.answers)):
            yield from (doubt.message for doubt in problem.uncertainties)
        checks = work.report.checks if work.report else ()
        failed = [check for check in checks if check.outcome == "failed"]
        skipped = [check for check in checks if check.outcome == "skipped" and check.role != "support"]
        yield from (f"{part_label(problem, check.part)} {check.detail}".strip() for check in failed or skipped)
    yield from (setback.message for setback in work.setbacks)
