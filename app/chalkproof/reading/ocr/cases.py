"""Letters that have a twin of the same shape, as s has S: which of the two their size shows, if it shows either."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from chalkproof.reading.ocr.alphabet import is_chinese, stances
from chalkproof.reading.ocr.tokens import SURE, Doubt, Token

_SHORT_OR_TALL = frozenset("cosuvwxzCOSUVWXZ")
_HANGING_OR_TALL = frozenset("pyPY")
ALIKE_IN_BOTH_CASES = _SHORT_OR_TALL | _HANGING_OR_TALL
_TOLD_BY_DETAIL = {"k": "K", "K": "k", "a": "α", "α": "a", "l": "I", "I": "l"}
# In capital heights. A letter between the two may be of either case.
_SURELY_SMALL, _SURELY_CAPITAL = 0.83, 0.92
_SCRIPT = 0.72
# How far a denominator stands below its numerator, at most, when both are set as small as scripts.
_CLOSE_TERMS = 1.5


def capital_height(row: Sequence[Token]) -> float:
    """By the letters and digits that can stand in only one way; 0 if there are none."""
    heights = [
        token.box.height / (ways[0].top - ways[0].bottom)
        for token in row
        if len(ways := stances(token.text)) == 1 and token.text not in "it" and not is_chinese(token.text)
    ]
    return median(heights) if heights else 0


def with_clear_alphas(row: Sequence[Token]) -> list[Token]:
    """Only wear makes an italic a look quite like α."""
    return [replace(token, scores={"α": 1.0}) if token.scores.get("α", 0) > 0.9 else token for token in row]


def with_twins(row: Sequence[Token]) -> list[Token]:
    """The row, where each letter that its neighbours do not settle names its twin."""
    capital = capital_height(row)
    return [replace(token, twin=twin) if (twin := _twin(token, capital)) else token for token in row]


def _twin(token: Token, capital: float) -> str:
    if token.text in _TOLD_BY_DETAIL:
        twin = _TOLD_BY_DETAIL[token.text]
        # An α that still has a vote for a is not a clear one.
        return twin if token.scores.get(twin, 0) > (0 if token.text == "α" else 0.1) else ""
    if token.text in _SHORT_OR_TALL:
        is_open = not capital or _SURELY_SMALL < token.box.height / capital < _SURELY_CAPITAL
        return token.text.swapcase() if is_open else ""
    is_open = not capital or token.scores.get(token.text.swapcase(), 0) > 0.1
    return token.text.swapcase() if token.text in _HANGING_OR_TALL and is_open else ""


def sized_script(row: Sequence[Token], around: float) -> list[Token]:
    """`around` is the height of the capitals outside, or 0."""
    return sized(row, _SCRIPT * around)


def sized_terms(upper: Sequence[Token], lower: Sequence[Token], around: float) -> list[list[Token]]:
    """Each term of a fraction is measured by the other. Without that, a small capital is as tall as a large x."""
    upper, lower = _without_short_digits(upper, lower), _without_short_digits(lower, upper)
    if capital := capital_height(upper) or capital_height(lower):
        return [sized(upper, capital), sized(lower, capital)]
    feet = [next((token.box.bottom for token in term if token.text.isalpha()), 0) for term in (upper, lower)]
    is_small = all(feet) and feet[1] - feet[0] < _CLOSE_TERMS * around
    likely = _SCRIPT * around if is_small else around

    def measured(token: Token) -> Token:
        is_clear = not _SURELY_SMALL * _SCRIPT < token.box.height / around < _SURELY_CAPITAL
        letter = _measured(token, likely)
        return letter if is_clear or letter is token else replace(letter, twin=letter.text.swapcase())

    return [[measured(token) if around else token for token in term] for term in (upper, lower)]


def sized(row: Sequence[Token], capital: float) -> list[Token]:
    """A row with nothing of its own to measure by, in the cases that this height of a capital gives."""
    return [_measured(token, capital) for token in row] if capital and not capital_height(row) else list(row)


def _measured(token: Token, capital: float) -> Token:
    if not token.twin or token.text not in _SHORT_OR_TALL:
        return token
    is_capital = token.box.height / capital > (_SURELY_SMALL + _SURELY_CAPITAL) / 2
    letter = as_letter(token, token.text.upper() if is_capital else token.text.lower())
    return replace(letter, twin=_twin(letter, capital))


def _without_short_digits(term: Sequence[Token], other: Sequence[Token]) -> list[Token]:
    """An 8 far shorter than the digits across the bar is an s, if the statement has one. Else it is in doubt."""
    tall = [token.box.height for token in other if token.text.isdigit() or token.text in _SHORT_OR_TALL]
    if len(term) == 1 and term[0].text in ("5", "8") and tall and term[0].box.height < 0.8 * min(tall):
        token = term[0]
        return [replace(token, twin="s", doubts=(Doubt("unclear", token.box, token.text, ("s",)),))]
    return list(term)


def as_letter(token: Token, letter: str) -> Token:
    """The token as itself or its twin, with the votes of both. It stays in doubt only of being a third thing."""
    twins = (token.text, token.twin)
    scores = {text: score for text, score in token.scores.items() if text not in twins}
    scores[letter] = sum(token.scores.get(text, 0) for text in twins)
    doubts = tuple(
        doubt._replace(source=letter, alternatives=tuple(text for text in doubt.alternatives if text not in twins))
        for doubt in token.doubts
        if scores[letter] < SURE
    )
    return replace(token, text=letter, twin="", scores=scores, doubts=doubts)
