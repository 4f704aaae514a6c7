"""The record of a solution's lines. Methods write to it once; solving/modes.py words it for a mode and a language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import Node, is_a, substitute
from chalkproof.solving.printing import Style, tree_of
from chalkproof.solving.trees import alike, either, maths
from chalkproof.solving.values import value_of
from chalkproof.system.language import Words

Lead = Literal["", "because", "therefore"]


@dataclass(frozen=True)
class Reason:
    """A school method by name. A key step earns a mark and is kept in the concise mode."""

    en: str
    zh: str
    note: Words | None = None
    key: bool = False

    def about(self, *nodes: Node) -> Self:
        """The reason with its `{}` filled in."""
        shown = [maths(node) for node in nodes]
        return replace(self, en=self.en.format(*shown), zh=self.zh.format(*shown))


class Stage(NamedTuple):
    """A new way to write an expression, and the method that leads to it."""

    node: Node
    reason: Reason


@dataclass(frozen=True)
class Line:
    """One line. A line with a `target` continues the chain `target = … = …`, and its content is the last link."""

    content: Words
    reason: Reason
    claim: Node | None = None
    lead: Lead = ""
    target: Node | None = None
    opens_chain: bool = False


@dataclass(frozen=True)
class Working:
    """A view of the lines written so far. The views made from it write to the same lines."""

    style: Style = field(default_factory=Style)
    # The method that the question asks for, such as quadratic_formula.
    method: str = ""
    # Letters that the givens make positive (1) or negative (-1).
    signs: Mapping[str, int] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)
    assumptions: list[Node] = field(default_factory=list)
    other_cases: tuple[Node, ...] = ()
    meanings: Mapping[str, Node] = field(default_factory=dict)

    def value(self, node: Node) -> sympy.Expr:
        return value_of(node, self.signs)

    def tree(self, value: sympy.Expr) -> Node:
        return tree_of(value, self.style)

    def state(self, claim: Node, reason: Reason, *, shown: Node | None = None, lead: Lead = "") -> None:
        """Write a relation that follows from the givens, unless the last line already says it."""
        content = in_words(shown or claim)
        if self.lines and self.lines[-1].content == content:
            self.lines[-1] = replace(self.lines[-1], lead=lead or self.lines[-1].lead)
            return
        self.say(content, reason, claim, lead=lead)

    def restate(self, before: Node, after: Node, reason: Reason) -> None:
        """Write `after` if it is a step on from `before`."""
        if not alike(before, after):
            self.state(after, reason)

    def say(self, content: Words, reason: Reason, claim: Node | None = None, *, lead: Lead = "") -> None:
        """Write a line of prose, with what it claims."""
        self.lines.append(Line(content, reason, claim and self._in_full(claim), lead))

    def rewrite(self, target: Node, stages: Iterable[Stage], *, anew: bool = False) -> None:
        """Write the links of the chain `target = … = …`; `anew` starts another chain for the same target."""
        for node, reason in stages:
            content = Words(maths(node), maths(node))
            repeated = self.lines and (self.lines[-1].target, self.lines[-1].content) == (target, content)
            if (anew or not repeated) and content.en != maths(target):
                self.lines.append(Line(content, reason, self._in_full(equal(target, node)), "", target, anew))
                anew = False

    def assume(self, claim: Node) -> None:
        if claim not in self.assumptions:
            self.assumptions.append(claim)

    def in_case(self, case: Node, cases: Iterable[Node]) -> Self:
        """The view for one of several cases: what it claims holds unless one of the others does."""
        return replace(self, other_cases=(*self.other_cases, *(other for other in cases if other != case)))

    def naming(self, name: str, meaning: Node) -> Self:
        """The view in which a new letter stands for an expression. Claims are recorded without that letter."""
        return replace(self, meanings={**self.meanings, name: substitute(meaning, self.meanings)})

    def aside(self) -> Self:
        """A view for rough work, whose lines are not shown."""
        return replace(self, lines=[], assumptions=[], method="")

    def _in_full(self, claim: Node) -> Node:
        return substitute(either((claim, *self.other_cases)), self.meanings)


def in_words(claim: Node) -> Words:
    """A claim as prose, with "or" and "and" in words."""
    if is_a(claim, "or", "and") and claim.style not in ("chain", "cases"):
        parts = [in_words(part) for part in claim.arguments]
        en, zh = (" or ", " 或 ") if claim.operator == "or" else (" and ", " 且 ")
        if claim.operator == "and" and all(is_a(part, "equal", "not_equal") for part in claim.arguments):
            en, zh = ", ", "，"
        return Words(en.join(part.en for part in parts), zh.join(part.zh for part in parts))
    return Words(maths(claim), maths(claim))
