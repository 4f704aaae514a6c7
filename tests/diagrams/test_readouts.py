import pytest

from chalkproof.diagrams.readouts import readout
from chalkproof.typesetting import formula


@pytest.mark.parametrize("prose", [r"$5.27 \ne 5$", r"$83.1^\circ \ne 90^\circ$", r"$AB = 4.06\,\mathrm{cm}$"])
def test_a_readout_is_the_size_of_the_typeset_formula(prose):
    spliced, whole = readout(prose), formula.typeset_prose(prose, display=True)
    assert (spliced.width, spliced.height) == pytest.approx((whole.width, whole.height), abs=0.02)


def test_a_new_value_needs_no_typesetting(monkeypatch):
    readout(r"$12.3 \ne 7$")
    monkeypatch.delattr(formula, "compile_document")
    assert readout(r"$3.21 \ne 7$").width > 3
