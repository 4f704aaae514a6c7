"""The domain of an inverse function, where its formula alone would allow more."""

from chalkproof.maths.topics.functions.mappings import mapping
from chalkproof.maths.tree import Apply, Symbol, apply
from chalkproof.solving.errors import UnsolvedError
from chalkproof.solving.regions import region_claim
from chalkproof.solving.tasks.part import Result
from chalkproof.solving.topics.functions.features import FEATURES
from chalkproof.solving.working import Reason, Working, in_words

_FROM_RANGE = Reason("The domain of the inverse is the function's range", "反函数的定义域是原函数的值域", key=True)


def with_domain(inverse: Result, target: Apply, working: Working) -> Result:
    function, point = target.arguments
    if not isinstance(point, Symbol):
        return inverse
    try:
        taken, allowed = (
            FEATURES[name](apply(name, subject), working.aside()).region
            for name, subject in (("range", function), ("domain", mapping(inverse.tree, point.name)))
        )
    except UnsolvedError:
        return inverse
    if taken is None or taken == allowed:
        return inverse
    bound = region_claim(point.name, taken, working.style)
    working.say(in_words(bound), _FROM_RANGE)
    return Result(None, apply("list", inverse.tree, bound))
