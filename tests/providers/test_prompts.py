import json

import pytest

from chalkproof.geometry.relations.registry import PREDICATES
from chalkproof.maths.topics.registry import TOPICS
from chalkproof.providers.cross_reading import number_doubts
from chalkproof.providers.formal import reading_faults, solution_faults
from chalkproof.providers.prompts import chat_example, chat_prompt, reading_request, solving_request
from chalkproof.providers.replies import ChatReply, Examination, Reading, Solution
from chalkproof.spec import Preferences, Work
from tests.support.model_replies import READING, reading


def parts_of(schema):
    yield schema
    for inner in (*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])):
        yield from parts_of(inner)


@pytest.mark.parametrize("shape", [Reading, Solution, Examination])
def test_the_schema_is_one_that_every_service_takes(shape):
    schema = shape.strict_schema()
    assert schema["type"] == "object"
    for part in parts_of(schema):
        assert {"type"} <= set(part) <= {"type", "enum", "items", "properties", "required", "additionalProperties"}
        if part["type"] == "object":
            assert (part["required"], part["additionalProperties"]) == (list(part["properties"]), False)
    assert not any(word in json.dumps(schema) for word in ('"user"', "verdict"))


def test_the_prompt_names_every_field_and_every_relation():
    prompt = chat_prompt(Work())
    fields = {name for part in parts_of(ChatReply.strict_schema()) for name in part.get("properties", ())}
    assert [name for name in fields if f'"{name}"' not in prompt] == []
    assert all(predicate.example in prompt for predicate in PREDICATES)
    assert all(spelling in prompt for spelling in (r"\arcsin", r"\cup", "significant_figures()"))


def test_the_prompt_describes_every_operator_of_every_topic():
    prompt = chat_prompt(Work())
    assert all(f"{written}: {meaning}" in prompt for topic in TOPICS for written, meaning in topic.operators.items())


def test_a_topic_may_state_a_given_with_its_own_operator():
    problem = Reading.model_validate(reading("", "for_all(x^2 > a, x)", targets=["a"])).problem()
    assert reading_faults(problem) == []


def test_the_example_in_the_prompts_is_a_flawless_reply():
    example = ChatReply.model_validate_json(chat_example())
    problem = example.reading.problem()
    assert reading_faults(problem) == solution_faults(example.solution, problem) == []
    assert number_doubts(problem, None, is_transcribed=False) == []


@pytest.mark.parametrize("mode", ["exam", "concise", "teaching"])
def test_the_solving_prompt_has_the_reading_the_mode_and_the_language(mode):
    work = Work(preferences=Preferences(mode=mode, language="zh"))
    request = solving_request(work, Reading.model_validate(READING).problem(), ())
    assert "Simplified Chinese" in request.system
    assert ("usual slip" in request.system) == (mode == "teaching")
    assert "{{" not in request.system
    assert "x^2 - 7x + 12 = 0" in request.turns[0].text


def test_a_statement_is_never_taken_for_a_template():
    work = Work(statement=r"Simplify \frac{{{a}}}{{json}} \1")
    assert work.statement in chat_prompt(work)
    assert work.statement in reading_request(work, ()).turns[0].text
