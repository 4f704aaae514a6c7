"""A Scene as PNG. Typst rasterises the SVG, so it needs no display and no system library."""

from dataclasses import replace

from chalkproof.diagrams.scene import Scene
from chalkproof.diagrams.svg import to_svg
from chalkproof.system.errors import LimitError
from chalkproof.system.language import Words
from chalkproof.typesetting.compiler import compile_document
from chalkproof.typesetting.converter import quoted

DEFAULT_DPI = 192
MAX_PNG_PIXELS = 40_000_000

_SCENE_DPI = 96
_POINTS_PER_UNIT = 72 / _SCENE_DPI


def to_png(scene: Scene, dpi: float = DEFAULT_DPI) -> bytes:
    if not 1 <= scene.box.width * scene.box.height * (dpi / _SCENE_DPI) ** 2 <= MAX_PNG_PIXELS or dpi < 0:
        most = MAX_PNG_PIXELS // 1_000_000
        raise LimitError(
            "LIMIT_PNG_SIZE",
            Words(
                f"A PNG cannot be made at {dpi:g} dpi: it must have between 1 pixel and {most} megapixels.",
                f"无法以 {dpi:g} dpi 生成 PNG：像素数须在 1 到 {most} 百万之间。",
            ),
        )
    size = f"width:{scene.box.width * _POINTS_PER_UNIT:f}pt,height:{scene.box.height * _POINTS_PER_UNIT:f}pt"
    # The title is not painted, and a Chinese one would load the system's fonts for nothing.
    svg = quoted(to_svg(replace(scene, title="")))
    return compile_document(f'#set page({size},margin:0pt)\n#image(bytes({svg}),format:"svg",{size})', "png", dpi=dpi)
