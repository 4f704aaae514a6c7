"""Single glyphs of many typefaces, worn as small, soft or noisy print is, and parted from the paper as a page's are."""

import random
import re
import string
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from chalkproof.reading.ocr.ink import strokes_of
from chalkproof.reading.ocr.likeness import ACCENTS, CHINESE, JUMBLE, class_of, patch_of
from chalkproof.reading.ocr.marks import Pixels, marks_in, widened

# From Debian's TeX Live, TeX Gyre, STIX, DejaVu, Liberation and Noto packages. Palatino, Century Schoolbook, their
# clones and Kai are left out, so that the benchmark has faces that the network has never seen.
_FOLDERS = ("/usr/share/fonts", "/usr/share/texmf/fonts", "/usr/share/texlive/texmf-dist/fonts")
_TEXT_FONTS = (
    *("lmroman[5-8]-regular.otf", "lmroman10-[rbi]*[rdc].otf", "lmsans10-[ro]*.otf", "cmmi[57].pfb", "cmmib10.pfb"),
    *("texgyretermes-[rbi]*.otf", "texgyreheros-[rbi]*.otf", "texgyreadventor-[ri]*.otf", "put*.pfb", "bch*.pfb"),
    *("STIXGeneral-*.otf", "DejaVuSerif.ttf", "DejaVuSerif-Italic.ttf", "DejaVuSans.ttf", "DejaVuSans-Oblique.ttf"),
    *("LiberationSerif-[RI]*.ttf", "LiberationSans-[RI]*.ttf", "eurm10.pfb", "rtxmi.pfb", "usyr.pfb", "cmsy7.pfb"),
)
_MATHS_FONTS = (
    "latinmodern-math.otf",
    "texgyrebonum-math.otf",
    "texgyretermes-math.otf",
    "STIXMath-Regular.otf",
    "DejaVuMathTeXGyre.ttf",
)
_CHINESE_FONTS = ("NotoS*CJK-Regular.ttc", "gbsn00lp.ttf")

_ALPHANUMERIC = string.digits + string.ascii_letters
_GREEK = "αβγδεηθλμπρστφωξ"
_SIGNS = "+-=<>()[]{}|/.,:;!?%*&$≤≥≠≈±×÷∈∉⊆⊂⊇∪∩∅∞∠△⊙⊥∥→∑∫√Ω∁"
_VARIANTS = {
    "-": "−",
    "≤": "⩽",
    "≥": "⩾",
    "*": "∗",
    "φ": "ϕ",
    "△": "Δ",
    "∅": "⌀",
    "o": "°",
    "R": "ℝ",
    "z": "ℤ",
    "N": "ℕ",
}
_COMMON_CHINESE = (
    "已知函数的值为则若且在中点是求解方程设与于个三上下大小人分不等式集合向量直线圆角形如图长面积了口日工士入八"
)
_ORNAMENTS = "♣♠♥♦★☆✓✗■□◇♪☺@#§†‡¶⊕⊗∇∂ℵ"
# Drawn only to make other classes from.
_PARTS = ("ornament", "^")
_EM = 64
_WORKING_EM = 52


