import pytest

from tests.support.verdicts import problem_of, report_on

QUADRATIC = problem_of("solve", "x^2-7x+12=0", "x")


def outcome_of(assertion):
    checks = report_on(QUADRATIC, "3, 4", assertions=(assertion,)).checks
    return next(check.outcome for check in checks if check.name == "The solver's assertion")


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("x = 4", "x = 5"),
        ("x > 2", "x < 3"),
        (r"(a + b)^2 \equiv a^2 + 2ab + b^2", r"(a + b)^2 \equiv a^2 + b^2"),
        (r"\sqrt{2} \approx 1.41", r"\sqrt{2} \approx 1.45"),
        (r"35^2 \approx 1200", r"35^2 \approx 1400"),
        (r"\frac{d}{dx}(x^3) = 3x^2", r"\frac{d}{dx}(x^3) = 2x^2"),
        (r"\int \cos x\,dx = \sin x + C", r"\int \cos x\,dx = -\sin x + C"),
        (r"\int_0^2 t\,dt = 2", r"\int_0^2 t\,dt = 4"),
        ("72 km/h = 20 m/s", "72 km/h = 20 m"),
    ],
)
def test_each_kind_of_assertion_can_pass_and_fail(true, false):
    assert (outcome_of(true), outcome_of(false)) == ("passed", "failed")


@pytest.mark.parametrize("assertion", ["1 = 1", "x = x", "t^2 - 3t = 0", r"\frac{dy}{dx} = 2x", "it is right"])
def test_an_idle_or_untestable_assertion_is_skipped(assertion):
    assert outcome_of(assertion) == "skipped"
