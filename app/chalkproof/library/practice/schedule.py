"""When each problem comes back, and how well each topic is known. Both follow from the attempts alone."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from statistics import fmean
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from chalkproof.library.attempts import attempts_at
from chalkproof.library.catalogue import set_due
from chalkproof.library.database import Library
from chalkproof.library.failures import LibraryError
from chalkproof.library.practice.days import end_of, start_of
from chalkproof.library.topics import TOPIC_NAMES
from chalkproof.spec.marking import Attempt

_PASS_SHARE = 0.6
_SHARE_IN_WORDS = {"right": 1, "unfinished": _PASS_SHARE, "unchecked": _PASS_SHARE, "wrong": 0}
# A problem worked again within minutes shows nothing, so there are no learning steps.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)


class Mastery(NamedTuple):
    topic: str
    share: float
    """The mean, over its problems, of the last share of the marks times the chance of still remembering."""
    problems: int


def catch_up(library: Library) -> None:
    """Bring the schedule up to date with every attempt and override. It writes only if there is a new one."""
    with library.reading() as connection:
        waiting = connection.execute("SELECT problem_id FROM unscheduled").fetchall()
    # A library that cannot be written can still be read, with its schedule as it was.
    with suppress(LibraryError):
        for (problem_id,) in waiting:
            reschedule(library, problem_id)


def due_on(library: Library, day: date) -> list[int]:
    """With all that were due before, the longest overdue first."""
    catch_up(library)
    listing = "SELECT id FROM problems WHERE due_at <= ? AND deleted_at IS NULL ORDER BY due_at, id"
    with library.reading() as connection:
        return [problem_id for (problem_id,) in connection.execute(listing, (end_of(day),))]


def mastery_on(library: Library, day: date) -> list[Mastery]:
    """Of each topic in which an attempt has counted."""
    catch_up(library)
    listing = "SELECT topic, card, share FROM memories JOIN problems ON id = problem_id WHERE deleted_at IS NULL"
    shares: dict[str, list[float]] = defaultdict(list)
    with library.reading() as connection:
        for topic, card, share in connection.execute(listing):
            shares[topic].append(share * _SCHEDULER.get_card_retrievability(Card.from_json(card), _moment(day)))
    return [Mastery(topic, fmean(shares[topic]), len(shares[topic])) for topic in TOPIC_NAMES if topic in shares]


def reschedule(library: Library, problem_id: int) -> None:
    with library.writing() as connection:
        _follow(library, problem_id, attempts_at(library, problem_id))
        connection.execute("DELETE FROM unscheduled WHERE problem_id = ?", (problem_id,))


def _follow(library: Library, problem_id: int, attempts: Sequence[Attempt]) -> None:
    if not attempts:
        return
    # A problem that was worked with help comes back the next day, to be tried without.
    due = date.fromtimestamp(attempts[-1].made_at) + timedelta(days=1)
    if reviews := _reviews(attempts, _recall):
        due = max(due, _card_after(problem_id, reviews).due.date())
    if counted := _reviews(attempts, lambda attempt: attempt.mastery):
        with library.writing() as connection:
            memory = (problem_id, _card_after(problem_id, counted).to_json(), counted[-1][1])
            connection.execute("INSERT OR REPLACE INTO memories VALUES (?, ?, ?)", memory)
    set_due(library, problem_id, start_of(due))


def _card_after(problem_id: int, reviews: Sequence[tuple[date, float]]) -> Card:
    card = Card(card_id=problem_id, due=_moment(reviews[0][0]))
    for day, share in reviews:
        card, _ = _SCHEDULER.review_card(card, _rating(share), _moment(day))
    return card


def _recall(attempt: Attempt) -> float | None:
    """How well it went. Feedback in words moves the next review, though never mastery."""
    if attempt.score or attempt.was_helped:
        return attempt.mastery
    return 0 if attempt.feedback.first_wrong is not None else _SHARE_IN_WORDS[attempt.feedback.answer]


def _reviews(attempts: Sequence[Attempt], share_of: Callable[[Attempt], float | None]) -> list[tuple[date, float]]:
    """For each day, the first attempt that has a share."""
    shares: dict[date, float] = {}
    for attempt in attempts:
        if (share := share_of(attempt)) is not None:
            shares.setdefault(date.fromtimestamp(attempt.made_at), share)
    return sorted(shares.items())


def _rating(share: float) -> Rating:
    return Rating.Good if share == 1 else Rating.Hard if share >= _PASS_SHARE else Rating.Again


def _moment(day: date) -> datetime:
    """FSRS counts spans of 24 hours in UTC. Given local dates as UTC midnights, it counts days of the calendar."""
    return datetime.combine(day, time.min, UTC)
