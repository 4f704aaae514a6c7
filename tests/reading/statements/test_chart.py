import pytest

from chalkproof.reading.statements.chart import Grammar
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import prose, tokenise


@pytest.fixture
def grammar():
    lexicon = Lexicon()
    lexicon.add("value", "<maths>", lambda token: int(token.text) if token.text.isdigit() else None)
    lexicon.add("value", "<value> (less|减) <value>", lambda first, second: first - second)
    lexicon.add("value", "take <value:part> [away] from <value:whole>", lambda whole, part: whole - part)
    return Grammar([lexicon])


@pytest.mark.parametrize("text", ["9 less 4", "9减4", "take 4 from 9", "Take 4 away from 9"])
def test_wordings(grammar, text):
    assert grammar.meanings(tokenise(text), "value") == (5,)


def test_an_ambiguous_phrase_keeps_its_meanings(grammar):
    assert set(grammar.meanings(tokenise("9 less 4 less 1"), "value")) == {4, 6}


def test_a_cover_accounts_for_every_token(grammar):
    cover = grammar.cover(tokenise("9 less 4 apples please 7"), "value")
    assert [(prose(phrase.tokens), phrase.meanings) for phrase in cover] == [
        ("$9$ less $4$", (5,)),
        ("apples please", ()),
        ("$7$", (7,)),
    ]


@pytest.mark.parametrize("wording", ["[only]", "(open", "shut]"])
def test_a_faulty_wording_is_refused(wording):
    lexicon = Lexicon()
    lexicon.words("value", 1, wording)
    with pytest.raises(ValueError, match="wording"):
        Grammar([lexicon])
