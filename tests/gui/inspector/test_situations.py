from chalkproof.gui.inspector.situations import situation_words
from chalkproof.physics.notation import parse_situation


def test_a_situation_is_named_in_both_languages():
    assert situation_words(parse_situation("incline")) == ("incline", "斜面")
    assert situation_words(parse_situation("series(R_1, parallel(R_2, R_3))")).zh.startswith("串联（$R_{1}$，并联（")
