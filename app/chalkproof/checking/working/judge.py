"""What every kind of problem does with the lines of one part: read them, test each in turn, and find the answer."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress

from chalkproof.checking.working.doubts import loose_readings, may_be_a_remark, with_doubts
from chalkproof.checking.working.faults import UNCHECKED, Ruling, Slip, gravest
from chalkproof.checking.working.formulas import Formula, formulas_in
from chalkproof.checking.working.lines import Line
from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Node, Symbol, apply, symbols
from chalkproof.system.errors import ChalkproofError

Formulas = Sequence[Sequence[Formula]]
"""Those of each line."""


class Judge(ABC):
    """Used once, since it follows the pupil from line to line."""

    wants_a_range = False
    """Whether the problem is an inequality to solve."""

    @abstractmethod
    def parse(self, text: str) -> Sequence[Node]:
        """Every reading of a formula, the likeliest first."""

    @abstractmethod
    def test(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        """Changes nothing, so that each reading of a formula can be tried."""

    @abstractmethod
    def take(self, formula: Formula, ruling: Ruling) -> None:
        """From here on the pupil is held to this, right or wrong."""

    def target_named(self, node: Node) -> str | None:
        """The target, as the question spells it, that this is the pupil's name for."""
        return None

    def prepare(self, formulas: Sequence[Formula], *, ends_wrongly: bool) -> None:  # noqa: B027
        """A look at the whole working, for a judge that needs one."""

    def comes_first(self, formula: Formula) -> bool:
        """Whether the rest of its line depends on it."""
        return False

    def read(self, lines: Sequence[Line]) -> list[list[Formula]]:
        found = [[each for clause in line.clauses for each in formulas_in(clause, self.parse)] for line in lines]
        return list(with_doubts(lines, found))

    def rulings(self, formulas: Formulas, *, ends_rightly: bool, has_gaps: bool) -> Iterator[Ruling]:
        """With `has_gaps`, a line that could not be read may hold the root that seems lost."""
        may_hide_a_slip = not ends_rightly
        for place, own in enumerate(formulas):
            found = {}
            for formula in sorted(own, key=lambda each: not self.comes_first(each)):
                later = [other for line in formulas[place:] for other in line if other is not formula]
                is_unfounded = may_hide_a_slip and self._has_an_untested_head(formula, later)
                ruling = self._judge(formula, later, ends_rightly)
                is_excused = ruling.slip is Slip.LOST_ROOT and (has_gaps or ends_rightly)
                found[formula] = UNCHECKED if is_excused or (is_unfounded and ruling.outcome == "passed") else ruling
                may_hide_a_slip &= ruling.outcome != "failed"
            ruling = gravest([*found.values()])
            # A sound opening does not vouch for the conclusion that is drawn from it.
            conclusions = [formula for formula in own if is_claim(formula.node)][-1:]
            is_open = any(found[each] == UNCHECKED or each.is_partly_read for each in conclusions)
            yield UNCHECKED if is_open and ruling.outcome == "passed" else ruling

    def _has_an_untested_head(self, formula: Formula, later: Sequence[Formula]) -> bool:
        """Right arithmetic does not show that b² - 4ac = 25 - 24 = 1 has the right numbers in it."""
        head, *rest = formula.sides
        if len(rest) < 2 or not symbols(head) or (isinstance(head, Symbol) and not self.target_named(head)):
            return False
        return self._tested(formula._replace(node=apply("equal", head, rest[-1])), later).outcome == "skipped"

    def _judge(self, formula: Formula, later: Sequence[Formula], ends_rightly: bool) -> Ruling:
        """A line is wrong only if every reading is false, and there is reason to think that one of them was meant."""
        readings = (formula._replace(node=node) for node in (formula.node, *formula.others))
        tried = [(reading, self._tested(reading, later)) for reading in readings]
        reading, ruling = min(tried, key=lambda pair: ("passed", "skipped", "failed").index(pair[1].outcome))
        if ruling.outcome == "failed" and formula.is_in_doubt:
            ruling = UNCHECKED
        elif ruling.outcome == "failed" and ends_rightly:
            # Where the answer is right, loose writing is likelier than a slip that did no harm.
            loose = loose_readings(formula, self.parse)
            meant = next((each for each in loose if self._tested(each, later).outcome == "passed"), None)
            if meant or (not ruling.slip and may_be_a_remark(formula)):
                reading, ruling = meant or reading, UNCHECKED
        with suppress(ChalkproofError):
            self.take(reading, ruling)
        return ruling

    def _tested(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        try:
            return self.test(formula, later)
        except (ChalkproofError, ArithmeticError):
            return UNCHECKED
        except Exception:
            logging.getLogger(__name__).exception("The check of a line broke down.")
            return UNCHECKED
