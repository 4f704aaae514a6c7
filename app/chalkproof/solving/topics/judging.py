"""Tests options that are claims one by one, in writing."""

from collections.abc import Callable

from chalkproof.maths.tree import Node
from chalkproof.solving.errors import unsolved
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.trees import maths
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

TEST = Reason("Test each option", "逐项检验", key=True)


def judged(part: Part, is_true: Callable[[Node], bool]) -> str:
    """The letters of the true options."""
    chosen = ""
    for (letter, option), stated in zip(part.options.items(), part.stated.options, strict=True):
        if option is None or stated is None:
            raise unsolved(f"Option {letter} cannot be tested.", f"无法检验选项 {letter}。")
        chosen += letter if is_true(option) else ""
        en, zh = ("holds", "成立") if letter in chosen else ("does not hold", "不成立")
        part.working.say(Words(f"{letter}: {maths(stated)} {en}", f"{letter}：{maths(stated)} {zh}"), TEST)
    if not chosen:
        raise unsolved("None of the options is true.", "没有一个选项成立。")
    return chosen
