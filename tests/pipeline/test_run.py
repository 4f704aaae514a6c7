import subprocess
import sys

import pytest

from chalkproof.pipeline.engine import BuiltinEngine
from chalkproof.spec import Answer, AnswerSpec, Fact, Stage, Usage, Work
from chalkproof.system.cancelling import Cancel, CancelledError
from tests.support.works import QUADRATIC, TRIANGLE, worked


def events(pipeline, work, engine=None):
    return list(pipeline.run(work, engine or pipeline.engine("builtin"), Cancel()))


def test_every_stage_reports_and_the_work_is_stale_until_the_end(shared_pipeline):
    *earlier, last = events(shared_pipeline, Work(statement=TRIANGLE))
    assert [(e.stage, e.state) for e in (*earlier, last)] == [
        (s, state) for s in Stage for state in ("started", "skipped" if s is Stage.REVISE else "done")
    ]
    assert {event.work.verdict for event in earlier} == {"unchecked"}
    assert (last.work.verdict, last.work.status) == ("verified", "ok")


def test_an_edited_given_reruns_what_follows_and_is_not_read_over(shared_pipeline):
    work = worked(shared_pipeline, QUADRATIC)
    problem = work.problem.but(conditions=(Fact(formal="2x = 18", origin="user"),))
    progress = events(shared_pipeline, work.edited(Stage.DECIDE, problem=problem))
    after = progress[-1].work
    assert progress[0].stage == Stage.DECIDE
    assert ([answer.latex for answer in after.solution.answers], after.diagram) == (["9"], None)


def test_a_failed_reading_leaves_nothing_of_the_problem_before(shared_pipeline):
    work = worked(shared_pipeline, TRIANGLE).edited(Stage.RECOGNISE, statement="x" * 20_001)
    after = worked(shared_pipeline, work)
    assert (after.problem, after.diagram, after.solution, after.report) == (None, None, None, None)
    assert "20,000" in after.setbacks[0].message


def test_a_wrong_answer_from_an_engine_is_contradicted(shared_pipeline):
    class OneRoot(BuiltinEngine):
        def solve(self, work, problem, cancel):
            return AnswerSpec(answers=(Answer(name="x", latex="4", value=4),))

    work = shared_pipeline.finish(Work(statement=QUADRATIC), OneRoot(shared_pipeline.worker))
    assert work.verdict == "contradicted"


def test_a_fault_in_a_stage_becomes_a_setback(shared_pipeline, caplog):
    class Faulty(BuiltinEngine):
        def solve(self, work, problem, cancel):
            raise KeyError("oops")

    work = shared_pipeline.finish(Work(statement=QUADRATIC), Faulty(shared_pipeline.worker))
    assert [(setback.stage, setback.code) for setback in work.setbacks] == [(Stage.SOLVE, "internal_error")]
    assert (work.status, work.verdict) == ("failed", "unchecked")
    assert "oops" in caplog.text


def test_cancel_stops_before_the_next_stage(shared_pipeline):
    cancel = Cancel()
    run = shared_pipeline.run(Work(statement=TRIANGLE), shared_pipeline.engine("builtin"), cancel)
    next(run)
    cancel.request()
    with pytest.raises(CancelledError):
        next(run)


def test_a_typed_problem_loads_no_heavy_library_outside_the_worker():
    program = (
        "import sys; from chalkproof.api import Chalkproof; c = Chalkproof();"
        f"print(c.solve({TRIANGLE!a}).verdict, c.solve({QUADRATIC!a}).verdict,"
        "[name for name in ('sympy', 'pint', 'PySide6', 'requests', 'onnxruntime') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "verified verified []"


def test_the_calls_of_a_cancelled_run_are_counted(shared_pipeline):
    class Interrupted(BuiltinEngine):
        def recognise(self, work, cancel):
            raise CancelledError

        def take_usage(self):
            return Usage(calls=1)

    run = shared_pipeline.run(Work(statement=QUADRATIC), Interrupted(shared_pipeline.worker), Cancel())
    _, last = next(run), next(run)
    assert (last.state, last.work.usage.calls, last.work.stale_from) == ("cancelled", 1, Stage.RECOGNISE)
    with pytest.raises(CancelledError):
        next(run)
