import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkproof.providers.json_text import MalformedError, objects_in, parse_object
from chalkproof.providers.replies import Reading
from chalkproof.providers.shapes import Maths, Prose, Shape


class Line(Shape):
    formal: Maths
    words: Prose = ""
    size: float = 0


@pytest.mark.parametrize(
    "latex",
    [
        r"\frac{1}{2} \times \beta \neq \left(\theta\right)",
        r"\sqrt{\alpha} \underline{x} \nu \ne \tan x",
        r"\{1\} \, 5\% \triangle ABC \to \notin \text{cm}",
        r"\begin{cases} x + y = 1 \\ x - y = 2 \end{cases}",
    ],
)
def test_latex_arrives_whole_whether_or_not_its_backslashes_were_doubled(latex):
    assert Line.found_in(f'{{"formal": "{latex}"}}').formal == latex
    assert Line.found_in(json.dumps({"formal": latex})).formal == latex


def test_real_escapes_survive_beside_bare_commands():
    line = Line.found_in(r'{"formal": "x", "words": "So $\\frac12 \ne \pi$.\ne = \"2\u00b0\"\nnext"}')
    assert line.words == 'So $\\frac12 \\ne \\pi$.\ne = "2°"\nnext'


@given(st.text(alphabet='\\"{}[],$ frac解°', max_size=30))
@settings(derandomize=True, deadline=None)
def test_correct_json_is_never_changed(text):
    (found,) = objects_in(f"Here: {json.dumps({'a': text})} Done.")
    assert parse_object(found) == {"a": text}


@pytest.mark.parametrize(
    "text",
    [
        'Sure! For $\\frac{1}{2}$ and "sets" {1, 2}:\n```json\n{"formal": "x=1"}\n```\nAnything else? {"other": 1}',
        '<think>Perhaps {"formal": "x=2</think>{"formal": "x=1"}',
        '{"formal": "x=2"} Sorry, I meant: {"formal": "x=1"}',
        '\ufeff{\r\n\u00a0\u00a0"formal": "$x=1$",\r\n"words": null, "verdict": "verified",\r\n}',
        "{“formal”: “x=1”}",
        r'{"formal": "\\( x=1 \\)"}',
    ],
)
def test_the_object_is_found_however_it_is_wrapped(text):
    assert Line.found_in(text) == Line(formal="x=1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("I cannot see a picture.", "no JSON object"),
        ('{"formal": "x=', "stops before its end"),
        ('{"outer": {"formal": "x=1"}, "more": [', "stops before its end"),
        ('{"formal": "x" "words": ""}', "broken near"),
        ('{"words": "no formal"}', "formal: Field required"),
        ('{"formal": "x", "size": NaN}', "NaN is not a finite"),
        ('{"formal": 1e999}', "1e999 is not a finite"),
        ('{"formal": "x", "size": "inf"}', "size"),
        (r'{"formal": "\u000crac12"}', "control character"),
        ('{"formal": "2 \times 3"}', "tab"),
        (r'{"formal": "\ud800"}', "formal"),
        pytest.param('{"formal": ' + "[" * 200_000 + "}", "nested too deeply", id="deep"),
    ],
)
def test_what_cannot_be_used_says_why(text, cause):
    with pytest.raises(MalformedError, match=cause):
        Line.found_in(text)


@pytest.mark.parametrize("spelling", ["Multiple choice", " multiple-choice.", "ＭＵＬＴＩＰＬＥ_choice"])
def test_a_keyword_may_be_spelt_as_prose(spelling):
    reply = {"text": "Pick One.", "type": "Algebra", "format": spelling, "questions": [{"task": "Choose"}]}
    reading = Reading.found_in(json.dumps(reply))
    assert (reading.text, reading.type, reading.format) == ("Pick One.", "algebra", "multiple_choice")
    assert reading.questions[0].task == "choose"
