import signal
import subprocess
import sys

import pytest

from chalkproof.library.opening import open_library
from chalkproof.library.papers import queue
from chalkproof.library.papers.arrangement import arrange
from chalkproof.library.papers.overview import by_urgency, overview_of, problem_ids
from chalkproof.library.papers.queue import PaperQueue
from chalkproof.library.papers.store import add_paper, add_typed_paper, all_papers, remove_paper
from chalkproof.library.problems import load_problem
from chalkproof.pipeline.model_engine import ModelEngine
from chalkproof.reading import pages, recutting
from chalkproof.spec import Preferences, Work
from chalkproof.system.cancelling import Cancel, CancelledError
from tests.support.model_replies import reading, solution
from tests.support.papers import equations, numbered, typeset
from tests.support.scripted_server import Raw, Says, ScriptedServer

WORKS_UNTIL_KILLED = """
import sys
from pathlib import Path
from chalkproof.library.opening import open_library
from chalkproof.library.papers.queue import PaperQueue
from chalkproof.pipeline.run import Pipeline
from chalkproof.system.cancelling import Cancel
pipeline = Pipeline()
for step in PaperQueue(open_library(Path(sys.argv[1])), 1).run(pipeline, pipeline.engine(), Cancel()):
    print(step.kind, flush=True)
"""


@pytest.fixture
def run(shared_pipeline):
    def steps(library, paper_id, engine=None, cancel=None):
        engine = engine or shared_pipeline.engine()
        return PaperQueue(library, paper_id).run(shared_pipeline, engine, cancel or Cancel())

    return steps


def added(library, markup):
    return add_paper(library, [typeset(markup)], Preferences())


def answers(library, paper_id):
    works = [load_problem(library, each).as_saved for each in problem_ids(library, paper_id)]
    return [work.solution.answers[0].value if work.verdict == "verified" else None for work in works]


def count(library, table):
    with library.reading() as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_every_problem_is_solved_whatever_its_neighbours_and_the_file_is_kept_once(library, run):
    paper = added(library, f"{numbered('Solve $2x = 4$', 'Describe a cat.')}#pagebreak()\n{equations(7, start=3)}")
    assert [step.kind for step in run(library, paper)] == ["page"] * 2 + ["problem"] * 3
    assert answers(library, paper) == [2, None, 7]
    listed = by_urgency(overview_of(library, paper).entries)
    assert [(entry.number, entry.needs_a_look) for entry in listed] == [("2", True), ("1", False), ("3", False)]
    assert (count(library, "files"), all_papers(library)[0].is_finished) == (1, True)


def test_a_paper_that_is_brought_again_is_not_worked_again(library, run):
    pdf = typeset(equations(2, 3))
    list(run(library, paper := add_paper(library, [pdf], Preferences())))
    assert add_paper(library, [pdf.but(name="copy.pdf")], Preferences()) == paper
    assert list(run(library, paper)) == []


def test_cancelling_never_counts_as_a_crash(library, run):
    paper = add_typed_paper(library, "a.txt", b"a", ["1. Solve 2x = 4", "2. Solve 2x = 6"], Preferences())
    for _ in range(queue.MOST_TRIES + 1):
        steps = run(library, paper, cancel=(cancel := Cancel()))
        next(steps)
        cancel.request()
        with pytest.raises(CancelledError):
            next(steps)
    list(run(library, paper))
    assert answers(library, paper) == [2, 3]


def test_a_killed_process_loses_only_the_problem_in_hand(tmp_path, run):
    with open_library(tmp_path) as library:
        paper = added(library, equations(*range(1, 13)))
    command = [sys.executable, "-c", WORKS_UNTIL_KILLED, str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        seen = [process.stdout.readline().strip() for _ in range(4)]
        process.kill()
    assert (seen, process.returncode) == (["page", "problem", "problem", "problem"], -signal.SIGKILL)
    with open_library(tmp_path) as library:
        kept = problem_ids(library, paper)
        assert 2 <= len(kept) < 12
        assert [step.kind for step in run(library, paper)] == ["problem"] * (12 - len(kept))
        assert (answers(library, paper), count(library, "problems")) == (list(range(1, 13)), 12)


def test_a_problem_that_keeps_killing_the_program_is_passed_over(library, run, monkeypatch):
    paper = add_typed_paper(library, "a.txt", b"a", ["1. Solve 2x = 4", "2. Solve 2x = 6"], Preferences())
    with monkeypatch.context() as patch:
        patch.setattr(queue, "engine_for", lambda *_: sys.exit())
        for _ in range(queue.MOST_TRIES):
            with pytest.raises(SystemExit):
                list(run(library, paper))
    list(run(library, paper))
    assert [entry.standing for entry in overview_of(library, paper).entries] == ["failed", "verified"]


def test_a_page_that_fails_puts_in_doubt_the_problems_next_to_it(library, run, monkeypatch):
    read = queue.read_upright
    monkeypatch.setattr(queue, "read_upright", lambda page, *rest: 1 / 0 if page.page == 1 else read(page, *rest))
    paper = added(library, f"{equations(2, 3)}#pagebreak() $x > 5$")
    list(run(library, paper))
    overview = overview_of(library, paper)
    assert [entry.standing for entry in overview.entries] == ["verified", "doubtful"]
    assert overview.failures[0].startswith("Page 2 could not be read.")


def test_only_a_changed_problem_is_read_again_and_undoing_needs_no_reading(library, run):
    paper = added(library, equations(2, 3))
    list(run(library, paper))
    (first, second), before = overview_of(library, paper).entries, problem_ids(library, paper)
    moved = recutting.redrawn(second.excerpt, second.excerpt.boxes[0], first.excerpt.boxes[0])
    arrange(library, paper, [first.id, moved])
    assert len(list(run(library, paper))) == 1
    assert answers(library, paper) == [2, 2]
    arrange(library, paper, [first.id, second.id])
    assert (list(run(library, paper)), problem_ids(library, paper)) == ([], before)


def test_the_problems_of_a_removed_paper_keep_their_pictures(library, run):
    list(run(library, paper := added(library, equations(2, 3))))
    ids = problem_ids(library, paper)
    remove_paper(library, paper)
    assert (all_papers(library), load_problem(library, ids[1]).work.pictures[0].name) == ([], "paper.pdf")


def test_a_model_gets_each_problem_on_its_own_and_one_failure_stops_nothing(library, run, shared_pipeline):
    paper = added(library, equations(2, 3))
    replies = Raw(status=400), Says(reading("Solve $2x = 6$", "2x = 6")), Says(solution("3", "x = 3"))
    with ScriptedServer(*replies) as server:
        list(run(library, paper, ModelEngine(server.profile(), shared_pipeline.worker)))
    assert [entry.standing for entry in overview_of(library, paper).entries] == ["failed", "verified"]
    first, second = (sent.body["messages"][1]["content"][0]["image_url"] for sent in server.sent[:2])
    assert first != second


def test_a_picture_that_turns_out_to_be_a_paper_is_not_read_again(library, run, shared_pipeline, monkeypatch):
    picture, read, calls = typeset(equations(2, 3)), pages.read_page, []
    monkeypatch.setattr(pages, "read_page", lambda *arguments: calls.append(1) or read(*arguments))
    work = shared_pipeline.finish(Work(pictures=[picture]), shared_pipeline.engine())
    assert [doubt.code for doubt in work.problem.uncertainties] == ["several_problems"]
    list(run(library, paper := add_paper(library, [picture], Preferences())))
    assert (answers(library, paper), len(calls)) == ([2, 3], 1)
