"""Fresh options for a variant of a multiple-choice problem."""

from random import Random

from chalkproof.pipeline.variants.numerals import numerals_in, rewritten
from chalkproof.pipeline.variants.slots import choices_for, looks_right
from chalkproof.spec import Answer, Option

_TRIES = 40
_NEAREST = 6


def options_text(old: tuple[Option, ...], answer: Answer, random: Random) -> str | None:
    """The answer among near misses of the same form, as lines to follow the stem. None if there are too few."""
    numerals = [numeral for numeral in numerals_in(answer.latex) if numeral.value]
    if answer.latex.startswith(r"\{"):  # A near miss would hold members that the problem never names.
        return None
    offered = {answer.latex: None}
    for _ in range(_TRIES if numerals else 0):
        numeral = random.choice(numerals)
        nearest = sorted(choices_for(numeral), key=lambda choice: abs(choice - numeral.value))[:_NEAREST]
        change = {numeral.value: random.choice(nearest or [numeral.value])}
        if len(offered) < len(old) and looks_right(change, (), numerals):
            offered[rewritten(answer.latex, change)] = None
    if len(offered) < len(old):
        return None
    unit = {None: "$", "degree": r"^\circ$"}.get(answer.unit, f"$ {answer.unit}")
    in_order = sorted(offered, key=lambda latex: [numeral.value for numeral in numerals_in(latex)])
    return "".join(f"\n{option.letter}. ${latex}{unit}" for option, latex in zip(old, in_order, strict=True))
