"""Holding a model's formulas against those of the statement and of the built-in reader.

This finds what counting numbers cannot: a flipped sign, two numbers swapped, a condition added or dropped.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from chalkproof.formal import tree_of
from chalkproof.geometry.givens import givens_of
from chalkproof.geometry.notation import points_in
from chalkproof.geometry.survey import survey
from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Apply, Node, Number, Symbol, flatten, is_a, transform, walk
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
    if all(question.task == "other" for question in problem.questions):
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
    letters = {option.letter for option in rival.options if option.formal}
    # Multiple choice can be read as a choice or as a value to work out, so only its givens and options must match.
    with_aims = all(question.task != "choose" for question in (*problem.questions, *rival.questions))
    ours, theirs = ((_substance(each, with_aims=with_aims), _options(each, letters)) for each in (problem, rival))
    return ours == theirs and (problem.type != "geometry" or (_fits(problem, rival) and _fits(rival, problem)))


def _fits(drawn: ProblemSpec, other: ProblemSpec) -> bool:
    """Whether all that `other` says, but for measurements, is true of every figure that `drawn` allows."""
    for drawn_part, other_part in zip(drawn.questions, other.questions, strict=False):
        try:
            givens = givens_of(drawn, drawn_part)
            formals = givens_of(other, other_part).formals
            claims = [givens.claim(formal) for formal in formals if not _is_measurement(tree_of(formal, other))]
            figures = [at for case in survey(givens).cases for at in (case.at, *case.neighbours)]
        except ChalkproofError:
            return False
        if not all(claim.holds(at) for claim in claims for at in figures):
            return False
    return True


def _substance(problem: ProblemSpec, *, with_aims: bool) -> set[object]:
    """Each thing asked with the givens that hold for it, however the parts are grouped."""
    substance: set[object] = set()
    for question in problem.questions:
        facts = (*problem.objects, *problem.relations, *problem.conditions_of(question))
        givens = frozenset(_pieces((fact.formal for fact in facts), problem))
        task = _ALIKE_TASKS.get(question.task, question.task)
        if problem.type == "geometry":
            # One figure can be described in many ways, but a measurement in only one.
            givens, task = frozenset(filter(_is_measurement, givens)), ""
        form = frozenset(demand for demand in _pieces(question.form, problem) if not is_a(demand, "method"))
        aims = {(givens, task, form, target) for target in _pieces(question.targets, problem)}
        substance |= aims if with_aims else {givens}
    return substance


def _options(problem: ProblemSpec, letters: set[str]) -> dict[str, set[Node]]:
    return {each.letter: _pieces([each.formal or ""], problem) for each in problem.options if each.letter in letters}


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
