import math
import random

import pytest

from chalkproof.checking.physics.dimensions import dimensions_of, of_unit
from chalkproof.checking.physics.working import check_working
from chalkproof.maths.errors import NotationError
from chalkproof.maths.tree import apply, contains
from chalkproof.physics.formulas import value_of
from chalkproof.physics.laws.registry import LAWS
from chalkproof.physics.notation import parse_given, parse_situation
from chalkproof.physics.rearranging import subject_of
from chalkproof.physics.roles import is_role, role_of
from chalkproof.physics.setting import Route, Setting
from chalkproof.physics.situations import SITUATIONS
from chalkproof.solving.physics.steps import equation_of
from chalkproof.spec import Step
from chalkproof.typesetting.converter import maths_to_typst


def test_every_law_has_the_same_dimensions_on_both_sides():
    for law in LAWS:
        assert dimensions_of(apply("equal", *law.sides), lambda name: of_unit(role_of(name).unit)) is not None, law


def test_every_condition_names_a_role_or_a_situation():
    words = {word.strip("!=?") for law in LAWS for word in law.when.replace("|", " ").split()}
    assert [word for word in sorted(words) if not is_role(word) and word not in SITUATIONS] == []


def test_every_rearrangement_satisfies_its_law():
    chance = random.Random(0)
    for law in LAWS:
        values = {name: chance.uniform(0.3, 0.9) for name in law.names}
        for name in law.yields:
            formula = subject_of(law, name)
            residual = law.residual({**values, name: value_of(formula, values)}) if formula else math.nan
            is_off_branch = contains(apply("equal", *law.sides), "sqrt") and name != law.names[0]
            assert math.isnan(residual) or abs(residual) < 1e-9 or is_off_branch, (law, name)


@pytest.mark.parametrize(
    ("formal", "value"),
    [("v_0 = 72 km/h", 20), ("T = 20 °C", 293.15), ("ΔT = 20 °C", 20), (r"\theta_{i} = 90^\circ", math.pi / 2)],
)
def test_a_given_has_its_si_value(formal, value):
    assert parse_given(formal).value == pytest.approx(value)


@pytest.mark.parametrize("formal", ["series(R_1", "uphill", "series(R_1, nonsense)", ""])
def test_an_unknown_situation_is_refused(formal):
    with pytest.raises(NotationError):
        parse_situation(formal)


def test_every_law_as_it_is_printed_can_be_typeset_and_has_its_dimensions_told():
    for law in LAWS:
        step = Step(content=f"${equation_of(law)}$")
        setting = Setting({}, law.names, (), Route((), ()))
        assert maths_to_typst(equation_of(law))
        assert [finding.outcome for finding in check_working([step], setting)] == ["passed"], step.content
