"""Papers for tests: PDFs with a text layer, and scans and photos of them."""

import cv2
import numpy as np
import typst
from PIL import Image

from chalkproof.reading.pictures import decode, picture_from_bytes
from tests.support.printing import encoded

_TRIANGLE = """#let triangle(a, b, c) = box(width: 3.4cm, height: 2.6cm, {
  place(dx: .4cm, dy: .4cm, polygon(stroke: .8pt, (0cm, 1.8cm), (2.6cm, 1.8cm), (0cm, 0cm)))
  place(dy: 2.2cm, a); place(dx: 3.1cm, dy: 2.2cm, b); place(dx: .2cm, c) })
"""


def typeset(markup, page='paper: "a5"'):
    """In the markup, `#triangle($A$, $B$, $C$)` draws one."""
    source = f"#set page({page})\n#set par(spacing: 1.6em)\n{_TRIANGLE}{markup}"
    return picture_from_bytes(typst.compile(source.encode(), ignore_system_fonts=True), "paper.pdf")


def numbered(*problems, start=1):
    return "".join(f"{number}\\. {problem}\n\n" for number, problem in enumerate(problems, start))


def equations(*roots, start=1):
    return numbered(*(f"Solve $2x = {2 * root}$" for root in roots), start=start)


def on_a_desk(picture):
    """The first page as a camera sees it: at a slant, in uneven light, with the desk round it."""
    page = np.asarray(decode(picture).convert("L"))
    size = np.float32(page.shape[::-1])
    corners = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)]) * size
    seen = np.float32([(0.1, 0.05), (1.07, 0.09), (1.09, 1.1), (0.04, 1.05)]) * size
    frame = (1.14 * size).astype(int).tolist()
    photo = cv2.warpPerspective(page * 0.7 + 45, cv2.getPerspectiveTransform(corners, seen), frame, borderValue=70)
    lit = Image.fromarray((photo * np.linspace(0.7, 1, frame[0])).astype(np.uint8))
    return picture_from_bytes(encoded(lit, "JPEG", quality=85), "photo.jpg")
