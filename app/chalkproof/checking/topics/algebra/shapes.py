"""Checks that an answer has the form that was asked for, as well as the right value."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import reduce

from chalkproof.checking.algebra.evaluate import VALUE, check_evaluate
from chalkproof.checking.algebra.evidence import maths
from chalkproof.checking.algebra.finish import left_to_do, unfinished
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.algebra.rewrite import rewriting
from chalkproof.checking.findings import Finding, Test, cannot_tell
from chalkproof.checking.search.polynomials import Algebra
from chalkproof.checking.topics.algebra.exact import Polynomials
from chalkproof.maths import precise
from chalkproof.maths.topics.algebra import LOGARITHMS, in_index_form
from chalkproof.maths.tree import (
    Node,
    Number,
    Symbol,
    apply,
    children,
    contains,
    flatten,
    is_a,
    symbols,
    unsigned,
    walk,
)
from chalkproof.system.language import Words

FORM = Test(Words("In the form asked", "符合所要求的形式"), "require")


def _verdict(fits: bool, answer: Node) -> Finding:
    if fits:
        return FORM.passed(f"{maths(answer)} has the form asked for.", f"{maths(answer)} 符合题目要求的形式。")
    return FORM.failed(f"{maths(answer)} is not in the form asked for.", f"{maths(answer)} 不是题目要求的形式。")


def check_number_form(part: Part) -> list[Finding]:
    """For any task: each rational number in the answer is written as it was asked to be."""
    tests = [_NUMBER_FORMS[demand.operator] for demand in part.form if is_a(demand, *_NUMBER_FORMS)]
    numbers = [value for value in part.answers_as_values if not symbols(value) and _is_numeral(value)]
    findings = [_verdict(test(unsigned(value)), value) for test in tests for value in numbers]
    values = (unsigned(inner) for value in part.answers_as_values for inner in flatten(value, "degrees"))
    for value in values:
        if part.rounding and isinstance(value, Number) and part.rounding.is_exceeded_by(value):
            shown = maths(value)
            findings.append(FORM.skipped(f"{shown} has more digits than were asked for.", f"{shown} 的位数多于要求。"))
    return findings


def _is_numeral(node: Node) -> bool:
    plain = ("negate", "divide", "mixed", "percent", "multiply", "power")
    return all(isinstance(inner, Number) or is_a(inner, *plain) for inner in walk(node))


def _is_whole(node: Node) -> bool:
    return isinstance(node, Number) and node.is_whole


def _is_fraction(node: Node) -> bool:
    return _is_whole(node) or (is_a(node, "divide") and all(_is_whole(unsigned(side)) for side in node.arguments))


def _is_mixed(node: Node) -> bool:
    sides = [side.value for side in children(node)[-2:] if isinstance(side, Number)]
    is_proper = len(sides) == 2 and sides[0] < sides[1] and math.gcd(*map(int, sides)) == 1
    return _is_whole(node) or (is_a(node, "mixed", "divide") and is_proper)


def _is_scientific(node: Node) -> bool:
    size, scale = node.arguments if is_a(node, "multiply") and len(node.arguments) == 2 else (node, node)
    is_power_of_ten = (
        is_a(scale, "power") and scale.arguments[0] == Number("10") and _is_whole(unsigned(scale.arguments[1]))
    )
    return node == Number("0") or (is_power_of_ten and isinstance(size, Number) and 1 <= size.value < 10)


_NUMBER_FORMS: Mapping[str, Callable[[Node], bool]] = {
    "as_fraction": _is_fraction,
    "as_decimal": lambda node: isinstance(node, Number),
    "as_mixed_number": _is_mixed,
    "as_percentage": lambda node: is_a(node, "percent"),
    "scientific_notation": _is_scientific,
}


def in_shape(part: Part) -> Outcome | None:
    test = next((_SHAPES[demand.operator] for demand in part.form if is_a(demand, *_SHAPES)), None)
    if test is None or part.task not in ("simplify", "expand", "factorise"):
        return None
    if test is _has_proper_fractions and not all(map(_is_long_division, part.targets)):
        return None

    def form(_: Node, answer: Node) -> list[Finding]:
        terms = flatten(answer, "add") if test in (_is_completed_square, _has_proper_fractions) else ()
        rest = next(filter(None, map(unfinished, terms)), None)
        return [left_to_do(rest) if rest else _verdict(test(answer), answer)]

    if test is _is_one_logarithm:
        insides = [node.arguments[0] for target in part.targets for node in walk(target) if is_a(node, *LOGARITHMS)]
        part = replace(
            part, givens=(*part.givens, *(apply("greater", x, Number("0")) for x in insides if isinstance(x, Symbol)))
        )
    return rewriting(form)(part)


def _is_long_division(target: Node) -> bool:
    sides = children(target) if is_a(target, "divide") else ()
    is_stacked = any(is_a(node, "divide") and symbols(node.arguments[1]) for side in sides for node in walk(side))
    return bool(sides) and is_a(sides[1], "add") and bool(symbols(sides[1])) and not is_stacked


def _is_completed_square(answer: Node) -> bool:
    """Some letter stands just once, inside a square."""
    squares = [node for node in walk(answer) if is_a(node, "power") and node.arguments[1] == Number("2")]
    once = [name for name in symbols(answer) if sum(node == Symbol(name) for node in walk(answer)) == 1]
    return len(flatten(answer, "add")) <= 1 + len(symbols(answer)) and bool(set(once) & set(symbols(*squares)))


def _fractions(answer: Node) -> list[tuple[Node, Node]]:
    terms = [unsigned(term) for term in flatten(answer, "add")]
    return [(t.arguments[0], t.arguments[1]) for t in terms if is_a(t, "divide") and symbols(t.arguments[1])]


def _has_proper_fractions(answer: Node) -> bool:
    ring, fractions = Polynomials([answer]), _fractions(answer)
    for term in map(unsigned, flatten(answer, "add")):
        if not is_a(term, "divide") and contains(term, "add"):
            return False
    letters = [ring.letter(symbols(bottom)[0]) for _, bottom in fractions]
    return len(fractions) < 2 and all(
        ring.of(top).degree(x) < ring.of(bottom).degree(x) for (top, bottom), x in zip(fractions, letters, strict=True)
    )


def _is_partial_fractions(answer: Node) -> bool:
    ring = Polynomials([answer])
    for term in flatten(answer, "add"):
        top, bottom = ring.fraction(term)
        factors = [factor for factor, _ in bottom.factor_list()[1]]
        if len(factors) > 1 or any(max(top.degrees()) >= max(factor.degrees()) for factor in factors):
            return False
    return True


def _is_one_logarithm(answer: Node) -> bool:
    return (is_a(answer, *LOGARITHMS) and not contains(answer.arguments[0], *LOGARITHMS)) or _is_numeral(answer)


def _has_real_factors(answer: Node, highest: int = 2) -> bool:
    """No factor of higher degree has a real root, and none is of a degree at which it must split."""
    for factor in flatten(answer, "negate", "multiply"):
        base = children(factor)[0] if is_a(factor, "power") else factor
        if not symbols(base):
            continue
        name, *others = symbols(base)
        algebra = Algebra([name], dict.fromkeys(others, Number("1.7").value))
        top = algebra.quotient(base)[0]
        degree = top.degree(algebra.unknowns[name])
        if degree > highest or (degree == 2 and not all(map(precise.is_complex, algebra.roots(top, name)))):
            return False
    return True


_SHAPES: Mapping[str, Callable[[Node], bool]] = {
    "completed_square": _is_completed_square,
    "partial_fractions": _is_partial_fractions,
    "with_remainder": _has_proper_fractions,
    "single_logarithm": _is_one_logarithm,
    "as_radical": lambda answer: not any(is_a(n, "power") and contains(n.arguments[1], "divide") for n in walk(answer)),
    "as_index": lambda answer: not contains(answer, "sqrt", "root"),
    "real_factors": _has_real_factors,
    "linear_factors": lambda answer: _has_real_factors(answer, highest=1),
}


def converted(part: Part) -> Outcome | None:
    if len(part.targets) != 1 or not is_a(target := part.targets[0], "logarithmic_form", "exponential_form"):
        return None
    given, said = in_index_form(target.arguments[0]), in_index_form(part.answers[0])
    if given is None or said is None:
        raise cannot_tell("There is no power or logarithm to compare.", "没有可以比较的幂或对数。")
    same = (
        VALUE.passed("The base, the index and the power are those given.", "底数、指数和幂都与原式一致。")
        if given == said
        else VALUE.skipped("The base, index or power is not the one given.", "底数、指数或幂与原式不一致。")
    )
    return Outcome(
        [same, _verdict(contains(part.answers[0], *LOGARITHMS) == is_a(target, "logarithmic_form"), part.answers[0])]
    )


def common_factor_or_multiple(part: Part) -> Outcome | None:
    if (
        part.givens
        or len(part.targets) != 1
        or not is_a(target := part.targets[0], "gcd", "lcm")
        or not symbols(target)
    ):
        return None
    ring = Polynomials([target, *part.answers_as_values])
    whole = ring.of(target.arguments[0]).ring.clone(domain="ZZ")
    if any(
        size.denominator > 1 for node in (*target.arguments, *part.answers_as_values) for size in ring.of(node).coeffs()
    ):
        raise cannot_tell("The coefficients are not whole numbers.", "系数不都是整数。")
    said, *polynomials = (ring.of(node).set_ring(whole) for node in (part.answers_as_values[0], *target.arguments))
    true = reduce(lambda first, second: first.gcd(second) if is_a(target, "gcd") else first.lcm(second), polynomials)
    shown = maths(ring.tree(true.set_ring(ring.letter(symbols(target)[0]).ring)))
    outcome = VALUE.passed if said in (true, -true) else VALUE.failed
    return Outcome([outcome(f"Euclid's algorithm gives {shown}.", f"用辗转相除法得 {shown}。")])


def simplest_ratio(part: Part) -> Outcome | None:
    if len(part.targets) != 1 or not is_a(target := part.targets[0], "ratio"):
        return None
    answer = part.answers_as_values[0]
    if not is_a(answer, "ratio") or len(answer.arguments) != len(target.arguments):
        raise cannot_tell("The answer is not a ratio of as many terms.", "答案不是项数相同的比。")
    targets, answers = (
        tuple(apply("divide", x, terms[-1]) for x in terms[:-1]) for terms in map(children, (target, answer))
    )
    outcome = check_evaluate(replace(part, targets=targets, answers=answers))
    sizes = [unsigned(term) for term in answer.arguments]
    is_lowest = all(map(_is_whole, sizes)) and math.gcd(*(int(x.value) for x in sizes if isinstance(x, Number))) == 1
    findings = [finding for finding in outcome.findings if finding.test == VALUE or finding.outcome == "failed"]
    return Outcome([*findings, _verdict(is_lowest, answer)], outcome.witnesses)
