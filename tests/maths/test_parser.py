import pytest

from chalkproof.maths.context import Context
from chalkproof.maths.parser import NotationError, parse, parse_with_doubts
from chalkproof.maths.tree import Number, Symbol, Text, apply, symbols
from chalkproof.system.errors import LimitError

GEOMETRY = Context(geometry=True, operators=frozenset({"midpoint"}))


def test_the_tree_is_as_written():
    product = apply("multiply", Number("2.50"), apply("power", Symbol("x"), Number("2")))
    assert parse("1 - 2.50x^2") == apply("add", Number("1"), apply("negate", product))


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("x²−7x⩽１２。", "x^2-7*x<=12"),
        ("a(b+c)", "a*(b+c)"),
        ("2xsinx", "2*x*sin(x)"),
        ("sin 2x cos x", "sin(2*x)*cos(x)"),
        ("sin^2 x", "(sin(x))^2"),
        ("sin π/6", "sin(pi/6)"),
        (r"\sin^{-1}x", "arcsin(x)"),
        (r"\log_28", "log(8, 2)"),
        ("log₂x", "log(x, 2)"),
        ("|2|x|-1|", "abs(2*abs(x)-1)"),
        (r"\left|x-2\right|x+\mid y\mid", "abs(x-2)*x+abs(y)"),
        ("√2+∛8", "sqrt(2)+root(8, 3)"),
        ("2½", "2 1/2"),
        (r"2\frac12", "2 1/2"),
        ("2**3**2", "2^(3^2)"),
        ("2^-1", "2^(-1)"),
        ("0,5x + 1,5 = 4", "0.5x+1.5=4"),
        ("2(0,5x+1)", "2(0.5x+1)"),
        ("1,000+12,500", "1000+12500"),
        ("(1,2)", "(1, 2)"),
        ("x=1,2x+y=3", "x=1, 2x+y=3"),
        ("x+y=1\nx-y=2", "x+y=1, x-y=2"),
        ("1.5e-3", "1.5*10^-3"),
        (r"0.1\dot{6}", "0.1666..."),
        (r"\operatorname{t a n}\,45^{\circ}", "tan(45°)"),
        (r"\mathrm{e}^{x}", "e^x"),
        ("x=4或x=3", r"x=4 \text{ or } x=3"),
        ("1<x<2", "1<x and x<2"),
        ("y^2=2px(p>0)", "y^2=2px and p>0"),
        (r"\begin{cases}x(x>0)\\1(x\le0)\end{cases}", r"\begin{cases}x, & x>0\\1 & x\le0\end{cases}"),
        (r"\left(x+1\right){ }^{5}?", "(x+1)^5"),
        ("C_5^2", r"\binom{5}{2}"),
        ("dy/dx", r"\frac{\mathrm{d}y}{\mathrm{d}x}"),
        (r"\int\frac{dx}{x}", r"\int 1/x dx"),
        (r"\left\{\begin{array}{l}x+y&=1,\\x-y&=2.\end{array}\right.", "x+y=1 and x-y=2"),
    ],
)
def test_other_spellings_give_the_same_tree(written, plain):
    assert parse(written) == parse(plain)


def test_names_that_a_computer_algebra_system_reserves_are_plain_letters():
    assert symbols(parse("I + E + S + N + gamma")) == ("I", "E", "S", "N", "gamma")


def test_the_context_says_what_a_letter_is():
    assert parse("f(x)") == apply("call", Symbol("f"), Symbol("x"))
    assert parse("f(e)", Context(variables=frozenset("ef"))) == apply("multiply", Symbol("f"), Symbol("e"))


def test_geometry_has_names_of_several_letters():
    assert parse("AB = 5 cm", GEOMETRY) == apply("equal", Symbol("AB"), apply("quantity", Number("5"), Text("cm")))
    assert parse(r"m\angle A B C", GEOMETRY) == apply("angle", Symbol("ABC"))
    assert parse("midpoint(D, A'B_1)", GEOMETRY) == apply("midpoint", Symbol("D"), Symbol("A'B_1"))


@pytest.mark.parametrize(
    ("text", "likeliest", "other"),
    [("1/2x", "(1/2)x", "1/(2x)"), ("3,4", "3, 4", "3.4"), ("e^2x", "e^(2x)", "e^{2}x"), ("√2x", "√(2)x", "√(2x)")],
)
def test_two_readings_are_both_reported(text, likeliest, other):
    assert parse_with_doubts(text) == (parse(likeliest), (parse(other),))
    with pytest.raises(NotationError, match="could mean"):
        parse(text)


@pytest.mark.parametrize("text", ["find x", "x is 3", "2 apples", "cost + 1", "SOLVE x", "求x", "len(open('a'))"])
def test_words_are_not_products(text):
    with pytest.raises(NotationError) as refusal:
        parse(text)
    assert refusal.value.code == "NOTATION_WORD"


@pytest.mark.parametrize(
    "text", ["", "2 3", "x2", "(1", "1)", "1+", "x==", "(x=1)+2", r"\input{a}", "x#1", r"\frac{1}", "sin"]
)
def test_what_is_not_a_formula_is_refused(text):
    with pytest.raises(NotationError):
        parse(text)


@pytest.mark.parametrize("ending", [r"\end{bmatrix}", r"\end{pmatrx}", r"\end", ""])
def test_an_environment_that_is_not_closed_by_its_own_name_is_refused(ending):
    with pytest.raises(NotationError):
        parse(r"\begin{pmatrix}1&2\\3&4" + ending)


def test_formulas_at_the_limits_are_read():
    assert symbols(parse("1-2(" * 100 + "x" + ")^y" * 100)) == ("x", "y")
    assert len(parse("+".join(["x"] * 9000)).arguments) == 9000
    assert parse("9" * 10_000).value == 10**10_000 - 1


@pytest.mark.parametrize(
    "text",
    [
        "(" * 101 + "1" + ")" * 101,
        "-" * 5000 + "1",
        "x^" * 5000 + "2",
        "x/" * 5000 + "2",
        "√" * 5000 + "2",
        "x" + "%" * 5000,
        "9^(9^(9^9))",
        "9" * 10_001,
        "100000!",
        "x+10^{10000}",
        "1+" * 10_001,
    ],
    ids=lambda text: text[:12],
)
def test_formulas_past_a_limit_are_refused(text):
    with pytest.raises(LimitError):
        parse(text)


def test_a_stroke_kept_apart_still_denies_its_sign():
    assert parse("x =\u0338 0") == parse("x ≠ 0")
