from itertools import combinations

import pytest

from chalkproof.diagrams import figures
from chalkproof.diagrams.kinds.circuit.layout import layout_of
from chalkproof.spec.diagrams.circuit import CircuitDiagram, Component
from tests.support.apparatus import failures, is_marked_broken, physics_problem, solved
from tests.support.apparatus_cases import CIRCUITS
from tests.support.figures import handles, labels

METERED, RHEOSTAT = CIRCUITS[4], CIRCUITS[5]
BRIDGE = CircuitDiagram(
    components=[
        Component(name="E", device="battery", start=0, end=1, emf=6),
        *(
            Component(name=f"R_{at}", device="resistor", start=start, end=end, resistance=at)
            for at, (start, end) in enumerate([(1, 2), (2, 0), (1, 3), (3, 0), (2, 3)], start=1)
        ),
    ]
)


def changed(diagram, name, **fields):
    return diagram.but(components=[part.but(**fields) if part.name == name else part for part in diagram.components])


def assert_is_wired_as_its_netlist(diagram):
    layout = layout_of(diagram)
    terminals = [pair for part, *ends in layout.slots for pair in zip((part.start, part.end), ends, strict=True)]
    nets = [{point} for _, point in terminals] + [set(wire) for wire in layout.wires]
    nets = [{(round(point.real, 3), round(point.imag, 3)) for point in net} for net in nets]
    while pair := next(((a, b) for a, b in combinations(nets, 2) if a & b and a != b), None):
        for net in pair:
            net |= pair[0] | pair[1]
    assert len(layout.slots) == len(diagram.components)
    for (one, (node, _)), (other, (other_node, _)) in combinations(zip(nets, terminals, strict=False), 2):
        assert (one == other) == (node == other_node)


@pytest.mark.parametrize("case", CIRCUITS, ids=[case[0] for case in CIRCUITS])
def test_the_drawn_wires_join_exactly_what_the_netlist_joins(case):
    assert_is_wired_as_its_netlist(solved(*case)[1])


def test_a_bridge_is_laid_out_too():
    assert_is_wired_as_its_netlist(BRIDGE)


@pytest.mark.parametrize(
    ("name", "fields", "complaint"),
    [
        ("V_1", {"device": "ammeter"}, "is in parallel"),
        ("A", {"device": "voltmeter"}, "is in series"),
        ("V_1", {"device": "wire"}, "$R_{1}$ is short-circuited"),
        ("S", {"closed": False}, "is open"),
        ("R_2", {"end": 40}, "is in no loop"),
        ("R_2", {"current": -0.2}, "The current in $R_{2}$"),
    ],
)
def test_a_fault_is_named_and_marked(name, fields, complaint):
    problem, diagram = solved(*METERED)
    broken = changed(diagram, name, **fields)
    assert complaint in failures(problem, broken)
    assert is_marked_broken(broken)


def test_a_meter_must_face_the_current():
    problem, diagram = solved(*METERED)
    meter = next(part for part in diagram.components if part.name == "V_1")
    assert "wrong way round" in failures(problem, changed(diagram, "V_1", start=meter.end, end=meter.start))


def test_the_slider_and_the_switch_change_the_readings():
    diagram = solved(*RHEOSTAT)[1]
    (x, y), blade = handles(diagram)["R_2"], handles(diagram)["S"]
    slid = figures.drag(diagram, "R_2", (x + 100, y), keep_givens=True)
    assert {r"$I = 0.375\,\mathrm{A}$", r"$U_{1} = 4.5\,\mathrm{V}$"} <= set(labels(slid, "measured"))
    opened = figures.drag(diagram, "S", (blade[0], blade[1] - 20), keep_givens=True)
    assert r"$I = 0\,\mathrm{A}$" in labels(opened, "measured")
    assert not is_marked_broken(opened)
    assert figures.drag(opened, "S", blade, keep_givens=True) == diagram


def test_one_load_on_one_battery_is_drawn_only_on_request():
    decision = figures.decide(physics_problem("circuit; U = 6 V; R = 3 Ω | I"))
    assert (decision.kind, decision.choices) == (None, ("circuit",))
