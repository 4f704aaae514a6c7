"""Checks a part with functions in it: a value or a feature, an option, or what was to be proved."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from chalkproof.checking.algebra.finish import check_finished
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.refusals import not_one_answer_each, parameter_not_fixed
from chalkproof.checking.search.cases import Case, cases
from chalkproof.checking.topics.functions import graphs, meanings
from chalkproof.checking.topics.functions.climbing import check_extreme
from chalkproof.checking.topics.functions.comparing import check_values
from chalkproof.checking.topics.functions.features import SHAPED
from chalkproof.checking.topics.functions.inverses import check_inverse_domain, formula_and_bounds, is_inverse_formula
from chalkproof.checking.topics.functions.parameters import check_parameter, parameter_values
from chalkproof.checking.topics.functions.reductions import OPERATORS
from chalkproof.maths.claims import every, opposite
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import evaluate
from chalkproof.maths.operators import is_claim
from chalkproof.maths.precise import equal as is_equal
from chalkproof.maths.topics.functions.mappings import by_cases, mapping, opened, restricted, value_at
from chalkproof.maths.topics.functions.operators import DIRECTIONS, EXTREMES
from chalkproof.maths.tree import Apply, Node, Symbol, apply, contains, flatten, is_a, number, symbols, walk
from chalkproof.system.language import Words

_HOLDS = Test(Words("The claim tested", "检验结论"), "recompute")
_ENOUGH_CASES = 3
_MOST_CASES = 10


def check_functions(part: Part) -> Outcome | None:
    nodes = (*part.givens, *part.targets)
    if not any(contains(node, *OPERATORS) for node in nodes) or not part.targets:
        return None
    if any(contains(node, "call") for node in nodes):
        raise cannot_tell("A function has no formula, so it cannot be recomputed.", "函数没有解析式，无法重新计算。")
    if len(part.answers) != len(part.targets):
        raise not_one_answer_each()
    outcome = Outcome()
    for target, answer in zip(part.targets, part.answers, strict=True):
        outcome.findings += _check_target(part, target, answer)
    return outcome


def _check_target(part: Part, target: Node, answer: Node) -> list[Finding]:
    claims = [given for given in part.givens if contains(given, *OPERATORS)]
    is_extreme = is_a(target, *EXTREMES) and not is_a(target.arguments[0], "mapping")
    subject = target.arguments[0] if is_extreme and isinstance(target, Apply) else target
    letters = symbols(subject, *part.givens)
    extreme = DIRECTIONS.get(target.operator, 0) if is_extreme and isinstance(target, Apply) else 0
    if isinstance(subject, Symbol) and len(letters) == 1 and symbols(*claims):
        return [check_parameter(part.givens, subject.name, answer, extreme)]
    if is_extreme and isinstance(target, Apply):
        if claims:
            raise cannot_tell("These givens cannot be searched together.", "无法对这些条件作联合搜索。")
        if len(letters) > 1:
            return [check_extreme(target, answer, part.givens)]
        givens = (*part.givens, *_short_of(subject, answer, extreme))
        function = mapping(restricted(subject, *givens), letters[0] if letters else "x")
        part, target = replace(part, givens=()), apply(target.operator, function)
    return _in_every_case(part, target, answer)


def _short_of(subject: Node, answer: Node, extreme: int) -> list[Node]:
    """What lies well behind a claimed extreme cannot beat it, and leaving that out bounds a periodic search."""
    if not extreme or not isinstance(subject, Symbol) or symbols(answer) or is_claim(answer):
        return []
    return [apply("greater" if extreme > 0 else "less", subject, apply("add", answer, number(-7 * extreme)))]


def _cases(part: Part, target: Node) -> list[Case]:
    claims = [given for given in part.givens if contains(given, *OPERATORS) and symbols(given)]
    if not all(meanings.truth(given, {}) for given in part.givens if not symbols(given)):
        raise cannot_tell("One of the givens is false.", "有一个已知条件不成立。")
    givens = [given for given in part.givens if symbols(given)]
    plain = [given for given in givens if given not in claims]
    if claims and len(letters := symbols(*givens)) == 1 and not any(contains(given, "equal") for given in plain):
        return [Case({}, [{letters[0]: value} for value in parameter_values(givens, letters[0])])]
    letters = symbols(opened(target.arguments[0])[0]) if is_a(target, "formula") else symbols(target)
    free = [Symbol(name) for name in letters if not (is_a(target, "integral") and Symbol(name) == target.arguments[1])]
    # The formula itself aims the samples at its domain, which may be as narrow as that of √(1 - x²).
    slopes = (inner.arguments for inner in walk(target) if is_a(inner, "derivative_at"))
    aims = [aim for function, point in slopes if set(symbols(aim := value_at(function, point))) <= set(letters)]
    found = cases(plain, [*free, *aims])
    if not set(symbols(*claims)) <= set(symbols(*plain)) or (claims and found[0].free):
        raise parameter_not_fixed()
    return [Case(c.free, [s for s in c.solutions if all(meanings.truth(claim, s) for claim in claims)]) for c in found]


def _in_every_case(part: Part, target: Node, answer: Node) -> list[Finding]:
    found = [case for case in _cases(part, target) if case.solutions]
    bounds: tuple[Node, ...] = ()
    if is_inverse_formula(target):
        answer, bounds = formula_and_bounds(answer)
    findings: list[Finding | None] = []
    for case in found:
        if is_a(target, *SHAPED) and not case.free and set(symbols(answer)) & set(case.solutions[0]) - {"x", "y"}:
            raise cannot_tell("The answer holds a letter that the givens fix.", "答案中仍含有可由条件确定的字母。")
        if is_a(target, "tangent_at", "normal_at") and is_a(answer, "list"):
            findings += _of_several_lines(target, answer.arguments, case)
        elif is_a(target, *SHAPED):
            findings += [SHAPED[target.operator](target, answer, values) for values in case.solutions]
        else:
            findings.append(check_values(part, target, answer, case.solutions, case.free))
        if sum(map(bool, findings)) >= _MOST_CASES:
            break
    made = sorted(filter(None, findings), key=lambda finding: ("failed", "skipped", "passed").index(finding.outcome))
    if not made or (made[0].outcome == "passed" and found[0].free and len(made) < _ENOUGH_CASES):
        raise cannot_tell("Too few values were found that meet the givens.", "找到的满足条件的取值太少。")
    is_a_number = not symbols(answer) and not is_a(target, *SHAPED) and not contains(answer, "infinity", "empty_set")
    if is_inverse_formula(target) and made[0].outcome == "passed" and found[0].free:
        return [made[0], check_inverse_domain(target, restricted(answer, *bounds), found[0].solutions[0])]
    return [made[0], *(check_finished(flatten(answer, "list")) if is_a_number else ())]


def _of_several_lines(target: Apply, lines: Sequence[Node], case: Case) -> list[Finding]:
    """Each place of contact needs one of the lines, and each line a place."""
    table = [[SHAPED[target.operator](target, line, values) for line in lines] for values in case.solutions]
    return [max(row, key=lambda finding: finding.outcome == "passed") for row in (*table, *zip(*table, strict=True))]


def judge_option(part: Part, option: Node) -> bool | None:
    if not contains(option, *OPERATORS) or contains(option, "call") or not is_claim(option):
        return None
    if not symbols(option):
        return meanings.truth(option, {})
    found = _cases(part, option)
    if found[0].free or not found[0].solutions:
        return None
    return all(meanings.truth(option, values) for values in found[0].solutions)


def check_proof(part: Part) -> Outcome | None:
    """That what was to be proved is true: an identity, or an inequality in one letter."""
    if part.task != "prove" or len(part.targets) != 1 or any(contains(given, "equal") for given in part.givens):
        return None
    claim, letters = part.targets[0], symbols(*part.targets, *part.givens)
    points = [point for case in cases(part.givens, (claim,)) for point in case.solutions]
    if is_a(claim, "equal"):
        truths = []
        for point in points:
            with suppress(UndefinedError):
                truths.append(is_equal(*(evaluate(side, point) for side in claim.arguments)))
        is_true, is_shown = all(truths), len(truths) >= (8 if letters else 1)
    elif len(letters) == 1:
        is_true, is_shown = not graphs.is_ever_met(by_cases(every(*part.givens, opposite(claim))), letters[0], {}), True
    else:
        return None
    if not is_true:
        return Outcome([_HOLDS.failed("The claim is false for some values.", "该结论对某些取值不成立。")])
    if not is_shown or part.answers[0] not in (claim, *part.stated.targets):
        return Outcome([_HOLDS.skipped("The proof does not end with the claim.", "证明的结论与求证不一致。")], points)
    return Outcome([_HOLDS.passed("The claim holds for every value tried.", "该结论对所检验的取值均成立。")], points)
