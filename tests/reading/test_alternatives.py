import pytest

from chalkproof.reading.alternatives import choices_for, doubtful_passages
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.spec import ProblemSpec, Region, Uncertainty
from tests.support.transcripts import problems_in

LINE = Region(left=0, top=0.4, right=1, bottom=0.6)


def doubt(source, *alternatives, at=0.5):
    region = LINE.but(left=at - 0.02, right=at + 0.02)
    return Uncertainty(kind="doubtful", message="?", source=source, alternatives=alternatives, region=region)


@pytest.mark.parametrize(
    ("at", "statement"), [(0.62, "Solve $8x + 3 = 33$"), (0.78, "Solve $3x + 8 = 33$"), (0.97, "Solve $3x + 3 = 38$")]
)
def test_the_character_at_the_doubtful_place_is_the_one_replaced(at, statement):
    [problem] = problems_in([Transcript((TextLine("12. Solve $3x+3=33$", LINE, (doubt("3", "8", at=at),)),))])
    assert [choice.statement for choice in choices_for(problem, problem.uncertainties[0])] == [statement]


def test_only_the_formula_that_holds_the_doubt_is_marked():
    [problem] = problems_in([Transcript((TextLine("Solve $x+y=3$ and $x-y=3$", LINE, (doubt("3", at=0.97),)),))])
    assert doubtful_passages(problem, problem.uncertainties[0]) == ["$x - y = 3$"]


def test_with_no_place_known_each_occurrence_is_offered_but_no_letter_of_a_command():
    choices = choices_for(ProblemSpec(text=r"$\frac{a}{2} = a$"), doubt("a", "α"))
    assert [choice.statement for choice in choices] == [r"$\frac{\alpha{}}{2} = a$", r"$\frac{a}{2} = \alpha{}$"]


def test_a_sign_is_found_by_its_command():
    [choice] = choices_for(ProblemSpec(text=r"Solve $x \le 3 \left(1\right)$"), doubt("≤", "<"))
    assert choice.statement == r"Solve $x < 3 \left(1\right)$"


def test_a_label_of_the_figure_is_not_looked_for_in_the_statement():
    assert choices_for(ProblemSpec(text="$AB = 3$", figures=(LINE,)), doubt("3", "8")) == []
