from chalkproof.maths.parser import parse
from chalkproof.reading.statements.algebra.meanings import choosing


def test_what_the_options_are_tested_for_is_not_also_given():
    clause = choosing(parse(r"x > 0 \land y > 0"), parse("x > 0"), parse("a = 2"))
    assert clause.givens == (parse("a = 2"),)
