"""The problems of problems.toml, and each as a picture."""

import io
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import typst
from PIL import Image, ImageOps

from benchmark.reading.exam.figures import FIGURES
from benchmark.reading.figures.drawing import Drawing
from benchmark.reading.trials import Look
from chalkproof.spec import Model, Picture
from chalkproof.spec.diagrams import NO_FIGURE
from chalkproof.typesetting.compiler import chinese_font
from chalkproof.typesetting.markup import prose_markup

# Typst carries both.
_FONTS = ("New Computer Modern", "Libertinus Serif")
_WIDTH_POINTS = 380
_DPI = 150
_MARGIN_PIXELS = 24


class Problem(Model):
    """The head of problems.toml explains the fields."""

    text: str
    answers: tuple[str, ...]
    figure: tuple[str, ...] = (NO_FIGURE,)
    relations: tuple[str, ...] = ()
    printed: str | None = None


@dataclass(frozen=True)
class ExamCase:
    name: str
    picture: Picture
    problem: Problem


def problems() -> dict[str, Problem]:
    tables = tomllib.loads(Path(__file__).with_name("problems.toml").read_text(encoding="utf-8"))
    return {name: Problem(**table) for name, table in tables.items()}


def cases(look: Look) -> Iterator[ExamCase]:
    return (case_of(name, look) for name in problems())


def case_of(name: str, look: Look) -> ExamCase:
    """Numbered as in a paper. The seed changes the number and the typeface."""
    problem, index = problems()[name], list(problems()).index(name) + look.seed
    font = look.font or _FONTS[index % len(_FONTS)]
    image = _printed(f"{index % 25 + 1}. {problem.text}", font)
    if problem.printed:
        FIGURES[problem.printed](page := Drawing(font, stroke=0.8))
        image = _above(image, page.image(""))
    image.save(saved := io.BytesIO(), "PNG")
    return ExamCase(name, Picture(name=f"{name}.png", data=saved.getvalue()), problem)


def _printed(text: str, font: str) -> Image.Image:
    fonts = ", ".join(f'"{family}"' for family in (font, "New Computer Modern", chinese_font()) if family)
    source = (
        f"#set page(width: {_WIDTH_POINTS}pt, height: auto, margin: 14pt)\n#set text(font: ({fonts}), size: 11pt)\n"
        f'#set par(leading: 1em)\n#show math.equation: set text(font: "New Computer Modern Math")\n'
        f"#show math.equation: box\n{prose_markup(text, display=True)}"
    )
    return Image.open(io.BytesIO(typst.compile(source.encode(), format="png", ppi=_DPI))).convert("L")


def _above(statement: Image.Image, figure: Image.Image) -> Image.Image:
    figure = figure.crop(ImageOps.invert(figure).getbbox())
    page = Image.new("L", (statement.width, statement.height + figure.height + _MARGIN_PIXELS), "white")
    page.paste(statement)
    page.paste(figure, ((page.width - figure.width) // 2, statement.height))
    return page
