"""The solver's own claims. They can fail an answer, and never verify it. A new kind is a function in KINDS."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.part import Outcome
from chalkproof.checking.algebra.steps import truth
from chalkproof.checking.arithmetic import is_plainly_false
from chalkproof.checking.equivalence.compare import compare
from chalkproof.checking.equivalence.values import compare_values
from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.typed.wording import pieces, quantity_in
from chalkproof.maths.context import context_of
from chalkproof.maths.numeric import Values
from chalkproof.maths.operators import is_claim
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import BINDERS, Node, Symbol, children, is_a, symbols
from chalkproof.spec import ProblemSpec
from chalkproof.spec.prose import literal
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

ASSERTION = Test(Words("The solver's assertion", "解题者的断言"), "support")
_OPERATIONS = ("derivative", "integral", "call", *BINDERS)


class Assertion(NamedTuple):
    """`recompute(target, value)` checks one side of an equation as if it were the answer for the other."""

    formal: str
    problem: ProblemSpec
    witnesses: Sequence[Values]
    recompute: Callable[[Node, Node], Outcome]

    @property
    def claim(self) -> Node:
        return parse(self.formal, context_of(self.problem))


def _of_units(assertion: Assertion) -> bool | None:
    """72 km/h = 20 m/s."""
    sides = pieces(assertion.formal, "=")
    are_quantities = len(sides) == 2 and all(quantity_in(side, assertion.problem.symbols) for side in sides)
    return compare(*sides).equal if are_quantities else None


def _of_an_identity(assertion: Assertion) -> bool | None:
    """(a + b)² ≡ a² + 2ab + b², whatever the givens."""
    claim = assertion.claim
    return compare_values(*claim.arguments).equal if is_a(claim, "identical") else None


def _of_values(assertion: Assertion) -> bool | None:
    """A root, an inequality or a rounded value. It may be about just one solution, so one is enough."""
    claim = assertion.claim
    usable = [witness for witness in (*assertion.witnesses, {}) if set(symbols(claim)) <= set(witness)]
    if is_a(claim, "approximately") and usable:
        return not all(is_plainly_false(claim, witness) for witness in usable)
    truths = {truth(claim, witness, allow_complex=False) for witness in usable if is_claim(claim)} - {None}
    return any(truths) if truths else None


def _of_an_operation(assertion: Assertion) -> bool | None:
    """A derivative, an integral, a limit, a sum or the value of a function."""
    claim = assertion.claim
    if not (is_a(claim, "equal") and is_a(claim.arguments[0], *_OPERATIONS)):
        return None
    # The y of dy/dx is the solver's own name for something.
    if is_a(claim.arguments[0], "derivative") and isinstance(claim.arguments[0].arguments[0], Symbol):
        return None
    found = [each.outcome for each in assertion.recompute(*claim.arguments).findings if each.test.role == "recompute"]
    return False if "failed" in found else "passed" in found or None


# The first that can tell decides.
KINDS: tuple[Callable[[Assertion], bool | None], ...] = (_of_units, _of_an_identity, _of_values, _of_an_operation)


def check_assertion(assertion: Assertion) -> Finding:
    shown, is_idle = f"“{literal(assertion.formal)}”", False
    with suppress(ChalkproofError):
        shown, is_idle = evidence.maths(assertion.claim), len(set(children(assertion.claim))) == 1
    for kind in KINDS:
        with suppress(ChalkproofError):
            match kind(assertion):
                case False:
                    return ASSERTION.failed(f"{shown} is false under the givens.", f"在已知条件下 {shown} 不成立。")
                case True if is_idle:
                    return ASSERTION.skipped(
                        f"{shown} is true whatever the answer is.", f"{shown} 恒成立，与答案无关。"
                    )
                case True:
                    return ASSERTION.passed(f"{shown} holds under the givens.", f"在已知条件下 {shown} 成立。")
    return ASSERTION.skipped(f"{shown} could not be tested.", f"无法检验 {shown}。")
