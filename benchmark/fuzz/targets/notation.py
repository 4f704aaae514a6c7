"""A formula, in each of the three vocabularies, and on to LaTeX and Typst."""

from contextlib import suppress

from benchmark.fuzz.material import as_text, sample, strings_in, words_in
from benchmark.fuzz.mutation import mutate_text
from benchmark.fuzz.target import Target
from chalkproof.geometry.notation import parse_formal
from chalkproof.maths.latex import to_latex
from chalkproof.maths.parser import parse
from chalkproof.physics.notation import parse_physics
from chalkproof.system.errors import ChalkproofError
from chalkproof.typesetting.converter import maths_to_typst


def _read(data: bytes) -> None:
    text = as_text(data)
    for parser in (parse, parse_formal, parse_physics):
        with suppress(ChalkproofError):
            to_latex(parser(text))
    maths_to_typst(text)


def _formulas() -> list[str]:
    return strings_in("maths/**/*.py", "typesetting/*.py", "geometry/test_notation.py", "physics/*.py")


TARGET = Target(_read, lambda: sample(_formulas(), 1000), lambda: words_in(_formulas()), mutate_text)
