import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkproof.maths.latex import to_latex
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Apply, Number, Symbol, apply
from chalkproof.system.errors import LimitError

LEAVES = st.sampled_from(
    [
        *map(Number, ("0", "1", "2", "3", "12", "100", "0.5", "0.1(6)")),
        *map(Symbol, (*"xyabdfglnostCAN", "theta", "x_1", "v_max", "C_3")),
        *map(apply, ("pi", "e", "i")),
        apply("mixed", Number("2"), Number("1"), Number("3")),
    ]
)
UNARY = ("negate", "plus_minus", "sqrt", "abs", "floor", "sin", "arctan", "ln", "factorial", "percent", "degrees")
BINARY = ("add", "multiply", "divide", "power", "root", "log", "binomial", "gcd")


def grown(parts):
    pairs, triples = st.tuples(parts, parts), st.tuples(parts, parts, parts)
    return st.one_of(
        st.builds(apply, st.sampled_from(UNARY), parts),
        st.builds(Apply, st.sampled_from(BINARY), pairs),
        st.builds(Apply, st.sampled_from(("add", "multiply")), pairs | triples),
        st.builds(Apply, st.just("multiply"), pairs, st.sampled_from(("times", "cdot"))),
        st.builds(Apply, st.just("divide"), pairs, st.just("div")),
        st.builds(apply, st.just("call"), st.just(Symbol("f")), parts),
    )


VALUES = st.recursive(LEAVES, grown, max_leaves=8)
RELATIONS = st.builds(apply, st.sampled_from(("equal", "less", "greater_equal")), VALUES, VALUES)
TREES = VALUES | RELATIONS | st.builds(apply, st.sampled_from(("and", "or")), RELATIONS, RELATIONS)


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(TREES)
def test_what_is_printed_parses_back(tree):
    try:
        assert parse(to_latex(tree)) == tree
    except LimitError as refusal:
        assert refusal.code == "LIMIT_DIGITS"


@pytest.mark.parametrize(
    "latex",
    [
        r"x^{2} - 7x + 12 = 0",
        r"v = u + at",
        r"3 - (-2) + (-1)",
        r"2\frac{1}{2} \div 1\frac{1}{3}",
        r"0^\circ \le x < 360^\circ",
        r"2\sin^{2} x - \log_{2}(x - 2)",
        r"\left(\frac{1}{2}\right)^{x}",
        r"\{x \mid x > 1\} \cap (-\infty, 2]",
        r"\complement_{U} (A \cup B) \subseteq \mathbb{N}^{+}",
        r"\begin{cases} x + y = 1 \\ x - y = 2 \end{cases}",
        r"f(x) = \begin{cases} x, & x > 0 \\ 0, & \text{otherwise} \end{cases}",
        r"\begin{vmatrix} 1 & 2 \\ 3 & 4 \end{vmatrix}",
        r"\vec{a} \cdot \overrightarrow{AB}",
        r"a_{n + 1} = 2a_{n}",
        r"f'(x) + f^{-1}(x) = \frac{\mathrm{d}^{2}y}{\mathrm{d}x^{2}}",
        r"\int_{0}^{1} (3x^{2} + 2x) \,\mathrm{d}x",
        r"\sum_{i=1}^{n} i^{2}",
        r"\lim_{x \to 0^{+}} \frac{1}{x}",
    ],
)
def test_school_latex_is_printed_as_it_was_written(latex):
    assert to_latex(parse(latex)) == latex
