import pytest

from chalkproof.export.markdown import sheet_markdown
from chalkproof.export.report import report_sheet
from chalkproof.pipeline.model_engine import ModelEngine
from chalkproof.spec import Preferences, Stage, Work
from tests.support.keys import private_keys
from tests.support.model_replies import READING, SOLUTION, STATEMENT, solution
from tests.support.scripted_server import Says, ScriptedServer, error

__all__ = ["private_keys"]

WRONG = solution("-3, -4", "(x + 3)(x + 4) = 0")
NO_REMARKS = {"remarks": []}


@pytest.fixture
def worked(shared_pipeline):
    def work_with(start, *replies):
        work = start if isinstance(start, Work) else Work(statement=STATEMENT, preferences=Preferences(quality=start))
        with ScriptedServer(*(Says(each) if isinstance(each, dict) else each for each in replies)) as server:
            return shared_pipeline.finish(work, ModelEngine(server.profile(), shared_pipeline.worker)), server.sent

    return work_with


@pytest.mark.parametrize(("quality", "rounds"), [("fast", 0), ("balanced", 1), ("high", 2)])
def test_quality_sets_the_number_of_rounds(worked, quality, rounds):
    examined = [NO_REMARKS] if quality == "high" else []
    work, sent = worked(quality, READING, WRONG, *examined, WRONG, WRONG, WRONG)
    assert [revision.kept for revision in work.revisions] == [False] * rounds
    assert (work.verdict, len(sent), work.exam.marks[0].answer) == ("contradicted", 2 + len(examined) + rounds, 0)


def test_failed_checks_go_back_and_the_sheet_shows_what_changed(worked):
    work, sent = worked("balanced", READING, WRONG, SOLUTION)
    *_, earlier, faults = sent[-1].body["messages"]
    assert "(x + 3)(x + 4) = 0" in str(earlier)
    assert "the givens lead to $3" in str(faults)
    assert (work.verdict, work.exam.earned, work.usage.calls) == ("verified", 5, 3)
    sheet = sheet_markdown(report_sheet(work))
    assert "**Answer:** $x = -3$ or $x = -4$ → $x = 3$ or $x = 4$" in sheet
    assert "**Removed:** $(x + 3)(x + 4) = 0$" in sheet
    assert "internal estimate" in sheet


@pytest.mark.parametrize("reply", [error(402, "No credit."), {"parts": [{"part": 1, "unsolved": "Too hard."}]}])
def test_a_revision_that_fails_or_gives_up_leaves_the_solution(worked, reply):
    work, _ = worked("balanced", READING, WRONG, reply)
    assert (work.verdict, work.solution.answers[0].latex, work.revisions[0].kept) == ("contradicted", "-3, -4", False)


def test_checking_an_edit_calls_no_model(worked):
    work, _ = worked("high", READING, SOLUTION, NO_REMARKS)
    edited = work.solution.but(answers=[{"latex": "5"}])
    after, sent = worked(work.edited(Stage.VALIDATE, solution=edited))
    assert (after.verdict, after.solution, sent) == ("contradicted", edited, [])


def test_at_high_a_model_examines_too(worked):
    remarks = {"remarks": [{"part": 1, "kind": "missing_step", "message": "No check.", "mend": "Check."}], "mark": 99}
    work, _ = worked("high", READING, SOLUTION, remarks)
    assert ([remark.by for remark in work.exam.remarks], work.exam.earned, work.verdict) == (["model"], 4, "verified")


def test_the_rules_stand_in_for_a_model_that_fails(worked):
    work, _ = worked("high", READING, SOLUTION, error(402, "No credit."))
    assert (work.status, work.exam.earned) == ("ok", 5)
    assert "credit" in work.exam.fallback
