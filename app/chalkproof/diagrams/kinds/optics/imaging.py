"""Draws a lens or a mirror with its object, its principal rays and its image."""

import math
from typing import NamedTuple

from chalkproof.diagrams.kinds.apparatus.sheet import Note, Sheet, beside, head, through, to_scene
from chalkproof.diagrams.kinds.optics import symbols
from chalkproof.diagrams.kinds.optics.checks import gradient_of, has_true_image, is_in_focus, is_true
from chalkproof.diagrams.kinds.optics.planning import foci, is_mirror, onwards
from chalkproof.diagrams.scene import Role
from chalkproof.physics.rays import power_of
from chalkproof.spec.diagrams.optics import Image, OpticsDiagram, Ray
from chalkproof.system.language import Words

_WIDTH, _RISE = 380.0, 80.0
_OVERRUN, _SHORTEST_RUN = 34.0, 90.0
REACH, HEADROOM = 430.0, 112.0
_RULER, _RULER_PITCH = -symbols.HALF_APERTURE - 22, 30.0


class Bench(NamedTuple):
    """Scene units to a metre. Heights have a scale of their own, which keeps rays straight and their meetings true."""

    along: float
    up: float

    def at(self, place: float, height: float = 0) -> complex:
        return complex(place * self.along, height * self.up)


def bench_of(diagram: OpticsDiagram) -> Bench:
    return Bench(_WIDTH / diagram.span, _RISE / diagram.rise)


def ray_role(ray: Ray, diagram: OpticsDiagram) -> Role:
    return "series_2" if is_true(ray, diagram) else "broken"


def draw_ray(sheet: Sheet, start: complex, end: complex, role: Role, share: float = 0.55) -> None:
    sheet.stroke(through(start, end), role)
    if abs(end - start) > 24:
        sheet.fill(head(start + (end - start) * share, end - start, 11), role)


def draw_imaging(sheet: Sheet, diagram: OpticsDiagram) -> None:
    bench = bench_of(diagram)
    tip = bench.at(-diagram.object_distance, diagram.object_height)
    image = _image_tip(diagram, bench) if sheet.is_solved else None
    screen = bench.at((diagram.screen or 0) * onwards(diagram)).real
    places = [0, tip.real if tip.real >= -REACH - 1 else -_WIDTH / 2, screen, (image or 0).real]
    places += [bench.at(place).real for place in foci(diagram)]
    left, right = max(min(places), -REACH) - _OVERRUN, min(max(places), REACH) + _OVERRUN
    _element(sheet, diagram)
    sheet.stroke(through(left, right), "axis")
    if 0 < abs(screen) <= REACH:
        _screen(sheet, screen, onwards(diagram), "main" if is_in_focus(diagram) or diagram.trials else "broken")
    run = max(-left if is_mirror(diagram) else right, _SHORTEST_RUN)
    if image and image.real * onwards(diagram) > 0:
        run = min(run, abs(screen) or abs(image.real) + 2 * _OVERRUN)
    for index, ray in enumerate(diagram.rays if sheet.is_solved else ()):
        hit = 1j * min(max(ray.height * bench.up, -HEADROOM), HEADROOM)
        draw_ray(sheet, hit + (tip - hit) * min(1, left / tip.real, 2 * HEADROOM / max(tip.imag, 1)), hit, "series_2")
        sheet.grip(f"ray {index + 1}", _leaving(sheet, diagram, ray, hit, image, run))
    _object(sheet, tip)
    if image and diagram.image:
        _image(sheet, diagram, diagram.image, image)
    elif sheet.is_solved:
        far = Words("The image is too far off to show.", "像太远，图中无法画出。")
        sheet.remark(far if diagram.image else Words("No image is formed.", "不成像。"), "main")
    _foci(sheet, diagram, bench)
    _rulers(sheet, diagram, tip.real, image.real if image else None)


def _object(sheet: Sheet, tip: complex) -> None:
    if tip.real < -REACH - 1 or tip.imag > 2 * HEADROOM:
        sheet.remark(Words("The object is out of view, to the left.", "物体在左侧视野之外。"), "main")
        return
    sheet.vector(tip.real, tip, "series_1")
    sheet.grip("object", tip)
    sheet.write(sheet.take("h_o"), beside(tip, 1j), beside(tip, -1))


