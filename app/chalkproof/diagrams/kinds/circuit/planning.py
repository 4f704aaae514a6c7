"""The netlist that a problem describes, and what can be set and measured on it."""

import math
from collections.abc import Iterator
from itertools import count, pairwise

from chalkproof.diagrams.kinds.apparatus.claims import Measures
from chalkproof.diagrams.kinds.apparatus.fitting import Dial
from chalkproof.diagrams.kinds.apparatus.scenario import Scenario, implied, scenario_of
from chalkproof.maths.tree import Apply, Node, Symbol
from chalkproof.physics.networks import LOADS, Flow, analyse, resistance_of
from chalkproof.physics.roles import is_role, split_owner
from chalkproof.physics.situations import NETWORKS
from chalkproof.spec import ProblemSpec
from chalkproof.spec.diagrams.circuit import MAX_COMPONENTS, CircuitDiagram, Component, Device

_UNDERSTOOD = ("circuit", "lamp", "rheostat", "ammeter", "voltmeter", "rated", *NETWORKS)
_DEVICES: dict[str, Device] = {"R": "resistor", "C": "capacitor", "L_ind": "inductor"}
_NOT_STEADY = ("U_peak", "I_peak", "X", "f", "tau", "U_back", "N")
_NOTHING = Flow(math.nan, math.nan)


