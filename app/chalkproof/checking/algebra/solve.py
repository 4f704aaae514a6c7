"""Checks the solutions of equations, inequalities and systems."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice

from chalkproof.checking.algebra import evidence, ranges
from chalkproof.checking.algebra.claimed import Row, rows_of
from chalkproof.checking.algebra.finish import check_finished
from chalkproof.checking.algebra.matching import Numbers, is_in_degrees, mismatch, summary, values_of
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.algebra.periodic import check_general_solution
from chalkproof.checking.findings import CannotTell, Finding, Test, cannot_tell
from chalkproof.checking.refusals import no_values_for_other_letters, not_solved
from chalkproof.checking.search.cases import samples
from chalkproof.checking.search.line import same_point
from chalkproof.checking.search.systems import Undetermined, solutions
from chalkproof.maths.numeric import Values, holds
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.precise import is_complex
from chalkproof.maths.tree import Node, Symbol, contains, is_a, joined, symbols
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

SUBSTITUTION = Test(Words("Substitution into the givens", "代入原题检验"), "require")
COMPLETE = Test(Words("No solution is missing", "没有漏解"), "recompute")
_PARAMETER_CHOICES = 12
_ENOUGH_CHOICES = 3


def check_solve(part: Part) -> Outcome:
    names = [target.name for target in part.targets if isinstance(target, Symbol)]
    if not names or len(names) < len(part.targets) or not set(names) <= set(symbols(*part.givens)):
        raise cannot_tell("The givens do not mention what is to be found.", "已知条件中没有所求的未知数。")
    if not (part.rounding or part.is_complex):
        # Without a common period the roots can still be put in, below.
        with suppress(CannotTell):
            if general := check_general_solution(part):
                return general
    rows = rows_of(part.answers, part.targets)
    if rows is not None and set(names) & set(symbols(*(node for row in rows for node in row))):
        raise not_solved()
    hidden, choices = _other_letters(part, names, rows)
    outcome = Outcome()
    if rows is None:
        if len(names) > 1 or hidden:
            raise cannot_tell("A range in several unknowns cannot be checked.", "无法核验含多个未知数的取值范围。")
        return ranges.check_range(part, choices)
    if rows and not hidden and choices[0]:
        choices = _solvable(part, names, choices)
    if rows and not hidden and not part.rounding:
        outcome.findings.append(_substitute(part, names, rows, choices))
    try:
        outcome.findings.append(_search(part, [*hidden, *names], rows, choices, outcome))
    except Undetermined as error:
        if len(names) == 1 and not hidden and not part.is_complex:
            return ranges.check_range(part, choices)
        outcome.findings.append(COMPLETE.prevented_by(error))
    except ChalkproofError as error:
        outcome.findings.append(COMPLETE.prevented_by(error))
    outcome.findings += check_finished([node for row in rows for node in row])
    return outcome


def _other_letters(part: Part, names: list[str], rows: list[Row] | None) -> tuple[list[str], list[Values]]:
    """The unknowns that are not asked for, and choices of values for the parameters."""
    others = [name for name in symbols(*part.givens) if name not in names]
    written = symbols(*(part.answers if rows is None else (node for row in rows for node in row)))
    equations = sum(is_a(given, "equal") for given in part.givens)
    hidden = [name for name in others if name not in written] if equations > len(names) else []
    parameters = [name for name in others if name not in hidden]
    strangers = [name for name in written if name not in (*names, *others)]
    if strangers and not any(contains(given, *TRIGONOMETRIC) for given in part.givens):
        letter = evidence.maths(Symbol(strangers[0]))
        raise cannot_tell(f"The answer holds {letter}, which the givens do not.", f"答案含有题中没有的字母 {letter}。")
    own = [given for given in part.givens if set(symbols(given)) <= set(parameters)] if parameters else []
    allowed = (values for values in samples(parameters, own, part.givens) if all(holds(g, values) for g in own))
    choices = list(islice(allowed, _PARAMETER_CHOICES))
    if len(choices) < (_ENOUGH_CHOICES if parameters else 1):
        raise no_values_for_other_letters()
    if strangers:  # The k of a general solution.
        choices = [{**values, **dict.fromkeys(strangers, Fraction(k))} for values in choices for k in (0, 1, -2)]
    return hidden, choices


def _solvable(part: Part, names: Sequence[str], choices: list[Values]) -> list[Values]:
    """A formula is meant only where the givens can be met: nobody asks for the pendulum whose period is negative."""
    with suppress(ChalkproofError):
        met = [free for free in choices if solutions(part.givens, names, free, allow_complex=part.is_complex)]
        if len(met) >= _ENOUGH_CHOICES:
            return met
    return choices


def _as_answered(solution: Values, names: Sequence[str], claimed: Sequence[Numbers]) -> Values:
    """A search finds a double root to few digits, too few to test the steps at, so the answer's own are used."""
    close = (row for row in claimed if all(map(same_point, row, (solution[name] for name in names))))
    return next(({**solution, **dict(zip(names, row, strict=True))} for row in close), solution)


