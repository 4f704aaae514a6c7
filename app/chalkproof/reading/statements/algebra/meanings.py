"""What phrases mean. docs/development/statements.md lists the categories that carry these meanings."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal

from chalkproof.maths.tree import Apply, Node, Symbol, flatten, substitute, symbols, walk
from chalkproof.spec import Task

# No formula can hold these names, so they can stand in a tree for what only the whole statement can tell.
SUBJECT = Symbol("@subject")
"""What a predicate is said of: "positive" means SUBJECT > 0."""
UNKNOWN = Symbol("@unknown")
"""The unknown of the equation in hand: "the root"."""
EXPRESSION = Symbol("@expression")
"""The formula in hand: "it", "the expression", "原式"."""
CLASH = Symbol("@clash")
"""Marks a phrase that has no reading, such as one whose terms use one letter for different things."""
EVERY_LETTER = Symbol("@every")
"""Each letter of the problem: "all variables"."""
WORDED = "worded"
"""The style of a sum that was said in words, which "times" does not take as one factor."""
OF_A_LIST = "of_a_list"
"""The style of a sum or the like that was read from a list, which takes in any formula that comes next."""
EACH_ONCE = "each_once"
"""The style of a sum or product of roots in which a repeated root counts once."""
COMPLETED_SQUARE = "completed_square()"

Verb = Task | Literal["find", "value"]
"""`find` leaves the task to its object; `value` does too, but insists on a value."""
REWRITINGS = ("simplify", "expand", "factorise")


@dataclass(frozen=True)
class Term:
    """A noun phrase, and what holds because it was said: "the positive root of E" is UNKNOWN, with E and > 0."""

    node: Node
    givens: tuple[Node, ...] = ()
    each_once: bool = field(default=False, compare=False)
    """Whether a repeated root counts once, as it does among "solutions" and "distinct roots"."""


Terms = tuple[Term, ...]


@dataclass(frozen=True)
class Goal:
    verb: Verb
    targets: tuple[Node, ...] = ()
    """Empty when the object is elsewhere, as in "Simplify each of these"."""


@dataclass(frozen=True)
class Clause:
    """What a stretch of the statement adds to the problem. An empty one is harmless."""

    givens: tuple[Node, ...] = ()
    goals: tuple[Goal, ...] = ()
    form: tuple[str, ...] = ()
    shown: tuple[Node, ...] = ()
    """Formulas that are put forward with nothing said of them."""
    unknowns: tuple[Node, ...] = ()
    """The letters to solve for."""
    fixed: tuple[str, ...] = ()
    """The letters that are given a value, as in "when a = 1", and so are not solved for."""
    hence: bool = False
    """Whether it builds on the part before."""
    in_terms_of: tuple[str, ...] = ()
    """The letters that the answer is to be written in."""
    is_quadratic: bool = False
    """Whether an equation that stands elsewhere is called quadratic here."""

    def __add__(self, other: "Clause") -> "Clause":
        return Clause(
            self.givens + other.givens,
            self.goals + other.goals,
            self.form + other.form,
            self.shown + other.shown,
            self.unknowns + other.unknowns,
            self.fixed + other.fixed,
            self.hence or other.hence,
            self.in_terms_of + other.in_terms_of,
            self.is_quadratic or other.is_quadratic,
        )


def said_of(predicate: Node, subject: Node) -> Node:
    return substitute(predicate, {SUBJECT.name: subject})


def joined(operator: str, *nodes: Node) -> Node:
    """One flat sum, conjunction or the like, so that the ways of bracketing it are one meaning."""
    operands = tuple(operand for node in nodes for operand in flatten(node, operator))
    return operands[0] if len(operands) == 1 else Apply(operator, operands)


def combined(build: Callable[..., Node], *terms: Term) -> Term:
    return Term(build(*(term.node for term in terms)), givens_of(terms))


def givens_of(terms: Terms) -> tuple[Node, ...]:
    """All that the terms take for granted. "The positive root and the negative root" must not become x > 0 > x."""
    givens = tuple(dict.fromkeys(given for term in terms for given in term.givens))
    for first, second in combinations((term for term in terms if term.givens), 2):
        if first.givens != second.givens and set(symbols(first.node)) & set(symbols(second.node)):
            return (*givens, CLASH)
    return givens


def claim(node: Node, *terms: Term) -> Node:
    """A claim about terms, together with what they take for granted."""
    return both(*givens_of(terms), node)


def conjuncts(node: Node) -> tuple[Node, ...]:
    """The separate givens in a claim. A chain such as 0 < x < 1 stays whole."""
    if isinstance(node, Apply) and node.operator == "and" and node.style != "chain":
        return tuple(part for argument in node.arguments for part in conjuncts(argument))
    return (node,)


def both(*claims: Node) -> Node:
    parts = tuple(part for node in claims for part in conjuncts(node))
    return parts[0] if len(parts) == 1 else Apply("and", parts)


def asking(verb: Verb, terms: Terms = ()) -> Clause:
    return Clause(givens_of(terms), (Goal(verb, tuple(term.node for term in terms)),))


def choosing(predicate: Node, *givens: Node) -> Clause:
    """Asks which options the predicate holds of. What the predicate itself puts in question is no given."""
    return Clause(tuple(given for given in givens if given not in walk(predicate)), (Goal("choose", (predicate,)),))
