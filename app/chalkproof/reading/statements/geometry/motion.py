"""The one fold or turn of a statement, whose crease, centre and images may be told in different clauses."""

import re
from collections.abc import Callable, Sequence

from chalkproof.geometry.notation import points_in
from chalkproof.reading.statements.geometry.sketch import Sketch, UnclearError

_CREASE = re.compile(r"@crease\([^A-Z)]*([A-Z][^(),]*)")
_PIVOT = re.compile(r"@pivot\(([^()]*)\)")
_MOVED = re.compile(r"@moved\([^A-Z)]*([A-Z][^(),]*)")


class Motion:
    def __init__(self, drafts: Sequence[str], sketch: Sketch) -> None:
        self._sketch = sketch
        text = "\n".join(drafts)
        self._creases, self._pivots = set(_CREASE.findall(text)), set(_PIVOT.findall(text))
        self._moved = set(_MOVED.findall(text))
        self._images: dict[str, str] = {}

    def fillers(self) -> dict[str, Callable[..., str]]:
        return {
            "crease": self._crease,
            "pivot": lambda _: "",
            "moved": lambda _: "",
            "image": self._image,
            "image_of_it": self._image_of_it,
            "turn": self._turn,
        }

    def _crease(self, line: str) -> str:
        self._sketch.implied.append(f"segment({line})")
        return ""

    def _image(self, point: str, image: str) -> str:
        return self._takes({point: image})

    def _image_of_it(self, name: str) -> str:
        if len(self._moved) != 1:
            raise UnclearError
        before, after = points_in(min(self._moved)), points_in(name)
        if len(before) != len(after):
            raise UnclearError
        still = self._pivots | {point for crease in self._creases for point in points_in(crease)}
        leaving, arriving = ([point for point in points if point not in still] for points in (before, after))
        # Names correspond in order, unless the points that stay put show that they do not.
        is_in_order = all(old == new for old, new in zip(before, after, strict=True) if {old, new} & still)
        if sorted(f"{point}'" for point in leaving) == sorted(arriving):
            return self._takes({point: f"{point}'" for point in leaving})
        if len(leaving) != len(arriving) or not (is_in_order or len(leaving) == 1):
            raise UnclearError
        return self._takes(dict(zip(leaving, arriving, strict=True)))

    def _takes(self, images: dict[str, str]) -> str:
        if len(self._creases) + len(self._pivots) != 1:
            raise UnclearError
        if self._creases:
            return f"reflection({''.join(images.values())}, {''.join(images)}, {min(self._creases)})"
        # One turn moves every point, so each relation names all that are known to move.
        self._images |= images
        return f"rotation({''.join(self._images.values())}, {''.join(self._images)}, {min(self._pivots)})"

    def _turn(self, _: str = "") -> str:
        self._sketch.require_complete()
        if not self._images:
            raise UnclearError
        point, image = next(iter(self._images.items()))
        return f"∠{point}{min(self._pivots)}{image}"
