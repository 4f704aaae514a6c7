"""The pieces of a derivation: a theorem applied in one place, and what is found from some of those."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Quantity, Term
from chalkproof.solving.geometry.theorems.base import Theorem, Use


@dataclass(frozen=True, eq=False)
class Instance:
    """A theorem applied in one place."""

    theorem: Theorem
    use: Use
    cost: float

    @property
    def equation(self) -> Equation:
        assert isinstance(self.use.claim, Equation)
        return self.use.claim


@dataclass(frozen=True, eq=False)
class Finding:
    """A quantity's value or a relation's truth, from some instances and the earlier findings that they rest on.

    `near` holds the rough values that the search found for it, which say which root is meant.
    """

    subject: Quantity | Relation
    instances: tuple[Instance, ...] = ()
    premises: tuple["Finding", ...] = ()
    own_cost: float = 0
    near: Mapping[Quantity, float] = field(default_factory=dict)

    @cached_property
    def grounds(self) -> frozenset["Finding"]:
        return frozenset(self.premises).union(*[premise.grounds for premise in self.premises])

    @cached_property
    def cost(self) -> float:
        """Of all its lines, each counted once. Rounding keeps the order of the sum from breaking a tie."""
        return round(self.own_cost + sum([ground.own_cost for ground in self.grounds]), 6)

    def in_order(self) -> list["Finding"]:
        """All that it rests on, each before its use, and then itself."""
        ordered: dict[Finding, None] = {}

        def visit(finding: Finding) -> None:
            if finding not in ordered:
                for premise in finding.premises:
                    visit(premise)
                ordered[finding] = None

        visit(self)
        return list(ordered)

    def respelled(self, spell: Callable[[Term], Term]) -> "Finding":
        """With its own lines' measures written as `spell` has them."""

        def spelled(claim: Relation) -> Relation:
            return Equation(spell(claim.left), spell(claim.right)) if isinstance(claim, Equation) else claim

        def rewritten(use: Use) -> Use:
            return replace(use, claim=spelled(use.claim), needs=tuple(map(spelled, use.needs)))

        subject = spelled(self.subject) if isinstance(self.subject, Relation) else spell(self.subject)
        assert isinstance(subject, Quantity | Relation)
        return replace(self, subject=subject, instances=tuple(replace(i, use=rewritten(i.use)) for i in self.instances))

    def turned_to(self, claim: Equation, spell: Callable[[Term], Term]) -> "Finding":
        """With the words of the claim itself, if it says the same of the same two things."""
        sides = {spell(claim.left), spell(claim.right)}
        if not isinstance(self.subject, Equation) or {self.subject.left, self.subject.right} != sides:
            return self
        instances = (
            replace(i, use=replace(i.use, claim=claim)) if i.use.claim == self.subject else i for i in self.instances
        )
        return replace(self, subject=claim, instances=tuple(instances))