def _substitute(part: Part, names: Sequence[str], rows: Sequence[Row], choices: Sequence[Values]) -> Finding:
    in_degrees, tried = is_in_degrees(rows), 0
    for free in choices:
        for numbers in values_of(rows, free, allow_complex=part.is_complex):
            values = {**free, **dict(zip(names, numbers, strict=True))}
            shown = evidence.assignment(values, in_degrees=in_degrees and not free)
            if not part.is_complex and any(map(is_complex, numbers)):
                return SUBSTITUTION.failed(f"{shown} is not real.", f"{shown} 不是实数。")
            tried += 1
            for given in part.givens:
                if holds(given, values, allow_complex=part.is_complex):
                    continue
                if free and not _is_defined(given, values):
                    return SUBSTITUTION.skipped(*_broken(given, values, shown, part))
                return SUBSTITUTION.failed(*_broken(given, values, shown, part))
    if not tried:
        return SUBSTITUTION.skipped("The answer has no value to put in.", "答案没有可以代入的值。")
    said = ", ".join(evidence.maths(joined("tuple", row)) for row in rows)
    givens = ", ".join(map(evidence.maths, part.givens))
    return SUBSTITUTION.passed(f"Putting in {said} makes {givens} true.", f"将 {said} 代入，{givens} 成立。")


def _is_defined(given: Node, values: Values) -> bool:
    return not is_a(given, "equal") or bool(values_of([given.arguments], values, allow_complex=False))


def _broken(given: Node, values: Values, shown: str, part: Part) -> Words:
    claim = evidence.maths(given)
    if not is_a(given, "equal") or contains(given, "plus_minus"):
        return Words(f"{shown} does not meet {claim}.", f"{shown} 不满足 {claim}。")
    for sides in values_of([given.arguments], values, allow_complex=part.is_complex):
        left, right = map(evidence.value_latex, sides)
        return Words(
            f"With {shown}, the left side of {claim} is ${left}$ but the right side is ${right}$.",
            f"当 {shown} 时，{claim} 的左边为 ${left}$，右边为 ${right}$，两边不等。",
        )
    return Words(f"With {shown}, {claim} has no meaning.", f"当 {shown} 时，{claim} 没有意义。")


def _search(part: Part, unknowns: list[str], rows: list[Row], choices: list[Values], outcome: Outcome) -> Finding:
    names = symbols(*part.targets)
    # Without the substitution to vouch for the last digits, the match itself must be exact.
    exact = len(unknowns) > len(names)
    for free in choices:
        found = solutions(part.givens, unknowns, free, allow_complex=part.is_complex)
        claimed = [] if exact else values_of(rows, free, allow_complex=part.is_complex)
        outcome.witnesses += [_as_answered(solution, names, claimed) for solution in found]
        true = [tuple(solution[name] for name in names) for solution in found]
        if failure := mismatch(COMPLETE, part, true, rows, free, exact=exact):
            return failure
    if choices[0]:
        if not outcome.witnesses:
            raise no_values_for_other_letters()
        return COMPLETE.passed(
            f"Solved afresh for {len(choices)} choices of the other letters, the givens have just these solutions.",
            f"对其他字母取 {len(choices)} 组值分别重新求解，所得的解均与答案一致。",
        )
    if not true:
        return COMPLETE.passed("An independent search finds no solution either.", "独立求解同样没有找到任何解。")
    shown = summary(true, rows)
    return COMPLETE.passed(
        f"An independent search finds {shown} and nothing else.", f"独立求解得 {shown}，没有其他解。"
    )
