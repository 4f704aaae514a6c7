import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from chalkproof.diagrams.figures import scene_of
from chalkproof.export import pupil
from chalkproof.export.pupil import printed_figures, pupil_view
from chalkproof.spec import Fact, Option, Picture, Question, Region, Stage
from tests.support.library import read
from tests.support.posing import KINDS, posed, tells, words_in
from tests.support.printing import encoded
from tests.support.works import TRIANGLE, worked


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=3)
@given(seed=st.integers(0, 999))
def test_no_answer_reaches_the_view(shared_pipeline, kind, seed):
    text, answer = posed(kind, seed)
    work = worked(shared_pipeline, text)
    assert tells(work.solution.model_dump_json(), answer)
    scan = Picture(name=f"{answer}.png", data=f"x = {answer}".encode())
    view = pupil_view(work.but(pictures=[scan]))
    assert view.statement == work.problem.text
    assert not tells(words_in(view), answer)
    assert view == pupil_view(work.but(solution=None, report=None, exam=None))
    assert (view.figure is not None) == (kind in ("angle", "length", "force", "circuit"))


@pytest.mark.parametrize("kind", ["angle", "length", "force", "circuit", "quadratic", "inequality", "motion chart"])
def test_the_search_for_leaks_finds_one(shared_pipeline, monkeypatch, kind):
    text, answer = posed(kind, 0)
    monkeypatch.setattr(pupil, "_figure", lambda diagram, *_: scene_of(diagram))
    work = worked(shared_pipeline, text if kind != "inequality" else f"{text} Show it on a number line.")
    assert tells(words_in(pupil_view(work)), answer)


def test_what_the_teacher_measured_is_not_shown(shared_pipeline):
    work = worked(shared_pipeline, TRIANGLE)
    measured = work.but(diagram=work.diagram.but(measures=["AB"]))
    assert tells(words_in(scene_of(measured.diagram, "question")), 13)
    assert {label.prose for label in pupil_view(measured).figure.labels} == {"$A$", "$B$", "$C$", "$5$", "$12$", "$?$"}


def test_an_answer_written_on_the_figure_is_no_given(shared_pipeline):
    work = worked(shared_pipeline, TRIANGLE)
    relations = [fact.but(origin="figure") for fact in (*work.problem.relations, Fact(formal="AB = 13"))]
    view = pupil_view(worked(shared_pipeline, work.edited(Stage.DECIDE, problem=work.problem.but(relations=relations))))
    assert (view.figure is not None, tells(view.notes[0], 12), tells(words_in(view), 13)) == (True, True, False)


@pytest.mark.parametrize("text", ["Sketch y = x^2 - 4.", "Draw a bar chart of the data: red 4, blue 7, green 9."])
def test_a_figure_that_is_asked_for_is_not_shown(shared_pipeline, text):
    work = worked(shared_pipeline, text)
    assert (work.diagram is not None, pupil_view(work).figure) == (True, None)


@pytest.mark.parametrize(
    ("text", "shown", "withheld"),
    [
        ("The graph shows a car that accelerates from rest to 20 m/s in 5 s. Find the distance travelled.", "20", "50"),
        ("如图，抛物线y=x²-2x-3与x轴交于A、B两点，求AB的长。", "$A$", "$3$"),
        ("The graph of y = x^2 - 169 is shown. Find the roots of x^2 - 169 = 0.", "169", "13"),
    ],
)
def test_a_graph_that_is_given_is_shown_bare(shared_pipeline, text, shown, withheld):
    labels = " ".join(label.prose for label in pupil_view(worked(shared_pipeline, text)).figure.labels)
    assert (shown in labels, withheld in labels) == (True, False)


def test_the_graph_that_solves_an_equation_is_not_a_given_one(shared_pipeline):
    work = worked(shared_pipeline, "Solve x^2 = 2x + 3.")
    shown = work.but(problem=work.problem.but(text="Solve $x^2 = 2x + 3$, as shown."))
    assert (work.diagram.kind, pupil_view(shown).figure) == ("function", None)


def test_a_given_graph_is_withheld_if_a_corner_had_to_be_worked_out(shared_pipeline):
    work = worked(shared_pipeline, "As shown, a car accelerates from rest at 3 m/s^2 for 7 s. Find its final velocity.")
    view = pupil_view(work)
    assert (work.diagram.kind, view.figure, view.lacks_figure) == ("chart", None, True)


def test_parts_and_options_that_the_statement_lacks_are_added():
    parts, options = [Question(label="(a)", text="Find $x$.", task="solve")], [Option(letter="A", text="$9$")]
    view = pupil_view(read("$2x = 8$.", questions=parts, options=options))
    assert view.statement == "$2x = 8$.\n(a) Find $x$.\nA. $9$"


def test_the_scan_is_given_only_on_request_and_only_its_figure(shared_pipeline):
    work = worked(shared_pipeline, "Solve 2x = 8.")
    scan = Picture(name="scan.png", data=encoded(Image.new("RGB", (200, 100)), "PNG"))
    work = work.but(pictures=[scan], problem=work.problem.but(figures=[Region(left=0.5, top=0, right=1, bottom=0.5)]))
    assert not pupil_view(work).lacks_figure
    assert pupil_view(work.but(solution=None)).lacks_figure
    assert [Image.open(io.BytesIO(each)).size for each in printed_figures(work)] == [(100, 50)]
