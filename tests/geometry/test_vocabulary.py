import pytest

from chalkproof.geometry import vocabulary, writing
from chalkproof.geometry.circle_measures import CIRCLE_MEASURES
from chalkproof.geometry.measures import MEASURES
from chalkproof.geometry.relations.registry import PREDICATES
from chalkproof.geometry.terms import Term
from chalkproof.system.errors import ChalkproofError
from chalkproof.typesetting.formula import typeset

EXAMPLES = [kind.example for kind in (*PREDICATES, *MEASURES, *CIRCLE_MEASURES)]


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_word_is_described(example):
    assert f"- {example}: " in vocabulary.describe()


@pytest.mark.parametrize(
    "formal",
    [
        *EXAMPLES,
        r"area(ABC) = (2x + 1) \mathrm{cm}^2",
        "∠ABC = 40°30′15″",
        r"\sin \angle BAC = \frac{3}{5}",
        "AB : BC = 3 : 4",
        r"\angle 1 = \angle ABC",
        r"AB \ne AC",
        "least(PA + PB)",
        "on_circle(B, OA)",
        "circle(OA)",
        r"\triangle ABC \cong \triangle DEF",
        "rotation(A'BC', ABC, B)",
        r"AB = 4 \land BC = 5 \lor BC = 4",
        r"2AB \cdot AC \cos ∠BAC \le 3\sqrt{2}",
        r"S_{\triangle ABC}",
    ],
)
def test_a_reading_is_written_back_as_itself_and_can_be_typeset(formal):
    reading = vocabulary.read_formal(formal)
    assert vocabulary.read_formal(writing.formal(reading) if isinstance(reading, Term) else reading.formal()) == reading
    assert typeset(vocabulary.formal_latex(formal)).width > 0


@pytest.mark.parametrize(
    ("formal", "words"),
    [
        ("∠A = 30°", "needs 3 points"),
        ("AA = 3", "names one point"),
        ("midpoint(D, ABC)", r"written as midpoint\(D, AB\)"),
        (r"AB = 3 \mathrm{kg}", "not a unit"),
        (r"∠ABC = 3 \mathrm{cm}", "angle cannot be compared"),
        (r"AB = \ln 2", "not in the vocabulary"),
        ("AB = 1/0", "no value"),
        ("AB = 10^{400}", "no value"),
    ],
)
def test_a_fault_is_named(formal, words):
    with pytest.raises(ChalkproofError, match=words):
        vocabulary.check_formal(formal)
