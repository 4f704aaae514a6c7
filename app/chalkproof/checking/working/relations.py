"""Equations and inequalities in the unknowns. A line may gain solutions, as squaring does, but lose none."""

from collections.abc import Sequence
from contextlib import suppress

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.steps import truth
from chalkproof.checking.arithmetic import is_plainly_false
from chalkproof.checking.findings import Finding
from chalkproof.checking.search.cases import cases
from chalkproof.checking.search.line import cuts, stretches
from chalkproof.checking.working.faults import FOLLOWS, UNCHECKED, wrong
from chalkproof.checking.working.slips import slip
from chalkproof.maths.domain import restrictions
from chalkproof.maths.numeric import Values
from chalkproof.maths.tree import Node, contains, is_a, symbols
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_LOST = Words("A solution has been lost.", "漏掉了解。")


class Relations:
    """`written` is every claim of the working, so that an inequality is tried wherever any of them changes."""

    def __init__(self, givens: Sequence[Node], written: Sequence[Node]) -> None:
        self.letters = symbols(*givens)
        self._givens = givens
        self._points: list[Values] = []
        if len(self.letters) == 1 and not any(contains(given, "equal") for given in givens):
            own = [claim for claim in written if symbols(claim) == self.letters]
            line = stretches(cuts([*givens, *own], self.letters[0], {}))
            self._points = [{self.letters[0]: stretch.probes[0]} for stretch in line]
        self.solutions = self._solved(givens)
        self._before = givens
        self._candidates = list(self.solutions)
        self._cases: list[Node] = []

    def judge(self, claim: Node, later: Sequence[Node]) -> Finding:
        if self._points and contains(claim, "equal", "not_equal"):
            return UNCHECKED  # Critical values and excluded values are not the solutions.
        tried = [(each, held) for each in self._candidates if (held := _holds(claim, each)) is not None]
        if not tried:
            return UNCHECKED
        finding = self._loss(claim, later, any(held for _, held in tried)) or self._gain(claim, later) or FOLLOWS
        own = self._solved([claim]) if len(self.letters) == 1 else []
        if finding.outcome == "failed":
            # From here on the pupil is held to their own line.
            own = own or [each for given in self._givens for each in self._solved([claim, given])]
            self.solutions, self._candidates = (own if len(self.letters) == 1 else []), []
        self._candidates += own
        self._before = [claim]
        return finding

    def _loss(self, claim: Node, later: Sequence[Node], keeps_any: bool) -> Finding | None:
        lost = [each for each in self.solutions if _holds(claim, each) is False]
        # Cases are often taken one after another, a line each.
        if keeps_any or (self._points and is_a(claim, "and")):
            lost = [each for each in lost if not any(_holds(other, each) for other in (*self._cases, *later))]
        if keeps_any and not lost:
            self._cases += [claim] * any(_holds(claim, each) is False for each in self.solutions)
            return None
        if not (lost := lost or ([] if self._points else self._candidates)):
            return None
        values, shown = evidence.at(lost[0]), evidence.maths(claim)
        fault = Words(
            f"{values.en}The lines above hold, but {shown} does not.", f"{values.zh}前面的式子成立，而 {shown} 不成立。"
        )
        named = self._slip(claim)
        return wrong(fault, named if named.en or not keeps_any or self._points else _LOST)

    def _gain(self, claim: Node, later: Sequence[Node]) -> Finding | None:
        """One plain inequality is only ever rewritten as its equal. Others have domains and halves to state."""
        is_plain = len(self._givens) == 1 and not (
            restrictions(self._givens[0]) or contains(self._givens[0], "and", "abs")
        )
        gained = [point for point in self._points if _holds(claim, point) and point not in self.solutions]
        if not gained or not is_plain or any(not _holds(other, gained[0]) for other in later):
            return None
        values, shown = evidence.at(gained[0]), evidence.maths(claim)
        fault = Words(
            f"{values.en}{shown} holds, but the lines above do not.", f"{values.zh}{shown} 成立，而前面的式子不成立。"
        )
        return wrong(fault, self._slip(claim))

    def _slip(self, claim: Node) -> Words:
        return slip(self._before[0], claim, self._are_equivalent) if len(self.letters) == 1 else Words("", "")

    def _are_equivalent(self, before: Node, after: Node) -> bool:
        first, second = self._solved([before]), self._solved([after])
        return len(first) == len(second) > 0 and all(_holds(after, each) for each in first)

    def _solved(self, claims: Sequence[Node]) -> list[Values]:
        if self._points:
            return [point for point in self._points if all(_holds(claim, point) for claim in claims)]
        with suppress(ChalkproofError):
            return [each for case in cases(claims, ()) for each in case.solutions]
        return []


def _holds(claim: Node, values: Values) -> bool | None:
    """None where it has no value. A rounded decimal stands for what it rounds."""
    if not set(symbols(claim)) <= set(values):
        return None
    try:
        held = truth(claim, values, allow_complex=contains(claim, "i"))
    except ChalkproofError:
        return None
    is_close = held is False and contains(claim, "equal", "approximately") and not is_plainly_false(claim, values)
    return True if is_close else held
