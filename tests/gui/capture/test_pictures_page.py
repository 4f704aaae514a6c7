import pytest
from PIL import Image
from PySide6.QtCore import QPointF

from chalkproof.system.folders import resource


def sample(name):
    return Image.open(resource("samples", name)).convert("RGB")


def test_cropping_reads_only_the_box_and_the_box_turns_with_the_picture(user, tmp_path):
    page = Image.new("RGB", (800, 400), "white")
    page.paste(sample("quadratic.png"), (0, 0))
    page.paste(sample("triangle.png"), (0, 200))
    page.save(tmp_path / "page.png")
    user.open(tmp_path / "page.png")
    user.click("Crop")
    view = user.panes.capture.pictures.view
    start, end = view.mapFromScene(QPointF(-9, -9)), view.mapFromScene(QPointF(600, 160))
    user.drag(view.viewport(), start, (end - start).toTuple())
    crop = user.work.pictures[0].crop
    assert (crop.left, crop.top, crop.right, crop.bottom) == pytest.approx((0, 0, 0.75, 0.4), abs=0.02)
    assert user.answers == ["3, 4"]
    user.click("Rotate")
    crop = user.work.pictures[0].crop
    assert (crop.left, crop.top, crop.right, crop.bottom) == pytest.approx((0.6, 0, 1, 0.75), abs=0.02)
    assert user.work.pictures[0].data == (tmp_path / "page.png").read_bytes()


def test_the_page_of_a_pdf_is_chosen_under_the_picture(user, tmp_path):
    pages = {"save_all": True, "append_images": [sample("triangle.png")], "resolution": 200, "quality": 95}
    sample("quadratic.png").save(tmp_path / "paper.pdf", **pages)
    user.open(tmp_path / "paper.pdf")
    assert "page 1 of 2" in user.notice
    user.panes.capture.pictures.page.stepUp()
    user.wait()
    assert (user.work.pictures[0].page, user.answers) == (1, ["13"])


def test_removing_the_last_picture_empties_the_window(user):
    user.open(resource("samples", "quadratic.png"))
    user.click("Remove this picture")
    assert user.window.welcome.isVisible()
