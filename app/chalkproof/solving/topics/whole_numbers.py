"""Prime factors, remainders, digits and floors."""

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import ONE, Apply, Node, Number, apply, children, is_a, number, symbols
from chalkproof.solving.errors import unsolved
from chalkproof.solving.rewriting.simplify import simplify
from chalkproof.solving.topics.operators import whole, working_out
from chalkproof.solving.trees import add, chain, maths, power, times
from chalkproof.solving.values import nearest_integer, sign_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_PRIMES = Reason("Write it as a product of primes", "分解质因数", key=True)
_DIVISORS = Reason("Add 1 to each exponent and multiply", "各指数加 1 后相乘", key=True)
_DIVIDE = Reason("Divide, with remainder", "带余除法", key=True)
_CYCLE = Reason("The remainders of powers repeat", "幂的余数呈周期变化", key=True)
_DIGITS = Reason("Write the number out", "写出该数", key=True)
_BETWEEN = Reason(
    "Find the integers on either side",
    "估算，找出相邻的两个整数",
    Words("For a negative number, rounding down moves away from zero.", "负数向下取整时，绝对值变大。"),
    key=True,
)
_LARGEST_FACTORISED = 10**18
_LONGEST_CYCLE = 20
_MOST_DIGITS_SHOWN = 40


def prime_powers(node: Node, working: Working) -> dict[int, int]:
    value = whole(node)
    powers: dict[int, int] = dict(sorted(sympy.factorint(value, limit=10**5).items()))
    if value < 1 or max(powers, default=1) > _LARGEST_FACTORISED:
        raise unsolved(f"{maths(node)} cannot be factorised into primes.", f"无法把 {maths(node)} 分解质因数。")
    powers = dict(sorted(sympy.factorint(value).items()))
    product = times(*(power(number(prime), number(count)) for prime, count in powers.items())) if powers else ONE
    if product != node:
        working.state(equal(node, product), _PRIMES)
    return powers


def count_of_divisors(node: Node, working: Working) -> Node:
    counts = [apply("add", number(count), ONE) for count in prime_powers(node, working).values()]
    found = times(*counts) if counts else ONE
    working.say(Words(f"It has {maths(found)} divisors", f"正因数共有 {maths(found)} 个"), _DIVISORS)
    return found


def _remainder(node: Apply, working: Working) -> Node:
    if symbols(node):
        return node
    dividend, divisor = node.arguments[0], whole(node.arguments[1])
    if divisor < 1:
        raise unsolved("The divisor must be a positive integer.", "除数须为正整数。")
    if is_a(dividend, "power") and (exponent := whole(dividend.arguments[1])) > 0:
        return _remainder_of_power(dividend.arguments[0], exponent, divisor, working)
    quotient, remainder = divmod(whole(dividend), divisor)
    if abs(quotient) < 10**_MOST_DIGITS_SHOWN:
        working.state(equal(dividend, add(times(number(divisor), number(quotient)), number(remainder))), _DIVIDE)
    return number(remainder)


def _remainder_of_power(base: Node, exponent: int, divisor: int, working: Working) -> Node:
    remainders = [pow(whole(base), each, divisor) for each in range(1, _LONGEST_CYCLE + 2)]
    found = number(pow(whole(base), exponent, divisor))
    said, by = maths(power(base, number(exponent))), maths(number(divisor))
    en, zh = f"{said} leaves {maths(found)} on division by {by}", f"{said} 除以 {by} 余 {maths(found)}"
    if remainders[0] in remainders[1:]:
        cycle = remainders[: remainders.index(remainders[0], 1)]
        listed, place = maths(*map(number, cycle)), (exponent - 1) % len(cycle) + 1
        en = f"The powers of {maths(base)} leave {listed} in turn, and {said} is at place {place} of a cycle: {en}"
        zh = f"{maths(base)} 的各次幂的余数按 {listed} 循环，{said} 位于循环的第 {place} 位，故 {zh}"
    working.say(Words(en, zh), _CYCLE)
    return found


def _digits(node: Apply, working: Working) -> Node:
    (inside,) = node.arguments
    digits = str(abs(whole(inside)))
    is_short = len(digits) <= _MOST_DIGITS_SHOWN
    if is_short and not isinstance(inside, Number):
        working.state(equal(inside, number(whole(inside))), _DIGITS)
    if node.operator == "digit_count":
        return number(len(digits))
    return add(*map(Number, digits)) if is_short else number(sum(map(int, digits)))


def _rounded(node: Apply, working: Working) -> Node:
    if symbols(node):
        return node
    (inside,) = children(node)
    value = working.value(inside)
    if sign_of(value) is None:
        return node
    if nearest_integer(value) is not None:
        return simplify(inside, working)
    below = int(sympy.floor(value))
    working.state(chain(apply("less", number(below), inside), apply("less", inside, number(below + 1))), _BETWEEN)
    return number(below + (node.operator == "ceiling"))


work_out_whole_numbers = working_out(
    {"mod": _remainder, "digit_sum": _digits, "digit_count": _digits, "floor": _rounded, "ceiling": _rounded}
)
