from tests.support.window import TRIANGLE


def test_a_variant_opens_verified_and_undo_brings_the_original_back(user):
    user.paste(TRIANGLE)
    original = user.work
    user.press("Ctrl+Shift+N")
    first = user.work
    assert (user.verdict, first.diagram.kind) == ("Verified", "geometry")
    assert user.answers != ["13"]
    user.click("Another", user.window.notice)
    assert user.work.statement not in (first.statement, original.statement)
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert user.work == original


def test_a_problem_with_no_variant_stays_and_the_reason_is_shown(user):
    user.paste("Differentiate y = x^2 sin x.")
    original = user.work
    user.press("Ctrl+Shift+N")
    assert user.work is original
    assert "no numbers that could be changed" in user.notice
