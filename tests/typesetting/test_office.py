from xml.etree import ElementTree

import pytest

from chalkproof.typesetting import vocabulary
from chalkproof.typesetting.mathml import maths_to_mathml
from chalkproof.typesetting.omml import maths_to_omml


def outline(element):
    """Its structure and its text, without the properties."""
    name = element.tag.partition("}")[2]
    inside = (element.text or "") + "".join(outline(child) for child in element if not child.tag.endswith("Pr"))
    return inside if name in ("oMath", "math", "r", "t", "mi", "mo", "mn", "mrow") else f"{name}({inside})"


@pytest.mark.parametrize(
    ("latex", "word", "mathml"),
    [
        (r"\frac{1}{2}", "f(num(1)den(2))", "mfrac(12)"),
        (r"\sqrt{x}", "rad(deg()e(x))", "msqrt(x)"),
        (r"\sqrt[3]{x}", "rad(deg(3)e(x))", "mroot(x3)"),
        (r"\vec{a}", "acc(e(a))", "mover(a\u20d7)"),
        ("10^{-3}", "sSup(e(10)sup(−3))", "msup(10−3)"),
        ("(x+1)^2", "sSup(e(d(e(x+1)))sup(2))", "msup(mfenced(x+1)2)"),
        ("|x|_1^2", "sSubSup(e(d(e(x)))sub(1)sup(2))", "msubsup(mfenced(x)12)"),
        (r"\sum_{k}^{n} k = s", "nary(sub(k)sup(n)e(k))=s", "munderover(∑kn)k=s"),
        (
            r"\begin{aligned}a&=b\\&=c\end{aligned}",
            "m(mr(e(a)e(=b))mr(e()e(=c)))",
            "mtable(mtr(mtd(a)mtd(=b))mtr(mtd()mtd(=c)))",
        ),
        ("\\text{<b>&\x07}", "<b>& ", "mtext(<b>& )"),
    ],
)
def test_a_formula_keeps_its_structure(latex, word, mathml):
    assert outline(ElementTree.fromstring(maths_to_omml(latex))) == word
    assert outline(ElementTree.fromstring(maths_to_mathml(latex))) == mathml


@pytest.mark.parametrize("write", [maths_to_omml, maths_to_mathml])
def test_every_allowed_command_keeps_its_arguments(write):
    for table in (
        vocabulary.STYLES,
        vocabulary.SWITCHES,
        vocabulary.MARKS,
        vocabulary.WITH_TWO_ARGUMENTS,
        vocabulary.SYMBOLS,
    ):
        for name in table:
            assert {"7", "8"} <= set("".join(ElementTree.fromstring(write(name + "{7}{8}")).itertext())), name
