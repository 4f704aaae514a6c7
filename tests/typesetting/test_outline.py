from chalkproof.typesetting.formula import typeset


def test_formulas_share_the_shape_of_a_character():
    (first, second), (alone,) = typeset("xx").glyphs, typeset("x").glyphs
    assert first.shape is second.shape is alone.shape
    assert min(second.points()) > min(first.points())
