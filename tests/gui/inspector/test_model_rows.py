from typing import Literal, get_args, get_origin

import pytest

from chalkproof.gui.inspector.edits import REMOVE, edited
from chalkproof.gui.inspector.model_rows import model_rows
from chalkproof.gui.inspector.names import NAMES
from chalkproof.spec import DiagramSpec, Model, Stage, Work
from chalkproof.spec.diagrams.function import FunctionDiagram
from chalkproof.system.errors import ChalkproofError

GRAPH = Work(diagram=FunctionDiagram(curves=("y = x^2", "y = x"), x_min=-2, x_max=2, y_min=-1, y_max=4))


class Block(Model):
    mass: float
    sliding: bool = False


class Slope(Model):
    kind: Literal["slope"] = "slope"
    surface: Literal["rough", "smooth"] = "rough"
    friction: float | None = None
    blocks: tuple[Block, ...] = (Block(mass=2),)
    foot: tuple[int, float] = (1, 2.5)


def test_a_kind_that_the_inspector_has_never_seen_is_editable():
    fields = {row.address: row.field for top in model_rows(Slope(), (), None) for row in top.walk()}
    assert fields["kind",] is None
    assert [text for text, _ in fields["surface",].choices] == ["rough", "smooth"]
    assert fields["friction",].read("").value is None
    assert fields["blocks", 0, "mass"].read("−3.5").value == -3.5
    assert fields["blocks", 0, "sliding"].read("True").value is True
    for typed in ("1.5", "one", "nan"):
        with pytest.raises(ChalkproofError, match="number"):
            fields["foot", 0].read(typed)


def field_names(annotation):
    if get_origin(annotation) is Literal:
        yield from map(str, get_args(annotation))
    if isinstance(annotation, type) and issubclass(annotation, Model):
        for name, field in annotation.model_fields.items():
            yield from (name, *field_names(field.annotation))
    for inner in get_args(annotation):
        yield from field_names(inner)


def test_every_field_and_value_of_every_kind_has_a_name_in_both_languages():
    names = set(field_names(DiagramSpec))
    assert "x_min" in names
    assert names - set(NAMES) == set()


def test_a_spec_edit_needs_only_validation():
    changed = edited(GRAPH, ("diagram", "curves", 0), REMOVE)
    assert (changed.diagram.curves, changed.stale_from) == (("y = x",), Stage.VALIDATE)
    assert edited(GRAPH, ("diagram", "curves"), "y = 1").diagram.curves[-1] == "y = 1"


def test_a_value_that_the_spec_refuses_names_the_cause():
    with pytest.raises(ChalkproofError, match="smaller number to a larger"):
        edited(GRAPH, ("diagram", "x_min"), 9.0)
