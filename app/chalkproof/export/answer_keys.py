"""A statement copied from a marked paper or a teacher's book may carry its own answer."""

import re

_HEADING = r"(?:answers?|ans\.?|solution|key|参考答案|答案|解析|解答|解|答)"
# In English it must start a line or a sentence: "Find the solution: x + 1 = 2" is a question.
_KEY = re.compile(rf"(?:(?<=[\n.?!。？！)）_$])\s*{_HEADING}\s*[:：]|\s*[【\[]{_HEADING}[】\]]).*", re.I | re.DOTALL)
_FILLED_BRACKET = re.compile(r"([（(])\s*\$?[A-H]{1,4}\$?\s*([)）])(?=[\s.。]*[（(]?A[.．、)）])")


def without_key(statement: str) -> str:
    """Without what follows "Answer:", and with a blank where the letter of an option was filled in."""
    return _FILLED_BRACKET.sub("\\1\u3000\\2", _KEY.sub("", statement))
