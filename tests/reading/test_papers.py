import pytest

from chalkproof.reading import recutting
from chalkproof.reading.pages import read_page
from chalkproof.reading.papers import opening_of_a_paper, read_upright
from chalkproof.reading.pictures import decode, picture_from_bytes
from chalkproof.reading.problems import excerpts_in
from chalkproof.reading.read import pages_of, read_pages, read_pictures
from chalkproof.reading.regions import share_inside
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.spec import Region
from chalkproof.spec.excerpt import Excerpt
from chalkproof.system.cancelling import Cancel
from tests.support.papers import equations, numbered, on_a_desk, typeset
from tests.support.printing import encoded
from tests.support.transcripts import problems_in

SHORT = "width: 14cm, height: 7cm, margin: 1cm"


def excerpts(picture):
    return excerpts_in(read_page(page, Cancel()) for page in pages_of(picture))


def box(top, bottom, left=0.1, right=0.9, picture=0):
    return Region(left=left, top=top, right=right, bottom=bottom, picture=picture)


def written(*lines, figures=(), captions=()):
    placed = (TextLine(text, box(0.15 + index / 20, 0.17 + index / 20)) for index, text in enumerate(lines))
    return Transcript(tuple(placed), tuple(figures), tuple(captions))


def test_a_figure_floated_beside_several_problems_goes_to_the_one_that_speaks_of_it():
    text = numbered("Solve $2x = 4$", "In the diagram, find $B C$.", "Solve $3x = 9$")
    found = excerpts(typeset(f"#grid(columns: (1fr, 3.6cm), [{text}], triangle($A$, $B$, $C$))"))
    assert [len(each.figures) for each in found] == [0, 1, 0]
    assert found[1].statement == "2. In the diagram, find $BC$."
    assert max(share_inside(found[1].figures[0], each) for each in found[1].boxes) == pytest.approx(1)


def test_a_figure_under_the_options_is_inside_the_box_of_its_problem():
    first = "Find $A B$.\n\nA. 3 #h(1cm) B. 4\n\n#align(center, triangle($A$, $B$, $C$))"
    one, two = excerpts(typeset(numbered(first, "Solve $3x = 9$")))
    assert (len(one.boxes), len(one.figures), two.figures) == (1, 1, ())
    assert one.figures[0].bottom <= one.boxes[0].bottom <= two.boxes[0].top


def test_figures_in_a_row_go_to_the_problems_that_name_them():
    text = numbered("In Fig. 2, find $E F$.", "In Fig. 1, find $B C$.", "Solve $3x = 9$")
    row = "triangle($A$, $B$, $C$), triangle($D$, $E$, $F$), [Fig. 1], [Fig. 2]"
    found = excerpts(typeset(f"{text}#grid(columns: (1fr, 1fr), align: center, row-gutter: 8pt, {row})"))
    assert [[figure.left > 0.5 for figure in each.figures] for each in found] == [[True], [False], []]
    assert [each.statement for each in found[1:]] == ["2. In the figure, find $BC$.", "3. Solve $3x=9$"]


LEFT, RIGHT = box(0.4, 0.5, 0.1, 0.3), box(0.4, 0.5, 0.6, 0.8)
CHINESE = "1.如图，求$AB$的长.", "2.如图，求$CD$的长.", "3.解方程$2x=4$."


def test_a_caption_names_the_problem():
    captions = TextLine("第2题图", box(0.51, 0.53, 0.1, 0.3)), TextLine("(第1题)", box(0.51, 0.53, 0.6, 0.8))
    found = problems_in([written(*CHINESE, "第$2$题图 (第$1$题)", figures=[LEFT, RIGHT], captions=captions)])
    assert [problem.figures for problem in found] == [(RIGHT,), (LEFT,), ()]
    assert (found[2].text, found[2].uncertainties) == ("解方程$2x = 4$.", ())


def test_a_row_with_no_captions_is_shared_out_in_order_and_in_doubt():
    found = excerpts_in([written(*CHINESE, figures=[RIGHT, LEFT])])
    assert [each.figures for each in found] == [(LEFT,), (RIGHT,), ()]
    assert [[doubt.code for doubt in each.doubts] for each in found] == [["figure_guessed"], ["figure_guessed"], []]


def test_a_figure_at_the_top_of_a_page_belongs_to_the_problem_before():
    top = box(0.02, 0.12)
    found = excerpts_in([written(*CHINESE[:2]), written(CHINESE[2], figures=[top])])
    assert [each.figures for each in found] == [(), (top.but(picture=1),), ()]


