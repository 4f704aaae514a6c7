from pathlib import Path

from chalkproof.cli.schemas import schemas


def test_the_schemas_are_current():
    folder = Path(__file__).parents[2] / "schemas"
    written = {path.name: path.read_text("utf-8") for path in folder.glob("*.json")}
    assert written == schemas(), "run: python -m chalkproof.cli.schemas schemas"
