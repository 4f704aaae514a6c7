"""What a physics problem says about one state of its apparatus."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from chalkproof.maths.tree import Apply
from chalkproof.maths.units import DEGREE, Unit, unit_named
from chalkproof.physics.laws.angles import COMPLEMENTS
from chalkproof.physics.measures import rounded
from chalkproof.physics.notation import Given, is_sound, name_in, parse_given, parse_situation
from chalkproof.physics.roles import role_of
from chalkproof.spec import Answer, AnswerSpec, ProblemSpec
from chalkproof.system.errors import ChalkproofError

_FIGURES_OF_AN_EXACT_ANSWER = 4


@dataclass(frozen=True)
class Scenario:
    """`givens` are formal readings by name, and `targets` the names asked for by part."""

    situations: tuple[Apply, ...]
    givens: Mapping[str, str]
    targets: Mapping[int, tuple[str, ...]]
    sketches: tuple[str, ...] = ()
    """The figures that are asked for, such as force_diagram()."""

    @property
    def asked(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for names in self.targets.values() for name in names if name))

    def has(self, *situations: str) -> bool:
        return any(situation.operator in situations for situation in self.situations)

    def has_only(self, situations: Iterable[str]) -> bool:
        return {situation.operator for situation in self.situations} <= set(situations)

    def names_only(self, names: Iterable[str]) -> bool:
        return {*self.givens, *self.asked} <= set(names)

    def names(self, *names: str) -> bool:
        """Whether any of them is given or asked for."""
        return any(name in self.givens or name in self.asked for name in names)

    def value(self, name: str) -> float | None:
        return parse_given(self.givens[name]).value if name in self.givens else None

    def results(self, solution: AnswerSpec) -> tuple[str, ...]:
        """The answers as formal readings. One that is no amount of the right kind is for other checks to judge."""
        pairs = (
            pair
            for part, names in self.targets.items()
            if len(answers := solution.answers_to(part)) == len(names)
            for pair in zip(names, answers, strict=True)
        )
        found = (_as_given(name, answer) for name, answer in pairs if name)
        return tuple(dict.fromkeys(str(given) for given in found if given and is_sound(given)))


def scenario_of(problem: ProblemSpec) -> Scenario | None:
    """A part with givens of its own is another state, so only the parts that agree with the first are covered."""
    if problem.type != "physics":
        return None
    own = problem.questions[0].conditions if problem.questions else ()
    targets = {
        part: tuple(name_in(target) or "" for target in question.targets)
        for part, question in enumerate(problem.questions)
        if question.conditions == own
    }
    situations, givens = [], {}
    try:
        for fact in (*problem.conditions, *problem.objects, *problem.relations, *own):
            if "=" not in fact.formal:
                situations.append(parse_situation(fact.formal))
            elif is_sound(given := parse_given(fact.formal)):
                givens[given.name] = fact.formal
            else:
                return None
    except ChalkproofError:
        return None
    if any(name in COMPLEMENTS for names in targets.values() for name in names):
        return None
    givens |= _complements(givens)
    sketches = (target for question in problem.questions if question.task == "sketch" for target in question.targets)
    return Scenario(tuple(situations), givens, targets, tuple(sketches))


def _complements(givens: Mapping[str, str]) -> dict[str, str]:
    """The figures measure an angle as the laws do, so one to the vertical or to a mirror is turned into that."""
    others = {usual: parse_given(givens[other]).value for other, usual in COMPLEMENTS.items() if other in givens}
    angles = {name: rounded(90 - math.degrees(angle), 9).normalize() for name, angle in others.items()}
    return {name: str(Given(name, angle, DEGREE)) for name, angle in angles.items() if name not in givens}


def implied(name: str, value: float) -> str:
    """The formal reading of a value in SI units."""
    return str(Given(name, rounded(value, 9).normalize(), role_of(name).unit))


def _as_given(name: str, answer: Answer) -> Given | None:
    is_angle = role_of(name).si_unit == "rad"
    unit = unit_named(answer.unit) if answer.unit else DEGREE if is_angle else Unit()
    if unit is None:
        return None
    with suppress(ChalkproofError):
        return Given(name, parse_given(f"{name} = {answer.latex}").amount, unit)
    if answer.value is None or not 1e-30 < math.fabs(answer.value) < 1e30:
        return None
    return Given(name, Decimal(rounded(answer.value, _FIGURES_OF_AN_EXACT_ANSWER)), unit)
