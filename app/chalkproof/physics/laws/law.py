"""A law: an equation between roles, and when it holds."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cached_property

from chalkproof.maths.tree import Node, Symbol, contains, flatten, symbols
from chalkproof.physics.formulas import equation, value_of
from chalkproof.system.language import Words


@dataclass(frozen=True)
class Law:
    name: Words
    sides: tuple[Node, Node]
    when: str = ""
    """Clauses that must all hold, each with alternatives between bars. An alternative is a situation, or a role that
    is given (`t=`), asked for (`t?`) or either (`t`); `!` denies it."""
    assumes: Words | None = None
    is_last_resort: bool = False
    """Whether it is an idealisation, to be used only where the question cannot be answered without one."""
    system: str = ""
    """Neighbouring laws with the same name here are independent of each other, and may be solved together."""
    parts: tuple["Law", ...] = ()
    """The laws from which this one came by elimination."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        return symbols(*self.sides)

    @cached_property
    def _clauses(self) -> tuple[tuple[frozenset[str], frozenset[str]], ...]:
        options = (clause.split("|") for clause in self.when.split())
        return tuple(
            (frozenset(o for o in each if o[0] != "!"), frozenset(o[1:] for o in each if o[0] == "!"))
            for each in options
        )

    @cached_property
    def needs(self) -> frozenset[str]:
        """The situations and roles whose presence it answers to."""
        return frozenset(word.rstrip("=?") for wanted, _ in self._clauses for word in wanted)

    @cached_property
    def yields(self) -> tuple[str, ...]:
        """What it can be solved for. A law that stops at a limit cannot be worked backwards."""
        left, right = self.sides
        return (left.name,) if isinstance(left, Symbol) and contains(right, "min", "max", "abs") else self.names

    def holds_in(self, context: Set[str]) -> bool:
        return all(not wanted.isdisjoint(context) or not denied <= context for wanted, denied in self._clauses)

    def residual(self, values: Mapping[str, float]) -> float:
        """The difference of its sides, as a share of the size of their terms."""
        left, right = ([value_of(term, values) for term in flatten(side, "add")] for side in self.sides)
        size = sum(map(abs, (*left, *right)))
        return (sum(left) - sum(right)) / size if size else 0.0


def named(
    en: str,
    zh: str,
    *forms: str,
    when: str = "",
    assumes: Words | None = None,
    is_last_resort: bool = False,
    are_simultaneous: bool = False,
) -> tuple[Law, ...]:
    """The forms of one law. Each is an equation, perhaps followed by `if` and conditions of its own."""
    cut = (form.partition(" if ") for form in forms)
    system = en if are_simultaneous else ""
    return tuple(
        Law(Words(en, zh), equation(formula), f"{when} {own}", assumes, is_last_resort, system)
        for formula, _, own in cut
    )


def unless(conditions: str) -> str:
    """The clause that holds where not all of these do."""
    return "|".join(each[1:] if each[0] == "!" else f"!{each}" for each in conditions.split())
