"""A kind of figure that is computed from a physical model. A subclass supplies the model and the picture."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import ClassVar, NamedTuple, TypeVar

from chalkproof.diagrams.kinds.apparatus.claims import Claim, Measures, amount_latex, claim_of, symbol_latex
from chalkproof.diagrams.kinds.apparatus.fitting import Dial, fits
from chalkproof.diagrams.kinds.apparatus.scenario import Scenario, scenario_of
from chalkproof.diagrams.kinds.apparatus.sheet import Sheet, from_scene
from chalkproof.diagrams.kinds.base import Kind, Slider, undrawable
from chalkproof.diagrams.scene import Layer, Scene
from chalkproof.physics.measures import to_si
from chalkproof.spec import AnswerSpec, Check, ProblemSpec, Question
from chalkproof.spec.diagrams.apparatus import Apparatus, Trial
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words
from chalkproof.typesetting.outline import Position

Diagram = TypeVar("Diagram", bound=Apparatus)

_IS_THE_PROBLEMS = Words("The figure is the problem's", "图形与题意一致")
_AGREES = Words("The figure agrees with the answer", "图形与答案一致")
_OTHER_APPARATUS = Words("The problem describes a different arrangement.", "题目描述的是另一种装置。")
_NO_FIT = Words("No such apparatus has all the given values.", "没有一种装置能同时满足全部已知条件。")
# A handle brought within this share of its given value drops back onto it.
_HOMING = 0.02
_SLIDER_RATIO = 3
_MOST_SLIDERS = 4


class Finding(NamedTuple):
    """A check fails if it has any faults, and otherwise passes on its evidence."""

    name: Words
    faults: Sequence[Words]
    evidence: Words


class ApparatusKind(Kind[Diagram]):
    """A spec holds an apparatus and what is drawn on it, such as arrows; the second must follow from the first."""

    title: ClassVar[Words]

    @abstractmethod
    def sketch(self, scenario: Scenario) -> Diagram | None:
        """The apparatus that the problem describes, with what it implies but before any value is set."""

    @abstractmethod
    def dials(self, diagram: Diagram) -> Mapping[str, Dial]: ...

    @abstractmethod
    def measures(self, diagram: Diagram) -> Measures: ...

    @abstractmethod
    def structure(self, diagram: Diagram) -> Hashable:
        """What must be the same in any figure of one problem, apart from values."""

    @abstractmethod
    def computed(self, diagram: Diagram) -> Diagram:
        """With everything that is drawn on the apparatus worked out afresh."""

    @abstractmethod
    def findings(self, diagram: Diagram) -> Iterable[Finding]:
        """Holds what is drawn against the laws of physics."""

    @abstractmethod
    def draw(self, sheet: Sheet, shown: Diagram, untried: Diagram) -> None:
        """Scales come from `untried`, the diagram without its trials, so that they stay put through a drag."""

    @abstractmethod
    def settings_for(self, shown: Diagram, untried: Diagram, handle: str, to: complex) -> Mapping[str, float]:
        """The dials that a handle turns, with their new values."""

    def redrawn(self, diagram: Diagram, handle: str, to: complex) -> Diagram | None:
        """After a free drag of something that is drawn on the apparatus. None for any other handle."""
        return None

    def framed(self, diagram: Diagram) -> Diagram:
        return diagram

    def variants(self, diagram: Diagram) -> Iterable[Diagram]:
        """The diagram under each assumption that a solution is free to make."""
        return (diagram,)

    def can_draw(self, problem: ProblemSpec) -> bool:
        try:
            return not any(finding.faults for finding in self.findings(self.plan(problem)))
        except ChalkproofError:
            return False

    def plan(self, problem: ProblemSpec) -> Diagram:
        if not (sketch := self._sketch_of(problem)):
            raise undrawable()
        if not (fitted := self._fitted(sketch, with_results=False)):
            raise ChalkproofError("DIAGRAM_UNDRAWABLE", _NO_FIT)
        return fitted

    def with_solution(self, diagram: Diagram, problem: ProblemSpec, solution: AnswerSpec) -> Diagram:
        """An answer may settle what the givens left open. One that no apparatus has stays as a broken claim."""
        scenario, measures = scenario_of(problem), self.measures(diagram)
        results = scenario.results(solution) if scenario else ()
        solved = diagram.but(results=[formal for formal in results if claim_of(formal).name in measures])
        if not diagram.schematic and all(claim.holds(measures) for claim in _results(solved)):
            return solved
        return next(filter(None, (self._fitted(each, with_results=True) for each in self.variants(solved))), solved)

    def scene(self, diagram: Diagram, layer: Layer) -> Scene:
        shown = self._tried(diagram)
        sheet = Sheet(shown, self.measures(shown), layer)
        self.draw(sheet, shown, diagram)
        return sheet.scene(self.title)

    def drag(self, diagram: Diagram, handle: str, to: Position, *, keep_givens: bool) -> Diagram:
        """Keeping the givens tries out another value, and all else follows. A free drag moves one thing alone."""
        if not all(map(math.isfinite, to)):
            return diagram
        point = from_scene(to)
        if not keep_givens:
            diagram = diagram.but(trials=())
            if redrawn := self.redrawn(diagram, handle, point):
                return redrawn
        settings = self.settings_for(self._tried(diagram), diagram, handle, point)
        return self._set(diagram, settings, keep_givens=keep_givens)

    def sliders(self, diagram: Diagram) -> tuple[Slider, ...]:
        """One for each given that can be varied, in the unit that it was given in."""
        dials, shown, sliders = self.dials(diagram), self._tried(diagram), []
        for claim in map(claim_of, diagram.givens):
            if (dial := dials.get(claim.name)) and claim.value and claim.name != "g":
                per_unit = abs(dial.factor) * to_si(1, claim.unit, claim.name)
                given = abs(dial.factor * claim.value)
                low, high = max(given / _SLIDER_RATIO, dial.low), min(given * _SLIDER_RATIO, dial.high)
                sliders.append(Slider(claim.title, abs(dial.read(shown)) / per_unit, low / per_unit, high / per_unit))
        return tuple(sliders[:_MOST_SLIDERS])

    def slide(self, diagram: Diagram, slider: str, value: float) -> Diagram:
        claim = next((claim for claim in map(claim_of, diagram.givens) if claim.title == slider), None)
        if not (claim and (dial := self.dials(diagram).get(claim.name)) and math.isfinite(value)):
            return diagram
        return self._set(diagram, {claim.name: dial.factor * to_si(value, claim.unit, claim.name)}, keep_givens=True)

    def _set(self, diagram: Diagram, settings: Mapping[str, float], *, keep_givens: bool) -> Diagram:
        dials = self.dials(diagram)
        trials = {trial.name: trial for trial in diagram.trials if trial.name not in settings}
        for name, value in settings.items():
            turned = dials[name].turned(diagram, value)
            if not keep_givens:
                diagram = turned
            elif not math.isclose(dials[name].read(turned), dials[name].read(diagram), rel_tol=_HOMING):
                trials[name] = Trial(name=name, value=dials[name].read(turned))
        return diagram.but(trials=list(trials.values()))

    def shows(self, diagram: Diagram, problem: ProblemSpec, question: Question) -> bool:
        scenario = scenario_of(problem)
        is_asked = (
            question.targets == (f"{self.name}_diagram()",) and question.conditions == problem.questions[0].conditions
        )
        return bool(is_asked and scenario and self._sketch_of(problem) and self.is_settled(diagram, scenario))

    def is_settled(self, diagram: Diagram, scenario: Scenario) -> bool:
        """Whether the problem leaves no doubt about what is to be drawn."""
        return not diagram.schematic

    def snap(self, diagram: Diagram) -> Diagram:
        diagram = diagram.but(trials=())
        fitted = self._fitted(diagram, with_results=True) or self._fitted(diagram, with_results=False)
        return fitted or self.computed(diagram)

    def check(self, problem: ProblemSpec, diagram: Diagram, language: Language) -> tuple[Check, ...]:
        checks = [
            Check(
                name=name.say(language),
                outcome="failed" if faults else "passed",
                detail=" ".join(words.say(language) for words in faults or [evidence]),
            )
            for name, faults, evidence in (*self.findings(diagram), *self._against(problem, diagram))
        ]
        if not self._sketch_of(problem):
            checks.append(
                Check(name=_IS_THE_PROBLEMS.say(language), outcome="skipped", detail=undrawable().words.say(language))
            )
        return tuple(checks)

    def _against(self, problem: ProblemSpec, diagram: Diagram) -> Iterator[Finding]:
        measures = self.measures(diagram)
        if sketch := self._sketch_of(problem):
            choices = (dict.fromkeys((*_givens(each), *_givens(diagram))) for each in self.variants(sketch))
            faults = min((_mismatches(claims, measures) for claims in choices), key=len)
            is_alike = self.structure(sketch) == self.structure(diagram)
            evidence = Words("It has the problem's arrangement and every given value.", "装置及各已知量均与题目相同。")
            yield Finding(_IS_THE_PROBLEMS, faults if is_alike else [_OTHER_APPARATUS], evidence)
        if results := _results(diagram):
            shown = ", ".join(f"${symbol_latex(claim.name)} = {claim.latex}$" for claim in results)
            evidence = Words(f"The apparatus as drawn has {shown}.", f"所画装置满足 {shown}。")
            yield Finding(_AGREES, _mismatches(results, measures), evidence)

    def _sketch_of(self, problem: ProblemSpec) -> Diagram | None:
        if not (scenario := scenario_of(problem)) or not (sketch := self.sketch(scenario)):
            return None
        known = self.measures(sketch)
        return sketch.but(
            givens=[formal for name, formal in scenario.givens.items() if name in known],
            implied=[formal for formal in sketch.implied if claim_of(formal).name not in scenario.givens],
            targets=[name for name in scenario.asked if name in known],
            language=problem.language,
        )

    def _fitted(self, diagram: Diagram, *, with_results: bool) -> Diagram | None:
        """Two starts that end in different settings show that the claims leave something open."""
        dials, claims = self.dials(diagram), [*_givens(diagram), *(_results(diagram) if with_results else ())]
        if not (found := list(islice(fits(diagram, dials, self.measures, claims), 2))):
            return None
        ends = ((dial.read(found[0]), dial.read(found[-1])) for dial in dials.values())
        is_open = not all(math.isclose(*pair, rel_tol=1e-3, abs_tol=1e-14) for pair in ends)
        return self.computed(self.framed(found[0].but(schematic=is_open)))

    def _tried(self, diagram: Diagram) -> Diagram:
        dials = self.dials(diagram)
        for trial in diagram.trials:
            if trial.name in dials:
                diagram = dials[trial.name].turned(diagram, trial.value)
        return self.computed(diagram) if diagram.trials else diagram


def _givens(diagram: Apparatus) -> list[Claim]:
    return [claim_of(formal) for formal in (*diagram.givens, *diagram.implied)]


def _results(diagram: Apparatus) -> list[Claim]:
    return [claim_of(formal, is_result=True) for formal in diagram.results]


def _mismatches(claims: Iterable[Claim], measures: Measures) -> list[Words]:
    faults = []
    for claim in claims:
        if not claim.holds(measures):
            drawn = (
                f"${symbol_latex(claim.name)} = {amount_latex(claim.name, claim.as_measured(measures), claim.unit)}$"
            )
            faults.append(
                Words(f"The figure has {drawn}, not ${claim.latex}$.", f"图中 {drawn}，而不是 ${claim.latex}$。")
            )
    return faults
