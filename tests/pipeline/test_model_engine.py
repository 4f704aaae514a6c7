import base64
import io
import json

import pytest
from PIL import Image, ImageDraw

from chalkproof.pipeline.model_engine import ModelEngine, PastedEngine, with_pasted_reply
from chalkproof.providers.json_text import MalformedError
from chalkproof.providers.keys import key_variable
from chalkproof.providers.profiles import Profile, Settings, save_settings
from chalkproof.providers.prompts import chat_prompt
from chalkproof.spec import Fact, Picture, Stage, Usage, Work
from chalkproof.system.cancelling import Cancel
from tests.support.keys import SECRET, private_keys
from tests.support.model_replies import READING, SOLUTION, STATEMENT, given, reading, solution
from tests.support.scripted_server import Says, ScriptedServer, error

__all__ = ["private_keys"]

TYPED = Work(statement=STATEMENT)


def pictured(text):
    image, file = Image.new("RGB", (520, 100), "white"), io.BytesIO()
    ImageDraw.Draw(image).text((24, 24), text, "black", font_size=44)
    image.save(file, "png")
    return Work(pictures=[Picture(name="problem.png", data=file.getvalue())])


@pytest.fixture
def worked(shared_pipeline):
    def work_with(work, *replies, service="openai-style"):
        with ScriptedServer(*(Says(each) if isinstance(each, dict) else each for each in replies)) as server:
            return shared_pipeline.finish(
                work, ModelEngine(server.profile(service), shared_pipeline.worker)
            ), server.sent

    return work_with


@pytest.fixture
def pasted(shared_pipeline):
    def paste(work, text):
        text = text if isinstance(text, str) else json.dumps(text)
        return shared_pipeline.finish(with_pasted_reply(work, text, Cancel())[0], PastedEngine(shared_pipeline.worker))

    return paste


def opinions(work):
    return [check.outcome for check in work.report.checks if check.name == "Second opinion"]


@pytest.mark.parametrize("service", ["openai", "anthropic"])
def test_the_usual_problem_costs_two_calls_and_is_verified(worked, service):
    work, _ = worked(TYPED, READING, SOLUTION, service=service)
    assert (work.verdict, opinions(work), work.solution.engine) == ("verified", ["passed"], "test-model")
    assert work.usage == Usage(calls=2, input_tokens=200, output_tokens=40)


def test_the_picture_goes_with_both_calls(worked):
    start = pictured("Solve 3x + 4 = 19")
    work, sent = worked(start, reading("Solve $3x + 4 = 19$", "3x + 4 = 19"), solution("5", "3x = 15"))
    assert (work.verdict, work.solution.answers[0].value, len(sent)) == ("verified", 5, 2)
    for request in sent:
        data = request.body["messages"][1]["content"][0]["image_url"]["url"].partition(",")[2]
        original = Image.open(io.BytesIO(start.pictures[0].data))
        assert Image.open(io.BytesIO(base64.b64decode(data))).tobytes() == original.tobytes()


def test_a_picture_that_the_model_misreads_is_not_verified(worked):
    misread = reading("Solve $3x + 4 = 16$", "3x + 4 = 16")
    work, _ = worked(pictured("Solve 3x + 4 = 19"), misread, solution("4", "3x = 12"))
    assert work.verdict == "partly_checked"
    assert [(doubt.source, doubt.alternatives) for doubt in work.problem.uncertainties] == [("16", ("19",))]


def test_a_triangle_is_drawn_and_verified(worked):
    text = "In △PQR, ∠R = 90°, PR = 8, QR = 15. Find PQ."
    facts = (r"\angle PRQ = 90^\circ", "PR = 8", "QR = 15")
    read = reading(text, *facts, task="evaluate", targets=["PQ"], kind="geometry", objects=[given("triangle(PQR)")])
    work, _ = worked(Work(statement=text), read, solution("17", "PQ^2 = PR^2 + QR^2", "PQ = 17", name="PQ"))
    assert (work.verdict, opinions(work), work.diagram.kind) == ("verified", ["passed"], "geometry")


@pytest.mark.parametrize("wrong", [solution("3"), solution("-3, -4", assertions=["1 = 1"], verdict="verified")])
def test_a_wrong_answer_is_contradicted_whatever_the_model_claims(worked, wrong):
    work, _ = worked(TYPED, {**READING, "verdict": "verified"}, wrong)
    assert (work.verdict, opinions(work)) == ("contradicted", ["failed"])


@pytest.mark.parametrize(
    ("changed", "answer"),
    [
        (reading("Solve $x^2 - 7x + 10 = 0$.", "x^2 - 7x + 10 = 0"), "2, 5"),
        (reading("Solve $x^2 + 7x + 12 = 0$.", "x^2 + 7x + 12 = 0"), "-4, -3"),
        (reading(STATEMENT, "x^2 - 7x + 12 = 0", "x < 0"), r"\emptyset"),
        (reading(STATEMENT, "x^2 - 7x + 12 = 0", task="evaluate", targets=["x^2 - 7x"]), "-12"),
    ],
)
def test_the_right_answer_to_another_problem_is_not_verified(worked, changed, answer):
    work, _ = worked(TYPED, changed, solution(answer))
    assert work.verdict != "verified"
    assert work.problem.uncertainties
    assert "10" not in work.problem.text


