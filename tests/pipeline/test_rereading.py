import pytest

from chalkproof.pipeline.engine import BuiltinEngine
from chalkproof.reading.pictures import decode, open_picture
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Stage, Work
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.folders import resource
from chalkproof.system.language import Words
from tests.support.printed_figures import A, B, C, drawn_facts, picture_of, right_triangle

STATEMENT = "In triangle ABC, ∠B = 90°, AB = 3, BC = 4{}. Find the area of the triangle."
RIGHT, WRONG, ALSO_WRONG, SHORT = (STATEMENT.format(end) for end in (", AC = 5", ", AC = 6", ", AC = 9", ""))


class ScriptedEyes(BuiltinEngine):
    def __init__(self, worker, readings):
        super().__init__(worker)
        self.readings, self.widths = list(readings), []

    def recognise(self, work, cancel):
        self.widths.append(decode(work.pictures[0]).width)
        if (text := self.readings.pop(0)) is None:
            raise ChalkproofError("no_text", Words("Nothing.", "没有。"))
        return read_statement(text)


def run(pipeline, *readings):
    engine = ScriptedEyes(pipeline.worker, readings)
    work = pipeline.finish(Work(pictures=[open_picture(resource("samples", "triangle.png"))]), engine)
    assert not engine.readings
    assert len(set(engine.widths)) == len(readings)
    return work


@pytest.mark.parametrize(
    ("readings", "kept", "verdict", "codes"),
    [
        ((RIGHT,), RIGHT, "verified", []),
        ((WRONG, RIGHT, RIGHT), RIGHT, "verified", []),
        ((WRONG, ALSO_WRONG, RIGHT), RIGHT, "partly_checked", ["reread"]),
        ((WRONG, WRONG), WRONG, "contradicted", ["GEOMETRY_INCONSISTENT"]),
        ((WRONG, SHORT, SHORT), WRONG, "contradicted", ["GEOMETRY_INCONSISTENT"]),
        ((WRONG, None), WRONG, "contradicted", ["GEOMETRY_INCONSISTENT"]),
    ],
)
def test_a_conflict_is_read_again_and_only_what_was_read_is_kept(shared_pipeline, readings, kept, verdict, codes):
    work = run(shared_pipeline, *readings)
    assert (work.problem.facts(), work.verdict) == (read_statement(kept).facts(), verdict)
    assert [doubt.code for doubt in work.problem.uncertainties] == codes
    assert any(check.name == "Picture read again" for check in work.report.checks) == any(readings[1:])


def test_mending_the_reading_clears_its_conflict(shared_pipeline):
    work = run(shared_pipeline, WRONG, WRONG)
    mended = work.edited(Stage.DECIDE, problem=work.problem.but(relations=read_statement(RIGHT).relations))
    assert shared_pipeline.finish(mended, shared_pipeline.engine("builtin")).verdict == "verified"


@pytest.mark.parametrize(
    ("statement", "code"),
    [
        (WRONG, "GEOMETRY_INCONSISTENT"),
        ("A(0, 0), B(3, 4), AB = 6. Find the midpoint of AB.", "GEOMETRY_INCONSISTENT"),
        (r"$\vec a = (1, 2)$, $\vec b = (3, 1, 2)$. Find $\vec a + \vec b$.", "DIMENSION_MISMATCH"),
    ],
)
def test_a_conflict_is_told_once_with_its_code_whoever_made_the_reading(shared_pipeline, statement, code):
    for given in (Work(statement=statement), Work(problem=read_statement(statement), stale_from=Stage.DECIDE)):
        work = shared_pipeline.finish(given, shared_pipeline.engine("builtin"))
        assert (work.verdict, [doubt.code for doubt in work.problem.uncertainties]) == ("contradicted", [code])
        assert [check.code for check in work.report.checks if check.outcome == "failed"].count(code) == 1


def test_a_printed_conflict_is_read_again_from_the_pixels_and_stands(shared_pipeline):
    page = right_triangle()
    page.length(A, C, "11", B)
    work = Work(pictures=[picture_of(page, "Find the area of the triangle.")])
    work = shared_pipeline.finish(work, shared_pipeline.engine("builtin"))
    assert (work.verdict, work.problem.rereadings) == ("contradicted", 1)
    assert "AC = 11" in drawn_facts(work.problem)
    assert [doubt.code for doubt in work.problem.uncertainties] == ["GEOMETRY_INCONSISTENT"]
