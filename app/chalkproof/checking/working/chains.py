"""Lines that say one expression equals the next. Each is held to the pupil's own last, so slips follow through."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise

from chalkproof.checking.algebra import evidence
from chalkproof.checking.arithmetic import is_plainly_false
from chalkproof.checking.findings import Finding
from chalkproof.checking.working.faults import FOLLOWS, wrong
from chalkproof.checking.working.lines import Formula
from chalkproof.checking.working.slips import slip
from chalkproof.maths.numeric import Values, evaluate
from chalkproof.maths.operators import is_claim
from chalkproof.maths.precise import as_fraction
from chalkproof.maths.tree import Node, Number, Symbol, apply, children, flatten, is_a, substitute, symbols, walk
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

# 90 / 2 = 0.75 may be minutes told in hours, and 40 × 5 = 2 cents told in dollars.
_CONVERSIONS = (7, 12, 24, 60, 100, 1000)


class Chains:
    """`target` is the expression that the problem asks about, if it asks about one."""

    def __init__(self, target: Node | None, witnesses: Sequence[Values], *, is_story: bool) -> None:
        self._witnesses, self._is_story = witnesses, is_story
        self._whole = self._last = target
        self._names: dict[str, Node] = {}

    def named(self, node: Node) -> Node:
        """With the pupil's own letters, such as the t of "let t = x²", put back."""
        return substitute(node, self._names)

    def defines(self, formula: Formula) -> bool:
        first = sides_of(formula.node)[0]
        is_new = isinstance(first, Symbol) and not any(first.name in witness for witness in self._witnesses)
        return is_new and is_claim(formula.node) and not self._is_story

    def judge(self, formula: Formula) -> Iterator[Finding]:
        sides = sides_of(formula.node)
        if self.defines(formula):
            name, *sides = sides
            assert isinstance(name, Symbol)
            earlier = [self._names[name.name]] if name.name in self._names else []
            self._names[name.name] = self.named(sides[-1]) if name.name not in symbols(sides[-1]) else name
            yield from self._links([*earlier, *sides], formula)
            self._last = sides[-1]
        elif not is_claim(sides[0]) and (len(sides) > 1 or formula.is_alone):
            before = self._last if formula.continues else self._whole if len(sides) == 1 else None
            is_about_whole = before is self._whole or (before is None and self._agree(self._whole, sides[0]))
            yield from self._links([*filter(None, [before]), *sides], formula)
            self._last = sides[-1]
            if is_about_whole and self._whole:
                self._whole = sides[-1]

    def _links(self, sides: Sequence[Node], formula: Formula) -> Iterator[Finding]:
        for place in range(len(sides) - 1):
            before, after = self.named(sides[place]), self.named(sides[place + 1])
            if self._is_story and _is_a_liberty(before, after, runs_on=place + 2 < len(sides)):
                continue
            if not formula.is_alone and place == 0 and isinstance(before, Number):
                continue
            if (witness := self._counterexample(before, after)) is not None:
                yield wrong(_unequal(before, after, witness), slip(before, after, self._agree))
            elif self._tested(before, after):
                yield FOLLOWS

    def _tested(self, *nodes: Node) -> list[Values]:
        usable = []
        for witness in self._witnesses if symbols(*nodes) else [{}]:
            with suppress(ChalkproofError):
                for node in nodes:
                    evaluate(node, witness)
                usable.append(witness)
        return usable

    def _counterexample(self, before: Node, after: Node) -> Values | None:
        claim = apply("equal", before, after)
        return next((witness for witness in self._tested(before, after) if is_plainly_false(claim, witness)), None)

    def _agree(self, before: Node | None, after: Node) -> bool:
        return before is not None and bool(self._tested(before, after)) and self._counterexample(before, after) is None


def sides_of(node: Node) -> list[Node]:
    """The a, b and c of a = b = c; any other formula is its own one side."""
    links = flatten(node, "and")
    if not all(is_a(link, "equal") for link in links):
        return [node]
    pairs = [children(link) for link in links]
    is_chain = all(pair[1] == following[0] for pair, following in pairwise(pairs))
    return [pairs[0][0], *(pair[1] for pair in pairs)] if is_chain else [node]


def _is_a_liberty(before: Node, after: Node, *, runs_on: bool) -> bool:
    """What people write in a word problem and a marker lets pass: 3 + 4 = 7 × 2 = 14, whole buses, other units."""
    try:
        left, right = (as_fraction(evaluate(side)) for side in (before, after))
        first = next(inner.value for inner in walk(after) if isinstance(inner, Number))
    except (ChalkproofError, StopIteration, TypeError):
        return True
    is_rounded = left.denominator > 1 and right.denominator == 1 and abs(left - right) < 1
    is_converted = any(left * Fraction(factor) ** power == right for factor in _CONVERSIONS for power in (1, -1))
    return left != right and (is_rounded or is_converted or (runs_on and first == left))


def _unequal(before: Node, after: Node, witness: Values) -> Words:
    opening = evidence.at({name: witness[name] for name in symbols(before, after)})
    first, second = evidence.maths(before), evidence.maths(after)
    one, other = (evidence.value_latex(evaluate(side, witness)) for side in (before, after))
    if not symbols(before, after) and second == f"${other}$":
        return Words(f"{first} is ${one}$, not {second}.", f"{first} 等于 ${one}$，而不是 {second}。")
    return Words(
        f"{opening.en}{first} is ${one}$, but {second} is ${other}$.",
        f"{opening.zh}{first} 等于 ${one}$，而 {second} 等于 ${other}$。",
    )
