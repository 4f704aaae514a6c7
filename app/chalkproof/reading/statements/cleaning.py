"""Evens out the many ways in which one statement is typed, pasted and saved.

After `clean`, delimited maths is in `$…$` on one line, a dollar of money is `\\$`, and a blank is one of BLANKS.
"""

import re
import unicodedata

from chalkproof.maths.syntax.spelling import OPERATION_SIGNS
from chalkproof.reading.statements.markup import without_markup
from chalkproof.reading.statements.shorthands import spelt_out
from chalkproof.system.language import whole_characters

LINE_BLANK = "____"
BRACKET_BLANK = "( )"
BLANKS = (LINE_BLANK, BRACKET_BLANK)
DELIMITED = r"(?<!\\)\$(?:\\.|[^$\\])+\$"

# Not NFKC, which would turn x² into x2. Chinese sentence marks stay, so that the statement still looks Chinese.
_CHARACTERS: dict[int, str] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F) if chr(code) not in "，：；？！"},
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in (*range(0x1D400, 0x1D800), 0x210E)},
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in (*range(0x2160, 0x216A), *range(0x2474, 0x2488))},
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in (*range(0xFB00, 0xFB05), *range(0xFE59, 0xFE67))},
    **{code: f"{code - 0x2487}. " for code in range(0x2488, 0x249C)},
    **dict.fromkeys((0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F), " "),
    **dict.fromkeys((0x09, 0x3000), "  "),
    **dict.fromkeys((0x0B, 0x0C, 0x0D, 0x85, 0x2028, 0x2029), "\n"),
    **dict.fromkeys((0, 0xAD, 0xFEFF, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x2065)), ""),
    **dict.fromkeys(map(ord, "−–‐‑‒"), "-"),
    **dict.fromkeys(map(ord, "‘’"), "'"),
    **dict.fromkeys(map(ord, "“”"), '"'),
}
# macOS keeps accents, and the stroke of ≠, apart. A bar stays apart, since it marks a mean or a conjugate.
_ACCENTED = re.compile(r".[\u0300-\u0303\u0306-\u036f]+")
_WIDE_ITEM_STOP = re.compile(r"^( *[1-9][0-9]*)．", re.MULTILINE)
_BULLET = re.compile(r"^ *[•●▪] *", re.MULTILINE)
_TEXT_STYLE = re.compile(r"\\(?:textbf|textit|emph)\{([A-Za-z]{4}[^{}]*|\(?[A-E][.)] *)\}")
# Alone, x2 may be a square that lost its height; beside x1 it is a second root.
_FLAT_SUBSCRIPT = re.compile(r"(?<=x)(?<![A-Za-z\d)]x)([12])(?![\d.]?\d)")
_OPENING = re.compile(r"\\\\|\\\$|\$\$|\$|\\\(|\\\[|\\begin\{(?:equation|displaymath)\*?\}")
_CLOSING = {r"\(": r"\)", r"\[": r"\]"}
_PROSE_WORD = re.compile(r"(?<![\\A-Za-z{])(?:[A-Za-z]{4,}|and|for|to|or|is|of|per)\b|[\u3400-\u9fff]")
_TEXT_OR_FUNCTION = re.compile(r"\\(?:text|mbox|math)\w*\s*\{[^{}]*\}|sqrt|arc\w+")
_SPACING = r"(?:\s|~|\\q?quad|\\[ ,;]|\\hspace\{[^{}]*\})"
_LINE_BLANK = re.compile(
    rf"\\underline\s*\{{(?:{_SPACING}|\\phantom\{{[^{{}}]*\}})*\}}|(?:\\?_){{2,}}|\\(?:blank|fillin)\b|▲(?![A-Z$])|—{{2,}}"
    r"|\.{7,}|…{3,}"
)
_BRACKET_BLANK = re.compile(rf"(?:\\left\s*)?\((?:{_SPACING}*|\s*\${_SPACING}+\$\s*|\s*_+\s*)(?:\\right\s*)?\)")


_ODD_SIGN = r"\\(?:(?:heart|spade|club|diamond)suit|Diamond|bowtie|nabla|bigstar|[#&@])(?![a-z])|[#@☆※◎♡♥♠♣◆◇]"
_BORROWED_SIGN = r"\\(?:ast|odot|circ|triangle|Delta)(?![a-z])|[*⊙△]"
_DEFINITION = r"(?<![A-Za-z])[A-Za-z][ $]*(?:\\[,; ] *)?({})(?:\\[,; ])?[ $]*[A-Za-z] *="
_DEFINING = re.compile("(?i:defin|operation)|定义|规定|运算")
_IN_BOTH_LETTERS = re.compile(rf"\b([a-z]) *(?:{_BORROWED_SIGN}) *([a-z]) *=(?=[^,$=]*\1)(?=[^,$=]*\2)")
_BETWEEN_NUMBERS = re.compile(rf"[\d)] *(?:{_BORROWED_SIGN}) *\(?-?\d")
_REPEATED_NAME = re.compile(r"(?i)(?<=[a-z]{5}) \((?:lcm|gcf|hcf|gcd|lcd)\)")


