import pytest
from PySide6.QtGui import QGuiApplication

from chalkproof.gui.prose.paragraphs import Paragraph, Span
from chalkproof.gui.prose.view import ProseView


@pytest.fixture
def show(user):
    def show_one(*paragraphs):
        view = ProseView(user.window.session, margin=10)
        view.setParent(user.window)
        view.setGeometry(0, 300, 280, 200)
        view.show()
        view.display(paragraphs)
        user.wait()
        return view

    return show_one


def test_a_selection_gives_back_the_source_of_its_formulas(show):
    prose = r"𝑥 costs \$3, so $\frac{1}{2}$ of <b>it</b> is $x^2$"
    view = show(Paragraph((Span(prose),), indent=20, number="1."), Paragraph((Span("next"),), indent=20, icon="note"))
    assert "<b>it</b>" in view.toPlainText()
    assert "frac" not in view.toPlainText()
    view.selectAll()
    assert view.selected_prose() == prose + "\nnext"
    view.copy()
    assert r"$\frac{1}{2}$" in QGuiApplication.clipboard().text()


def test_a_formula_that_cannot_be_typeset_is_shown_as_its_source(show):
    assert show(Paragraph((Span(r"$\nosuchcommand{x}$"),))).toPlainText() == r"\nosuchcommand{x}"


def lowest_ink(image, columns):
    ground = image.pixelColor(2, 2).lightness()
    return max(y for y in range(80) for x in columns if abs(image.pixelColor(x, y).lightness() - ground) > 100)


def test_a_formula_with_a_deep_fraction_stands_on_the_line_of_the_text(show):
    view = show(Paragraph((Span(r"H$\mathrm{H}\qquad\frac{a}{\frac{b}{c}}$"),)))
    image = view.window().grab(view.geometry()).toImage()
    formula = 10 + view.fontMetrics().horizontalAdvance("H")
    assert lowest_ink(image, range(10, formula)) == lowest_ink(image, range(formula + 1, formula + 10))


def test_a_long_formula_wraps_and_is_still_copied_whole(show):
    prose = "$" + " = ".join(["(x + 1)(x - 2)"] * 6) + "$"
    view = show(Paragraph((Span(prose),)))
    assert view.document().size().width() <= view.viewport().width()
    view.selectAll()
    assert view.selected_prose() == prose


@pytest.mark.parametrize("words", [8, 11])
def test_a_line_never_ends_on_therefore(show, words):
    prose = "so " * words + "∴ $AB^2 = AC^2 + BC^2$"
    view = show(Paragraph((Span(prose),)))
    layout, sign = view.document().firstBlock().layout(), prose.index("∴")
    assert layout.lineForTextPosition(sign).lineNumber() == layout.lineForTextPosition(sign + 2).lineNumber()
    view.selectAll()
    assert view.selected_prose() == prose


@pytest.mark.parametrize(
    "prose", ["So we get $x = 12$, and ∴ $y = 345$.", "解得$x = 12$，∴ $y = 345$。", "得$x = 12$，∴$y = 345$。"]
)
def test_at_no_width_does_a_mark_begin_a_line_or_a_therefore_end_one(show, prose):
    view = show(Paragraph((Span(prose),)))
    document = view.document()
    for width in range(90, 280, 2):
        document.setTextWidth(width)
        document.size()
        text, layout = document.firstBlock().text(), document.firstBlock().layout()
        for start in (layout.lineAt(number).textStart() for number in range(1, layout.lineCount())):
            assert text[start] not in ".,，。"
            assert not text[:start].rstrip().endswith("∴")
    view.selectAll()
    assert view.selected_prose() == prose.replace("∴$", "∴ $")


def test_a_therefore_in_latex_is_glued_too(show):
    assert show(Paragraph((Span(r"$\therefore$ $x = 1$"),))).document().firstBlock().text() == "∴\u00a0\ufffc"
