"""What is known about characters: which are one and the same, how they sit on a line, and their LaTeX."""

import string
import unicodedata
from typing import NamedTuple

from chalkproof.system.language import language_of

UNREAD = "\ufffd"
GREEK = {letter: unicodedata.name(letter).split()[-1].lower() for letter in "αβγδηθμξπρστω"}
GREEK |= {"ε": "varepsilon", "λ": "lambda", "φ": "varphi", "Δ": "Delta", "Ω": "Omega"}
RELATIONS = {"≤": "le", "≥": "ge", "≠": "ne", "≈": "approx", "⊥": "perp", "∥": "parallel", "≌": "cong", "∽": "sim"}
RELATIONS |= {"∈": "in", "≡": "equiv", "→": "to", "∉": "notin", "⊆": "subseteq", "⊂": "subset", "⊇": "supseteq"}
OPERATIONS = {"±": "pm", "∓": "mp", "×": "times", "÷": "div", "·": "cdot", "∪": "cup", "∩": "cap"}
PREFIXES = {"∠": "angle", "△": "triangle", "⊙": "odot", "∞": "infty", "∅": "varnothing", "∁": "complement"}
COMMANDS = GREEK | RELATIONS | OPERATIONS | PREFIXES
INFIX = frozenset("+-=<>") | set(RELATIONS) | set(OPERATIONS)
BRACKETS = frozenset("()[]{}|")
_KNOWN = frozenset(string.printable + "▱°√½¼¾。、…【】《》①②③④⑤⑥⑦⑧⑨℃£€¥•") | set(COMMANDS)

_SAME = {
    "-": "−–—―‐⁻₋ー━",
    "≤": "≦⩽",
    "≥": "≧⩾",
    "·": "⋅∙・･",
    "×": "✕✖╳",
    "△": "∆▲",
    "∥": "‖",
    "°": "º˚",
    "'": "‘’′´`",
    '"': "“”″",
    ":": "∶",
    "/": "∕",
    "≌": "≅",
    "∠": "∟∡",
    "θ": "ϑΘƟɵ",
    "φ": "ϕ",
    "∅": "Øø⌀",
    "∈": "∊",
    "x": "χ",
    "v": "νυ",
    "o": "ο",
    **dict(zip("ABEZHIKMNOPTYX", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", strict=True)),
}
_FOLDS = {variant: plain for plain, variants in _SAME.items() for variant in variants}


class Stance(NamedTuple):
    """Where a character's top and bottom are, in capital heights above the baseline."""

    top: float
    bottom: float


_TALL, _SHORT, _HANGING, _LONG = Stance(1, 0), Stance(0.7, 0), Stance(0.7, -0.3), Stance(1.02, -0.29)
_STANCES = {
    **dict.fromkeys(string.digits + string.ascii_uppercase + "bdhikltθδλΔΩ", (_TALL,)),
    **dict.fromkeys("aemnrπαεστω", (_SHORT,)),
    **dict.fromkeys("cosuvwxzCOSUVWXZ", (_SHORT, _TALL)),
    **dict.fromkeys("gqγημρ", (_HANGING,)),
    **dict.fromkeys("pyPY", (_HANGING, _TALL)),
    **dict.fromkeys("fjJQβφ", (_LONG, _TALL)),
}
_CHINESE = (Stance(1.17, -0.11),)


def folded(text: str) -> str:
    """The plain character for a raised, full-width, accented or look-alike one. Geometry says what is raised."""
    if text in _KNOWN:
        return text
    plain = _FOLDS.get(text) or unicodedata.normalize("NFKD", text)
    letters = [character for character in plain if not unicodedata.combining(character)]
    return (
        letters[0]
        if len(letters) == 1 and letters[0].isascii() and text.isalpha()
        else (plain if len(plain) == 1 else text)
    )


def is_chinese(text: str) -> bool:
    return language_of(text) == "zh"


def is_known(text: str) -> bool:
    return text in _KNOWN or is_chinese(text)


def is_latin(text: str) -> bool:
    return text.isascii() and text.isalpha()


def is_digit(text: str) -> bool:
    return text.isascii() and text.isdigit()


def stances(text: str) -> tuple[Stance, ...]:
    """The ways in which a letter or digit may stand; none for a sign."""
    return _CHINESE if is_chinese(text) and text not in "一二三" else _STANCES.get(text, ())
