import pytest

from chalkproof.reading.statements.read import read_statement
from chalkproof.spec.prose import runs


@pytest.mark.parametrize(
    "typed",
    [
        "Tom pays $3 and $8",
        "use <b> tags",
        "<b>bold</b> words<br/>",
        "<b>求</b>总价",
        "see my_file_name",
        "go *slowly* or _softly_ here",
        "mail me@school.org",
        "see http://school.org/a_b?c=1",
        r"open C:\dir\name",
        "left | right and/or up",
    ],
)
def test_what_is_no_maths_is_shown_as_typed_and_is_not_passed_over(typed):
    problem = read_statement(f"{typed}. Solve 2x = 8.")
    assert runs(problem.text)[0] == (f"{typed}. Solve ", False)
    assert problem.uncertainties


def test_two_relations_are_no_tag():
    assert "$a < b > c$" in read_statement("If a<b>c, find a.").text
