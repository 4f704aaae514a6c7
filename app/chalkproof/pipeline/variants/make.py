"""The door to variants: a Verified problem and a seed in, another Verified problem out."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from random import Random

from chalkproof.pipeline.engine import BuiltinEngine
from chalkproof.pipeline.run import Pipeline
from chalkproof.pipeline.variants.backwards import Backwards
from chalkproof.pipeline.variants.numerals import Change
from chalkproof.pipeline.variants.options import options_text
from chalkproof.pipeline.variants.physical import same_story
from chalkproof.pipeline.variants.proposals import WAYS
from chalkproof.pipeline.variants.slots import Slot, looks_right, slots_of
from chalkproof.pipeline.variants.tidiness import are_as_tidy, share_changed
from chalkproof.pipeline.variants.wording import Typed, Wording, wording_of
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import AnswerSpec, Option, ProblemSpec, Stage, Work
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError, LimitError
from chalkproof.system.language import Words

NO_VARIANT = "no_variant"

_MOST_SOLVED = 60
_MOST_SECONDS = 20
# After this many, a variant in which only some of the answers change will do.
_CHOOSY_FOR = 20
_TRIES_A_TURN = 25
_MOST_TURNS = 150
_NOT_VERIFIED = Words("Only a Verified problem can have a variant.", "只有已验证的题目才能生成变式。")
_NOT_OFFLINE = Words(
    "A variant needs a problem that the built-in engine can solve, and it cannot solve this one.",
    "生成变式需要内置引擎能够求解该题，但它无法求解此题。",
)
_NO_NUMBERS = Words("This problem has no numbers that could be changed.", "这道题没有可以更换的数据。")
_NONE_TIDY = Words(
    "No other numbers were found that give this problem an answer as tidy as its own.",
    "没有找到能使答案同样简洁的其他数据。",
)
_TOO_SLOW = Words(
    f"No variant was found within the limit of {_MOST_SECONDS:g} seconds.",
    f"在 {_MOST_SECONDS:g} 秒的时间上限内没有找到变式。",
)


def make_variant(work: Work, seed: int, pipeline: Pipeline, cancel: Cancel) -> Work:
    """The same problem with new numbers: solved, drawn and Verified, always offline.

    Raises a ChalkproofError that says why there is none, or CancelledError.
    """
    if not work.problem or work.verdict != "verified":
        raise ChalkproofError(NO_VARIANT, _NOT_VERIFIED)
    search = _Search(work, wording_of(work.problem), Random(seed), pipeline, cancel)
    variant = search.variant()
    return search.with_options(variant, work.problem.options) or variant


def variant_if_any(work: Work, pipeline: Pipeline, cancel: Cancel) -> Work | None:
    """Always the same one, for a sheet that can do without."""
    try:
        return make_variant(work, 0, pipeline, cancel)
    except ChalkproofError:
        return None


class _Search:
    def __init__(self, work: Work, wording: Wording, random: Random, pipeline: Pipeline, cancel: Cancel) -> None:
        self._work, self._wording, self._random = work, wording, random
        self._pipeline, self._engine, self._cancel = pipeline, BuiltinEngine(pipeline.worker), cancel

    def variant(self) -> Work:
        if not (slots := slots_of(self._wording)):
            raise ChalkproofError(NO_VARIANT, _NO_NUMBERS)
        if not (old := self._solved(self._wording.problem)):
            raise ChalkproofError(NO_VARIANT, _NOT_OFFLINE)
        deadline = time.monotonic() + _MOST_SECONDS
        problems = filter(None, map(self._wording.with_numbers, self._changes(slots, old)))
        second_best: list[ProblemSpec] = []
        for tried, problem in enumerate(islice(problems, _MOST_SOLVED)):
            if time.monotonic() > deadline:
                raise LimitError(NO_VARIANT, _TOO_SLOW)
            changed = self._merit(problem, old)
            if changed == 1 and (variant := self._verified(problem)):
                return variant
            second_best += [problem] * (0 < changed < 1)
            if tried >= _CHOOSY_FOR and second_best and (variant := self._verified(second_best.pop(0))):
                return variant
        if variant := next(filter(None, map(self._verified, second_best)), None):
            return variant
        raise ChalkproofError(NO_VARIANT, _NONE_TIDY)

    def with_options(self, variant: Work, old: tuple[Option, ...]) -> Work | None:
        """None unless options were left off, and exactly one of the fresh ones is right."""
        answers = variant.solution.answers if variant.solution else ()
        if not old or self._wording.problem.options or len(answers) != 1:
            return None
        lines = options_text(old, answers[0], self._random)
        offered = self._verified(read_statement(variant.statement + lines)) if lines else None
        choices = [answer.choice or "" for answer in offered.solution.answers] if offered and offered.solution else []
        return offered if [len(choice) for choice in choices] == [1] else None

    def _changes(self, slots: Sequence[Slot], old: AnswerSpec) -> Iterator[Change]:
        """The ways take turns, and each turn gives at most one change that has not been tried."""
        ways: list[Callable[[Random], Change | None]] = [
            partial(way, slots) for way in WAYS.get(self._wording.problem.type, WAYS["algebra"])
        ]
        if (backwards := Backwards(self._wording, old, slots)).applies:
            ways = [each for way in ways for each in (backwards, way)]
        numerals = self._wording.numerals()
        tried: list[Change] = []
        for way in islice(cycle(ways), _MOST_TURNS):
            self._cancel.check()
            proposals = filter(None, (way(self._random) for _ in range(_TRIES_A_TURN)))
            if change := next((c for c in proposals if c not in tried and looks_right(c, slots, numerals)), None):
                tried.append(change)
                yield change

    def _merit(self, problem: ProblemSpec, old: AnswerSpec) -> float:
        """The share of the answers that change; 0 if the new ones will not do."""
        new, is_physics = self._solved(problem), problem.type == "physics"
        if not new or not are_as_tidy(old.answers, new.answers, is_physics=is_physics):
            return 0
        if is_physics and not same_story((self._wording.problem, old), (problem, new)):
            return 0
        return share_changed(old.answers, new.answers)

    def _solved(self, problem: ProblemSpec) -> AnswerSpec | None:
        solution = self._run(problem, Stage.SOLVE, until=Stage.SOLVE).solution
        return solution if solution and not solution.unsolved else None

    def _verified(self, problem: ProblemSpec) -> Work | None:
        work = self._run(problem, Stage.DECIDE, until=Stage.REVISE)
        needs_figure = self._work.diagram or any(fact.origin == "figure" for fact in problem.facts())
        return work if work.verdict == "verified" and (work.diagram or not needs_figure) else None

    def _run(self, problem: ProblemSpec, start: Stage, until: Stage) -> Work:
        work = Work(
            statement=problem.text if isinstance(self._wording, Typed) else "",
            problem=problem,
            preferences=self._work.preferences,
            figure_choice=self._work.figure_choice,
            stale_from=start,
        )
        run = self._pipeline.run(work, self._engine, self._cancel)
        return next(each.work for each in run if each.stage is until and each.state != "started")
