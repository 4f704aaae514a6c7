import pytest

from chalkproof.reading.statements.paper import split_problems
from chalkproof.reading.statements.statement import lay_out
from chalkproof.reading.statements.tokens import prose


@pytest.mark.parametrize(
    "typed",
    [
        "Solve x^2 + 1 = 5.",
        "\ufeffSolve\u00a0x²\u200b + 1 = 5.\r\n",
        "Ｓｏｌｖｅ ｘ²＋１＝５．",
        "**Solve** $ x^2 + 1 = 5 $.",
        r"Solve \(x^{2}+1=5.\)",
        r"Solve \[x^2+1=5.\]",
        "Solve $$x^2+1=5.$$",
        "Solve $x^2$ + $1$ = $5$.",
        "Solve $x^2$ $+1=5$.",
        "Solve 𝑥² + 1 = 5. [3 marks]",
        "Solve x^2 + 1\n= 5.",
    ],
)
def test_one_statement_however_it_is_typed(typed):
    assert lay_out(typed).text == "Solve $x^{2} + 1 = 5$."


@pytest.mark.parametrize(
    ("typed", "number", "text"),
    [
        ("8. 3x=9", "8", "$3x = 9$"),
        ("8．3x=9", "8", "$3x = 9$"),
        ("8.3x=9", "", "$8.3x = 9$"),
        ("2(x+1)", "", "$2(x + 1)$"),
        ("(2) 3x=9", "(2)", "$3x = 9$"),
        ("(2) + 3", "", "$2 + 3$"),
        ("Q3 Solve 3x=9", "Q3", "Solve $3x = 9$"),
        ("4 Solve 3x=9", "4", "Solve $3x = 9$"),
        ("3、3x=9", "3", "$3x = 9$"),
        ("第5题 3x=9（5分）", "第5题", "$3x = 9$"),
    ],
)
def test_item_numbers_and_marks_are_taken_off(typed, number, text):
    statement = lay_out(typed)
    assert (statement.number, statement.text) == (number, text)


@pytest.mark.parametrize(
    ("typed", "formulas"),
    [
        ("Solve ax + by = c for y", ["ax + by = c", "y"]),
        ("divide by -3", ["-3"]),
        ("a is a right-angled shape", ["a"]),
        ("x=1,y=2", ["x=1", "y=2"]),
        ("x+y=1,2x-y=5", ["x+y=1", "2x-y=5"]),
        ("0,5x = 1,5", ["0,5x = 1,5"]),
        ("2,4,4,7", ["2", "4", "4", "7"]),
        ("through (1, 2) and (3, 8)", ["(1, 2)", "(3, 8)"]),
        ("x+y=3\n-x+y=1", ["x+y=3", "-x+y=1"]),
        (r"$x^2=4 \text{ for } x>0$", ["x^2=4", "x>0"]),
        ("y=1/x (x>0)", ["y=1/x", "x>0"]),
        ("FIND THE AREA OF ABCD", ["ABCD"]),
    ],
)
def test_maths_is_told_from_words(typed, formulas):
    assert [token.text for token in lay_out(typed).stem if token.kind == "maths"] == formulas


def test_money_is_not_a_formula():
    assert lay_out("It costs $3 and sells for $8.").text == r"It costs \$3 and sells for \$8."


@pytest.mark.parametrize(
    "blank", ["____", "（  ）", r"$(\quad)$", r"($\qquad$)", r"$\underline{\qquad}$", ".........."]
)
def test_blanks(blank):
    assert [token.kind for token in lay_out(f"x={blank}").stem] == ["maths", "mark", "blank"]


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("Solve (a) 2x=4 (b) 3x=9", ["(a)", "(b)"]),
        ("解方程：（1）2x=4；（2）3x=9", ["(1)", "(2)"]),
        ("①2x=4 ②3x=9", ["①", "②"]),
        ("(a) Solve (i) 2x=4 (ii) 3x=9 (b) Expand 2(x+1)", ["(a)(i)", "(a)(ii)", "(b)"]),
        ("1. 2x=4\n2. 3x=9", ["1.", "2."]),
        ("Find f(1) + f(2)", []),
        ("Solve x+y=3 ①\nx-y=1 ②", []),
    ],
)
def test_parts(typed, labels):
    assert [part.label for part in lay_out(typed).parts] == labels


@pytest.mark.parametrize("options", ["A. 1 B. 2 C. 3", "\n(A) 1\n(B) 2\n(C) 3", "A．1　B．2　C．3", "\nA 1\nB 2\nC 3"])
def test_options(options):
    statement = lay_out(f"Find angle A. {options}")
    assert prose(statement.stem) == "Find angle $A$."
    assert [(option.label, prose(option.tokens)) for option in statement.options] == [
        ("A", "$1$"),
        ("B", "$2$"),
        ("C", "$3$"),
    ]


def test_a_list_of_points_is_not_options():
    assert lay_out("已知A、B、C三点共线").options == ()


def test_a_page_is_split_and_shares_its_instruction():
    page = "Factorise:\n1. x^2-1\n2. x^2-4\n0.5x is a hint"
    assert split_problems(page) == ["1. Factorise:\nx^2-1", "2. Factorise:\nx^2-4\n0.5x is a hint"]


def test_a_title_is_given_to_no_problem():
    assert split_problems("Worksheet 3\n1. 2x=4\n2. 3x=9") == ["1. 2x=4", "2. 3x=9"]


def test_one_problem_or_none():
    assert split_problems("(a) 2x=4\n(b) 3x=9") == ["(a) 2x=4\n(b) 3x=9"]
    assert split_problems(" \n") == []
