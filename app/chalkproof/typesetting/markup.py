"""Prose as Typst markup in which a user's text stays text."""

from functools import lru_cache

from chalkproof.spec.prose import runs
from chalkproof.typesetting.converter import maths_to_typst, quoted


@lru_cache(maxsize=256)
def maths_markup(latex: str, *, display: bool = False) -> str:
    """Maths within a line. With `display`, fractions and sums keep their full size."""
    maths = maths_to_typst(latex) or '""'
    return f"$display({maths})$" if display else f"${maths}$"


def prose_markup(prose: str, *, display: bool = False) -> str:
    """Markup for a document that starts with `compiler.preamble`. Raises TypesettingError for bad LaTeX."""
    return "".join(
        maths_markup(run.text, display=display) if run.is_maths else _text_markup(run.text) for run in runs(prose)
    )


def _text_markup(text: str) -> str:
    return "#linebreak();".join(f"#{quoted(line)};" for line in text.split("\n"))