class _Netlist:
    """Wires up a network of named members, with the meters that the problem puts on them."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._nodes: Iterator[int] = count(2)
        self.parts: list[Component] = []

    def add(self, name: str, device: Device, start: int, end: int, **values: float) -> None:
        self.parts.append(
            Component.model_validate({"name": name, "device": device, "start": start, "end": end, **values})
        )

    def in_series(self, name: str, device: Device, start: int) -> int:
        self.add(name, device, start, end := next(self._nodes))
        return end

    def marks(self, situation: str, name: str) -> bool:
        """Whether the problem says, for instance, lamp(R_1). With no member, it is said of the whole."""
        said = (each.arguments for each in self._scenario.situations if each.operator == situation)
        return any(Symbol(name) in members or (not members and name == "R") for members in said)

    def metered(self, name: str, start: int, end: int) -> int:
        """Adds the meters of what lies between the nodes, and gives the node that it now starts from."""
        owner = split_owner(name)[1]
        suffix = f"_{owner}" if owner else ""
        if self.marks("ammeter", name):
            start = self.in_series(f"A{suffix}", "ammeter", start)
        if self.marks("voltmeter", name):
            self.add(f"V{suffix}", "voltmeter", start, end)
        return start

    def wire(self, network: Node, start: int, end: int) -> None:
        if isinstance(network, Symbol):
            self._member(network.name, start if network.name == "R" else self.metered(network.name, start, end), end)
        elif isinstance(network, Apply):
            joints = [start, *(next(self._nodes) for _ in network.arguments[1:]), end]
            for member, ends in zip(network.arguments, pairwise(joints), strict=True):
                self.wire(member, *(ends if network.operator == "series" else (start, end)))

    def _member(self, name: str, start: int, end: int) -> None:
        device = _DEVICES[split_owner(name)[0]]
        device = "lamp" if self.marks("lamp", name) else "rheostat" if self.marks("rheostat", name) else device
        values = {"capacitance": 1e-6} if device == "capacitor" else {} if device == "inductor" else {"resistance": 10}
        self.add(name, device, start, end, **values)


def is_worth_drawing(problem: ProblemSpec) -> bool:
    """One load on one battery needs no diagram, unless that is what is asked for."""
    scenario = scenario_of(problem)
    return bool(scenario and (_has_several_parts(scenario) or "circuit_diagram()" in scenario.sketches))


def _has_several_parts(scenario: Scenario) -> bool:
    return scenario.has(*NETWORKS, "ammeter", "voltmeter", "rheostat") or scenario.names("r_int")


def sketch_of(scenario: Scenario) -> CircuitDiagram | None:
    networks = [situation for situation in scenario.situations if situation.operator in NETWORKS]
    is_a_circuit = (scenario.has("circuit") and scenario.names("U", "R")) or _has_several_parts(scenario)
    if len(networks) > 1 or not is_a_circuit or not scenario.has_only(_UNDERSTOOD) or scenario.names(*_NOT_STEADY):
        return None
    # With an internal resistance, "the power" may be the source's or the load's.
    if scenario.names("r_int") and scenario.names("P"):
        return None
    network = networks[0] if networks else Symbol("R")
    members = list(_members(network))
    owners = {split_owner(name)[1] for name in (*scenario.givens, *scenario.asked)}
    if not (all(members) and len(set(members)) == len(members) <= MAX_COMPONENTS // 3 - 1):
        return None
    if not owners <= {"", *(split_owner(name)[1] for name in members)}:
        return None
    netlist = _Netlist(scenario)
    netlist.add("E", "battery", 0, 1, emf=6, resistance=1)
    netlist.wire(network, netlist.metered("R", netlist.in_series("S", "switch", 1), 0), 0)
    ideal = [] if scenario.names("r_int") else [implied("r_int", 0)]
    return CircuitDiagram(components=tuple(netlist.parts), implied=(*ideal, *_from_ratings(scenario, members)))


def _members(network: Node) -> Iterator[str]:
    """An empty name stands for one that cannot be drawn."""
    if isinstance(network, Apply) and network.operator in NETWORKS and network.arguments:
        for member in network.arguments:
            yield from _members(member)
    else:
        yield network.name if isinstance(network, Symbol) and split_owner(network.name)[0] in _DEVICES else ""


def _from_ratings(scenario: Scenario, members: list[str]) -> Iterator[str]:
    for name in members:
        voltage, power = (scenario.value(of_member(role, name)) for role in ("U_rated", "P_rated"))
        if voltage and power and power > 0:
            yield implied(name, voltage**2 / power)


def of_member(role: str, name: str) -> str:
    """U_2 for the voltage of R_2."""
    owner = split_owner(name)[1]
    return f"{role}_{owner}" if owner else role


def source_of(diagram: CircuitDiagram) -> Component:
    return next(part for part in diagram.components if part.device == "battery")


def dials_of(diagram: CircuitDiagram) -> dict[str, Dial]:
    dials: dict[str, Dial] = {}
    for index, part in enumerate(diagram.components):
        at = ("components", index)
        if part is source_of(diagram):
            dials |= {"emf": Dial((*at, "emf")), "r_int": Dial((*at, "resistance"), low=0)}
        elif part.device == "switch":
            dials[part.name] = Dial((*at, "closed"), low=0, high=1, is_fitted=False)
        elif part.device == "capacitor" and is_role(part.name):
            dials[part.name] = Dial((*at, "capacitance"))
        elif part.device in LOADS and is_role(part.name):
            dials[part.name] = Dial((*at, "resistance"), 1 / (part.slider or 1) if part.device == "rheostat" else 1)
        if part.device == "rheostat":
            dials[f"{part.name} slider"] = Dial((*at, "slider"), low=0, high=1, is_fitted=False)
    return dials


def measures_of(diagram: CircuitDiagram) -> Measures:
    flows, source = analyse(diagram.components) or {}, source_of(diagram)
    current, fall = flows.get(source.name, _NOTHING)
    measures = {"emf": source.emf, "r_int": source.resistance, "I": current, "U": -fall, "P": -fall * current}
    measures["R"] = -fall / current if current else math.nan
    for part in diagram.components:
        if is_role(part.name) and part.device in (*LOADS, "capacitor"):
            flow = flows.get(part.name, _NOTHING)
            values = {"I": flow.current, "U": flow.voltage, "P": flow.current * flow.voltage}
            if part.device == "capacitor":
                values = {"U": flow.voltage, "q": part.capacitance * flow.voltage}
            measures = {of_member(role, part.name): value for role, value in values.items()} | measures
            measures[part.name] = part.capacitance if part.device == "capacitor" else resistance_of(part)
    if not any(part.device in LOADS for part in diagram.components) and fall:
        stored = (part.capacitance * flows.get(part.name, _NOTHING).voltage ** 2 for part in diagram.components)
        capacitance = sum(stored) / fall**2
        measures |= {"C": capacitance, "q": -capacitance * fall}
    return measures
