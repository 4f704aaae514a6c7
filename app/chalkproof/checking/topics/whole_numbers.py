"""Divisors by trial division, digits by division by ten, and orders by the values themselves."""

import math
from itertools import pairwise

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.findings import Test, cannot_tell
from chalkproof.checking.search.cases import cases
from chalkproof.checking.topics.operators import integer, recomputing
from chalkproof.maths.numeric import holds
from chalkproof.maths.tree import Apply, Node, children, flatten, is_a, number, symbols
from chalkproof.system.language import Words

ORDER = Test(Words("Values compared", "比较各数的大小"), "recompute")
_LARGEST_TRIED = 10**12
_FORBIDDEN = {"ascending": "greater", "descending": "less", "in_order_given": ""}


def listed_divisors(node: Apply) -> Node:
    value = integer(node.arguments[0])
    if not 0 < value <= _LARGEST_TRIED:
        raise cannot_tell("The number is too large to try all its divisors.", "该数太大，无法逐一试除。")
    small = [each for each in range(1, math.isqrt(value) + 1) if value % each == 0]
    found = sorted({*small, *(value // each for each in small)})
    if node.operator == "prime_factors":
        found = [each for place, each in enumerate(found) if place and all(each % other for other in found[1:place])]
    return Apply("set", tuple(map(number, found)))


def _digits(node: Apply) -> Node:
    rest = abs(integer(node.arguments[0]))
    digits: list[int] = []
    while rest or not digits:
        rest, digit = divmod(rest, 10)
        digits.append(digit)
    return number(sum(digits) if node.operator == "digit_sum" else len(digits))


def _remainder(node: Apply) -> Node:
    """A power is reduced as it is built up, since it may be too long to write out."""
    dividend, divisor = node.arguments
    if symbols(node) or not is_a(dividend, "power") or integer(dividend.arguments[1]) < 0 or integer(divisor) < 1:
        return node
    found, (base, exponent) = 1, map(integer, dividend.arguments)
    for bit in f"{exponent:b}":
        found = found * found * base ** int(bit) % integer(divisor)
    return number(found)


recompute_whole_numbers = recomputing({"digit_sum": _digits, "digit_count": _digits, "mod": _remainder})


def check_order(part: Part) -> Outcome | None:
    if len(part.targets) != 1 or not is_a(target := part.targets[0], *_FORBIDDEN):
        return None
    links = [link for answer in part.answers for link in flatten(answer, "and")]
    if len(links) == 1 and is_a(links[0], "list"):
        relation = "greater_equal" if target.operator == "descending" else "less_equal"
        links = [Apply(relation, pair) for pair in pairwise(children(links[0]))]
    elif not all(is_a(link, "less", "greater", "equal") for link in links):
        raise cannot_tell("The answer is not a chain of comparisons.", "答案不是用不等号连接的式子。")
    named = [*children(links[0])[:1], *(children(link)[1] for link in links)]
    is_a_chain = all(children(first)[1] == children(second)[0] for first, second in pairwise(links))
    is_one_way = not {"less", "greater"} <= {link.operator for link in links if isinstance(link, Apply)}
    if sorted(map(repr, named)) != sorted(map(repr, target.arguments)) or not is_a_chain or not is_one_way:
        raise cannot_tell("The answer does not put just these values in order.", "答案没有把所给的各数依次排列。")
    if any(is_a(link, _FORBIDDEN[target.operator]) for link in links):
        return Outcome([ORDER.failed("The answer is in the opposite order.", "答案的排列顺序与要求相反。")])
    found = cases(part.givens, target.arguments)
    if found[0].free or not found[0].solutions:
        raise cannot_tell("The givens do not fix the values.", "已知条件不足以确定各数。")
    for link in links:
        if not all(holds(link, values) for values in found[0].solutions):
            return Outcome([ORDER.failed(f"{evidence.maths(link)} is false.", f"{evidence.maths(link)} 不成立。")])
    passed = ORDER.passed("Each comparison holds, to a hundred digits.", "按一百位有效数字计算，各大小关系均成立。")
    return Outcome([passed], found[0].solutions)