class Printer:
    """Draws and wears glyphs at random. A drawing is ink on a canvas whose baseline is at two ems."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._noise = np.random.default_rng(seed)
        self._drawings: dict[str, list[Pixels]] = defaultdict(list)
        for font in _fonts(_TEXT_FONTS + _MATHS_FONTS + _CHINESE_FONTS):
            for name, character in _repertoire(font):
                if (drawing := _drawn(character, font)) is not None:
                    self._drawings[name].append(drawing)

    @property
    def classes(self) -> list[str]:
        return [*sorted(self._drawings.keys() - set(_PARTS)), JUMBLE, *ACCENTS]

    def sample(self, name: str) -> tuple[Pixels, float]:
        """A patch of this class, and its width over its height."""
        while True:
            drawing = self._jumble() if name == JUMBLE else self._accented(name) if name in ACCENTS else self._any(name)
            if name in tuple("()[]{}|") and self._random.random() < 0.3:
                drawing = cv2.resize(drawing, None, fx=1.15, fy=self._random.uniform(1.2, 2.4))
            ink, grain = self._worn(drawing, is_large=name == CHINESE)
            mask = strokes_of(ink, grain)
            if len(name) == 1 and name.isalnum() and name not in "ij":
                mask = self._chipped(mask)
            left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
            if min(width, height) > 1:
                # A cut from a neighbour or a bar is seldom exact.
                (left, right), (top, bottom) = self._trimmed(left, width), self._trimmed(top, height)
                box = slice(top, bottom), slice(left, right)
                return patch_of(ink[box], mask[box]), (right - left) / (bottom - top)

    def _trimmed(self, start: int, length: int) -> tuple[int, int]:
        first, last = (int(length * self._random.uniform(0, 0.13)) * (self._random.random() < 0.13) for _ in range(2))
        return start + first, start + length - last

    def _chipped(self, mask: Pixels) -> Pixels:
        """A small piece that has broken off is now and then taken for a neighbour's."""
        for piece in marks_in(mask):
            if piece.mask.sum() < 0.2 * mask.sum() and self._random.random() < 0.4:
                mask[piece.top : piece.bottom, piece.left : piece.right] &= ~piece.mask
        return mask

    def _any(self, names: str) -> Pixels:
        name = names if names in self._drawings else class_of(self._random.choice(names))
        return self._random.choice(self._drawings[name])

    def _jumble(self) -> Pixels:
        first, kind = self._any(_ALPHANUMERIC + "xxxyyabn2)("), self._random.random()
        if kind < 0.4:
            script = self._any(string.digits + "2223nxk-")
            return _beside(first, script, 0.72, self._random.choice((-0.4, -0.4, 0.17)), self._random.randint(-3, 4))
        if kind < 0.82:
            pair = [first, self._any(_ALPHANUMERIC + string.digits + "xxy()()+--=,,..|")]
            left, right = self._random.sample(pair, 2)
            return _beside(left, right, 1, 0, self._random.randint(-3, 5))
        if kind < 0.88:
            return self._any("ornament")
        lower = self._any(string.digits)
        if kind < 0.95:
            lower = _stacked(np.full((3, _EM // 2), 255, np.uint8), lower, self._random.randint(2, 12))
        return _stacked(self._any(string.digits), lower, self._random.randint(0, 12))

    def _accented(self, name: str) -> Pixels:
        bases = {
            "vec": "aabbbccdeijkmnuvF",
            "overline": "xxyzzzAB" + string.digits,
            "hat": "xyabijkn",
            "dot": string.digits,
        }
        base = _cropped(self._any(bases[name]))
        width = round(_EM * (0.12 if name == "dot" else self._random.uniform(0.3, 0.55)))
        height = {"overline": self._random.randint(2, 4), "dot": width}.get(name, round(0.19 * _EM))
        sign = _cropped(self._any({"vec": "→", "overline": "-", "hat": "^", "dot": "."}[name]))
        accent = widened(cv2.resize(sign, (width, height), interpolation=cv2.INTER_AREA), 1)
        shift = (base.shape[1] - width) // 2 + self._random.randint(-2, 12 if name == "vec" else 6)
        return _stacked(accent, base, self._random.randint(0 if name == "vec" else 4, 9), shift)

    def _worn(self, drawing: Pixels, *, is_large: bool) -> tuple[Pixels, float]:
        uniform, chance = self._random.uniform, self._random.random
        ink = np.pad(_cropped(drawing), 16)
        lean, turn = self._random.gauss(0, 0.05), self._random.gauss(0, 0.02)
        warp = np.array([[1, lean, uniform(-4, 4) - lean * len(ink) / 2], [turn, 1, uniform(-4, 4)]])
        ink = cv2.warpAffine(ink, warp, ink.shape[::-1])
        if chance() < 0.5:
            ink = cv2.addWeighted(ink, (share := chance()), widened(ink, 1), 1 - share, 0)
        em = np.exp(uniform(np.log(12 if is_large else 7), np.log(34)))
        ink = cv2.resize(ink, None, fx=em / _EM * uniform(0.85, 1.2), fy=em / _EM, interpolation=cv2.INTER_AREA)
        shade = cv2.GaussianBlur(ink / np.float32(255), (0, 0), uniform(0.1, 0.62), sigmaY=uniform(0.1, 0.45))
        if em > 16 and chance() < 0.4:
            shade = cv2.GaussianBlur(shade, (0, 0), uniform(0.3, em / 22))
        shade = (shade / shade.max()) ** uniform(0.7, 1.4) * uniform(0.5, 1.1)
        if chance() < 0.3:
            shade = shade + self._noise.normal(0, uniform(0, 0.05), shade.shape)
        grain = _WORKING_EM * uniform(0.6, 1.1) / em
        small = np.clip(255 * shade, 0, 255).astype(np.uint8)
        return cv2.resize(small, None, fx=grain, fy=grain, interpolation=cv2.INTER_CUBIC), float(grain)


def _fonts(patterns: tuple[str, ...]) -> Iterator[ImageFont.FreeTypeFont]:
    files = {path.name: path for folder in _FOLDERS for path in sorted(Path(folder).rglob("*.*"))}
    for pattern in patterns:
        if not (found := [path for path in files.values() if path.match(pattern)]):
            raise SystemExit(f"No font is named {pattern}.")
        yield from (ImageFont.truetype(path, _EM, layout_engine=ImageFont.Layout.BASIC) for path in found)


def _repertoire(font: ImageFont.FreeTypeFont) -> Iterator[tuple[str, str]]:
    """Each class, with a character that stands for it."""
    file = Path(str(font.path))
    yield from ((class_of(character), character) for character in _ALPHANUMERIC + _GREEK + _SIGNS)
    if not re.search("Italic|Oblique", font.getname()[1] or ""):
        # Maths sets its digits upright, which is much of what tells a 1 from an i.
        yield from ((digit, digit) for digit in 4 * string.digits)
    yield from (*_VARIANTS.items(), ("^", "^"), *(("ornament", character) for character in _ORNAMENTS))
    if any(map(file.match, _CHINESE_FONTS)):
        yield from ((CHINESE, character) for character in _COMMON_CHINESE)
    if file.name in _MATHS_FONTS:
        # Most letters of maths are in these, so they count three times.
        for letter in 3 * (string.ascii_letters + _GREEK):
            words = unicodedata.name(letter).replace("LATIN ", "").replace("GREEK ", "").replace("LETTER ", "")
            with suppress(KeyError):
                yield class_of(letter), unicodedata.lookup(f"MATHEMATICAL ITALIC {words}")


def _drawn(character: str, font: ImageFont.FreeTypeFont) -> Pixels | None:
    """None if the font lacks it."""
    drawings = []
    for text in (character, "\U000f0000"):
        canvas = Image.new("L", (2 * _EM, 3 * _EM))
        ImageDraw.Draw(canvas).text((_EM // 3, 2 * _EM), text, 255, font, "ls")
        drawings.append(np.asarray(canvas))
    return drawings[0] if drawings[0].any() and not np.array_equal(drawings[0], drawings[1]) else None


def _cropped(drawing: Pixels) -> Pixels:
    left, top, width, height = cv2.boundingRect(drawing)
    return drawing[top : top + height, left : left + width]


def _beside(first: Pixels, second: Pixels, scale: float, drop: float, gap: int) -> Pixels:
    left, _, width, _ = cv2.boundingRect(first)
    across = left + width + gap - scale * cv2.boundingRect(second)[0]
    move = np.array([[scale, 0, across], [0, scale, _EM * (2 - 2 * scale + drop)]], float)
    return np.asarray(np.maximum(np.pad(first, ((0, 0), (0, _EM))), cv2.warpAffine(second, move, (3 * _EM, 3 * _EM))))


def _stacked(upper: Pixels, lower: Pixels, gap: int, shift: int = 0) -> Pixels:
    upper = np.pad(_cropped(upper), ((0, gap), (max(shift, 0), 0)))
    lower = np.pad(_cropped(lower), ((0, 0), (max(-shift, 0), 0)))
    width = max(upper.shape[1], lower.shape[1])
    return np.vstack([np.pad(part, ((0, 0), (0, width - part.shape[1]))) for part in (upper, lower)])
