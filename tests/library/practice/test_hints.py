import pytest

from chalkproof.library.practice.hints import hints_for
from chalkproof.spec import Stage
from tests.support.works import TRIANGLE, worked


@pytest.mark.parametrize(
    ("text", "last"),
    [
        (TRIANGLE, r"Use $AB = \sqrt{AC^{2} + BC^{2}}$."),
        ("Solve x^2 - 7x + 12 = 0", "Start here: Factorise: □ and □ have product $12$ and sum $-7$"),
        ("Solve 2x + 3 = 9", "Next: Collect like terms"),
        ("Solve x + 4 = 8", "Start here: Take the terms in $x$ to one side and the rest to the other"),
        ("Differentiate y = x^3 + 4x.", "Start here: Differentiate term by term"),
        ("Resistors of 4 Ω and 6 Ω are in series with a 30 V battery. Find the current.", r"Use $I = \frac{U}{R}$."),
    ],
)
def test_where_the_hints_stop(shared_pipeline, text, last):
    assert hints_for(worked(shared_pipeline, text), "en")[-1] == last


def test_hints_go_from_the_way_in_to_the_method_to_its_line(shared_pipeline):
    nudge, *rest = hints_for(worked(shared_pipeline, "Solve 3(x - 2) = 9."), "en")
    assert "both sides" in nudge
    assert rest[:2] == ["Start here: Expand the brackets", "That gives: $3x - 6 = 9$"]


def test_a_solution_that_is_not_verified_gives_no_hint(shared_pipeline):
    work = worked(shared_pipeline, TRIANGLE)
    assert hints_for(work.edited(Stage.SOLVE), "zh") == hints_for(work, "zh")[:1]
