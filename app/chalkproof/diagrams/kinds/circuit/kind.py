"""The circuit kind."""

from collections.abc import Hashable, Iterable, Mapping
from typing import ClassVar

from chalkproof.diagrams.kinds.apparatus.claims import Measures, claim_of
from chalkproof.diagrams.kinds.apparatus.fitting import Dial
from chalkproof.diagrams.kinds.apparatus.kind import ApparatusKind, Finding
from chalkproof.diagrams.kinds.apparatus.scenario import Scenario
from chalkproof.diagrams.kinds.apparatus.sheet import Sheet
from chalkproof.diagrams.kinds.base import Rule
from chalkproof.diagrams.kinds.circuit.checks import findings_of
from chalkproof.diagrams.kinds.circuit.layout import layout_of
from chalkproof.diagrams.kinds.circuit.picture import draw_circuit
from chalkproof.diagrams.kinds.circuit.planning import dials_of, is_worth_drawing, measures_of, sketch_of
from chalkproof.diagrams.kinds.circuit.symbols import TRACK
from chalkproof.physics.networks import LOADS, analyse
from chalkproof.spec.diagrams.apparatus import LARGEST
from chalkproof.spec.diagrams.circuit import CircuitDiagram
from chalkproof.system.language import Words

# In Scene units: a blade lifted this far above the wire is open.
_OPENING = 10.0
_MEMBERS = (*LOADS, "capacitor", "inductor")


class CircuitKind(ApparatusKind[CircuitDiagram]):
    name: ClassVar[str] = "circuit"
    title: ClassVar[Words] = Words("Circuit diagram", "电路图")
    rules: ClassVar[tuple[Rule, ...]] = (
        Rule(
            lambda problem: is_worth_drawing(problem) and CircuitKind().can_draw(problem),
            Words("Several components are joined in a circuit.", "多个元件连接成电路。"),
            Words("The diagram shows what is in series and what is in parallel.", "电路图表明各元件的串并联关系。"),
        ),
        Rule(
            lambda problem: CircuitKind().can_draw(problem),
            Words("A current flows through a load.", "电流通过用电器。"),
            Words("The diagram shows the current and the voltage.", "电路图标出电流与电压。"),
            on_request=True,
        ),
    )

    def sketch(self, scenario: Scenario) -> CircuitDiagram | None:
        return sketch_of(scenario)

    def dials(self, diagram: CircuitDiagram) -> Mapping[str, Dial]:
        return dials_of(diagram)

    def measures(self, diagram: CircuitDiagram) -> Measures:
        return measures_of(diagram)

    def structure(self, diagram: CircuitDiagram) -> Hashable:
        """Two wirings are one circuit if they share out a current alike, whatever their nodes are called."""
        members = sorted((part.name, part.device) for part in diagram.components if part.device in _MEMBERS)
        probes = {name: (index + 2) ** 0.5 for index, (name, _) in enumerate(members)}
        parts = [
            part.but(device="resistor", resistance=probes[part.name])
            if part.name in probes
            else part.but(resistance=0, emf=1, closed=True)
            for part in diagram.components
        ]
        flows = analyse(parts)
        return tuple(members), tuple(round(abs(flows[name].current), 6) for name in probes if flows)

    def is_settled(self, diagram: CircuitDiagram, scenario: Scenario) -> bool:
        """The wiring is the same whatever the values."""
        return True

    def computed(self, diagram: CircuitDiagram) -> CircuitDiagram:
        flows = analyse(diagram.components) or {}
        currents = {name: flow.current for name, flow in flows.items() if abs(flow.current) <= LARGEST}
        return diagram.but(components=[part.but(current=currents.get(part.name)) for part in diagram.components])

    def snap(self, diagram: CircuitDiagram) -> CircuitDiagram:
        """Switches are closed, and each slider goes back to where its rheostat has the given resistance."""
        given = {claim.name: claim.value for claim in map(claim_of, diagram.givens)}
        parts = [
            part.but(slider=given[part.name] / part.resistance)
            if part.device == "rheostat" and 0 < given.get(part.name, 0) <= part.resistance
            else part.but(closed=True, slider=part.slider or 0.5)
            for part in diagram.components
        ]
        return super().snap(diagram.but(components=parts))

    def findings(self, diagram: CircuitDiagram) -> Iterable[Finding]:
        return findings_of(diagram)

    def draw(self, sheet: Sheet, shown: CircuitDiagram, untried: CircuitDiagram) -> None:
        draw_circuit(sheet, shown)

    def settings_for(
        self, shown: CircuitDiagram, untried: CircuitDiagram, handle: str, to: complex
    ) -> Mapping[str, float]:
        for slot in layout_of(shown).slots:
            offset = to - slot.centre
            if slot.part.name == handle and slot.part.device == "switch":
                return {handle: offset.imag < _OPENING}
            if slot.part.name == handle and slot.part.device == "rheostat":
                along = offset.real if slot.end.real > slot.start.real else -offset.real
                return {f"{handle} slider": round((along / TRACK + 1) / 2, 2)}
        return {}
