"""What the examiner found and what each revision changed, in the words that the sheet and the window share."""

from collections.abc import Iterator
from typing import NamedTuple

from chalkproof.export.answer_prose import answers_prose
from chalkproof.export.statement import part_label
from chalkproof.spec import ExamReport, ProblemSpec, RemarkKind, Revision
from chalkproof.spec.prose import literal
from chalkproof.spec.report import VERDICT_NAMES
from chalkproof.system.language import Language, Words

EXAMINER = Words("Examiner", "评阅")
REVISIONS = Words("What was revised", "修订记录")
_KINDS: dict[RemarkKind, Words] = {
    "missing_step": Words("Missing step:", "缺少步骤："),
    "jump": Words("Jump:", "跳步："),
    "missing_figure": Words("Missing figure:", "缺少图形："),
    "missing_unit": Words("Missing unit:", "缺少单位："),
    "unanswered_part": Words("Not answered:", "未作答："),
    "contradiction": Words("Contradiction:", "前后矛盾："),
    "wrong_answer": Words("Wrong answer:", "答案有误："),
}


class Note(NamedTuple):
    lead: str
    text: str


def mark_line(exam: ExamReport, language: Language) -> str:
    return Words(
        f"{exam.earned} of {exam.out_of} marks. This is an internal estimate, from no official mark scheme.",
        f"得 {exam.earned} 分（满分 {exam.out_of} 分）。此为内部估分，并非依据官方评分标准。",
    ).say(language)


def remarks(exam: ExamReport, problem: ProblemSpec, language: Language) -> Iterator[Note]:
    for remark in exam.remarks:
        part = part_label(problem, remark.part)
        source = Words("(the model's remark)", "（模型的意见）").say(language) if remark.by == "model" else ""
        text = " ".join(filter(None, (part, remark.message, remark.mend, source)))
        yield Note(_KINDS[remark.kind].say(language), text)
    if exam.fallback:
        yield Note(Words("By the rules alone:", "仅按规则评阅：").say(language), literal(exam.fallback))


def changes(revision: Revision, number: int, language: Language) -> Iterator[Note]:
    yield Note(Words(f"Round {number}:", f"第 {number} 轮：").say(language), _outcome(revision).say(language))
    yield from (Note(Words("Sent back:", "反馈：").say(language), fault) for fault in revision.faults)
    if not (revision.after and revision.kept):
        return
    before, after = (answers_prose(each.answers, language) or "—" for each in (revision.before, revision.after))
    if before != after:
        yield Note(Words("Answer:", "答案：").say(language), f"{before} → {after}")
    old, new = ([step.content for step in solution.steps] for solution in (revision.before, revision.after))
    yield from (Note(Words("Removed:", "删去：").say(language), line) for line in old if line not in new)
    yield from (Note(Words("Added:", "新增：").say(language), line) for line in new if line not in old)


def _outcome(revision: Revision) -> Words:
    if not revision.after:
        cause = literal(revision.failure)
        return Words(f"The revision failed. {cause}", f"修订失败。{cause}")
    name = VERDICT_NAMES[revision.verdict]
    if revision.kept:
        return Words(f"The model's revision was kept ({name.en}).", f"已采用模型的修订（{name.zh}）。")
    return Words("The model's revision was no better, and was not kept.", "模型的修订没有改进，未予采用。")
