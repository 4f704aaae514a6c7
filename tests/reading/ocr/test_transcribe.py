import pytest
from PIL import Image, ImageOps

from chalkproof.reading.ocr.transcribe import transcribe
from chalkproof.system.cancelling import Cancel, CancelledError
from tests.support.printing import LATEX, TEXT_FACES, coloured, compressed, photographed, printed

QUADRATIC = "Solve x² − 7x + 12 = 0"
QUADRATIC_READ = "Solve $x^{2}-7x+12=0$"
TRIANGLE = "In △ABC, ∠C = 90°, AC = 5, BC = 12. Find AB"
TRIANGLE_READ = r"In $\triangle ABC$, $\angle C=90^\circ$, $AC=5$, $BC=12$. Find $AB$"
FIGURE = """#box(width: 110pt, height: 80pt)[
#place(dx: 12pt, dy: 8pt, polygon(stroke: 0.8pt, (0pt, 60pt), (85pt, 60pt), (0pt, 0pt)))
#place[$A$] #place(dy: 68pt)[$C$] #place(dx: 100pt, dy: 68pt)[$B$] #place(dy: 32pt)[5]]"""


def read(image):
    """The text of a picture that must raise no doubt."""
    transcript = transcribe(image, Cancel())
    assert transcript.doubts == (), transcript.text
    return transcript.text


@pytest.mark.parametrize("face", TEXT_FACES)
@pytest.mark.parametrize("pixels", [16, 56])
def test_typed_problems_in_every_face(face, pixels):
    picture = printed(f"{QUADRATIC} \\\n{TRIANGLE}", face=face, pixels=pixels)
    assert read(picture) == f"{QUADRATIC_READ}\n{TRIANGLE_READ}"


