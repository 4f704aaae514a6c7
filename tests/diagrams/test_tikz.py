import re
import shutil
import subprocess
import sys

import pytest

from chalkproof.diagrams import figures
from chalkproof.diagrams.tikz import to_tikz
from tests.support.plots import drawn


def test_every_shape_and_label_is_one_path_and_no_words_reach_tex():
    scene = figures.scene_of(drawn("画出扇形图：甲 3，乙 5。")[1])
    picture = to_tikz(scene)
    assert picture.isascii()
    assert len(re.findall(r"\\(?:fill|draw)\[", picture)) == len(scene.shapes) + len(scene.labels)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex and TikZ")
def test_the_command_writes_a_picture_that_compiles(tmp_path):
    command = [sys.executable, "-m", "chalkproof", "solve", "--text", "Sketch y = 2/(x + 1).", "--format", "tikz"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    page = r"\documentclass{article}\usepackage{tikz}\begin{document}\input{problem.tikz}\end{document}"
    (tmp_path / "page.tex").write_text(page)
    subprocess.run(["pdflatex", "-halt-on-error", "page.tex"], cwd=tmp_path, check=True, capture_output=True)
    assert (tmp_path / "page.pdf").stat().st_size > 3000
