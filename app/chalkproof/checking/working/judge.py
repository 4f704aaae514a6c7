"""What every kind of problem does with the lines of one part: read them, test each in turn, and find the answer."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress

from chalkproof.checking.working.doubts import is_surely_read, loose_readings, with_doubts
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
    wants_a_term = False
    """Whether what is solved for is a term of a sequence, which is worked out as an expression is."""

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
        may_hide_a_slip, is_after_loose_writing = not ends_rightly, False
        for place, own in enumerate(formulas):
            found = {}
            for formula in sorted(own, key=lambda each: not self.comes_first(each)):
                later = [other for line in formulas[place:] for other in line if other is not formula]
                is_unfounded = may_hide_a_slip and self._has_an_untested_head(formula, later)
                is_in_doubt = formula.is_in_doubt or (formula.continues and is_after_loose_writing)
                ruling = self._judge(formula._replace(is_in_doubt=is_in_doubt), later, ends_rightly)
                is_after_loose_writing = ends_rightly and ruling == UNCHECKED and not is_surely_read(formula)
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
        reading, ruling = self._best_reading(formula, later)
        if ruling.outcome == "failed" and formula.is_in_doubt:
            ruling = UNCHECKED
        elif ruling.outcome == "failed":
            # Where the pupil goes on rightly, loose writing is likelier than a slip that did no harm.
            loose = loose_readings(formula, self.parse)
            meant = next((each for each in loose if self._tested(each, later).outcome == "passed"), None)
            if meant and (ends_rightly or self._goes_on_soundly(formula, later)):
                reading, ruling = meant, UNCHECKED
            elif ends_rightly and not (ruling.slip or is_surely_read(formula)):
                ruling = UNCHECKED
        with suppress(ChalkproofError):
            self.take(reading, ruling)
        return ruling

    def _best_reading(self, formula: Formula, later: Sequence[Formula]) -> tuple[Formula, Ruling]:
        readings = (formula._replace(node=node) for node in (formula.node, *formula.others))
        tried = [(reading, self._tested(reading, later)) for reading in readings]
        return min(tried, key=lambda pair: ("passed", "skipped", "failed").index(pair[1].outcome))

    def _goes_on_soundly(self, formula: Formula, later: Sequence[Formula]) -> bool:
        """Whether the next line stands without this one. After a sum on the side it always would."""
        is_on_the_side = not (formula.continues or symbols(formula.node))
        return not (is_on_the_side or (later and self._best_reading(later[0], later[1:])[1].outcome == "failed"))

    def _tested(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        try:
            return self.test(formula, later)
        except (ChalkproofError, ArithmeticError):
            return UNCHECKED
        except Exception:
            logging.getLogger(__name__).exception("The check of a line broke down.")
            return UNCHECKED
