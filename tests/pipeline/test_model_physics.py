"""A model's physics reply, from the wire to the verdict."""

import pytest

from chalkproof.pipeline.model_engine import ModelEngine
from chalkproof.spec import Work
from tests.support.model_replies import given, reading, solution
from tests.support.scripted_server import Says, ScriptedServer

STATEMENT = "A 4 kg crate on a floor is pulled by a horizontal 20 N force. Given μ = 0.25, find its acceleration."
READING = reading(
    STATEMENT, "m = 4 kg", "F = 20 N", "mu = 0.25", task="evaluate", targets=["a"], kind="physics", subject="physics"
) | {"objects": [given("floor")]}
LAW = r"a = \frac{F - \mu m g}{m}"


@pytest.mark.parametrize(
    ("reply", "failed"),
    [
        (solution("2.55", LAW, name="a", unit="m/s^2"), set()),
        (solution("2.55", LAW, name="a", unit="m/s"), {"Unit and dimensions"}),
        (solution("5", r"a = \frac{F}{m}", name="a", unit="m/s^2"), {"Answer recomputed"}),
        (solution("2.55", r"a = \frac{F - \mu m}{m}", name="a", unit="m/s^2"), {"Dimensions of each equation"}),
    ],
)
def test_the_verdict_on_a_reply(shared_pipeline, reply, failed):
    # A model that is asked to revise sends the same again.
    with ScriptedServer(Says(READING), *[Says(reply)] * 3) as server:
        work = shared_pipeline.finish(Work(statement=STATEMENT), ModelEngine(server.profile(), shared_pipeline.worker))
    outcomes = {(check.name, check.outcome) for check in work.report.checks}
    assert work.solution.engine == "test-model"
    assert {name for name, outcome in outcomes if outcome == "failed" and "figure" not in name} == failed
    assert work.verdict == ("contradicted" if failed else "verified")
    assert ("A second route from first principles", "passed") in outcomes
