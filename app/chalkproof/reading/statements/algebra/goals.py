"""Gathers for each goal all that bears on it, from its own sentence, its part, the stem and the goals before it."""

from collections.abc import Sequence
from dataclasses import replace

from chalkproof.maths.tree import Node, contains, symbols
from chalkproof.reading.statements.algebra.meanings import EXPRESSION, REWRITINGS, Clause, Goal
from chalkproof.reading.statements.algebra.passages import Reading
from chalkproof.reading.statements.algebra.references import is_solvable


def goals_of(own: Reading, stem: Reading, earlier: Sequence[Clause] = ()) -> list[Clause]:
    """A clause for each goal of a passage. A part with no goal takes the stem's, and bare maths its usual one."""
    shared = stem.shared + own.shared
    if own.asks:
        # An instruction in the stem gives way to the part's own, but what was said with it still holds.
        shared += sum((replace(ask, goals=()) for ask in stem.asks if not is_complete(ask)), Clause())
    asks = own.asks or stem.asks
    if not (asks or own.uncertainties or stem.uncertainties) and _asks_by_itself(shared):
        asks = [Clause(goals=(Goal("find"),))]
    asks = _without_echoes([ask + shared for ask in asks])
    if earlier and asks and asks[0].hence and not _has_relation(asks[0]):
        asks[0] += Clause(earlier[-1].givens)
    return [_with_neighbours(index, asks) for index in range(len(asks))]


def is_complete(ask: Clause) -> bool:
    """Whether a goal has its object with it."""
    return bool(ask.goals[0].targets or ask.shown) or _has_relation(ask)


def _asks_by_itself(clause: Clause) -> bool:
    """A bare expression or equation is a question; the definition of a function is not."""
    return bool(clause.shown) or any(is_solvable(given) and not contains(given, "call") for given in clause.givens)


def _has_relation(clause: Clause) -> bool:
    return any(map(is_solvable, clause.givens))


def _without_echoes(asks: list[Clause]) -> list[Clause]:
    """“Calculate: simplify E” and “Expand E, and simplify” ask one thing."""
    kept = [
        ask
        for index, ask in enumerate(asks)
        if ask.goals[0].targets
        or not (
            (ask.goals[0].verb == "simplify" and index > 0)
            or (ask.goals[0].verb in ("find", "solve", "value") and not is_complete(ask) and index + 1 < len(asks))
        )
    ]
    dropped = sum((replace(ask, goals=()) for ask in asks if ask not in kept), Clause())
    return [ask + dropped for ask in kept]


def _with_neighbours(index: int, asks: Sequence[Clause]) -> Clause:
    ask = asks[index]
    goal, others = ask.goals[0], [*reversed(asks[:index]), *asks[index + 1 :]]
    if not ask.shown and goal.verb != "solve" and (not goal.targets or EXPRESSION.name in symbols(*goal.targets)):
        objects = (other.goals[0].targets or other.shown for other in others)
        ask = replace(ask, shown=next((found for found in objects if found and EXPRESSION not in found), ()))
    if goal.verb in REWRITINGS:
        # In "simplify, then evaluate for x = 2" the value is for the second goal only.
        return replace(ask, givens=_without_equations(ask.givens)) if _evaluates(others) else ask
    if index and not _has_relation(ask) and (not goal.targets or symbols(*goal.targets)):
        earlier = asks[index - 1].givens
        # "The negative root" after "the positive root" takes the equation, and not the sign.
        narrowed = _without_equations(earlier) if ask.givens else ()
        if narrowed == earlier:  # "Its integer solutions" after an inequality takes the inequality.
            narrowed = tuple(given for given in earlier if not is_solvable(given))
        return ask + Clause(tuple(given for given in earlier if given not in narrowed))
    return ask


def _evaluates(asks: Sequence[Clause]) -> bool:
    return any(ask.goals[0].verb in ("find", "value") for ask in asks)


def _without_equations(givens: tuple[Node, ...]) -> tuple[Node, ...]:
    return tuple(given for given in givens if not contains(given, "equal"))
