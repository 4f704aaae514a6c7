"""The door to comparing: two answers as typed, and whether they say the same."""

import re
from fractions import Fraction

from chalkproof.checking.equivalence.outcome import Likeness, different, same, unknown
from chalkproof.checking.equivalence.shapes import compare_trees
from chalkproof.checking.typed.wording import bare, quantity_in
from chalkproof.maths import precise
from chalkproof.maths.numeric import evaluate
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.parser import parse_with_doubts
from chalkproof.maths.tree import Node, contains, is_a, symbols
from chalkproof.maths.units import Unit, convert, same_kind
from chalkproof.system.errors import ChalkproofError

# pint knows π, and so a radian in degrees, to fifty digits.
_CONVERSION_NOISE = Fraction(1, 10**40)
_NAME = re.compile(r"[^=<>≤≥\d]+\d?\}?=")


def compare(expected: str, given: str) -> Likeness:
    """Never raises: what cannot be read or worked out gives None, with the reason."""
    first, second = bare(expected), bare(given)
    if not (first and second):
        return unknown("One of the answers is empty.", "有一个答案是空的。")
    if first == second:
        return same("They are written alike.", "两者写法相同。")
    try:
        return _as_quantities(first, second) or _as_formulas(first, second)
    except ChalkproofError as error:
        if error.code == "NOTATION_WORD" and first.casefold().split() == second.casefold().split():
            return same("They are the same words.", "两者文字相同。")
        return Likeness(None, error.words)


def _as_quantities(*texts: str) -> Likeness | None:
    unnamed = [_NAME.sub("", text, count=1).strip() for text in texts]
    first, second = quantities = [quantity_in(text) for text in unnamed]
    # The m of 2m is a letter, unless the other answer plainly has a unit.
    is_plain = any(
        q and not re.fullmatch(r"[A-Za-z](\^\S+|[²³])?", t[len(q[0]) :])
        for q, t in zip(quantities, unnamed, strict=True)
    )
    if first and second and (is_plain or same_kind(first[1], second[1])):
        return _converted(first, second)
    bare_one = unnamed[0 if second else 1]
    if is_plain and not symbols(parse_with_doubts(bare_one).node):
        return unknown("Only one of them has a unit.", "只有一个答案带有单位。")
    return None


def _converted(first: tuple[str, Unit], second: tuple[str, Unit]) -> Likeness:
    if not same_kind(first[1], second[1]):
        return different(
            f"{first[1]} and {second[1]} measure different things.", f"{first[1]} 与 {second[1]} 是不同量的单位。"
        )
    if first[1] == second[1]:
        return _as_formulas(first[0], second[0])
    wanted, offered = (_amount(amount) for amount, _ in (first, second))
    offered = convert(offered, second[1], first[1])
    shown, asked = (f"{float(amount):.12g} {first[1]}" for amount in (offered, wanted))
    if abs(offered - wanted) <= _CONVERSION_NOISE * abs(wanted):
        return same(f"Both are {shown}.", f"两者都是 {shown}。")
    return different(f"The one given is {shown}, not {asked}.", f"所给答案为 {shown}，而不是 {asked}。")


def _amount(text: str) -> Fraction:
    """One amount stands before a unit, so the comma of 1,5 m parts no list."""
    readings = _readings(text)
    node = next((node for node in readings if not is_a(node, "list")), readings[0])
    return precise.as_fraction(precise.real(evaluate(node)))


def _readings(text: str) -> tuple[Node, ...]:
    reading = parse_with_doubts(text)
    return reading.node, *reading.alternatives


def _as_formulas(first: str, second: str) -> Likeness:
    """The other answer settles whether 1,5 is a list. Any other doubt stands, unless it makes no difference."""
    pairs = [(one, other) for one in _readings(first) for other in _readings(second)]
    alike = [pair for pair in pairs if _is_several(pair[0]) == _is_several(pair[1])] or pairs
    found = [compare_trees(*pair) for pair in alike if _is_several(pair[0]) == _is_several(alike[0][0])]
    if found[0].equal is False and all(map(_may_be_a_general_solution, alike[0])):
        return unknown(
            "They differ term by term, but may list the same angles. Check them against the problem.",
            "两者逐项不同，但可能表示同一组角。请代入原题核验。",
        )
    if len({likeness.equal for likeness in found}) == 1:
        return found[0]
    doubts = (parse_with_doubts(text).doubt for text in (first, second))
    return Likeness(None, next(filter(None, doubts)))


def _may_be_a_general_solution(node: Node) -> bool:
    has_turns = contains(node, "pi", "degrees") and not contains(node, *TRIGONOMETRIC)
    return has_turns and any(letter in "kn" for letter in symbols(node))


def _is_several(node: Node) -> bool:
    return is_a(node, "list", "or", "set", "plus_minus")
