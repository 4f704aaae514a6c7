"""A figure on a sheet: one that the program drew, or one cut from the scan."""

import base64
import io
from collections.abc import Callable
from dataclasses import dataclass, replace

from PIL import Image

from chalkproof.diagrams.png import to_png
from chalkproof.diagrams.scene import Scene
from chalkproof.diagrams.svg import to_svg
from chalkproof.diagrams.tikz import to_tikz
from chalkproof.system.language import Words

FIGURE = Words("Figure", "图")
"""The whole of its description, which therefore gives nothing away."""

CLIPPING_WARNING = Words(
    "A figure that cannot be redrawn is cut from the scan, so any handwriting on it will show.",
    "无法重绘的图形会从扫描件中截取，图上的手写内容也会一并显示。",
)
Makers = dict[str, Callable[[], bytes]]
"""What makes the file, for each format."""

# At this scale a figure's labels are about as large as the text beside them.
_POINTS_PER_UNIT = 0.6
_LARGEST_DRAWING, _LARGEST_CLIPPING = (400, 290), (200, 170)
_MOST_CLIPPED_PIXELS = 1200


@dataclass(frozen=True, eq=False)
class Drawing:
    scene: Scene

    def points(self) -> tuple[float, float]:
        """Its width and height on the page."""
        size = self.scene.box.width * _POINTS_PER_UNIT, self.scene.box.height * _POINTS_PER_UNIT
        return _scaled(size, min(1, _fit(size, _LARGEST_DRAWING)))

    def svg(self) -> str:
        return to_svg(self.scene)

    def png(self, dpi: float) -> bytes:
        return to_png(self.scene, dpi)

    def files(self, dpi: float) -> Makers:
        return {**_as_images(self, dpi), "tikz": lambda: to_tikz(self.scene).encode()}

    def untitled(self) -> "Drawing":
        return Drawing(replace(self.scene, title=""))


@dataclass(frozen=True, eq=False)
class Clipping:
    data: bytes
    size: tuple[int, int]

    @classmethod
    def of(cls, png: bytes) -> "Clipping":
        """Its pixels alone, and no more of them than print can show."""
        with Image.open(io.BytesIO(png)) as image:
            image.thumbnail((_MOST_CLIPPED_PIXELS, _MOST_CLIPPED_PIXELS))
            file = io.BytesIO()
            image.save(file, "PNG", icc_profile=None)
            return cls(file.getvalue(), image.size)

    def points(self) -> tuple[float, float]:
        return _scaled(self.size, min(1, _fit(self.size, _LARGEST_CLIPPING)))

    def svg(self) -> str:
        (width, height), pixels = self.size, base64.b64encode(self.data).decode()
        size = f'width="{width}" height="{height}"'
        image = f'<image {size} href="data:image/png;base64,{pixels}"/>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{image}</svg>\n'

    def png(self, dpi: float) -> bytes:
        return self.data

    def files(self, dpi: float) -> Makers:
        return _as_images(self, dpi)


Figure = Drawing | Clipping


def _as_images(figure: Figure, dpi: float) -> Makers:
    return {"svg": lambda: figure.svg().encode(), "png": lambda: figure.png(dpi)}


def _fit(size: tuple[float, float], room: tuple[float, float]) -> float:
    return min(room[0] / size[0], room[1] / size[1])


def _scaled(size: tuple[float, float], scale: float) -> tuple[float, float]:
    return size[0] * scale, size[1] * scale
