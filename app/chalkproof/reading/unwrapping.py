"""A statement without the breaks that typesetting put into it."""

import re

from chalkproof.reading.statements.items import starts_with_a_label

_HAN = "\u3400-\u9fff"
_WRAPPED = re.compile(rf"[{_HAN}](?:.*[{_HAN}]){{3}}.*(?<![。？?:：;；.)_])$")
# Read line by line, an “a” with nothing after it looks like a letter of algebra.
_ARTICLE_AT_A_BREAK = re.compile(
    r"(?<=[a-z]{2} )\$a\$(?=\n(?!(?:and|are|for|from|such|that|when|where|which|with|given|has|lies|equals)\b)[a-z]{3})"
)
_HYPHENATED = re.compile(r"\b([A-Za-z][a-z]+)(?:\$-\$|-)\n(?=[a-z]{2})")
_KEEPS_ITS_HYPHEN = frozenset(["right", "non", "half", "two", "three", "four", "five", "six", "ten", "cross"])
_NUMBER_ENDS_A_SENTENCE = re.compile(r"(?<=[a-z为是于])\n(?=\d+\.)")


def unwrapped(statement: str) -> str:
    """Chinese wraps anywhere, even within a word or a formula, so its lines are joined with nothing between."""
    lines: list[str] = []
    whole_words = _HYPHENATED.sub(lambda cut: cut[1] + "-" * (cut[1].lower() in _KEEPS_ITS_HYPHEN), statement)
    whole_words = _NUMBER_ENDS_A_SENTENCE.sub(" ", whole_words)
    for line in _ARTICLE_AT_A_BREAK.sub("a", whole_words).splitlines():
        if not lines or not _runs_on(lines[-1], line):
            lines.append(line)
        elif lines[-1].endswith("$") and line.startswith("$"):
            lines[-1] = f"{lines[-1][:-1]} {line[1:]}"
        else:
            lines[-1] += line
    return "\n".join(lines)


def _runs_on(line: str, following: str) -> bool:
    is_open = re.search(rf"[{_HAN}，、]$|(?:[-+=]|\\[a-z]+)\$$", line) or re.match(rf"[{_HAN}，。_]", following)
    return bool(is_open and _WRAPPED.search(line)) and not starts_with_a_label(following)
