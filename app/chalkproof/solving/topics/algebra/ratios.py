"""A ratio in its simplest form."""

from dataclasses import replace

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import Apply, children, is_a, number
from chalkproof.solving.errors import unsolved
from chalkproof.solving.tasks.evaluate import evaluate
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.trees import divide, maths
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_LOWEST = Reason(
    "Scale to whole numbers with no common factor",
    "化为最简整数比",
    Words("Every term is multiplied or divided by the same number.", "各项要同乘或同除以同一个数。"),
    key=True,
)


def simplest_ratio(part: Part) -> list[Result] | None:
    if len(part.targets) != 1 or not is_a(target := part.targets[0], "ratio"):
        return None
    *terms, last = children(target)
    shares = evaluate(replace(part, targets=tuple(divide(term, last) for term in terms)))
    if any(len(share.values) != 1 or not share.values[0].is_Rational for share in shares):
        raise unsolved("The ratio is not one of whole numbers.", "这个比不能化为整数比。")
    values = [*(share.values[0] for share in shares), sympy.S.One]
    unit = sympy.gcd_list(values)
    lowest = Apply("ratio", tuple(number(int(value / unit)) for value in values))
    line = maths(equal(target, lowest))
    part.working.say(Words(line, line), _LOWEST)
    return [Result(None, lowest)]