def _image_tip(diagram: OpticsDiagram, bench: Bench) -> complex | None:
    if not diagram.image:
        return None
    tip = bench.at(diagram.image.distance * onwards(diagram), diagram.image.height)
    return tip if abs(tip.real) <= REACH and abs(tip.imag) <= 2 * HEADROOM else None


def _element(sheet: Sheet, diagram: OpticsDiagram) -> None:
    power = power_of(diagram)
    if is_mirror(diagram):
        face, back = symbols.mirror((power > 0) - (power < 0))
        sheet.stroke(back, "axis")
        sheet.stroke(face)
    else:
        sheet.fill(symbols.lens(converges=power > 0))
        sheet.stroke(symbols.lens(converges=power > 0), "axis")


def _screen(sheet: Sheet, place: float, way: int, role: Role) -> None:
    reach = 1j * way * (symbols.HALF_APERTURE - 8)
    sheet.solid(place - reach, place + reach)
    sheet.stroke(through(place - reach, place + reach), role)


def _leaving(
    sheet: Sheet, diagram: OpticsDiagram, ray: Ray, hit: complex, image: complex | None, run: float
) -> complex:
    """Gives where it ends. Behind the element, a dashed line shows where it seems to come from."""
    bench = bench_of(diagram)
    heading = bench.at(onwards(diagram), gradient_of(ray))
    heading /= abs(heading.real)
    ceiling = max(HEADROOM, abs(image.imag) + 12 if image else 0)
    room = (math.copysign(ceiling, heading.imag) - hit.imag) / heading.imag if heading.imag else math.inf
    end = hit + heading * min(run, room)
    if image and diagram.image and diagram.image.distance < 0:
        back = abs(image.real)
        if ray.course == "parallel" and power_of(diagram) < 0:
            back = min(diagram.focal_length * bench.along, REACH)
        sheet.stroke(through(hit, hit - heading * min(back, 3 * HEADROOM / (abs(heading.imag) or 1e-9))), "auxiliary")
    draw_ray(sheet, hit, end, ray_role(ray, diagram), 0.35)
    return end


def _image(sheet: Sheet, diagram: OpticsDiagram, image: Image, tip: complex) -> None:
    is_real = image.distance > 0
    role: Role = "broken" if not has_true_image(diagram) else "solution" if is_real else "construction"
    sheet.vector(tip.real, tip, role)
    sheet.grip("image", tip)
    outwards = 1j if tip.imag > 0 else -1j
    sheet.write(sheet.take("h_i"), beside(tip, outwards), beside(tip, 1))
    words = Words("real image", "实像") if is_real else Words("virtual image", "虚像")
    spots = beside(tip.real, -outwards), beside(tip, outwards), beside(tip.real + 0.5j * tip.imag, 1)
    sheet.write(Note(words.say(diagram.language), role), *spots)


def _foci(sheet: Sheet, diagram: OpticsDiagram, bench: Bench) -> None:
    for place, name in foci(diagram).items():
        if abs(at := bench.at(place)) <= REACH:
            sheet.dot(to_scene(at), radius=2.6)
            sheet.write(Note(f"${name}$", "main"), beside(at, -1j), beside(at, 1j))


def _rulers(sheet: Sheet, diagram: OpticsDiagram, object_place: float, image_place: float | None) -> None:
    """Each distance from the element, on the first row where its side is free."""
    power = power_of(diagram)
    focus = onwards(diagram) * bench_of(diagram).along / power if power else None
    rows = {True: 0, False: 0}
    for name, place in (("d_o", object_place), ("d_i", image_place), ("f_lens", focus)):
        if place is None or abs(place) > REACH or not (note := sheet.take(name)):
            continue
        level = 1j * (_RULER - _RULER_PITCH * rows[place < 0])
        rows[place < 0] += 1
        ticks = (command for end in (0, place) for command in through(end + level - 5j, end + level + 5j))
        sheet.stroke((*through(level, place + level), *ticks), "axis", note.tags)
        if abs(place) > 20:
            sheet.fill((*head(level, -place, 7), *head(place + level, place, 7)), "axis", note.tags)
        sheet.write(note, beside(place / 2 + level, -1j, 4), beside(place + level, place, 5), swing=0)
