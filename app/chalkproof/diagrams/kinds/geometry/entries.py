"""What goes on a plane figure, each with its ink: the givens, what is asked, and what the solution adds."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from chalkproof.diagrams.kinds.geometry.figure import Figure
from chalkproof.diagrams.scene import Role, Tags
from chalkproof.geometry.measures import Measure, Pair
from chalkproof.geometry.notation import is_relation, parse_formal
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Comparison
from chalkproof.geometry.terms import Term
from chalkproof.system.errors import ChalkproofError


class Ink(NamedTuple):
    role: Role
    tags: Tags


class Entry(NamedTuple):
    """A relation to mark or a term to show, and the ink for it."""

    subject: Relation | Term
    ink: Ink

    def measures(self) -> list[Measure]:
        """Those that it names itself, and not through a definition."""
        if isinstance(self.subject, Relation):
            quantities = self.subject.quantities if isinstance(self.subject, Comparison) else ()
        else:
            quantities = tuple(self.subject.quantities())
        return [quantity for quantity in quantities if isinstance(quantity, Measure)]

    def segments(self) -> tuple[Pair, ...]:
        if isinstance(self.subject, Relation):
            return self.subject.segments()
        return tuple(pair for measure in self.measures() for pair in measure.segments())

    def faults(self) -> tuple[Term, ...]:
        """The measures that show a broken relation to be broken."""
        return self.subject.evidence() if self.ink.role == "broken" and isinstance(self.subject, Relation) else ()


def given_entries(figure: Figure) -> list[Entry]:
    return [
        Entry(relation, Ink("broken" if figure.is_broken(relation) else "given", (formal,)))
        for formal, relation in zip(figure.givens.formals, figure.givens.relations, strict=True)
    ]


def entries_of(figure: Figure, formals: Sequence[str], role: Role) -> Iterator[Entry]:
    for formal in formals:
        # A target outside the vocabulary is reported with the solution; the figure is still worth drawing.
        with suppress(ChalkproofError):
            is_claim = is_relation(parse_formal(formal))
            yield Entry(figure.givens.claim(formal) if is_claim else figure.givens.term(formal), Ink(role, (formal,)))


def judged_entries(figure: Figure, formals: Sequence[str], role: Role) -> Iterator[Entry]:
    """The claims among the formal readings; those that the figure does not bear out are broken."""
    for subject, ink in entries_of(figure, formals, role):
        if isinstance(subject, Relation):
            yield Entry(subject, ink if figure.bears_out(ink.tags[0]) else ink._replace(role="broken"))
