"""Where a long formula may go on to the next line: before a sign that no brace or bracket encloses."""

import re

_TOKEN = re.compile(r"\\(?:left|right)(?![a-zA-Z])\s*(?:\\[a-zA-Z]+|\\?.)|\\[a-zA-Z]+|\\?.", re.DOTALL)
_OPENER = re.compile(r"[{(\[]|\\\{|\\begin|\\left(?![a-zA-Z]).*")
_CLOSER = re.compile(r"[})\]]|\\\}|\\end|\\right(?![a-zA-Z]).*")

RELATIONS = frozenset(
    {"=", "<", ">", *(f"\\{name}" for name in ("le", "leq", "ge", "geq", "approx", "Rightarrow", "implies", "quad"))}
)
OPERATIONS = frozenset({"+", "-", r"\times", r"\div", r"\cup"})
# A lone name at the end of a line would be cut off from its value.
_SHORTEST_PIECE = 5
_NEEDS_AN_OPERAND = RELATIONS | OPERATIONS | {"", "^", "_", ",", r"\cdot", r"\not"}


def broken_before(signs: frozenset[str], latex: str) -> list[str]:
    """Each later piece starts with an empty group, so that its sign keeps the spacing of one between two operands."""
    pieces, depth, before = [""], 0, ""
    for token in _TOKEN.findall(latex):
        if depth == 0 and token in signs and before not in _NEEDS_AN_OPERAND and len(pieces[-1]) >= _SHORTEST_PIECE:
            pieces.append("{}")
        depth += bool(_OPENER.fullmatch(token)) - bool(_CLOSER.fullmatch(token))
        pieces[-1] += token
        before = token.strip() or before
    return pieces
