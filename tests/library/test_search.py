import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from chalkproof.library import search as searching
from chalkproof.library.catalogue import add_tag, entries, set_due
from chalkproof.library.opening import open_library
from chalkproof.library.problems import add_problem, save_problem
from chalkproof.library.search import Query, search
from chalkproof.spec import Answer, AnswerSpec, Question, Step
from tests.support.library import pictured, read

TEXTS = {
    "quadratic": "Solve the equation $x^{2} - 7x + 12 = 0$.",
    "linear": r"Solving $2x \leqslant \dfrac{3}{4}$ and $y \ne 2.5$",
    "triangle": r"In right-angled $\triangle ABC$, $\angle C = 90^\circ$ and $AB = 2\sqrt{3}$.",
    "ohm": r"Use Ohm’s law in an analysis of $\sin\theta + \pi r^3$.",
    "area": "已知三角形的面积为6，求方程的解。",
    "circle": "圆的半径为5，求正方形过程中a₁的值",
}


@pytest.fixture(scope="module")
def find(tmp_path_factory):
    with open_library(tmp_path_factory.mktemp("search")) as library:
        names = {add_problem(library, read(text)).id: name for name, text in TEXTS.items()}
        assert [entry.statement for entry in entries(library, list(names))] == list(TEXTS.values())
        yield lambda text: sorted(names[each] for each in search(library, Query(text)))


@pytest.mark.parametrize(
    ("expected", "queries"),
    [
        (
            "quadratic",
            ["x^2", "x²", "$x^{2}$", "x**2", "X ^ 2", "x²−7x+12=0", "ｘ＾２", "equations", "equati", "12 solve"],
        ),
        ("linear quadratic", ["solve", "SOLVED", "solv"]),
        ("linear", ["2x<=3/4", r"\frac34", r"2x \le \frac{3}{4}", "2x ≤ ¾", "y≠2.5", "y != 2.5"]),
        ("triangle", ["∠C=90°", r"\angle C", "△ABC", "abc", "2√3", "2sqrt(3)", "right angled", "right-angle"]),
        ("ohm", ["ohm's law", "Ohms", "analy", "sin θ", r"\sin\theta", "πr³", "pi r^3"]),
        ("area", ["方程", "三角形", "三角形面积", "面积 方程", "面积为6", "解"]),
        ("circle", ["圆", "半径", "a_1", "a_{1}"]),
        ("area circle", ["求", "形"]),
        (
            "",
            [
                "x^3",
                "x^12",
                "2^x",
                "4/3",
                "径半",
                "三角形半径",
                "solve zebra",
                "solve OR zebra",
                "(",
                '"',
                "statement:x",
            ],
        ),
    ],
)
def test_what_is_typed_finds_what_is_meant(find, expected, queries):
    assert {query: find(query) for query in queries} == {query: expected.split() for query in queries}


@given(st.text() | st.lists(st.sampled_from([*"\"'*^:(){}-+ ,\\$方x²", "NEAR", " NOT ", r"\frac"])).map("".join))
@settings(max_examples=60)
@example("x " * 10_000)
@example("\0\ud800")
def test_any_text_is_a_query(find, text):
    assert set(find(text)) <= set(TEXTS)


def test_a_closer_match_ranks_higher_and_equals_go_by_date(library):
    for text in ("circle", "A circle is drawn in a square on a long table", "circle", *["nothing"] * 5):
        add_problem(library, read(text))
    assert search(library, Query("circles")) == [3, 1, 2]


def test_matches_past_the_ranked_ones_follow_by_date(library, monkeypatch):
    monkeypatch.setattr(searching, "RANKED_MATCHES", 2)
    for text in ("sum", "sum", "sum", "the sum of many other words"):
        add_problem(library, read(text))
    assert search(library, Query("sum")) == [3, 4, 2, 1]


def test_the_index_follows_edits_tags_and_sources(library):
    saved = add_problem(library, read("apples"))
    add_tag(library, [saved.id], "期中考试")
    save_problem(library, read("pears").but(pictures=pictured(name="June mock.pdf").pictures), saved)
    assert [search(library, Query(text)) for text in ("apples", "pears 期中 june")] == [[], [saved.id]]


def test_answers_and_methods_are_searched_only_when_asked(library):
    solution = AnswerSpec(answers=[Answer(latex="13")], steps=[Step(content="", reason="Pythagoras")])
    add_problem(library, read("Find AB").but(solution=solution))
    for text in ("13", "pythag", "find 13"):
        assert (search(library, Query(text)), search(library, Query(text, in_solutions=True))) == ([], [1])


@pytest.mark.parametrize("text", ["", "find"])
def test_filters_narrow_a_list_or_a_search(library, text):
    add_problem(library, read("Find AB", type="geometry", questions=[Question(task="evaluate")]))
    add_problem(library, read("Find x", "contradicted"))
    add_tag(library, [2], "Hard")
    set_due(library, 1, 100)
    set_due(library, 2, 200)
    cases = [
        ({"topic": "geometry"}, [1]),
        ({"verdict": "contradicted"}, [2]),
        ({"tag": "hard"}, [2]),
        ({"due_by": 150}, [1]),
        ({"due_by": 150, "tag": "hard"}, []),
    ]
    assert [(filters, search(library, Query(text, **filters))) for filters, _ in cases] == cases
