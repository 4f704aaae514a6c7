"""Checks a set, a number that is measured of one, a parameter, or an option that speaks of sets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.claimed import range_of
from chalkproof.checking.algebra.finish import check_finished, left_to_do
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.refusals import missed_a_change, no_such_check, not_one_answer_each
from chalkproof.checking.search.line import Stretch, cuts, stretches
from chalkproof.checking.topics.operators import exact_tree
from chalkproof.checking.topics.sets.meetings import meetings
from chalkproof.checking.topics.sets.membership import differences, extreme, is_true, members
from chalkproof.checking.topics.whole_numbers import listed_divisors
from chalkproof.maths import precise
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import Value, Values, holds
from chalkproof.maths.operators import INEQUALITIES, SETS
from chalkproof.maths.topics.sets import (
    MEASURES,
    OF_A_NUMBER,
    definitions,
    is_about_sets,
    is_extreme_member,
    is_set,
    is_stepwise,
    other_conditions,
    parameters,
    written_out,
)
from chalkproof.maths.tree import (
    Apply,
    Node,
    Symbol,
    apply,
    children,
    contains,
    flatten,
    is_a,
    number,
    symbols,
    transform,
    walk,
)
from chalkproof.system.language import Words

MEMBERS = Test(Words("Members tested", "逐一检验元素"), "recompute")
PARAMETER = Test(Words("Every range of the letter tested", "分段检验参数"), "recompute")


def measure_sets(part: Part) -> Part:
    """The part with a number in place of each measure of a set, if nothing else is asked."""
    names = definitions(part.givens)
    if not any(is_a(inner, *MEASURES) or is_extreme_member(inner) for t in part.targets for inner in walk(t)):
        return part
    known = _fixed(part)
    targets = tuple(_measured(written_out(target, names), known) for target in part.targets)
    return (
        part if contains(Apply("list", targets), *SETS) else replace(part, givens=(), targets=targets, task="evaluate")
    )


def check_sets(part: Part) -> Outcome | None:
    if not is_about_sets(part.setting):
        return None
    names = definitions(part.givens)
    if len(part.answers) != len(part.targets):
        raise not_one_answer_each()
    outcome = Outcome()
    for target, answer in zip(part.targets, part.answers, strict=True):
        if is_set(target, names):
            outcome.findings += _check_set(written_out(target, names), answer, part)
        elif isinstance(letter := flatten(target, "range")[0], Symbol):
            outcome.findings.append(_check_parameter(letter, answer, part))
        else:
            raise no_such_check()
    return outcome


def judge_sets(part: Part, claim: Node) -> bool | None:
    if not is_about_sets(replace(part.setting, options=(claim,))):
        return None
    known = _fixed(part)
    return is_true(_measured(written_out(claim, definitions(part.givens)), known), known)


def _measured(node: Node, known: Values) -> Node:
    def change(inner: Node) -> Node:
        if is_a(inner, *OF_A_NUMBER):
            return listed_divisors(inner)
        if is_a(inner, "max", "min") and len(inner.arguments) == 1 and is_set(inner.arguments[0], {}):
            if is_a(inner.arguments[0], "set"):
                return Apply(inner.operator, children(inner.arguments[0]))
            return exact_tree(extreme(inner.arguments[0], 1 if inner.operator == "min" else -1, known))
        if not is_a(inner, *MEASURES):
            return inner
        rows = members(inner.arguments[0], known)
        if inner.operator == "member_sum":
            return exact_tree(precise.add(value for (value,) in rows))
        return number(len(rows) if inner.operator == "cardinality" else 2 ** len(rows))

    return transform(node, change)


def _check_set(target: Node, answer: Node, part: Part) -> Iterator[Finding]:
    names = definitions(part.givens)
    answer = Apply("interval_open", answer.arguments) if is_a(answer, "tuple") else answer
    if isinstance(answer, Symbol) and answer.name not in names and answer.name in "RZN":
        answer = apply({"R": "reals", "Z": "integers", "N": "naturals"}[answer.name])
    if is_a(target, *OF_A_NUMBER) and not is_set(answer, names):
        answer = Apply("set", flatten(answer, "list"))
    if not is_set(answer, names):
        raise cannot_tell("The answer is not a set.", "答案不是集合。")
    known = _fixed(part)
    for row, is_missing in differences(_measured(target, known), written_out(answer, names), known):
        shown = evidence.listed([row])
        if is_missing:
            yield MEMBERS.failed(
                f"{shown} belongs to the set, but not to the answer.", f"{shown} 属于所求集合，答案遗漏了它。"
            )
        else:
            yield MEMBERS.failed(
                f"{shown} is in the answer, but not in the set.", f"{shown} 在答案中，却不属于所求集合。"
            )
        return
    yield MEMBERS.passed(
        "The answer and the givens agree at every point where membership can change, and between those points.",
        "在元素归属可能改变的各点及各点之间，答案均与已知条件一致。",
    )
    if answer in part.stated.targets or not _is_plain(answer, bool(part.stated.options) or is_stepwise(answer)):
        yield left_to_do(answer)
    yield from check_finished([end for inner in walk(answer) if is_a(inner, "set") for end in inner.arguments])


def _is_plain(answer: Node, may_be_infinite: bool) -> bool:
    """Whether a set is written as its members, its intervals or inequalities that are solved."""
    if may_be_infinite or isinstance(answer, Symbol):
        return True
    for inner in walk(answer):
        if is_a(inner, "set_builder"):
            links = (link for link in walk(inner) if is_a(link, "equal", "not_equal", *INEQUALITIES))
            if not all(inner.arguments[1] in link.arguments for link in links):
                return False
    return not contains(answer, "intersection", "complement", "difference") and not parameters(answer)


def _check_parameter(letter: Symbol, answer: Node, part: Part) -> Finding:
    claimed = range_of(answer, letter)
    for stretch, is_allowed in _tried(part, letter.name, cuts([claimed], letter.name, {})):
        at = {letter.name: stretch.probes[0]}
        if is_allowed != holds(claimed, at):
            shown = evidence.assignment(at)
            if is_allowed:
                return PARAMETER.failed(
                    f"{shown} meets the givens, but the answer leaves it out.", f"{shown} 符合题意，答案遗漏了它。"
                )
            return PARAMETER.failed(
                f"{shown} is in the answer, but does not meet the givens.", f"{shown} 在答案中，却不符合题意。"
            )
    return PARAMETER.passed(
        "The sets were built afresh wherever their ends or members meet, and in between; the answer agrees throughout.",
        "在各集合端点或元素重合的临界值处及其间重新求出各集合，均与答案一致。",
    )


def _written(part: Part) -> tuple[list[Node], list[Node]]:
    """The claims about the sets, and the sets that have names."""
    names = definitions(part.givens)
    claims = [written_out(claim, names) for claim in other_conditions(part.givens, names)]
    return claims, [written_out(meaning, names) for meaning in names.values()]


def _fixed(part: Part) -> Values:
    """The value of the one parameter, if there is one."""
    claims, named = _written(part)
    letters = parameters(*claims, *named)
    if not letters:
        if not all(is_true(_measured(claim, {}), {}) for claim in claims):
            raise cannot_tell("The givens about the sets conflict.", "关于集合的已知条件互相矛盾。")
        return {}
    allowed = [stretch for stretch, is_allowed in _tried(part, letters[0]) if is_allowed]
    if len(allowed) != 1 or not allowed[0].is_point:
        raise cannot_tell("The givens do not fix the sets.", "已知条件不足以确定各集合。")
    return {letters[0]: allowed[0].start}


def _tried(part: Part, letter: str, hints: Sequence[Value] = ()) -> Iterator[tuple[Stretch, bool]]:
    claims, named = _written(part)
    if parameters(*claims, *named) != [letter] or any(map(is_stepwise, (*claims, *named))):
        raise cannot_tell(
            "Only sets of real numbers with one parameter can be checked.", "只能核验含一个参数的实数集合。"
        )
    lists = [node for node in named if is_a(node, "set") and letter in symbols(node)]

    def is_allowed(known: Values) -> bool:
        try:
            are_sets = all(len(members(node, known)) == len(children(node)) for node in lists)
            return are_sets and all(is_true(_measured(claim, known), known) for claim in claims)
        except UndefinedError:
            return False

    for stretch in stretches([*hints, *meetings([*claims, *named], letter)]):
        truths = {is_allowed({letter: probe}) for probe in stretch.probes}
        if len(truths) > 1:
            raise missed_a_change()
        yield stretch, truths.pop()
