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


@pytest.mark.parametrize(
    "typed", ["# Tom wrote **two** words", "Tom typed `a*b` twice", "Tom wrote #1 | a_b", "Name it a_b or file_name"]
)
def test_markup_and_joined_names_are_shown_as_typed(typed):
    assert read_statement(typed).text.replace("$", "") == typed
    assert "_" not in "".join(read_statement(typed).text.split("$")[1::2])


@pytest.mark.parametrize(
    ("plain", "typed", "shown"),
    [
        ("Solve 2x = 6.", "# **Solve** 2x = 6.", "# **Solve** $2x = 6$."),
        ("3. Solve 2x = 6.", "**3.** Solve 2x = 6.", "Solve $2x = 6$."),
        (
            "A 2 kg mass accelerates at 3 m/s². Find the force.",
            *["A `2 kg` mass accelerates at 3 m/s². Find the force."] * 2,
        ),
    ],
)
def test_markup_does_not_change_a_reading(plain, typed, shown):
    assert read_statement(typed) == read_statement(plain).but(text=shown)


def test_a_subscript_that_is_understood_or_in_dollars_is_typeset():
    assert read_statement("Given a_b = 3, find a_b.").text.count("$") == 4
    assert read_statement("Name it $a_b$ please").text.count("$") == 2
