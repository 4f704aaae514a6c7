import pytest

from chalkproof.export.answer_prose import answer_prose
from chalkproof.spec.prose import runs
from chalkproof.typesetting.converter import maths_to_typst
from tests.support.physics import worked


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("A trolley covers 4.50 m in 1.80 s. Find its average speed.", "2.50"),
        ("A trolley covers 10 m in 3 s. Find its average speed.", "3.33"),
        ("A trolley covers 10 m in 3 s. Find its average speed to 1 decimal place.", "3.3"),
        ("What is the frequency of light of wavelength 6.0×10^-7 m?", r"5.0 \times 10^{14}"),
    ],
)
def test_the_answer_has_the_figures_of_its_givens(text, latex):
    assert worked(text)[1].answers[0].latex == latex


def test_a_step_runs_law_substitution_result():
    (step,) = worked("A net force of 12 N acts on a 3 kg mass. Find its acceleration.")[1].steps
    assert step.content.endswith(r"\frac{12\,\mathrm{N}}{3\,\mathrm{kg}} = 4\,\mathrm{m/s^{2}}$")
    assert step.reason == "Newton's second law"


def test_what_is_assumed_is_stated():
    assumptions = " ".join(worked("A stone is dropped from a height of 5 m. How fast does it land?")[1].assumptions)
    assert all(words in assumptions for words in ("g = 9.8", "v_{0} = 0", "Air resistance"))


def test_a_missing_given_is_named_as_the_cause():
    solution = worked("A car accelerates for 5 s. How far does it travel?")[1]
    assert not solution.answers
    assert "missing" in solution.unsolved[0].reason


@pytest.mark.parametrize(
    "text",
    [
        "质量为500g的金属，温度从100℃降低到20℃，放出3.52*10^4J的热量，求它的比热容。",
        "What charge is on a 2 μF capacitor at 6 V, in μC?",
        "A 2 kΩ resistor is across 6 V. Find the current.",
    ],
)
def test_every_formula_can_be_typeset(text):
    solution = worked(text, "teaching")[1]
    prose = [*(step.content + step.note for step in solution.steps), answer_prose(solution.answers[0], "en")]
    assert all(maths_to_typst(run.text) for line in prose for run in runs(line) if run.is_maths)
