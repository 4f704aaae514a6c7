from pathlib import Path

import pytest

from chalkproof.checking.working.check import check_working
from chalkproof.reading.statements.read import read_statement


def marked(text, working):
    return check_working(read_statement(text), working.split(" ; "), "en")


@pytest.mark.parametrize(
    ("text", "working"),
    [
        ("Solve 3(x - 2) = 9.", "x - 2 = 3 ; x = 5"),
        ("Solve 3(x - 2) = 9.", "3x - 6 = 9 ; add 6 to both sides ; 3x = 15 ; x = 15/3 = 5 ; Check: 3(5 - 2) = 9"),
        ("Solve 3(x - 2) = 9.", "3x - 6 = 9 ; 3x = 15"),
        ("Solve 3x = 10.", "x = 10/3 ; x = 3.33"),
        ("Solve x^2 - 7x + 12 = 0.", "(x - 3)(x - 4) = 0 ; x - 3 = 0 ; x = 3 ; x - 4 = 0 ; x = 4"),
        ("Solve x^2 - 7x + 12 = 0.", "a = 1, b = -7, c = 12 ; x = (7 ± √(49 - 48))/2 ; x = 3, 4"),
        ("解方程 x^2 = 5x", "x(x−5)=0 ; x₁=0，x₂=5"),
        ("Solve x^4 - 5x^2 + 4 = 0.", "let t = x^2 ; t^2 - 5t + 4 = 0 ; t = 1 or t = 4 ; x = ±1 or x = ±2"),
        (r"Solve $\sqrt{x+6} = x$.", "x + 6 = x^2 ; x = 3 or x = -2 ; x = -2 does not fit, so x = 3"),
        (r"Solve $\sqrt{x+6} = x$.", "x + 6 = x^2 ; x = -2 ; x = 3 ; reject -2"),
        ("Solve 2x + 1 = 2x + 3.", "1 = 3 ; no solution"),
        ("Solve 2x + 3y = 12 and x - y = 1.", "x = y + 1 ; 2(y + 1) + 3y = 12 ; 5y = 10 ; y = 2 ; x = 3"),
        ("解不等式 4−2x>10", "解：−2x>6 ; x<−3"),
        ("Solve x^2 - x - 6 > 0.", "(x - 3)(x + 2) > 0 ; x = 3 or x = -2 ; x < -2 or x > 3"),
        ("Solve |2x - 1| < 5.", "2x - 1 < 5 ; x < 3 ; 2x - 1 > -5 ; x > -2 ; -2 < x < 3"),
        ("Simplify 2(x + 3) - (x - 1).", "2(x + 3) = 2x + 6 ; 2x + 6 - x + 1 ; = x + 7"),
        ("Factorise x^2 + 5x + 6.", "2 × 3 = 6 and 2 + 3 = 5 ; (x + 2)(x + 3)"),
        ("Evaluate 2a + b when a = 3 and b = -1.", "2a + b = 2 × 3 + (-1) ; = 6 - 1 ; = 5"),
        ("Tom has 3 bags of 4 pears and eats 2. How many are left?", "3 x 4 = 12 - 2 = 10 pears ; 10"),
        ("50 pupils ride 12 to a bus. How many buses?", "They need 50 / 12 = 5 buses. ; 20% of 50 + 2 = 12"),
        ("In △ABC, ∠C = 90°, AC = 5, BC = 12. Find AB.", "AB^2 = 25 + 144 = 169 ; AB = 13"),
        ("Solve 2x = 8.", "?? ; erm ; x = 4"),
    ],
)
def test_sound_working_is_not_accused(text, working):
    assert marked(text, working).first_wrong is None


