"""Averages and spreads of a list of numbers."""

from dataclasses import replace

from chalkproof.maths.topics.topic import Setting, Topic
from chalkproof.maths.tree import Node, is_a

_OPERATORS = {
    "mean(1, 2, 6)": "of these numbers. With no numbers, each of these operators speaks of the given data(…)",
    "median(1, 2, 6)": "of these numbers",
    "mode(1, 1, 6)": "of these numbers",
    "data_range(1, 2, 6)": "the largest of these numbers less the smallest",
    "lower_quartile(1, 2, 6)": "the median of the numbers below the median's place",
    "upper_quartile(1, 2, 6)": "the median of the numbers above the median's place",
    "interquartile_range(1, 2, 6)": "the upper quartile less the lower",
    "variance(1, 2, 6)": "the mean of the squared deviations",
    "standard_deviation(1, 2, 6)": "the square root of the variance",
    "sample_variance(1, 2, 6)": "the variance with n - 1 below the line",
    "sample_standard_deviation(1, 2, 6)": "the square root of the sample variance",
}
STATISTICS = tuple(written.partition("(")[0] for written in _OPERATORS)


def _unfold(setting: Setting) -> Setting:
    data = [given for given in setting.conditions if is_a(given, "data")]

    def change(node: Node) -> Node:
        return (
            replace(node, arguments=data[0].arguments)
            if len(data) == 1 and is_a(node, *STATISTICS) and not node.arguments
            else node
        )

    return replace(setting, conditions=tuple(given for given in setting.conditions if given not in data)).rewritten(
        change
    )


TOPIC = Topic({**_OPERATORS, "data(1, 2, 6)": "a given: the numbers that the question is about"}, _unfold)
