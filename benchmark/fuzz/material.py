"""What seeds and dictionaries are made from: the tests' own cases."""

import ast
import random
import re
from collections import Counter
from collections.abc import Iterable

from benchmark.cases import TESTS

AWKWARD = (
    *("0", "-1", "1/0", "0.0", "1e999", "1e-999", "9" * 60, "^9^9^9", "999!", "²", "½", "①", "٣", "∞", "√", "°", "%"),
    *("$", "$$", "\\", "{}", "()", "(" * 40, "|", "_", "'", ",", "\n", "\0", "\u200b", "\u0301", "İ", "ß", "😀"),
)
_WORD = re.compile(r"\\?[A-Za-z]{2,} ?|[\u4e00-\u9fff]{1,3}|[^\x00-\x7f]")
_MOST_WORDS = 1500


def strings_in(*patterns: str) -> list[str]:
    """Every string that is written out in the test files that match."""
    trees = (ast.parse(path.read_bytes()) for pattern in patterns for path in sorted(TESTS.glob(pattern)))
    values = (node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return list(dict.fromkeys(value for value in values if isinstance(value, str) and value.isprintable()))


def sample(texts: list[str], count: int) -> list[bytes]:
    return [text.encode() for text in random.Random(0).sample(texts, min(count, len(texts)))]


def words_in(texts: Iterable[str]) -> list[str]:
    counts = Counter(word for text in texts for word in _WORD.findall(text))
    return [*AWKWARD, *(word for word, _ in counts.most_common(_MOST_WORDS))]


def as_text(data: bytes) -> str:
    return data.decode(errors="ignore")
