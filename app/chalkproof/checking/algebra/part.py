"""One question with its givens and answers parsed, as every algebra check takes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from chalkproof.checking.algebra.rounding import Rounding, rounding_of
from chalkproof.checking.findings import Finding, cannot_tell
from chalkproof.checking.refusals import misnamed, unit_out_of_place
from chalkproof.maths.claims import conjuncts
from chalkproof.maths.context import Context, context_of
from chalkproof.maths.numeric import Values
from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.parser import NotationError, parse, parse_with_doubts
from chalkproof.maths.topics.algebra import FORMS
from chalkproof.maths.topics.topic import Setting
from chalkproof.maths.topics.unfolding import meaning, separate, unfold
from chalkproof.maths.tree import Node, Number, Symbol, apply, children, contains, flatten, is_a, symbols, walk
from chalkproof.maths.units import DEGREE, RADIAN, unit_named
from chalkproof.spec import Answer, ProblemSpec, Question, Task


@dataclass(frozen=True)
class Part:
    context: Context
    givens: tuple[Node, ...]
    targets: tuple[Node, ...]
    rounding: Rounding | None
    answers: tuple[Node, ...] = ()
    allows_complex: bool = False
    task: Task = "evaluate"
    form: tuple[Node, ...] = ()
    # The question before any topic unfolded it.
    stated: Setting = field(default=Setting("evaluate", (), ()))

    @classmethod
    def of(cls, problem: ProblemSpec, question: Question) -> Self:
        context = context_of(problem)
        facts = (*problem.conditions_of(question), *problem.relations)
        givens = tuple(given for fact in facts for given in separate(parse(fact.formal, context)))
        targets = tuple(parse(target, context) for target in question.targets)
        form = tuple(parse(demand, context) for demand in question.form)
        rounding = rounding_of([demand for demand in form if not is_a(demand, *FORMS)])
        stated = Setting(question.task, givens, targets)
        return cls(context, givens, targets, rounding, form=form, stated=stated).becoming(stated)

    @property
    def setting(self) -> Setting:
        return Setting(self.task, self.givens, self.targets)

    def becoming(self, setting: Setting) -> Self:
        """The part with these trees, unfolded as far as they go."""
        setting = unfold(setting)
        return replace(self, task=setting.task, givens=tuple(conjuncts(setting.conditions)), targets=setting.targets)

    def read(self, formal: str) -> Node:
        """What a step or an option unfolds to, by this question's definitions."""
        return meaning(parse(formal, self.context), self.stated)

    @property
    def is_complex(self) -> bool:
        """Whether the problem itself brings in complex numbers."""
        return self.allows_complex or any(contains(node, "i", "complexes") for node in (*self.givens, *self.targets))

    @property
    def answers_as_values(self) -> tuple[Node, ...]:
        """The answers without any name in front, such as the “y =” of y = 2x."""
        items = (item for answer in self.answers for item in flatten(answer, "list", "or", "and"))
        return tuple(item.arguments[1] if is_a(item, "equal") else item for item in items)

    def read_all(self, answers: Sequence[Answer]) -> tuple[Node, ...]:
        """The answers as they are shown, in the order of the targets. One that is named is held to its name."""
        nodes = [self._read(answer) for answer in answers]
        names = [self._name(answer) for answer in answers]
        targets = self.stated.targets or self.targets
        if len(names) == 1 and names[0] and is_a(names[0], "tuple") and names[0].arguments != targets:
            raise misnamed()
        if len(names) == len(targets) == len(set(names)) and set(names) == set(targets):
            return tuple(nodes[names.index(target)] for target in targets)
        for name, target in zip(names, targets, strict=False):
            if isinstance(name, Symbol) and isinstance(target, Symbol) and name != target:
                raise misnamed()
        return tuple(nodes)

    def _name(self, answer: Answer) -> Node | None:
        try:
            return parse(answer.name, self.context)
        except NotationError:
            return None

    def _read(self, answer: Answer) -> Node:
        """The answer as it is shown, with its unit if that is degrees."""
        reading = parse_with_doubts(answer.latex, self.context)
        if reading.doubt and not is_a(reading.node, "list"):
            raise cannot_tell(*reading.doubt)
        if answer.unit and unit_named(answer.unit) not in (DEGREE, RADIAN):
            raise unit_out_of_place()
        node = reading.node
        if (
            not (unit_named(answer.unit) == DEGREE or (not answer.unit and self._goes_without_degrees(node)))
            or contains(node, "degrees")
            or any(_marks_degrees(g) for g in self.givens)
        ):
            return node
        return (
            apply("list", *(apply("degrees", item) for item in node.arguments))
            if is_a(node, "list")
            else apply("degrees", node)
        )

    def _goes_without_degrees(self, answer: Node) -> bool:
        """Asked for 0° ≤ x < 360°, people answer 30, 150."""
        bounds = [given for given in self.givens if is_a(given, *INEQUALITIES) and contains(given, "degrees")]
        is_an_angle = len(self.targets) == 1 and any(self.targets[0] in children(bound) for bound in bounds)
        return is_an_angle and all(isinstance(item, Number) for item in flatten(answer, "list", "negate"))


def _marks_degrees(given: Node) -> bool:
    """As in sin x°, where x is a plain number."""
    return any(is_a(inner, "degrees") and symbols(inner) for inner in walk(given))


@dataclass
class Outcome:
    """What a task's check found, and values that meet the givens, at which the steps can then be tested."""

    findings: list[Finding] = field(default_factory=list)
    witnesses: list[Values] = field(default_factory=list)
