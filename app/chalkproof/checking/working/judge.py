"""What every kind of problem does with the lines of one part: read them, test each in turn, and find the answer."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress

from chalkproof.checking.working.doubts import loose_readings, may_be_a_remark, with_doubts
from chalkproof.checking.working.faults import UNCHECKED, Ruling, gravest
from chalkproof.checking.working.formulas import Formula, formulas_in
from chalkproof.checking.working.lines import Line
from chalkproof.maths.tree import Node
from chalkproof.system.errors import ChalkproofError

Formulas = Sequence[Sequence[Formula]]
"""Those of each line."""


class Judge(ABC):
    """Used once, since it follows the pupil from line to line."""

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

    def rulings(self, formulas: Formulas, *, ends_rightly: bool) -> Iterator[Ruling]:
        for place, own in enumerate(formulas):
            found = []
            for formula in sorted(own, key=lambda each: not self.comes_first(each)):
                later = [other for line in formulas[place:] for other in line if other is not formula]
                found.append(self._judge(formula, later, ends_rightly))
            yield gravest(found)

    def _judge(self, formula: Formula, later: Sequence[Formula], ends_rightly: bool) -> Ruling:
        """A line is wrong only if every reading is false, and there is reason to think that one of them was meant."""
        readings = (formula._replace(node=node) for node in (formula.node, *formula.others))
        tried = [(reading, self._tested(reading, later)) for reading in readings]
        reading, ruling = min(tried, key=lambda pair: ("passed", "skipped", "failed").index(pair[1].outcome))
        if ruling.outcome == "failed" and (
            formula.is_in_doubt or (ends_rightly and self._is_loose(formula, ruling, later))
        ):
            ruling = UNCHECKED
        with suppress(ChalkproofError):
            self.take(reading, ruling)
        return ruling

    def _is_loose(self, formula: Formula, ruling: Ruling, later: Sequence[Formula]) -> bool:
        """Where the answer is right, loose writing is likelier than a slip that did no harm."""
        is_a_remark = not ruling.slip and may_be_a_remark(formula)
        readings = loose_readings(formula, self.parse)
        return is_a_remark or any(self._tested(each, later).outcome == "passed" for each in readings)

    def _tested(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        try:
            return self.test(formula, later)
        except (ChalkproofError, ArithmeticError):
            return UNCHECKED
        except Exception:
            logging.getLogger(__name__).exception("The check of a line broke down.")
            return UNCHECKED
