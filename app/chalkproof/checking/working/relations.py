"""Equations and inequalities in the unknowns. A line may gain solutions, as squaring does, but lose none."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import product

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.steps import truth
from chalkproof.checking.arithmetic import is_plainly_false
from chalkproof.checking.search.cases import cases
from chalkproof.checking.search.line import cuts, stretches
from chalkproof.checking.working.comparing import is_false
from chalkproof.checking.working.faults import FOLLOWS, UNCHECKED, Ruling, Slip, wrong
from chalkproof.checking.working.formulas import sides_of
from chalkproof.checking.working.slips import slip
from chalkproof.maths.domain import restrictions
from chalkproof.maths.numeric import Values
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.precise import MP, divide
from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, contains, flatten, is_a, symbols, transform, walk
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_MOST_BARS = 3


class Equations:
    """With `needs_all`, every solution is asked for, so that to drop one is a fault."""

    def __init__(self, givens: Sequence[Node], *, needs_all: bool) -> None:
        self.letters = symbols(*givens)
        self.solutions = _solved(givens)
        self._givens = givens
        self._equations = [given for given in givens if contains(given, "equal")]
        self._in_degrees = any(contains(given, "degrees") for given in givens)
        is_in_radians = any(contains(given, "pi") for given in givens)
        has_no_unit = any(contains(given, *TRIGONOMETRIC) for given in givens) and not (
            self._in_degrees or is_in_radians
        )
        self._are_angles = self._in_degrees or has_no_unit
        # Which solutions are in range depends on the unit.
        self._needs_all = needs_all and not has_no_unit
        self._before = givens[0]
        # Values that a sound line may be about, though they do not all solve the problem.
        self._candidates = [*self.solutions, *_roots_of_cases(self._equations)]
        self._cases: list[Node] = []
        self._is_factorised = any(map(_is_a_zero_product, givens))

    def test(self, claim: Node, later: Sequence[Node]) -> Ruling:
        truths = [held for each in self._candidates if (held := self._holds(claim, each)) is not None]
        if not truths:
            return UNCHECKED
        if not any(truths):
            return UNCHECKED if self._is_an_aside(claim) else self._false(claim)
        lost = [each for each in self.solutions if self._needs_all and self._holds(claim, each) is False]
        # Cases are often taken one after another, a line each.
        lost = [each for each in lost if not any(self._holds(other, each) for other in (*self._cases, *later))]
        if not lost or not contains(claim, "equal") or self._is_followed_by_another_case(claim, later):
            return FOLLOWS
        shown = evidence.maths(claim)
        discreet = Words(
            f"The lines above have a solution that {shown} leaves out.", f"前面的式子还有一个解，不满足 {shown}。"
        )
        return wrong(self._lost(claim, lost[0]), discreet, self._slip(claim) or Slip.LOST_ROOT)

    def test_pair(self, condition: Node, claim: Node) -> Ruling:
        """One unknown's value, said to go with another's. It may be a point on just one of the graphs."""
        pair = apply("and", condition, claim)
        meant = [each for each in self.solutions if self._holds(condition, each)]
        if not meant or len(self.letters) != 2 or any(self._holds(pair, each) for each in self._candidates):
            return UNCHECKED
        points = _solved([condition, claim]) if len(symbols(condition)) == len(symbols(claim)) == 1 else []
        if not points or any(self._holds(given, each) is not False for given in self._equations for each in points):
            return UNCHECKED
        at, given = self._at(points[0]), evidence.maths(self._equations[0])
        return wrong(Words(f"{at.en}{given} does not hold.", f"{at.zh}{given} 不成立。"))

    def take(self, claim: Node, ruling: Ruling) -> None:
        if not contains(claim, "equal") or (ruling.outcome == "skipped" and self._candidates):
            return
        self._is_factorised |= _is_a_zero_product(claim)
        own = _solved([claim]) if len(self.letters) == 1 else []
        if ruling.outcome != "failed":
            self._cases += [claim] * any(self._holds(claim, each) is False for each in self.solutions)
            self._candidates += own
        elif len(self.letters) == 1:
            self.solutions, self._candidates, self._cases = own, [*own], []
        else:
            self.solutions = []
            self._candidates += [each for other in (*self._givens, self._before) for each in _solved([claim, other])]
        self._before = claim

    @property
    def has_false_roots(self) -> bool:
        return any(not self._holds(given, each) for each in self._candidates for given in self._givens)

    @property
    def is_finished(self) -> bool:
        """Whether the line before gave every root of the one unknown."""
        sides = [sides_of(item) for item in flatten(self._before, "or")]
        are_roots = all(isinstance(each[0], Symbol) and not symbols(each[-1]) for each in sides)
        return are_roots and len(self.letters) == 1 and self.is_recovered_in([self._before])

    def is_recovered_in(self, later: Sequence[Node]) -> bool:
        return all(any(self._holds(claim, each) for claim in later) for each in self.solutions)

    def _is_an_aside(self, claim: Node) -> bool:
        """A case or a factor that turns out empty, or a root outside the range, such as a principal value."""
        has_cases = any(contains(given, "abs") for given in self._givens)
        if not contains(claim, "equal") or (has_cases and not _solved([claim])):
            return has_cases
        if self._is_factorised and not _solved([claim]):
            return True
        own = _solved([claim]) if len(self._equations) < len(self._givens) and len(self.letters) == 1 else []
        return bool(own) and all(self._holds(given, each) for given in self._equations for each in own)

    def _is_followed_by_another_case(self, claim: Node, later: Sequence[Node]) -> bool:
        """If a later line goes after the other solution and misses it, the fault is that line's."""
        kept = [each for each in self.solutions if self._holds(claim, each)]
        rivals = (other for other in later if is_a(other, "equal", "and") and not contains(other, "or"))
        is_one_case = len(kept) > 0 and len(_solved([claim])) == len(kept) and not is_a(claim, "or")
        return is_one_case and any(all(self._holds(other, each) is False for each in kept) for other in rivals)

    def _false(self, claim: Node) -> Ruling:
        return wrong(self._lost(claim, self._candidates[0]), self._put_back(claim), self._slip(claim))

    def _put_back(self, claim: Node) -> Words:
        """A counter-example made of the pupil's own value, which tells nothing of the right one."""
        shown, before = evidence.maths(claim), evidence.maths(self._before)
        own = _solved([claim]) if len(self.letters) == 1 else []
        if not (false := [each for each in own if self._holds(self._before, each) is False]):
            return Words(f"{shown} does not follow from the lines above.", f"由前面的式子推不出 {shown}。")
        at = self._at(false[0])
        if is_a(claim, "equal") and isinstance(claim.arguments[0], Symbol):
            return Words(f"{at.en}{before} does not hold.", f"{at.zh}{before} 不成立。")
        return Words(f"{at.en}{shown} holds, but {before} does not.", f"{at.zh}{shown} 成立，而 {before} 不成立。")

    def _lost(self, claim: Node, values: Values) -> Words:
        return _left_out(claim, self._at(values))

    def _at(self, values: Values) -> Words:
        shown = evidence.assignment(values, in_degrees=self._in_degrees)
        return Words(f"With {shown}: ", f"当 {shown} 时：")

    def _slip(self, claim: Node) -> Slip | None:
        def follows(before: Node, after: Node) -> bool:
            first = _solved([before])
            return bool(first) and all(_holds(after, each) for each in first) and len(first) == len(_solved([after]))

        is_in_one_letter = len(symbols(self._before, claim)) == 1
        return slip(self._before, claim, follows) if is_in_one_letter else None

    def _holds(self, claim: Node, values: Values) -> bool | None:
        held = _holds(claim, values)
        if held is False and self._are_angles and not contains(claim, "degrees", "sin", "cos", "tan"):
            return _holds(claim, {name: divide(value, MP.pi / 180) for name, value in values.items()})
        return held


