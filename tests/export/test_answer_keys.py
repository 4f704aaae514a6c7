import pytest

from chalkproof.export.answer_keys import without_key
from chalkproof.reading.statements.read import read_statement


@pytest.mark.parametrize(
    ("statement", "shown"),
    [
        ("Solve $2x = 8$.\nAnswer: 4", "Solve $2x = 8$."),
        ("Solve $2x = 8$. Ans: $x = 4$", "Solve $2x = 8$."),
        ("解方程 $2x = 8$ 【答案】4\n【解析】略", "解方程 $2x = 8$"),
        ("$2x = 8$ 的解是（ B ）\nA. 3\nB. 4", "$2x = 8$ 的解是（\u3000）\nA. 3\nB. 4"),
        ("Find the solution: $2x = 8$", None),
        ("求下列方程的解：$2x = 8$", None),
        ("Which is even? (A) 3 (B) 4", None),
    ],
)
def test_a_key_in_the_statement_is_taken_out(statement, shown):
    assert without_key(statement) == (shown or statement)


@pytest.mark.parametrize(
    "key",
    [
        *("\nSolution\n2x = 74, so x = 37.", " (Answer: 37)", " [Ans. 37]", " Answer = 37", "\nCorrect answer: 37"),
        *("\nAns. 37", "\n答案 37", "（答案：37）", "\n【详解】x = 37", "\n故答案为：37", "\n答案为 37"),
    ],
)
def test_each_way_to_write_a_key_is_known_before_and_after_reading(key):
    typed = f"Solve 2x = 74.{key}"
    assert without_key(typed) == "Solve 2x = 74."
    assert without_key(read_statement(typed).text) == "Solve $2x = 74$."


@pytest.mark.parametrize(
    ("statement", "shown"),
    [
        ("(a) One.\nAnswer: ____\n(b) Two.\nAnswer: 37\n(c) Three.", "(a) One.\n(b) Two.\n(c) Three."),
        ("(a) One. (Answer: $(3, 7)$)\n(b) Two.", "(a) One.\n(b) Two."),
        ("(1) 甲。\n(2) 乙。\n【答案】\n(1) 3\n(2) 7", "(1) 甲。\n(2) 乙。"),
        ("(1) 甲；(2) 乙。\n【答案】(1) 3\n(2) 7", "(1) 甲；(2) 乙。"),
    ],
)
def test_a_key_takes_no_later_part_with_it(statement, shown):
    assert without_key(statement) == shown


@pytest.mark.parametrize(
    "statement",
    [
        "I double a number. The answer is 12. Find the number.",
        "Find x (answer to 2 decimal places).",
        "Find x. Answer in metres.",
        "求 x。（答案保留两位小数）",
        "小明算了一道题。答案是多少？",
    ],
)
def test_a_question_that_speaks_of_an_answer_stays_whole(statement):
    assert without_key(statement) == statement


def test_a_closing_sentence_that_states_the_answer_goes_and_a_given_stays():
    assert without_key("Solve $x - 1 = 60$. The answer is 61.") == "Solve $x - 1 = 60$."
    puzzle = "I double a number. The answer is 62. Find it."
    assert without_key(puzzle) == puzzle
