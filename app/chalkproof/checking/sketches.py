"""Checks a part that asks for a sketch, whose answer is the figure."""

from collections.abc import Iterator

from chalkproof.checking.findings import Test
from chalkproof.maths.context import context_of
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Node, Symbol, apply, is_a, symbols
from chalkproof.spec import Check, DiagramSpec, ProblemSpec
from chalkproof.spec.diagrams.function import FunctionDiagram
from chalkproof.system.language import Language, Words

DRAWN = Test(Words("The curve asked for is drawn", "已画出所求图象"), "recompute")


def check_sketches(problem: ProblemSpec, diagram: DiagramSpec | None, language: Language) -> Iterator[Check]:
    """That the marks on the curves are true is for the figure's own check."""
    context = context_of(problem)
    for part, question in enumerate(problem.questions):
        if question.task != "sketch":
            continue
        finding = DRAWN.skipped("The figure does not show this curve.", "图中没有画出这条曲线。")
        if isinstance(diagram, FunctionDiagram) and question.targets:
            givens = [parse(fact.formal, context) for fact in problem.conditions_of(question)]
            drawn = {_as_curve(parse(curve, context), givens, diagram) for curve in diagram.curves}
            asked = {_as_curve(parse(target, context), givens, diagram) for target in question.targets}
            if asked <= drawn and set(symbols(*asked)) <= {diagram.variable, diagram.ordinate}:
                finding = DRAWN.passed("The figure is plotted from this very formula.", "图象正是按该解析式绘制的。")
        yield finding.as_check(language, part)


def _as_curve(node: Node, givens: list[Node], diagram: FunctionDiagram) -> Node:
    node = next((given for given in givens if is_a(given, "equal") and given.arguments[0] == node), node)
    if is_a(node, "equal") and not is_a(node.arguments[0], "call"):
        return node
    return apply("equal", Symbol(diagram.ordinate), node.arguments[1] if is_a(node, "equal") else node)