@pytest.mark.parametrize(
    ("lines", "statement"),
    [
        (("1. Find the differ$-$", "ence of $5$ and $3$."), "1. Find the difference of $5$ and $3$."),
        (("1. Draw a right-", "angled triangle."), "1. Draw a right-angled triangle."),
        (("1. Find $f(5)$. $[1]$", r"Answer:$\ldots$____", "($2$ marks)"), "1. Find $f(5)$."),
        (("$=$、填空题$($本大题共$2$小题，共$6$", "分$)$", "1.计算$2+3$."), "1. 计算$2+3$."),
    ],
)
def test_what_typesetting_adds_is_taken_out(lines, statement):
    assert [each.statement for each in excerpts_in([written(*lines)])] == [statement]


def test_a_header_is_set_aside_even_where_it_is_read_in_parts():
    def headed(*parts, lines):
        return Transcript((*(TextLine(part, box(0.03, 0.045)) for part in parts), *written(*lines).lines))

    first = headed("Riverside School Mathematics", lines=["1. Solve $x+y=3$"])
    second = headed("Riverside School", "Mathematics", lines=["$x-y=1$"])
    assert [each.statement for each in excerpts_in([first, second])] == ["1. Solve $x+y=3$\n$x-y=1$"]


def test_a_shape_that_is_shown_below_leaves_no_doubt():
    [problem] = problems_in([written("1. In triangle $XYZ$ shown below, $XY=15$, $XZ=8$ and $YZ=17$. Find its area.")])
    assert problem.uncertainties == ()


def test_a_photo_of_two_columns():
    columns = f"#grid(columns: (1fr, 1fr), [{equations(2, 3, 4, 5)}], [{equations(6, 7, 8, 9, start=5)}])"
    found = read_pages(on_a_desk(typeset(columns, SHORT)), Cancel())
    assert [problem.conditions[0].formal for problem in found] == [f"2x = {2 * root}" for root in range(2, 10)]
    assert [problem.regions[0].left > 0.4 for problem in found] == [False] * 4 + [True] * 4


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_page_is_stood_upright(turns):
    lying = decode(typeset(equations(2, 3, 4), "width: 6cm, height: 5cm")).rotate(90 * turns, expand=True)
    page = read_upright(picture_from_bytes(encoded(lying, "PNG"), "scan.png"), Cancel())
    tops = [each.boxes[0].top for each in excerpts_in([page.transcript])]
    assert (page.quarter_turns, len(tops), tops) == (turns, 3, sorted(tops))


def test_one_problem_over_two_pages_is_no_paper():
    assert opening_of_a_paper(pages_of(typeset("Solve $x + y = 3$ #pagebreak() $x - y = 1$")), Cancel()) is None
    assert len(opening_of_a_paper(pages_of(typeset(f"{equations(2, 3)}#pagebreak() Done")), Cancel())) == 1


def test_boxes_that_are_merged_are_read_as_one_problem_from_the_text_layer():
    paper = typeset(numbered("The value of $x + 1$ is", "Find $x$."))
    crops = [paper.but(crop=each) for each in recutting.merged(excerpts(paper)).boxes]
    problem = read_pictures(crops, Cancel())
    assert problem.text == "The value of $x + 1$ is $2$. Find $x$."


def test_a_box_with_no_text_is_the_figure():
    [excerpt] = excerpts_in([written("1. Find $AB$."), Transcript()], as_one=True)
    assert excerpt.figures == (box(0, 1, 0, 1, picture=1),)


def test_a_split_shares_out_the_boxes_and_keeps_the_instruction():
    heading, first, second = box(0, 0.1), box(0.2, 0.6), box(0, 0.2, picture=1)
    upper, lower = recutting.split_at(Excerpt(boxes=(first, second), heading=(heading,), statement="1. x"), first, 0.4)
    assert upper == Excerpt(boxes=(box(0.2, 0.4),), heading=(heading,))
    assert lower == Excerpt(boxes=(box(0.4, 0.6), second), heading=(heading,))


def test_a_new_box_takes_its_place_in_reading_order():
    starts = box(0.1, 0.2, 0.1, 0.4), box(0.7, 0.8, 0.1, 0.4), box(0.1, 0.2, 0.6, 0.9), box(0.1, 0.2, picture=1)
    paper = [Excerpt(boxes=(start,)) for start in starts]
    new = box(0, 0.05, 0.1, 0.4), box(0.4, 0.5, 0.1, 0.4), box(0.4, 0.5, 0.6, 0.9)
    assert [recutting.place_for(each, paper) for each in new] == [0, 1, 3]