@pytest.mark.parametrize(
    ("markup", "latex"),
    [
        ("(m-n)^2 + 2^(x+1)", "(m-n)^{2}+2^{x+1}"),
        ("x_1^2 + e^(x^2)", "x_{1}^{2}+e^{x^{2}}"),
        ("3.75 times 10^(-4)", r"3.75\times 10^{-4}"),
        ("27^(2/3) + log_2 8", r"27^{\frac{2}{3}}+\log_{2}8"),
        ("1/7 + 4/39 div 3/8", r"\frac{1}{7}+\frac{4}{39}\div\frac{3}{8}"),
        ("display((1/x + 1)/(1 - 2/y))", r"\frac{\frac{1}{x}+1}{1-\frac{2}{y}}"),
        ("display((1 + 1/2)^2)", r"(1+\frac{1}{2})^{2}"),
        ("display((-b plus.minus sqrt(b^2 - 4 a c))/(2 a))", r"\frac{-b\pm\sqrt{b^{2}-4ac}}{2a}"),
        ("root(3, 64) - sqrt(87/6)", r"\sqrt[3]{64}-\sqrt{\frac{87}{6}}"),
        ("sqrt(x + sqrt(x + 1))", r"\sqrt{x+\sqrt{x+1}}"),
        ("display(sqrt(x + sqrt(x^2 + 3x + 17)))", r"\sqrt{x+\sqrt{x^{2}+3x+17}}"),
        ("cases(x + y + z = 6, 2x - y = 0, x + z = 4)", r"\begin{cases} x+y+z=6 \\ 2x-y=0 \\ x+z=4 \end{cases}"),
        ("|2x - 1| <= 11", r"|2x-1|\le 11"),
        ("2 sin theta != pi", r"2\sin\theta\ne\pi"),
        ("A B perp C D", r"AB\perp CD"),
        ("M N parallel Q R", r"MN\parallel QR"),
        ("display(integral_0^1 x^2 dif x)", r"\int_{0}^{1}x^{2}dx"),
        ("integral (3x + 1) dif x", r"\int(3x+1)dx"),
        ("display(sum_(k=1)^10 k^2)", r"\sum_{k=1}^{10}k^{2}"),
        ("display(lim_(x -> 0) (sin x)/x)", r"\lim_{x\to 0}\frac{\sin x}{x}"),
        ("mat(1, -2; 30, 4)", r"\begin{pmatrix} 1 & -2 \\ 30 & 4 \end{pmatrix}"),
        ("0.dot(3) + 0.overline(6)", r"0.\dot{3}+0.\overline{6}"),
        ("arrow(a) + 2 arrow(b) = arrow(A B)", r"\vec{a}+2\vec{b}=\overrightarrow{AB}"),
        ("overline(z) + f'(x)", r"\overline{z}+f'(x)"),
        ('mat(delim: "|", 1, 2; 3, 4)', r"\begin{vmatrix} 1 & 2 \\ 3 & 4 \end{vmatrix}"),
        ("x in A inter B subset.eq C", r"x\in A\cap B\subseteq C"),
        ("log_(1/2) 8 + 2^0.5", r"\log_{\frac{1}{2}}8+2^{0.5}"),
        ("1 + 2 + dots.c + n", r"1+2+\ldots+n"),
        ("(pi - 3)^0 + cos 45 degree", r"(\pi-3)^{0}+\cos 45^\circ"),
        ("5! >= 120", r"5!\ge 120"),
    ],
)
def test_typeset_maths(markup, latex):
    assert read(printed(f"Consider ${markup}$", pixels=28)) == f"Consider ${latex}$"


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("$display(3/4)$", r"$\frac{3}{4}$"),
        ("$sqrt(16)$", r"$\sqrt{16}$"),
        ("8\\. Solve $2x = 9$", "8. Solve $2x=9$"),
        ("- Solve $2x = 9$", "Solve $2x=9$"),
        ("#underline[Solve the equation] $2x = 9$", "Solve the equation $2x=9$"),
        ("(b) Find a if $a + 1 = 2$.", "(b) Find $a$ if $a+1=2$."),
        ("Factor using $x = 1$", "Factor using $x=1$"),
        ("The binomial coefficient $display(binom(5, 2))$", r"The binomial coefficient $\binom{5}{2}$"),
        ("The vector $vec(5, 2)$", r"The vector $\begin{pmatrix} 5 \\ 2 \end{pmatrix}$"),
        ("Simplify $sqrt(3)/(sqrt(x) + 1)$", r"Simplify $\frac{\sqrt{3}}{\sqrt{x}+1}$"),
        ("已知$cases(x > 2, x < 5)$，求整数解", r"已知$\begin{cases} x>2 \\ x<5 \end{cases}$，求整数解"),
        ("A pen costs \\$3.", r"A pen costs \$3."),
        ("Solve \\\n$4p + 3q = 72$ \\\n$7p - q = -14$", "Solve\n$4p+3q=72$\n$7p-q=-14$"),
        ("Solve $x + y = 3$ #h(2em) $x - y = 1$", "Solve $x+y=3$ $x-y=1$"),
        ("解方程：$3x^2 - 12 = 0$", "解方程：$3x^{2}-12=0$"),
        ("一个三角形的周长是\\_\\_\\_\\_。", "一个三角形的周长是____。"),
        ("已知$cases(x = 2, y = 1)$是方程的解", r"已知$\begin{cases} x=2 \\ y=1 \end{cases}$是方程的解"),
    ],
)
def test_words_and_maths_are_told_apart(markup, text):
    assert read(printed(markup)) == text


@pytest.mark.parametrize(
    ("markup", "latex"),
    [("3x^2 - 2x y + y^3", "3x^{2}-2xy+y^{3}"), ("(2 + 5i)/(3 - 2i)", r"\frac{2+5i}{3-2i}")],
)
def test_coarse_print(markup, latex):
    assert read(printed(f"Simplify ${markup}$", pixels=15)) == f"Simplify ${latex}$"


def test_options_whose_fractions_touch():
    options = "#set par(leading: 6.4pt)\nA. $3/5$ \\\nB. $4/7$ \\\nC. $2/9$"
    assert read(printed(f"Which is the least?\n\n{options}")).splitlines()[1:] == [
        r"A. $\frac{3}{5}$",
        r"B. $\frac{4}{7}$",
        r"C. $\frac{2}{9}$",
    ]


