"""Finding the JSON in what a model wrote, and mending the slips that models make in it."""

import json
import math
import re
from collections.abc import Iterator

from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_THINKING = re.compile(r"\A.*</think>", re.DOTALL)
_OPENING = re.compile(r'\{\s*"')
_STRING = r'"(?:[^"\\]|\\.)*+"'
_BRACE_OR_STRING = re.compile(rf'{_STRING}|[{{}}"]', re.DOTALL)
# Between strings: a comma before a closing bracket, and the odd spaces that come with copying from a web page.
_MENDABLE = re.compile(rf"{_STRING}|,(?=\s*[}}\]])|[\u00a0\u200b\u3000]", re.DOTALL)

_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|[a-zA-Z]+|.)", re.DOTALL)
_DOUBLED_COMMAND = re.compile(r"\\\\[a-zA-Z]{2}")
_COMMAND_IN_N_OR_T = re.compile(
    r"n(abla|eg|eq|ewline|exists|[lg]eq(slant)?|less|gtr|mid|ot|otin|parallel|cong|sim|su[bp]seteq)"
    r"|to|t[a-z]{2}[a-zA-Z]*"
)
# Each is as likely a new line that starts with a letter, unless it stands in maths.
_COMMANDS_ONLY_IN_MATHS = ("ne", "ni", "nu")


class MalformedError(ChalkproofError):
    """A reply that is not what was asked for. Its English goes back to the model."""

    def __init__(self, words: Words) -> None:
        super().__init__("malformed_reply", words)


def objects_in(text: str) -> Iterator[str]:
    """Each outermost JSON object among the chatter and code fences, in order."""
    text = _THINKING.sub("", text)
    if not _OPENING.search(text):
        text = text.replace("“", '"').replace("”", '"')
    position = 0
    while opening := _OPENING.search(text, position):
        position = _end_of_object(text, opening.start())
        yield text[opening.start() : position]


def parse_object(text: str) -> dict[str, object]:
    mended = _MENDABLE.sub(lambda match: _mend_string(match[0]) if match[0].startswith('"') else "", text)
    try:
        parsed: dict[str, object] = json.loads(mended, strict=False, parse_float=_finite, parse_constant=_finite)
    except json.JSONDecodeError as error:
        near = mended[max(0, error.pos - 20) : error.pos + 20].strip()
        words = Words(f"Its JSON is broken near “{near}”: {error.msg}.", f"其中的 JSON 在“{near}”附近有语法错误。")
        raise MalformedError(words) from None
    except (ValueError, RecursionError):
        words = Words("Its JSON is nested too deeply or has too long a number.", "其中的 JSON 嵌套过深或数字过长。")
        raise MalformedError(words) from None
    return parsed


def _end_of_object(text: str, start: int) -> int:
    depth = 0
    for token in _BRACE_OR_STRING.finditer(text, start):
        if token[0] == '"':
            break
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if depth == 0:
            return token.end()
    words = Words(
        "Its JSON stops before its end, or has a stray quotation mark.", "其中的 JSON 没有写完，或有多余的引号。"
    )
    raise MalformedError(words)


def _finite(spelling: str) -> float:
    if not math.isfinite(number := float(spelling)):
        spelling = spelling[:20]
        raise MalformedError(Words(f"{spelling} is not a finite number.", f"{spelling} 不是有限的数。"))
    return number


def _mend_string(string: str) -> str:
    """Double each backslash that was meant for LaTeX: JSON would read `\\frac` as a form feed and "rac"."""
    has_bare_command = any(_is_latex(escape) for escape in _ESCAPE.finditer(string))
    # Whoever doubles no backslash means two of them as the end of a row.
    doubles_none = has_bare_command and not _DOUBLED_COMMAND.search(string)

    def mend(escape: re.Match[str]) -> str:
        if escape[1] == "\\":
            return escape[0] * 2 if doubles_none else escape[0]
        return "\\" + escape[0] if _is_latex(escape) else escape[0]

    return _ESCAPE.sub(mend, string)


def _is_latex(escape: re.Match[str]) -> bool:
    word = escape[1]
    if word in ('"', "\\", "/", "b", "f", "n", "r", "t") or re.fullmatch("u[0-9a-fA-F]{4}", word):
        return False
    if word in _COMMANDS_ONLY_IN_MATHS:
        return "$" not in escape.string or escape.string.count("$", 0, escape.start()) % 2 == 1
    return word[0] not in "nt" or bool(_COMMAND_IN_N_OR_T.fullmatch(word))
