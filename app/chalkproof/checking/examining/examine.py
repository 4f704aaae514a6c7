"""The examiner's report: the remarks of the rules and of a model, and the marks that follow from them."""

from collections.abc import Sequence

from chalkproof.checking.examining.rules import RULES, Script
from chalkproof.spec import AnswerSpec, ExamReport, Marks, ProblemSpec, Remark, ValidationReport
from chalkproof.spec.exam import ANSWER_MARKS, WORKING_MARKS
from chalkproof.system.language import Language

_OF_THE_WORKING = ("missing_step", "jump", "missing_figure", "contradiction")


def examine(
    problem: ProblemSpec,
    solution: AnswerSpec,
    report: ValidationReport,
    language: Language,
    *,
    has_figure: bool,
    further: Sequence[Remark] = (),
) -> ExamReport:
    """`further` are a model's remarks. They can cost marks for the working, and can never earn one."""
    marks, remarks = [], []
    for part, question in enumerate(problem.questions):
        failures = tuple(check for check in report.checks if check.outcome == "failed" and check.part in (part, None))
        script = Script(problem, question, solution.steps_of(part), solution.answers_to(part), failures, not has_figure)
        own = [
            Remark(kind=kind, part=part, message=message.say(language), mend=mend.say(language))
            for rule in RULES
            for kind, message, mend in rule(script)
        ]
        seen = {remark.kind for remark in own}
        added = [remark for remark in further if remark.part == part and remark.kind not in seen]
        remarks += [*own, *added]
        marks.append(_marks(script, own, added))
    return ExamReport(marks=tuple(marks), remarks=tuple(remarks))


def _marks(script: Script, own: Sequence[Remark], added: Sequence[Remark]) -> Marks:
    # A jump leaves little to mark, so it costs double.
    lost = sum((remark.kind in _OF_THE_WORKING) + (remark.kind == "jump") for remark in (*own, *added))
    # A sketch is its own working.
    if not (script.steps or (script.question.task == "sketch" and script.is_answered)):
        lost = WORKING_MARKS
    elif script.failures or not script.is_answered:
        lost = max(lost, 1)
    answer = ANSWER_MARKS - any(remark.kind == "missing_unit" for remark in own)
    return Marks(
        working=max(0, WORKING_MARKS - lost), answer=answer if script.is_answered and not script.failures else 0
    )
