import json
import subprocess
import sys

import pytest

from chalkproof.cli.op import reply_to
from chalkproof.typesetting.compiler import compile_document
from tests.support.works import IMAGES, QUADRATIC, TRIANGLE


@pytest.fixture
def ask(chalkproof):
    return lambda **request: reply_to(json.dumps(request), chalkproof)


def serve(data):
    done = subprocess.run([sys.executable, "-m", "chalkproof", "op"], input=data, capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_bad_lines_get_errors_and_the_next_is_served_in_order():
    lines = [
        b"{oops",
        b"[1]",
        b"\xff\xfd",
        b'{"id": NaN}',
        b"[" * 99_999,
        b"",
        b'{"id":[7],"op":"solve","text":"2x=6"}',
    ]
    replies = serve(b"\r\n".join(lines))
    assert [reply["ok"] for reply in replies] == [False] * 5 + [True]
    assert (replies[-1]["id"], replies[-1]["result"]["answers"][0]["latex"]) == ([7], "3")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_same_request_gets_the_same_reply_however_it_is_saved(encoding, ask):
    request = {"op": "solve", "text": TRIANGLE}
    assert serve(json.dumps(request, ensure_ascii=False).encode(encoding)) == [ask(**request)]


@pytest.mark.parametrize(
    ("request_", "named"),
    [
        ({"op": "solve", "text": 12}, "text"),
        ({"op": "solve"}, "exactly one"),
        ({"op": "solve", "text": "1+1", "engine": "nobody"}, "nobody"),
        ({"op": "render", "diagram": {"kind": "geometry"}}, "points"),
        ({"op": "validate", "problem": {"text": ""}}, "a diagram, a solution or both"),
        ({"op": ["solve"]}, "The ops are"),
    ],
)
def test_an_error_names_its_cause(ask, request_, named):
    assert named in ask(**request_)["error"]["message"]


@pytest.mark.parametrize("text", [QUADRATIC, TRIANGLE])
def test_the_specs_of_a_result_replay(ask, text):
    result = ask(op="solve", text=text)["result"]
    specs = {name: result[name] for name in ("problem", "diagram", "solution")}
    assert ask(op="solve", problem=specs["problem"])["result"] == result
    assert ask(op="render", diagram=specs["diagram"])["result"]["svg"] == result["svg"]
    assert ask(op="validate", **specs)["result"]["verdict"] == "verified"
    specs["diagram"]["points"][0]["y"] += 1
    specs["diagram"]["points"][0]["x"] += 1
    assert ask(op="validate", **specs)["result"]["verdict"] == "contradicted"


def test_a_problem_that_runs_over_a_page_is_read_whole(ask, tmp_path):
    pages = "#set page(width:8cm,height:3cm)\nSolve $(x - 3)(x + 3) = 0$\n#pagebreak()\nwhere $x > 0$."
    (tmp_path / "two.pdf").write_bytes(compile_document(pages, "pdf"))
    assert ask(op="solve", image=str(tmp_path / "two.pdf"))["result"]["answers"][0]["latex"] == "3"
    assert len(ask(op="read", image=str(tmp_path / "two.pdf"))["result"]["problems"]) == 1


def test_read_gives_the_statement_without_its_number(ask):
    (problem,) = ask(op="read", image=str(IMAGES / "item-number.png"))["result"]["problems"]
    assert problem["number"].isdigit()
    assert "$" in problem["text"]
    assert not problem["text"].startswith(problem["number"])
