"""A question as its cases, each a system in real unknowns with something to measure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from chalkproof.maths.coordinates.declarations import Declarations
from chalkproof.maths.coordinates.givens import Givens
from chalkproof.maths.coordinates.scalars import ONE, Scalar, absolute, cosine_of, total
from chalkproof.maths.coordinates.scene import Impossible, Scene
from chalkproof.maths.coordinates.values import (
    Complex,
    Curve,
    Matrix,
    Polygon,
    Value,
    Vector,
    expect,
    meaningless,
    mismatch,
    parts_of,
    vector,
)
from chalkproof.maths.coordinates.vocabulary import EXTREMES
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.tree import Node, apply, children, difference, flatten, is_a

Form = Literal["number", "angle", "complex", "vector", "matrix", "curve", "combination", "locus"]
_TESTABLE = ("lies_on", "parallel", "perpendicular", "pure_imaginary")
_MOST_CASES = 48
_MOST_ROUTES = 600
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Case:
    scene: Scene
    value: Value
    form: Form
    # How many of the scene's remarks are about the givens; the rest are about the target.
    given_remarks: int

    @property
    def parts(self) -> tuple[Scalar, ...]:
        return parts_of(self.value)


def cases_of(givens: Sequence[Node], target: Node) -> list[Case]:
    """One for each way of taking the forks that is not impossible on its face. Raises ChalkproofError."""

    def case(imposed: Givens) -> Case:
        given_remarks = len(imposed.scene.remarks)
        return Case(imposed.scene, *_measured(imposed, target), given_remarks)

    return in_each_case(givens, (target,), case)


def in_each_case(givens: Sequence[Node], targets: Sequence[Node], measure: Callable[[Givens], T]) -> list[T]:
    """What `measure` makes of each case, once the givens are imposed. It may take further forks."""
    givens = [part for given in givens for part in flatten(given, "and", "list")]
    declared = Declarations.of(givens, targets)
    found: list[T] = []
    failure: UndefinedError | None = None
    route: tuple[int, ...] | None = ()
    for _ in range(_MOST_ROUTES):
        if route is None or len(found) > _MOST_CASES:
            break
        imposed = Givens(scene := Scene(declared.letters, route), declared)
        try:
            imposed.impose_all(givens, targets)
            found.append(measure(imposed))
        except UndefinedError as error:
            failure = error
        except Impossible:
            pass
        route = _next_route(scene.forks)
    if route is not None:
        raise meaningless("The problem falls into too many cases.", "需要讨论的情形过多。")
    if failure and not found:
        raise failure
    return found


def _next_route(forks: list[tuple[int, int]]) -> tuple[int, ...] | None:
    for place, (taken, alternatives) in reversed(list(enumerate(forks))):
        if taken + 1 < alternatives:
            return (*(earlier for earlier, _ in forks[:place]), taken + 1)
    return None


def _shortfall(imposed: Givens, claim: Node) -> Scalar:
    """What is zero where a claim holds. Nothing that it requires is left in the scene."""
    scene = imposed.scene
    for argument in children(claim):
        imposed.terms.value(argument)
    before = len(scene.requirements)
    try:
        imposed.impose(claim)
    except Impossible:
        return ONE
    finally:
        required, scene.requirements = scene.requirements[before:], scene.requirements[:before]
    if any(each.sense in ("positive", "not_negative") for each in required):
        raise meaningless("This option cannot be tested.", "无法检验该选项。")
    return total(absolute(each.gap) for each in required if each.sense == "zero")


def _measured(imposed: Givens, target: Node) -> tuple[Value, Form]:
    terms = imposed.terms
    if is_a(target, *_TESTABLE):
        return _shortfall(imposed, target), "number"
    if is_a(target, *EXTREMES) and len(target.arguments) == 1:
        value: Value = terms.scalar(target.arguments[0])
    elif is_a(target, "locus") and len(target.arguments) == 1:
        return terms.point(target.arguments[0]), "locus"
    elif is_a(target, "in_terms_of") and len(target.arguments) == 3:
        whole, first, second = (expect(terms.value(node), Vector) for node in children(target))
        terms.scene.require(spread := first.cross(second), "not_zero")
        return vector(whole.cross(second) / spread, first.cross(whole) / spread), "combination"
    else:
        value = terms.operand(target)
    if isinstance(value, Vector | Curve) and not terms.declared.is_anchored:
        raise meaningless("The problem has no axes to give coordinates in.", "题中没有坐标系，无法给出坐标。")
    return value, form_of(value)


def form_of(value: Value) -> Form:
    if isinstance(value, Scalar):
        return "angle" if cosine_of(value) else "number"
    if isinstance(value, Polygon):
        raise mismatch()
    forms: dict[type, Form] = {Complex: "complex", Vector: "vector", Matrix: "matrix", Curve: "curve"}
    return forms[type(value)]


def gap_in(claim: Node) -> Node | None:
    """A target that is zero just when the claim holds, if there is one."""
    if is_a(claim, *_TESTABLE):
        return claim
    if is_a(claim, "and", "list"):
        gaps = [gap for part in claim.arguments if is_a(part, "equal") and (gap := gap_in(part))]
        return apply("add", *gaps) if len(gaps) == len(claim.arguments) else None
    if not is_a(claim, "equal"):
        return None
    return apply("abs", difference(claim.arguments[0], claim.arguments[1]))
