"""A line's tokens as prose: which of them are words, and which are maths to go between dollars."""

import re
from collections.abc import Sequence
from itertools import groupby

from chalkproof.reading.ocr.alphabet import COMMANDS, INFIX, UNREAD, is_chinese
from chalkproof.reading.ocr.latex import FUNCTIONS, UNITS, formula
from chalkproof.reading.ocr.tokens import Token, spelt
from chalkproof.spec.prose import literal

_SIGNS = re.escape("".join(sorted(INFIX - {"-"})))
_MATHS = re.compile(rf"[A-Za-z\d§°…√½¼¾%|/^*'()\[\]{{}}{UNREAD}{''.join(COMMANDS)}+=<>-]")
_LINKS = "and|are|as|at|be|by|for|from|if|in|is|of|on|or|so|such|that|to|when|where|which|with|given|has|lies|equals"
_SHORT_WORDS = re.compile(
    rf"{_LINKS}|an|do|it|no|up|we|he|me|my|us|go|rt|[b-df-hj-np-tv-z]*[aeiouy][a-z]*(?<=...)(?<!abc)(?<!xyz)(?<![a-e]xy)",
    re.IGNORECASE,
)
_ITEM_LABEL = re.compile(
    r"^(?:\d{1,3} ?[.、·]? ?)?[(\[【](?=[^=)\]】§]*[\u3400-\u9fff])[^=()\]】§]{2,30}[)\]】]"
    r"|^\d{1,3}(?= ?如图)|^(?:例题?|关卡|变式) ?\d+"
    r"|^(?:Q ?)?\d{1,3} ?(?:[.、](?!\d)|\))|^\( ?(?:\d{1,2}|[a-h]|[ivx]{1,4}) ?\)(?![§(]| ?[=*/×÷])|^[a-h]\)"
)
_NOT_MATHS = re.compile(
    r"\( ?\)|(?<= )(?<!\b[fgh] )\((?!x\))(?:[a-h]|[ivx]{1,4})\)(?= (?!=))|(?<![^ ])\([A-E]\)(?! ?=)"
    r"|(?:^|(?<=[\d§] ))[A-D][.、](?= ?\S)"
    r"|(?<=[A-Za-z])-(?=[a-z]{4}|axis)|(?<=[a-z]{3})-(?=[a-z])|(?<=[a-z]{2})'[a-z]\b|\$[\d.,]*\d"
    rf"|(?:^|(?<=[.?:,)] )|(?<=[a-z]{{2}} ))[aA](?= (?!(?:{_LINKS}|{FUNCTIONS})\b)(?:[a-z]{{3}}|\d))"
)
_JOINTS = re.compile(
    r"(?<=\d)\.(?=[\d§])|(?<=\d),(?=\d{3}(?!\d))|(?<=[\dA-Z)§]) ?:(?= ?[\dA-Z(§])|(?<=[\dn)])!|(?<=[ =+(-])\.(?=\d)"
)
_FULL_WIDTH = dict(zip(",:;?!", "，：；？！", strict=True))


def prose(tokens: Sequence[Token]) -> str:
    chinese = any(is_chinese(token.text) for token in tokens)
    line = ""
    for is_maths, group in groupby(zip(tokens, maths_flags(tokens), strict=True), key=lambda pair: pair[1]):
        run = [token for token, _ in group]
        if is_maths:
            for piece in _between_gaps(run):
                spaced = piece[0].after_gap or line.endswith("$") or (piece[0].after_space and not chinese)
                line += f"{' ' if spaced else ''}${formula(piece)}$"
        else:
            for token in run:
                line += _plain(token, line, chinese)
    return re.sub(r"_(?!\{)(?: ?_(?!\{))*", "____", line)


def _plain(token: Token, line: str, chinese: bool) -> str:
    text = _FULL_WIDTH.get(token.text, token.text) if chinese else token.text.replace("。", ".").replace("、", ",")
    if chinese:
        spaced = token.after_gap or (token.after_space and text.isascii() and text.isalnum() and line[-1:].isascii())
    else:
        spaced = token.after_space and text not in ",.;:?"
    # A digit straight after a closing dollar would turn the maths into money.
    spaced = spaced or (line.endswith("$") and not line.endswith(r"\$") and text.isdigit())
    return (" " if spaced else "") + literal(text)


def _between_gaps(run: list[Token]) -> list[list[Token]]:
    """A wide gap parts two formulas, unless a sign spans it."""
    pieces = [run[:1]]
    for token in run[1:]:
        spelling = "".join(earlier.text for earlier in pieces[-1] if not earlier.is_structure)
        is_open = spelling.count("{") > spelling.count("}")
        if token.after_gap and not is_open and pieces[-1][-1].text not in INFIX and token.text not in INFIX - {"-"}:
            pieces.append([])
        pieces[-1].append(token)
    return pieces


def maths_flags(tokens: Sequence[Token]) -> list[bool]:
    text, owners = spelt(tokens)
    flags = [bool(_MATHS.match(character)) for character in text]
    spans = [(match.span(), True) for match in _JOINTS.finditer(text)]
    spans += [(match.span(), False) for match in re.finditer("([A-Za-z]{2,}):?", text) if _is_word(match)]
    spans += [(match.span(), False) for pattern in (_ITEM_LABEL, _NOT_MATHS) for match in pattern.finditer(text)]
    for (start, end), is_maths in spans:
        flags[start:end] = [is_maths] * (end - start)
    _settle_brackets(text, flags)
    by_token = dict(zip(owners, flags, strict=True))
    return [by_token[index] or token.is_structure for index, token in enumerate(tokens)]


def _is_word(match: re.Match[str]) -> bool:
    letters, before, after = match[1], match.string[: match.start()], match.string[match.end(1) :]
    if re.fullmatch(rf"[a-z]?(?:(?:{FUNCTIONS})[A-Za-z]?)+", letters) and not re.fullmatch(
        "cost|u?sing|tank|logo|mins?", letters
    ):
        return False
    if letters in ("LCD", "LCM", "GCD", "GCF", "HCF"):
        return True
    if letters.isupper():
        spread = ord(max(letters)) - ord(min(letters))
        return (
            len(letters) > 3
            and spread > 9
            and bool(re.search("[AEIU]", letters))
            and before[-1:] not in tuple("∠△")
            and letters[0] != "O"
            and len(re.findall("[A-F]", letters)) < 3
        )
    if len(letters) > 3:
        return bool(re.search("[aeiouy]", letters)) and letters not in ("abcd", "wxyz")
    if re.fullmatch(UNITS, letters) and re.search(r"[\d§] ?$", before):
        return False
    tied = re.search(rf"(?:[\d{_SIGNS}]|[{_SIGNS}] |(?<![a-z]{{2}})- ?)$", before) or re.match(
        rf"§| ?[{_SIGNS}]| - ", after
    )
    return letters == "Rt" or (bool(_SHORT_WORDS.fullmatch(letters)) and not tied)


def _settle_brackets(text: str, flags: list[bool]) -> None:
    """Brackets around words are prose; commas between brackets of maths are maths."""
    opened: list[int] = []
    for at, character in enumerate(text):
        if character in "([{" and flags[at]:
            opened.append(at)
        elif character in ")]}" and flags[at] and opened:
            start = opened.pop()
            is_maths = all(flags[inner] or text[inner] in " ,;." for inner in range(start, at))
            if is_maths:
                flags[start:at] = [True] * (at - start)
            else:
                flags[start] = flags[at] = False
