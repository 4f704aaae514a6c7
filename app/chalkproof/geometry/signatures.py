"""How a word of the vocabulary is written: its name, and the groups of points that follow it."""

from collections.abc import Container
from typing import ClassVar

Group = tuple[str, ...]
Groups = tuple[Group, ...]
Sizes = tuple[Container[int], ...]

POINT_SIZE, PAIR_SIZE = (1,), (2,)
# A circle is named by its centre, or by its centre and a point on it where two circles share a centre.
CIRCLE_SIZE = (1, 2)
# An arc is named by its ends, with a point between them unless it is the minor arc.
ARC_SIZE = (2, 3)
POLYGON_SIZE = range(3, 201)
ANY_SIZE = range(1, 201)


class Signed:
    """The example gives the name, and the number of points in each group unless `sizes` allows others."""

    example: ClassVar[str]
    description: ClassVar[str]
    sizes: ClassVar[Sizes] = ()

    @classmethod
    def name(cls) -> str:
        return cls.example.partition("(")[0]

    @classmethod
    def fits(cls, groups: Groups) -> bool:
        shown = cls.example.partition("(")[2].rstrip(")").split(", ")
        sizes = cls.sizes or tuple((len(group),) for group in shown)
        return len(groups) == len(sizes) and all(len(group) in size for group, size in zip(groups, sizes, strict=True))

    @classmethod
    def written(cls, groups: Groups) -> str:
        return f"{cls.name()}({', '.join(map(''.join, groups))})"
