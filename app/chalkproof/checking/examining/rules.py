"""What costs marks in one part of a solution, and how to mend it. A new rule is one function in RULES."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from chalkproof.checking.arithmetic import is_plainly_false
from chalkproof.checking.printed import printed_claims
from chalkproof.formal import tree_of
from chalkproof.geometry.notation import points_in
from chalkproof.maths.domain import restrictions
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Node, Number, Symbol, apply, children, contains, flatten, is_a, symbols, walk
from chalkproof.spec import Answer, Check, ProblemSpec, Question, RemarkKind, Step
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

# Up to this many numbers and letters, as in 2x = 14, the answer may fairly be written straight down.
_ONE_STEP = 5
_MINDS_THE_DOMAIN = re.compile(
    r"domain|check|reject|extraneous|valid|defined|negative|positive|[<>≠≥≤]|\\[ng]eq?\b|检验|验根|定义域|意义|舍|增根",
    re.IGNORECASE,
)


class Note(NamedTuple):
    kind: RemarkKind
    message: Words
    mend: Words


@dataclass(frozen=True)
class Script:
    """One part, as it lies before the examiner."""

    problem: ProblemSpec
    question: Question
    steps: tuple[Step, ...]
    answers: tuple[Answer, ...]
    failures: tuple[Check, ...]
    lacks_figure: bool

    @property
    def is_answered(self) -> bool:
        if self.question.task == "sketch" and not self.lacks_figure:
            return True
        return bool(self.answers or (self.steps and self.question.task in ("prove", "sketch", "other")))

    @property
    def givens(self) -> list[Node]:
        facts = (*self.problem.conditions_of(self.question), *self.problem.relations)
        return self.trees(*(fact.formal for fact in facts))

    def trees(self, *formals: str | None) -> list[Node]:
        found = []
        for formal in filter(None, formals):
            with suppress(ChalkproofError):
                found.append(tree_of(formal, self.problem))
        return found

    def claims(self) -> list[Node]:
        """What the lines assert as they are printed."""
        printed = printed_claims(self.steps, lambda text: tree_of(text, self.problem))
        return [each.claim for each in printed if not each.conditional]


def _unanswered(script: Script) -> Iterator[Note]:
    if not script.is_answered:
        mend = Words("Answer it, or say what is missing from the problem.", "请作答，或说明题目缺少什么条件。")
        yield Note("unanswered_part", Words("This part has no answer.", "此问没有作答。"), mend)


def _failed_checks(script: Script) -> Iterator[Note]:
    """The first of each kind: the others are in the report, and mostly follow from it."""
    if conflict := next((check for check in script.failures if check.code), None):
        mend = Words("Compare the givens with the problem.", "请对照原题核对已知条件。")
        yield Note("contradiction", Words(conflict.detail, conflict.detail), mend)
        return
    if wrong := next((check for check in script.failures if check.role != "support"), None):
        mend = Words("Work it again, and put the result into the givens.", "请重新计算，并把结果代回已知条件检验。")
        yield Note("wrong_answer", Words(wrong.detail, wrong.detail), mend)
    if false := next((check for check in script.failures if check.role == "support"), None):
        mend = Words("Correct it, and what follows from it.", "请改正此处及由它推出的各步。")
        yield Note("contradiction", Words(false.detail, false.detail), mend)


def _no_working(script: Script) -> Iterator[Note]:
    if script.answers and not script.steps:
        mend = Words("Write the lines that lead from the givens to it.", "请写出由已知条件到答案的过程。")
        yield Note("missing_step", Words("The answer has no working.", "答案没有解题过程。"), mend)


def _no_domain(script: Script) -> Iterator[Note]:
    limits = [limit for given in script.givens if is_a(given, "equal") for limit in restrictions(given)]
    is_minded = any(_MINDS_THE_DOMAIN.search(f"{step.content} {step.reason}") for step in script.steps)
    is_one_unknown = script.question.task == "solve" and len(symbols(*script.givens)) == 1
    if is_one_unknown and script.steps and limits and not is_minded and not contains(limits[0], "sin", "cos"):
        shown = f"${to_latex(limits[0])}$"
        message = Words("The domain is not stated, and the roots are not checked.", "没有写出定义域，也没有验根。")
        yield Note(
            "missing_step", message, Words(f"State {shown}, and test each root.", f"请写出 {shown} 并逐个验根。")
        )


def _jump(script: Script) -> Iterator[Note]:
    """Working that holds nothing but the problem and its answer."""
    # One named method, such as taking out a common factor, may be the whole of a rewriting.
    if script.question.task not in ("solve", "evaluate") and any(step.reason for step in script.steps):
        return
    targets = script.trees(*script.question.targets)
    known = {*script.givens, *targets, *(v for a in script.answers for t in script.trees(a.latex) for v in _atoms(t))}
    leaves = sum(isinstance(n, Number | Symbol) for tree in (*script.givens, *targets) for n in walk(tree))
    lines = [*script.claims(), *script.trees(*(step.formal for step in script.steps))]
    atoms = [atom for line in lines for atom in _atoms(line)]
    is_bare = all(atom in known or (children(atom) and set(children(atom)) <= known) for atom in atoms)
    if script.answers and atoms and is_bare and leaves > _ONE_STEP and len(script.steps) <= 2:
        mend = Words("Write the lines between, each with its method.", "请补上中间步骤，并注明所用方法。")
        yield Note(
            "jump", Words("The working goes from the problem straight to the answer.", "由题目直接跳到了答案。"), mend
        )


def _atoms(node: Node) -> tuple[Node, ...]:
    return flatten(node, "and", "or", "list")


def _no_reasons(script: Script) -> Iterator[Note]:
    if script.problem.type == "geometry" and script.steps and not any(step.reason for step in script.steps):
        mend = Words("Name the theorem beside each line.", "请在每一步旁注明所用定理。")
        yield Note("missing_step", Words("No line gives its reason.", "各步都没有写理由。"), mend)


def _ends_elsewhere(script: Script) -> Iterator[Note]:
    """The last value that the working gives the target is none of the answer's."""
    targets = script.trees(*script.question.targets)
    if len(targets) != 1 or len(script.answers) != 1 or script.failures:
        return
    values = [value for tree in script.trees(script.answers[0].latex) for value in flatten(tree, "list")]
    found = [c for c in script.claims() if is_a(c, "equal") and c.arguments[0] == targets[0]]
    if found and values and all(is_plainly_false(apply("equal", children(found[-1])[1], v), {}) for v in values):
        last, answer = f"${to_latex(found[-1])}$", f"${script.answers[0].latex}$"
        message = Words(
            f"The working ends at {last}, but the answer is {answer}.", f"过程得到 {last}，答案却是 {answer}。"
        )
        yield Note("contradiction", message, Words("Find which is right, and correct the other.", "请核实并改正其一。"))


