import pytest

from chalkproof.geometry.conflicts import find_conflict
from tests.support.geometry import triangle


def conflict(givens):
    figure = triangle(givens)
    return find_conflict(figure.relations, figure.unit)


@pytest.mark.parametrize(
    ("givens", "innocent", "words"),
    [
        ("∠BAC = 60°; ∠ABC = 60°; ∠ACB = 70°; AB = 4", "AB = 4", r"come to $190^\circ$"),
        ("AB = 3; BC = 4; CA = 9; midpoint(D, AB)", "midpoint", "$3 + 4 < 9$"),
        ("AB = 3; BC = 4; CA = 7; midpoint(D, AB)", "midpoint", "$3 + 4 = 7$"),
        ("∠ACB = 90°; AC = 3; BC = 4; AB = 6.5; midpoint(D, AB)", "midpoint", "give $AB = 5$, not $6.5$"),
    ],
)
def test_names_the_smallest_conflicting_set(givens, innocent, words):
    message = conflict(givens).message("en")
    assert words in message
    assert innocent not in message


@pytest.mark.parametrize(
    "givens",
    [
        "AB = 3; BC = 4; CA = 5",
        "AB = 1; BC = 100000; CA = 100000",
        "∠ABC = 90°; on_line(D, BC); AD ⊥ BC",
    ],
)
def test_a_figure_that_is_merely_hard_to_draw_is_no_conflict(givens):
    assert conflict(givens) is None


def test_a_conflict_is_explained_by_one_search_for_both_languages(monkeypatch):
    found = conflict("∠ACB = 90°; AC = 6; BC = 8; AB = 11")
    assert "give $AB = 10$, not $11$" in found.message("en")
    monkeypatch.delattr("chalkproof.geometry.conflicts.search")
    assert "得$AB = 10$，而不是$11$" in found.message("zh")
