"""The frozen models that the stages hand to each other."""

from chalkproof.spec.answer import Answer, AnswerSpec, Mode, Step, Unsolved
from chalkproof.spec.base import Fact, Model, Point, Region
from chalkproof.spec.diagrams import Decision, DiagramSpec
from chalkproof.spec.exam import ExamReport, Marks, Remark, RemarkKind, Revision
from chalkproof.spec.problem import Correction, Option, ProblemSpec, Question, Task, Uncertainty
from chalkproof.spec.report import Check, Comparison, Outcome, ValidationReport, Verdict
from chalkproof.spec.work import Picture, Preferences, Quality, Setback, Stage, Status, Usage, Work

__all__ = [
    "Answer",
    "AnswerSpec",
    "Check",
    "Comparison",
    "Correction",
    "Decision",
    "DiagramSpec",
    "ExamReport",
    "Fact",
    "Marks",
    "Mode",
    "Model",
    "Option",
    "Outcome",
    "Picture",
    "Point",
    "Preferences",
    "ProblemSpec",
    "Quality",
    "Question",
    "Region",
    "Remark",
    "RemarkKind",
    "Revision",
    "Setback",
    "Stage",
    "Status",
    "Step",
    "Task",
    "Uncertainty",
    "Unsolved",
    "Usage",
    "ValidationReport",
    "Verdict",
    "Work",
]
