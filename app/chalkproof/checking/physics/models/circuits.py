"""Circuits by nodal analysis, which knows no rule for series or parallel."""

import math
from collections.abc import Iterator, Mapping
from itertools import count, pairwise

from chalkproof.checking.physics.models.model import Case, Model, Values
from chalkproof.physics.branches import Branch, network_of
from chalkproof.physics.networks import Flow, analyse
from chalkproof.physics.situations import NETWORKS
from chalkproof.spec.diagrams.circuit import Component
from chalkproof.system.language import Words

_NAME = Words("Nodal analysis of the circuit", "电路的节点分析")
_SOURCE = "source"
_NOT_STEADY = ("U_back", "L_ind", "X", "Z", "f", "tau", "N")
_STATES = ("_1", "_2")


def _wired(branch: Branch, ends: tuple[int, int], nodes: Iterator[int], at: Values) -> Iterator[Component]:
    if not branch.members:
        wire = Component.model_construct(name=branch.name, device="wire", start=ends[0], end=ends[1])
        device, size = ("resistor", "resistance") if branch.part == "R" else ("capacitor", "capacitance")
        yield wire.model_copy(update={"device": device, size: at[branch.name]})
        return
    joints = [ends[0], *(next(nodes) for _ in branch.members[1:]), ends[1]]
    for member, between in zip(branch.members, pairwise(joints), strict=True):
        yield from _wired(member, between if branch.join == "series" else ends, nodes, at)


def _meters(branch: Branch, flows: Mapping[str, Flow], at: Values) -> Flow:
    """What enters the branch, a current or a charge, and the voltage across it."""
    if not branch.members:
        current, voltage = flows.get(branch.name, (math.nan, math.nan))
        return Flow(current if branch.part == "R" else at[branch.name] * voltage, voltage)
    currents, voltages = zip(*(_meters(member, flows, at) for member in branch.members), strict=True)
    return Flow(currents[0], sum(voltages)) if branch.join == "series" else Flow(sum(currents), voltages[0])


def _measured(network: Branch, at: Values, emf: float, inner: float) -> Values:
    source = Component.model_construct(name=_SOURCE, device="battery", start=0, end=1, emf=abs(emf), resistance=inner)
    flows = analyse([source, *_wired(network, (1, 0), count(2), at)]) or {}
    measures: dict[str, float] = {}
    for branch in network.all_within():
        through, across = (math.copysign(1, emf) * value for value in _meters(branch, flows, at))
        if branch.part == "R":
            own = {"I": through, "U": across, "P": through * across, "R": across / through}
        else:
            own = {"q": through, "U": across, "C": through / across}
        measures |= {role + branch.owner: value for role, value in own.items()}
    return measures


def one_circuit(case: Case) -> Model | None:
    is_lone_load = case.names("R", "r_int") and case.names("U", "I", "emf") and not case.names("C")
    network = network_of(case.situations) or (Branch("R", "") if is_lone_load else None)
    if (
        not network
        or case.has("motor", "charging", "transformer", "two_readings", "two_settings")
        or case.names(*_NOT_STEADY)
    ):
        return None
    members = (branch.name for branch in network.all_within() if not branch.members)
    supply = "emf" if case.names("emf", "r_int") else "U"
    return Model(
        _NAME,
        (*members, supply, *case.among("r_int")),
        lambda at: _measured(network, at, at[supply], at.get("r_int", 0)),
    )


def two_states(case: Case) -> Model | None:
    """One source and one fixed resistance, with each of two loads in turn."""
    if not case.has("two_readings", "two_settings"):
        return None
    supply, fixed = ("emf", "r_int") if case.has("two_readings") else ("U", "R")

    def run(at: Values) -> Values:
        states = (_measured(Branch("R", state), at, at[supply], at[fixed]) for state in _STATES)
        return {name: value for measures in states for name, value in measures.items()}

    return Model(_NAME, (supply, fixed, *(f"R{state}" for state in _STATES)), run)


def switched(case: Case) -> Model | None:
    """The first resistor alone, and then both."""
    join = next((join for join in NETWORKS if case.has(f"switched_in_{join}")), None)
    if not join:
        return None
    members = tuple(Branch("R", state) for state in _STATES)
    networks = (Branch("R", "", join, members[:1]), Branch("R", "", join, members))

    def run(at: Values) -> Values:
        return {
            f"I{state}": _measured(each, at, at["U"], 0)["I"] for state, each in zip(_STATES, networks, strict=True)
        }

    return Model(_NAME, ("U", "R_1", "R_2"), run)