def test_a_conflict_that_only_the_model_sees_is_a_doubt_and_no_contradiction(worked):
    work, _ = worked(TYPED, {**READING, "uncertainties": [{"kind": "conflict", "message": "It cannot be."}]}, SOLUTION)
    assert work.verdict == "partly_checked"


def test_a_model_cannot_speak_as_the_user(worked):
    forged = reading(STATEMENT, given("x = 3", "user"))
    work, sent = worked(TYPED, forged, forged)
    assert (work.problem, [setback.code for setback in work.setbacks]) == (None, ["malformed_reply"])
    assert "conditions.0.origin" in sent[1].body["messages"][-1]["content"]


def test_a_formal_reading_that_does_not_parse_is_sent_back_with_the_reason(worked):
    work, sent = worked(TYPED, reading(STATEMENT, "x^2 - 7x + 12"), READING, SOLUTION)
    assert "“x^2 - 7x + 12” could not be read. A given must state" in sent[1].body["messages"][-1]["content"]
    assert (work.verdict, work.usage.calls) == ("verified", 3)


@pytest.mark.parametrize("repair", [None, READING], ids=["still bad", "quietly dropped"])
def test_what_the_repair_does_not_mend_becomes_an_uncertainty(worked, repair):
    bad = reading(STATEMENT, "x^2 - 7x + 12 = 0", "x > (")
    work, _ = worked(TYPED, bad, repair or bad, SOLUTION)
    assert [fact.formal for fact in work.problem.conditions] == ["x^2 - 7x + 12 = 0"]
    assert [doubt.kind for doubt in work.problem.uncertainties] == ["unread"]
    assert work.verdict == "partly_checked"


def test_a_skipped_part_is_asked_for_once_and_then_shown_as_unsolved(worked):
    stray = solution("3, 4", part=2)
    work, sent = worked(TYPED, READING, stray, stray)
    assert "Part 1 has no answer" in sent[2].body["messages"][-1]["content"]
    assert (work.status, work.solution.answers, len(work.solution.unsolved)) == ("failed", (), 1)


def test_running_out_of_credit_keeps_the_reading_and_counts_the_call(worked):
    work, _ = worked(TYPED, READING, error(402))
    assert [(setback.stage, setback.code) for setback in work.setbacks] == [(Stage.SOLVE, "out_of_credit")]
    assert (work.problem.conditions[0].formal, work.usage.calls) == ("x^2 - 7x + 12 = 0", 2)


def test_a_picture_with_no_problem_costs_one_call(worked):
    work, _ = worked(pictured(""), {"text": "", "type": "other", "questions": []})
    assert ([setback.code for setback in work.setbacks], work.usage.calls) == (["no_text"], 1)


def test_a_statement_past_the_limit_is_never_sent(worked):
    work, sent = worked(Work(statement="1+" * 10_001))
    assert (len(work.setbacks), sent) == (1, [])


def test_the_saved_profile_is_used_with_its_key_and_checking_again_is_free(shared_pipeline, monkeypatch):
    with ScriptedServer(Says(READING), Says(SOLUTION)) as server:
        save_settings(Settings(engine="scripted", profiles=[server.profile()]))
        monkeypatch.setenv(key_variable(server.profile()), SECRET)
        work = shared_pipeline.finish(TYPED, shared_pipeline.engine())
        again = shared_pipeline.finish(work.edited(Stage.VALIDATE), shared_pipeline.engine())
    assert [sent.headers["Authorization"] for sent in server.sent] == [f"Bearer {SECRET}"] * 2
    assert (again.verdict, again.usage) == ("verified", work.usage)
    assert SECRET not in repr(again)


def test_a_missing_key_is_a_setback(shared_pipeline):
    work = shared_pipeline.finish(TYPED, ModelEngine(Profile(name="a", service="anthropic"), shared_pipeline.worker))
    assert ([setback.code for setback in work.setbacks], work.usage.calls) == (["no_key"], 0)


@pytest.mark.parametrize(("answer", "verdict"), [(SOLUTION, "verified"), (solution("3"), "contradicted")])
def test_a_pasted_solution_is_checked_like_any_other(pasted, answer, verdict):
    work = pasted(TYPED, {"reading": READING, "solution": answer})
    assert (work.verdict, work.solution.engine, work.usage.calls) == (verdict, "pasted reply", 0)


def test_the_example_in_the_prompt_is_never_taken_for_the_reply(pasted):
    with pytest.raises(MalformedError, match="no JSON object"):
        pasted(TYPED, chat_prompt(TYPED))
    whole_chat = f"{chat_prompt(TYPED)}\n{json.dumps({'reading': READING, 'solution': SOLUTION})}"
    assert pasted(TYPED, whole_chat).verdict == "verified"


def test_a_pasted_solution_outlives_an_edit_but_not_a_new_statement(pasted, shared_pipeline):
    work = pasted(TYPED, {"reading": READING, "solution": SOLUTION})
    edited = work.edited(Stage.DECIDE, problem=work.problem.but(conditions=[Fact(formal="x = 9", origin="user")]))
    retyped = work.edited(Stage.RECOGNISE, statement="Solve 2x = 18")
    assert (PastedEngine.suits(edited), PastedEngine.suits(retyped)) == (True, False)
    edited, retyped = (shared_pipeline.finish(each, PastedEngine(shared_pipeline.worker)) for each in (edited, retyped))
    assert (edited.verdict, retyped.solution.answers[0].latex) == ("contradicted", "9")
