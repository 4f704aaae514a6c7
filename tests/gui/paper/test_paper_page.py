import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from chalkproof.library.papers.store import add_typed_paper
from chalkproof.reading.pictures import decode
from chalkproof.spec import Preferences
from tests.support.papers import equations, numbered, typeset
from tests.support.printing import encoded
from tests.support.window import LEFT


class Teacher:
    """A user on the Paper page."""

    def __init__(self, user):
        self.user, self.page = user, user.window.pages.page
        self.view = self.page.pages.view

    @property
    def entries(self):
        return self.page.paper.overview.entries

    @property
    def statements(self):
        return [entry.statement for entry in self.entries]

    def box(self, index):
        return self.view.box_of(self.entries[index].excerpt.boxes[0]).toRect()

    def click(self, point, keys=Qt.KeyboardModifier.NoModifier):
        QTest.mouseClick(self.view.viewport(), LEFT, keys, point)
        self.user.wait()

    def draw(self, box):
        self.user.drag(self.view.viewport(), box.topLeft(), (box.width(), box.height()))


@pytest.fixture
def opened(user, tmp_path):
    def open_file(name, data):
        (tmp_path / name).write_bytes(data)
        user.open(tmp_path / name)
        return Teacher(user)

    return open_file


@pytest.fixture
def teacher(opened):
    return opened("paper.pdf", typeset(numbered("Solve $2x = 4$", "Describe a cat.", "Solve $2x = 14$")).data)


def test_what_needs_a_look_is_listed_first_and_a_problem_opens_with_its_neighbours_a_key_away(teacher):
    user, problems = teacher.user, teacher.page.problems
    assert problems.summary.text() == "2 of 3 verified · 1 needs a look"
    assert problems.listing.model().ids == [teacher.entries[index].id for index in (1, 0, 2)]
    teacher.click(teacher.box(0).center())
    user.click("Open problem")
    assert (user.verdict, user.answers) == ("Verified", ["2"])
    user.press("Ctrl+PgDown")
    user.press("Ctrl+PgDown")
    assert (user.verdict, user.answers) == ("Verified", ["7"])
    user.click("Back to the paper")
    assert teacher.page.chosen_problem_ids == [teacher.entries[2].problem_id]


def test_boxes_are_deleted_drawn_and_split_and_all_of_it_is_undone(teacher):
    user, before = teacher.user, teacher.entries
    both, third = teacher.box(0) | teacher.box(1), teacher.box(2)
    teacher.click(teacher.box(0).center())
    teacher.click(teacher.box(1).center(), Qt.KeyboardModifier.ControlModifier)
    user.press("Del")
    assert teacher.entries == before[2:]
    user.click("Add")
    teacher.draw(both)
    assert "2 problems" in teacher.entries[0].trouble
    user.click("Split")
    teacher.click(both.center())
    assert teacher.statements == [entry.statement for entry in before]
    assert (teacher.entries[0].standing, teacher.entries[2], teacher.box(2)) == ("verified", before[2], third)
    for _ in range(3):
        user.press("Ctrl+Z")
    assert teacher.entries == before


def test_dragging_an_edge_reads_the_box_again(opened):
    teacher = opened("paper.pdf", typeset(numbered("Solve $2x = 4 #h(1cm) + 6$", "Solve $2x = 14$")).data)
    teacher.click(teacher.box(0).center())
    box = teacher.box(0)
    teacher.user.drag(teacher.view.viewport(), QPoint(box.right(), box.center().y()), (-box.width() // 3, 0))
    assert teacher.statements == ["Solve $2x = 4$", "Solve $2x = 14$"]


def test_a_text_file_is_a_paper_whose_problems_merge_and_split(opened):
    teacher = opened("作业.txt", "1. 解方程 2x = 4\r\n2. 解方程 2x = 6\r\n".encode("gbk"))
    user, before = teacher.user, teacher.statements
    assert [entry.standing for entry in teacher.entries] == ["verified"] * 2
    teacher.page.problems.listing.selectAll()
    user.click("Merge")
    assert len(teacher.entries) == 1
    QTest.keyClick(teacher.page.pages.text, Qt.Key.Key_Down)
    user.click("Split")
    assert teacher.statements == before


def test_a_file_with_one_problem_is_no_paper(user, tmp_path):
    (tmp_path / "one.md").write_text("Solve 2x = 4")
    (tmp_path / "one.pdf").write_bytes(typeset("Solve $2x = 6$").data)
    for name, answer in (("one.md", "2"), ("one.pdf", "3")):
        user.open(tmp_path / name)
        assert (user.window.pages.name, user.answers) == ("problem", [answer])


def test_a_pasted_picture_of_several_problems_becomes_a_paper_and_the_open_problem_stays(solved):
    work, scan = solved.work, decode(typeset(equations(2, 3), "width: 6cm, height: 4cm"))
    solved.paste(QImage.fromData(encoded(scan, "PNG")))
    assert [entry.standing for entry in Teacher(solved).entries] == ["verified"] * 2
    assert solved.work == work


def test_stopping_and_continuing(user, gate):
    user.paste("1. Solve 2x = 4\n2. Solve 2x = 6", wait=False)
    user.wait_until(gate.reached.is_set)
    user.click("Stop", wait=False)
    gate.open.set()
    user.wait()
    assert Teacher(user).page.problems.summary.text() == "0 of 2 problems done"
    user.click("Continue")
    assert Teacher(user).page.problems.summary.text() == "2 of 2 verified"


def test_an_unfinished_paper_is_offered_at_the_start(user):
    add_typed_paper(user.window.session.shelf.library(), "a.txt", b"a", ["Solve 2x = 4", "Solve 2x = 6"], Preferences())
    user.window.warm_up()
    user.wait()
    assert user.notice == "A paper was left unfinished a.txt"
    user.click("Continue")
    assert Teacher(user).page.paper.overview.is_finished


def test_boxes_are_split_and_drawn_with_the_keys(teacher):
    user = teacher.user
    teacher.page.problems.pick(teacher.entries[0].id)
    before = teacher.box(0)
    for key in ("R", "Return", *["Shift+Right"] * 8, "Shift+Down", "Shift+Down", "Return"):
        user.press(key)
    assert abs(teacher.box(0).width() - 288) <= 2
    assert (teacher.box(0).topLeft() - before.topLeft()).manhattanLength() <= 2
    for key in ("S", "Down", "Return"):
        user.press(key)
    assert len(teacher.entries) == 4
