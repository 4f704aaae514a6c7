from chalkproof.gui.inspector.fields import read_formal
from chalkproof.gui.inspector.situations import situation_words
from chalkproof.physics.notation import parse_situation
from chalkproof.reading.statements.read import read_statement


def test_a_situation_is_named_in_both_languages():
    assert situation_words(parse_situation("incline")) == ("incline", "斜面")
    assert situation_words(parse_situation("series(R_1, parallel(R_2, R_3))")).zh.startswith("串联（$R_{1}$，并联（")


def test_a_figure_that_is_asked_for_is_named():
    problem = read_statement("A cart accelerates from rest at 3 m/s^2 for 4 s. Draw its s-t graph.")
    assert read_formal(problem, problem.questions[0].targets[0]).prose == "Displacement–time graph"
