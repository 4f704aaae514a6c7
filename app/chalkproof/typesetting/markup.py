"""Prose as Typst markup in which a user's text stays text."""

from functools import lru_cache

from chalkproof.spec.prose import runs
from chalkproof.typesetting.converter import maths_to_typst, quoted
from chalkproof.typesetting.errors import TypesettingError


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


def forgiving_markup(prose: str) -> str:
    """With maths at full size, and a formula that cannot be typeset shown as its source."""
    return "".join(_maths_or_source(run.text) if run.is_maths else _text_markup(run.text) for run in runs(prose))


def _maths_or_source(latex: str) -> str:
    try:
        return maths_markup(latex, display=True)
    except TypesettingError:
        return _text_markup(latex)


def _text_markup(text: str) -> str:
    return "#linebreak();".join(f"#{quoted(line)};" for line in text.split("\n"))
