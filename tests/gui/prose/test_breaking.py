import pytest

from chalkproof.gui.prose.breaking import OPERATIONS, RELATIONS, broken_before


@pytest.mark.parametrize(
    ("signs", "latex", "pieces"),
    [
        (RELATIONS, r"a = b \le c", ["a = b ", r"{}\le c"]),
        (
            RELATIONS,
            r"\sum_{i=1} \left| a=b \right| \leftarrow c=d",
            [r"\sum_{i=1} \left| a=b \right| \leftarrow c", "{}=d"],
        ),
        (RELATIONS, r"\begin{cases} x=1 \\ y=2 \end{cases}", [r"\begin{cases} x=1 \\ y=2 \end{cases}"]),
        (OPERATIONS, r"{}= -a + (b - c) \times -d", ["{}= -a ", "{}+ (b - c) ", r"{}\times -d"]),
    ],
)
def test_a_formula_breaks_only_before_an_outer_sign_between_operands(signs, latex, pieces):
    assert broken_before(signs, latex) == pieces
