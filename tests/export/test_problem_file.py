import json
import zipfile

import pytest

from chalkproof.export.problem_file import open_problem, save_problem
from chalkproof.reading.pictures import open_picture
from chalkproof.spec import Stage, Work
from chalkproof.system.errors import InputError
from tests.support.works import IMAGES, TRIANGLE, worked


@pytest.fixture
def saved(shared_pipeline, tmp_path):
    picture = open_picture(IMAGES / "quadratic.png").but(quarter_turns=1)
    work = worked(shared_pipeline, Work(statement=TRIANGLE, pictures=(picture,)))
    save_problem(work, tmp_path / "one.chalkproof")
    return work, tmp_path / "one.chalkproof"


def rewrite(path, change):
    with zipfile.ZipFile(path) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(entries["problem.json"])
    change(manifest)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in {**entries, "problem.json": json.dumps(manifest)}.items():
            archive.writestr(name, data)


def test_everything_comes_back_with_the_picture_untouched(saved):
    work, path = saved
    assert open_problem(path) == work.edited(Stage.VALIDATE)
    assert open_problem(path).pictures[0].data == (IMAGES / "quadratic.png").read_bytes()


def test_a_saved_verdict_is_checked_again(saved, shared_pipeline):
    _, path = saved
    rewrite(path, lambda manifest: manifest["work"]["solution"]["answers"][0].update(latex="14", value=14))
    assert open_problem(path).verdict == "unchecked"
    assert worked(shared_pipeline, open_problem(path)).verdict == "contradicted"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda manifest: manifest.update(version=99), "newer Chalkproof"),
        (lambda manifest: manifest.update(version="one"), "damaged"),
        (lambda manifest: manifest.pop("work"), "damaged"),
        (lambda manifest: manifest["work"]["problem"].update(text=3), "problem.text"),
    ],
)
def test_a_file_that_cannot_be_opened_says_why(saved, change, message):
    _, path = saved
    rewrite(path, change)
    with pytest.raises(InputError, match=message):
        open_problem(path)


def test_a_cut_off_file_is_damaged(saved):
    _, path = saved
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(InputError, match="damaged"):
        open_problem(path)
