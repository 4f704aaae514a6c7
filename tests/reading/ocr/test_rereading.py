import pytest

from chalkproof.reading.ocr.rereading import reread
from chalkproof.reading.ocr.transcribe import transcribe
from chalkproof.system.cancelling import Cancel
from tests.support.printing import printed


@pytest.mark.parametrize("scale", [0.8, 2])
def test_a_line_is_read_again_alone_and_keeps_its_place(scale):
    picture = printed("Solve $2x = 9$ \\\nFind $y$ if $3y = 12$")
    second = transcribe(picture, Cancel()).lines[1]
    (again,) = reread(picture, Cancel(), region=second.region, scale=scale).lines
    assert (again.text, again.doubts) == ("Find $y$ if $3y=12$", ())
    assert again.region.model_dump() == pytest.approx(second.region.model_dump(), abs=0.03)
