"""Seeded physics problems, and the ways to spoil their force, circuit and ray diagrams."""

from collections.abc import Callable, Mapping
from random import Random

from benchmark.fault_injection.figure_fault import FigureFault
from chalkproof.physics.bodies import direction
from chalkproof.physics.networks import LOADS
from chalkproof.spec import Fact, ProblemSpec, Question
from chalkproof.spec.diagrams.circuit import CircuitDiagram, Component, Device
from chalkproof.spec.diagrams.force import Cause, ForceDiagram
from chalkproof.spec.diagrams.optics import OpticsDiagram


def _problem(target: str, situations: str, givens: str, *ranges: tuple[int, int]) -> Callable[[Random], ProblemSpec]:
    """Each {} of the givens is a whole number from its range."""

    def make(chance: Random) -> ProblemSpec:
        filled = givens.format(*(chance.randint(*ends) for ends in ranges))
        return ProblemSpec(
            text=filled,
            subject="physics",
            type="physics",
            conditions=tuple(Fact(formal=formal) for formal in filled.split("; ")),
            objects=tuple(Fact(formal=formal) for formal in situations.split("; ")),
            questions=(Question(task="evaluate", targets=(target,)),),
        )

    return make


_ROUGH = (
    _problem("a", "incline", "m = {} kg; theta = {} °; mu = 0.{}", (1, 9), (25, 60), (1, 3)),
    _problem("a", "floor", "m = {} kg; F = {} N; mu = 0.{}", (1, 5), (30, 60), (1, 5)),
    _problem("a", "pulley; floor", "m_1 = {} kg; m_2 = {} kg; mu = 0.{}", (1, 5), (3, 9), (1, 4)),
)
_RESISTORS = "U = {} V; R_1 = {} Ω; R_2 = {} Ω", (3, 24), (2, 30), (2, 30)
_CIRCUITS = tuple(_problem("I", f"circuit; {way}(R_1, R_2)", *_RESISTORS) for way in ("series", "parallel"))
_IMAGING = tuple(
    _problem("d_i", element, "d_o = {} cm; f_lens = {} cm", distances, (10, 15))
    for distances in ((20, 60), (3, 8))
    for element in ("converging_lens", "diverging_lens", "concave_mirror", "convex_mirror")
)
_REFRACTION = _problem("theta_r", "refraction", "n_1 = 1; n_2 = 1.{}; theta_i = {} °", (3, 8), (15, 55))


def _turned(diagram: ForceDiagram, cause: Cause, by: complex) -> ForceDiagram:
    forces = ((arrow, complex(arrow.x, arrow.y) * (by if arrow.cause == cause else 1)) for arrow in diagram.arrows)
    return diagram.but(arrows=[arrow.but(x=force.real, y=force.imag) for arrow, force in forces])


def _missing_force(diagram: ForceDiagram, chance: Random) -> ForceDiagram:
    return diagram.but(arrows=chance.sample(diagram.arrows, len(diagram.arrows) - 1))


def _load(diagram: CircuitDiagram, chance: Random) -> Component:
    return chance.choice([part for part in diagram.components if part.device in LOADS])


def _across_a_load(diagram: CircuitDiagram, device: Device, chance: Random) -> CircuitDiagram:
    load = _load(diagram, chance)
    return diagram.but(
        components=[*diagram.components, Component(name="X", device=device, start=load.start, end=load.end)]
    )


def _voltmeter_in_series(diagram: CircuitDiagram, chance: Random) -> CircuitDiagram:
    load, joint = _load(diagram, chance), 1 + max(max(part.start, part.end) for part in diagram.components)
    meter = Component(name="X", device="voltmeter", start=joint, end=load.end)
    return diagram.but(
        components=[*(part.but(end=joint) if part is load else part for part in diagram.components), meter]
    )


def _open_circuit(diagram: CircuitDiagram, _chance: Random) -> CircuitDiagram:
    return diagram.but(components=[part.but(closed=False) for part in diagram.components])


def _bent_the_wrong_way(diagram: OpticsDiagram, _chance: Random) -> OpticsDiagram:
    """Away from the normal in place of towards it, or away from the axis."""
    rays = [
        ray.but(angle=2 * diagram.incidence - ray.angle if ray.course == "refracted" else -ray.angle)
        if ray.course in ("refracted", "parallel")
        else ray
        for ray in diagram.rays
    ]
    return diagram.but(rays=rays)


def _misplaced_image(diagram: OpticsDiagram, chance: Random) -> OpticsDiagram:
    image = diagram.image
    return diagram.but(image=image and image.but(distance=image.distance * chance.choice((-1, 0.9, 1.1))))


APPARATUS_FAULTS: Mapping[str, FigureFault] = {
    "reversed friction arrow": FigureFault(_ROUGH, lambda diagram, _: _turned(diagram, "friction", -1)),
    "tilted normal force": FigureFault(
        _ROUGH, lambda diagram, chance: _turned(diagram, "normal", direction(chance.uniform(2, 30)))
    ),
    "missing force": FigureFault(_ROUGH, _missing_force),
    "ammeter in parallel": FigureFault(_CIRCUITS, lambda diagram, chance: _across_a_load(diagram, "ammeter", chance)),
    "voltmeter in series": FigureFault(_CIRCUITS, _voltmeter_in_series),
    "short circuit": FigureFault(_CIRCUITS, lambda diagram, chance: _across_a_load(diagram, "wire", chance)),
    "open circuit": FigureFault(_CIRCUITS, _open_circuit),
    "ray bent the wrong way": FigureFault((_REFRACTION, *_IMAGING), _bent_the_wrong_way),
    "misplaced image": FigureFault(_IMAGING, _misplaced_image),
}
