from chalkproof.gui.report.standing import standing
from chalkproof.spec import Setback, Stage, Work


def test_the_maths_in_a_setback_is_shown_without_its_markup():
    setback = Setback(stage=Stage.SOLVE, code="unsolved", message=r"Nothing fixes $x$.")
    message = standing(Work(setbacks=(setback,), stale_from=None), False, print)
    assert message.text == "Nothing fixes x."