def _with_plain_operation_signs(text: str) -> str:
    """The sign of an operation that the statement defines, as one that the notation has."""
    is_defined = _DEFINING.search(text) or (_BETWEEN_NUMBERS.search(text) and _IN_BOTH_LETTERS.search(text))
    signs = _ODD_SIGN + (f"|{_BORROWED_SIGN}" if is_defined else "")
    spare = [sign for sign in OPERATION_SIGNS if sign not in text]
    for sign, plain in zip(dict.fromkeys(re.findall(_DEFINITION.format(signs), text)), spare, strict=False):
        text = text.replace(sign, f"{plain} ")
    return text


def clean(text: str, *, keeps_markup: bool = False) -> str:
    text = _WIDE_ITEM_STOP.sub(r"\1. ", text.lstrip("\ufeff").replace("\r\n", "\n")).translate(_CHARACTERS)
    text = _ACCENTED.sub(lambda found: unicodedata.normalize("NFC", found[0]), whole_characters(text))
    text = _TEXT_STYLE.sub(r"\1", _BULLET.sub("", text if keeps_markup else without_markup(text)))
    if {"1", "2"} <= set(_FLAT_SUBSCRIPT.findall(text)):
        text = re.sub(r"(?<=x)([12])(?![\d.]?\d)", r"_\1 ", text)
    text = _with_plain_operation_signs(_REPEATED_NAME.sub("", spelt_out(text)))
    text = _BRACKET_BLANK.sub(BRACKET_BLANK, _LINE_BLANK.sub(LINE_BLANK, text))
    return "\n".join(line.strip() for line in _with_whole_sets(_with_dollars(text)).split("\n") if line.strip())


def _with_whole_sets(text: str) -> str:
    """Print often closes its dollars round a comma or an “or” in the middle of a set."""
    pieces = re.split(f"({DELIMITED})", text)
    joined = pieces[:2]
    for between, formula in zip(pieces[2::2], pieces[3::2], strict=False):
        is_open = joined[-1].count(r"\{") > joined[-1].count(r"\}") and r"\begin" not in joined[-1]
        if is_open and between.strip() in (",", "，", "或", "且", ", 或", ", 且", "or", "and"):
            joined[-1] = f"{joined[-1][:-1]} {between.strip().replace('，', ',')} {formula[1:]}"
        else:
            joined += [between, formula]
    return "".join(joined) + (pieces[-1] if len(pieces) > 1 else "")


def masked(text: str) -> str:
    """Cleaned text of the same length with its delimited maths blotted out, for finding labels in the rest."""
    return re.sub(DELIMITED, lambda match: "$" * len(match[0]), text)


def _with_dollars(text: str) -> str:
    pieces: list[str] = []
    position = 0
    while match := _OPENING.search(text, position):
        opening = match[0]
        pieces.append(text[position : match.start()])
        position = match.end()
        closing = _CLOSING.get(opening, opening.replace("begin", "end"))
        end = -1 if opening in (r"\\", r"\$") else _find_unescaped(text, closing, position)
        if end < 0 or (opening == "$" and _is_money(text[position:end], text[end + 1 : end + 2])):
            pieces.append(opening if opening == r"\$" else opening.replace("$", r"\$"))
            continue
        latex = " ".join(re.sub(r"(?<!\\)\$", " ", text[position:end]).split())
        latex = re.sub(r"(?<!\\)\\$", "", latex).strip()
        gap = "" if opening in ("$", r"\(") else " "
        pieces.append(f"{gap}${latex}${gap}" if latex else " ")
        position = end + len(closing)
    return "".join(pieces) + text[position:]


def _find_unescaped(text: str, closing: str, start: int) -> int:
    end = text.find(closing, start)
    while end > 0 and closing[0] == "$" and text[end - 1] == "\\":
        end = text.find(closing, end + 1)
    return end


def _is_money(between: str, after: str) -> bool:
    """Whether two dollars are the prices in "$3 and $8" rather than the two ends of a formula."""
    if not between.lstrip()[:1].isdigit():
        return False
    return after.isdigit() or (between.endswith(" ") and bool(_PROSE_WORD.search(_TEXT_OR_FUNCTION.sub("", between))))
