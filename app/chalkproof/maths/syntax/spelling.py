"""The pieces of printed LaTeX that need no tree: names, brackets, and what may stand side by side."""

import re

from chalkproof.maths.syntax.letters import GREEK, split_letters

# The signs of operations that a problem defines for itself. a ★ b is a call of the function named by the sign.
OPERATION_SIGNS = (r"\star", r"\otimes", r"\oplus", r"\diamond")
_TALL = (r"\frac", r"\binom", r"\begin", r"\sum", r"\int", r"\prod")


def escaped(text: str) -> str:
    return re.sub(r"[\\{}$#%&^~]", "", text).replace("_", r"\_")


def symbol_latex(name: str) -> str:
    if re.fullmatch(r"(?:[A-Z](?:'|_\d+)*)+", name):
        return re.sub(r"_(\d+)", r"_{\1}", name)
    head, _, label = name.partition("_")
    head = f"\\{head}" if head in GREEK.values() else head
    if not label:
        return head
    if label in GREEK.values():
        return f"{head}_{{\\{label}}}"
    plain = label.isdigit() or (label.isascii() and (label.isupper() or (len(label) == 1 and label not in "nk")))
    return f"{head}_{{{label}}}" if plain else rf"{head}_{{\text{{{escaped(label)}}}}}"


def fenced(left: str, inside: str, right: str) -> str:
    if any(tall in inside for tall in _TALL):
        return rf"\left{side_by_side(left, inside)}\right{right}"
    return side_by_side(left, inside) + right


def side_by_side(left: str, right: str) -> str:
    """Two pieces side by side, with a space only where they would otherwise read as a command or a word."""
    before, after = re.search(r"\\?[A-Za-z]+\Z", left[-40:]), re.match(r"[A-Za-z]+", right)
    if before and before[0].startswith("\\"):
        return f"{left} {right}" if right[:1].isalnum() else left + right
    run = before[0] + after[0] if before and after else ""
    return f"{left} {right}" if run and split_letters(run) != list(run) else left + right
