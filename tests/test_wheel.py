import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support.works import TRIANGLE

ROOT = Path(__file__).parents[1]


def test_the_wheel_works_away_from_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")

    def python(*words):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
        return subprocess.check_output([sys.executable, *words], cwd=tmp_path, env=environment, text=True)

    icons = Path(python("-c", "from chalkproof.system.folders import resource; print(resource('icons'))").strip())
    assert icons.is_relative_to(tmp_path)
    assert any(icons.glob("*.svg"))
    assert json.loads(python("-m", "chalkproof", "solve", "--json", "--text", TRIANGLE))["verdict"] == "verified"
