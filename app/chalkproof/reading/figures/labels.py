"""The print on and round a figure: gathered into labels, and read."""

import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from chalkproof.reading.figures.plate import Plate
from chalkproof.reading.figures.shapes import box_round, middle_of, places_in, sampled
from chalkproof.reading.ocr.latex import formula
from chalkproof.reading.ocr.layout import with_structures
from chalkproof.reading.ocr.marks import Box, Mark, Pixels, around, marks_in
from chalkproof.reading.ocr.page import Page
from chalkproof.reading.ocr.rows import RowReader
from chalkproof.system.cancelling import Cancel

Kind = Literal["name", "point", "vector", "equation", "angle", "amount", "unit", "words", "unread"]

# In type sizes.
_SPACE, _WIDE_SPACE, _REACH, _LONGEST, _SPECK = 0.66, 1.5, 1.7, 16, 0.22
_MOST_LABELS = 60

_NAME = r"[A-Z](?:_\{?\d\}?|'{1,2})?"
_UNIT = r"(?:\\,)?(?:\\mathrm\{)?(?P<unit>mm|cm|dm|km|m|in|ft|yd)\}?"
_TERM = r"(?:\d+(?:\.\d+)?|[a-z](?![a-z]{2})|\\(?:frac|sqrt|pi|alpha|beta|gamma|theta)|[-+^{}() ])+"
_PAIR = rf"\((?P<value>{_TERM},{_TERM})\)"
_FORMS: tuple[tuple[Kind, str], ...] = (
    ("name", rf"(?P<name>{_NAME})"),
    ("point", rf"(?P<name>{_NAME})?=?{_PAIR}"),
    ("vector", rf"\\(?:vec|overrightarrow)\{{(?P<name>[a-z])\}}(?:={_PAIR})?"),
    ("vector", rf"(?P<name>[a-z])={_PAIR}"),
    ("angle", rf"(?P<value>{_TERM})\^\{{?\\circ\}}?"),
    ("angle", r"(?P<value>\d*\\(?:alpha|beta|gamma|theta))"),
    ("unit", r"(?:\\,)?(?:\\mathrm\{)?(?:[cdkm]m|ft|yd)\}?"),
    ("amount", rf"(?P<value>[a-z](?= ?[ckm]?m)|{_TERM}?(?<=[\d}})])|[\d+-]*[a-z](?=\\)) ?(?:{_UNIT})"),
    ("words", r".*(?:\\text|(?<![\\a-z{])[A-Za-z][a-z]{2}).*|.*[.,:;?]|\(\d\)|[A-D]\..*"),
    ("equation", r"(?P<name>[^=?]+)=(?P<value>[^=?]+)"),
    ("amount", rf"(?=.*[\da-z])(?P<value>{_TERM})"),
)


@dataclass(frozen=True, eq=False)
class Label:
    """`text` is LaTeX. What `name` and `value` hold depends on the kind; a value includes its unit."""

    box: Box
    text: str
    kind: Kind
    name: str = ""
    value: str = ""
    is_sure: bool = True


def label_of(box: Box, text: str, *, is_sure: bool = True) -> Label:
    text = re.sub(r"\\quad|\\left|\\right(?!arrow)|(?<![\da-z]) | (?![\da-z])", "", text).strip()
    text = "O" if text in ("0", "o") else re.sub(r"\^\{?[oO0]\}?$", r"^\\circ", text)
    for kind, form in _FORMS:
        if found := re.fullmatch(form, text):
            parts = {key: part or "" for key, part in found.groupdict().items()}
            value = parts.get("value", "") + (rf" \mathrm{{{parts['unit']}}}" if "unit" in parts else "")
            return Label(box, text, kind, parts.get("name", ""), value, is_sure and not re.search(r"\d \d", value))
    return Label(box, text, "unread")


def labels_on(plate: Plate, marks: Sequence[Mark], drawing: Pixels, cancel: Cancel) -> list[Label]:
    """Those in or by the drawing. Sentences that merely pass near it are left out."""
    size, inside = plate.size, box_round(places_in(drawing))
    clearance = cv2.distanceTransform(1 - drawing, cv2.DIST_L2, 3)

    def is_inside(box: Box) -> bool:
        return inside.left < box.x < inside.right and inside.top < box.y < inside.bottom

    def is_near(box: Box) -> bool:
        gap = clearance[box.top : box.bottom, box.left : box.right].min(initial=np.inf)
        return bool(is_inside(box) or (gap < _REACH * size and box.width < _LONGEST * size))

    phrases = {around(items): items for items in _phrases(with_structures(marks, size, cancel), drawing, size)}
    near = [box for box in phrases if is_near(box) and max(box.width, box.height) > _SPECK * size]
    # The number before a unit, or the unit after a number, may stand further out.
    short = [
        box for box, items in phrases.items() if box not in near and box.width < 3 * size and box.height > size / 2
    ]
    near += [box for box in short if any(_follow(box, other, 1.2 * size) for other in near)]
    if len(near) > _MOST_LABELS:
        return [Label(inside, "", "unread")]
    labels = _with_units([read_label(phrases[box], plate.page, size, cancel) for box in near], size)
    prose = [box for box, items in phrases.items() if box not in near and len(items) > 2]
    prose += [label.box for label in labels if label.kind == "words" and not is_inside(label.box)]
    return [each for each in labels if not any(_follow(each.box, box, 1.2 * size) for box in prose)]


