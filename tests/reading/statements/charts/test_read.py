import pytest

from chalkproof.diagrams.kinds.chart.data import chart_of, first_chart
from chalkproof.reading.statements.read import read_statement


@pytest.mark.parametrize(
    ("statement", "entries"),
    [
        ("Make a bar graph of the pets: cats: 3, guinea pigs: 12 and fish: 5", "cats 3|guinea pigs 12|fish 5"),
        ("Show the sales in a line graph: 2001: 4, 2002: 5.5.", "2001 4|2002 5.5"),
        ("Plot a column chart of Week 1 = 7, Week 2 = 9.", "Week 1 7|Week 2 9"),
        ("Draw a bar chart.\nRed 4\nBlue 6", "Red 4|Blue 6"),
        ("Draw a bar chart of Ann 4, Bob\n7, Cy 2,\nDi 5.", "Ann 4|Bob 7|Cy 2|Di 5"),
        ("Draw a pie chart for rent 60% and food 40%.", "rent 60|food 40"),
        ("某班喜欢各科的人数如下：语文9人、数学14人。请画出条形统计图。", "语文 9|数学 14"),
        ("画折线图：1月 5，2月 -3。", "1月 5|2月 -3"),
    ],
)
def test_named_data(statement, entries):
    problem = read_statement(statement)
    assert not problem.uncertainties
    assert "|".join(f"{e.category} {e.value:g}" for e in chart_of(first_chart(problem), "en").entries) == entries


def test_a_further_question_is_about_the_same_data():
    problem = read_statement("Draw a box plot of 2, 4, 9, 11 and find the median.")
    assert [question.task for question in problem.questions] == ["sketch", "evaluate"]
    assert problem.questions[1].conditions[0].formal.endswith("(2, 4, 9, 11)")


@pytest.mark.parametrize(
    "statement",
    [
        "Draw a bar chart: red six, green 7, blue 2.",
        "Draw a bar chart: red 6, green 7, blue lots.",
        "Draw a pie chart for 30 pupils: bus 6, car 7.",
        "Draw a cumulative bar chart: red 6, green 7.",
        "Draw a bar chart: red 6, green 7. Which colour would you paint a door?",
        "Draw a bar chart: red 1/2, green 3/4.",
        "Draw a bar chart: north 1,200, south 3,400.",
        "Draw a bar chart: Ann 2 m, Ben 150 cm.",
        "Draw a histogram: 10-19: 4, 20-29: 7.",
        "Draw a scatter graph of the results.",
    ],
)
def test_what_might_change_the_chart_is_not_passed_over(statement):
    assert read_statement(statement).uncertainties
