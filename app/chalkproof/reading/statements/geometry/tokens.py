"""Tokens recut for geometry: one spelling of each sign, `angle ABC` as a formula, and `=` as a mark of its own."""

import re
from collections.abc import Iterator
from dataclasses import replace

from chalkproof.reading.statements.cleaning import LINE_BLANK
from chalkproof.reading.statements.tokens import Token, Tokens

_SPELLINGS = tuple(
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"\\(?:mathrm|text|mathit|operatorname)\s*\{\s*([A-Z][A-Z ]*|R ?t) *\}", r" \1"),
        (r"\\(?:triangle|bigtriangleup|vartriangle|Delta)(?![a-z])\s*|[△▵Δ∆]\s*", "△"),
        (r"(?:(?<![A-Za-z\d\\])m\s*)?(?:\\(?:measured)?angle(?![a-z])|[∠∡])\s*", "∠"),
        (r"\s*(?:\\perp|\\bot|[⊥⟂])\s*", "⊥"),
        (r"\s*(?:\\parallel|∥|/ ?/|\|\||\\\|)\s*", "∥"),
        (r"\\overline\s*\{\s*([A-Z] ?[A-Z])\s*\}|^\|([A-Z] ?[A-Z])\|", r"\1\2"),
        (r"([∠△])\{([A-Z ]+)\}", r"\1\2"),
        (r"(?<![A-Za-z])([A-Z])\s*\\(?:wide)?hat\s*\{?([A-Z])\}?\s*([A-Z])", r"∠\1\2\3"),
        (r"\\(?:wide)?hat\s*\{([A-Z]|[A-Z]{3})\}", r"∠\1"),
        (r"R ?[tT]\s*△", "Rt△"),
        (r"\\(?:big)?odot(?![a-z])\s*|[⊙☉⨀]\s*", "⊙"),
        (r"(?:\\parallelogram|\\square|\\Box|[▱□])\s*(?=(?:[A-Z] ?){4})", "▱"),
        (r"\s*(?:\\cong|[≌≅])\s*", "≅"),
        (r"\s*(?:\\(?:back)?sim(?![a-z])|[∽∼~])\s*(?=△)", "∽"),
        (r"(?:\\overset\s*\{\\frown\}|\\(?:overparen|wideparen|overarc))\s*\{([A-Z ]+)\}", r"⌒\1"),
        (r"\\widehat\s*\{([A-Z] ?[A-Z])\}", r"⌒\1"),
        (r"(?<=[A-Z])(?:[′’]|\^\s*\{?\\prime\}?)", "'"),
        (r"(?<=\d)\s*[º˚]", "°"),
    )
)
_EQUALS = re.compile(r"((?<![<>!])=(?![<>]))")
# Where one given runs into the next with no comma: after a degree sign, a unit, a triangle's name or a number.
_NEXT_GIVEN = r"(?: +|(?<=°))(?=(?:∠[A-Z]+|[A-Z]{2}) ?=)"
_RUN_ON = re.compile(rf"(°|[cmk]m|△[A-Z]{{3}}|^[A-Z]{{3}}|= ?[\d.]+){_NEXT_GIVEN}")
_SPACED_CAPITALS = re.compile(r"(?<![A-Za-z\\])([A-Z]) (?=[A-Z](?![A-Za-z]))")
# "angles A, B and C" is a list, which the grammar reads.
_NAMED_ANGLE = {"angle": r"(?:[A-Z]|[A-Z]{3})(?![A-Za-z])", "angles": r"(?:[A-Z]|[A-Z]{3}) ?="}
_COEFFICIENT = re.compile(r"(?:^|[=+-] ?)\d$")
_BREAKS_OFF = ("is", "equals", "=", "是", "为")
_OPERATORS = "+-*/:<>≤≥"


def recut(tokens: Tokens) -> Tokens:
    joined: list[Token] = []
    for token, following in zip(tokens, (*tokens[1:], None), strict=False):
        if token.text == "_":
            token = replace(token, kind="blank", text=LINE_BLANK)
        elif token.kind == "maths":
            token = replace(token, text=_respelled(token.text))
        elif token.text == "in" and joined and joined[-1].text[-1:].isdigit() and _ends_a_value(following):
            token = replace(token, text="inches")
        joined.append(token)
        while len(joined) > 1 and (text := _as_one(*joined[-2:])):
            first, second = joined[-2:]
            joined[-2:] = [Token("maths", text, first.shown + second.gap + second.shown, first.gap)]
    pieces = tuple(piece for token in joined for piece in _split(token))
    # A statement that breaks off, as in "then the perimeter is", leaves a blank.
    return (*pieces, Token("blank", LINE_BLANK, "", "")) if pieces and pieces[-1].text in _BREAKS_OFF else pieces


def _respelled(text: str) -> str:
    for pattern, spelling in _SPELLINGS:
        text = pattern.sub(spelling, text)
    return _SPACED_CAPITALS.sub(r"\1", _RUN_ON.sub(r"\1;", text)).strip()


def _ends_a_value(following: Token | None) -> bool:
    return following is None or following.kind == "mark" or following.text in ("and", "long")


def _as_one(first: Token, second: Token) -> str:
    """The formula that two tokens make together; empty if they make none."""
    if second.kind != "maths" or not first.text or not second.text:
        return ""
    if first.text in _NAMED_ANGLE and re.match(_NAMED_ANGLE[first.text], second.text):
        return "∠" + second.text
    if first.text == "rt" and second.text.startswith("△"):
        return "Rt" + second.text
    is_unfinished = first.text[-1] in _OPERATORS or (second.text[0] == "∠" and _COEFFICIENT.search(first.text))
    return f"{first.text} {second.text}" if first.kind == "maths" and is_unfinished else ""


def _split(token: Token) -> Iterator[Token]:
    if token.kind != "maths" or ("=" not in token.text):
        yield token
        return
    pieces = (piece.strip() for run in re.split(r"(?<!\\);", token.text) for piece in (",", *_EQUALS.split(run)))
    for index, piece in enumerate(list(filter(None, pieces))[1:]):
        is_mark = piece in ("=", ",")
        yield Token(
            "mark" if is_mark else "maths", piece, piece if is_mark else f"${piece}$", " " if index else token.gap
        )
