"""The order in which the definitions of functions are unfolded."""

from dataclasses import replace

from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.functions import binding, calls, properties, symmetries
from chalkproof.maths.topics.functions.operators import NAMES, OPERATORS
from chalkproof.maths.topics.topic import Setting, Topic
from chalkproof.maths.tree import Apply, Symbol, apply, contains, is_a, symbols


def _range_of_the_only_letter(setting: Setting) -> Setting:
    """The range of the one letter that the conditions hold is their solution."""
    match setting.targets:
        case (Apply("range", (Symbol(name) as letter,)),) if symbols(*setting.conditions) == (name,):
            return replace(setting, task="solve", targets=(letter,))
    return setting


def _options_as_one_claim(setting: Setting) -> Setting:
    """An option “a = 1, b = 2” claims both."""
    options = (
        apply("and", *option.arguments)
        if option and is_a(option, "list") and all(map(is_claim, option.arguments))
        else option
        for option in setting.options
    )
    return replace(setting, options=tuple(options)) if setting.task == "choose" else setting


_STEPS = (
    _options_as_one_claim,
    binding.bind,
    calls.spread_calls,
    binding.without_spent_conditions,
    properties.limit_by_stated_domain,
    calls.use_stated_domains,
    properties.by_definition,
    symmetries.carry_calls,
    calls.join_partial_definitions,
    calls.write_out_calls,
    calls.take_cases,
    _range_of_the_only_letter,
)


def _unfold(setting: Setting) -> Setting:
    if not any(contains(node, "call", "derivative", "prime", "piecewise", *NAMES) for node in setting.nodes):
        return setting
    return next((further for step in _STEPS if (further := step(setting)) != setting), setting)


TOPIC = Topic(OPERATORS, _unfold)
