"""Numbers of arrangements, each by its usual argument."""

from collections import Counter
from collections.abc import Callable
from itertools import permutations

from chalkproof.maths.numeric import holds
from chalkproof.maths.topics.chance import VALUE
from chalkproof.maths.tree import Apply, Node, apply, number
from chalkproof.solving.errors import unsolved
from chalkproof.solving.topics.operators import Method, whole, working_out
from chalkproof.solving.trees import add, divide, maths, power, times, with_sign
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_MOST_THINGS = 200
_LONGEST_NUMERAL = 7


def _factorial(count: int) -> Node:
    return apply("factorial", number(count))


def _line_ups(total: int, placed: int) -> Node:
    return _factorial(total) if total == placed else apply("permutations", number(total), number(placed))


def _together(total: int, named: int) -> Node:
    return times(_factorial(total - named + 1), _factorial(named))


def _apart(total: int, named: int) -> Node:
    return times(_factorial(total - named), apply("permutations", number(total - named + 1), number(named)))


def _word_orders(*counts: int) -> Node:
    repeats = [_factorial(count) for count in counts if count > 1]
    return divide(_factorial(sum(counts)), times(*repeats)) if repeats else _factorial(sum(counts))


def _sharings(things: int, places: int) -> Node:
    terms = (
        times(apply("binomial", number(places), number(n)), power(number(places - n), number(things)))
        for n in range(places)
    )
    return add(*(with_sign(n % 2 == 1, term) for n, term in enumerate(terms)))


def _by(formula: Callable[..., Node], en: str, zh: str) -> Method:
    def method(node: Apply, working: Working) -> Node:
        sizes = [whole(size) for size in node.arguments]
        if not all(0 < size <= _MOST_THINGS for size in sizes) or (
            formula is not _word_orders and sizes[-1] > sizes[0]
        ):
            raise unsolved("These things cannot be arranged so.", "无法按此要求排列。")
        return _said(formula(*sizes), Reason(en, zh, key=True), working)

    return method


def _said(count: Node, reason: Reason, working: Working) -> Node:
    working.say(Words(f"There are {maths(count)} ways", f"共有 {maths(count)} 种"), reason)
    return count


def _numerals(node: Apply, working: Working) -> Node:
    length, quality, digits = whole(node.arguments[0]), node.arguments[1], [whole(each) for each in node.arguments[2:]]
    if not 0 < length <= _LONGEST_NUMERAL or len(set(digits)) < len(digits) or not set(digits) <= set(range(10)):
        raise unsolved("These digits cannot be arranged so.", "无法按此要求组成数。")
    numerals = (int("".join(map(str, row))) for row in permutations(digits, length) if row[0])
    by_last = Counter(numeral % 10 for numeral in numerals if holds(quality, {VALUE.name: numeral}))
    reason = Reason("Count by the last digit; the first may not be 0", "按末位数字分类计数，首位不能为 0", key=True)
    return _said(add(*(number(by_last[digit]) for digit in sorted(by_last))), reason, working)


work_out_counts = working_out(
    {
        "line_ups": _by(_line_ups, "Fill the places one after another", "排列数公式"),
        "line_ups_together": _by(_together, "Treat those side by side as one block, then order the block", "捆绑法"),
        "line_ups_apart": _by(_apart, "Order the others, then put the rest in the gaps", "插空法"),
        "ring_orders": _by(lambda total: _factorial(total - 1), "Fix one place and order the rest", "环形排列"),
        "word_orders": _by(_word_orders, "Divide by the orders of the letters that are alike", "除去相同元素的顺序"),
        "sharings": _by(_sharings, "Take away the ways that leave places empty", "容斥原理，排除有空位的情形"),
        "numerals": _numerals,
    }
)
