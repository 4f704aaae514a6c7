"""The engines whose reading and solution come from a model: over the network, or pasted from a chat."""

from collections.abc import Sequence
from functools import partial

from chalkproof.maths.worker import Worker
from chalkproof.pipeline.engine import BuiltinEngine, Engine
from chalkproof.pipeline.model_reading import checked_reading
from chalkproof.pipeline.second_opinion import second_opinion
from chalkproof.providers.asking import ask
from chalkproof.providers.attachments import attach
from chalkproof.providers.client import Client
from chalkproof.providers.formal import reading_faults, solution_faults
from chalkproof.providers.keys import session_keys
from chalkproof.providers.messages import Attachment, ProviderError, Request
from chalkproof.providers.profiles import Profile
from chalkproof.providers.prompts import (
    chat_example,
    examining_request,
    reading_request,
    revising_request,
    solving_request,
)
from chalkproof.providers.replies import ChatReply, Examination, Reading, Solution
from chalkproof.providers.transcribing import transcribe
from chalkproof.providers.values import with_values
from chalkproof.reading.pictures import decode
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import AnswerSpec, Check, Picture, ProblemSpec, Remark, Stage, Usage, Work
from chalkproof.system.cancelling import Cancel
from chalkproof.system.language import Words

PASTED = "pasted reply"
_LONGEST_PASTE = 1_000_000


class ModelEngine(Engine):
    """Two calls for the usual problem, and one more for each reply that needs repair, revision or examining."""

    revises = True

    def __init__(self, profile: Profile, worker: Worker) -> None:
        self._profile, self._worker = profile, worker
        self._client: Client | None = None

    def recognise(self, work: Work, cancel: Cancel) -> ProblemSpec:
        # The built-in reader goes first, so that a statement past the limit is refused before it is paid for.
        typed = read_statement(work.statement)
        if not (work.statement.strip() or work.pictures):
            return typed
        request = reading_request(work, _pictures(work))
        readings = ask(self._connected(cancel), request, Reading, lambda each: reading_faults(each.problem()), cancel)
        return checked_reading(_fullest([reading.problem() for reading in readings]), work, cancel)

    def solve(self, work: Work, problem: ProblemSpec, cancel: Cancel) -> AnswerSpec:
        return self._solution(solving_request(work, problem, _pictures(work)), work, problem, cancel)

    def transcribe(self, pictures: Sequence[Picture], cancel: Cancel) -> tuple[str, ...]:
        return transcribe(self._connected(cancel), attach([decode(picture) for picture in pictures]), cancel)

    def examine(self, work: Work, problem: ProblemSpec, solution: AnswerSpec, cancel: Cancel) -> tuple[Remark, ...]:
        request = examining_request(work, problem, solution)
        return ask(self._connected(cancel), request, Examination, lambda _: (), cancel)[0].as_remarks()

    def revise(
        self, work: Work, problem: ProblemSpec, solution: AnswerSpec, faults: Sequence[str], cancel: Cancel
    ) -> AnswerSpec:
        request = revising_request(solving_request(work, problem, _pictures(work)), solution, faults)
        return self._solution(request, work, problem, cancel)

    def _solution(self, request: Request, work: Work, problem: ProblemSpec, cancel: Cancel) -> AnswerSpec:
        faults_of = partial(solution_faults, problem=problem)
        solutions = ask(self._connected(cancel), request, Solution, faults_of, cancel)
        best = min(reversed(solutions), key=lambda solution: len(faults_of(solution)))
        name = self._profile.model or self._profile.name
        return with_values(best.spec(problem, name, work.preferences.mode, work.language), problem)

    def further_checks(self, work: Work, cancel: Cancel) -> tuple[Check, ...]:
        return second_opinion(work, self._worker, cancel)

    def take_usage(self) -> Usage:
        return self._client.take_usage() if self._client else Usage()

    def _connected(self, cancel: Cancel) -> Client:
        """Made at first need: checking again after a drag wants no key, and must not ask the keyring for one."""
        self._client = self._client or Client(self._profile, session_keys().key_for(self._profile, cancel))
        return self._client


class PastedEngine(BuiltinEngine):
    """Stands by the pasted solution while the reading is edited. A new statement is the built-in engine's to work."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self._has_read_anew = False

    @staticmethod
    def suits(work: Work) -> bool:
        """Whether `work` holds a pasted solution that the next run should keep."""
        return bool(work.solution and work.solution.engine == PASTED and work.stale_from is not Stage.RECOGNISE)

    def recognise(self, work: Work, cancel: Cancel) -> ProblemSpec:
        self._has_read_anew = True
        return super().recognise(work, cancel)

    def solve(self, work: Work, problem: ProblemSpec, cancel: Cancel) -> AnswerSpec:
        if work.solution and self.suits(work) and not self._has_read_anew:
            return work.solution
        return super().solve(work, problem, cancel)

    def further_checks(self, work: Work, cancel: Cancel) -> tuple[Check, ...]:
        return second_opinion(work, self._worker, cancel)


def with_pasted_reply(work: Work, text: str, cancel: Cancel) -> tuple[Work, tuple[str, ...]]:
    """The work that PastedEngine takes on from, and the faults that the chat could be asked to mend."""
    if len(text) > _LONGEST_PASTE:
        raise ProviderError("oversize", Words("It is far too long to be one reply.", "内容过长，不像是一条回复。"))
    reply = ChatReply.found_in(text, ignoring=[chat_example()])
    as_read = reply.reading.problem()
    problem = checked_reading(as_read, work, cancel)
    solution = reply.solution.spec(
        problem, PASTED, work.preferences.mode, work.preferences.language or problem.language
    )
    pasted = Work(
        pictures=work.pictures,
        statement=work.statement if work.statement.strip() or work.pictures else problem.text,
        preferences=work.preferences,
        usage=work.usage,
        problem=problem,
        solution=with_values(solution, problem),
        stale_from=Stage.DECIDE,
    )
    return pasted, (*reading_faults(as_read), *solution_faults(reply.solution, as_read))


def _pictures(work: Work) -> tuple[Attachment, ...]:
    return attach([decode(picture) for picture in work.pictures])


def _fullest(readings: Sequence[ProblemSpec]) -> ProblemSpec:
    """The repaired reading, unless the repair quietly dropped what it could not mend."""

    def accounted_for(problem: ProblemSpec) -> int:
        demands = sum(1 + len(question.form) for question in problem.questions)
        return len(problem.facts()) + demands + len(problem.uncertainties)

    return max(reversed(readings), key=accounted_for)
