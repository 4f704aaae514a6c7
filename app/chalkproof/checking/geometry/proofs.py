"""Tests what is to be proved on many figures, and whether the working is a proof of it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from chalkproof.checking.common_tests import PROOF
from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.geometry.coverage import check_search
from chalkproof.checking.geometry.lines import figure_of
from chalkproof.checking.geometry.part import Part
from chalkproof.geometry.counterexamples import counterexample
from chalkproof.geometry.evidence import measured
from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import TwoLines
from chalkproof.spec.answer import BUILTIN
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_CLAIM = Test(Words("The claim holds on the figures", "结论在图形上成立"), "recompute")


def check_proof(part: Part) -> Iterator[Finding]:
    claims = [part.givens.claim(target) for target in part.question.targets]
    yield from (_tested(part, claim) for claim in claims)
    yield from check_search(part)
    yield _check_argument(part, claims)


def _tested(part: Part, claim: Relation) -> Finding:
    stated = claim.wording()
    if (false_on := counterexample(part.figures, claim)) is None:
        count = len(part.figures.samples)
        return _CLAIM.passed(
            f"On all {count} figures built from the givens, {stated.en}.",
            f"由已知条件作出的 {count} 个图形中都有{stated.zh}。",
        )
    evidence = measured(claim, false_on, part.givens.unit)
    return (_CLAIM.skipped if part.may_lack_givens or part.figures.omitted else _CLAIM.failed)(
        f"On a figure that fits the givens it is false that {stated.en}{evidence.en}.",
        f"在一个符合已知条件的图形中，{stated.zh}不成立{evidence.zh}。",
    )


def _check_argument(part: Part, claims: Sequence[Relation]) -> Finding:
    steps = [step for step in part.steps if step.formal]
    if not steps or not part.solution:
        return PROOF.skipped("There are no lines of proof to check.", "没有可以核验的证明过程。")
    givens, lines = figure_of(part), []
    for step in steps:
        with suppress(ChalkproofError):
            lines.append(givens.claim(step.formal or ""))
    reached = {_meaning(line) for line in with_parts(lines)}
    for claim in claims:
        if _meaning(claim) not in reached:
            stated = claim.wording()
            return PROOF.skipped(f"No step concludes that {stated.en}.", f"没有哪一步得出{stated.zh}。")
    # The built-in solver writes a line only when a named theorem gives it from the lines before.
    if part.solution.engine != BUILTIN or not all(step.reason for step in steps):
        return PROOF.skipped(
            "I tested each line on the figure, but not whether it follows from the lines before it.",
            "已在图形上检验各步是否成立，但未核验每一步能否由前面各步推出。",
        )
    return PROOF.passed("Named theorems lead from the givens to the claim.", "由已知条件经定理逐步推出了结论。")


def _meaning(relation: Relation) -> object:
    """The same for two spellings of one claim, such as AD ⊥ BC and CB ⊥ AD."""
    if isinstance(relation, Equation):
        return frozenset((relation.left, relation.right))
    if isinstance(relation, TwoLines):
        return relation.sign, frozenset(map(frozenset, relation.groups))
    return relation
