"""Settles which circle or sector is meant, and where a tangent touches."""

import re
from collections.abc import Callable, Sequence

from chalkproof.geometry.notation import POINT, points_in
from chalkproof.geometry.relations.circles import OnCircle, OutsideCircle
from chalkproof.reading.statements.geometry.sketch import Sketch, UnclearError

HALF = "half_circle"
"""The name of a semicircle that has no letters."""
_CIRCLE = re.compile(r"@circle\(([^()]*)\)")
_SECTOR = re.compile(r"@sector\(([^()]*)\)")
_TANGENT = re.compile(r"@tangent\(([^(),]*),")
_CONTACT = re.compile(r"@contact\(([^()]*)\)")
_ANGLE_GIVEN = re.compile(rf"∠(?:{POINT})({POINT})(?:{POINT}) = \(?(\d+(?:\.\d+)?)\)? ?(?:°|\^\{{?\\circ\}}?)")
_VERTEX = re.compile(rf"∠(?:(?:{POINT})(?=(?:{POINT}){{2}}))?({POINT})")
_REFLEX = re.compile(rf"\(?360° - ∠(?:{POINT})({POINT})")
_MINOR_SECTOR = re.compile(r"arc_angle\(@sector\(\)\) = \(?(?:1[0-7]\d|\d\d?)(?:\.\d+)?\)? ?(?:°|\^)")


