import pytest

from chalkproof.gui.inspector.fields import read_formal
from chalkproof.spec import ProblemSpec


@pytest.mark.parametrize(
    ("formal", "prose"),
    [("radius(O)", "$r_{O}$"), ("collinear(BMD)", "$B$, $M$ and $D$ are in line")],
)
def test_geometry_is_shown_as_a_textbook_writes_it(formal, prose):
    assert read_formal(ProblemSpec(text="", type="geometry"), formal).prose == prose
