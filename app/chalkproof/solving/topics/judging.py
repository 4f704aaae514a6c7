"""Tests options that are claims one by one, in writing."""

from collections.abc import Callable

from chalkproof.maths.tree import Node
from chalkproof.solving.errors import no_true_option, untestable
from chalkproof.solving.reasons import TEST_EACH_OPTION
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.trees import maths
from chalkproof.system.language import Words


def judged(part: Part, is_true: Callable[[Node], bool]) -> str:
    """The letters of the true options."""
    chosen = ""
    for (letter, option), stated in zip(part.options.items(), part.stated.options, strict=True):
        if option is None or stated is None:
            raise untestable(letter)
        chosen += letter if is_true(option) else ""
        en, zh = ("holds", "成立") if letter in chosen else ("does not hold", "不成立")
        part.working.say(Words(f"{letter}: {maths(stated)} {en}", f"{letter}：{maths(stated)} {zh}"), TEST_EACH_OPTION)
    if not chosen:
        raise no_true_option()
    return chosen
