import math

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from chalkproof.reading.ocr.pen import without_pen
from chalkproof.reading.ocr.transcribe import transcribe
from chalkproof.system.cancelling import Cancel
from tests.support.printing import printed

PROBLEM = "Solve $2x + 7 = 15$\n\nA. 3\n\nB. 4"
READ = "Solve $2x+7=15$\nA. $3$\nB. $4$"
RED, BLUE, BLACK = (215, 30, 40), (30, 50, 190), (25, 25, 25)


def tick(pen, colour):
    pen.line([(150, 160), (162, 178), (205, 125)], colour, 3)


def ring(pen, colour):
    pen.ellipse((18, 126, 66, 172), outline=colour, width=2)


def wave(pen, colour):
    pen.line([(x, 66 + 3 * math.sin(x / 5)) for x in range(105, 240)], colour, 2)


def slash(pen, colour):
    pen.line([(100, 66), (170, 42), (250, 22)], colour, 3)


def working(pen, colour):
    ring(pen, colour)
    pen.text((270, 25), "-7", colour, font_size=34)


@pytest.mark.parametrize(
    ("draw", "colour"),
    [(tick, RED), (tick, BLACK), (ring, BLUE), (ring, BLACK), (wave, BLACK), (slash, RED), (working, BLUE)],
)
def test_a_pen_adds_nothing_to_the_problem(draw, colour):
    picture = ImageOps.expand(printed(PROBLEM, pixels=28), (0, 0, 90, 0), "white")
    ink = Image.new("RGB", picture.size, "white")
    draw(ImageDraw.Draw(ink), colour)
    transcript = transcribe(ImageChops.multiply(picture, ink), Cancel())
    assert (transcript.text, transcript.doubts) == (READ, ())


def test_coloured_print_is_no_pen():
    picture = printed("Work out the value of #text(red)[$display(sqrt(x + 9)/2)$] when $x = 7$", pixels=28)
    assert transcribe(picture, Cancel()).text == r"Work out the value of $\frac{\sqrt{x+9}}{2}$ when $x=7$"


def test_the_coloured_fringes_of_screen_type_are_no_pen():
    fine = printed("已知正方形的周长为36，求它的面积", face="Noto Sans CJK SC", pixels=48).convert("L")
    subpixels = np.asarray(fine.resize((fine.width // 3 * 3, fine.height // 3)).filter(ImageFilter.BoxBlur((1, 0))))
    screen = Image.fromarray(subpixels.reshape(len(subpixels), -1, 3))
    assert without_pen(screen).tobytes() == screen.convert("L").tobytes()
