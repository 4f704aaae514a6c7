"""The one door to figures, for the pipeline and the window. Each call goes to the kind that the spec names."""

from collections.abc import Iterable
from typing import Any

from chalkproof.diagrams.kinds.base import Kind, Slider
from chalkproof.diagrams.kinds.chart.kind import ChartKind
from chalkproof.diagrams.kinds.circuit.kind import CircuitKind
from chalkproof.diagrams.kinds.coordinate.kind import CoordinateKind
from chalkproof.diagrams.kinds.force.kind import ForceKind
from chalkproof.diagrams.kinds.function.kind import FunctionKind
from chalkproof.diagrams.kinds.geometry.kind import GeometryKind
from chalkproof.diagrams.kinds.inequality.number_line import NumberLineKind
from chalkproof.diagrams.kinds.inequality.region import RegionKind
from chalkproof.diagrams.kinds.optics.kind import OpticsKind
from chalkproof.diagrams.scene import Layer, Scene, Shape
from chalkproof.spec import AnswerSpec, Check, Decision, DiagramSpec, ProblemSpec, Question
from chalkproof.spec.diagrams import NO_FIGURE
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words
from chalkproof.typesetting.outline import Position

# The first kind with a rule that applies is chosen.
_KINDS: tuple[Kind[Any], ...] = (
    GeometryKind(),
    ForceKind(),
    CircuitKind(),
    OpticsKind(),
    ChartKind(),
    CoordinateKind(),
    RegionKind(),
    NumberLineKind(),
    FunctionKind(),
)

_NO_FIGURE = Words("A figure would add nothing to the working.", "本题无需作图。")
_CHOSEN = Words("You chose this figure.", "这是你选择的图形。")
_DECLINED = Words("You chose to have no figure.", "你选择了不作图。")


def decide(problem: ProblemSpec, choice: str | None = None) -> Decision:
    """`choice` is the user's: a kind, or NO_FIGURE. One that does not suit this problem is passed over."""
    suited = {kind.name: fired for kind in _KINDS if (fired := [rule for rule in kind.rules if rule.applies(problem)])}
    name: str | None
    if choice is not None and (choice in suited or choice == NO_FIGURE):
        name = choice if choice in suited else None
        reasons = [_CHOSEN if name else _DECLINED]
    else:
        name = next((name for name, fired in suited.items() if not all(rule.on_request for rule in fired)), None)
        reasons = [rule.reason for rule in suited[name] if not rule.on_request] if name else [_NO_FIGURE]
    return Decision(
        kind=name,
        role=suited[name][0].role.say(problem.language) if name else "",
        rules=tuple(reason.say(problem.language) for reason in reasons),
        choices=tuple(suited),
    )


def plan(problem: ProblemSpec, decision: Decision) -> DiagramSpec:
    return _kind(decision.kind).plan(problem)


def with_solution(diagram: DiagramSpec, problem: ProblemSpec, solution: AnswerSpec) -> DiagramSpec:
    return _kind(diagram.kind).with_solution(diagram, problem, solution)


def scene_of(diagram: DiagramSpec, layer: Layer = "solution") -> Scene:
    return _kind(diagram.kind).scene(diagram, layer)


def highlight(diagram: DiagramSpec, parts: Iterable[str]) -> tuple[Shape, ...]:
    return _kind(diagram.kind).highlight(diagram, parts)


def fixed_handles(diagram: DiagramSpec) -> frozenset[str]:
    return _kind(diagram.kind).fixed_handles(diagram)


def drag(diagram: DiagramSpec, handle: str, to: Position, *, keep_givens: bool) -> DiagramSpec:
    """`to` is in Scene coordinates, which stay put through a drag. A failed drag returns the diagram unchanged."""
    return _kind(diagram.kind).drag(diagram, handle, to, keep_givens=keep_givens)


def sliders(diagram: DiagramSpec) -> tuple[Slider, ...]:
    return _kind(diagram.kind).sliders(diagram)


def slide(diagram: DiagramSpec, slider: str, value: float) -> DiagramSpec:
    return _kind(diagram.kind).slide(diagram, slider, value)


def shows(diagram: DiagramSpec, problem: ProblemSpec, question: Question) -> bool:
    return _kind(diagram.kind).shows(diagram, problem, question)


def snap(diagram: DiagramSpec) -> DiagramSpec:
    return _kind(diagram.kind).snap(diagram)


def check_diagram(problem: ProblemSpec, diagram: DiagramSpec, language: Language) -> tuple[Check, ...]:
    return _kind(diagram.kind).check(problem, diagram, language)


def _kind(name: str | None) -> Kind[DiagramSpec]:
    for kind in _KINDS:
        if kind.name == name:
            return kind
    raise ChalkproofError(
        "DIAGRAM_UNKNOWN_KIND", Words(f"There is no kind of figure called {name}.", f"没有名为 {name} 的图形类型。")
    )
