"""A pupil's working: the first line is the problem, and the others are the pupil's."""

from functools import lru_cache

from benchmark.cases import requests
from benchmark.fuzz.material import as_text, strings_in, words_in
from benchmark.fuzz.mutation import mutate_text
from benchmark.fuzz.target import Target
from chalkproof.checking.validate import check_typed
from chalkproof.checking.working.check import check_working
from chalkproof.reading.statements.read import read_statement

_problem = lru_cache(maxsize=100)(read_statement)
_OTHER_SUBJECTS = (
    "In triangle ABC, angle A = 50° and angle B = 60°. Find angle C.\n∠A + ∠B + ∠C = 180° (angle sum)\n∴ ∠C = 70°",
    "A 2 kg mass accelerates at 3 m/s^2. Find the resultant force.\nF = ma\n= 2 kg × 3 m/s²\nF = 6 N",
    "解方程：x^2 = 4x\n解：x(x-4)=0 ①\n所以 x1=0（舍去），x2=4",
    "Differentiate y = x^3 + 2x.\ndy/dx = 3x^2 + 2",
    "Tom has 12 sweets and gives away a third. How many has he left?\n12 ÷ 3 = 4\n12 - 4 = 8 sweets",
)


def _read(data: bytes) -> None:
    statement, *steps = as_text(data).split("\n")
    check_working(_problem(statement), steps, "en")
    check_typed(_problem(statement), "".join(steps[-1:]), "en")


def _seeds() -> list[bytes]:
    workings = ["\n".join((request["text"], *request["steps"])) for request in requests("check_working")]
    answers = [f"{request['text']}\n{request['answer']}" for request in requests("check_answer")]
    return [text.encode() for text in (*workings, *answers, *_OTHER_SUBJECTS)]


TARGET = Target(_read, _seeds, lambda: words_in(strings_in("checking/working/*.py")), mutate_text)
