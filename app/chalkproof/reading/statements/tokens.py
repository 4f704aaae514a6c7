"""Cleaned text as a row of words, marks, blanks and formulas."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from chalkproof.maths.context import Context
from chalkproof.maths.errors import NotationError
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.parser import parse_with_doubts
from chalkproof.maths.tree import Node, Number, apply, children, is_a, transform
from chalkproof.reading.statements.cleaning import BLANKS, LINE_BLANK
from chalkproof.reading.statements.formulas import Piece, pieces_of
from chalkproof.reading.statements.scanning import ABBREVIATION, stretches
from chalkproof.reading.statements.verbatim import VERBATIM, is_stray
from chalkproof.system.language import Words

Kind = Literal["word", "mark", "blank", "maths"]

_PROSE = re.compile(
    rf"(?P<blank>{'|'.join(map(re.escape, BLANKS))})|(?P<space>\s+)"
    rf"|(?P<word>{VERBATIM}|{ABBREVIATION}|(?i:dp|sf)\b|\d*[A-Za-z]+(?:'[st]\b)?|[\u3400-\u9fff])|(?P<mark>\\\$|.)"
)
# Formulas that parse, but were as likely meant otherwise.
_SLIPS = (
    (
        re.compile(r"[\dxyz²] +\([1-9]\)$"),
        Words(
            "The last bracket may be a factor or the marks for the question.", "末尾的括号可能是因式，也可能是分值。"
        ),
    ),
    (
        re.compile(r"^(?!.*\\(?:begin|text))[^=]*= *-?[\d.]+ +(?:\d*[A-Za-z])[^=]*="),
        Words("This may be two equations with nothing between them.", "这可能是两个方程，中间缺少分隔符。"),
    ),
    (
        re.compile(r"^[^!]*= *-?\d+ ?!$|^[xyz] ?!$"),
        Words("The “!” may be a factorial or the end of the sentence.", "“!”可能是阶乘，也可能是句末的感叹号。"),
    ),
)
_DEGREES_OR_RADIANS = Words(
    "An angle has no ° sign. I took it to be in degrees; add the sign to confirm that.",
    "角没有标“°”，这里按角度制理解；请加上“°”以确认。",
)
_PRICE = re.compile(r"\d[\d,.]*")
_PLAIN_MARKS = str.maketrans("，、：；？！。【】", ",,:;?!.[]")


@dataclass(frozen=True)
class Token:
    """An English word, one Chinese character, a punctuation mark, a blank or a whole formula."""

    kind: Kind
    text: str
    """What grammars match: a word in lower case, a mark in ASCII, `____` for any blank, a formula as written."""
    shown: str
    """How it stands in prose."""
    gap: str
    """What parts it from the token before: nothing, a space or a new line."""
    node: Node | None = None
    """A formula's tree, once `parsed`; the likeliest, if it has several."""
    fault: Words | None = None
    """Why a formula has no tree, or more than one."""


Tokens = tuple[Token, ...]


def tokenise(text: str) -> Tokens:
    """The tokens of text that `clean` has been through."""
    tokens: list[Token] = []
    gap = ""
    for piece in _pieces(text):
        if piece.is_maths:
            gap = gap or (" " if tokens and tokens[-1].shown == "," else "")
            tokens.append(Token("maths", piece.text, f"${piece.text}$", gap))
            gap = ""
            continue
        for match in _PROSE.finditer(piece.text):
            if match.lastgroup == "space":
                gap = "\n" if "\n" in gap + match[0] else " "
            else:
                tokens.append(_prose_token(match, gap))
                gap = ""
    return tuple(tokens)


def parsed(tokens: Tokens, context: Context) -> Tokens:
    """The tokens with each formula read and shown as LaTeX. A faulty one stays as written. Raises LimitError."""
    return tuple(_parsed(token, context) if token.kind == "maths" else token for token in tokens)


def prose(tokens: Sequence[Token]) -> str:
    """The tokens as text with maths in `$…$`: what a statement, a source or a quotation shows."""
    text = ""
    for index, token in enumerate(tokens):
        after_maths = text.endswith("$") and tokens[index - 1].kind == "maths"
        if after_maths and token.text == "=":
            text = f"{text[:-1]} =$"
        elif text.endswith(r"\$") and not token.gap and _PRICE.fullmatch(token.text):
            text += token.text
        else:
            # Two formulas side by side, or a digit after one, would lose their dollars.
            text += (token.gap or (" " if after_maths and token.shown[0] in "$0123456789" else "")) + token.shown
    return text.strip()


def _parsed(token: Token, context: Context) -> Token:
    try:
        reading = parse_with_doubts(_with_times_signs(token.text), context)
    except NotationError as error:
        return replace(token, shown=token.text if is_stray(token.text) else token.shown, fault=error.words)
    if (in_degrees := transform(reading.node, _with_degrees)) != reading.node:
        return replace(token, node=in_degrees, fault=_DEGREES_OR_RADIANS)
    doubt = reading.doubt or next((words for sign, words in _SLIPS if sign.search(token.text)), None)
    return replace(token, shown=token.shown if doubt else f"${to_latex(reading.node)}$", node=reading.node, fault=doubt)


def _with_degrees(node: Node) -> Node:
    """Nobody asks for the sine of 30 radians."""
    angle = children(node)[0] if is_a(node, *TRIGONOMETRIC) else node
    if is_a(node, *TRIGONOMETRIC) and isinstance(angle, Number) and angle.value >= 10:
        return apply(node.operator, apply("degrees", angle))
    return node


def _with_times_signs(formula: str) -> str:
    """Between numbers, and with no other letter about, a spaced x is a times sign."""
    replaced = re.sub(r"(?<=[\d)%]) [xX] (?=\d)", " × ", formula)
    return formula if re.search("[A-Za-z=]", replaced) else replaced


def _pieces(text: str) -> Iterator[Piece]:
    for stretch in stretches(text):
        yield from (piece for piece in (pieces_of(stretch.text) if stretch.is_maths else [stretch]) if piece.text)


def _prose_token(match: re.Match[str], gap: str) -> Token:
    if match.lastgroup == "blank":
        return Token("blank", LINE_BLANK, match[0], gap)
    if match.lastgroup == "word":
        return Token("word", match[0].lower().replace(".", ""), match[0], gap)
    return Token("mark", match[0].translate(_PLAIN_MARKS), match[0], gap)
