"""A Drawing with y upwards and points as complex numbers, which also labels the givens and results."""

import cmath
import math
from typing import NamedTuple

from chalkproof.diagrams import paths
from chalkproof.diagrams.drawing import Drawing
from chalkproof.diagrams.kinds.apparatus.claims import Claim, Measures, amount_latex, claim_of, symbol_latex
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.scene import Layer, Role, Scene, Tags
from chalkproof.physics.roles import is_role
from chalkproof.spec.diagrams.apparatus import Apparatus
from chalkproof.system.language import Words
from chalkproof.typesetting.outline import Command, Path, Position

NOTE_SIZE = 14.5
_NOTES_TO_A_CAPTION = 3
_HATCH_PITCH = 9


class Note(NamedTuple):
    prose: str
    role: Role
    tags: Tags = ()


def to_scene(point: complex) -> Position:
    return point.real, -point.imag


def from_scene(position: Position) -> complex:
    return complex(position[0], -position[1])


def beside(anchor: complex, side: complex, gap: float = 5) -> Spot:
    return Spot(to_scene(anchor), to_scene(side), gap)


def through(*points: complex) -> Path:
    return paths.polyline(map(to_scene, points))


def outline(*points: complex) -> Path:
    return paths.polygon(map(to_scene, points))


def ring(centre: complex, radius: float) -> Path:
    return paths.circle(to_scene(centre), radius)


def arc(centre: complex, radius: float, start: float, sweep: float) -> Path:
    """Angles are radians, anticlockwise."""
    return paths.arc(to_scene(centre), radius, -start, -sweep)


def head(tip: complex, heading: complex, length: float = 9) -> Path:
    return paths.arrowhead(to_scene(tip), to_scene(heading), length)


def placed(symbol: Path, origin: complex, *, mirrored: bool = False) -> Path:
    """A symbol that was drawn about zero."""
    across = -1 if mirrored else 1
    return tuple(
        Command(verb, tuple((origin.real + across * x, y - origin.imag) for x, y in points)) for verb, points in symbol
    )


def hatching(start: complex, end: complex) -> Path:
    """Short strokes on the right of the way from start to end, which mark something solid."""
    count = max(1, round(abs(end - start) / _HATCH_PITCH))
    slant = cmath.rect(9, cmath.phase(end - start) - 0.75 * math.pi)
    roots = (start + (end - start) * index / count for index in range(1, count + 1))
    return tuple(command for root in roots for command in through(root, root + slant))


class Sheet(Drawing):
    """Each note is shown where the picture asks for it, or else in a caption."""

    def __init__(self, diagram: Apparatus, measures: Measures, layer: Layer) -> None:
        super().__init__()
        self.is_solved = layer == "solution"
        self.measures = measures
        self._diagram = diagram
        self._shown: set[str] = set()
        self._notes = {name: Note(f"${symbol_latex(name)} = ?$", "asked", (name,)) for name in self._targets()}
        claims = [claim_of(formal, is_result=True) for formal in diagram.results if self.is_solved]
        self._notes |= {claim.name: self._note(claim) for claim in (*claims, *map(claim_of, diagram.givens))}

    def _targets(self) -> list[str]:
        return [name for name in self._diagram.targets if is_role(name)]

    def _note(self, claim: Claim) -> Note:
        symbol, tags = symbol_latex(claim.name), (claim.formal, claim.name)
        if claim.holds(self.measures):
            return Note(f"${symbol} = {claim.latex}$", "solution" if claim.is_result else "given", tags)
        value = self.measures.get(claim.name, math.nan) if claim.name == "d_i" else claim.as_measured(self.measures)
        measured = amount_latex(claim.name, value, claim.unit)
        if self._diagram.trials:
            return Note(f"${symbol} = {measured}$", "measured", tags)
        return Note(rf"${symbol} = {measured} \ne {claim.latex}$", "broken", tags)

    def take(self, *names: str, again: bool = False) -> Note | None:
        """The note of the first of these that has one, which is not yet shown unless it is wanted `again`."""
        for name in names:
            if name in self._notes and (again or name not in self._shown):
                self._shown.add(name)
                return self._notes[name]
        return None

    def reading(self, name: str, role: Role = "main", value: float | None = None) -> Note:
        """What the apparatus measures, or the bare symbol where that is not known or not yet to be told."""
        value = self.measures.get(name) if value is None else value
        if value is None or self._diagram.schematic or not self.is_solved:
            return Note(f"${symbol_latex(name)}$", role, (name,))
        prose = f"${symbol_latex(name)} = {amount_latex(name, abs(value))}$"
        return Note(prose, "measured" if self._diagram.trials else role, (name,))

    def write(self, note: Note | None, *spots: Spot, swing: float = math.pi) -> None:
        if note:
            self.label(note.prose, *spots, role=note.role, tags=note.tags, size=NOTE_SIZE, swing=swing)

    def remark(self, words: Words, role: Role = "broken") -> None:
        self.caption(words.say(self._diagram.language), role=role, size=NOTE_SIZE)

    def vector(self, tail: complex, tip: complex, role: Role, tags: Tags = ()) -> None:
        """A short one has a smaller head, so that its length stays true."""
        self.arrow(to_scene(tail), to_scene(tip), role, tags, head=min(10, max(5, 0.6 * abs(tip - tail))))

    def solid(self, start: complex, end: complex) -> None:
        self.stroke(hatching(start, end), "axis")
        self.stroke(through(start, end))

    def angle(self, note: Note, vertex: complex, first: complex, second: complex, radius: float = 30) -> None:
        start, sweep = cmath.phase(first), cmath.phase(second / first)
        self.stroke(arc(vertex, radius, start, sweep), "axis" if note.role == "main" else note.role, note.tags)
        middle = cmath.rect(1, start + sweep / 2)
        inside = (beside(vertex + middle * radius, middle, gap) for gap in (3, 16))
        # Past the first side lies another angle, so a label that finds no room goes past the second.
        edge = cmath.rect(1, start + sweep)
        outside = beside(vertex + edge * radius, edge * math.copysign(1, sweep) * 1j)._replace(reluctance=40)
        self.write(note, *inside, outside, swing=math.pi / 6)

    def grip(self, name: str, at: complex) -> None:
        self.handle(name, to_scene(at))

    def scene(self, title: Words) -> Scene:
        left_over = [note for name, note in self._notes.items() if name not in self._shown]
        for role in dict.fromkeys(note.role for note in left_over):
            notes = [note for note in left_over if note.role == role]
            for first in range(0, len(notes), _NOTES_TO_A_CAPTION):
                line = notes[first : first + _NOTES_TO_A_CAPTION]
                prose = "$" + r",\quad ".join(note.prose.strip("$") for note in line) + "$"
                self.caption(prose, role=role, tags=tuple(tag for note in line for tag in note.tags), size=NOTE_SIZE)
        return self.finish(title.say(self._diagram.language))
