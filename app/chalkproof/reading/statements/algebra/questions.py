"""Settles what each goal asks: its task, its targets and the givens that it rests on."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.registry import OPERATOR_NAMES
from chalkproof.maths.tree import Node, Number, Symbol, children, contains, flatten, is_a, substitute, symbols, unsigned
from chalkproof.reading.statements.algebra.asks import Ask, Given, Unanswerable
from chalkproof.reading.statements.algebra.counted_numbers import with_limits_inside
from chalkproof.reading.statements.algebra.draw_sizes import with_sizes_matched
from chalkproof.reading.statements.algebra.exponential_bases import with_positive_bases
from chalkproof.reading.statements.algebra.functions_in_hand import function_in_hand, with_features_of
from chalkproof.reading.statements.algebra.meanings import (
    COMPLETED_SQUARE,
    EVERY_LETTER,
    EXPRESSION,
    UNKNOWN,
    Clause,
    Goal,
)
from chalkproof.reading.statements.algebra.ranges import as_ranges, without_range_marks
from chalkproof.reading.statements.algebra.references import (
    has_root_put_in,
    is_assignment,
    is_solvable,
    letters_in,
)
from chalkproof.reading.statements.algebra.stated_domains import as_plain_formulas
from chalkproof.reading.statements.algebra.unnamed_numbers import with_numbers_named
from chalkproof.reading.statements.algebra.whole_equations import (
    allows_several,
    with_identities,
    with_named_roots,
    with_squares_kept,
    with_the_equation,
    without_idle_roots,
)
from chalkproof.spec import Task
from chalkproof.system.language import Words

_NO_EQUATION = Words("There is no equation or inequality to solve.", "没有可解的方程或不等式。")
_WHICH_UNKNOWN = Words("I cannot tell which unknown is meant.", "无法确定指的是哪个未知数。")
_RESOLUTIONS = (
    with_sizes_matched,
    with_limits_inside,
    as_plain_formulas,
    with_the_equation,
    with_named_roots,
    without_idle_roots,
    with_squares_kept,
    with_positive_bases,
    with_numbers_named,
)


def settle(clause: Clause) -> list[Ask]:
    """The questions of a clause that has one goal and everything that bears on it. Raises Unanswerable."""
    clause, ranged = without_range_marks(clause)
    of_every_letter = [node for node in clause.givens if EVERY_LETTER.name in symbols(node)]
    clause = replace(clause, givens=tuple(node for node in clause.givens if node not in of_every_letter))
    in_hand = function_in_hand(clause)
    goal = _with_object(with_features_of(in_hand, clause))
    givens = [Given(substitute(node, in_hand), node) for node in dict.fromkeys(clause.givens)]
    if COMPLETED_SQUARE in clause.form and goal.verb == "simplify":
        givens = [given for given in givens if not is_a(given.node, "identity")]
    targets = goal.targets
    for resolution in _RESOLUTIONS:
        targets, givens = resolution(targets, givens)
    targets, givens = _with_unknowns(targets, givens, clause)
    if goal.verb in ("find", "value"):
        targets, givens = with_identities(targets, givens)
    targets += _go_betweens(targets, givens, clause.in_terms_of)
    targets = as_ranges(targets, [given.node for given in givens], ranged)
    task = _task(goal, targets, givens)
    if task != "choose" and any(symbols(node) != letters_in(node) for node in (*targets, *(g.node for g in givens))):
        raise Unanswerable("I cannot tell which formula the question refers to.", "无法确定问题指的是哪个式子。")
    if len(targets) > 1 and goal.verb == "find" and not clause.form and any(map(_is_bare, targets)):
        raise Unanswerable("I cannot tell what is asked of each of the numbers.", "无法确定对每个数分别求什么。")
    # A rewriting holds wherever it has a value, so only what is solved can lose anything by these.
    letters = letters_in(*(given.node for given in givens if is_solvable(given.node)))
    givens += [Given(substitute(n, {EVERY_LETTER.name: Symbol(x)}), n) for n in of_every_letter for x in letters]
    form = tuple(dict.fromkeys(clause.form))
    givens = [given for given in givens if given.node == given.said or not _is_trivial(given.node)]
    return [Ask(task, targets, case, form) for case in _cases(task, givens)]


def _with_object(clause: Clause) -> Goal:
    goal = clause.goals[0]
    if goal.targets:
        shown = {EXPRESSION.name: clause.shown[0]} if len(clause.shown) == 1 else {}
        return replace(goal, targets=tuple(substitute(target, shown) for target in goal.targets))
    if goal.verb in ("solve", "find") and not clause.shown and any(map(is_solvable, clause.givens)):
        return Goal("solve", (UNKNOWN,))
    if goal.verb == "solve":
        if clause.shown and not symbols(*clause.shown):
            if any(map(is_solvable, clause.givens)):
                raise Unanswerable("I cannot tell which formula is to be solved.", "无法确定要解的是哪个式子。")
            return Goal("value", clause.shown)
        if clause.shown and all(isinstance(node, Symbol) for node in clause.shown):
            return Goal("solve", clause.shown)
        raise Unanswerable(*_NO_EQUATION)
    if goal.verb == "sketch" and clause.givens:
        return Goal("sketch", clause.givens[:1])
    if not clause.shown:
        raise Unanswerable("The instruction has no formula to work on.", "题目只有要求，没有给出式子。")
    return replace(
        goal, targets=tuple(node for shown in dict.fromkeys(clause.shown) for node in flatten(shown, "list"))
    )


def _with_unknowns(
    targets: tuple[Node, ...], givens: list[Given], clause: Clause
) -> tuple[tuple[Node, ...], list[Given]]:
    if UNKNOWN.name not in symbols(*targets, *(given.node for given in givens)):
        return targets, givens
    unknowns = (
        clause.unknowns
        or _in_x(targets, clause.givens)
        or (targets if all(letters_in(t) and isinstance(t, Symbol) for t in targets) else ())
    )
    unknowns = tuple(dict.fromkeys(unknowns or _unknowns_of(clause.givens, clause.fixed)))
    if len(unknowns) > 1 and any(target != UNKNOWN and UNKNOWN.name in symbols(target) for target in targets):
        raise Unanswerable(*_WHICH_UNKNOWN)
    said = [given.node for given in givens if UNKNOWN.name in symbols(given.node)]
    is_only_limited = UNKNOWN.name not in symbols(*targets) and not any(is_a(node, "equal") for node in said)
    if is_only_limited and unknowns[0] not in targets and allows_several(clause.givens, unknowns[0]):
        raise Unanswerable(
            "I cannot hold all the solutions to a condition at once.", "无法处理对所有的解同时成立的条件。"
        )
    values = [{UNKNOWN.name: unknown} for unknown in unknowns]
    return (
        tuple(dict.fromkeys(substitute(target, value) for target in targets for value in values)),
        list(dict.fromkeys(Given(substitute(given.node, value), given.said) for given in givens for value in values)),
    )


def _go_betweens(targets: tuple[Node, ...], givens: list[Given], allowed: Sequence[str]) -> tuple[Node, ...]:
    """To have y in terms of x from x = t + 1 and y = 2t, t is solved for too: else 2t would pass as the answer."""
    if absent := [letter for letter in allowed if letter not in symbols(*(given.node for given in givens))]:
        raise _nothing_given(absent)
    equations = [given.node for given in givens if is_a(given.node, "equal")]
    tying = [node for node in equations if set(allowed) & set(symbols(node))]
    if len(tying) < 2 and all(set(symbols(*targets)) <= set(symbols(node)) for node in tying):
        return ()
    known = (*allowed, *symbols(*targets, *(node for node in equations if len(symbols(node)) == 1)))
    others = [letter for letter in letters_in(*equations) if letter not in known]
    is_enough = len(others) < sum(len(symbols(node)) > 1 for node in equations)
    return tuple(map(Symbol, others)) if is_enough else ()


def _in_x(targets: Sequence[Node], givens: Sequence[Node]) -> tuple[Node, ...]:
    """In "the root of 2x + m = 4 is positive; find m" the root is x, and not m."""
    is_apart = "x" not in symbols(*targets) and UNKNOWN.name not in symbols(*targets)
    return (Symbol("x"),) if is_apart and "x" in symbols(*givens) and "y" not in symbols(*givens) else ()


def _unknowns_of(givens: Sequence[Node], fixed: Sequence[str]) -> tuple[Node, ...]:
    if any(map(has_root_put_in, givens)):
        raise Unanswerable(*_WHICH_UNKNOWN)
    stated = [given for given in givens if is_solvable(given) and set(letters_in(given)) - set(fixed)]
    relations = [part for given in stated for part in flatten(given, "and")]
    equations = [relation for relation in relations if contains(relation, "equal")]
    letters = sorted(set(letters_in(*relations)) - set(fixed))
    if not letters:
        raise Unanswerable(*_NO_EQUATION)
    if len(letters) == 1 and len({each for each in equations if not contains(each, "call", "or")}) > 1:
        raise Unanswerable(
            "These may be separate equations or one system. Number them (a), (b) to have each solved.",
            "无法确定这些是各自独立的方程还是方程组。如需分别求解，请标上 (1)、(2)。",
        )
    is_bounded = all(any(letter in symbols(g) and is_a(g, "in") for g in givens) for letter in letters)
    if len(equations) < len(letters) > 1 and not is_bounded and UNKNOWN.name not in symbols(*givens):
        raise Unanswerable(
            f"The statement does not say which of {', '.join(letters)} to solve for.",
            f"题目没有说明要求 {'、'.join(letters)} 中的哪一个。",
        )
    return tuple(map(Symbol, letters))


def _task(goal: Goal, targets: tuple[Node, ...], givens: list[Given]) -> Task:
    constrained = set(symbols(*(given.node for given in givens if contains(given.node, "equal"))))
    letters = set(symbols(*targets))
    if (
        goal.verb == "simplify"
        and letters
        and letters <= set(symbols(*(g.node for g in givens if is_assignment(g.node))))
    ):
        return "evaluate"
    if goal.verb not in ("find", "value", "solve"):
        return goal.verb
    nodes = (*targets, *(given.node for given in givens))
    if any(contains(node, *OPERATOR_NAMES, "index", "ellipsis") for node in nodes):
        # A topic may give a letter its meaning without naming it, as a sequence does its terms.
        return "solve" if all(isinstance(target, Symbol) for target in targets) else "evaluate"
    if all(isinstance(target, Symbol) for target in targets):
        _require_givens(targets, givens)
        return "solve"
    if any(map(is_claim, targets)):
        raise Unanswerable("A relation has no value to find.", "关系式没有可求的值。")
    if not letters or letters & constrained or (givens and goal.verb != "find") or contains(targets[0], "call"):
        return "evaluate"
    if goal.verb != "find" or constrained:
        _require_givens(targets, givens)
    return "simplify"


def _require_givens(targets: tuple[Node, ...], givens: list[Given]) -> None:
    known = symbols(*(given.node for given in givens))
    if absent := [letter for letter in letters_in(*targets) if letter not in known]:
        raise _nothing_given(absent)


def _nothing_given(letters: Sequence[str]) -> Unanswerable:
    return Unanswerable(
        f"Nothing is given about {', '.join(letters)}.", f"题目没有给出关于 {'、'.join(letters)} 的条件。"
    )


def _is_bare(node: Node) -> bool:
    """Nobody asks what 16 is: in 求16和25的平方根 the words after 25 are said of it too."""
    size = unsigned(node)
    sides = [int(side.value) for side in children(size) if isinstance(side, Number) and side.is_whole]
    is_a_fraction = is_a(size, "divide") and size.style != "div" and len(sides) == 2 and math.gcd(*sides) == 1
    return is_a_fraction or isinstance(size, Number)


def _is_trivial(node: Node) -> bool:
    """“Where x is the positive root” leaves x = x behind."""
    return is_a(node, "equal") and node.arguments[0] == node.arguments[1]


def _cases(task: Task, givens: list[Given]) -> list[tuple[Given, ...]]:
    """“When x = 1 and when x = 2” asks twice. Other clashing values are not meant to hold at once either."""
    assigned = [letters_in(given.node)[0] for given in givens if is_assignment(given.node)]
    repeated = [letter for letter, count in Counter(assigned).items() if count > 1]
    if not repeated:
        return [tuple(givens)]
    if task == "evaluate" and len(assigned) == len(givens) and len(set(assigned)) == 1:
        return [(given,) for given in givens]
    raise Unanswerable(f"{repeated[0]} is given more than one value.", f"{repeated[0]} 被给出了不止一个值。")
