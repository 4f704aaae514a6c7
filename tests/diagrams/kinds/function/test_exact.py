import pytest

from tests.support.plots import drawn, labels


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        ("x^2 - 3", r"$\sqrt{3}$"),
        ("x^3 - 2x", r"$\left(\frac{\sqrt{6}}{3}, -\frac{4\sqrt{6}}{9}\right)$"),
        ("x e^(-x)", r"$\left(1, e^{-1}\right)$"),
        ("x^2 - x - 1", r"$B\left(\frac{1 + \sqrt{5}}{2}, 0\right)$"),
        ("1/(x^2 - 5)", r"$x = \sqrt{5}$"),
        ("x^3 - x - 1", "$1.32$"),
    ],
)
def test_a_landmark_is_exact_where_it_has_a_school_form(formula, shown):
    assert shown in labels(drawn(f"Sketch y = {formula}.")[1])


def test_a_near_miss_is_not_called_exact():
    assert not [label for label in labels(drawn("Sketch y = x^2 - 2.00000001.")[1]) if "sqrt" in label]
