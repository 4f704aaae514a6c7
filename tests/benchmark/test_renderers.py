from PIL import Image, ImageDraw

from benchmark.renderers import MOST_STRAY, difference


def with_a_line_at(x):
    picture = Image.new("RGB", (20, 20), "white")
    ImageDraw.Draw(picture).line((x, 0, x, 20), "black")
    return picture


def test_a_stroke_may_be_smoothed_differently_but_not_moved_or_lost():
    assert difference(with_a_line_at(8), with_a_line_at(9))[:2] == (0, 255)
    assert difference(with_a_line_at(8), with_a_line_at(11)).stray > MOST_STRAY
    assert difference(with_a_line_at(-5), with_a_line_at(8)).stray > MOST_STRAY
