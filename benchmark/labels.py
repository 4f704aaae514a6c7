"""Counts the figures in which a label touches a stroke or another label.

Reads `solve` requests with a `problem` on stdin, such as those that `benchmark.geometry3k` writes.
With `--sheet FILE`, also draws the first 60 figures on one PNG.
"""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from benchmark.collisions import collisions
from chalkproof import api
from chalkproof.diagrams import figures
from chalkproof.diagrams.png import to_png
from chalkproof.diagrams.scene import Scene
from chalkproof.spec import ProblemSpec

_SHEET_COLUMNS, _SHEET_ROWS = 6, 10
_CELL_WIDTH, _CELL_HEIGHT = 400, 330


def _scenes(lines: Iterable[str]) -> Iterator[tuple[str, Scene | None]]:
    """The solution layer, which has the most labels."""
    with api.Chalkproof() as program:
        for number, request in enumerate(map(json.loads, filter(str.strip, lines)), start=1):
            diagram = program.solve(problem=ProblemSpec.model_validate(request["problem"]), engine="builtin").diagram
            yield str(request.get("id", number)), figures.scene_of(diagram) if diagram else None


def _contact_sheet(scenes: Sequence[tuple[str, Scene]]) -> Image.Image:
    sheet = Image.new("RGB", (_SHEET_COLUMNS * _CELL_WIDTH, _SHEET_ROWS * _CELL_HEIGHT), "white")
    for index, (name, scene) in enumerate(scenes[: _SHEET_COLUMNS * _SHEET_ROWS]):
        left, top = index % _SHEET_COLUMNS * _CELL_WIDTH, index // _SHEET_COLUMNS * _CELL_HEIGHT
        picture = Image.open(BytesIO(to_png(scene, 120)))
        picture.thumbnail((_CELL_WIDTH - 10, _CELL_HEIGHT - 20))
        sheet.paste(picture, (left + (_CELL_WIDTH - picture.width) // 2, top + 16))
        ImageDraw.Draw(sheet).text((left + 4, top + 2), name, "grey")
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", type=Path)
    sheet = parser.parse_args().sheet
    results = list(_scenes(sys.stdin))
    drawn = [(name, scene) for name, scene in results if scene]
    touching = [(name, labels) for name, scene in drawn if (labels := collisions(scene))]
    for name, labels in touching:
        print(f"{name}: {', '.join(labels)}")
    clear = len(drawn) - len(touching)
    print(f"{len(drawn)} of {len(results)} drawn; no collision in {clear} ({clear / max(len(drawn), 1):.1%})")
    if sheet:
        _contact_sheet(drawn).save(sheet)


if __name__ == "__main__":
    main()