class Inequalities:
    """In one letter. `written` is every claim of the working, so that it is tried wherever any of them changes."""

    def __init__(self, givens: Sequence[Node], written: Sequence[Node]) -> None:
        self.letters = symbols(*givens)
        (letter,) = self.letters
        line = stretches(cuts([*givens, *(claim for claim in written if symbols(claim) == self.letters)], letter, {}))
        # An end point comes last, since as a counter-example it is half the answer.
        self._points: list[Values] = [{letter: each.probes[0]} for each in sorted(line, key=lambda s: s.is_point)]
        self._ends: list[Values] = [{letter: each.probes[0]} for each in line if each.is_point]
        self.solutions = self._met(givens)
        self._givens, self._before = givens, givens[0]
        self._is_plain = len(givens) == 1 and not (restrictions(givens[0]) or contains(givens[0], "and", "abs"))
        self._has_cases = len(cuts(givens, letter, {})) > 1 or not self._is_plain
        self._cases: list[Node] = []

    def test(self, claim: Node, later: Sequence[Node]) -> Ruling:
        if contains(claim, "equal", "not_equal") or all(_holds(claim, each) is None for each in self._points):
            return UNCHECKED  # Critical values and excluded values are not the solutions.
        shown = evidence.maths(claim)
        lost = [each for each in self.solutions if _holds(claim, each) is False]
        if self._has_cases and (len(cuts([claim], self.letters[0], {})) < 2 or is_a(claim, "and")):
            others = [other for other in (*self._cases, *later) if not contains(other, "equal", "not_equal")]
            lost = [each for each in lost if not any(_holds(other, each) for other in others)]
        if lost:
            return self._fault(claim, lost[0], _left_out(claim, evidence.at(lost[0])))
        # One plain inequality is only ever rewritten as its equal. Others have domains and halves to state.
        gained = [each for each in self._met([claim]) if each not in self.solutions]
        if gained and self._is_plain and not (self._has_cases and any(not _holds(c, gained[0]) for c in later)):
            at = evidence.at(gained[0])
            words = Words(
                f"{at.en}{shown} holds, but the lines above do not.", f"{at.zh}{shown} 成立，而前面的式子不成立。"
            )
            return self._fault(claim, gained[0], words)
        return FOLLOWS

    def take(self, claim: Node, ruling: Ruling) -> None:
        if ruling.outcome == "failed":
            others = [given for given in self._givens if not self._is_plain and given != self._before]
            self.solutions, self._cases = self._met([claim, *others]), []
        elif ruling.outcome == "passed":
            self._cases += [claim] * any(_holds(claim, each) is False for each in self.solutions)
        self._before = self._before if ruling.outcome == "skipped" else claim

    def _fault(self, claim: Node, where: Values, words: Words) -> Ruling:
        shown = evidence.maths(claim)
        at_an_end = Words(
            f"{shown} differs from the lines above at an end point.", f"{shown} 与前面的式子在端点处不一致。"
        )
        named = slip(self._before, claim, lambda before, after: self._met([before]) == self._met([after]))
        return wrong(words, at_an_end if where in self._ends else None, named)

    def _met(self, claims: Sequence[Node]) -> list[Values]:
        return [point for point in self._points if all(_holds(claim, point) for claim in claims)]


