from chalkproof.gui.prose.plain import plain


def test_the_maths_of_a_message_becomes_ordinary_characters():
    prose = r"\$2: $\angle ABC = 90^\circ$, $AB \perp CD$, $AB = 5\,\mathrm{cm}$"
    assert plain(prose) == "$2: ∠ABC = 90°, AB ⊥ CD, AB = 5 cm"
