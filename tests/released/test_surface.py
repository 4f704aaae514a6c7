import re
from pathlib import Path

import pytest

from tests.released.surface import offered, promised

DOCS = Path(__file__).parents[2] / "docs"


def test_nothing_that_was_released_has_gone():
    assert sorted(promised() - offered()) == []


@pytest.mark.parametrize(
    ("kinds", "page"), [("api", "reference/python-api.md"), ("op|command|format", "command-line.md")]
)
def test_every_public_word_is_documented(kinds, page):
    names = (match[1] for name in offered() if (match := re.fullmatch(f"(?:{kinds}) (.*)", name)))
    words = {word for name in names for word in re.findall(r"[-a-zA-Z_][-\w]*", name)}
    assert sorted(words - set(re.findall(r"[-\w]+", (DOCS / page).read_text("utf-8")))) == []
