"""Checks questions about sequences. A formula in n is checked for one n after another."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cmp_to_key

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.claimed import rows_of
from chalkproof.checking.algebra.finish import check_finished
from chalkproof.checking.algebra.matching import mismatch
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.refusals import fixed_letter_left, no_such_check, not_one_answer_each
from chalkproof.checking.search.cases import cases
from chalkproof.checking.topics.sequences.tables import FORMULA_CASES, POSITIONS_TRIED, tabulated
from chalkproof.checking.topics.sequences.terms import Terms
from chalkproof.maths import precise
from chalkproof.maths.numeric import Value, evaluate, holds
from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.topics.sequences.description import Description, N, describe, is_counting
from chalkproof.maths.tree import Node, Number, Symbol, apply, children, contains, is_a, number, symbols, walk
from chalkproof.system.language import Words

TERMS = Test(Words("Terms built one by one", "逐项计算各项"), "recompute")
_LONGER_RUN = 40
_FAR_OFF = (300, 1001)
_KINKED = ("abs", "max", "min", "floor", "ceiling", "sgn", "mod")


def hand_over_sequences(part: Part) -> Part:
    """Arithmetic sequences at unknown positions are polynomials, which the general search covers completely."""
    description = describe(part.setting)
    if description is None or not description.positions(*description.facts):
        return part
    if (
        {kind for kind, _ in description.progressions.values()} != {"arithmetic"}
        or description.rules
        or _is_extreme(*part.targets)
    ):
        return part
    terms = Terms(description)
    givens, letters = tuple(map(terms.spelt_out, description.facts)), description.positions(*description.facts)
    found = cases(givens, ())
    for letter in letters:
        places = {precise.as_integer(values[letter]) or 0 for values in found[0].solutions}
        listed = apply("in", Symbol(letter), apply("set", *(number(place) for place in sorted(places) if place > 0)))
        givens += (is_counting(letter) if found[0].free else listed,)
    targets = tuple(map(terms.spelt_out, description.targets))
    is_of_letters = all(isinstance(target, Symbol) for target in targets)
    return replace(part, givens=givens, targets=targets, task="solve" if is_of_letters else "evaluate")


def check_sequences(part: Part) -> Outcome | None:
    description = _described(part)
    if description is None:
        return None
    if len(part.answers) != len(description.targets):
        raise not_one_answer_each()
    outcome = Outcome()
    for target, answer in zip(description.targets, part.answers, strict=True):
        if is_a(answer, "equal") and description.plain(answer.arguments[0]) == target:
            answer = answer.arguments[1]
        rows = rows_of([answer], [target])
        if not rows or contains(answer, "index", "sum", "product", "ellipsis") or set(symbols(answer)) - {N.name}:
            raise cannot_tell("The answer is not a value or a formula in n.", "答案不是数值，也不是关于 n 的式子。")
        outcome.findings.append(_recompute(target, rows, description, part, outcome))
        outcome.findings += check_finished(
            [row[0] for row in rows if not symbols(*row)] if not part.stated.options else []
        )
    return outcome


def judge_sequences(part: Part, claim: Node) -> bool | None:
    description = _described(part)
    if description is None:
        return None
    claim = description.plain(claim)
    is_general = N.name in symbols(claim)
    is_loose = not is_a(claim, "equal") or (is_general and _may_change_rule(description, claim))
    count = 1 if not is_general else _LONGER_RUN if is_loose else FORMULA_CASES
    rows = tabulated(claim, range(1, count + 1), description)
    if not all(holds(instance, values) for instances, values in rows for instance in instances):
        return False
    if is_loose and (is_general or len(rows) > 1):
        raise cannot_tell("Some terms cannot show that this always holds.", "仅凭部分项无法证明该结论恒成立。")
    return True


def _may_change_rule(description: Description, *formulas: Node) -> bool:
    """As |41 - 2n| does, so that the first terms say nothing of the later ones."""
    nodes = (*formulas, *description.facts, *(rule.claim for rule in description.rules))
    for inner in (inner for node in nodes for inner in walk(node) if N.name in symbols(node)):
        if is_a(inner, *_KINKED) and symbols(inner):
            return True
        is_a_case = is_a(inner, "equal", "not_equal", "in", *INEQUALITIES) and N in inner.arguments
        if is_a_case and any(isinstance(each, Number) and each.value > FORMULA_CASES // 2 for each in walk(inner)):
            return True
    return False


def _is_extreme(*targets: Node) -> bool:
    return any(is_a(target, "greatest", "least") for target in targets)


def _described(part: Part) -> Description | None:
    """A sum up to n is checked like a sequence, though none is named."""
    if (
        not part.givens
        and symbols(*part.targets) == (N.name,)
        and contains(apply("list", *part.targets), "sum", "product")
    ):
        return Description((), {}, {}, (), (), (), part.targets)
    return describe(part.setting)


def _recompute(
    target: Node, rows: list[tuple[Node, ...]], description: Description, part: Part, outcome: Outcome
) -> Finding:
    is_extreme = _is_extreme(target)
    is_general = N.name in symbols(target) and N.name not in description.positions(*description.facts)
    may_change = is_general and _may_change_rule(description, target, *(row[0] for row in rows))
    count = POSITIONS_TRIED if is_extreme else _LONGER_RUN if may_change else FORMULA_CASES
    places = range(1, count + 1 if is_general else 2)
    table = tabulated(children(target)[0] if is_extreme else target, places, description)
    columns = [[evaluate(instance, values) for instance in instances] for instances, values in table]
    outcome.witnesses += [values for _, values in table]
    if is_extreme and not is_general:
        if not isinstance(children(target)[0], Symbol) or symbols(target) != description.positions(*description.facts):
            raise no_such_check()
        columns = [(max if is_a(target, "greatest") else min)(columns)]
    elif is_extreme:
        columns, places = [[_extreme(column, is_a(target, "greatest"))] for column in columns], range(1, 2)
        _require_no_later_extreme(target, [best for (best,) in columns], description)
    for at, place in enumerate(places):
        free = {N.name: Fraction(place)} if len(places) > 1 else {}
        if symbols(*(row[0] for row in rows)) and not free:
            raise fixed_letter_left()
        if failure := mismatch(TERMS, part, [(column[at],) for column in columns], rows, free, exact=True):
            return failure
    return _agreement(len(places), columns[0][0], may_change=may_change)


def _agreement(count: int, first: Value, *, may_change: bool) -> Finding:
    """`count` terms agree with the answer."""
    if count > 1 and may_change:
        return TERMS.skipped(
            f"The formula is right for n = 1 to {count}, but the rule may change after that.",
            f"该公式对 n = 1 至 {count} 成立，但此后规律可能改变。",
        )
    if count > 1:
        return TERMS.passed(
            f"For n = 1 to {count}, the terms built from the givens agree with the formula.",
            f"对 n = 1 至 {count}，由已知条件逐项算出的值均与该公式一致。",
        )
    shown = evidence.listed([(first,)])
    return TERMS.passed(
        f"Building the terms from the givens gives {shown} too.", f"由已知条件逐项计算，同样得到 {shown}。"
    )


def _extreme(values: Sequence[Value], is_greatest: bool) -> Value:
    order = cmp_to_key(lambda first, second: precise.compare(first, second) * (1 if is_greatest else -1))
    if order(values[-1]) > order(values[-3]) or order(values[-2]) > order(values[-4]):
        raise cannot_tell(
            "The terms were still moving that way when the search ended.", "搜索结束时各项仍在朝该方向变化。"
        )
    return max(values, key=order)


def _require_no_later_extreme(target: Node, found: Sequence[Value], description: Description) -> None:
    """Terms that were moving away may turn again. Those of a recurrence are too slow to follow further."""
    if description.recurrences:
        return
    direction = 1 if is_a(target, "greatest") else -1
    for best, (instances, values) in zip(found, tabulated(children(target)[0], _FAR_OFF, description), strict=True):
        if any(precise.compare(evaluate(instance, values), best) * direction > 0 for instance in instances):
            raise cannot_tell("Much later terms go beyond the early ones.", "靠后的项超出了前面各项的最值。")
