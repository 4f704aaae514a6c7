"""Finite sums and products term by term, and infinite ones by extrapolating the partial results."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.finish import check_finished
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.findings import Test, cannot_tell
from chalkproof.checking.topics.operators import integer, recomputing
from chalkproof.maths import precise
from chalkproof.maths.numeric import Value, evaluate
from chalkproof.maths.precise import MP, inexact
from chalkproof.maths.tree import Apply, Node, Symbol, contains, is_a, number, substitute, symbols, transform
from chalkproof.system.language import Words

LIMIT = Test(Words("Partial sums followed to their limit", "计算部分和的极限"), "recompute")
_MOST_TERMS = 20_000
_PARTIAL_RESULTS = 160
_AGREEMENT = MP.mpf(10) ** -22


def term_by_term(node: Apply) -> Node:
    body, counter, first, last = node.arguments
    if contains(last, "infinity") or symbols(first, last):
        return node
    places = range(integer(first), integer(last) + 1)
    if not 0 < len(places) <= _MOST_TERMS:
        raise cannot_tell("There are too many terms to take one by one.", "项数太多，无法逐项计算。")
    terms = (substitute(body, {symbols(counter)[0]: number(place)}) for place in places)
    return Apply("add" if node.operator == "sum" else "multiply", tuple(terms))


write_out_series = recomputing({"sum": term_by_term, "product": term_by_term})


def check_infinite_series(part: Part) -> Outcome | None:
    if (
        part.givens
        or len(part.targets) != 1
        or symbols(*part.targets)
        or not contains(part.targets[0], "sum", "product")
    ):
        return None
    limits: dict[str, Value] = {}

    def change(node: Node) -> Node:
        if not is_a(node, "sum", "product"):
            return node
        limits[f"@{len(limits)}"] = _limit(node)
        return Symbol(f"@{len(limits) - 1}")

    true = inexact(evaluate(transform(part.targets[0], change), limits))
    if len(part.answers_as_values) != 1 or part.rounding:
        raise cannot_tell("The answer is not one exact value.", "答案不是一个精确值。")
    shown = evidence.value_latex(MP.chop(true, _AGREEMENT))
    if abs(true - inexact(evaluate(part.answers_as_values[0]))) > 100 * _AGREEMENT * max(1, abs(true)):
        return Outcome([LIMIT.failed(f"The partial results tend to ${shown}$.", f"部分和（积）的极限为 ${shown}$。")])
    passed = LIMIT.passed(
        f"The partial results tend to ${shown}$, to 20 places.", f"部分和（积）趋于 ${shown}$，前 20 位小数一致。"
    )
    return Outcome([passed, *check_finished(part.answers_as_values)], [{}])


def _limit(node: Apply) -> Value:
    body, counter, first, _ = node.arguments
    start = integer(first)
    terms = [inexact(evaluate(body, {symbols(counter)[0]: Fraction(start + at)})) for at in range(_PARTIAL_RESULTS)]
    partial = list(accumulate(terms, precise.MP.fadd if node.operator == "sum" else MP.fmul))
    moves = [
        max(abs(partial[at - back] - partial[at - back - 1]) for back in range(6)) for at in (_PARTIAL_RESULTS // 2, -1)
    ]
    # Extrapolation would give a value to 1 + 2 + 4 + … as well.
    for estimate in (_last, _richardson, _shanks) if moves[1] <= 0.9 * moves[0] else ():
        rough, fine = estimate(partial[: -_PARTIAL_RESULTS // 4]), estimate(partial)
        if abs(rough - fine) <= _AGREEMENT * max(1, abs(fine)):
            return fine
    raise cannot_tell("The partial sums do not settle quickly enough.", "部分和收敛太慢或不收敛，无法核验。")


def _last(partial: Sequence[Value]) -> Value:
    return partial[-1]


def _richardson(partial: Sequence[Value]) -> Value:
    """Every other result, so that alternating terms do no harm."""
    return MP.richardson(list(partial[1::2]))[0]


def _shanks(partial: Sequence[Value]) -> Value:
    table = MP.shanks(list(partial[-24:]))
    return table[-1][-1] if table else partial[-1]
