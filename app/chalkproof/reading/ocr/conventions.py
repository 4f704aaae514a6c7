"""Signs that are printed as several, or as another, and that only their neighbours tell."""

import re
from dataclasses import replace
from itertools import pairwise

from chalkproof.reading.ocr.alphabet import is_chinese
from chalkproof.reading.ocr.marks import around
from chalkproof.reading.ocr.tokens import SURE, Doubt, Token, spelt

_COLUMN_OF_TWO = re.compile(r"\\begin\{pmatrix\} ([^&\\-][^&\\]*) \\\\ ([^&\\-][^&\\]*) \\end\{pmatrix\}")
_NUMBERS_AND_A_RING = re.compile(r"(\\begin\{.matrix\}[-\d.&\\ ]*?)(\\theta|[oO])([-\d.&\\ ]*\\end\{.matrix\})")
_OF_VECTORS = re.compile(r"(?i)vector|matri|translat|向量|矩阵|= ?§")
_OF_CHOOSING = re.compile(r"(?i)binomial|coefficient|choose|组合|二项")


def with_ellipses(tokens: list[Token]) -> list[Token]:
    text, owners = spelt(tokens)
    settled = list(tokens)
    for match in reversed(
        list(re.finditer(r"(?<![.·…])(?<![.·] )(?:[.·] ?[.·] ?[.·](?![.·])|[.·]{0,2}…[.·]{0,2})", text))
    ):
        first, end = owners[match.start()], owners[match.end() - 1] + 1
        settled[first:end] = [Token("…", around(token.box for token in tokens[first:end]), tokens[first].after_space)]
    return settled


def with_degrees(tokens: list[Token]) -> list[Token]:
    """A raised o is how many people type a degree sign. After an angle's size, any one raised character is that."""
    text, owners = spelt(tokens)
    after_angles = {owners[match.end()] for match in re.finditer(r"∠ ?[A-Z]{1,3} ?= ?\d{2,3}°?(?=§)", text)}
    sizes = r"\d\d(?=§)" if re.search("[∠△]", text) else r"(?:sin|cos|tan) ?\d{2,3}(?=§)"
    after_sizes = {owners[match.end()] for match in re.finditer(sizes, text)}
    after_sizes |= {owners[match.end()] for match in re.finditer(r"\d(?=§ ?C(?![A-Z§(]))", text)}
    settled: list[Token] = []
    for index, token in enumerate(tokens):
        is_ring = token.text in ("^{o}", "^{O}", "^{°}") or (token.text == "^{0}" and index in after_sizes)
        if is_ring or (index in after_angles and re.fullmatch(r"\^\{.\}", token.text)):
            token = Token("°", token.box)
        # The rim of one sign can be read as a second.
        if not (token.text == "°" and settled and settled[-1].text == "°"):
            settled.append(token)
    return settled


def with_binomials(tokens: list[Token]) -> list[Token]:
    """Two numbers stacked in round brackets are a vector or a binomial coefficient: only the words can tell."""
    text, _ = spelt(tokens)
    return (
        tokens if _OF_VECTORS.search(text) else [_binomial(token, bool(_OF_CHOOSING.search(text))) for token in tokens]
    )


def _binomial(token: Token, is_sure: bool) -> Token:
    if not (column := _COLUMN_OF_TWO.fullmatch(token.text)):
        return token
    if column[1].isdecimal() and column[2].isdecimal() and float(column[1]) < float(column[2]):
        return token
    binomial = rf"\binom{{{column[1]}}}{{{column[2]}}}"
    doubts = () if is_sure else (Doubt("twofold", token.box, f"${binomial}$", (f"${token.text}$",)),)
    return replace(token, text=binomial, template=r"\binom{%s}{%s}", doubts=token.doubts + doubts)


def with_zeros_in_matrices(tokens: list[Token]) -> list[Token]:
    """An unclear round letter in a matrix of numbers is more likely a nought. It stays in doubt."""
    return [_with_a_zero(token) for token in tokens]


def _with_a_zero(token: Token) -> Token:
    if not (found := _NUMBERS_AND_A_RING.fullmatch(token.text)):
        return token
    letter = "θ" if found[2] == r"\theta" else found[2]
    doubts = tuple(
        doubt._replace(source="0", alternatives=(letter,)) if doubt.source == letter else doubt
        for doubt in token.doubts
    )
    return token if doubts == token.doubts else Token(f"{found[1]}0{found[3]}", token.box, token.after_space, doubts)


def without_false_integrals(tokens: list[Token]) -> list[Token]:
    """A small italic f that has lost its crossbar is an integral sign with a bracket after it and no dx."""
    text, owners = spelt(tokens)
    calls = {owners[match.start()] for match in re.finditer(r"§(?= ?\((?!.*(?<![a-z]{2})d ?[a-zθ]\b))", text)}
    return [
        replace(token, text="f") if at in calls and token.text == r"\int " else token for at, token in enumerate(tokens)
    ]


def with_recurring_decimals(tokens: list[Token]) -> list[Token]:
    """A digit under a dot or a bar goes on with the number before it."""
    recurring = re.compile(r"\\(?:dot|overline)\{\d+\}")
    return [replace(token, after_space=False) if recurring.fullmatch(token.text) else token for token in tokens]


def with_typed_subscripts(tokens: list[Token]) -> list[Token]:
    """In plain text, R_1 is a letter with a subscript. A blank is far longer."""
    text, owners = spelt(tokens)
    settled = list(tokens)
    for at in reversed([owners[match.start()] for match in re.finditer(r"(?<=[A-Za-z])_\d(?!\d)", text)]):
        bar, digit = tokens[at : at + 2]
        if bar.box.width < 1.2 * digit.box.height and digit.scores.get(digit.text, 0) >= SURE:
            settled[at : at + 2] = [Token(f"_{{{digit.text}}}", around((bar.box, digit.box)))]
    return settled


def without_stray_strokes(tokens: list[Token]) -> list[Token]:
    """A scrap that lies within the square of the next Chinese character is its stroke, as in 心."""
    widths = [token.box.width for token in tokens if is_chinese(token.text)]
    strokes = [
        scrap
        for scrap, whole in pairwise(tokens)
        if scrap.text in ("i", "j", "'", "/") and is_chinese(whole.text)
        if whole.box.right - scrap.box.left < 1.1 * max(widths)
    ]
    return [token for token in tokens if token not in strokes]


CONVENTIONS = (
    without_stray_strokes,
    with_typed_subscripts,
    with_ellipses,
    with_degrees,
    with_binomials,
    with_zeros_in_matrices,
    without_false_integrals,
    with_recurring_decimals,
)
