"""Prose for a plain label, which cannot typeset: the little maths in a message, as ordinary characters."""

import re

from chalkproof.spec.prose import runs

_SIGNS = {
    r"^\circ": "°",
    r"\angle ": "∠",
    r"\triangle ": "△",
    r"\odot ": "⊙",
    r"\perp": "⊥",
    r"\parallel": "∥",
    r"\times": "×",
    r"\sqrt": "√",
    r"\pi": "π",
    r"\ne ": "≠ ",
    r"\,": " ",
}
_FRACTION = re.compile(r"\\frac\{([^{}]*)\}\{([^{}]*)\}")
_MARKUP = re.compile(r"\\(?:mathrm|text|operatorname)|[{}\\]")


def plain(prose: str) -> str:
    return "".join(_characters(text) if is_maths else text for text, is_maths in runs(prose))


def _characters(latex: str) -> str:
    for command, sign in _SIGNS.items():
        latex = latex.replace(command, sign)
    return _MARKUP.sub("", _FRACTION.sub(r"(\1)/(\2)", latex))
