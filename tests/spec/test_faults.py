import pytest
from pydantic import ValidationError

from chalkproof.spec import ProblemSpec, Region, Work
from chalkproof.spec.faults import describe_faults

BOX = {"left": 0, "top": 0, "right": 1, "bottom": 1}


@pytest.mark.parametrize(
    ("model", "fields", "en", "zh"),
    [
        (ProblemSpec, {"text": 3}, "“text” must be text.", "“text”须为文字。"),
        (ProblemSpec, {"text": "", "txet": ""}, "“txet” is not a known field.", "“txet”不是可用的字段。"),
        (
            Work,
            {"problem": {"text": "", "conditions": [{}]}},
            "“problem.conditions[0].formal” is missing.",
            "“problem.conditions[0].formal”缺失。",
        ),
        (
            ProblemSpec,
            {"text": "", "language": "fr"},
            "“language” must be 'en' or 'zh'.",
            "“language”须为 'en' 或 'zh'。",
        ),
        (Region, {**BOX, "picture": -1}, "“picture” must be at least 0.", "“picture”不能小于 0。"),
        (
            Region,
            {**BOX, "right": 0},
            "A region needs left < right and top < bottom.",
            "区域须满足 left < right 且 top < bottom。",
        ),
        (Region, [], "The value must be an object with fields.", "该值须为含有字段的对象。"),
    ],
)
def test_a_refusal_names_the_field_in_both_languages(model, fields, en, zh):
    with pytest.raises(ValidationError) as refusal:
        model.model_validate(fields)
    assert describe_faults(refusal.value) == (en, zh)


def test_a_statement_cut_in_mid_character_can_be_stored():
    stored = Work(statement="Solve 2x = 6 \ud83d").model_dump_json()
    assert Work.model_validate_json(stored).statement == "Solve 2x = 6 \ufffd"
