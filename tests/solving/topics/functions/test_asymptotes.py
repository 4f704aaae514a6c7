import pytest

from chalkproof.checking.topics.functions.features import SHAPED
from chalkproof.maths.parser import parse
from chalkproof.maths.topics.functions.mappings import mapping
from chalkproof.maths.tree import apply
from chalkproof.spec import Work


@pytest.mark.parametrize(
    ("statement", "answer"),
    [
        ("Sketch y = (3x - 1)/(x + 2) and find its asymptotes.", "x = -2, y = 3"),
        ("Find the oblique asymptote of y = (x^2 + 1)/(x - 1).", "y = x + 1"),
        ("Find the vertical asymptotes of f(x) = (x - 1)/(x^2 - 1).", "x = -1"),
        ("Find the asymptotes of y = 3 + 10^(-2x).", "y = 3"),
        ("Find the asymptotes of y = |x - 10|.", r"\emptyset"),
        ("Find the asymptotes of y = tan 2x for 0 ≤ x ≤ π.", r"x = \frac{\pi}{4}, x = \frac{3\pi}{4}"),
        ("求函数f(x)=ln(x-1)的渐近线。", "x = 1"),
        ("Find the asymptotes of y = (x^2 - 1)/(x - 1).", r"\emptyset"),
    ],
)
def test_asymptotes_are_found_and_verified(shared_pipeline, statement, answer):
    work = shared_pipeline.finish(Work(statement=statement), shared_pipeline.engine("builtin"))
    assert ([each.latex for each in work.solution.answers], work.verdict) == ([answer], "verified")


def test_asymptotes_without_end_are_declined_with_what_to_do(shared_pipeline):
    work = shared_pipeline.finish(
        Work(statement="Find the asymptotes of y = tan 2x."), shared_pipeline.engine("builtin")
    )
    assert (work.solution.answers, work.verdict) == ((), "unchecked")
    assert "only on an interval" in work.solution.unsolved[0].reason


@pytest.mark.parametrize("answer", ["x = -1", "x = -1, x = 1, y = 0", "y = -1, x = 0", "x = -1, y = x"])
def test_a_line_too_few_too_many_or_turned_is_refuted(answer):
    target = apply("graph_asymptotes", mapping(parse("(x - 1)/(x^2 - 1)"), "x"))
    assert SHAPED["graph_asymptotes"](target, parse(answer), {}).outcome == "failed"
