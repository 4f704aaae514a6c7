"""A statement copied from a marked paper or a teacher's book may carry its own answer."""

import re

# The reader takes a short "Ans" for maths.
_ANSWER = r"(?:(?:(?:correct|final|model) )?answers?|\$?ans\$?\.?|(?:参考|正确)?答案)"
_HEADING = rf"(?:{_ANSWER}|(?:worked )?solution|key|解析|解答|详解|分析|解|答)"
# "Find the solution: x + 1 = 2" is a question, so a key starts a line or a sentence.
_AFTER_A_STOP = r"(?<=[\n.?!。？！)）_$])[^\S\n]*+"
_KEY = re.compile(
    "|".join(
        (
            rf"{_AFTER_A_STOP}{_HEADING}\s*[:：]",
            rf"{_AFTER_A_STOP}(?:{_ANSWER}\s*\$?=|(?:答案[为是]?|\$?ans\$?\.)\s*[:：$\d])",
            # Anywhere but at the very end, this is a given of a "think of a number" problem.
            rf"{_AFTER_A_STOP}(?:so,? )?the {_ANSWER} is \$?[-\d][^\s?]{{0,30}}(?: [^\s?]{{1,8}})?\Z",
            rf"{_AFTER_A_STOP}故(?:答案[为是]|选)",
            rf"[【\[]{_HEADING}[】\]]",
            rf"\n{_HEADING} *(?=\n)",
        )
    ),
    re.IGNORECASE,
)
_ASIDE = re.compile(
    rf" ?[(（\[] ?{_ANSWER}(?: ?[:：=]|(?<=\.))(?:\$[^$]*\$|[^$)）\]\n]){{0,200}}[)）\]]", re.IGNORECASE
)
_FILLED_BRACKET = re.compile(r"([（(])\s*\$?[A-H]{1,4}\$?\s*([)）])(?=[\s.。]*[（(]?A[.．、)）])")
_PART = re.compile(r"^[(（]([a-h1-8])[)）]", re.MULTILINE)


def without_key(statement: str) -> str:
    """Without what follows "Answer:", and with a blank where the letter of an option was filled in."""
    kept, rest = "", _ASIDE.sub("", statement)
    while key := _KEY.search(rest):
        kept += rest[: key.start()].rstrip()
        rest = _from_the_next_part(rest[key.end() :], kept)
    return _FILLED_BRACKET.sub("\\1\u3000\\2", kept + rest)


def _from_the_next_part(after_key: str, asked: str) -> str:
    """A key that stands under one part ends where the next is asked. One that stands under them all runs to the end."""
    if not (labels := _PART.findall(asked)):
        return ""
    following = rf"[(（]{chr(ord(labels[-1]) + 1)}[)）]"
    start = re.search(rf"\n{following}", after_key)
    return after_key[start.start() :] if start and not re.search(rf"(?<![A-Za-z]){following}", asked) else ""
