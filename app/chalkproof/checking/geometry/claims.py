"""Tests claims on the figures: what is to be proved, and what each line of the working says."""

from collections.abc import Iterator
from contextlib import suppress

from chalkproof.checking.geometry.part import Part
from chalkproof.checking.printed import falsely_printed, printed_claims
from chalkproof.geometry.evidence import measured
from chalkproof.geometry.notation import parse_formal
from chalkproof.geometry.relations.base import TOLERANCE, Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.survey import Case
from chalkproof.geometry.terms import Number, Placement
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import symbols
from chalkproof.spec import Check
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_CLAIM = Words("The claim holds on the figures", "结论在图形上成立")
_PROOF = Words("There is a proof", "给出了证明")
_STEPS = Words("Each line holds on the figure", "每一步在图形上成立")

# Working that carries rounded values drifts by about this much.
_ROUNDED_WORKING = 0.005


def check_proof(part: Part) -> Iterator[Check]:
    figures = [at for case in part.figures.cases for at in (case.at, *case.neighbours[:1])]
    for claim in map(part.givens.claim, part.question.targets):
        stated = claim.wording()
        if (counterexample := next((at for at in figures if not claim.holds(at)), None)) is not None:
            evidence = measured(claim, counterexample, part.givens.unit)
            detail = Words(
                f"On a figure that fits the givens it is false that {stated.en}{evidence.en}.",
                f"在一个符合已知条件的图形中，{stated.zh}不成立{evidence.zh}。",
            )
            yield part.check(_CLAIM, "skipped" if part.may_lack_givens else "failed", detail, "recompute")
        else:
            detail = Words(
                f"On all {len(figures)} figures built from the givens, {stated.en}.",
                f"由已知条件作出的 {len(figures)} 个图形中都有{stated.zh}。",
            )
            yield part.check(_CLAIM, "passed", detail, "recompute")
    if not any(step.formal for step in part.steps):
        yield part.check(
            _PROOF, "skipped", Words("There are no lines of proof to check.", "没有可以核验的证明过程。"), "require"
        )


def check_steps(part: Part) -> Iterator[Check]:
    """A line may belong to one case, so it has to hold in at least one. A line that cannot be read decides nothing."""
    assertions = part.solution.assertions if part.solution and len(part.problem.questions) == 1 else ()
    formals = [*(step.formal for step in part.steps if step.formal), *assertions]
    yield from _check_printed(part)
    held = 0
    for formal in formals:
        try:
            claim = part.givens.claim(formal)
        except ChalkproofError:
            continue
        if any(_holds_in(case, claim, formal) for case in part.figures.cases):
            held += 1
        elif not _only_sets_a_size(claim, part):
            stated, evidence = claim.wording(), measured(claim, part.figures.cases[0].at, part.givens.unit)
            detail = Words(
                f"The working says {stated.en}, which is false on the figure{evidence.en}.",
                f"解答中的{stated.zh}在图形上不成立{evidence.zh}。",
            )
            is_open = part.may_lack_givens and not all(map(part.figures.cases[0].fixes, claim.evidence()))
            yield part.check(_STEPS, "skipped" if is_open else "failed", detail, "require")
            return
    if formals:
        detail = Words(
            f"Lines that could be tested, and hold: {held} of {len(formals)}.",
            f"{len(formals)} 步中有 {held} 步可以检验，且都成立。",
        )
        is_proof = part.question.task == "prove"
        yield part.check(
            _STEPS, "passed" if held == len(formals) else "skipped", detail, "require" if is_proof else "support"
        )


def _check_printed(part: Part) -> Iterator[Check]:
    """The lines as they are shown, where they are about quantities that the givens fix."""
    for place, node, conditional in printed_claims(part.steps, parse_formal):
        with suppress(ChalkproofError, ArithmeticError, ValueError):
            formal = to_latex(node)
            claim = part.givens.claim(formal)
            is_fixed = symbols(node) and all(map(part.figures.cases[0].fixes, claim.evidence()))
            if is_fixed and not conditional and not any(_holds_in(case, claim, formal) for case in part.figures.cases):
                yield falsely_printed(place, node).as_check(part.language, part.index)
                return


def _holds_in(case: Case, claim: Relation, formal: str) -> bool:
    decimals = isinstance(claim, Equation) and any(isinstance(t, Number) and t.places for t in claim.right.walk())
    tolerance = _ROUNDED_WORKING if decimals or "approx" in formal or "≈" in formal else TOLERANCE

    def holds(at: Placement) -> bool:
        return claim.holds(at, tolerance) or claim.holds_as_rounded(at)

    return holds(case.at) and all(map(holds, case.neighbours))


def _only_sets_a_size(claim: Relation, part: Part) -> bool:
    """Whether it is a line such as "take AB = 1", or follows one, where the givens leave that length free."""
    if not isinstance(claim, Equation) or claim.is_about_angles or claim.right.quantities():
        return False
    return part.figures.measure(claim.left) is None
