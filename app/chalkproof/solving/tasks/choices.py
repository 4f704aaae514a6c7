"""Multiple choice: which options agree with the answer, or are true."""

from collections.abc import Sequence

import sympy

from chalkproof.maths.claims import every
from chalkproof.maths.operators import is_claim
from chalkproof.maths.symbolic import to_sympy
from chalkproof.maths.tree import ZERO, Apply, Node, Symbol, both_signs, children, flatten, is_a, symbols
from chalkproof.solving.domain import holds, value_at
from chalkproof.solving.errors import no_true_option, unsolved, untestable
from chalkproof.solving.inequalities.solve import solve_inequality
from chalkproof.solving.reasons import TEST_EACH_OPTION
from chalkproof.solving.systems.substitution import claim_of
from chalkproof.solving.tasks.conditions import all_solutions
from chalkproof.solving.tasks.counterexamples import counterexample
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.trees import alike, maths, minus
from chalkproof.solving.values import sign_of, simplest, value_of
from chalkproof.solving.working import Reason, in_words
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_COMPARE = Reason("Compare each option with the result", "把各选项与结果比较")
_CHOOSE = Reason("State the choice", "写出选项", key=True)
_ELIMINATE = Reason("The other options are ruled out", "排除法", key=True)


def matching_option(part: Part, results: Sequence[Result]) -> str | None:
    """The one option that is the answer; failing that, the one that is among its values."""
    for test in (_is_whole_answer, _is_among_values):
        letters = []
        for letter, option in part.options.items():
            try:
                letters += [letter] if option and test(option, results, part) else []
            except ChalkproofError:
                continue  # An option that cannot be worked out is not this answer.
        same_form = [letter for letter in letters if alike(part.options[letter] or ZERO, results[0].tree)]
        if len(same_form or letters) == 1:
            return _compared(part, (same_form or letters)[0], letters)
        if letters:
            return None
    return None


def require_an_option(part: Part, results: Sequence[Result], choice: str | None) -> None:
    """A result that fits no option points to a misprint or a misreading, unless some option could not be read."""
    if choice is None and part.options and all(part.options.values()):
        found = maths(*(result.tree for result in results))
        raise unsolved(
            f"The working leads to {found}, which does not pick out one option. Check the statement and the options.",
            f"算得 {found}，但无法据此确定唯一的选项。请检查题干和选项。",
        )


def _compared(part: Part, chosen: str, agreeing: Sequence[str]) -> str:
    """Write how each option compares with the result."""
    for letter, option in zip(part.options, part.stated.options, strict=True):
        if option is None:
            continue
        en, zh = ("agrees", "符合") if letter == chosen else ("does not agree", "不符合")
        if letter != chosen and letter in agreeing:
            en, zh = "has the same value, but not the form asked", "的值相同，但形式不合要求"
        part.working.say(Words(f"{letter}: {maths(option)} {en}", f"{letter}：{maths(option)} {zh}"), _COMPARE)
    part.working.say(Words(f"The answer is {chosen}", f"故选 {chosen}"), _CHOOSE)
    return chosen


def true_options(part: Part) -> str:
    """The letters of the options that hold whenever the conditions do. An option that is a value is tried in them."""
    letters, truths = symbols(*part.conditions), dict[str, bool | None]()
    claims = all(option is None or is_claim(option) for option in part.options.values())
    is_solvable = claims and letters and any(is_a(given, "equal") for given in part.conditions)
    solutions = all_solutions(part.conditions, letters, part.working) if is_solvable else [{}]
    for (letter, option), stated in zip(part.options.items(), part.stated.options, strict=True):
        if option is None or stated is None:
            continue
        found, when = {_truth(option, solution, part) for solution in solutions}, Words("", "")
        if None in found and (point := counterexample(option, part.conditions, solutions)):
            said = in_words(claim_of(point, part.working))
            found, when = {False}, Words(f" when {said.en}", f"（如 {said.zh}）")
        truths[letter] = False if False in found else True if found == {True} else None
        if truths[letter] is not None:
            en, zh = ("holds", "成立") if truths[letter] else ("does not hold", "不成立")
            shown = maths(stated)
            part.working.say(
                Words(f"{letter}: {shown} {en}{when.en}", f"{letter}：{shown} {zh}{when.zh}"), TEST_EACH_OPTION
            )
    chosen = "".join(letter for letter, truth in truths.items() if truth)
    untested = [letter for letter, truth in truths.items() if truth is None]
    if len(untested) == 1 and not chosen and len(truths) == len(part.options):
        part.working.say(Words(f"Only {untested[0]} is left", f"只剩 {untested[0]}"), _ELIMINATE)
        return untested[0]
    if untested:
        raise untestable(untested[0])
    if not chosen:
        raise no_true_option()
    return chosen


def _truth(option: Node, solution: dict[str, sympy.Expr], part: Part) -> bool | None:
    if not is_claim(option):
        letters = tuple(sorted(symbols(*part.conditions)))
        values = [value_of(value) for value in flatten(option, "tuple")]
        return (
            holds(every(*part.conditions), dict(zip(letters, values, strict=True)))
            if len(letters) == len(values)
            else None
        )
    if is_a(option, "not") and symbols(option):
        truth = _truth(option.arguments[0], solution, part)
        return None if truth is None else not truth
    if is_a(option, "equal") and symbols(option):
        gap = simplest(value_at(minus(*option.arguments), solution))
        if gap == 0 or not part.conditions:
            return gap == 0 if gap == 0 or gap.is_rational_function() or not gap.has(sympy.Function) else None
    return holds(option, solution)


def _is_whole_answer(option: Node, results: Sequence[Result], part: Part) -> bool:
    first = results[0]
    if len(results) > 1:
        given = _values(option)
        return len(given) == len(results) and all(map(_same, given, (result.values[0] for result in results)))
    if first.region is not None and isinstance(first.name, Symbol):
        return bool(_region(option, first.name, part) == first.region)
    if not first.values:
        return alike(option, first.tree) or (is_a(option, "set") and alike(Apply("list", option.arguments), first.tree))
    given = _values(option)
    return len(given) == len(first.values) and all(any(_same(a, b) for a in given) for b in first.values)


def _is_among_values(option: Node, results: Sequence[Result], part: Part) -> bool:
    if len(results) > 1 or is_claim(option) or is_a(option, "set") or len(given := _values(option)) != 1:
        return False
    if (region := results[0].region) is not None:
        return bool(region.contains(given[0]) == sympy.true)
    return any(_same(given[0], value) for value in results[0].values)


def _values(option: Node) -> list[sympy.Expr]:
    items = (
        children(item)[-1] if is_a(item, "equal") else item
        for item in flatten(option, "list", "set", "tuple", "or", "and")
    )
    return [value_of(either) for item in items for either in both_signs(item)]


def _region(option: Node, letter: Symbol, part: Part) -> sympy.Set:
    if is_a(option, "set_builder"):
        option = option.arguments[0]
    if is_claim(option):
        return solve_inequality(option, letter.name, part.working.aside())
    return to_sympy(Apply("interval_open", option.arguments) if is_a(option, "tuple") else option)


def _same(first: sympy.Expr, second: sympy.Expr) -> bool:
    return sign_of(simplest(first - second)) == 0