class CircleParts:
    def __init__(self, drafts: Sequence[str], sketch: Sketch) -> None:
        self._sketch = sketch
        text = "\n".join(drafts)
        self._shape = "semicircle" if f"@sector({HALF})" in text else "sector"
        sectors, circles = _SECTOR.findall(text.replace(HALF, "")), _CIRCLE.findall(text)
        # The letters alone do not say which is the centre: sector PQR may have it at P or at Q.
        self._likely_centres = [*circles, "O", *_VERTEX.findall(text)]
        self._sectors = [self._arc_and_centre(name) for name in dict.fromkeys(filter(None, sectors))]
        self._named_sectors = list(self._sectors)
        self.centres = list(dict.fromkeys((*filter(None, circles), *(centre for _, centre in self._sectors))))
        if (circles or sectors) and not self.centres:
            self.centres = [sketch.spare_letter("O")]
        if sectors and not self._sectors:
            # An arc that may be more than half its circle needs a third point to say which way round it goes.
            arc = "".join(sketch.spare_letter() for _ in range(2 if _MINOR_SECTOR.search(text) else 3))
            self._sectors = [(arc, self.centres[0])]
        before_radii = list(filter(None, _CIRCLE.findall(text.partition("@nth_radius")[0])))
        self._is_in_one_order = not before_radii[1:] or before_radii[-1] != before_radii[0]
        self._tangents, self._contacts = _TANGENT.findall(text), _CONTACT.findall(text)
        self._side_circles: dict[tuple[str, str], str] = {}
        self._plain_chord = self._far_point = ""

    @property
    def has_sector(self) -> bool:
        return bool(self._sectors)

    def fillers(self) -> dict[str, Callable[..., str]]:
        return {
            "circle": self.circle,
            "whole_circle": self._whole_circle,
            "sector": self.sector,
            "radius": self._radius,
            "tangent": self._tangent,
            "contact": self._contact,
            "chord": self._chord,
            "chord_unless_placed": self._chord_unless_placed,
            "central_angle": self._central_angle,
            "inscribed_angle": self._inscribed_angle,
            "facing": self._facing,
            "nth_radius": self._nth_radius,
            "on_arc": self._on_arc,
            "side_circle": self._side_circle,
        }

    def circle(self, centre: str = "") -> str:
        if not centre and len(self.centres) != 1:
            raise UnclearError
        if centre or not self._sectors:
            self._sketch.implied.append(f"circle({centre or self.centres[0]})")
        return centre or self.centres[0]

    def sector(self, name: str = "") -> str:
        """The arguments of a sector's measures."""
        name = name.removeprefix(HALF)
        if not name and len(self._sectors) != 1:
            raise UnclearError
        arc, centre = self._arc_and_centre(name) if name else self._sectors[0]
        if name and centre not in self._likely_centres and self._sketch.is_lettered:
            raise UnclearError
        self._sketch.implied.append(f"{self._shape}({arc}, {centre})")
        return f"{arc}, {centre}"

    def with_reflex_angle(self, given: str) -> str:
        """An angle of more than 180° at a centre is the reflex one. Anywhere else it is a mistake."""
        match = _ANGLE_GIVEN.fullmatch(given)
        is_reflex = match and match[1] in self.centres and 180 < float(match[2]) < 360
        given = f"360° - {given}" if is_reflex else given
        reflex = _REFLEX.match(given)
        # Two letters mean the minor arc, but with such an angle the sector is likely to be the major one.
        if reflex and any(centre == reflex[1] for _, centre in self._named_sectors):
            raise UnclearError
        return given

    def _arc_and_centre(self, name: str) -> tuple[str, str]:
        points = points_in(name)
        centre = next((point for point in self._likely_centres if point in points), points[1])
        return "".join(point for point in points if point != centre), centre

    def _whole_circle(self, centre: str) -> str:
        """The circumference of a sector may be its perimeter, its arc or its circle's."""
        if self._sectors:
            raise UnclearError
        return centre

    def _radius(self, line: str, centre: str) -> str:
        if len(ends := set(points_in(line)) - {centre}) != 1:
            raise UnclearError
        self._sketch.implied += (f"on_circle({ends.pop()}, {centre})", f"segment({line})")
        return line

    def _side_circle(self, predicate: str, shape: str, centre: str = "") -> str:
        """The incircle or circumcircle of a shape."""
        if (predicate, shape) not in self._side_circles:
            usual = "IO" if predicate == "circumscribed" else "O"
            self._side_circles[predicate, shape] = centre or self._sketch.spare_letter(usual)
        centre = centre or self._side_circles[predicate, shape]
        self._sketch.implied += (f"circle({centre})", f"{predicate}({shape}, {centre})")
        return centre

    def _chord(self, _: str) -> str:
        """The one chord that has no letters."""
        self._plain_chord = self._plain_chord or self._sketch.spare_letter() + self._sketch.spare_letter()
        self._sketch.implied.append(f"chord({self._plain_chord}, {self.circle()})")
        return self._plain_chord

    def _chord_unless_placed(self, line: str) -> str:
        """In "半径OC⊥AB", AB is a chord if nothing else says what A and B are."""
        if not any(map(self._sketch.is_placed, points_in(line))):
            self._sketch.implied.append(f"chord({line}, {self.circle()})")
        return line

    def _central_angle(self, name: str) -> str:
        start, centre, end = points_in(name)
        self._sketch.implied += [f"on_circle({point}, {self.circle(centre)})" for point in (start, end)]
        return f"∠{name}"

    def _inscribed_angle(self, name: str) -> str:
        self._sketch.implied += [f"on_circle({point}, {self.circle()})" for point in points_in(name)]
        return f"∠{name}"

    def _facing(self, chord: str, corner: str) -> str:
        """The angle that a chord subtends at a point; with none named, at any point of the circle."""
        start, end = points_in(chord)
        if not corner:
            self._far_point = corner = self._far_point or self._sketch.spare_letter("CP")
            self._sketch.implied.append(f"on_circle({corner}, {self.circle()})")
        return f"∠{start}{corner}{end}"

    def _nth_radius(self, rank: str) -> str:
        if len(self.centres) != 2 or not self._is_in_one_order:
            raise UnclearError
        return f"radius({self.centres[int(rank)]})"

    def _on_arc(self, point: str, arc: str, centre: str) -> str:
        """Either half of a circle is the arc on its diameter."""
        self._sketch.require_complete()
        is_half = any(
            fact.formal.startswith((f"diameter({arc},", f"diameter({arc[::-1]},"))
            for fact in self._sketch.facts.values()
        )
        return f"on_circle({point}, {centre})" if is_half else f"on_minor_arc({point}, {arc}, {centre})"

    def _contact(self, point: str) -> str:
        if not any(self._named_contact(line) == point for line in self._tangents):
            raise UnclearError
        return ""

    def _named_contact(self, line: str) -> str | None:
        if own := [point for point in self._contacts if point in points_in(line)]:
            return own[0] if len(own) == 1 else None
        are_in_step = len(self._contacts) == len(self._tangents)
        return self._contacts[self._tangents.index(line)] if are_in_step and line in self._tangents else None

    def _tangent(self, line: str, centre: str) -> str:
        ends = set(points_in(line))
        contact = self._named_contact(line)
        if contact is None:
            outside = self._sketch.points_that(OutsideCircle, centre)
            shared = {point for other in self._tangents if other != line for point in points_in(other)}
            # A tangent from a point, as in "PA and PB are tangents", is named by that point and where it touches.
            start = ends & outside or (shared if len(self._tangents) == 2 else ends)
            touching = ends & self._sketch.points_that(OnCircle, centre) or ends - start
            contact = touching.pop() if len(touching) == 1 else None
        self._sketch.implied.append(
            f"tangent_at({contact}, {line}, {centre})" if contact else f"tangent({line}, {centre})"
        )
        return line
