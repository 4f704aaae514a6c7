from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from chalkproof.reading.pictures import crop_edges
from tests.support.printed_figures import picture_of, right_triangle


def test_a_traced_figure_starts_over_its_scan(user):
    image = QImage.fromData(picture_of(right_triangle(), "Find AC.").data)
    user.paste(image)
    canvas, problem = user.panes.canvas, user.work.problem
    user.wait_until(lambda: not canvas.scan.item.pixmap().isNull())
    assert canvas.scan.shown.isChecked()
    left, top, *_ = crop_edges((image.width(), image.height()), problem.figures[0])
    drawn = {handle.name: QPointF(*handle.position) for handle in canvas.view.item.figure.handles}
    for point in problem.positions:
        across, down = problem.overlay.place_of(point)
        printed = canvas.scan.item.mapToScene(QPointF(across * image.width() - left, down * image.height() - top))
        assert (printed - drawn[point.name]).manhattanLength() < 0.01 * canvas.view.item.figure.box.width
