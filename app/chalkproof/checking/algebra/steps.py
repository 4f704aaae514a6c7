"""Tests the lines of the working and the solver's assertions. They can fail an answer, and never verify it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.matching import values_of
from chalkproof.checking.algebra.part import Part
from chalkproof.checking.arithmetic import is_plainly_false
from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.printed import falsely_printed, printed_claims
from chalkproof.maths.numeric import Values, holds
from chalkproof.maths.operators import INEQUALITIES, is_claim
from chalkproof.maths.parser import parse
from chalkproof.maths.precise import MP, divide
from chalkproof.maths.tree import Node, both_signs, children, contains, is_a, symbols, walk
from chalkproof.spec import Step
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

STEPS = Test(Words("Each step holds for the givens", "各步均符合已知条件"), "support")
_MOST_WITNESSES = 12


def truth(claim: Node, values: Values, *, allow_complex: bool) -> bool | None:
    """Like `holds`, but None where a side has no value."""
    if is_a(claim, "and", "or", "list"):
        truths = [truth(inner, values, allow_complex=allow_complex) for inner in claim.arguments]
        deciding = claim.operator == "or"
        return deciding if deciding in truths else None if None in truths else not deciding
    sides = [children(either) for either in both_signs(claim)]
    if is_a(claim, "equal", "not_equal", *INEQUALITIES) and not values_of(sides, values, allow_complex=allow_complex):
        return None
    return holds(claim, values, allow_complex=allow_complex)


def _tested(
    formal: str, read: Callable[[str], Node], witnesses: Sequence[Values], allow_complex: bool
) -> tuple[Node, list[tuple[Values, bool]]] | None:
    """The claim, and its truth at each witness where it has one; None if it cannot be read."""
    try:
        claim = read(formal)
        if not is_claim(claim):
            return None
        usable = [w for w in witnesses if set(symbols(claim)) <= set(w)]
        spread = usable[:: max(1, len(usable) // _MOST_WITNESSES)]
        truths = [(w, truth(claim, w, allow_complex=allow_complex or contains(claim, "i"))) for w in spread]
    except ChalkproofError:
        return None
    return claim, [(witness, is_true) for witness, is_true in truths if is_true is not None]


def check_steps(part: Part, steps: Sequence[Step], witnesses: Sequence[Values]) -> Iterator[Finding]:
    formal = [(place, step.formal) for place, step in enumerate(steps, 1) if step.formal]
    passed = 0
    for place, text in formal:
        claim, truths = _tested(text, part.read, witnesses, part.is_complex) or (None, [])
        for witness, is_true in truths:
            if claim and not is_true:
                opening, shown = evidence.at({name: witness[name] for name in symbols(claim)}), evidence.maths(claim)
                yield STEPS.failed(
                    f"{opening.en}The givens hold, but step {place}, {shown}, does not.",
                    f"{opening.zh}已知条件成立，但第 {place} 步 {shown} 不成立。",
                )
                return
        passed += bool(truths)
    if passed:
        yield STEPS.passed(
            f"{passed} of {len(formal)} lines could be tested, and each holds at the values that meet the givens.",
            f"{len(formal)} 行中有 {passed} 行可以检验，它们在满足已知条件的取值处均成立。",
        )
    elif formal:
        yield STEPS.skipped("There are no values at which to test the steps.", "没有可用于检验各步的取值。")


def check_printed(part: Part, steps: Sequence[Step], witnesses: Sequence[Values]) -> Iterator[Finding]:
    """A printed line may be about just one of the solutions, so it fails only if it is true of none."""
    tied = set(symbols(*(given for given in part.givens if is_a(given, "equal"))))
    formals = {inner for step in steps for inner in _parts_of(step.formal, part)}
    sides = set(part.targets)
    for place, claim, conditional in printed_claims(steps, lambda text: parse(text, part.context)):
        letters = set(symbols(claim))
        # Where letters are free, an equation is a claim only if it rewrites the target; otherwise it is being solved.
        rewrites = is_a(claim, "equal") and claim.arguments[0] in sides and part.task != "solve"
        sides |= set(children(claim)) if rewrites else set()
        is_claimed = rewrites or letters <= tied or (part.task == "solve" and not contains(claim, "equal", "not_equal"))
        if not letters or conditional or claim in formals or not is_claimed:
            continue
        usable = [witness for witness in witnesses if letters <= set(witness)]
        if any(contains(answer, "degrees") for answer in part.answers):  # x = 30 is then meant as 30°.
            usable += [{name: divide(value, MP.pi / 180) for name, value in each.items()} for each in usable]
        if usable and all(is_plainly_false(claim, witness, allow_complex=part.is_complex) for witness in usable):
            yield falsely_printed(place, claim)
            return


def _parts_of(formal: str | None, part: Part) -> Iterator[Node]:
    with suppress(ChalkproofError):
        yield from walk(parse(formal or "", part.context))
