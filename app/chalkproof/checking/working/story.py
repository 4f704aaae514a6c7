"""The judge of a problem that is not wholly read: its arithmetic, and the solving of the pupil's own equation."""

import re
from collections.abc import Sequence

from chalkproof.checking.working.algebra import readings_in
from chalkproof.checking.working.comparing import own_arithmetic
from chalkproof.checking.working.faults import UNCHECKED, Ruling, gravest
from chalkproof.checking.working.formulas import Formula
from chalkproof.checking.working.judge import Judge
from chalkproof.checking.working.relations import Equations
from chalkproof.maths.context import context_of
from chalkproof.maths.tree import Node, Symbol, apply, symbols
from chalkproof.spec import ProblemSpec

_SUM_WITH_A_UNIT = re.compile(r"([^A-Za-z]+(?: x [^A-Za-z]+)*=[^A-Za-z]*\d)(?: ?(?:[kcm]m|kg|m[lL])| [mghsL])[²³]?")


class StoryJudge(Judge):
    def __init__(self, problem: ProblemSpec) -> None:
        self._context = context_of(problem)
        self._solving: Equations | None = None
        self._last: Node | None = None

    def parse(self, text: str) -> Sequence[Node]:
        plain = _SUM_WITH_A_UNIT.fullmatch(text)
        return readings_in(plain[1] if plain else text, self._context)

    def test(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        rulings = own_arithmetic(formula.node)
        if formula.continues and self._last:
            rulings += own_arithmetic(apply("equal", self._last, formula.sides[0]))
        if self._solving and _letter_of(formula) == self._solving.letters[0]:
            ruling = self._solving.test(formula.node, ())
            # Unless a usual slip explains it, it may be another equation, or an answer rounded to whole buses.
            is_whole = all(value == int(value.real) for each in self._solving.solutions for value in each.values())
            is_meant = ruling.outcome != "failed" or ruling.slip or (_is_solved(formula) and is_whole)
            rulings.append(ruling if is_meant else UNCHECKED)
        return gravest(rulings)

    def take(self, formula: Formula, ruling: Ruling) -> None:
        # A sum among words may be only the tail of what the next line goes on from.
        self._last = formula.sides[-1] if formula.is_alone and not formula.is_tentative else None
        if not (letter := _letter_of(formula)):
            return
        if _is_solved(formula):
            self._solving = None
        elif self._solving and letter == self._solving.letters[0] and ruling.outcome != "skipped":
            self._solving.take(formula.node, ruling)
        else:
            self._solving = Equations([formula.node], needs_all=False)


def _letter_of(formula: Formula) -> str | None:
    """The one unknown of an equation that is asserted. In 2 × 3 = 6 m the letter is a unit."""
    letters = symbols(formula.node)
    is_an_equation = len(formula.sides) > 1 and formula.is_alone and not formula.is_tentative
    return letters[0] if is_an_equation and len(letters) == 1 and letters[0] in "xyznk" else None


def _is_solved(formula: Formula) -> bool:
    return isinstance(formula.sides[0], Symbol) and not symbols(formula.sides[-1])
