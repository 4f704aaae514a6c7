"""A variant joins the library as a problem of its own, with its own attempts and reviews."""

from chalkproof.library.database import Library
from chalkproof.library.practice.confirming import confirm_rubrics, is_confirmed_as_drafted
from chalkproof.library.practice.quizzes import Quiz, next_seed, start_quiz
from chalkproof.library.problems import add_unless_there, load_problem
from chalkproof.pipeline.run import Pipeline
from chalkproof.pipeline.variants.make import make_variant
from chalkproof.system.cancelling import Cancel


def start_variant(library: Library, original_id: int, title: str, pipeline: Pipeline, cancel: Cancel) -> Quiz:
    """A teacher who accepted the original's rubric as it was drafted is taken to accept the variant's."""
    variant = make_variant(load_problem(library, original_id).as_saved, next_seed(library), pipeline, cancel)
    cancel.check()
    with library.writing():
        variant_id = add_unless_there(library, variant).id
        if is_confirmed_as_drafted(library, original_id):
            confirm_rubrics(library, [variant_id])
        return start_quiz(library, [variant_id], title)
