import unicodedata

import pytest

from chalkproof.reading.formats.text import text_of
from chalkproof.reading.statements.read import read_statement


@pytest.mark.parametrize("text", ["1. Solve 2x = 6.\n2. Find 20% of 50.", "1. 解方程：2x = 6\n2. 计算：3 × 4"])
def test_a_stray_zero_byte_does_not_make_a_file_utf_16(text):
    assert text_of(text.replace("\n", "\0\n").encode(), "a.txt") == text
    assert text_of(text.encode("utf-16-le"), "a.txt") == text


def test_decomposed_characters_read_as_composed_ones():
    statement = "Zoë says that x ≠ 0. Solve x^2 = 3x."
    assert read_statement(unicodedata.normalize("NFD", statement)) == read_statement(statement)
