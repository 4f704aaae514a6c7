"""Draws a laid-out circuit, with its values and, in the solution layer, its currents and readings."""

from chalkproof.diagrams import paths
from chalkproof.diagrams.kinds.apparatus.sheet import Note, Sheet, beside, head, placed, through, to_scene
from chalkproof.diagrams.kinds.circuit import checks
from chalkproof.diagrams.kinds.circuit.layout import Slot, layout_of
from chalkproof.diagrams.kinds.circuit.planning import of_member, source_of
from chalkproof.diagrams.kinds.circuit.symbols import SYMBOLS
from chalkproof.diagrams.scene import Role
from chalkproof.physics.networks import LOADS, analyse
from chalkproof.physics.roles import is_role
from chalkproof.spec.diagrams.circuit import CircuitDiagram
from chalkproof.typesetting.formula import typeset
from chalkproof.typesetting.outline import Command, Path

_LETTER_SIZE = 16.0
_ARROW_FROM_SYMBOL = 20.0


def draw_circuit(sheet: Sheet, diagram: CircuitDiagram) -> None:
    layout = layout_of(diagram)
    faults = checks.short_circuits(diagram) | checks.meter_faults(diagram)
    breaks, wrong_currents = checks.open_circuits(diagram), checks.current_faults(diagram)
    faults |= {} if diagram.trials else breaks
    sheet.stroke(tuple(command for wire in layout.wires for command in through(*wire)))
    for junction in layout.junctions():
        sheet.dot(to_scene(junction), radius=2.8)
    for slot in layout.slots:
        _symbol(sheet, slot, "broken" if slot.part.name in faults else "main")
    for slot in layout.slots:
        if slot.part.device in checks.METERS:
            _meter(sheet, slot, diagram)
    for slot in layout.slots:
        _name(sheet, slot, diagram)
    for slot in layout.slots:
        _current(sheet, slot, diagram, is_wrong=slot.part.name in wrong_currents)
    for name, words in (breaks | faults).items():
        sheet.remark(words, "broken" if name in faults else "measured")


def _way(slot: Slot) -> int:
    return 1 if slot.end.real > slot.start.real else -1


def _symbol(sheet: Sheet, slot: Slot, role: Role) -> None:
    glyph, way, tags = SYMBOLS[slot.part.device](slot.part), _way(slot), (slot.part.name,)
    reach = glyph.reach * way
    sheet.stroke((*through(slot.start, slot.centre - reach), *through(slot.centre + reach, slot.end)))
    is_mirrored = way < 0 and slot.part.device != "switch"
    if glyph.strokes:
        sheet.stroke(placed(glyph.strokes, slot.centre, mirrored=is_mirrored), role, tags)
    if glyph.fills:
        sheet.fill(placed(glyph.fills, slot.centre, mirrored=is_mirrored), role, tags)
    if slot.part.device in checks.METERS:
        sheet.fill(_letter(slot.part.device[0].upper(), slot.centre), role, tags)
    if glyph.handle is not None:
        sheet.grip(slot.part.name, slot.centre + (-glyph.handle.conjugate() if is_mirrored else glyph.handle))


def _letter(letter: str, centre: complex) -> Path:
    """Part of the symbol, so that it is never moved aside as a label would be."""
    path = typeset(rf"\mathrm{{{letter}}}").path
    xs, ys = zip(*(point for command in path for point in command.points), strict=True)
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    scaled = (
        Command(verb, tuple(((a - x) * _LETTER_SIZE, (b - y) * _LETTER_SIZE) for a, b in at)) for verb, at in path
    )
    return paths.shifted(tuple(scaled), to_scene(centre))


def _write(sheet: Sheet, note: Note | None, slot: Slot, side: complex) -> None:
    glyph = SYMBOLS[slot.part.device](slot.part)
    heights = {1j: glyph.height, -1j: min(glyph.height, 7 if glyph.handle else 15)}
    sheet.write(note, *(beside(slot.centre + way * heights[way], way) for way in (side, -side)))


def _name(sheet: Sheet, slot: Slot, diagram: CircuitDiagram) -> None:
    part = slot.part
    if part is source_of(diagram):
        has_meter = any(other.name == "V" for other in diagram.components)
        note = sheet.take("emf") or (None if has_meter else sheet.take("U"))
        _write(sheet, note or Note("$E$", "main"), slot, -1j)
        _write(sheet, sheet.take("r_int"), slot, 1j)
    elif part.device not in (*checks.METERS, "wire"):
        note = sheet.take(part.name) or Note(checks.name_prose(part), "main", (part.name,))
        _write(sheet, note, slot, -1j if part.device == "switch" else 1j)


def _meter(sheet: Sheet, slot: Slot, diagram: CircuitDiagram) -> None:
    part, flows = slot.part, analyse(diagram.components)
    name = of_member("I" if part.device == "ammeter" else "U", part.name)
    value = checks.meter_reading(part, flows[part.name]) if flows else None
    is_its_measure = value is not None and abs(abs(sheet.measures.get(name, 0)) - abs(value)) <= 1e-6 * abs(value)
    note = sheet.take(name) if is_its_measure else None
    if not note and sheet.is_solved and value is not None:
        note = sheet.reading(name, value=value)
    _write(sheet, note, slot, 1j if slot.centre.imag else -1j)


def _current(sheet: Sheet, slot: Slot, diagram: CircuitDiagram, *, is_wrong: bool) -> None:
    """The main current is written at the battery, and a load's only where it differs and has no meter."""
    part, source = slot.part, source_of(diagram)
    if not part.current or (part is not source and part.device not in LOADS):
        return
    name = of_member("I", part.name) if is_role(part.name) and part is not source else "I"
    note = None if is_wrong or (name == "I" and part is not source) else sheet.take(name)
    if not (sheet.is_solved or note):
        return
    way = _way(slot) * (1 if part.current > 0 else -1)
    tip = slot.centre + way * (SYMBOLS[part.device](part).reach + _ARROW_FROM_SYMBOL * (2 if part is source else 1))
    sheet.fill(head(tip, way, 11), "broken" if is_wrong else "series_2", (name,))
    is_metered = any(other.name == name.replace("I", "A") for other in diagram.components)
    is_main = part is not source and abs(abs(part.current) - abs(source.current or 0)) < 1e-6 * abs(part.current)
    if is_main and not is_wrong and name != "I":
        _write(sheet, sheet.take(of_member("U", part.name)), slot, -1j)
    if not note and (is_wrong or not (is_metered or is_main)):
        note = sheet.reading(name, "broken" if is_wrong else "main", part.current)
    side = 1j if part is source else -1j
    sheet.write(note, beside(tip - 5 * way, side, 9), beside(tip - 5 * way, -side, 9))
