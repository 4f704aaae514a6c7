"""Whether the formal readings in a reply can be parsed, and what becomes of those that cannot."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chalkproof.formal import tree_of
from chalkproof.geometry.notation import is_relation
from chalkproof.geometry.vocabulary import check_formal
from chalkproof.maths.topics.registry import OPERATOR_NAMES
from chalkproof.maths.tree import flatten, is_a
from chalkproof.physics.vocabulary import check_formal as check_physics
from chalkproof.providers.replies import Solution
from chalkproof.spec import Fact, ProblemSpec, Question, Uncertainty
from chalkproof.spec.prose import literal
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_STATES_NOTHING = Words("A given must state something, as an equation does.", "已知条件必须是一个陈述，例如一个等式。")
_WITHOUT_TARGETS = ("choose", "other")
_WITHOUT_FORMAL_ANSWERS = ("prove", "sketch", "choose", "other")
_LONGEST_QUOTE = 200


class Fault(NamedTuple):
    formal: str
    reason: Words

    def words(self) -> Words:
        quote = literal(self.formal[:_LONGEST_QUOTE])
        return Words(f"“{quote}” could not be read. {self.reason.en}", f"无法读取“{quote}”。{self.reason.zh}")


def reading_faults(problem: ProblemSpec) -> list[str]:
    """In English, for the model."""
    aimless = [
        f"Question {number} has the task {question.task} but no targets."
        for number, question in enumerate(problem.questions, 1)
        if not question.targets and question.task not in _WITHOUT_TARGETS
    ]
    return [*(fault.words().en for fault in _unreadable(problem)), *aimless]


def solution_faults(solution: Solution, problem: ProblemSpec) -> list[str]:
    """In English, for the model."""
    count = len(problem.questions)
    faults = [f"Part {number} has no answer and no reason." for number in solution.parts_skipped(problem)]
    formals = list(solution.assertions)
    for part in solution.parts:
        if not 1 <= part.part <= count:
            faults.append(f"There is no part {part.part}: the parts are numbered from 1 to {count}.")
            continue
        formals += (line.formal for line in part.steps)
        if problem.questions[part.part - 1].task not in _WITHOUT_FORMAL_ANSWERS:
            formals += (result.latex for result in part.answers)
    return [*faults, *(fault.words().en for fault in _faults(filter(None, formals), problem))]


def without_faults(problem: ProblemSpec) -> ProblemSpec:
    """The problem with an uncertainty in place of each formal reading that cannot be read."""
    faults = _unreadable(problem)
    bad = {fault.formal for fault in faults}

    def readable(facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
        return tuple(fact for fact in facts if fact.formal not in bad)

    def mended(question: Question) -> Question:
        form = tuple(demand for demand in question.form if demand not in bad)
        question = question.but(conditions=readable(question.conditions), form=form)
        has_aim = question.task in _WITHOUT_TARGETS or bool(question.targets)
        return question if has_aim and bad.isdisjoint(question.targets) else question.but(task="other", targets=())

    sources = {fact.formal: fact.source for fact in problem.facts()}
    doubts = [
        Uncertainty(kind="unread", message=fault.words().say(problem.language), source=sources.get(fault.formal, ""))
        for fault in faults
    ]
    return problem.but(
        conditions=readable(problem.conditions),
        objects=readable(problem.objects),
        relations=readable(problem.relations),
        questions=tuple(map(mended, problem.questions)),
        options=tuple(option.but(formal=None) if option.formal in bad else option for option in problem.options),
        uncertainties=(*problem.uncertainties, *doubts),
    )


def _unreadable(problem: ProblemSpec) -> list[Fault]:
    targets = [target for question in problem.questions for target in question.targets]
    others = [
        *(demand for question in problem.questions for demand in question.form),
        *(option.formal for option in problem.options if option.formal),
    ]
    return [
        *_faults((fact.formal for fact in problem.facts()), problem, in_vocabulary=True, as_given=True),
        *_faults(targets, problem, in_vocabulary=True),
        *_faults(others, problem),
    ]


def _faults(
    formals: Iterable[str], problem: ProblemSpec, *, in_vocabulary: bool = False, as_given: bool = False
) -> Iterator[Fault]:
    for formal in dict.fromkeys(formals):
        try:
            node = tree_of(formal, problem)
            if in_vocabulary and problem.type == "geometry":
                check_formal(formal)
            elif in_vocabulary and problem.type == "physics":
                check_physics(formal)
                continue
        except ChalkproofError as error:
            yield Fault(formal, error.words)
        else:
            if as_given and not all(is_relation(each) or is_a(each, *OPERATOR_NAMES) for each in flatten(node, "list")):
                yield Fault(formal, _STATES_NOTHING)
