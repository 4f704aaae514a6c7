import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkproof.maths.operators import OPERATORS
from chalkproof.typesetting import compiler, vocabulary
from chalkproof.typesetting.errors import TypesettingError
from chalkproof.typesetting.formula import typeset, typeset_prose

SCHOOL_LATEX = [
    r"x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}",
    r"\sqrt[3]{x+1}+\sqrt2+\frac12",
    r"f(x)=\begin{cases}x^2,&x\ge0\\[2pt]-\frac1x,&\text{otherwise}\end{cases}",
    r"\begin{pmatrix}1&2\\3&-4\end{pmatrix}\begin{vmatrix}a&b\\c&d\end{vmatrix}",
    r"\vec a\cdot\overrightarrow{AB}=|\vec a||-3|",
    r"\because\angle ABC=90^\circ,\therefore\triangle ABC\cong\triangle A'B'C',\odot O",
    r"(-\infty,2]\cup\left(\frac32,+\infty\right)",
    r"9.8\,\mathrm{m/s^2}, 30^{\circ}\mathrm{C}, 1{,}000",
    r"\begin{aligned}2x+1&=7\\&=3\\\end{aligned}",
    r"\left\{\begin{array}{l}x>1\\x\le3\end{array}\right.\left.\frac{x^2}{2}\right|_0^1",
    r"\lim\limits_{x\to0}\frac{\sin x}{x}+\log_2 8+\sum_{i=1}^n i+\int_0^1x\,dx",
    r"\overset{\frown}{AB}, 0.\dot3, a\not=b, {}^nC_r, \displaystyle\binom nk",
]


def contours(outline):
    return sum(command.verb == "M" for command in outline.path)


@pytest.mark.parametrize("latex", SCHOOL_LATEX)
def test_school_latex_is_set_inside_its_box(latex):
    outline = typeset(latex)
    xs, ys = zip(*(point for command in outline.path for point in command.points), strict=True)
    assert contours(outline) >= 8
    assert min(xs) >= 0 and max(xs) <= outline.width + 1e-9
    assert (min(ys), max(ys)) == pytest.approx((0, outline.height))


def test_every_allowed_command_leaves_ink():
    commands = [*vocabulary.SYMBOLS, *vocabulary.OPERATORS, *vocabulary.OPERATORS_WITH_LIMITS]
    tables = (vocabulary.STYLES, vocabulary.MARKS, vocabulary.WITH_TWO_ARGUMENTS, vocabulary.TEXT_STYLES)
    commands += [f"{name}{{a}}{{b}}" for table in tables for name in table]
    commands += [f"{name} a" for name in (*vocabulary.SWITCHES, *vocabulary.SPACES, *vocabulary.IGNORED)]
    commands += [f"{name}(" for name in vocabulary.BIG_DELIMITERS]
    commands += [rf"\begin{{{name}}}{{c}}1&2\\3&4\end{{{name}}}" for name in vocabulary.ENVIRONMENTS]
    assert [latex for latex in commands if not typeset(latex).path] == []


def test_whatever_the_notation_prints_can_be_set():
    assert all(typeset(f"{operator.latex}{{a}}").path for operator in OPERATORS.values())


def test_the_baseline_is_where_letters_stand():
    level, descending, stacked = typeset("x"), typeset("y"), typeset(r"\frac{1}{2}")
    assert level.height - level.baseline == pytest.approx(0, abs=0.02)
    assert descending.height - descending.baseline == pytest.approx(0.2, abs=0.02)
    assert stacked.height - stacked.baseline == pytest.approx(0.69, abs=0.03)
    assert contours(stacked) == 3


def test_commas_and_brackets_do_not_split_arguments():
    assert contours(typeset(r"\frac{1,2;3}{(5]}")) == 10


@pytest.mark.parametrize("text", ['#panic("x")', '"); #read("a', "+ a <c> @d // e", "= f", "`g`"])
def test_typst_code_stays_text(text):
    expected = sum(contours(typeset_prose(character)) for character in text)
    assert contours(typeset_prose(text)) == expected
    assert contours(typeset(rf"\text{{{text}}}")) == expected
    assert contours(typeset(text)) >= len(text.replace(" ", ""))


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\input{secret}", r"\input"),
        (r"\begin{tikzpicture}\end{tikzpicture}", "tikzpicture"),
        (r"\frac{1}", "ends before"),
        (r"\left(x", "ends before"),
        ("x}", "}"),
        ("{" * 500, "nested"),
        (r"\sqrt" * 500, "nested"),
        (r"\rm" * 500, "nested"),
        ("1+" * 10_000, "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_latex_is_refused_with_its_cause(latex, cause):
    with pytest.raises(TypesettingError) as caught:
        typeset(latex)
    assert cause in str(pickle.loads(pickle.dumps(caught.value)))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"x1.,;:'\"#$&^_{}()[]|/*-<=!@ ", r"\frac", r"\sqrt", r"\text", "\\\\", r"\,"])))
def test_whatever_the_converter_accepts_typst_compiles(tokens):
    try:
        assert typeset("".join(tokens)).width >= 0
    except TypesettingError as error:
        assert "Typesetting failed" not in str(error)


def test_chinese_stands_beside_maths():
    assert compiler.chinese_font()
    assert typeset_prose("求$x$").width == pytest.approx(1 + typeset("x").width, abs=0.3)
    assert typeset_prose("求").path != typeset_prose("解").path
    assert contours(typeset(r"\text{三}")) == 3


def test_a_missing_chinese_font_is_named(monkeypatch):
    monkeypatch.setattr(compiler, "chinese_font", lambda: None)
    with pytest.raises(TypesettingError, match="No Chinese font"):
        typeset_prose("没有字体")


def test_threads_get_their_own_formulas():
    with ThreadPoolExecutor(4) as pool:
        outlines = list(pool.map(typeset, ["7" * count for count in range(1, 25)]))
    assert [contours(outline) for outline in outlines] == list(range(1, 25))
