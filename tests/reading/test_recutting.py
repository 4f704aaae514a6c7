import pytest

from chalkproof.reading.recutting import split_at
from chalkproof.spec import Region
from chalkproof.spec.excerpt import Excerpt

UPPER, LOWER = (Region(left=0.1, top=top, right=0.9, bottom=top + 0.2) for top in (0.1, 0.31))


@pytest.mark.parametrize(("box", "height"), [(UPPER, 0.298), (UPPER, 0.305), (LOWER, 0.305), (LOWER, 0.312)])
def test_a_cut_between_two_boxes_parts_them_and_leaves_no_sliver(box, height):
    assert [piece.boxes for piece in split_at(Excerpt(boxes=(UPPER, LOWER)), box, height)] == [(UPPER,), (LOWER,)]
