import io
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from chalkproof.diagrams import paths
from chalkproof.diagrams.drawing import Drawing
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.png import to_png
from chalkproof.diagrams.svg import to_svg
from chalkproof.system.errors import LimitError


def scene(title="A figure"):
    drawing = Drawing()
    drawing.fill(paths.polygon([(0, 0), (100, 0), (100, 60)]))
    drawing.stroke(paths.circle((50, 30), 40), "auxiliary")
    drawing.arrow((0, 60), (90, 70), "given")
    drawing.dot((20, 30), "broken", radius=6)
    drawing.label(r"面积 $\frac{\sqrt{3}}{2}$", Spot((100, 30), (1, 0)))
    return drawing.finish(title)


def test_svg_is_plain_paths_and_its_title_stays_text():
    root = ElementTree.fromstring(to_svg(scene("x < 1 & </title><script>\x00")))
    assert {element.tag.partition("}")[2] for element in root.iter()} == {"svg", "title", "rect", "g", "path"}
    assert root[0].text == "x < 1 & </title><script> "


def test_the_same_figure_gives_the_same_bytes():
    assert to_svg(scene()) == to_svg(scene())
    assert to_png(scene()) == to_png(scene())


def test_png_has_the_scenes_size_and_colours():
    box, picture = scene().box, Image.open(io.BytesIO(to_png(scene(), dpi=192))).convert("RGB")
    assert picture.size == (2 * box.width, 2 * box.height)
    assert picture.getpixel((0, 0)) == (255, 255, 255)
    assert picture.getpixel((2 * (20 - box.left), 2 * (30 - box.top))) == (0xD2, 0x1F, 0x2C)


@pytest.mark.usefixtures("qapp")
def test_qt_draws_the_svg_as_the_png_has_it():
    picture = Image.open(io.BytesIO(to_png(scene(), dpi=384))).convert("RGBA")
    image = QImage(*picture.size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(to_svg(scene()).encode()).render(painter)
    difference = np.abs(np.frombuffer(image.constBits(), np.uint8).astype(int) - np.asarray(picture).ravel())
    assert (difference > 128).mean() < 0.0005


@pytest.mark.parametrize("dpi", [0, -96, 1e6, float("nan")])
def test_an_impossible_resolution_is_refused(dpi):
    with pytest.raises(LimitError, match="dpi"):
        to_png(scene(), dpi)
