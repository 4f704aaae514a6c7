from decimal import Decimal

import pytest

from chalkproof.providers.cross_reading import number_doubts
from chalkproof.providers.numerals import meant_in, written_in
from chalkproof.providers.replies import Reading
from chalkproof.providers.rival_reading import formula_doubts
from tests.support.model_replies import READING, given, reading


def problem(reply):
    return Reading.model_validate(reply).problem()


def doubts(reply, seen=None):
    return number_doubts(problem(reply), seen, is_transcribed=seen is not None)


def triangle(*givens, text="Find $AB$."):
    return reading(text, *givens, task="evaluate", targets=["AB"], kind="geometry")


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("2³ − 2½", "2 3 -2 1 2"),
        (r"-\frac12 + \dfrac{30}{4}", "-1 2 30 4"),
        ("1,250.50 and 1{,}000, .5 or 3,4", "1250.5 1000 0.5 3 4"),
        (r"In Figure 2, １２ cm² and $5\,\mathrm{m}^2$ but $m^2$", "12 5 2"),
        ("如图1，①解方程", ""),
    ],
)
def test_numbers_are_found_however_they_are_written(text, numbers):
    assert written_in(text) == list(map(Decimal, numbers.split()))


@pytest.mark.parametrize(
    ("text", "number"), [("twenty-five", 25), ("two thirds", 3), ("二十五", 25), ("十二", 12), ("a right angle", 90)]
)
def test_words_stand_for_numbers(text, number):
    assert number in meant_in(text)
    assert 7 not in meant_in(text)


@pytest.mark.parametrize(
    "reply",
    [
        READING,
        reading("Find the positive root of x² = 49.", "x^2 = 49", "x > 0"),
        reading("Twice a number plus five is 17.", "2x + 5 = 17"),
        reading("Find 15% of 80.", task="evaluate", targets=[r"0.15 \times 80"]),
        reading("解方程 $x^3=7$（精确到0.01）", "x^3=7", form=["decimal_places(2)"]),
        reading(
            "If $f(x)=3x$, find (1) $f(7)$; (2) $f(9)$.",
            "f(x)=3x",
            questions=[{"label": f"({n})", "task": "evaluate", "targets": [f"f({x})"]} for n, x in ((1, 7), (2, 9))],
        ),
    ],
)
def test_a_faithful_reading_raises_no_doubt(reply):
    assert doubts(reply) == doubts(reply, seen=reply["text"]) == []


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        (reading("Solve 3x = 21.", "3x = 27"), ["has 27, which is nowhere", "has 21, which the model's"]),
        (reading("Solve x² = 9 for x > 1.", "x^2 = 9"), ["has 1, which the model's reading does not use"]),
        (reading("Solve 3x = 21.", "3x = 21", given("x = 3", "implied")), ["The model supplied"]),
        (reading("Solve 3x = 21.", "3x = 21", given("x = 3", "figure")), ["The model supplied"]),
        (reading("Solve 3x = 21.", "3x = 21", form=["decimal_places(1)"]), ["has 1, which is nowhere"]),
        (reading("Work out 6 × 7.", task="evaluate", targets=["42"]), ["has 42", "has 6", "has 7"]),
    ],
)
def test_a_changed_given_is_a_doubt(reply, told):
    for doubt, words in zip(doubts(reply), told, strict=True):
        assert words in doubt.message


@pytest.mark.parametrize(
    ("seen", "told", "alternatives"),
    [
        ("Solve $x^{2}-7x+17=0$", "read 12 where the offline reader read 17", ("17",)),
        ("Solve $x^{2}+7x+12=0$", "read -7 where the offline reader read 7", ("7",)),
        ("Solve $x^{2}-7x+12=0$, $x>3$", "saw 3 in the picture", ()),
        ("", "could not confirm", ()),
    ],
)
def test_a_number_that_ocr_reads_otherwise_is_a_doubt(seen, told, alternatives):
    (doubt,) = doubts(READING, seen)
    assert told in doubt.message
    assert doubt.alternatives == alternatives


def test_a_label_on_the_figure_needs_ocr_to_have_seen_it():
    reply = triangle(given("AC = 8", "figure"))
    assert doubts(reply, "Find $AB$. 8") == []
    assert "Only the model read" in doubts(reply, "Find $AB$.")[0].message


@pytest.mark.parametrize("formal", ["x^2 + 7x + 12 = 0", "x^2 - 12x + 7 = 0", "x^2 - 7x + 12 > 0"])
def test_a_formula_changed_without_new_numbers_is_a_doubt(formal):
    changed = problem(reading(READING["text"], formal))
    assert [doubt.code for doubt in formula_doubts(changed, [problem(READING)])] == ["MODEL_DISPUTED"]
    assert [doubt.code for doubt in formula_doubts(changed, [])] == ["MODEL_LEFT_OUT"]


def test_an_added_condition_is_a_doubt_unless_the_witness_is_unsure():
    added = problem(reading(READING["text"], "x^2 - 7x + 12 = 0", "x > 0"))
    unsure = problem({**READING, "uncertainties": [{"message": "Smudged."}]})
    assert formula_doubts(added, [problem(READING)])
    assert not formula_doubts(added, [unsure])


def test_another_spelling_is_no_dispute():
    ours = reading("Solve it for $1 < x < 5$.", "0 = 12 + x^{2} - 7x", "x > 1", "5 > x")
    theirs = reading("", "x^2 - 7x + 12 = 0", "1 < x < 5")
    assert formula_doubts(problem(ours), [problem(theirs)]) == []


def test_two_sides_swapped_in_a_figure_are_a_dispute():
    witness = problem(triangle("AC = 5", "BC = 12", r"\angle ACB = 90^\circ"))
    assert not formula_doubts(problem(triangle("CA = 5", "12 = CB", r"AC \perp BC")), [witness])
    assert formula_doubts(problem(triangle("AC = 12", "BC = 5", r"AC \perp BC")), [witness])


def two_parts(first, second):
    parts = [{"task": "solve", "targets": ["x"], "conditions": [given(formal)]} for formal in first]
    return problem(reading("", *second, questions=parts))


def test_a_dropped_demand_a_moved_given_or_swapped_options_are_a_dispute():
    rounded = problem(reading("", "x^3 = 7", form=["decimal_places(2)"]))
    assert formula_doubts(problem(reading("", "x^3 = 7")), [rounded])
    assert formula_doubts(two_parts(["x > 1", "x > 1"], ["x < 5"]), [two_parts(["x > 1", "x < 5"], [])])
    straight, swapped = (
        problem(reading("", "2x = 6", task="choose", options=[{"letter": a, "text": b, "formal": b} for a, b in pairs]))
        for pairs in (("A3", "B4"), ("A4", "B3"))
    )
    assert (formula_doubts(straight, [straight]), len(formula_doubts(swapped, [straight]))) == ([], 1)


def test_a_relation_added_to_a_figure_or_dropped_from_it_is_a_dispute():
    plain = problem(triangle("triangle(ABC)", "AC = 5", r"\angle ACB = 90^\circ"))
    richer = problem(triangle("triangle(ABC)", "AC = 5", r"AC \perp BC", "AC = BC"))
    assert formula_doubts(richer, [plain])
    assert formula_doubts(plain, [richer])


def test_a_mark_on_the_figure_is_a_doubt_and_a_bare_shape_is_not():
    reply = triangle(given("AC = BC", "figure"), given("triangle(ABC)", "figure"), given("segment(AD)", "implied"))
    (doubt,) = doubts(reply, "Find $AB$.")
    assert "Only the model read “AC = BC”" in doubt.message
