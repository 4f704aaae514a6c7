"""Writes the fixture of the present schema. For each release: `python -m tests.library.make_version`."""

import tempfile
from pathlib import Path

from chalkproof.library.catalogue import add_tag, delete, set_due
from chalkproof.library.copying import SUFFIX, back_up
from chalkproof.library.opening import open_library
from chalkproof.library.practice.confirming import confirm_rubrics
from chalkproof.library.practice.quizzes import start_quiz
from chalkproof.library.problems import add_problem
from chalkproof.library.schema import MIGRATIONS
from chalkproof.pipeline.run import Pipeline
from tests.support.library import pictured
from tests.support.practice import hand_in
from tests.support.works import QUADRATIC, TRIANGLE, worked

VERSIONS = Path(__file__).with_name("versions")


def write_version(folder, pipeline):
    path = folder / f"{len(MIGRATIONS)}{SUFFIX}"
    with tempfile.TemporaryDirectory() as scratch, open_library(Path(scratch)) as library:
        triangle = add_problem(library, worked(pipeline, TRIANGLE).but(pictures=pictured(page=2).pictures))
        add_tag(library, [triangle.id], "期中考试")
        confirm_rubrics(library, [triangle.id])
        hand_in(library, start_quiz(library, [triangle.id], "Mock", "exam"))
        set_due(library, triangle.id, 1_800_000_000)
        delete(library, [add_problem(library, worked(pipeline, QUADRATIC)).id])
        back_up(library, path)
    return path


if __name__ == "__main__":
    running = Pipeline()
    print(write_version(VERSIONS, running))
    running.close()
