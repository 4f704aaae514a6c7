import pytest

from chalkproof.reading.statements.paper import split_problems
from chalkproof.reading.statements.read import read_statement


@pytest.mark.parametrize(
    "heading",
    [
        "Year 9 homework",
        "Quadratic equations\nName: ________ Class: ____",
        "Answer all questions.\nCalculators may be used.",
        "八年级数学期末试卷\n一、填空题（每小题3分，共30分）",
    ],
)
def test_titles_and_rubrics_join_no_problem(heading):
    assert split_problems(f"{heading}\n1. 2x=4\nPage 1 of 2\n2. 3x=9\n[Turn over]") == ["1. 2x=4", "2. 3x=9"]


def test_shared_givens_are_no_title():
    assert split_problems("Let a = 3\n1. Find 2a\n2. Find 3a") == ["1. Let a = 3\nFind 2a", "2. Let a = 3\nFind 3a"]


def test_each_instruction_holds_until_the_next():
    assert split_problems("Expand:\n1. 2(x+1)\nFactorise:\n2. x^2-4\nSection B\n1. Solve 2x=4") == [
        "1. Expand:\n2(x+1)",
        "2. Factorise:\nx^2-4",
        "1. Solve 2x=4",
    ]


def test_a_grid_read_by_columns_is_put_in_order():
    assert [problem[0] for problem in split_problems("1. x=1\n3. x=3\n2. x=2\n4. x=4")] == list("1234")


def test_a_number_that_ends_a_wrapped_sentence_starts_no_problem():
    assert len(split_problems("1. The sum of two numbers is\n15. Find their mean.\n2. Solve 2x=4")) == 2


def test_unnumbered_tasks_are_problems_but_a_system_is_one():
    assert split_problems("Solve 2x=4\n\nSolve 3x=9") == ["Solve 2x=4", "Solve 3x=9"]
    assert len(split_problems("Solve x+y=4\n\nx-y=2")) == 1


@pytest.mark.parametrize(
    "lead", ["3.（2023·北京期末）", "3[2024山西质检，较难]", "【题目】", "3.（4分）（西城区·一模）"]
)
def test_the_source_of_a_problem_is_taken_off(lead):
    assert read_statement(f"{lead}解方程$2x=4$").text == "解方程$2x = 4$"


def test_a_bracket_of_maths_is_no_source():
    assert "2023" in read_statement("(2023·2)+1").text


@pytest.mark.parametrize(
    "line",
    [
        "小明从第5页看到第20页",
        "计算题：小明3分钟走了90米",
        "Part A: A car goes 60 km.",
        "Part B: find x",
        "Find each angle.",
    ],
)
def test_a_line_of_a_problem_is_not_taken_for_furniture(line):
    assert split_problems(f"1. x=1\n{line}\n2. x=2")[0].endswith(line)


@pytest.mark.parametrize("heading", ["Answers", "ANSWER KEY", "Solutions to Exercise 3:", "数学参考答案与解析"])
def test_an_answer_key_gives_no_problems(heading):
    assert split_problems(f"1. 2x=4\n2. 3x=9\n{heading}\n1. x=2\n2. x=3\nsince 9/3=3") == ["1. 2x=4", "2. 3x=9"]


def test_problems_after_an_answer_key_are_kept():
    text = "1. 2x=4\n2. 3x=9\nAnswers\n1. x=2\n2. x=3\nFactorise:\n1. x^2-1"
    assert split_problems(text) == ["1. 2x=4", "2. 3x=9", "1. Factorise:\nx^2-1"]


def test_room_for_an_answer_is_no_key():
    assert len(split_problems("1. 2x=4\n答案：\n2. 3x=9\n1. 5x=5")) == 3


def test_prices_stay_as_typed_in_the_problems_of_a_paper():
    problems = ["1. Pens cost $3 and $8. Find the total.", "2. Solve $2x = 46$."]
    assert split_problems("\n".join(problems)) == problems
