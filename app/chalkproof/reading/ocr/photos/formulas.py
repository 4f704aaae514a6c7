"""A glance knows characters but not layout. The layout reader adds fractions, roots and powers, and checks digits."""

import re
from collections.abc import Sequence
from dataclasses import replace

from chalkproof.reading.ocr.alphabet import INFIX, UNREAD, is_chinese, is_digit, is_latin
from chalkproof.reading.ocr.layout import with_structures
from chalkproof.reading.ocr.marks import Box, Mark, Structure
from chalkproof.reading.ocr.photos.oversights import with_fractions
from chalkproof.reading.ocr.photos.strips import AXIS, SIZE, Strip
from chalkproof.reading.ocr.rows import RowReader
from chalkproof.reading.ocr.tokens import Doubt, Token
from chalkproof.system.cancelling import Cancel

# Capitals and digits are lower than the Chinese characters that fill a strip.
_CAPITAL = 0.85 * SIZE
_SCRIPT = re.compile(r"\^\{(?:-?[\da-z]+(?:[-+][\da-z]+)?|\\frac.*)\}|_\{[\da-z](?:[-+]?\d)?\}")


def with_formulas(glance: list[Token], strip: Strip, cancel: Cancel) -> list[Token]:
    found = with_fractions(with_structures(strip.page.marks, _CAPITAL, cancel), strip)
    items = [item for item in found if _is_on_the_line(item, strip)]
    has_maths = any(is_digit(token.text) or token.text.islower() or token.text in INFIX for token in glance)
    if not items or not (has_maths or any(isinstance(item, Structure) for item in items)):
        return glance
    second = RowReader(strip.page, cancel).read(items, _CAPITAL)
    spelling = "".join(token.text for token in glance)
    in_words = {at for word in re.finditer("[A-Za-z][a-z]{2,}", spelling) for at in range(*word.span())}
    tokens = [token if at in in_words else _checked(token, second) for at, token in enumerate(glance)]
    unplaced = []
    for token in second:
        if token.is_structure and (placed := _with_structure(token, tokens, second)):
            tokens = placed
        else:
            unplaced.append(token)
    for token in (token for token in unplaced if _was_missed(token, tokens)):
        nearest = min(range(len(tokens)), key=lambda index: abs(tokens[index].box.x - token.box.x))
        tokens[nearest] = replace(tokens[nearest], doubts=(*tokens[nearest].doubts, Doubt("unread", token.box)))
    return tokens


def _is_on_the_line(item: Box, strip: Strip) -> bool:
    level = item.axis if isinstance(item, Structure) else item.y
    is_stroke = isinstance(item, Mark) and item.width > 1.6 * SIZE and (item.is_flat or item.height > 1.6 * SIZE)
    trails = isinstance(item, Structure) and item.left < strip.end + 0.5 * SIZE
    return abs(level - AXIS) < 0.68 * SIZE and strip.start < item.x and (item.x < strip.end or trails) and not is_stroke


def _checked(token: Token, second: Sequence[Token]) -> Token:
    """A digit or a sign is in doubt unless both readers saw it, and a letter if they saw different ones."""
    near = [other for other in second if abs(other.box.x - token.box.x) < 0.7 * SIZE]
    if any(other.text == token.text and not other.doubts for other in near):
        return replace(token, scores={**token.scores, token.text: 1.0})
    # Only its height tells an x from an X, and only the layout reader measures that.
    if token.text in "XZ" and any(other.text == token.text.lower() for other in near):
        return Token(token.text.lower(), token.box, token.after_space)
    if is_digit(token.text) or token.text in "+-":
        rivals = tuple(other.text for other in near if is_digit(other.text) and other.text != token.text)
        return replace(token, doubts=(Doubt("unclear", token.box, token.text, rivals),))
    rivals = tuple(other.text for other in near if is_latin(other.text) and abs(other.box.x - token.box.x) < SIZE / 4)
    if is_latin(token.text) and rivals and token.text not in rivals:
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


def _with_structure(built: Token, tokens: list[Token], second: Sequence[Token]) -> list[Token] | None:
    """The tokens with the structure in place of those that it covers; None if it is more likely a smudge."""
    is_script = built.text[0] in "^_"
    if is_chinese(built.text) or (is_script and not _SCRIPT.fullmatch(built.text)):
        return None
    spare = list(re.sub(r"\\[a-z]+|[{}^_]", "", built.text.replace(r"\sqrt", "√")))
    beside = [token.text for token in second if token.text in INFIX and token.box.shared_width(built.box) > -2]
    covered = []
    for token in sorted(tokens, key=lambda token: abs(token.box.x - built.box.x)):
        outside = abs(token.box.x - built.box.x) - built.box.width / 2
        if token.text in spare and outside < 0.3 * SIZE:
            spare.remove(token.text)
            covered.append(token)
        elif outside < 0 and not is_script and token.text not in beside:
            covered.append(token)
    rest = [token for token in tokens if token not in covered]
    before = [token for token in rest if token.box.x < built.box.x]
    if is_script and not (before and (before[-1].text.isalnum() or before[-1].text[-1] in ")]|}")):
        return None
    if is_script and not covered:
        # Only the layout reader saw it, so it counts only where a power is to be expected, and stays in doubt.
        if not (before[-1].text in ")xyab" and re.fullmatch(r"\^\{\d\}", built.text)):
            return None
        built = replace(built, doubts=(Doubt("unclear", built.box, built.text[2]),))
    if any(
        is_chinese(token.text) and token.text not in "一二三" and token.scores[token.text] > 0.9
        for token in covered
        if token.scores
    ):
        return None
    after = rest[len(before) :]
    if before and built.after_space and not before[-1].is_structure:
        # The loose box of a glance would hide the space.
        box = before[-1].box
        before[-1] = replace(before[-1], box=replace(box, right=min(box.right, built.box.left - SIZE // 4)))
    return [*before, built, *after]
