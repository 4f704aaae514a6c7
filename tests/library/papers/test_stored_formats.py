"""Rows as version 1 of the library holds them."""

from chalkproof.library.papers.overview import overview_of
from chalkproof.library.papers.queue import PaperQueue
from chalkproof.library.papers.store import add_paper
from chalkproof.spec import Preferences
from chalkproof.system.cancelling import Cancel
from tests.support.papers import typeset

REGION = '{"picture":0,"left":0.1,"top":0.2,"right":0.9,"bottom":0.3}'
TRANSCRIPT = (
    f'{{"lines":[{{"text":"1. Solve $2x=4$","region":{REGION},"doubts":[]}}],"figures":[],"captions":[],"columns":[]}}'
)
EXCERPT = f'{{"boxes":[{REGION}],"heading":[],"statement":"2. Solve $2x=6$","doubts":[],"figures":[]}}'


def test_a_paper_left_half_done_is_finished(library, shared_pipeline):
    paper = add_paper(library, [typeset("Not what is read")], Preferences())
    with library.writing() as connection:
        connection.execute("UPDATE paper_pages SET transcript = ?", (TRANSCRIPT,))
    steps = PaperQueue(library, paper).run(shared_pipeline, shared_pipeline.engine(), Cancel())
    next(steps)
    with library.writing() as connection:
        connection.execute("INSERT INTO excerpts (paper_id, position, excerpt) VALUES (?, 1, ?)", (paper, EXCERPT))
    list(steps)
    listed = [(entry.statement, entry.standing) for entry in overview_of(library, paper).entries]
    assert listed == [("Solve $2x = 4$", "verified"), ("Solve $2x = 6$", "verified")]
