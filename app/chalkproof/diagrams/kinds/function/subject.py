"""What, if anything, a problem gives to graph."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

import numpy as np

from chalkproof.diagrams.kinds.function.abscissa import common_stretch, numbering_of, stretch_of
from chalkproof.diagrams.kinds.function.calculus import areas_under, tangents_at
from chalkproof.diagrams.kinds.function.curves import Curve, is_first_degree, read_curve, value_of
from chalkproof.diagrams.kinds.function.definitions import Definitions, features_in, functions_of
from chalkproof.maths.claims import conjuncts
from chalkproof.maths.context import Context, context_of
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.parser import parse
from chalkproof.maths.topics.figures import BY_GRAPH
from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, is_a, substitute, symbols
from chalkproof.spec import ProblemSpec
from chalkproof.spec.diagrams.function import (
    MAX_CURVES,
    MAX_FORMULA_CHARACTERS,
    MAX_PARAMETERS,
    MAX_SHOWN,
    Area,
    Notation,
    Parameter,
    Tangent,
)
from chalkproof.system.errors import ChalkproofError
from chalkproof.typesetting.outline import Position

Purpose = Literal["equation", "inequality", "system", "sketch", "study"]
# Indices of two curves whose meetings matter; None is the horizontal axis.
Pair = tuple[int, int | None]


@dataclass(frozen=True)
class Subject:
    purpose: Purpose
    variable: str
    ordinate: str
    formulas: tuple[str, ...]
    pairs: tuple[Pair, ...]
    relations: tuple[Apply, ...] = ()
    part: int = 0
    x_from: float | None = None
    x_to: float | None = None
    notation: Notation = "number"
    parameters: tuple[Parameter, ...] = ()
    areas: tuple[Area, ...] = ()
    tangents: tuple[Tangent, ...] = ()
    is_optional: bool = False
    """Whether the working needs no graph, so that one is drawn only on request."""

    @property
    def curves(self) -> tuple[Curve, ...]:
        return tuple(read_curve(each, self.variable, self.ordinate, self.parameters) for each in self.formulas)

    @property
    def sights(self) -> list[Position]:
        """Where tangents touch and areas end."""
        places = [(tangent.curve, tangent.x) for tangent in self.tangents]
        places += [(area.curve, x) for area in self.areas for x in (area.x_from, area.x_to)]
        return [(x, y) for curve, x in places if abs(y := self.curves[curve].height(x)) < MAX_SHOWN]


@lru_cache(maxsize=8)
def subject_of(problem: ProblemSpec) -> Subject | None:
    """The first part that has something to graph and can be graphed. A sketch goes before all others."""
    parts = range(len(problem.questions) if problem.type == "algebra" else 0)
    found = [subject for part in parts if (subject := subject_of_part(problem, part))]
    if not found:
        return None
    chosen = min(found, key=lambda subject: (subject.purpose != "sketch", subject.is_optional))
    alike = [subject for subject in found if subject.curves == chosen.curves]
    return replace(
        chosen,
        areas=tuple(area for subject in alike for area in subject.areas)[:MAX_CURVES],
        tangents=tuple(tangent for subject in alike for tangent in subject.tangents)[:MAX_CURVES],
    )


@np.errstate(all="ignore")
def subject_of_part(problem: ProblemSpec, part: int) -> Subject | None:
    try:
        subject = _of_part(problem, part)
        return subject if subject and _is_modest(subject) and subject.curves else None
    except ChalkproofError:
        # Solving reports what cannot be read or worked out. Here it only means that there is no graph.
        return None


def _is_modest(subject: Subject) -> bool:
    return len(subject.formulas) <= MAX_CURVES and sum(map(len, subject.formulas)) <= MAX_FORMULA_CHARACTERS


def _of_part(problem: ProblemSpec, part: int) -> Subject | None:
    question, context = problem.questions[part], context_of(problem)
    if question.task not in ("solve", "sketch", "evaluate", "choose"):
        return None
    targets = conjuncts(parse(target, context) for target in question.targets)
    conditions = conjuncts(parse(fact.formal, context) for fact in problem.conditions_of(question))
    limits: list[Node] = []
    if question.task == "sketch":
        subject = _sketch(targets, conditions)
    elif question.task == "solve" and not features_in(targets):
        subject, conditions = _solving_part(targets, conditions)
        if subject and BY_GRAPH in question.form:
            subject = replace(subject, is_optional=False)
    else:
        subject, limits = _study(targets, conditions)
    if subject is None:
        return None
    givens = [*conditions, *targets, *conjuncts(limits)]
    x_from, x_to = common_stretch(givens, subject.variable)
    # A bound on one side, such as x > 0, chooses among the roots; the graph should show the rejected ones too.
    if subject.purpose == "system" or (subject.purpose in ("equation", "inequality") and None in (x_from, x_to)):
        x_from = x_to = None
    return replace(subject, part=part, x_from=x_from, x_to=x_to, notation=numbering_of(givens, subject.variable))


def _known_values(conditions: list[Node], unknowns: tuple[str, ...]) -> dict[str, Node]:
    sides = (node.arguments for node in conditions if is_a(node, "equal"))
    return {
        name.name: value
        for name, value in sides
        if isinstance(name, Symbol) and name.name not in unknowns and not symbols(value)
    }


def _sketch(targets: list[Node], conditions: list[Node]) -> Subject | None:
    """A further letter gets a slider, if the conditions give it a value or leave it wholly free."""
    definitions = Definitions(conditions)
    drawn = [definitions.equation(target) for target in targets if not is_a(target, *INEQUALITIES, "in")]
    if not (subject := _graphs("sketch", drawn)):
        return None
    axes = subject.variable, subject.ordinate
    known = {name: value_of(value) for name, value in _known_values(conditions, axes).items()}
    bound = symbols(*(node for node in conditions if node not in drawn))
    letters = [name for name in symbols(*drawn) if name not in axes]
    parameters = [
        Parameter(name=n, value=known[n], given=known[n]) for n in letters if abs(known.get(n, math.nan)) < MAX_SHOWN
    ]
    parameters += [Parameter(name=name, value=1) for name in letters if name not in bound]
    return replace(subject, parameters=tuple(parameters[:MAX_PARAMETERS]))


def _study(targets: list[Node], conditions: list[Node]) -> tuple[Subject | None, list[Node]]:
    """The functions whose features are asked for, and the limits on their domains."""
    known = _known_values(conditions, unknowns=("x", "y"))
    definitions = Definitions([substitute(node, known) for node in conditions])
    features = features_in([substitute(target, known) for target in targets])
    about = [[definitions.equation(each) for each in functions_of(feature)[0]] for feature in features]
    drawn = [node for nodes in about for node in nodes if not _is_the_axis(node)]
    drawn = list(dict.fromkeys(drawn if features else map(definitions.equation, definitions.calls)))
    if not (subject := _graphs("study", drawn)):
        return None, []
    areas, tangents = [], []
    for feature, nodes in zip(features, about, strict=True):
        indices = [drawn.index(node) for node in nodes if node in drawn]
        if indices and is_a(feature, "area_between", "definite_integral"):
            areas += areas_under(subject.curves, indices, feature.arguments[2:])
        elif indices and is_a(feature, "tangent_at", "normal_at"):
            tangents += tangents_at(subject.curves, indices[0], feature)
    subject = replace(subject, areas=tuple(areas), tangents=tuple(tangents), is_optional=not features)
    return subject, [limit for feature in features[:1] for limit in functions_of(feature)[1]]


def _is_the_axis(node: Node) -> bool:
    return node == apply("equal", Symbol("y"), Number("0"))


def _graphs(purpose: Purpose, drawn: list[Node]) -> Subject | None:
    letters = symbols(*drawn)
    sides = [node.arguments[0] for node in drawn if is_a(node, "equal")]
    named = symbols(*(side for side in sides if isinstance(side, Symbol)))
    ordinate = "y" if "y" in letters else next((name for name in named if name != "x"), "y")
    likely = (*symbols(*(side for side in sides if is_a(side, "call"))), "x", "t", *letters)
    variable = next((name for name in likely if name in letters and name != ordinate), "x")
    formulas = tuple(to_latex(_as_equation(node, ordinate)) for node in drawn)
    return Subject(purpose, variable, ordinate, formulas, every_pair(len(drawn))) if drawn else None


def _as_equation(node: Node, ordinate: str) -> Node:
    """Away from its problem, only f, g and h are read as functions."""
    if not is_a(node, "equal"):
        return apply("equal", Symbol(ordinate), node)
    left, right = node.arguments
    is_strange = is_a(left, "call") and not set(symbols(left.arguments[0])) <= Context().functions
    return apply("equal", Symbol(ordinate), right) if is_strange else node


def every_pair(count: int) -> tuple[Pair, ...]:
    return tuple((first, second) for first in range(count) for second in (None, *range(first + 1, count)))


def _solving_part(targets: list[Node], conditions: list[Node]) -> tuple[Subject | None, list[Node]]:
    """With the conditions, once known values and functions are put in."""
    unknowns, definitions = symbols(*targets), Definitions(conditions)
    known = _known_values(conditions, unknowns)
    claims = [node for node in conditions if not (is_a(node, "equal") and node.arguments[0] in definitions.calls)]
    claims = [substitute(definitions.written_out(node), known) for node in claims]
    return _solving([node for node in claims if symbols(node)], unknowns), claims


def _solving(conditions: list[Node], unknowns: tuple[str, ...]) -> Subject | None:
    equations = [node for node in conditions if is_a(node, "equal")]
    if len(unknowns) == len(equations) == 2:
        variable, ordinate = sorted(unknowns)
        return Subject("system", variable, ordinate, tuple(map(to_latex, equations)), ((0, 1),), tuple(equations))
    if len(unknowns) != 1 or len(equations) > 1:
        return None
    (variable,) = unknowns
    relations = equations or [
        node for node in conditions if is_a(node, *INEQUALITIES) and not stretch_of(node, variable)
    ]
    is_linear = all(is_first_degree(side, variable) for relation in relations for side in relation.arguments)
    subject = _side_by_side("equation" if equations else "inequality", relations, variable)
    return subject and replace(subject, is_optional=is_linear)


def _side_by_side(purpose: Purpose, relations: list[Apply], variable: str) -> Subject | None:
    """Each side is a curve, as a pupil would draw it; a side that is zero is the axis."""
    ordinate = "z" if variable == "y" else "y"
    every_side = [side for relation in relations for side in relation.arguments]
    is_out_of_reach = any(not (symbols(side) or abs(value_of(side)) < MAX_SHOWN) for side in every_side)
    if symbols(*every_side) != (variable,) or is_out_of_reach:
        return None
    sides = sorted(
        dict.fromkeys(side for side in every_side if value_of(side) != 0), key=lambda side: not symbols(side)
    )
    pairs: list[Pair] = []
    for relation in relations:
        first, *others = sorted(sides.index(side) for side in relation.arguments if side in sides)
        if first in others:
            return None
        pairs.append((first, others[0] if others else None))
    formulas = tuple(to_latex(apply("equal", Symbol(ordinate), side)) for side in sides)
    return Subject(purpose, variable, ordinate, formulas, tuple(pairs), tuple(relations))
