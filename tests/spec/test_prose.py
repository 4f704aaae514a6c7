import pytest

from chalkproof.spec.prose import literal, runs


@pytest.mark.parametrize(
    ("prose", "expected"),
    [
        ("Solve $x=1$.", [("Solve ", False), ("x=1", True), (".", False)]),
        ("It costs $3 and $8", [("It costs $3 and $8", False)]),
        (r"Pay \$3 for $x$", [("Pay $3 for ", False), ("x", True)]),
        (r"$\$5 + x$", [(r"\$5 + x", True)]),
        ("$$ a+b $$", [("a+b", True)]),
        ("若$a$则$b$", [("若", False), ("a", True), ("则", False), ("b", True)]),
    ],
)
def test_runs(prose, expected):
    assert runs(prose) == expected


def test_literal_text_holds_no_maths():
    assert runs(literal("a $b$ c")) == [("a $b$ c", False)]
