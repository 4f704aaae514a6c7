"""Questions whose every word is understood, and which the statement as a whole still leaves with two answers."""

from collections.abc import Set

from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.topics.chance import OF_AN_EXPERIMENT
from chalkproof.maths.tree import TWO, Node, children, contains, is_a, symbols, walk
from chalkproof.reading.statements.algebra.asks import Ask, Unanswerable
from chalkproof.reading.statements.algebra.lexicon.draws import SORTS_OF_THING

_QUARTILES = ("lower_quartile", "upper_quartile", "interquartile_range")
_TOGETHER = ("system", "systems", "simultaneous", "compound", "double", "and", "both", "组", "且", "{")


def require_one_answer(ask: Ask, words: Set[str]) -> None:
    nodes = [inner for node in (*ask.targets, *(given.node for given in ask.givens)) for inner in walk(node)]
    is_of_a_sample = "sample" in words and "population" not in words
    if is_of_a_sample and any(is_a(node, "variance", "standard_deviation") for node in nodes):
        raise Unanswerable(
            "Of a sample, the variance may divide by n or by n − 1. Write “population” or “sample” just before "
            "“variance” or “standard deviation”.",
            "无法确定样本的方差应除以 n 还是 n − 1。",
        )
    sizes = [len(children(node)) for node in nodes if is_a(node, "data", *_QUARTILES)]
    if "四" in words and any(is_a(node, *_QUARTILES) for node in nodes) and any(size % 4 == 1 for size in sizes):
        raise Unanswerable(
            "For this many values, percentiles and the medians of the halves give different quartiles.",
            "对这组数据，按百分位数计算与取前后两半的中位数，所得的四分位数可能不同。",
        )
    if any(contains(target, *OF_AN_EXPERIMENT) for target in ask.targets) and _are_of_several_sorts(words):
        raise Unanswerable(
            "There are things of more than one sort, and I cannot tell which of them are drawn.",
            "题中有不止一类对象，无法确定抽取的是哪些。",
        )
    if any(_leaves_a_letter_open(node, nodes, words) for node in nodes if is_a(node, "coefficient")):
        raise Unanswerable(
            "I cannot tell whether the terms that hold the other letter are to be counted.",
            "无法确定含有另一个字母的项是否计算在内。",
        )
    if any(is_a(n, "sum_of_values", "product_of_values") and _is_a_square(n.arguments[0]) for n in nodes):
        raise Unanswerable(
            "Two roots may have one square, and I can count the squares only of all the roots of a polynomial.",
            "两个根的平方可能相等；目前只能计算整式方程全部根的平方。",
        )
    if ask.task == "solve" and _may_be_separate(ask, words):
        raise Unanswerable(
            "These may be separate inequalities or one system. Number them (a), (b) to have each solved.",
            "无法确定这些是各自独立的不等式还是不等式组。如需分别求解，请标上 (1)、(2)。",
        )
    if ask.task == "solve" and _is_fixed_by_a_kind_of_root(ask, words):
        raise Unanswerable(
            "I cannot tell which values give the equation a solution of that kind.",
            "无法求出使方程的解满足该条件的值。",
        )


def _is_a_square(node: Node) -> bool:
    return is_a(node, "power") and node.arguments[1] == TWO


def _is_fixed_by_a_kind_of_root(ask: Ask, words: Set[str]) -> bool:
    """“The solution of mx = 6 is a positive integer; find m” does not ask for 6/x."""
    nodes, asked = [given.node for given in ask.givens], symbols(*ask.targets)
    equations = [node for node in nodes if contains(node, "equal")]
    is_open = len(equations) == 1 and "x" not in asked and set(symbols(*equations)) == {"x", *asked}
    is_limited = any(symbols(node) == ("x",) and not is_a(node, "not_equal") for node in nodes)
    return is_open and is_limited and not words.isdisjoint(("solution", "solutions", "root", "roots", "解", "根"))


def _may_be_separate(ask: Ask, words: Set[str]) -> bool:
    stated = [given.node for given in ask.givens if is_a(given.node, *INEQUALITIES)]
    unsolved = [node for node in stated if not set(children(node)) & set(ask.targets)]
    return len(unsolved) > 1 and not words.isdisjoint(("each", "各", "下")) and words.isdisjoint(_TOGETHER)


def _are_of_several_sorts(words: Set[str]) -> bool:
    has_both_ages = words & {"boy", "boys", "girl", "girls", "child"} and words & {"man", "men", "woman", "women"}
    return bool(has_both_ages) or sum(not words.isdisjoint(sort) for sort in SORTS_OF_THING) > 1


def _leaves_a_letter_open(coefficient: Node, nodes: list[Node], words: Set[str]) -> bool:
    """In (x + y + 1)², “the coefficient of x” may be 2 or 2y + 2. A Chinese 系数 is always the number."""
    named, variables = set(symbols(children(coefficient)[1])), set(symbols(*nodes)) & set("xyz")
    if not named:
        return len(variables) > 1 and ("independent" in words or {"不", "含"} <= words)
    return named < variables and "系" not in words
