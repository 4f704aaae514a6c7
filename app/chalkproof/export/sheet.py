"""What a worked sheet says, as blocks of prose that every format lays out in its own way."""

from collections.abc import Iterator
from dataclasses import dataclass

from chalkproof.export import review
from chalkproof.export.answer_prose import answer_prose
from chalkproof.export.formal_prose import formal_prose
from chalkproof.export.review import part_label
from chalkproof.spec import AnswerSpec, Correction, ProblemSpec, Step, Work
from chalkproof.spec.prose import literal
from chalkproof.spec.report import OUTCOME_NAMES, VERDICT_MEANINGS, VERDICT_NAMES
from chalkproof.system.language import Language, Words


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""


@dataclass(frozen=True)
class Bullets:
    items: tuple[Paragraph, ...]


@dataclass(frozen=True)
class Working:
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Figure:
    caption: str


Block = Heading | Paragraph | Bullets | Working | Figure


@dataclass(frozen=True)
class Sheet:
    language: Language
    blocks: tuple[Block, ...]

    def bracketed(self, reason: str) -> str:
        return Words(f"({reason})", f"（{reason}）").say(self.language)


_STALE = Words("The problem was changed after it was last checked.", "题目在上次核验之后有改动。")


def worked_sheet(work: Work) -> Sheet:
    blocks = (*_problem(work), *_solution(work), *_verdict(work), *_review(work))
    return Sheet(work.language, blocks)


def _problem(work: Work) -> Iterator[Block]:
    language, problem = work.language, work.problem
    number = problem.number if problem else ""
    title = Words(f"Problem {number}", f"第 {number} 题") if number else Words("Problem", "题目")
    yield Heading(literal(title.say(language)), level=1)
    if text := problem.text if problem else literal(work.statement):
        yield Paragraph(text)
    if problem and (drawn := [f.formal for f in problem.facts() if f.origin == "figure" and f not in problem.objects]):
        lead = Words("From the figure:", "由图可知：")
        yield Paragraph(", ".join(formal_prose(formal, problem) for formal in drawn), lead.say(language))
    # The statement still shows the old value, so a sheet that kept quiet about a correction would mislead.
    if problem and (corrected := [fact.formal for fact in problem.facts() if fact.origin == "user"]):
        lead = Words("Worked with these corrected givens:", "按以下更正后的条件求解：")
        yield Paragraph(", ".join(formal_prose(formal, problem) for formal in corrected), lead.say(language))
    for correction in problem.corrections if problem else ():
        yield Paragraph(correction_words(correction).say(language))
    if work.diagram:
        yield Figure(Words("Figure", "图").say(language))


def correction_words(correction: Correction) -> Words:
    old, new = correction.before, correction.after
    if new is None:
        return Words(f"Worked without {old}.", f"求解时未使用 {old}。")
    return Words(f"Worked with {new} in place of {old}.", f"已将 {old} 改为 {new} 求解。")


def _solution(work: Work) -> Iterator[Block]:
    language, problem, solution = work.language, work.problem, work.solution
    # Where only a sketch is asked for, the figure is the whole solution.
    if not (problem and solution and (solution.steps or solution.answers or solution.unsolved)):
        return
    yield Heading(Words("Solution", "解答").say(language))
    for assumption in solution.assumptions:
        yield Paragraph(assumption, Words("Assumption:", "假设：").say(language))
    for part in range(len(problem.questions)):
        yield from _part(problem, solution, part, language)
        if work.diagram and problem.questions[part].task == "sketch" and not solution.steps_of(part):
            yield Paragraph(Words("See the figure.", "如图所示。").say(language))


def _part(problem: ProblemSpec, solution: AnswerSpec, part: int, language: Language) -> Iterator[Block]:
    if len(problem.questions) > 1:
        yield Heading(part_label(problem, part), level=3)
    if steps := solution.steps_of(part):
        yield Working(steps)
    if answers := solution.answers_to(part):
        text = Words(", ", "，").say(language).join(answer_prose(answer, language) for answer in answers)
        yield Paragraph(text, Words("Answer:", "答案：").say(language))
    for unsolved in solution.unsolved:
        if unsolved.part == part:
            yield Paragraph(unsolved.reason, Words("Not solved:", "未能求解：").say(language))


def _verdict(work: Work) -> Iterator[Block]:
    language, name = work.language, VERDICT_NAMES[work.verdict]
    yield Heading(Words(f"Verdict: {name.en}", f"结论：{name.zh}").say(language))
    yield Paragraph((_STALE if work.stale_from else VERDICT_MEANINGS[work.verdict]).say(language))
    notes = [Paragraph(setback.message) for setback in work.setbacks]
    if work.problem and work.report and not work.stale_from:
        for check in work.report.checks:
            part = part_label(work.problem, check.part) if check.part is not None and len(work.report.parts) > 1 else ""
            outcome = OUTCOME_NAMES[check.outcome]
            lead = Words(f"{outcome.en}:", f"{outcome.zh}：")
            text = Words(f"{part} {check.name}. {check.detail}", f"{part} {check.name}。{check.detail}")
            notes.append(Paragraph(text.say(language).strip(), lead.say(language)))
    if notes:
        yield Bullets(tuple(notes))


def _review(work: Work) -> Iterator[Block]:
    language = work.language
    if work.problem and work.exam and not work.stale_from:
        yield Heading(review.EXAMINER.say(language))
        yield Paragraph(review.mark_line(work.exam, language))
        if remarks := tuple(Paragraph(text, lead) for lead, text in review.remarks(work.exam, work.problem, language)):
            yield Bullets(remarks)
    if work.solution and work.revisions:
        yield Heading(review.REVISIONS.say(language))
        for number, revision in enumerate(work.revisions, 1):
            outcome, *changes = (Paragraph(text, lead) for lead, text in review.changes(revision, number, language))
            yield from (outcome, Bullets(tuple(changes)))
