import pytest

from chalkproof.checking.validate import validate
from tests.support.physics import posed, solved


@pytest.mark.parametrize(
    ("reading", "typed", "verdict"),
    [
        ("F = 300 N; s = 20 m; W", "6000", "verified"),
        ("F = 300 N; s = 20 m; W", "6001", "partly_checked"),
        ("F = 125 N; s = 25 m; W", "3100", "verified"),
        ("s = 100 m; t = 3 s; v", "33.3", "verified"),
        ("m = 10 kg; F_g", "98.1", "verified"),
    ],
)
def test_a_near_miss_passes_only_where_rounding_or_a_constant_explains_it(reading, typed, verdict):
    problem = posed(reading)
    solution, _ = solved(problem)
    claimed = solution.but(answers=(solution.answers[0].but(latex=typed, value=None),), steps=())
    assert validate(problem, None, claimed, "en").verdict == verdict
