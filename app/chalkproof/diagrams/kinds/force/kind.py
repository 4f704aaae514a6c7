"""The force kind."""

import cmath
import math
from collections.abc import Hashable, Iterable, Mapping
from typing import ClassVar

from chalkproof.diagrams.kinds.apparatus.claims import Measures, claim_of
from chalkproof.diagrams.kinds.apparatus.fitting import Dial
from chalkproof.diagrams.kinds.apparatus.kind import ApparatusKind, Finding
from chalkproof.diagrams.kinds.apparatus.scenario import Scenario, implied
from chalkproof.diagrams.kinds.apparatus.sheet import Sheet
from chalkproof.diagrams.kinds.base import Rule
from chalkproof.diagrams.kinds.force.checks import findings_of
from chalkproof.diagrams.kinds.force.dials import dials_of, has_surface, measures_of, owned
from chalkproof.diagrams.kinds.force.picture import LONGEST_DRAWN, draw_forces, handle_of, scale_of, tail_of
from chalkproof.diagrams.kinds.force.planning import USUAL_GRAVITIES, sketch_of
from chalkproof.physics.bodies import balance, component
from chalkproof.spec.diagrams.apparatus import LARGEST
from chalkproof.spec.diagrams.force import Arrow, ForceDiagram
from chalkproof.system.errors import LimitError
from chalkproof.system.language import Words

# In Scene units: an arrow is never dragged so short that it vanishes with its handle.
_SHORTEST = 6.0


class ForceKind(ApparatusKind[ForceDiagram]):
    name: ClassVar[str] = "force"
    title: ClassVar[Words] = Words("Force diagram", "受力分析图")
    rules: ClassVar[tuple[Rule, ...]] = (
        Rule(
            lambda problem: ForceKind().can_draw(problem),
            Words("Several forces act on a body.", "物体受到多个力的作用。"),
            Words("The diagram shows every force, to scale.", "受力图按比例画出每一个力。"),
        ),
    )

    def sketch(self, scenario: Scenario) -> ForceDiagram | None:
        return sketch_of(scenario)

    def dials(self, diagram: ForceDiagram) -> Mapping[str, Dial]:
        return dials_of(diagram)

    def measures(self, diagram: ForceDiagram) -> Measures:
        return measures_of(diagram)

    def structure(self, diagram: ForceDiagram) -> Hashable:
        angles = bool(diagram.slope), bool(diagram.applied_angle)
        return diagram.arrangement, diagram.link, diagram.motion, diagram.applied < 0, bool(diagram.drag), angles

    def variants(self, diagram: ForceDiagram) -> Iterable[ForceDiagram]:
        others = [formal for formal in diagram.implied if claim_of(formal).name != "g"]
        if len(others) == len(diagram.implied):
            return (diagram,)
        return (diagram.but(implied=[implied("g", gravity), *others]) for gravity in USUAL_GRAVITIES)

    def is_settled(self, diagram: ForceDiagram, scenario: Scenario) -> bool:
        """On a surface of which nothing is said, friction may or may not act."""
        is_told = scenario.has("smooth", "steady", "at_rest") or scenario.names("mu", "F_f")
        is_balanced = scenario.has("steady", "at_rest")
        return (is_told or not has_surface(diagram)) and (is_balanced or not diagram.schematic)

    def computed(self, diagram: ForceDiagram) -> ForceDiagram:
        forces = [(body, *pair) for body, on in enumerate(balance(diagram).forces) for pair in on.items()]
        if any(abs(force) > LARGEST for *_, force in forces):
            raise LimitError("LIMIT_FORCE", Words("These forces are too large to draw.", "这些力太大，无法作图。"))
        return diagram.but(arrows=[Arrow(body=body, cause=cause, x=f.real, y=f.imag) for body, cause, f in forces])

    def findings(self, diagram: ForceDiagram) -> Iterable[Finding]:
        return findings_of(diagram)

    def draw(self, sheet: Sheet, shown: ForceDiagram, untried: ForceDiagram) -> None:
        draw_forces(sheet, shown, scale_of(untried))

    def fixed_handles(self, diagram: ForceDiagram) -> frozenset[str]:
        return frozenset(handle_of(arrow) for arrow in diagram.arrows if arrow.cause not in ("weight", "applied"))

    def settings_for(self, shown: ForceDiagram, untried: ForceDiagram, handle: str, to: complex) -> Mapping[str, float]:
        if handle == "slope" and shown.slope:
            return {"theta": max(1, round(math.degrees(cmath.phase(to))))}
        if not (arrow := _arrow_at(shown, handle)) or not (way := complex(arrow.x, arrow.y)):
            return {}
        reach = component(to - tail_of(arrow, shown, balance(shown)), way / abs(way))
        size = min(max(reach, _SHORTEST), LONGEST_DRAWN) / scale_of(untried)
        if arrow.cause == "weight":
            return {owned("m", arrow.body, shown): size / shown.gravity}
        is_turnable = arrow.cause == "applied" and "F" in dials_of(untried)
        return {"F": math.copysign(size, shown.applied)} if is_turnable else {}

    def redrawn(self, diagram: ForceDiagram, handle: str, to: complex) -> ForceDiagram | None:
        if not (arrow := _arrow_at(diagram, handle)):
            return None
        length, angle = cmath.polar(to - tail_of(arrow, diagram, balance(diagram)))
        force = cmath.rect(min(min(length, LONGEST_DRAWN) / scale_of(diagram), LARGEST), angle)
        moved = arrow.but(x=force.real, y=force.imag)
        return diagram.but(arrows=[moved if each is arrow else each for each in diagram.arrows])


def _arrow_at(diagram: ForceDiagram, handle: str) -> Arrow | None:
    return next((arrow for arrow in diagram.arrows if handle == handle_of(arrow)), None)
