"""Holds a circuit's wiring and its drawn currents against nodal analysis."""

from collections.abc import Iterable, Iterator

from chalkproof.diagrams.kinds.apparatus.claims import TOLERANCE, amount_latex, symbol_latex
from chalkproof.diagrams.kinds.apparatus.kind import Finding
from chalkproof.diagrams.kinds.circuit.planning import source_of
from chalkproof.physics.networks import Flow, analyse, conducts, is_bridged, loose, miswired_meters, shorted
from chalkproof.physics.roles import is_role
from chalkproof.spec.diagrams.circuit import CircuitDiagram, Component
from chalkproof.spec.prose import literal
from chalkproof.system.language import Words

METERS = ("ammeter", "voltmeter")

Faults = dict[str, Words]
"""By the name of the component at fault."""


def name_prose(part: Component) -> str:
    return f"${symbol_latex(part.name)}$" if is_role(part.name) else literal(part.name)


def _said_of(parts: Iterable[Component], en: str, zh: str) -> Faults:
    return {part.name: Words(en.format(name_prose(part)), zh.format(name_prose(part))) for part in parts}


def short_circuits(diagram: CircuitDiagram) -> Faults:
    faults = _said_of(shorted(diagram.components), "{} is short-circuited.", "{} 被短路。")
    if not faults and analyse(diagram.components) is None:
        return _said_of([source_of(diagram)], "{} drives a loop with no resistance.", "{} 所在回路没有电阻。")
    return faults


def open_circuits(diagram: CircuitDiagram) -> Faults:
    if ends := loose(diagram.components):
        return _said_of(ends[:1], "The circuit is broken: {} is in no loop.", "电路断路：{} 不在任何回路中。")
    paths = [part for part in diagram.components if conducts(part) or part.device == "capacitor"]
    source = source_of(diagram)
    return {} if is_bridged(source, paths) else {source.name: Words("The circuit is open.", "电路是断开的。")}


def meter_faults(diagram: CircuitDiagram) -> Faults:
    wrong, flows = miswired_meters(diagram.components), analyse(diagram.components) or {}
    meters = (part for part in diagram.components if part.device in METERS and part.name in flows)
    reversed_meters = (part for part in meters if meter_reading(part, flows[part.name]) < 0)
    ammeters, voltmeters = ([part for part in wrong if part.device == device] for device in METERS)
    return {
        **_said_of(reversed_meters, "The terminals of {} are the wrong way round.", "{} 的正负接线柱接反了。"),
        **_said_of(ammeters, "The ammeter {} is in parallel.", "电流表 {} 被并联了。"),
        **_said_of(voltmeters, "The voltmeter {} is in series.", "电压表 {} 被串联了。"),
    }


def meter_reading(meter: Component, flow: Flow) -> float:
    return flow.current if meter.device == "ammeter" else flow.voltage


def current_faults(diagram: CircuitDiagram) -> Faults:
    flows, faults = analyse(diagram.components) or {}, {}
    for part in diagram.components:
        if part.current is not None and part.name in flows:
            truth = flows[part.name].current
            if abs(part.current - truth) > TOLERANCE * abs(truth):
                name, drawn, found = name_prose(part), amount_latex("I", part.current), amount_latex("I", truth)
                faults[part.name] = Words(
                    f"The current in {name} is ${found}$, not ${drawn}$.",
                    f"通过 {name} 的电流是 ${found}$，而不是 ${drawn}$。",
                )
    return faults


def findings_of(diagram: CircuitDiagram) -> Iterator[Finding]:
    yield Finding(
        Words("No open or short circuit", "没有断路或短路"),
        [*short_circuits(diagram).values(), *open_circuits(diagram).values()],
        Words("Every component is in a loop, and none is bypassed.", "每个元件都在回路中，且没有被短接。"),
    )
    if any(part.device in METERS for part in diagram.components):
        yield Finding(
            Words("The meters are rightly connected", "电表连接正确"),
            list(meter_faults(diagram).values()),
            Words("Ammeters are in series and voltmeters in parallel.", "电流表串联，电压表并联。"),
        )
    if analyse(diagram.components) and any(part.current is not None for part in diagram.components):
        yield Finding(
            Words("The currents obey Kirchhoff's laws", "各电流满足基尔霍夫定律"),
            list(current_faults(diagram).values()),
            Words("Nodal analysis gives every current that is drawn.", "节点分析得到的各电流与图中一致。"),
        )