def _left_out(claim: Node, at: Words) -> Words:
    shown = evidence.maths(claim)
    return Words(f"{at.en}the lines above hold, but {shown} does not.", f"{at.zh}前面的式子成立，而 {shown} 不成立。")


def _is_a_zero_product(claim: Node) -> bool:
    return is_a(claim, "equal") and is_a(claim.arguments[0], "multiply") and claim.arguments[1] == Number("0")


def _solved(claims: Sequence[Node]) -> list[Values]:
    with suppress(ChalkproofError):
        return [each for case in cases(claims, ()) for each in case.solutions]
    return []


def _roots_of_cases(equations: Sequence[Node]) -> list[Values]:
    """What |x - 1| = 2x gives with each sign in place of its bars."""
    if len(equations) != 1 or not contains(equations[0], "abs"):
        return []
    bars = list(dict.fromkeys(node for node in walk(equations[0]) if is_a(node, "abs")))[:_MOST_BARS]
    choices = product(*((bar.arguments[0], apply("negate", *bar.arguments)) for bar in bars))
    opened = (dict(zip(bars, choice, strict=True)) for choice in choices)
    return [each for case in opened for each in _solved([_replaced(equations[0], case)])]


def _replaced(node: Node, replacements: Mapping[Apply, Node]) -> Node:
    return transform(node, lambda inner: replacements.get(inner, inner) if isinstance(inner, Apply) else inner)


def _holds(claim: Node, values: Values) -> bool | None:
    """None where it has no value. A rounded decimal stands for what it rounds."""
    if not set(symbols(claim)) <= set(values):
        return None
    if contains(claim, "approximately"):
        return not is_plainly_false(claim, values)
    try:
        held = truth(claim, values, allow_complex=contains(claim, "i"))
    except ChalkproofError:
        return None
    is_close = held is False and contains(claim, "equal") and not is_false(claim, values)
    return True if is_close else held
