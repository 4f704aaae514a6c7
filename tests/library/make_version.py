"""Writes the fixture of the present schema. For each release: `python -m tests.library.make_version`."""

import tempfile
from contextlib import closing
from itertools import islice
from pathlib import Path

from chalkproof.library.attempts import mark, override_award, record_attempt
from chalkproof.library.catalogue import add_tag, delete, set_due
from chalkproof.library.copying import SUFFIX, back_up
from chalkproof.library.desks import keep_draft
from chalkproof.library.opening import open_library
from chalkproof.library.papers.queue import PaperQueue
from chalkproof.library.papers.store import add_paper, add_typed_paper
from chalkproof.library.practice.confirming import confirm_rubrics
from chalkproof.library.practice.quizzes import start_quiz
from chalkproof.library.practice.turns import take_hint
from chalkproof.library.problems import add_problem
from chalkproof.library.schema import MIGRATIONS
from chalkproof.pipeline.run import Pipeline
from chalkproof.spec import Picture, Preferences
from chalkproof.system.cancelling import Cancel
from tests.support.library import pictured
from tests.support.papers import equations, typeset
from tests.support.practice import hand_in
from tests.support.works import QUADRATIC, TRIANGLE, worked

VERSIONS = Path(__file__).with_name("versions")


def write_version(folder, pipeline):
    """With a row in every table, and with work of each kind left half done."""
    path = folder / f"{len(MIGRATIONS)}{SUFFIX}"
    if path.exists():
        raise SystemExit(f"{path} is there already, and a released fixture is never written again.")
    with tempfile.TemporaryDirectory() as scratch, open_library(Path(scratch)) as library:
        _add_practised(library, pipeline)
        _add_marked(library, pipeline)
        _add_papers(library, pipeline)
        delete(library, [add_problem(library, worked(pipeline, QUADRATIC)).id])
        back_up(library, path)
    return path


def _add_practised(library, pipeline):
    triangle = add_problem(library, worked(pipeline, TRIANGLE).but(pictures=pictured(page=2).pictures)).id
    add_tag(library, [triangle], "期中考试")
    confirm_rubrics(library, [triangle])
    hand_in(library, start_quiz(library, [triangle], "Mock", "exam"))
    set_due(library, triangle, 1_800_000_000)
    take_hint(library, start_quiz(library, [triangle], "Again"))


def _add_marked(library, pipeline):
    equation = add_problem(library, worked(pipeline, "Solve 3x + 4 = 61")).id
    add_tag(library, [equation], "marked")
    confirm_rubrics(library, [equation])
    marked = mark(library, equation, ["3x = 57", "x = 18"], "en", pipeline.worker, Cancel())
    attempt = record_attempt(library, marked, was_helped=False, picture=Picture(name="mine.png", data=b"photo"))
    override_award(library, attempt.id, len(marked.feedback.awards) - 1, 1, "Only a slip")
    keep_draft(library, equation, "working", "3x =")


def _add_papers(library, pipeline):
    def begin(paper_id, steps):
        # A step is announced before it is taken.
        list(islice(PaperQueue(library, paper_id).run(pipeline, pipeline.engine("builtin"), Cancel()), steps + 1))

    begin(add_paper(library, [typeset(f"{equations(1)}#pagebreak()\n{equations(2, start=2)}")], Preferences()), 1)
    begin(add_paper(library, [typeset(equations(3, 4))], Preferences(mode="concise")), 2)
    begin(add_typed_paper(library, "typed.txt", b"typed", ["1. Solve 2x = 10", "2. Solve 2x = 12"], Preferences()), 1)


if __name__ == "__main__":
    with closing(Pipeline()) as running:
        print(write_version(VERSIONS, running))
