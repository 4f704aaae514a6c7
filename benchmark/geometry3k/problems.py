"""One row of annotations as a ProblemSpec. A fact that has no formal reading becomes an uncertainty."""

import itertools
import re
import string
from collections.abc import Iterator, Mapping
from typing import Any

from benchmark.geometry3k.amounts import amount
from benchmark.geometry3k.drawing import Drawing
from benchmark.geometry3k.forms import Form, UntranslatableError, parse_form
from benchmark.geometry3k.statements import shapes_in, statements
from chalkproof.geometry.notation import POINT, points_in
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.registry import OBJECTS
from chalkproof.geometry.vocabulary import read_formal
from chalkproof.spec import Fact, Point, ProblemSpec, Question, Uncertainty
from chalkproof.system.errors import ChalkproofError

Row = Mapping[str, Any]

_NO_POSITION = [-1, -1]


def problem_of(row: Row) -> ProblemSpec:
    drawing = _drawing(row)
    formals, targets, unread = [], [], []
    for text, fact in zip(row["facts"], drawing.facts, strict=True):
        try:
            asked = [amount(target, drawing) for target in fact.arguments] if fact.name == "Find" else []
            said = [*shapes_in(fact, drawing), *([] if asked else statements(fact, drawing))]
            for formal in (*said, *asked):
                read_formal(formal)
        except (UntranslatableError, ChalkproofError):
            unread.append(Uncertainty(kind="unread", message="This annotation has no formal reading.", source=text))
        else:
            formals += said
            targets += asked
    facts = [Fact(formal=formal, origin="figure") for formal in dict.fromkeys((*formals, *_drawn(drawing, formals)))]
    objects = [fact for fact in facts if isinstance(read_formal(fact.formal), OBJECTS)]
    return ProblemSpec(
        text=row["text"],
        type="geometry",
        objects=tuple(objects),
        relations=tuple(fact for fact in facts if fact not in objects),
        questions=(Question(task="evaluate" if targets else "other", targets=tuple(dict.fromkeys(targets))),),
        positions=tuple(Point(name=name, x=place.real, y=place.imag) for name, place in drawing.at.items()),
        uncertainties=tuple(unread),
    )


def _drawing(row: Row) -> Drawing:
    """Points that are named by words get letters, and y is turned upwards."""
    spare = (letter for letter in string.ascii_uppercase if letter not in row["points"])
    names = dict(zip((name for name in row["points"] if not re.fullmatch(POINT, name)), spare, strict=False))
    placed = {name: place for name, place in row["points"].items() if list(place) != _NO_POSITION}
    ends = (
        points_in(re.sub("|".join(map(re.escape, names)) or "(?!)", lambda m: names[m[0]], s)) for s in row["lines"]
    )
    return Drawing(
        at={names.get(name, name): complex(x, -y) for name, (x, y) in placed.items()},
        segments=[(pair[0], pair[1]) for pair in ends if len(set(pair)) == len(pair) == 2],
        circles=[
            names.get(centre, centre) for centre in row["circles"] if re.fullmatch(POINT, names.get(centre, centre))
        ],
        facts=[_without_radii(parse_form(fact).renamed(names)) for fact in row["facts"]],
    )


def _without_radii(form: Form) -> Form:
    """Circle(O, radius_0_0) is Circle(O): each centre has one circle."""
    arguments = form.arguments[:1] if form.name == "Circle" else form.arguments
    return Form(form.name, tuple(map(_without_radii, arguments)))


def _drawn(drawing: Drawing, formals: list[str]) -> Iterator[str]:
    """The lines and circles of the figure, between points that have a position or that a fact speaks of."""
    relations = [relation for relation in map(read_formal, formals) if isinstance(relation, Relation)]
    known = {*drawing.at, *(name for relation in relations for name in relation.names)}
    for line in drawing.lines:
        yield from (f"on_segment({middle}, {line[0]}{line[-1]})" for middle in line[1:2])
        yield from (f"on_segment({middle}, {before}{line[-1]})" for before, middle in itertools.pairwise(line[1:-1]))
    for pair in drawing.segments:
        if known.issuperset(pair) and len(drawing.line(*pair)) == 2:
            yield f"segment({''.join(sorted(pair))})"
    yield from (f"circle({centre})" for centre in drawing.circles if drawing.on_circle(centre))
