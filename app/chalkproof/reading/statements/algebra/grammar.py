"""The topics that the algebra grammar knows."""

from functools import cache

from chalkproof.reading.statements.algebra.lexicon.angles import ANGLES
from chalkproof.reading.statements.algebra.lexicon.arithmetic import ARITHMETIC
from chalkproof.reading.statements.algebra.lexicon.calculus import CALCULUS
from chalkproof.reading.statements.algebra.lexicon.choices import CHOICES
from chalkproof.reading.statements.algebra.lexicon.demands import DEMANDS
from chalkproof.reading.statements.algebra.lexicon.drawing import DRAWING
from chalkproof.reading.statements.algebra.lexicon.draws import DRAWS
from chalkproof.reading.statements.algebra.lexicon.equations import EQUATIONS
from chalkproof.reading.statements.algebra.lexicon.events import EVENTS
from chalkproof.reading.statements.algebra.lexicon.expansions import EXPANSIONS
from chalkproof.reading.statements.algebra.lexicon.features import FEATURES
from chalkproof.reading.statements.algebra.lexicon.forms import FORMS
from chalkproof.reading.statements.algebra.lexicon.functions import FUNCTIONS
from chalkproof.reading.statements.algebra.lexicon.graphs import GRAPHS
from chalkproof.reading.statements.algebra.lexicon.logic import LOGIC
from chalkproof.reading.statements.algebra.lexicon.number_puzzles import NUMBER_PUZZLES
from chalkproof.reading.statements.algebra.lexicon.polynomials import POLYNOMIALS
from chalkproof.reading.statements.algebra.lexicon.properties import PROPERTIES
from chalkproof.reading.statements.algebra.lexicon.proportion import PROPORTION
from chalkproof.reading.statements.algebra.lexicon.quantifiers import QUANTIFIERS
from chalkproof.reading.statements.algebra.lexicon.rewriting import REWRITING
from chalkproof.reading.statements.algebra.lexicon.roots import ROOTS
from chalkproof.reading.statements.algebra.lexicon.sentences import SENTENCES
from chalkproof.reading.statements.algebra.lexicon.sequence_terms import SEQUENCE_TERMS
from chalkproof.reading.statements.algebra.lexicon.sequences import SEQUENCES
from chalkproof.reading.statements.algebra.lexicon.sets import SET_WORDS
from chalkproof.reading.statements.algebra.lexicon.statistics import STATISTIC_WORDS
from chalkproof.reading.statements.algebra.lexicon.trigonometry import TRIGONOMETRY
from chalkproof.reading.statements.algebra.lexicon.whole_numbers import WHOLE_NUMBERS
from chalkproof.reading.statements.chart import Grammar

LEXICONS = (
    SEQUENCE_TERMS,
    DRAWS,
    EVENTS,
    LOGIC,
    SEQUENCES,
    EXPANSIONS,
    STATISTIC_WORDS,
    SET_WORDS,
    WHOLE_NUMBERS,
    SENTENCES,
    ARITHMETIC,
    ANGLES,
    PROPERTIES,
    EQUATIONS,
    REWRITING,
    DEMANDS,
    DRAWING,
    FORMS,
    POLYNOMIALS,
    ROOTS,
    PROPORTION,
    NUMBER_PUZZLES,
    CHOICES,
    FUNCTIONS,
    FEATURES,
    GRAPHS,
    QUANTIFIERS,
    CALCULUS,
    TRIGONOMETRY,
)


@cache
def grammar() -> Grammar:
    return Grammar(LEXICONS)
