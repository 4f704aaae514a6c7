import cv2
import numpy as np
import pytest
from PIL import Image

from chalkproof.reading.ocr.photos.read import read_photo
from chalkproof.system.cancelling import Cancel
from tests.support.printing import photographed, printed

FIGURE = """#box(width: 110pt, height: 80pt)[
#place(dx: 12pt, dy: 8pt, polygon(stroke: 0.8pt, (0pt, 60pt), (85pt, 60pt), (0pt, 0pt)))
#place[$A$] #place(dy: 68pt)[$C$] #place(dx: 100pt, dy: 68pt)[$B$] #place(dy: 32pt)[5]
#place(dx: 35pt, dy: 76pt)[第3题图]]"""


def photo(markup, degrees=2):
    """Print on a page that curls."""
    grey = np.asarray(printed(markup, margin="26pt").convert("L"))
    rows, columns = np.indices(grey.shape, np.float32)
    rows += 12 * np.sin(3.5 * columns / grey.shape[1])
    curled = Image.fromarray(cv2.remap(grey, columns, rows, cv2.INTER_LINEAR, borderValue=255))
    return read_photo(photographed(curled, degrees), Cancel())


@pytest.mark.parametrize("degrees", [-6, 93, 182])
def test_a_curled_line_any_way_up(degrees):
    assert photo("已知正方形的周长为$36$，求它的面积", degrees).text == "已知正方形的周长为$36$，求它的面积"


def test_formulas_keep_their_layout():
    read = photo("已知$y = x^2 + display(3/4)$，且$x = sqrt(7)$，求它的值")
    assert read.text == r"已知$y=x^{2}+\frac{3}{4}$，且$x=\sqrt{7}$，求它的值"


def test_a_figure_with_its_labels_and_caption_is_set_aside():
    read = photo(f"#grid(columns: 2, gutter: 16pt)[如图，求三角形的面积][{FIGURE}]")
    assert (read.text, len(read.figures)) == ("如图，求三角形的面积", 1)


def test_working_is_set_aside_but_not_in_silence():
    read = photo("已知长方形的长为$8$，求它的宽。\n\n$8 + 8 = 16$")
    assert "16" not in read.text
    assert [doubt.source for doubt in read.doubts if doubt.code == "ocr_aside"] == ["8+8=16"]


def test_an_answer_on_a_blank_is_set_aside():
    read = photo(
        "边长为$6$的正方形的面积是#box(width: 50pt, stroke: (bottom: 0.8pt), outset: (bottom: 3pt), align(center)[36])"
    )
    assert read.text == "边长为$6$的正方形的面积是____"


def test_a_fraction_whose_bar_has_faded_is_doubted():
    assert photo("已知这个方程的一个根是$display(mat(delim: #none, 1; 2))$，求另一个根").doubts


def test_a_blank_photo_has_no_reading():
    assert read_photo(photographed(Image.new("RGB", (300, 200), "white"), 0), Cancel()) is None


def test_an_underlined_given_is_kept():
    read = photo("正方形的面积是#box(stroke: (bottom: 0.8pt), outset: (bottom: 3pt))[1600]，求它的边长")
    assert read.text == "正方形的面积是$1600$，求它的边长"