def _phrases(items: Sequence[Box], drawing: Pixels, size: float) -> list[list[Box]]:
    def are_close(first: Sequence[Box], second: Sequence[Box]) -> bool:
        one, other = around(first), around(second)
        is_stacked = one.shared_width(other) > 0 and one.shared_height(other) > -0.3 * size
        is_accent = is_stacked and min(one.height, other.height) < 0.5 * size
        is_loose = _is_open(first, size) or _begins_with_a_sign(second, size)
        if not is_accent and not _follow(one, other, (_WIDE_SPACE if is_loose else _SPACE) * size):
            return False
        start, end = max(first, key=lambda item: item.right), min(second, key=lambda item: item.left)
        return not sampled(drawing, np.linspace(middle_of(start), middle_of(end), 40)).any()

    return _merged([[item] for item in sorted(items, key=lambda item: item.left)], are_close)


def _merged(groups: list[list[Box]], are_close: Callable[[list[Box], list[Box]], bool]) -> list[list[Box]]:
    kept: list[list[Box]] = []
    for group in groups:
        if host := next((earlier for earlier in reversed(kept) if are_close(earlier, group)), None):
            host += group
        else:
            kept.append(group)
    return kept if len(kept) == len(groups) else _merged(kept, are_close)


def _follow(one: Box, other: Box, gap: float) -> bool:
    """Whether the two stand in one row, with less than the gap between them."""
    return one.shared_width(other) > -gap and one.shared_height(other) > 0.2 * min(one.height, other.height)


def _is_open(phrase: Sequence[Box], size: float) -> bool:
    """Whether it ends in a comma or a sign, which some typefaces leave wide spaces round."""
    last = max(phrase, key=lambda item: item.right)
    is_a_comma = last.height < 0.55 * size and last.width < last.height and last.top > around(phrase).y
    return is_a_comma or _is_a_sign(last, phrase) or (last.is_flat and len(phrase) > 2)


def _begins_with_a_sign(phrase: Sequence[Box], size: float) -> bool:
    """A minus that clings to its number is no link to what goes before."""
    first, *others = sorted(phrase, key=lambda item: item.left)
    return _is_a_sign(first, phrase) or (first.is_flat and bool(others) and others[0].left - first.right > size / 2)


def _is_a_sign(item: Box, phrase: Sequence[Box]) -> bool:
    """A plus, or one bar of an equals sign."""
    if item.is_flat or not isinstance(item, Mark):
        return sum(other.is_flat and other.shared_width(item) > 0 for other in phrase) == 2
    return bool(item.mask.mean() < 0.4 and item.mask[item.height // 2].all() and item.mask[:, item.width // 2].all())


def read_label(items: Sequence[Box], page: Page, size: float, cancel: Cancel) -> Label:
    """Arrows and degree signs are known by their places, which is surer in so short a row than the recogniser."""
    arrow = next((item for item in items if _is_an_arrow_over(item, items, size)), None)
    ring = last if _is_a_degree_sign(last := max(items, key=lambda item: item.right), items, size) else None
    row = [item for item in items if item not in (arrow, ring)]
    tokens = RowReader(page, cancel).read(row, size, nested=True)
    text = formula(tokens)
    if arrow or ring:
        text = re.sub("^[CKPSUVWXYZ]", lambda letter: letter[0].lower(), text)
        text = re.sub("^[a-z]", r"\\vec{\g<0>}", text) if arrow else text + r"^\circ"
    return label_of(around(items), text, is_sure=not any(token.doubts for token in tokens))


def _is_a_degree_sign(last: Box, items: Sequence[Box], size: float) -> bool:
    if len(items) < 2 or not isinstance(last, Mark) or not 0.75 < last.width / last.height < 1.3:
        return False
    rest = around(item for item in items if item is not last)
    has_a_hole = len(marks_in(~np.pad(last.mask, 1))) == 2
    return has_a_hole and last.height < 0.62 * size and last.bottom < rest.bottom - 0.3 * size


def _is_an_arrow_over(item: Box, items: Sequence[Box], size: float) -> bool:
    is_arrow_like = isinstance(item, Mark) and 1.3 * item.height < item.width and item.left < around(items).left + size
    below = [other for other in items if other.shared_width(item) > 0 and other.top >= item.bottom - 1]
    return is_arrow_like and any(other.height > 0.45 * size for other in below)


def _with_units(labels: list[Label], size: float) -> list[Label]:
    """A unit may stand a wide space after its number."""
    for number, unit in itertools.permutations(labels, 2):
        is_next = number.box.x < unit.box.x and _follow(number.box, unit.box, _WIDE_SPACE * size)
        if is_next and number.kind == "amount" and re.fullmatch(_UNIT, unit.text):
            whole = label_of(around((number.box, unit.box)), number.text + unit.text, is_sure=number.is_sure)
            return _with_units([whole, *(label for label in labels if label not in (number, unit))], size)
    return labels
