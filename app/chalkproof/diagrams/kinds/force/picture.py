"""Draws the bodies, the forces on them to one scale, and their motion apart from the forces."""

from chalkproof.diagrams.kinds.apparatus.claims import symbol_latex
from chalkproof.diagrams.kinds.apparatus.sheet import Note, Sheet, beside, head, through, to_scene
from chalkproof.diagrams.kinds.force.checks import force_of, impossibility, is_true, omissions
from chalkproof.diagrams.kinds.force.dials import has_surface, owned
from chalkproof.diagrams.kinds.force.staging import Place, draw_scenery, places_of
from chalkproof.diagrams.kinds.force.symbols import HALF_HEIGHT, HALF_LENGTH, block
from chalkproof.diagrams.scene import Role
from chalkproof.physics.bodies import Balance, balance, component, tracks
from chalkproof.spec.diagrams.force import Arrow, Cause, ForceDiagram

LONGEST_DRAWN = 240.0
_LONGEST_ALONE, _LONGEST_IN_A_PAIR = 92.0, 74.0
_LONGEST_ON_A_FLOOR, _LEGIBLE = 140.0, 22.0
_MOTION_ARROW = 38.0
_CLEAR_OF_A_HANDLE = 10.0
_NAMES: dict[Cause, str] = {
    "weight": "F_g",
    "normal": "F_N",
    "friction": "F_f",
    "tension": "F_T",
    "second_tension": "F_T_2",
    "spring": "F_T",
    "applied": "F",
    "drag": "F_f",
}


def scale_of(diagram: ForceDiagram) -> float:
    """Scene units to a newton."""
    sizes = [abs(force) for on in balance(diagram).forces for force in on.values()]
    scale = (_LONGEST_ALONE if len(diagram.bodies) == 1 else _LONGEST_IN_A_PAIR) / max(sizes)
    if diagram.arrangement in ("surface", "towed") and not diagram.slope:
        # An open floor has room for longer arrows, so that a small force can be seen.
        return min(max(scale, _LEGIBLE / min(sizes)), _LONGEST_ON_A_FLOOR / max(sizes))
    return scale


def handle_of(arrow: Arrow) -> str:
    return f"{arrow.cause} {arrow.body + 1}"


def tail_of(arrow: Arrow, diagram: ForceDiagram, state: Balance) -> complex:
    """Weight acts at the centre. The others start from the edge that the true force leaves by, so none is hidden."""
    centre, along = places_of(diagram)[arrow.body]
    on = state.forces[arrow.body]
    side = -1 if component(on.get(arrow.cause, along), along) < 0 else 1
    is_resting = tracks(diagram)[arrow.body].normal is not None
    if arrow.cause == "weight":
        return centre
    if arrow.cause == "normal" or not is_resting:
        # Beside a spring, an arrow is not lost among the coils.
        return centre + along * complex(16 * (arrow.cause == "spring"), HALF_HEIGHT)
    is_crowded = diagram.arrangement != "surface" or diagram.applied_angle < 0
    heights = {"friction": 6 - HALF_HEIGHT, "drag": 12, "spring": 14, "applied": 12 * is_crowded}
    return centre + along * complex(side * HALF_LENGTH, heights.get(arrow.cause, 0))


def draw_forces(sheet: Sheet, diagram: ForceDiagram, scale: float) -> None:
    state, places = balance(diagram), places_of(diagram)
    for centre, along in places:
        sheet.fill(block(centre, along))
        sheet.stroke(block(centre, along))
    draw_scenery(sheet, diagram)
    for arrow in diagram.arrows:
        if sheet.is_solved or arrow.cause == "applied":
            tail, force = tail_of(arrow, diagram, state), force_of(arrow)
            tip = tail + force * min(scale, LONGEST_DRAWN / (abs(force) or 1))
            _components(sheet, diagram, arrow, tail, tip)
            _arrow(sheet, diagram, arrow, (tail, tip), is_right=is_true(arrow, state))
            sheet.grip(handle_of(arrow), tip)
    for index, place in enumerate(places):
        _mass(sheet, owned("m", index, diagram), place)
    _motion(sheet, diagram, state, places[0])
    for words in [*impossibility(state), *(omissions(diagram, state) if sheet.is_solved else ())]:
        sheet.remark(words)


