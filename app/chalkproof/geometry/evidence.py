"""What a figure measures, as evidence for or against a relation."""

from chalkproof.geometry import writing
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.terms import Placement, Term
from chalkproof.system.language import Words


def amount_on(at: Placement, term: Term, unit: str | None) -> str:
    """LaTeX for a term's value on a figure; empty where it has none."""
    try:
        return writing.with_unit(writing.decimal(term.value(at), 3), term, unit)
    except (ArithmeticError, ValueError):
        return ""


def measured(relation: Relation, at: Placement, unit: str | None) -> Words:
    """A bracket to follow a sentence about the relation; empty if there is nothing to measure."""
    amounts = ((term, amount_on(at, term, unit)) for term in relation.evidence())
    lines = [f"${writing.latex(term)} = {amount}$" for term, amount in amounts if amount]
    return Words(f" (measured: {', '.join(lines)})", f"（量得{'，'.join(lines)}）") if lines else Words("", "")
