"""Digits and the order of numbers."""

from chalkproof.maths.topics.topic import Topic

TOPIC = Topic(
    {
        "digit_sum(n)": "the sum of the decimal digits of n; for its units digit write n \\bmod 10",
        "digit_count(n)": "the number of decimal digits of n",
        "ascending(a, b, c)": "these values as a chain from the least, such as b < a < c",
        "descending(a, b, c)": "these values as a chain from the greatest",
        "in_order_given(a, b)": "the relation between two values, with a on the left",
    }
)
