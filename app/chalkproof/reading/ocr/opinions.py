"""The recogniser's glyphs, weighed against what each of them looks like alone."""

from collections.abc import Sequence
from dataclasses import replace

from chalkproof.reading.ocr.alphabet import is_chinese
from chalkproof.reading.ocr.glyphs import Glyph, in_words
from chalkproof.reading.ocr.likeness import class_of, likenesses
from chalkproof.reading.ocr.marks import Pixels
from chalkproof.reading.ocr.recutting import recut

# The benefit of the doubt that each reader gives to what only the other saw.
_UNHEARD_OF, _UNLIKE = 0.015, 0.03
# With so few characters the recogniser has no context, and is the worse of the two.
_SHORT_ROW, _UNHEARD_OF_IN_A_SHORT_ROW = 4, 0.12
_BY_HEIGHT = {".": ".·", ",": ",'"}


def weighed(glyphs: Sequence[Glyph], ink: Pixels, size: float) -> list[Glyph]:
    """Words and Chinese that were read for sure stay as they are: there the recogniser knows best."""
    words = in_words(glyphs)
    initials = {at - 1 for at in words if at and glyphs[at - 1].text.isupper() and glyphs[at - 1].support > 0.9}
    settled = words | initials | {at for at, glyph in enumerate(glyphs) if _is_surely_chinese(glyph, size)}
    seen = iter(likenesses(ink, [glyph.ink for at, glyph in enumerate(glyphs) if at not in settled]))
    looked = [glyph if at in settled else replace(glyph, likeness=next(seen)) for at, glyph in enumerate(glyphs)]
    benefit = _UNHEARD_OF_IN_A_SHORT_ROW if len(glyphs) <= _SHORT_ROW else _UNHEARD_OF
    return [_weighed(glyph, benefit) if glyph.likeness else glyph for glyph in recut(looked, ink, size)]


def _is_surely_chinese(glyph: Glyph, size: float) -> bool:
    is_square = min(glyph.ink.width, glyph.ink.height) > 0.7 * size
    return is_chinese(glyph.text) and glyph.support > 0.9 and is_square


def _weighed(glyph: Glyph, benefit: float) -> Glyph:
    likeness, own = glyph.likeness, {class_of(text) for text in glyph.scores}
    others = [text for name in likeness if len(name) == 1 and name not in own for text in _BY_HEIGHT.get(name, name)]
    scores = {
        text: (score + benefit) * (likeness.get(class_of(text), 0) + _UNLIKE) for text, score in glyph.scores.items()
    }
    scores |= {text: benefit * likeness[class_of(text)] for text in others}
    total = sum(scores.values()) + benefit * sum(chance for name, chance in likeness.items() if len(name) > 1)
    if not glyph.scores:
        # One opinion alone must be very sure.
        scores = {text: score * likeness[class_of(text)] ** 3 for text, score in scores.items()}
    return replace(glyph, scores={text: score / total for text, score in scores.items() if score > 1e-4 * total})
