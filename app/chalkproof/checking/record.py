"""Checks on a solution as a record, whatever its subject: every part answered, and its fields in agreement."""

import math
from collections.abc import Iterator, Sequence

from chalkproof.checking.arithmetic import is_plainly_false
from chalkproof.checking.common_tests import PROOF, USED
from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.labels import check_labels
from chalkproof.checking.physics.claimed import shows_its_value
from chalkproof.checking.printed import falsely_printed, printed_claims
from chalkproof.formal import tree_of
from chalkproof.maths.context import context_of
from chalkproof.maths.numeric import to_float
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.parser import parse_with_doubts
from chalkproof.maths.tree import Node, Number, children, contains, is_a, symbols, unsigned
from chalkproof.spec import Answer, AnswerSpec, Check, Fact, ProblemSpec, Step
from chalkproof.spec.answer import BUILTIN
from chalkproof.spec.prose import literal
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

ANSWERED = Test(Words("Every part answered", "各问均已作答"), "require")
AGREES = Test(Words("Value matches the answer shown", "数值与所示答案一致"), "require")
METHOD = Test(Words("The method asked for", "题目指定的方法"), "support")
# The value is a float, which a model may give to only a few digits; the answer shown is what gets checked exactly.
_VALUE_TOLERANCE = 1e-6


def check_record(problem: ProblemSpec, solution: AnswerSpec | None, language: Language) -> Iterator[Check]:
    if solution is None:
        yield ANSWERED.skipped("There is no solution to check.", "没有可供核验的解答。").as_check(language)
        return
    for part in range(len(problem.questions)):
        reasons = [unsolved.reason for unsolved in solution.unsolved if unsolved.part == part]
        if reasons or not (solution.answers_to(part) or problem.questions[part].task == "sketch"):
            why = " ".join(reasons)
            yield ANSWERED.skipped(why or "This part has no answer.", why or "此问没有答案。").as_check(language, part)
        for answer in solution.answers_to(part):
            if finding := _disagreement(problem, answer):
                yield finding.as_check(language, part)
        if solution.steps_of(part) and any(map(_names_a_method, problem.questions[part].form)):
            yield METHOD.skipped(
                "The question names a method. Whether the working uses it was not checked.",
                "题目指定了解法，未核验解答过程是否采用了该方法。",
            ).as_check(language, part)
        if _is_anothers_proof(problem, solution, part):
            yield PROOF.skipped(
                "The claim was tested, but not whether the lines prove it.", "已检验结论，但未核验各步是否构成证明。"
            ).as_check(language, part)
        labels = check_labels(problem, problem.questions[part], solution.answers_to(part))
        sums = _false_arithmetic(problem, solution.steps_of(part), solution.answers_to(part))
        yield from (finding.as_check(language, part) for finding in (*labels, *sums))
    if any(answer.part >= len(problem.questions) for answer in solution.answers):
        yield ANSWERED.skipped("An answer belongs to no question.", "有答案不对应任何一问。").as_check(language)


def _names_a_method(demand: str) -> bool:
    """The form of an equation is written as a method too, and that is checked."""
    return demand.startswith("method") and not demand.endswith("_form)")


def _is_anothers_proof(problem: ProblemSpec, solution: AnswerSpec, part: int) -> bool:
    """Its answer is only the claim copied out. Geometry weighs its proofs itself."""
    is_a_proof = problem.type == "algebra" and problem.questions[part].task == "prove"
    return is_a_proof and solution.engine != BUILTIN and bool(solution.answers_to(part))


def check_facts_used(unused: Sequence[Fact], language: Language) -> Iterator[Check]:
    for fact in unused:
        shown = literal(fact.formal)
        yield USED.skipped(f"No check made use of “{shown}”.", f"没有任何检查用到“{shown}”。").as_check(language)


def _false_arithmetic(problem: ProblemSpec, steps: Sequence[Step], answers: Sequence[Answer]) -> Iterator[Finding]:
    """Printed claims without letters. A problem with no solution rightly leads to false ones."""
    if any(answer.latex in (r"\emptyset", r"\varnothing") for answer in answers):
        return
    for place, claim, conditional in printed_claims(steps, lambda text: tree_of(text, problem)):
        is_worked = not all(isinstance(unsigned(side), Number) for side in children(claim))
        if is_worked and not conditional and not symbols(claim) and is_plainly_false(claim, {}):
            yield falsely_printed(place, claim)
            return


def _disagreement(problem: ProblemSpec, answer: Answer) -> Finding | None:
    if answer.value is None or (problem.type == "physics" and shows_its_value(answer)):
        return None
    try:
        values = _readings(problem, parse_with_doubts(answer.latex, context_of(problem)).node)
    except ChalkproofError:
        return AGREES.skipped(
            f"The value {answer.value:g} is given, but the answer shown is not one real number.",
            f"给出了数值 {answer.value:g}，但所示答案不是一个实数。",
        )
    if any(math.isclose(value, answer.value, rel_tol=_VALUE_TOLERANCE) for value in values):
        return None
    return AGREES.failed(
        f"The answer shown is {values[0]:.10g}, but its value is given as {answer.value:.10g}.",
        f"所示答案为 {values[0]:.10g}，但给出的数值是 {answer.value:.10g}。",
    )


def _readings(problem: ProblemSpec, shown: Node) -> tuple[float, ...]:
    """The floats that may stand for the answer. An angle's is in degrees, however it is shown."""
    while is_a(shown, "quantity", "equal"):
        shown = shown.arguments[0 if shown.operator == "quantity" else 1]
    value = to_float(shown)
    if is_a(shown, "degrees") or (contains(shown, "degrees") and not contains(shown, *TRIGONOMETRIC)):
        return (math.degrees(value),)
    formals = [*(fact.formal for fact in problem.facts()), *(t for q in problem.questions for t in q.targets)]
    may_be_an_angle = any(name in formal for formal in formals for name in (*TRIGONOMETRIC, "angle"))
    return (value, math.degrees(value)) if may_be_an_angle else (value,)
