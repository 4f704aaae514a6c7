"""Nodal analysis of a netlist in its steady state, and the faults that a netlist can have."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from chalkproof.maths.arrays import Floats
from chalkproof.spec.diagrams.circuit import Component

LOADS = ("resistor", "lamp", "rheostat")
_SINGULAR = 1e-12
_NOISE = 1e-11
# A real voltmeter conducts a little, so it empties any capacitor that it alone would charge.
_VOLTMETER_WEIGHT = 1e6


class Flow(NamedTuple):
    """From a component's start to its end: the current, and the fall in potential."""

    current: float
    voltage: float


def resistance_of(part: Component) -> float:
    return part.resistance * part.slider if part.device == "rheostat" else part.resistance


def conducts(part: Component) -> bool:
    return part.closed if part.device == "switch" else part.device not in ("voltmeter", "capacitor")


def analyse(parts: Sequence[Component]) -> dict[str, Flow] | None:
    """Kirchhoff's law at each node and Ohm's in each branch. None where a short circuit leaves them no solution."""
    nodes = sorted({node for part in parts for node in (part.start, part.end)})
    incidence = np.array([[(node == part.start) - (node == part.end) for node in nodes] for part in parts], dtype=float)
    live = np.array([conducts(part) for part in parts])
    resistances = np.array([resistance_of(part) for part in parts])[live]
    # Currents are solved for in units that make them as large as the potentials.
    typical = float(np.exp(np.log(resistances[resistances > 0]).mean())) if resistances.any() else 1.0
    system = np.block(
        [[np.zeros((len(nodes),) * 2), incidence[live].T], [incidence[live], -np.diag(resistances / typical)]]
    )
    emfs = np.array([part.emf * (part.device == "battery") for part in parts])
    driving = np.concatenate([np.zeros(len(nodes)), -emfs[live]])
    solution = np.linalg.lstsq(system, driving, rcond=_SINGULAR)[0]
    if np.abs(system @ solution - driving).max() > 1e-6 * emfs.max():
        return None
    currents = np.zeros(len(parts))
    currents[live] = solution[len(nodes) :]
    voltages = incidence @ _settled(parts, incidence, incidence[live], solution[: len(nodes)])
    for values in (currents, voltages):
        values[np.abs(values) < _NOISE * emfs.max()] = 0
    return {part.name: Flow(float(currents[at]) / typical, float(voltages[at])) for at, part in enumerate(parts)}


def _settled(parts: Sequence[Component], incidence: Floats, conductors: Floats, potentials: Floats) -> Floats:
    """An island that no conductor reaches holds no net charge, which is where the capacitors' energy is least."""
    most = max(part.capacitance for part in parts) or 1
    weights = np.sqrt([_VOLTMETER_WEIGHT if part.device == "voltmeter" else part.capacitance / most for part in parts])
    if not weights.any():
        return potentials
    _, sizes, directions = np.linalg.svd(conductors)
    islands = directions[int((sizes > 1e-9).sum()) :].T
    weighted = weights[:, None] * incidence
    shifts = np.linalg.lstsq(np.round(weighted @ islands, 9), -weighted @ potentials, rcond=1e-8)[0]
    return np.asarray(potentials + islands @ shifts)


def is_bridged(part: Component, others: Iterable[Component]) -> bool:
    """Whether the others make a path from one of its ends to the other."""
    links = [{other.start, other.end} for other in others if other.name != part.name]
    reached = {part.start}
    while found := [link for link in links if link & reached and not link <= reached]:
        reached.update(*found)
    return part.end in reached


def shorted(parts: Sequence[Component]) -> list[Component]:
    """The batteries and loads whose ends are joined by a path of no resistance."""
    plain = [part for part in parts if conducts(part) and part.device != "battery" and not resistance_of(part)]
    wanted = (part for part in parts if part.device == "battery" or (part.device in LOADS and resistance_of(part)))
    return [part for part in wanted if is_bridged(part, plain)]


def miswired_meters(parts: Sequence[Component]) -> list[Component]:
    """Ammeters that bypass a load or a battery, and voltmeters that are not across a conducting path."""
    closed = [part.but(closed=True) for part in parts]
    unswitched = [part for part in parts if part.device != "switch"]

    def bypasses(meter: Component) -> bool:
        return any(
            len(shorted(state)) > len(shorted([part for part in state if part.name != meter.name]))
            for state in (parts, unswitched)
        )

    def blocks(meter: Component) -> bool:
        """A load that only this meter connects to the rest carries nothing, wherever the switches stand."""
        paths = [part for part in closed if part.device != "voltmeter"]
        loads = (part for part in paths if part.device in LOADS)
        return not is_bridged(meter, paths) or any(
            not is_bridged(load, paths) and is_bridged(load, [*paths, meter]) for load in loads
        )

    faults = {"ammeter": bypasses, "voltmeter": blocks}
    return [part for part in parts if part.device in faults and faults[part.device](part)]


def loose(parts: Sequence[Component]) -> list[Component]:
    """Components that lie in no loop even with every switch closed: the circuit is open there."""
    return [part for part in parts if not is_bridged(part, parts)]
