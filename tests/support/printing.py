"""Pictures of print for tests: typeset by Typst or drawn as plain text, then worn as real ones are."""

import io
from functools import cache

import numpy as np
import typst
from PIL import Image, ImageFilter, ImageOps

LATEX = "New Computer Modern"
TEXT_FACES = ("DejaVu Sans", "DejaVu Serif", "Libertinus Serif", "Noto Sans CJK SC", "Noto Serif CJK SC")


@cache
def _fonts():
    return typst.Fonts()


def printed(markup, *, face=LATEX, pixels=24, margin="14pt", width="auto"):
    """Typst markup as a picture whose type is `pixels` to the em."""
    source = (
        f"#set page(width: {width}, height: auto, margin: {margin})\n"
        f'#set text(font: ("{face}", "DejaVu Sans", "Noto Serif CJK SC"), size: 12pt)\n{markup}'
    )
    data = typst.compile(source.encode(), format="png", ppi=6 * pixels, font_paths=_fonts())
    return Image.open(io.BytesIO(data)).convert("RGB")


def coloured(image, ink, paper):
    return ImageOps.colorize(image.convert("L"), ink, paper)


def encoded(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def compressed(image, quality=60):
    return Image.open(io.BytesIO(encoded(image, "JPEG", quality=quality)))


def photographed(image, degrees):
    """Tilted, soft, grainy and lit from one side."""
    grey = image.convert("L").rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    light = np.asarray(grey.filter(ImageFilter.GaussianBlur(0.8))) * 0.67 + 50
    light = light * np.linspace(0.55, 1, grey.width) + np.random.default_rng(0).normal(0, 4, light.shape)
    return compressed(Image.fromarray(light.clip(0, 255).astype(np.uint8)).convert("RGB"), 75)
