"""A glance knows characters but not layout. The layout reader adds fractions, roots and powers, and checks digits."""

import re
from collections.abc import Sequence
from dataclasses import replace

from chalkproof.reading.ocr.alphabet import INFIX, UNREAD, is_chinese, is_digit
from chalkproof.reading.ocr.layout import with_structures
from chalkproof.reading.ocr.marks import Box, Mark, Structure
from chalkproof.reading.ocr.photos.strips import AXIS, SIZE, Strip
from chalkproof.reading.ocr.rows import RowReader
from chalkproof.reading.ocr.tokens import Doubt, Token
from chalkproof.system.cancelling import Cancel

# Capitals and digits are lower than the Chinese characters that fill a strip.
_CAPITAL = 0.85 * SIZE
_SCRIPT = re.compile(r"\^\{(?:-?[\da-z]+(?:[-+][\da-z]+)?|\\frac.*)\}|_\{[\da-z](?:[-+]?\d)?\}")
_BEFORE_A_BLANK = frozenset("为是=于有:")


def with_formulas(glance: list[Token], strip: Strip, cancel: Cancel) -> list[Token]:
    if not any(is_digit(token.text) or token.text.islower() or token.text in INFIX for token in glance):
        return glance
    items = [item for item in with_structures(strip.page.marks, _CAPITAL, cancel) if _is_on_the_line(item, strip)]
    second = RowReader(strip.page, cancel).read(items, _CAPITAL) if items else []
    tokens = [_checked(token, second) for token in glance]
    for token in second:
        if token.is_structure and (placed := _with_structure(token, tokens)):
            tokens = placed
        elif _was_missed(token, glance):
            nearest = min(range(len(tokens)), key=lambda index: abs(tokens[index].box.x - token.box.x))
            tokens[nearest] = replace(tokens[nearest], doubts=(Doubt("unread", token.box),))
    return tokens


def with_blanks(tokens: list[Token], strip: Strip) -> list[Token]:
    """Each rule at the foot of the line is a blank, unless it underlines print. An answer written on it goes."""
    for rule in strip.page.marks:
        thin = rule.mask.sum() < 0.25 * SIZE * rule.width and rule.height < 0.3 * rule.width
        if not (thin and rule.width > 1.3 * SIZE and 0.2 * SIZE < rule.y - AXIS < 0.9 * SIZE):
            continue
        before = [token for token in tokens if token.box.x <= rule.left]
        after = [token for token in tokens if token.box.x >= rule.right]
        over = [token for token in tokens[len(before) : len(tokens) - len(after)] if token.text not in "_.。,"]
        answered = before and before[-1].text in _BEFORE_A_BLANK and not any(t.text.isalnum() for t in after[:1])
        if rule.left < strip.end + SIZE and (answered or not over):
            doubts = (Doubt("aside", rule, "".join(token.text for token in over)),) if over else ()
            left, right = before[-1].box.right if before else rule.left, after[0].box.left if after else rule.right
            tokens = [*before, Token("_", Box(left, rule.top, right, rule.bottom), doubts=doubts), *after]
    return tokens


def _is_on_the_line(item: Box, strip: Strip) -> bool:
    level = item.axis if isinstance(item, Structure) else item.y
    is_stroke = isinstance(item, Mark) and item.width > 1.6 * SIZE and (item.is_flat or item.height > 1.6 * SIZE)
    trails = isinstance(item, Structure) and item.left < strip.end + 0.5 * SIZE
    return abs(level - AXIS) < 0.68 * SIZE and strip.start < item.x and (item.x < strip.end or trails) and not is_stroke


def _checked(token: Token, second: Sequence[Token]) -> Token:
    """A digit or a sign is in doubt unless both readers saw it."""
    near = [other for other in second if abs(other.box.x - token.box.x) < 0.7 * SIZE]
    if any(other.text == token.text and not other.doubts for other in near):
        return replace(token, scores={**token.scores, token.text: 1.0})
    if is_digit(token.text) or token.text in "+-":
        rivals = tuple(other.text for other in near if is_digit(other.text) and other.text != token.text)
        return replace(token, doubts=(Doubt("unclear", token.box, token.text, rivals),))
    return token


def _was_missed(token: Token, glance: Sequence[Token]) -> bool:
    """Whether the layout reader found maths, or ink among maths, that the glance does not account for."""
    near = [other.text for other in glance if abs(other.box.x - token.box.x) < 0.7 * SIZE]
    if any(map(is_chinese, near)) and token.box.height < 1.4 * SIZE:
        return False
    if token.is_structure or token.text == UNREAD:
        return token.box.height > 1.4 * SIZE or any(text.isalnum() or text == ")" for text in near)
    return (is_digit(token.text) or token.text in INFIX) and token.text not in near and not token.doubts


def _with_structure(built: Token, tokens: list[Token]) -> list[Token] | None:
    """The tokens with the structure in place of those that it covers; None if it is more likely a smudge."""
    is_script = built.text[0] in "^_"
    if is_chinese(built.text) or (is_script and not _SCRIPT.fullmatch(built.text)):
        return None
    spare = list(re.sub(r"\\[a-z]+|[{}^_]", "", built.text.replace(r"\sqrt", "√")))
    covered = []
    for token in sorted(tokens, key=lambda token: abs(token.box.x - built.box.x)):
        outside = abs(token.box.x - built.box.x) - built.box.width / 2
        if token.text in spare and outside < 0.3 * SIZE:
            spare.remove(token.text)
            covered.append(token)
        elif outside < 0 and not is_script:
            covered.append(token)
    rest = [token for token in tokens if token not in covered]
    before = [token for token in rest if token.box.x < built.box.x]
    if is_script and not (covered and before and (before[-1].text.isalnum() or before[-1].text[-1] in ")]|}")):
        return None
    if sum(is_chinese(token.text) and token.scores.get(token.text, 0) > 0.9 for token in covered):
        return None
    return [*before, built, *rest[len(before) :]]
