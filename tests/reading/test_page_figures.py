from PIL import Image, ImageDraw

from chalkproof.reading.page_figures import with_whole_figures
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.spec import Region
from chalkproof.system.cancelling import Cancel


def test_the_corner_of_a_sheet_on_a_desk_is_no_figure_but_a_drawing_in_a_corner_is():
    photo = Image.new("L", (500, 500), 230)
    pen = ImageDraw.Draw(photo)
    pen.polygon([(0, 0), (200, 0), (30, 30), (0, 120)], fill=80)
    pen.polygon([(350, 490), (490, 490), (490, 380)], outline=0, width=2)
    desk, drawing = Region(left=0, top=0, right=0.4, bottom=0.2), Region(left=0.7, top=0.76, right=0.99, bottom=0.99)
    line = TextLine("Find the area of the triangle.", Region(left=0.2, top=0.5, right=0.8, bottom=0.53))
    [figure] = with_whole_figures(Transcript((line,), (desk, drawing)), photo, Cancel()).figures
    assert figure.top > 0.6
