"""Holding a model's formulas against those of the statement and of the built-in reader.

This finds what counting numbers cannot: a flipped sign, two numbers swapped, a condition added or dropped.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from chalkproof.geometry.notation import points_in
from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Apply, Node, Number, Symbol, flatten, is_a, transform, walk
from chalkproof.providers.formal import tree_of
from chalkproof.spec import ProblemSpec, Uncertainty
from chalkproof.spec.prose import literal, runs
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_MIRRORED = {"greater": "less", "greater_equal": "less_equal"}
_IN_ANY_ORDER = ("equal", "not_equal", "add", "multiply", "or")
_RIGHT_ANGLE = Apply("degrees", (Number("90"),))
# The same request can be read as either.
_ALIKE_TASKS = {"simplify": "evaluate"}


def formula_doubts(problem: ProblemSpec, rivals: Iterable[ProblemSpec]) -> list[Uncertainty]:
    """`rivals` are the built-in reader's readings. One that has doubts of its own is no witness."""
    if all(question.task in ("other", "choose") for question in problem.questions):
        return []
    for rival in rivals:
        if rival.questions and not rival.uncertainties and not _agree(problem, rival):
            quote = literal("; ".join(_formals(rival)))
            words = Words(
                f"The built-in reader reads the problem otherwise, as “{quote}”. Check the model's reading.",
                f"内置识别器对题目的读法不同：“{quote}”。请核对模型的读法。",
            )
            return [Uncertainty(kind="doubtful", message=words.say(problem.language), code="MODEL_DISPUTED")]
    return list(_formulas_left_out(problem)) if problem.type == "algebra" else []


def _agree(problem: ProblemSpec, rival: ProblemSpec) -> bool:
    if problem.type != rival.type:
        return False
    ours, theirs = (_pieces((fact.formal for fact in each.facts()), each) for each in (problem, rival))
    if problem.type == "geometry":
        # One figure can be described in many ways, but a measurement in only one.
        ours, theirs = set(filter(_is_measurement, ours)), set(filter(_is_measurement, theirs))
    return ours == theirs and _aims(problem) == _aims(rival)


def _aims(problem: ProblemSpec) -> set[tuple[str, Node]]:
    return {
        ("" if problem.type == "geometry" else _ALIKE_TASKS.get(question.task, question.task), piece)
        for question in problem.questions
        for piece in _pieces(question.targets, problem)
    }


def _formulas_left_out(problem: ProblemSpec) -> Iterator[Uncertainty]:
    options = [run.text for option in problem.options for run in runs(option.text) if run.is_maths]
    used = _pieces((*_formals(problem), *options), problem)
    for run in runs(problem.text):
        if run.is_maths and any(is_claim(piece) and piece not in used for piece in _pieces([run.text], problem)):
            words = Words(
                f"The statement has ${run.text}$, which is not in the model's reading as it stands.",
                f"题目中有 ${run.text}$，但模型的读法中没有原样出现。",
            )
            yield Uncertainty(
                kind="unread", message=words.say(problem.language), source=run.text, code="MODEL_LEFT_OUT"
            )


def _formals(problem: ProblemSpec) -> list[str]:
    targets = [target for question in problem.questions for target in question.targets]
    return [*(fact.formal for fact in problem.facts()), *targets]


def _pieces(formals: Iterable[str], problem: ProblemSpec) -> set[Node]:
    """The separate claims and expressions, each in one spelling."""
    pieces: set[Node] = set()
    for formal in formals:
        with suppress(ChalkproofError):
            pieces.update(flatten(transform(tree_of(formal, problem), _one_spelling), "and", "list"))
    return pieces


def _one_spelling(node: Node) -> Node:
    match node:
        case Symbol(name) if len(points := points_in(name)) > 1:
            return Symbol("".join(min(points, points[::-1])))
        case Apply("area" | "perimeter" as measure, (Symbol(name),)):
            return Apply(measure, (Symbol("".join(sorted(points_in(name)))),))
        case Apply(operator, arguments) if operator in _MIRRORED:
            return Apply(_MIRRORED[operator], arguments[::-1])
        case Apply(operator, arguments) if operator in _IN_ANY_ORDER:
            return Apply(operator, tuple(sorted(arguments, key=repr)))
    return node


def _is_measurement(claim: Node) -> bool:
    """A right angle is left out, since it may be said as two perpendicular lines."""
    has_number = any(isinstance(node, Number) for node in walk(claim))
    return is_a(claim, "equal") and has_number and _RIGHT_ANGLE not in claim.arguments
