from tests.support.solving import solved

RADICAL = r"solve | x | \sqrt{x+6}=x"


def test_a_linear_equation_is_written_as_in_an_exercise_book():
    lines = [step.content for step in solved("solve | x | 2(x-3)=5x+9").steps]
    assert lines == ["$2x - 6 = 5x + 9$", "$2x - 5x = 9 + 6$", "$-3x = 15$", "$x = -5$"]


def test_a_chinese_script_opens_and_concludes_in_the_usual_way():
    steps = solved(RADICAL, language="zh").steps
    assert steps[0].content.startswith("解：")
    assert any("舍去" in step.content for step in steps)
    assert (steps[-1].content, steps[-1].earns_mark) == ("∴ $x = 3$", True)


def test_the_concise_mode_keeps_the_key_lines_and_the_last():
    full, brief = ([step.content for step in solved(RADICAL, mode).steps] for mode in ("exam", "concise"))
    assert set(brief) < set(full)
    assert brief[-1] == full[-1]


def test_only_the_teaching_mode_has_notes():
    assert any("false roots" in step.note for step in solved(RADICAL, "teaching").steps)
    assert not any(step.note for step in solved(RADICAL).steps)


def test_the_method_asked_for_is_used():
    reasons = [step.reason for step in solved("solve | x | x^2-5x+6=0 | method(quadratic_formula)").steps]
    assert "Quadratic formula" in reasons


def test_a_line_in_one_case_claims_nothing_about_the_others():
    formals = [step.formal for step in solved("solve | x | 4^x-6*2^x+8=0").steps]
    assert r"x = 1 \lor 2^{x} = 4" in formals
