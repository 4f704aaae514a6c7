from chalkproof.export.latex import prose_latex, sheet_latex
from chalkproof.export.report import report_sheet
from tests.support.works import TRIANGLE, worked


def test_text_is_escaped_and_maths_is_not():
    assert prose_latex(r"\$3, 5% of a_b \input $x_1$") == r"\$3, 5\% of a\_b \textbackslash{}input $x_1$"


def test_a_sheet_lists_its_steps_and_answer(shared_pipeline):
    work = worked(shared_pipeline, TRIANGLE)
    latex = sheet_latex(report_sheet(work))
    assert latex.split(r"\end{enumerate}")[0].count(r"\item") == len(work.solution.steps)
    assert r"\textbf{Answer:} $AB = 13$" in latex
