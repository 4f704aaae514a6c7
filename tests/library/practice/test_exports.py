import base64
import csv
import re

from chalkproof.library.catalogue import add_tag
from chalkproof.library.practice.cards import anki_text, cards_of
from chalkproof.library.practice.days import today
from chalkproof.library.practice.progress import progress_markdown, progress_on
from chalkproof.library.practice.quizzes import start_quiz
from chalkproof.library.problems import add_problem
from tests.support.library import read
from tests.support.practice import Clock, add_scored, hand_in
from tests.support.works import TRIANGLE, worked


def imported(library, *works):
    lines = anki_text(cards_of(library, [add_problem(library, work).id for work in works])).splitlines(keepends=True)
    assert lines[:4] == ["#separator:Tab\n", "#html:true\n", "#notetype:Basic\n", "#tags column:3\n"]
    return list(csv.reader(lines[4:], delimiter="\t"))


def test_a_card_has_the_question_in_front_and_the_solution_behind(library, shared_pipeline):
    [(front, back, tags)] = imported(library, worked(shared_pipeline, TRIANGLE), read("Unsure", "partly_checked"))
    (front_words, front_figure), (back_words, back_figure) = (
        re.fullmatch('(.*)<img .*base64,(.*)">', side).groups() for side in (front, back)
    )
    assert (r"\(AC = 5\)" in front_words, "13" in front_words, r"\(AB = 13\)" in back_words) == (True, False, True)
    assert front_figure != back_figure
    assert base64.b64decode(front_figure).startswith(b"\x89PNG")
    assert tags.split()[0] == "Chalkproof"


def test_text_stays_text_on_a_card(library):
    [(front, _, _)] = imported(library, read('#"$3 and $8"\t<b>&\n[sound:a] \\(x\\) $x<y$ $\\href{a}{b}$'))
    assert front == (
        '<p>#"$3 and $8"\t&lt;b&gt;&amp;<br>&#91;sound:a] <span>\\</span>(x<span>\\</span>) '
        "\\(x&lt;y\\) <span>\\</span>href{a}{b}</p>"
    )


def test_a_tag_with_a_space_stays_one_tag(library):
    add_tag(library, ids := [add_problem(library, read("One")).id], "week 3")
    assert cards_of(library, ids)[0][2].split()[-1] == "week_3"


def test_the_summary_has_mastery_and_results_and_none_of_the_working(library, monkeypatch):
    Clock(monkeypatch)
    hand_in(library, start_quiz(library, [add_scored(library, "One")], "a|b <i>", "exam"), 3, text="x = 77")
    summary = progress_markdown(progress_on(library, today()), "en")
    assert "| Other | 1 | 75% |" in summary
    assert r"| 2031-03-03 | a\|b \<i\> | Exam | 0 of 1 right; 3 of 4 marks on the 1 scored | 0 |" in summary
    assert "77" not in summary