@pytest.mark.parametrize(
    ("text", "working", "place", "said"),
    [
        ("Solve 3(x - 2) = 9.", "3(x - 2) = 9 ; 3x - 2 = 9 ; 3x = 11 ; x = 11/3", 1, "bracket"),
        ("Solve 5x - 4 = 11.", "5x = 11 - 4 ; x = 7/5", 0, "sign"),
        ("Solve 5x - 4 = 11.", "5x = 15 ; x = 4", 1, "With $x = 3$"),
        ("Solve x^2 = 5x.", "x^2 = 5x ; x = 5", 1, "lost"),
        ("Solve 3x + 2 = 11.", "3x + 2 = 11 => 3x = 13 => x = 13/3", 0, "sign"),
        ("Solve x^2 = 5x.", "Divide both sides by x: x = 5", 0, "lost"),
        ("Solve x^2 = 9.", "x = 3", 0, "lost"),
        ("解不等式 4−2x>10", "−2x>6 ; x>−3", 1, "wrong way"),
        ("Solve 2x + 1 < 7.", "2x < 8 ; x < 4", 0, "sign"),
        ("Solve 2x + 1 < 7.", "2x < 6 ; x ≤ 3", 1, "With $x = 3$"),
        ("Solve x^2 > 4.", "x > 2", 0, "does not"),
        (r"Solve $\sqrt{x+6} = x$.", "x + 6 = x^2 ; (x - 3)(x + 2) = 0 ; x = 3 or x = -2", 2, "-2"),
        ("Solve 2x + 3y = 12 and x - y = 1.", "x = y + 1 ; 2y + 1 + 3y = 12 ; y = 11/5", 1, "does not"),
        ("Simplify 2(x + 3) - (x - 1).", "= 2x + 6 - x - 1 ; = x + 7", 0, "final answer is right"),
        ("Expand (x + 3)^2.", "x^2 + 9", 0, "but"),
        ("Work out 1/2 + 1/3.", "= 3/6 + 2/6 ; = 5/12", 1, r"\frac{5}{6}"),
        ("Work out (2 + 3) * (4 - 9).", "Let A = 2 + 3 = 5 and B = 4 - 9 = 5. ; So A * B = 25", 0, "sign"),
        ("Tom has 3 bags of 4 pears and eats 2. How many are left?", "He has 3 * 4 = 14 pears. ; 12", 0, "is $12$"),
        ("In △ABC, ∠C = 90°, AC = 5, BC = 12. Find AB.", "AB^2 = 169 ; AB = 14", 1, "13"),
    ],
)
def test_the_first_wrong_line_is_found_and_explained(text, working, place, said):
    report = marked(text, working)
    assert report.first_wrong == place
    assert said in report.lines[place].detail


def test_later_lines_are_judged_by_following_through():
    report = marked("Solve 3(x - 2) = 9.", "3x - 2 = 9 ; 3x = 11 ; hmm ; x = 4")
    assert [line.outcome for line in report.lines] == ["failed", "passed", "skipped", "failed"]


def test_an_endless_line_is_left_unchecked():
    assert [line.outcome for line in marked("Solve 2x = 8.", "x = " + "1 + " * 999 + "1").lines] == ["skipped"]


@pytest.mark.parametrize(
    "line",
    ["x=\ufffd3", "x=4\ufffd1", "x=\ue0003", "x=\x003", "x=â€“3", "x=□3", "x=?3", "x=3~5", "x=3 squared", "x=3=(4"],
)
def test_a_line_with_a_broken_or_unknown_sign_is_unchecked(line):
    assert [each.outcome for each in marked("Solve 2x = 6.", line).lines] == ["skipped"]


@pytest.mark.parametrize("working", ["x = 3 ; x = \ufffd3", "x = □3 ; x = 3"])
def test_a_line_that_cannot_be_read_may_hold_the_other_root(working):
    assert marked("Solve x^2 = 9.", working).first_wrong is None


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Solve 2x + y = 9 and x + y = 5.", "try x = 4, y = 9"),
        ("Solve 3x^2 - 5x - 2 = 0.", "p^2 - 4q = 25 - 24 = 1"),
    ],
)
def test_a_sound_piece_does_not_pass_a_line_whose_conclusion_is_untested(text, line):
    assert [each.outcome for each in marked(text, line).lines] == ["skipped"]


def workings(name):
    rows = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [pytest.param(row.split(" | "), id=str(number)) for number, row in enumerate(rows[1:], 2)]


@pytest.mark.parametrize("row", workings("sound.txt"))
def test_any_valid_method_is_accepted(row):
    text, *lines = row
    assert check_working(read_statement(text), lines, "en").first_wrong is None


@pytest.mark.parametrize("row", workings("slipped.txt"))
def test_one_slip_is_found_named_and_marked_once(row):
    code, text, *lines = row
    report = check_working(read_statement(text), [line.removeprefix("! ") for line in lines], "en")
    assert [line.outcome == "failed" for line in report.lines] == [line.startswith("! ") for line in lines]
    assert code in ("-", report.lines[report.first_wrong].code)
