import pytest

from chalkproof.checking.validate import check_typed, validate
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Answer, AnswerSpec, Fact, ProblemSpec, Question, Step

TROLLEY = "A trolley covers 4.50 m in 1.80 s. Find its average speed."
CHOICES = "A net force of 12 N acts on a 3 kg mass. Its acceleration is\nA. 2 m/s^2\nB. 4 m/s^2\nC. 36 m/s^2"
REFRACTION = (
    "Light passes from air into glass of refractive index 1.5 at an angle of incidence of 30°. Find the"
    " angle of refraction."
)


@pytest.mark.parametrize(
    ("text", "typed", "verdict"),
    [
        (TROLLEY, "2.50 m/s", "verified"),
        (TROLLEY, "v = 9 km/h", "verified"),
        (TROLLEY, "2.50 N", "contradicted"),
        (TROLLEY, "3.1 m/s", "contradicted"),
        (TROLLEY, "4e8 m/s", "contradicted"),
        (TROLLEY, "2.50", "partly_checked"),
        (TROLLEY, "2.55 m/s", "partly_checked"),
        (REFRACTION, "19.5°", "verified"),
        (REFRACTION, "48.6°", "contradicted"),
        (CHOICES, "B", "verified"),
        (CHOICES, "C", "contradicted"),
        ("A car accelerates for 5 s. How far does it travel?", "25 m", "partly_checked"),
    ],
)
def test_a_typed_answer(text, typed, verdict):
    assert check_typed(read_statement(text), typed, "en").verdict == verdict


def verdict_on(conditions, target, latex, unit, objects=(), formal=None):
    problem = ProblemSpec(
        text="",
        type="physics",
        conditions=tuple(Fact(formal=each) for each in conditions),
        objects=tuple(Fact(formal=each) for each in objects),
        questions=(Question(task="evaluate", targets=(target,)),),
    )
    solution = AnswerSpec(steps=(Step(content="…", formal=formal),), answers=(Answer(latex=latex, unit=unit),))
    return validate(problem, None, solution, "en").verdict


def test_chains_that_disagree_withhold_verified():
    assert verdict_on(["U = 6 V", "R = 3 Ω"], "P", "12", "W") == "verified"
    assert verdict_on(["U = 6 V", "R = 3 Ω", "I = 1 A"], "P", "6", "W") == "partly_checked"


def test_two_possible_values_withhold_verified():
    assert verdict_on(["v_0 = 20 m/s", "h = 15 m", "g = 10 m/s^2"], "t", "1", "s", ["thrown_up"]) == "partly_checked"


def test_a_refractive_index_below_one_is_not_possible():
    assert verdict_on(["n_1 = 1.3", "theta_c = 44 °"], "n_2", "0.903", None, ["refraction"]) == "contradicted"


def test_an_unused_given_withholds_verified():
    assert verdict_on(["s = 6 m", "t = 2 s", "F_f = 3 N"], "v", "3", "m/s") == "partly_checked"


def test_a_given_in_a_wrong_unit_is_not_worked_with():
    assert verdict_on(["s = 6 kg", "t = 2 s"], "v", "3", "m/s") != "verified"


@pytest.mark.parametrize(("formal", "verdict"), [("F_{net} = m a", "verified"), ("F_{net} = m v", "contradicted")])
def test_the_dimensions_of_a_line(formal, verdict):
    assert verdict_on(["m = 2 kg", "a = 3 m/s^2"], "F_net", "6", "N", formal=formal) == verdict


def test_the_right_letter_does_not_carry_a_wrong_amount():
    solution = AnswerSpec(answers=[Answer(latex=r"a = 9 \mathrm{m/s^2}", choice="B")])
    assert validate(read_statement(CHOICES), None, solution, "en").verdict == "contradicted"


@pytest.mark.parametrize(
    ("spares", "verdict"),
    [
        (["t = 4 s"], "verified"),
        (["m_fuel = 2 kg", "q_fuel = 4e7 J/kg"], "verified"),
        (["m_fuel = 2 kg", "eta = 30 %"], "partly_checked"),
        (["h = 2 m"], "partly_checked"),
    ],
)
def test_only_a_given_that_cannot_matter_may_go_unused(spares, verdict):
    assert verdict_on(["F = 10 N", "s = 6 m", *spares], "W", "60", "J") == verdict
