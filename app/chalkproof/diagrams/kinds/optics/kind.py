"""The optics kind."""

import math
from collections.abc import Hashable, Iterable, Mapping
from typing import ClassVar

from chalkproof.diagrams.kinds.apparatus.claims import Measures
from chalkproof.diagrams.kinds.apparatus.fitting import Dial
from chalkproof.diagrams.kinds.apparatus.kind import ApparatusKind, Finding
from chalkproof.diagrams.kinds.apparatus.scenario import Scenario
from chalkproof.diagrams.kinds.apparatus.sheet import Sheet
from chalkproof.diagrams.kinds.base import Rule
from chalkproof.diagrams.kinds.optics.boundary import draw_boundary
from chalkproof.diagrams.kinds.optics.checks import findings_of
from chalkproof.diagrams.kinds.optics.imaging import HEADROOM, REACH, bench_of, draw_imaging
from chalkproof.diagrams.kinds.optics.planning import dials_of, framed, measures_of, onwards, sketch_of
from chalkproof.physics.rays import has_object, image_of, principal_rays
from chalkproof.spec.diagrams.optics import MAX_INCIDENCE, Image, OpticsDiagram, Ray
from chalkproof.system.language import Words

# In Scene units: nothing is dragged into the element itself.
_NEAREST = 10.0


class OpticsKind(ApparatusKind[OpticsDiagram]):
    name: ClassVar[str] = "optics"
    title: ClassVar[Words] = Words("Ray diagram", "光路图")
    rules: ClassVar[tuple[Rule, ...]] = (
        Rule(
            lambda problem: OpticsKind().can_draw(problem),
            Words("Light meets a lens, a mirror or a boundary.", "光射到透镜、镜面或界面上。"),
            Words("The rays show where the light goes.", "光路图显示光的传播路径。"),
        ),
    )

    def sketch(self, scenario: Scenario) -> OpticsDiagram | None:
        return sketch_of(scenario)

    def dials(self, diagram: OpticsDiagram) -> Mapping[str, Dial]:
        return dials_of(diagram)

    def measures(self, diagram: OpticsDiagram) -> Measures:
        return measures_of(diagram)

    def structure(self, diagram: OpticsDiagram) -> Hashable:
        return diagram.element

    def framed(self, diagram: OpticsDiagram) -> OpticsDiagram:
        image = image_of(diagram)
        catches = diagram.screen and image and image.distance > 0
        return framed(diagram.but(screen=image.distance if image and catches else None))

    def computed(self, diagram: OpticsDiagram) -> OpticsDiagram:
        return diagram.but(rays=principal_rays(diagram), image=image_of(diagram))

    def findings(self, diagram: OpticsDiagram) -> Iterable[Finding]:
        return findings_of(diagram)

    def draw(self, sheet: Sheet, shown: OpticsDiagram, untried: OpticsDiagram) -> None:
        (draw_imaging if has_object(shown) else draw_boundary)(sheet, shown)

    def fixed_handles(self, diagram: OpticsDiagram) -> frozenset[str]:
        return frozenset({"image", *(f"ray {index + 1}" for index in range(len(diagram.rays) + 1))})

    def settings_for(
        self, shown: OpticsDiagram, untried: OpticsDiagram, handle: str, to: complex
    ) -> Mapping[str, float]:
        if handle == "object" and has_object(shown):
            return {"d_o": min(max(-to.real, _NEAREST), REACH) / bench_of(shown).along}
        if handle == "incident" and not has_object(shown):
            return {"theta_i": round(math.degrees(math.atan2(-to.real, abs(to.imag))))}
        return {}

    def redrawn(self, diagram: OpticsDiagram, handle: str, to: complex) -> OpticsDiagram | None:
        bench = bench_of(diagram)
        if handle == "image" and diagram.image:
            place, height = min(max(to.real, -REACH), REACH), min(max(to.imag, -HEADROOM), HEADROOM)
            return diagram.but(image=Image(distance=place * onwards(diagram) / bench.along, height=height / bench.up))
        rays = [_aimed(ray, diagram, to) if handle == f"ray {at + 1}" else ray for at, ray in enumerate(diagram.rays)]
        return diagram.but(rays=rays) if handle.startswith("ray") else None


def _aimed(ray: Ray, diagram: OpticsDiagram, to: complex) -> Ray:
    if not has_object(diagram):
        return ray.but(angle=min(max(math.degrees(math.atan2(to.real, abs(to.imag))), -MAX_INCIDENCE), MAX_INCIDENCE))
    bench = bench_of(diagram)
    run = max(to.real * onwards(diagram), _NEAREST) / bench.along
    angle = math.degrees(math.atan2(to.imag / bench.up - ray.height, run))
    return ray.but(angle=min(max(angle, -MAX_INCIDENCE), MAX_INCIDENCE))
