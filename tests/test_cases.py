"""Whole requests through `op`, from the files in cases/."""

import json
import re
from pathlib import Path

import pint
import pytest

from chalkproof.cli.op import reply_to

FOLDER = Path(__file__).parent / "cases"
CASES = [
    pytest.param(case, id=f"{path.stem}-{case['id']}")
    for path in sorted(FOLDER.glob("*.jsonl"))
    for case in map(json.loads, path.read_text("utf-8").splitlines())
]


def spelling(latex):
    return re.sub(r"\\left|\\right|[\s{}]", "", latex)


def assert_answer(answer, wanted):
    if "latex" in wanted:
        assert spelling(answer["latex"]) == spelling(wanted["latex"])
    if "value" in wanted:
        value = answer["value"]
        if "unit" in wanted:
            value = pint.Quantity(value, answer["unit"]).to(wanted["unit"]).magnitude
        assert value == pytest.approx(wanted["value"], rel=1e-3)
    assert answer["choice"] == wanted.get("choice")
    assert re.search(wanted.get("like", ""), answer["latex"])


@pytest.mark.parametrize("case", CASES)
def test_case(case, chalkproof, monkeypatch):
    monkeypatch.chdir(FOLDER)
    reply, expect = reply_to(json.dumps(case["request"]), chalkproof), dict(case["expect"])
    if expect.pop("error", False):
        assert reply["error"]["code"] != "internal_error"
        return
    result = reply["result"]
    assert "internal_error" not in json.dumps(result)
    if expect.pop("declined", False):
        assert result["verdict"] != "verified"
        assert result["uncertainties"], "a refusal says why"
    if "answers" in expect:
        for answer, wanted in zip(result["answers"], expect.pop("answers"), strict=True):
            assert_answer(answer, wanted)
    if "verdict" in expect:
        assert result["verdict"] in expect.pop("verdict")
    if "svg" in expect:
        assert bool(result["svg"]) == expect.pop("svg")
    if "problems" in expect:
        assert len(result["problems"]) == expect.pop("problems")
    assert {name: result[name] for name in expect} == expect
