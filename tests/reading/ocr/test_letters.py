import re

import pytest

from chalkproof.reading.ocr.context import in_context
from chalkproof.reading.ocr.marks import Box
from chalkproof.reading.ocr.prose import prose
from chalkproof.reading.ocr.tokens import Token
from chalkproof.reading.ocr.transcribe import transcribe
from chalkproof.reading.ocr.usage import with_letters_as_used
from chalkproof.system.cancelling import Cancel
from tests.support.printing import printed


def row_of(text):
    """`[s/S]` is an s that may be an S, and `√` takes the next character under a root."""
    row, left = [], 0
    for space, root, letter, twin, plain in re.findall(r"( ?)(√?)(?:\[(.)/(.)\]|(.))", text):
        left += 42 if space else 22
        token = Token(letter or plain, Box(left, 0, left + 20, 30), bool(space), twin=twin, scores={letter or plain: 1})
        rooted = Token(rf"\sqrt{{{token.text}}}", token.box, bool(space), template=r"\sqrt{%s}", rows=((token,),))
        row.append(rooted if root else token)
    return row


@pytest.mark.parametrize(
    ("lines", "last", "doubted"),
    [
        (["P=4", "√[p/P]"], r"$\sqrt{P}$", []),
        (["p=4", "√[P/p]"], r"$\sqrt{p}$", []),
        (["P=2p", "√[p/P]"], r"$\sqrt{p}$", ["p"]),
        (["点P在y=2px上", "√[P/p]"], r"$\sqrt{p}$", []),
        (["Solve sin x=1", "√[s/S]+√[S/s]"], r"$\sqrt{s}+\sqrt{S}$", ["s", "S"]),
        (["C. 4", "√[c/C]"], r"$\sqrt{c}$", []),
        (["1. S=4", "2. s=9", "√[S/s]"], r"$\sqrt{s}$", []),
        (["tan α=2", "√[a/α]"], r"$\sqrt{\alpha}$", []),
        (["tan α=a", "√[a/α]"], r"$\sqrt{a}$", ["a"]),
        (["a=2", "3+α"], r"$3+\alpha$", ["α"]),
        (["x=2", "3Xy"], "$3Xy$", ["X"]),
        (["点P在y=2px上", "pQ=3"], "$pQ=3$", ["p"]),
        (["x=2", "3Vy"], "$3Vy$", []),
        (["s=2", "√[8/s]"], r"$\sqrt{s}$", []),
    ],
)
def test_a_letter_that_may_be_its_twin_goes_by_its_use(lines, last, doubted):
    row = with_letters_as_used([row_of(line) for line in lines])[-1]
    assert (prose(row), [doubt.source for token in row for doubt in token.doubts]) == (last, doubted)


@pytest.mark.parametrize(
    ("seen", "meant"),
    [
        ("M是C⊥-点", "$M$是$C$上一点"),
        ("在圆⊥运动", "在圆上运动"),
        ("PA⊥平面ABC", r"$PA\perp$平面$ABC$"),
        ("直线|过原点,且|与圆相切", "直线$l$过原点，且$l$与圆相切"),
        ("则|a|的值", "则$|a|$的值"),
        ("the line / is level", "the line $l$ is level"),
        ("if g (x) = 2", "if $g(x)=2$"),
        ("is 4.5 ×", r"is $4.5\times$"),
        ("电阻R_1=5", "电阻$R_{1}=5$"),
        ("电流为5A·求功率", "电流为$5A$.求功率"),
        ("the value ofx wheref(x)=1", "the value of $x$ where $f(x)=1$"),
    ],
)
def test_look_alikes_go_by_their_neighbours(seen, meant):
    assert prose(in_context(row_of(seen), 30, nested=False)) == meant


@pytest.mark.parametrize(
    ("markup", "latex"),
    [
        ("v + V/3 + 2^v", r"v+\frac{V}{3}+2^{v}"),
        ("S_6/S_3 + c/a", r"\frac{S_{6}}{S_{3}}+\frac{c}{a}"),
        ("2 alpha + 1/alpha", r"2\alpha+\frac{1}{\alpha}"),
        ("C_U A + 3^p + e^0.1", r"C_{U}A+3^{p}+e^{0.1}"),
    ],
)
def test_the_size_of_a_letter_tells_its_case(markup, latex):
    transcript = transcribe(printed(f"Consider ${markup}$"), Cancel())
    assert (transcript.text, transcript.doubts) == (f"Consider ${latex}$", ())
