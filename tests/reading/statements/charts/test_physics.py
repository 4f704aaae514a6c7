import pytest

from chalkproof.diagrams import figures
from chalkproof.reading.statements.read import read_statement
from tests.support.plots import drawn, failures


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ("A 4 kg crate slides down a smooth 20° slope. Draw a free-body diagram and find its acceleration.", "force"),
        ("A 2 kg book rests on a table. Draw the forces acting on the book.", "force"),
        ("Draw a force diagram for a 5 kg crate at rest on a 25° slope.", "force"),
        ("质量为3 kg的木块静止在倾角为20°的斜面上，画出木块的受力示意图。", "force"),
        ("Draw a ray diagram for an object 24 cm from a converging lens of focal length 8 cm.", "optics"),
        ("一束光以40°的入射角射到平面镜上，请画出光路图。", "optics"),
        ("Draw the circuit: a 9 V battery in series with a 1 Ω resistor and a 2 Ω resistor.", "circuit"),
    ],
)
def test_a_figure_that_is_asked_for_is_drawn(statement, kind):
    problem, diagram = drawn(statement)
    assert (diagram.kind, failures(problem, diagram)) == (kind, [])
    assert figures.shows(diagram, problem, problem.questions[-1])


def test_forces_are_not_vouched_for_where_friction_is_in_doubt():
    problem, diagram = drawn("A 4 kg crate is on a 20° slope. Draw a force diagram.")
    assert not figures.shows(diagram, problem, problem.questions[-1])


def test_a_request_may_run_over_a_line():
    problem = read_statement("A car accelerates from rest to 12 m/s in 4 s. Sketch the\nvelocity-time graph.")
    assert ([question.task for question in problem.questions], problem.uncertainties) == (["sketch"], ())
