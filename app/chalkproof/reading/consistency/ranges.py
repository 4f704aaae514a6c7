"""Givens whose values lie outside what their kind of quantity can be."""

import math

from chalkproof.formal import tree_of
from chalkproof.maths.latex import to_latex
from chalkproof.maths.numeric import to_float
from chalkproof.maths.tree import is_a, symbols
from chalkproof.spec import ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

OUT_OF_RANGE = "VALUE_OUT_OF_RANGE"
_RANGES = (
    (("sin", "cos"), -1, 1, Words("A sine or cosine lies between −1 and 1", "正弦和余弦的值在 −1 与 1 之间")),
    (("chance_of", "probability"), 0, 1, Words("A probability lies between 0 and 1", "概率在 0 与 1 之间")),
    (("abs", "distance", "radius"), 0, math.inf, Words("A length or modulus is not negative", "长度和模不能为负")),
)


def check_ranges(problem: ProblemSpec, question: Question) -> None:
    """An equation that is to be solved may rightly have no solution, so only what is taken as true is tested."""
    for fact in problem.conditions_of(question) if question.task == "evaluate" else ():
        given = tree_of(fact.formal, problem)
        if not is_a(given, "equal") or len(given.arguments) != 2 or symbols(given.arguments[1]):
            continue
        quantity, value = given.arguments
        for operators, least, most, rule in _RANGES:
            if is_a(quantity, *operators) and not least <= to_float(value) <= most:
                stated = f"${to_latex(given)}$"
                raise ChalkproofError(
                    OUT_OF_RANGE, Words(f"{rule.en}, but {stated}.", f"{rule.zh}，而条件中{stated}。")
                )
