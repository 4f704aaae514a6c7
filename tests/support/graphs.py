"""Problems that have graphs, and a count of what labels touch."""

from itertools import combinations

import numpy as np

from chalkproof.diagrams import figures, paths
from chalkproof.spec import Answer, AnswerSpec, Fact, ProblemSpec, Question


def solving(*conditions, unknowns="x", form=(), language="en"):
    question = Question(task="solve", targets=tuple(unknowns), form=form)
    facts = [Fact(formal=formal) for formal in conditions]
    return ProblemSpec(text="", language=language, conditions=facts, questions=[question])


def sketching(*targets, given=()):
    facts = [Fact(formal=formal) for formal in given]
    return ProblemSpec(text="", conditions=facts, questions=[Question(task="sketch", targets=targets)])


def graph(problem, answer=None, **named):
    answers = [Answer(name=name, latex=latex) for name, latex in named.items()]
    if answer is not None:
        targets = problem.questions[0].targets
        answers.append(Answer(name=targets[0] if len(targets) == 1 else f"({', '.join(targets)})", latex=answer))
    planned = figures.plan(problem, figures.decide(problem))
    return figures.with_solution(planned, problem, AnswerSpec(answers=answers))


def collisions(scene):
    """The prose of each label that overlaps another, or that ink runs through."""
    shapes = [shape for shape in scene.shapes if shape.role not in ("grid", "shade", "paper")]
    x, y = np.concatenate([np.linspace(*piece, 120) for shape in shapes for piece in paths.flattened(shape.path)]).T
    boxes = [(label.prose, label.box) for label in scene.labels]
    found = [p for p, b in boxes if ((b.left < x) & (x < b.right) & (b.top < y) & (y < b.bottom)).any()]
    for (prose, a), (_, b) in combinations(boxes, 2):
        if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom:
            found.append(prose)
    return found


GALLERY = [
    (solving("x^2-7x+12=0"), "3, 4"),
    (solving("2x^2+3x-4=0"), r"\frac{-3-\sqrt{41}}{4}, \frac{-3+\sqrt{41}}{4}"),
    (solving("x^2-6x+9=0"), "3"),
    (solving("x^2+x+1=0"), r"\emptyset"),
    (solving("x^2=5x-6"), "2, 3"),
    (solving("t^3-6t^2+11t-6=0", unknowns="t"), "1, 2, 3"),
    (solving("x^4-13x^2+36=0"), r"\pm 2, \pm 3"),
    (solving("x^2-201x+10100=0"), "100, 101"),
    (solving(r"\sqrt{x+2}=x"), "2"),
    (solving("|2x-1|=5"), "-2, 3"),
    (solving("2^x=32"), "5"),
    (solving(r"\log_2(x-1)=3"), "9"),
    (solving(r"\frac{3}{x-2}=\frac{2}{x}"), "-4"),
    (solving(r"2\sin x=1", r"0^\circ\le x<360^\circ"), r"30^\circ, 150^\circ"),
    (solving(r"\tan x=1", r"0\le x\le 2\pi"), r"\frac{\pi}{4}, \frac{5\pi}{4}"),
    (solving("x^2-x-6>0"), r"(-\infty, -2)\cup(3, \infty)"),
    (solving(r"\frac{x+1}{x-2}\le 0"), "[-1, 2)"),
    (solving("|x-1|<3"), "(-2, 4)"),
    (solving("2x+3y=12", "x-y=1", unknowns="xy"), "(3, 2)"),
    (solving("x^2+y^2=25", "y=x+1", unknowns="xy"), "(-4, -3), (3, 4)"),
    (solving("xy=6", "x+y=5", unknowns="xy"), "(2, 3), (3, 2)"),
    (solving("x^2+4y^2=20", "x^2-y^2=15", unknowns="xy"), "(-4, -1), (-4, 1), (4, -1), (4, 1)"),
    (solving("x^2=0.0004"), "-0.02, 0.02"),
    (solving("x^2+50x=60000", "x>0", form=("decimal_places(1)",)), "221.2"),
    (sketching("y=x^2"), None),
    (sketching("y=x^3-3x"), None),
    (sketching(r"y=\frac{2x+1}{x-1}"), None),
    (sketching(r"y=\sin x", r"y=\cos x"), None),
    (sketching("f(x)", given=["f(x)=e^{x}-2"]), None),
    (sketching(r"y=\ln x"), None),
    (sketching(r"y=\lfloor x\rfloor"), None),
    (sketching(r"y=\begin{cases}x^2,&x<1\\4-x,&x\ge1\end{cases}"), None),
    (sketching("(x-2)^2+(y+1)^2=9"), None),
    (sketching("y=2x+1", given=[r"-2\le x\le3"]), None),
    (sketching(r"y=\frac{1}{x}"), None),
    (sketching(r"y=\sqrt{4-x^2}"), None),
]