def test_a_table_is_read_row_by_row():
    picture = printed("Find the mean.\n#table(columns: 3, inset: 9pt)[Score][2][5][Frequency][7][3]")
    assert transcribe(picture, Cancel()).text == "Find the mean.\nScore $2$ $5$\nFrequency $7$ $3$"


def test_a_bold_letter_is_not_taken_for_a_block_of_colour():
    assert read(printed(f"*{TRIANGLE}*", face="DejaVu Sans", pixels=28)) == TRIANGLE_READ


@pytest.mark.parametrize(
    "wear",
    [
        lambda image: coloured(image, "#ddd", "#202124"),
        lambda image: coloured(image, "white", "#2a6ad0"),
        lambda image: coloured(image, "#888", "#eee"),
        compressed,
        lambda image: photographed(image, -3),
        lambda image: photographed(image, 97),
        lambda image: image.rotate(180),
        lambda image: image.rotate(270, expand=True),
        lambda image: image.crop(ImageOps.invert(image).getbbox()),
        lambda image: ImageOps.expand(image, 700, "white"),
    ],
    ids=["dark", "blue", "faded", "jpeg", "photo", "sideways photo", "upside down", "sideways", "trimmed", "margins"],
)
def test_wear_changes_nothing(wear):
    assert read(wear(printed("Solve $x^2 - 7x + 12 = 0$", pixels=32))) == QUADRATIC_READ


@pytest.mark.parametrize(
    "around",
    [
        "%s\n\n" + FIGURE,
        f"#grid(columns: 2, gutter: 14pt, align: horizon)[%s][{FIGURE}]",
        "#rect(inset: 10pt, radius: 5pt)[%s]",
        "#rect(inset: 10pt, fill: luma(30), text(white)[%s])",
        "%s\n\n#line(length: 260pt) #rect(width: 120pt, height: 22pt)",
    ],
    ids=["figure below", "figure beside", "frame", "dark card", "rule and answer box"],
)
def test_drawings_are_not_text(around):
    assert read(printed(around % QUADRATIC, face="DejaVu Sans")) == QUADRATIC_READ


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (640, 240)])
def test_a_blank_picture_has_no_text(size):
    assert read(Image.new("RGB", size, "grey")) == ""


@pytest.mark.parametrize("markup", ["display(integral_C x dif x)", "binom(5, 2)", "2 suit.club 3"])
def test_what_cannot_be_read_raises_a_doubt(markup):
    assert transcribe(printed(f"Evaluate ${markup}$", face=LATEX), Cancel()).doubts


@pytest.mark.parametrize(("markup", "word"), [("Solve $3x = 180$", "edge"), ("解方程$3x = 180$", "边缘")])
def test_text_cut_by_the_edge_is_doubted_in_its_own_language(markup, word):
    picture = printed(markup)
    doubt = transcribe(picture.crop((0, 0, picture.width - 33, picture.height)), Cancel()).doubts[-1]
    assert (doubt.kind, word in doubt.message) == ("doubtful", True)
    assert doubt.region.left > 0.8


def test_regions_are_on_the_picture_as_given():
    picture = ImageOps.expand(printed(QUADRATIC), (0, 0, 0, 300), "white").rotate(90, expand=True)
    left, top, right, bottom = ImageOps.invert(picture).getbbox()
    region = transcribe(picture, Cancel()).lines[0].region
    found = (region.left, region.top, region.right, region.bottom)
    assert [share * side for share, side in zip(found, picture.size * 2, strict=True)] == pytest.approx(
        [left, top, right, bottom], abs=3
    )


def test_a_cancel_stops_the_reading_part_way():
    class CancelledLater(Cancel):
        checks = 0

        def check(self):
            self.checks += 1
            if self.checks > 5:
                raise CancelledError

    with pytest.raises(CancelledError):
        transcribe(printed(TRIANGLE), CancelledLater())
