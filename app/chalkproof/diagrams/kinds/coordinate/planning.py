"""From a problem to its figure: a placing of the givens, the further answers, their labels and a window."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from pydantic import ValidationError

from chalkproof.diagrams.kinds.coordinate.conics import landmarks_of
from chalkproof.diagrams.kinds.coordinate.model import Model, agree, models_of, placings_of
from chalkproof.diagrams.kinds.coordinate.subject import Subject, Thing, read, subject_of
from chalkproof.diagrams.kinds.coordinate.truth import misplaced, own_givens
from chalkproof.diagrams.kinds.function.framing import square_window
from chalkproof.maths.coordinates.declarations import is_name
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Node, apply, children, contains, is_a, symbols
from chalkproof.spec import ProblemSpec
from chalkproof.spec.diagrams.coordinate import MAX_ITEMS, CoordinateDiagram, Item, ItemShape, Placing
from chalkproof.system.errors import ChalkproofError

_MOST_ANSWERS = 4
_SAME = 1e-5


@lru_cache(maxsize=8)
@np.errstate(all="ignore")
def planned(problem: ProblemSpec) -> CoordinateDiagram | None:
    """None where there is nothing to draw, or no figure is found. Solving reports why."""
    try:
        subject = subject_of(problem)
        return _diagram(subject) if subject and len(subject.things) <= MAX_ITEMS else None
    except (ChalkproofError, ValidationError):
        return None


def _diagram(subject: Subject) -> CoordinateDiagram | None:
    # Terms that prove to be numbers are left out first, or their forks and unknowns would count in the placings.
    drawable = {thing for model in models_of(subject.givens, subject.things) for thing, _ in model.things}
    models = models_of(subject.givens, tuple(thing for thing in subject.things if thing in drawable))
    if not (found := placings_of(models)):
        return None
    placings, has_axes = found[:1], models[found[0].case].has_axes
    items = _items(subject, models[found[0].case], found[0])
    for placing, item in _further_answers(subject, models, found) if has_axes else ():
        items.append(item.but(placing=len(placings)))
        placings.append(placing)
    spots = np.array([spot for item in items for spot in _spots(item)])
    if not has_axes and len(np.unique(spots.round(6), axis=0)) < 3:
        return None
    points = {item.term for item in items if item.shape == "point"}
    outlines = [corners for outline in subject.outlines if points.issuperset(corners := tuple(map(to_latex, outline)))]
    diagram = CoordinateDiagram(
        givens=tuple(map(to_latex, subject.givens)),
        items=tuple(items),
        placings=tuple(placings),
        outlines=tuple(outlines),
        has_axes=has_axes,
        has_scale=any(item.exact for item in items) or not _has_free_curves(models[found[0].case], found[0]),
        **square_window(spots, with_origin=has_axes)._asdict(),
    )
    return None if misplaced(diagram, own_givens(diagram)) else diagram


def _has_free_curves(model: Model, placing: Placing) -> bool:
    movable = model.movable(np.array(placing.unknowns))
    return any(shape == "conic" and thing.key in movable for thing, shape in model.things)


def _items(subject: Subject, model: Model, placing: Placing) -> list[Item]:
    pairs = zip(model.things, model.numbers(np.array(placing.unknowns)), strict=True)
    return [_item(subject, thing, shape, numbers.tolist()) for (thing, shape), numbers in pairs]


def _item(subject: Subject, thing: Thing, shape: ItemShape, numbers: Sequence[float]) -> Item:
    term = to_latex(thing.term)
    stated = (
        given.arguments[1] for given in subject.givens if is_a(given, "equal") and given.arguments[0] == thing.term
    )
    exact = next(filter(None, map(_as_stated, (thing.term, *stated))), "") if term != "O" else ""
    return Item(
        shape=shape,
        term=term,
        tail=to_latex(thing.tail) if thing.tail else "",
        numbers=tuple(numbers),
        name=_name(thing.term, shape),
        exact=exact,
        layer=thing.layer,
    )


def _name(term: Node, shape: ItemShape) -> str:
    """A complex number lends its name to its point, and a circle called O to its centre."""
    if is_a(term, "position") or term == read("centre(O)"):
        return to_latex(children(term)[0])
    if shape == "conic" and term == read("O"):
        return ""
    return to_latex(term) if is_name(term) or (shape == "arrow" and contains(term, "vector")) else ""


def _as_stated(value: Node) -> str:
    if is_a(value, "curve"):
        return to_latex(value.arguments[0]) if set(symbols(value)) <= {"x", "y"} else ""
    if is_a(value, "matrix"):
        value = apply("tuple", *(entry for row in value.arguments for entry in children(row)))
    return to_latex(apply("tuple", *value.arguments)) if is_a(value, "point", "tuple") else ""


def _further_answers(
    subject: Subject, models: tuple[Model, ...], found: list[Placing]
) -> Iterator[tuple[Placing, Item]]:
    """The other values of what is asked for, if it has only a few."""
    values: dict[str, list[tuple[Placing, Item]]] = {}
    for placing in found:
        for item in _items(subject, models[placing.case], placing):
            known = values.setdefault(item.term, []) if item.layer == "solution" else None
            if known is not None and not any(_is_same(item, other) for _, other in known):
                known.append((placing, item))
    for known in values.values():
        yield from known[1:] if len(known) <= _MOST_ANSWERS else ()


def _is_same(first: Item, second: Item) -> bool:
    return agree(first.shape, np.array(first.numbers), np.array(second.numbers), _SAME)


def _spots(item: Item) -> list[tuple[float, float]]:
    if item.shape == "conic":
        return landmarks_of(item.numbers)
    x, y, tail_x, tail_y = (*item.numbers, 0, 0)[:4]
    return [(x, y)] if item.shape == "point" else [(tail_x, tail_y), (tail_x + x, tail_y + y)]
