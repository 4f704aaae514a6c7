from chalkproof.spec import Stage, ValidationReport, Work


def test_an_edit_withdraws_the_verdict():
    work = Work(report=ValidationReport(verdict="verified"))
    assert (work.verdict, work.edited(Stage.VALIDATE).verdict) == ("verified", "unchecked")


def test_the_earliest_edit_decides_where_to_rerun():
    assert Work().edited(Stage.DECIDE).edited(Stage.VALIDATE).stale_from == Stage.DECIDE
    assert Work().edited(Stage.VALIDATE).edited(Stage.DECIDE).stale_from == Stage.DECIDE