def _no_unit(script: Script) -> Iterator[Note]:
    if not any(contains(given, "quantity") for given in script.givens):
        return
    for target, answer in zip(script.trees(*script.question.targets), script.answers, strict=False):
        is_a_length = isinstance(target, Symbol) and len(points_in(target.name)) == 2
        has_unit = answer.unit or answer.choice or any(contains(t, "quantity") for t in script.trees(answer.latex))
        if (is_a_length or is_a(target, "area", "perimeter")) and not has_unit:
            shown = f"${answer.latex}$"
            mend = Words("Write the unit after the value.", "请在数值后写上单位。")
            yield Note("missing_unit", Words(f"The answer {shown} has no unit.", f"答案 {shown} 没有单位。"), mend)


def _no_figure(script: Script) -> Iterator[Note]:
    if script.lacks_figure and (script.question.task == "sketch" or script.problem.type == "geometry"):
        mend = Words("Draw one, and label the givens on it.", "请作图，并在图上标出已知条件。")
        yield Note("missing_figure", Words("The solution has no figure.", "解答没有配图。"), mend)


RULES: tuple[Callable[[Script], Iterator[Note]], ...] = (
    _unanswered,
    _failed_checks,
    _no_working,
    _no_domain,
    _jump,
    _no_reasons,
    _ends_elsewhere,
    _no_unit,
    _no_figure,
)
