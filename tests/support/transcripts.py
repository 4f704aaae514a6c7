"""From pages that are already read to their problems."""

from chalkproof.reading.problems import excerpts_in, problem_of


def problems_in(pages):
    return [problem_of(excerpt) for excerpt in excerpts_in(pages)]
