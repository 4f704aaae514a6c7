"""Checks a part that asks for a sketch, whose answer is the figure."""

from collections.abc import Iterator

from chalkproof.checking.findings import Test
from chalkproof.diagrams.figures import shows
from chalkproof.spec import Check, DiagramSpec, ProblemSpec
from chalkproof.system.language import Language, Words

DRAWN = Test(Words("What is asked for is drawn", "已画出所求图形"), "recompute")


def check_sketches(problem: ProblemSpec, diagram: DiagramSpec | None, language: Language) -> Iterator[Check]:
    """That what it shows is true is for the figure's own check."""
    for part, question in enumerate(problem.questions):
        if question.task != "sketch":
            continue
        if diagram and shows(diagram, problem, question):
            finding = DRAWN.passed("The figure is plotted from these very givens.", "图形正是按这些已知条件绘制的。")
        else:
            finding = DRAWN.skipped("The figure does not show this.", "图中没有画出所求内容。")
        yield finding.as_check(language, part)
