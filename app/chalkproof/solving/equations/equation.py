"""What a method for equations is given, and what it gives back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import Apply, Node, Symbol, apply, number, symbols
from chalkproof.solving.balancing import Balance, mask_for
from chalkproof.solving.masking import Mask
from chalkproof.solving.printing import angle_of
from chalkproof.solving.trees import add, divide, either, maths, signed
from chalkproof.solving.values import ascending, simplest
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_SOLVE_EACH = Reason("Solve each", "分别求解")
_TAKE_IN_TURN = Reason("Take each case in turn", "分情况求解")
_LET = Reason(
    "Substitute a new letter",
    "换元",
    Words(
        "The new letter is not the answer: go back to the first one at the end.", "求出新元后，别忘了回代求原未知数。"
    ),
    key=True,
)
_GO_BACK = Reason("Go back to {}", "回代求 {}", key=True)


class Family(NamedTuple):
    """The numbers start + k × period, for every integer k."""

    start: sympy.Expr
    period: sympy.Expr


@dataclass(frozen=True)
class Candidates:
    """Every root of an equation, and perhaps some false ones."""

    values: tuple[sympy.Expr, ...] = ()
    families: tuple[Family, ...] = ()
    # The equation may hold on whole intervals, which end at the values or where the domain does.
    identity: bool = False
    # A step such as squaring was taken, after which a teacher expects to see each root checked.
    suspect: bool = False

    def __or__(self, other: "Candidates") -> "Candidates":
        return Candidates(
            tuple(ascending((*self.values, *other.values))),
            tuple(dict.fromkeys((*self.families, *other.families))),
            self.identity or other.identity,
            self.suspect or other.suspect,
        )


@dataclass(frozen=True)
class Equation:
    """An equation that has been written down, on its way to being solved for one letter."""

    node: Apply
    unknown: str
    working: Working
    solver: Callable[["Equation"], Candidates]
    is_complex: bool = False
    depth: int = 0

    @property
    def left(self) -> Node:
        return self.node.arguments[0]

    @property
    def right(self) -> Node:
        return self.node.arguments[1]

    @cached_property
    def letter(self) -> sympy.Symbol:
        return self.working.value(Symbol(self.unknown))

    @cached_property
    def mask(self) -> Mask:
        """Hides the roots, moduli, logarithms, exponentials and other functions of the unknown."""
        return mask_for(self.node, self.unknown, self.working)

    @cached_property
    def gap(self) -> sympy.Expr:
        """The left side less the right, under the mask."""
        return self.balance().gap

    @cached_property
    def degree(self) -> int | None:
        """None unless the equation is a polynomial one as it is written."""
        sides = [self.mask.value(side) for side in self.node.arguments]
        if self.mask.parts or not all(side.is_polynomial(self.letter) for side in sides):
            return None
        return int(sympy.degree(self.gap, self.letter)) if self.gap.has(self.letter) else 0

    def balance(self) -> Balance:
        return Balance(self.node, self.mask, self.working)

    def now(self, node: Apply, working: Working | None = None) -> "Equation":
        return replace(self, node=node, working=working or self.working, depth=self.depth + 1)

    def solve(self) -> Candidates:
        return self.solver(self)

    def then(self, left: Node, right: Node, reason: Reason) -> Candidates:
        """Write the next equation, and go on from it."""
        self.working.restate(self.node, equal(left, right), reason)
        return self.now(equal(left, right)).solve()

    def cases(self, cases: Sequence[Apply], reason: Reason, *, shown: Node | None = None) -> Candidates:
        """Write that one of the equations holds, and solve each."""
        cases = list(dict.fromkeys(cases))
        self.working.state(either(cases), reason, shown=shown)
        if len(cases) == 1:
            return self.now(cases[0]).solve()
        brief = all(self.now(case).degree == 1 for case in cases)
        found = Candidates()
        for case in cases:
            working = self.working.aside() if brief else self.working.in_case(case, cases)
            working.state(case, _TAKE_IN_TURN)
            found |= self.now(case, working).solve()
        if brief:
            self.working.state(self.roots_claim(found.values), _SOLVE_EACH)
        return found

    def by_substitution(self, part: Node, rewritten: Callable[[Symbol], Apply]) -> Candidates:
        """Solve the equation in a new letter that stands for `part`, then go back."""
        taken = (*symbols(self.node), *self.working.meanings)
        new = Symbol(
            next(name for name in ("u", "t", "w", *(f"u_{n}" for n in range(len(taken)))) if name not in taken)
        )
        working, node = self.working.naming(new.name, part), rewritten(new)
        let, then = maths(equal(new, part)), maths(node)
        working.say(Words(f"Let {let}. Then {then}", f"设 {let}，则 {then}"), _LET, node)
        found = replace(self.now(node, working), unknown=new.name).solve()
        if found.identity or not found.values:
            return replace(found, values=())
        working.state(either(equal(new, working.tree(value)) for value in found.values), _SOLVE_EACH)
        cases = [equal(part, self.working.tree(value)) for value in found.values]
        return self.cases(cases, _GO_BACK.about(Symbol(self.unknown)))

    def impossible(self, why: Words, reason: Reason, claim: Node | None = None) -> Candidates:
        """Write why this equation has no solution."""
        self.working.say(why, reason, claim, lead="because")
        return Candidates()

    def roots_claim(self, values: Iterable[sympy.Expr]) -> Node:
        return roots_claim(self.unknown, values, self.working)


# A method gives None, having written nothing, if it does not apply.
Method = Callable[[Equation], Candidates | None]


def roots_claim(unknown: str, values: Iterable[sympy.Expr], working: Working) -> Node:
    claims = [equal(Symbol(unknown), angle_of(value, working.style)) for value in ascending(values)]
    return either(claims) if claims else apply("in", Symbol(unknown), apply("empty_set"))


def plus_or_minus(values: Sequence[sympy.Expr], working: Working) -> Node | None:
    """Two roots that differ in the sign of a surd or of i, as one expression such as -3 ± √7."""
    if len(values) != 2 or not all(value.is_number for value in values):
        return None
    middle, half = simplest(sum(values) / 2), simplest((values[1] - values[0]) / 2)
    if not middle.is_Rational or middle == 0 or half.is_Rational or half.is_Add or half.has(sympy.Function, sympy.pi):
        return None
    bottom = 1 if half.has(sympy.I) else sympy.ilcm(middle.q, half.as_coeff_Mul()[0].q)
    size = apply("plus_minus", signed(working.tree(half * bottom))[1])
    return divide(add(working.tree(middle * bottom), size), number(int(bottom)))
