"""One figure as the image of another: congruent, similar, reflected, rotated or translated."""

import itertools

from chalkproof.geometry.marks import Mark
from chalkproof.geometry.measures import Angle, Length, Pair
from chalkproof.geometry.relations.base import Predicate, Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Perpendicular
from chalkproof.geometry.relations.polygons import interior_angles, outline, side_lengths
from chalkproof.geometry.signatures import ANY_SIZE, PAIR_SIZE, POINT_SIZE, POLYGON_SIZE, Groups
from chalkproof.geometry.terms import Placement, Term
from chalkproof.system.language import Words


def _matching(first: tuple[Term, ...], second: tuple[Term, ...]) -> tuple[Relation, ...]:
    return tuple(Equation(one, other) for one, other in zip(first, second, strict=True) if one != other)


class Correspondence(Predicate):
    """Its first two groups correspond point by point, and may share points."""

    @classmethod
    def fits(cls, groups: Groups) -> bool:
        return super().fits(groups) and len(groups[0]) == len(groups[1])

    def is_degenerate(self) -> bool:
        return any(len(set(group)) < len(group) for group in self.groups) or self.groups[0] == self.groups[1]

    def marks(self) -> tuple[Mark, ...]:
        return ()


class Similar(Correspondence):
    example = "similar(ABC, DEF)"
    description = r"similar polygons, with corners that correspond in order; also \triangle ABC \sim \triangle DEF"
    template = Words(r"${} \sim {}$", r"${} \sim {}$")
    sizes = (POLYGON_SIZE, POLYGON_SIZE)

    def sides(self) -> tuple[Relation, ...]:
        first, *others = (one / other for one, other in zip(*map(side_lengths, self.groups), strict=True))
        return tuple(Equation(first, other) for other in others)

    def parts(self) -> tuple[Relation, ...]:
        return *map(outline, self.groups), *self.sides(), *_matching(*map(interior_angles, self.groups))

    def wording(self) -> Words:
        names = [(r"\triangle " if len(group) == 3 else "") + "".join(group) for group in self.groups]
        return Words(*(text.format(*names) for text in self.template))


class Congruent(Similar):
    example = "congruent(ABC, DEF)"
    description = r"congruent polygons, with corners that correspond in order; also \triangle ABC \cong \triangle DEF"
    template = Words(r"${} \cong {}$", r"${} \cong {}$")

    def sides(self) -> tuple[Relation, ...]:
        return _matching(*map(side_lengths, self.groups))


class Motion(Correspondence):
    """The first group is where a motion takes the second. Its parts are what follows from that, for derivations."""

    def pairs(self) -> tuple[Pair, ...]:
        """Each image with its source."""
        return tuple(zip(self.groups[0], self.groups[1], strict=True))

    def fixed(self) -> tuple[str, ...]:
        """The points that the motion is known to leave where they are."""
        return self.groups[2] if len(self.groups) > 2 else ()

    def parts(self) -> tuple[Relation, ...]:
        pairs = tuple(dict.fromkeys((*self.pairs(), *((point, point) for point in self.fixed()))))
        links = tuple(itertools.combinations(pairs, 2))
        images, sources = (tuple(Length(one[side], other[side]) for one, other in links) for side in (0, 1))
        return _matching(images, sources)

    def segments(self) -> tuple[Pair, ...]:
        return ()

    def _scaled(self, offsets: list[complex], at: Placement) -> tuple[float, ...]:
        size = sum(abs(at[name] - at[self.points[0]]) for name in self.names) / len(self.names)
        return tuple(part / size for offset in offsets for part in (offset.real, offset.imag))


class Reflection(Motion):
    example = "reflection(DE, AB, MN)"
    description = "reflecting or folding in the line MN takes A to D and B to E; one point or more"
    template = Words("${}$ is the reflection of ${}$ in ${}$", "${}$与${}$关于${}$对称")
    sizes = (ANY_SIZE, ANY_SIZE, PAIR_SIZE)

    def parts(self) -> tuple[Relation, ...]:
        crossings = (Perpendicular((pair, self.groups[2])) for pair in self.pairs() if pair[0] != pair[1])
        return *super().parts(), *crossings

    def residuals(self, at: Placement) -> tuple[float, ...]:
        start, end = (at[point] for point in self.groups[2])
        mirrored = (
            start + ((at[point] - start) / (end - start)).conjugate() * (end - start) for point in self.groups[1]
        )
        return self._scaled([at[image] - place for image, place in zip(self.groups[0], mirrored, strict=True)], at)

    def segments(self) -> tuple[Pair, ...]:
        start, end = self.groups[2]
        return ((start, end),)


class Rotation(Motion):
    example = "rotation(DE, AB, O)"
    description = r"one turn about O, either way, takes A to D and B to E; give its size as \angle AOD = 60^\circ"
    template = Words("${}$ is ${}$ turned about ${}$", "${0}$由${1}$绕点${2}$旋转得到")
    sizes = (ANY_SIZE, ANY_SIZE, POINT_SIZE)

    def is_degenerate(self) -> bool:
        stays = (
            {image == source, image == self.points[-1], source == self.points[-1]} for image, source in self.pairs()
        )
        return super().is_degenerate() or any(len(answers) > 1 for answers in stays)

    def moved(self) -> tuple[Pair, ...]:
        return tuple(pair for pair in self.pairs() if pair[0] != pair[1])

    def parts(self) -> tuple[Relation, ...]:
        turns = [Angle(source, self.points[-1], image) for image, source in self.moved()]
        return *super().parts(), *(Equation(turns[0], turn) for turn in turns[1:])

    def residuals(self, at: Placement) -> tuple[float, ...]:
        centre = at[self.points[-1]]
        first, *others = ((at[image] - centre) / (at[source] - centre) for image, source in self.moved())
        return (abs(first) - 1, *(part for other in others for part in ((other - first).real, (other - first).imag)))


class Translation(Motion):
    example = "translation(DE, AB)"
    description = "one shift takes A to D and B to E; two points or more"
    template = Words("${}$ is ${}$ translated", "${}$由${}$平移得到")
    sizes = (range(2, ANY_SIZE.stop), ANY_SIZE)

    def parts(self) -> tuple[Relation, ...]:
        first, *others = itertools.starmap(Length, self.pairs())
        return *super().parts(), *(Equation(first, other) for other in others)

    def residuals(self, at: Placement) -> tuple[float, ...]:
        first, *others = (at[image] - at[source] for image, source in self.pairs())
        return self._scaled([other - first for other in others], at)
