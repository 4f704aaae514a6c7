import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from chalkproof.export.markdown import prose_markdown, sheet_markdown
from chalkproof.export.report import report_sheet
from chalkproof.spec import Fact, Stage
from chalkproof.spec.prose import literal
from tests.support.works import QUADRATIC, TRIANGLE, worked

RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def assert_comes_out_as_typed(text):
    rendered = RENDERER.render(prose_markdown(literal(text)))
    inner = re.fullmatch(r"<p>([^<]*)</p>\n", rendered.replace("<br />", ""))
    assert inner, rendered
    assert html.unescape(inner[1]).split() == text.split()


@pytest.mark.parametrize(
    "text",
    ["$3 and $8", "<b>bold</b>", "# one", "a | b\n--|--", "_a_ *b*", "1. item", "- item", "a\n===", "![x](y)", "&lt;"],
)
def test_text_stays_text(text):
    assert_comes_out_as_typed(text)


@given(st.text("ab1 .)\n#*_-+=<>[](|`~&$!", min_size=1).filter(str.strip))
def test_any_text_stays_text(text):
    assert_comes_out_as_typed(text)


@pytest.mark.parametrize(
    ("prose", "markdown"),
    [
        ("so $x_1 = 2$.", "so $x_1 = 2$."),
        ("若$a=1$，则", "若 $a=1$ ，则"),
        (r"$\{1, 2\}$", r"$`\{1, 2\}`$"),
        ("$a<b$", "$`a< b`$"),
        (r"\$3 for $x$", r"<span>\$</span>3 for $x$"),
    ],
)
def test_maths_is_written_so_that_markdown_leaves_it_alone(prose, markdown):
    assert prose_markdown(prose) == markdown


def test_a_report_has_the_answer_the_verdict_and_the_checks(shared_pipeline):
    markdown = sheet_markdown(report_sheet(worked(shared_pipeline, TRIANGLE)))
    assert "**Answer:** $AB = 13$" in markdown
    assert "## Verdict: Verified" in markdown
    assert "- **Passed:**" in markdown


def test_a_stale_sheet_claims_nothing(shared_pipeline):
    markdown = sheet_markdown(report_sheet(worked(shared_pipeline, TRIANGLE).edited(Stage.VALIDATE)))
    assert "Verdict: Unchecked" in markdown
    assert "Passed" not in markdown


def test_a_corrected_given_is_shown_beside_the_statement(shared_pipeline):
    work = worked(shared_pipeline, QUADRATIC)
    problem = work.problem.but(conditions=(Fact(formal="x^2 = 16", origin="user"),))
    markdown = sheet_markdown(report_sheet(worked(shared_pipeline, work.edited(Stage.DECIDE, problem=problem))))
    assert "corrected givens:** $x^{2} = 16$" in markdown
