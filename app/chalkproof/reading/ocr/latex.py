"""A run of tokens as LaTeX."""

import re
from collections.abc import Sequence

from chalkproof.reading.ocr.alphabet import COMMANDS, UNREAD, is_chinese, is_digit
from chalkproof.reading.ocr.tokens import Token, spelt

FUNCTIONS = "arcsin|arccos|arctan|sin|cos|tan|cot|sec|csc|log|ln|lg|lim|exp|max|min"
UNITS = "mm|cm|dm|km|kg|mg|ml|mL"
_ESCAPED = {"°": r"^\circ ", "℃": r"^\circ\mathrm{C}", "…": r"\ldots ", "\\": r"\backslash ", UNREAD: "?", "。": "."}
_ESCAPED |= {"½": r"\frac{1}{2}", "¼": r"\frac{1}{4}", "¾": r"\frac{3}{4}"}
_ESCAPED |= {sign: "\\" + sign for sign in "{}%#&$_"} | {"^": "^", "、": ",", "~": r"\sim "}
_SPECIAL = re.compile(
    rf"(?P<word>\b(?:if|for|when|otherwise|and|or)\b)|(?P<function>{FUNCTIONS})"
    rf"|(?<=[\d§] )(?P<unit>(?:{UNITS})\b)|(?<=[\d§])(?P<close_unit>(?:{UNITS})\b)"
    r"|(?P<parallel>//|(?<=[A-Z])\|\|(?=[A-Z])|(?<=[A-Z] )\|\|(?= [A-Z]))"
    r"|√ ?(?P<radicand>\d+(?:\.\d+)?|[A-Za-zπ]|\((?:[^()]|\([^()]*\))*\))|\S"
)


def formula(tokens: Sequence[Token]) -> str:
    text, owners = spelt(tokens)
    latex = ""
    for match in _SPECIAL.finditer(text):
        token = tokens[owners[match.start()]]
        if match["word"]:
            latex += rf"\text{{ {match[0]} }}"
        elif match["function"]:
            latex += rf"\{match[0]} "
        elif match["unit"] or match["close_unit"]:
            latex += rf"\,\mathrm{{{match[0]}}}"
        elif match["parallel"]:
            latex += r"\parallel "
        elif match["radicand"]:
            inside = tokens[owners[match.start("radicand")] : owners[match.end() - 1] + 1]
            latex += rf"\sqrt{{{formula(inside[1:-1] if inside[0].text == '(' else inside)}}}"
        else:
            # Digits with a space between them are not one number.
            parted = token.after_space and is_digit(token.text) and is_digit(latex[-1:])
            latex += (r"\quad " if token.after_gap and latex else " " if parted else "") + _character(token.text)
    latex = re.sub(r"(?<=[\u3400-\u9fff])\}\\text\{", "", latex)
    latex = re.sub(r"(?<=\\in [NZR])\*", "^{*}", latex)
    latex = latex.replace("√\\overline", r"\sqrt")
    return re.sub(r"(\\[A-Za-z]+) (?![A-Za-z\d])", r"\1", latex).strip().removesuffix(",")


def _character(text: str) -> str:
    if text in COMMANDS:
        return f"\\{COMMANDS[text]} "
    return rf"\text{{{text}}}" if len(text) == 1 and is_chinese(text) else _ESCAPED.get(text, text)
