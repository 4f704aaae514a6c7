"""Model-written replies to the chat prompt, each from a model that saw only the prompt and the picture."""

import json
from pathlib import Path

import pytest

from chalkproof.pipeline.model_engine import PastedEngine, with_pasted_reply
from chalkproof.reading.pictures import open_picture
from chalkproof.spec import Work
from chalkproof.system.cancelling import Cancel

REPLIES = sorted(Path(__file__).with_name("model_written").glob("*/reply.txt"))


@pytest.mark.parametrize("reply", REPLIES, ids=lambda reply: reply.parent.name)
def test_a_model_written_reply_needs_no_repair_and_is_checked(reply, shared_pipeline):
    expected = json.loads(reply.with_name("expected.json").read_bytes())
    start = Work(pictures=[open_picture(reply.with_name("picture.png"))])
    pasted, faults = with_pasted_reply(start, reply.read_text(encoding="utf-8"), Cancel())
    work = shared_pipeline.finish(pasted, PastedEngine(shared_pipeline.worker))
    assert faults == ()
    assert [answer.latex for answer in work.solution.answers] == expected["answers"]
    assert work.verdict in expected["verdicts"], (work.problem.uncertainties, work.report)