def _mass(sheet: Sheet, name: str, place: Place) -> None:
    corners = (complex(x * HALF_LENGTH, y * HALF_HEIGHT) for y in (1, -1) for x in (-1, 1))
    spots = (beside(place.centre + place.along * corner, place.along * corner, 3) for corner in corners)
    sheet.write(sheet.take(name) or Note(f"${symbol_latex(name)}$", "main"), *spots)


def _arrow(sheet: Sheet, diagram: ForceDiagram, arrow: Arrow, ends: tuple[complex, complex], *, is_right: bool) -> None:
    tail, tip = ends
    name = owned("F_g", arrow.body, diagram) if arrow.cause == "weight" else _NAMES[arrow.cause]
    if diagram.arrangement == "two_strings" and arrow.cause == "tension":
        name = "F_T_1"
    role: Role = "series_1" if is_right else "broken"
    way = (tip - tail) / abs(tip - tail) if tip != tail else 1
    sheet.vector(tail, tip, role, (name,))
    if arrow.cause == "weight":
        sheet.dot(to_scene(tail), role, radius=2.4)
    names = (name, "F") if diagram.arrangement == "hanging" and name == "F_T" else (name,)
    note = sheet.take(*names, again=name == "F_T") if is_right else None
    if is_right and diagram.arrangement == "two_strings" and arrow.cause != "weight":
        note = note or (sheet.take("F_T", again=True) if diagram.slope == diagram.second_slope else None)
    note = note or sheet.reading(name, "main" if is_right else "broken", abs(force_of(arrow)))
    outwards = -1 if diagram.arrangement == "pulley" and arrow.body == 0 else 1
    sides = (way, way * -1j * outwards, way * 1j * outwards)
    spots = [beside(tip, side, _CLEAR_OF_A_HANDLE) for side in sides]
    if arrow.cause == "friction" and not diagram.slope:
        spots.insert(0, beside(tip + 14 * way, -1j, 17))
    sheet.write(note, *spots)


def _components(sheet: Sheet, diagram: ForceDiagram, arrow: Arrow, tail: complex, tip: complex) -> None:
    """Along and across the surface, for the weight on a slope and for a slanting pull."""
    track = tracks(diagram)[arrow.body]
    along = component(tip - tail, track.forwards) * track.forwards
    across = tip - tail - along
    if arrow.cause not in ("weight", "applied") or track.normal is None or min(abs(along), abs(across)) < 6:
        return
    if sheet.is_solved:
        for part in (along, across):
            sheet.stroke(through(tail, tail + part, tip), "auxiliary")
            sheet.fill(head(tail + part, part, 7), "auxiliary")
    elif arrow.cause == "applied":
        sheet.stroke(through(tail, tail + along), "auxiliary")
    if arrow.cause == "applied" and not diagram.slope and (note := sheet.take("theta")):
        sheet.angle(note, tail, along, tip - tail, min(22, 0.7 * abs(along)))


def _motion(sheet: Sheet, diagram: ForceDiagram, state: Balance, place: Place) -> None:
    """Velocity and acceleration are not forces, so they float clear of the body, in another colour."""
    forwards = tracks(diagram)[0].forwards
    if has_surface(diagram):
        start, outwards = place.centre + forwards * complex(96 if not diagram.slope else 76, 84), forwards * 1j
    else:
        start, outwards = place.centre + complex(-130 if len(diagram.bodies) > 1 else 130, 10), -1 + 0j
        outwards *= 1 if len(diagram.bodies) > 1 else -1
    note = sheet.take("a") if state.acceleration else None
    rows: list[tuple[Note, complex, int]] = []
    if diagram.motion != "from_rest":
        rows.append((Note("$v$", "main"), forwards * state.sliding, 1))
    if state.acceleration and (sheet.is_solved or note):
        rows.append((note or sheet.reading("a"), forwards * (1 if state.acceleration > 0 else -1), 2))
    for row, (label, way, heads) in enumerate(rows):
        middle = start + outwards * 34 * row
        tip = middle + way * _MOTION_ARROW / 2
        sheet.vector(tip - way * _MOTION_ARROW, tip, "series_2", label.tags)
        if heads == 2:
            sheet.fill(head(tip - 7 * way, way, 10), "series_2", label.tags)
        sheet.write(label, beside(middle, outwards, 6))
