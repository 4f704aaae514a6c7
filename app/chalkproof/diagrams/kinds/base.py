"""What a kind of figure must be able to do. `figures.py` registers each kind and is their only caller."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import ClassVar, Generic, NamedTuple, TypeVar

from chalkproof.diagrams.scene import Layer, Scene, Shape
from chalkproof.spec import AnswerSpec, Check, Model, ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words
from chalkproof.typesetting.outline import Position

Diagram = TypeVar("Diagram", bound=Model)


class Rule(NamedTuple):
    """One reason to draw a figure: when it applies, the reason in words, and what the figure is then for."""

    applies: Callable[[ProblemSpec], bool]
    reason: Words
    role: Words
    # Such a figure is offered to the user, and not drawn unasked.
    on_request: bool = False


class Slider(NamedTuple):
    """A number of the diagram that the user can vary."""

    name: str
    value: float
    low: float
    high: float


def handle_name(index: int) -> str:
    return f"P{index + 1}"


def undrawable() -> ChalkproofError:
    return ChalkproofError(
        "DIAGRAM_UNDRAWABLE",
        Words("The problem gives nothing for this kind of figure to show.", "题目中没有可用此类图形表示的内容。"),
    )


class Kind(ABC, Generic[Diagram]):
    """Stateless. Whatever cannot be planned or drawn raises a ChalkproofError that says why."""

    name: ClassVar[str]
    """The `kind` of its spec."""

    rules: ClassVar[tuple[Rule, ...]]
    """The kind is chosen when any of these applies."""

    @abstractmethod
    def plan(self, problem: ProblemSpec) -> Diagram:
        """The question layer, from the givens alone."""

    @abstractmethod
    def with_solution(self, diagram: Diagram, problem: ProblemSpec, solution: AnswerSpec) -> Diagram:
        """The diagram with its solution layer replaced."""

    @abstractmethod
    def scene(self, diagram: Diagram, layer: Layer) -> Scene:
        """The solution layer is drawn over the question layer. What does not hold is `broken`, with its measure."""

    def highlight(self, diagram: Diagram, parts: Iterable[str]) -> tuple[Shape, ...]:
        """Shapes for formal readings that the Scene may have no item for, such as an angle that a step uses."""
        return ()

    def fixed_handles(self, diagram: Diagram) -> frozenset[str]:
        """The handles whose places follow from the givens and the other handles."""
        return frozenset()

    def sliders(self, diagram: Diagram) -> tuple[Slider, ...]:
        return ()

    def slide(self, diagram: Diagram, slider: str, value: float) -> Diagram:
        return diagram

    def shows(self, diagram: Diagram, problem: ProblemSpec, question: Question) -> bool:
        """Whether this is the figure that a `sketch` question asks for. That it is true is for `check` to say."""
        return False

    @abstractmethod
    def drag(self, diagram: Diagram, handle: str, to: Position, *, keep_givens: bool) -> Diagram:
        """`to` is in Scene coordinates, which must not shift. A drag that fails returns the diagram unchanged."""

    @abstractmethod
    def snap(self, diagram: Diagram) -> Diagram:
        """The nearest diagram in which every given holds."""

    @abstractmethod
    def check(self, problem: ProblemSpec, diagram: Diagram, language: Language) -> tuple[Check, ...]:
        """Tests the diagram against the problem's givens, not against its own."""
