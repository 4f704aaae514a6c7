"""A circuit as a netlist. Its layout follows from the connections alone."""

from typing import Literal, Self

from pydantic import Field, model_validator

from chalkproof.spec.base import Model
from chalkproof.spec.diagrams.apparatus import Amount, Apparatus, Name, Size
from chalkproof.spec.faults import UnfitError

MAX_COMPONENTS = 24

Device = Literal[
    "battery", "resistor", "lamp", "rheostat", "switch", "ammeter", "voltmeter", "capacitor", "inductor", "wire"
]


class Component(Model):
    """It joins two nodes. A battery's positive terminal is at its end, and a meter's at its start."""

    name: Name
    device: Device
    start: int = Field(ge=0, le=2 * MAX_COMPONENTS)
    end: int = Field(ge=0, le=2 * MAX_COMPONENTS)
    resistance: Size = Field(default=0, description="A battery's is internal; a rheostat's is that of its whole track.")
    emf: Size = 0
    capacitance: Size = 0
    slider: float = Field(default=0.5, ge=0, le=1, description="The share of a rheostat's track that is in use.")
    closed: bool = True
    current: Amount | None = Field(default=None, description="As it is drawn, from start to end.")


class CircuitDiagram(Apparatus):
    """Currents are steady, so a capacitor passes none and an inductor has only its resistance."""

    kind: Literal["circuit"] = "circuit"
    components: tuple[Component, ...] = Field(min_length=2, max_length=MAX_COMPONENTS)

    @model_validator(mode="after")
    def _is_a_circuit(self) -> Self:
        if len({part.name for part in self.components}) < len(self.components):
            raise UnfitError("Two components have the same name.", "有两个元件同名。")
        if not any(part.device == "battery" for part in self.components):
            raise UnfitError("A circuit needs a battery.", "电路须有电源。")
        for part in self.components:
            if part.start == part.end:
                raise UnfitError(f"{part.name} must join two different nodes.", f"{part.name} 须连接两个不同的节点。")
        return self
