import pytest

from chalkproof.physics.networks import analyse, loose, miswired_meters, shorted
from chalkproof.spec.diagrams.circuit import Component

BATTERY = Component(name="E", device="battery", start=0, end=1, emf=10)


def part(name, start, end, device="resistor", **values):
    return Component(name=name, device=device, start=start, end=end, **values)


def resistors(*rows):
    return [part(f"R_{at}", start, end, resistance=ohms) for at, (start, end, ohms) in enumerate(rows, start=1)]


def names(parts):
    return [each.name for each in parts]


def test_an_unbalanced_bridge():
    flows = analyse([BATTERY, *resistors((1, 2, 1), (2, 0, 2), (1, 3, 2), (3, 0, 1), (2, 3, 1))])
    assert (flows["E"].current, flows["R_5"].current) == pytest.approx((50 / 7, 10 / 7))


def test_milliohms_beside_megohms():
    assert analyse([BATTERY, *resistors((1, 2, 1e-3), (2, 0, 1e7))])["E"].current == pytest.approx(1e-6)


def test_capacitors_in_series_share_one_charge():
    first, second = part("C_1", 1, 2, "capacitor", capacitance=1e-6), part("C_2", 2, 0, "capacitor", capacitance=4e-6)
    flows = analyse([BATTERY, first, second])
    assert (flows["C_1"].voltage, flows["C_2"].voltage, flows["E"].current) == pytest.approx((8, 2, 0))


def test_a_voltmeter_across_an_open_switch_reads_the_emf():
    parts = [BATTERY, part("S", 1, 2, "switch", closed=False), part("V", 1, 2, "voltmeter"), *resistors((2, 0, 5))]
    assert analyse(parts)["V"].voltage == pytest.approx(10)
    assert not miswired_meters(parts)


def test_a_wire_across_the_battery_leaves_no_solution():
    parts = [BATTERY, *resistors((1, 0, 5)), part("W", 1, 0, "inductor")]
    assert analyse(parts) is None
    assert names(shorted(parts)) == ["E", "R_1"]


def test_meters_in_each_other_s_places():
    loads = resistors((2, 3, 5), (3, 0, 5))
    assert not miswired_meters([BATTERY, part("A", 1, 2, "ammeter"), part("V", 2, 3, "voltmeter"), *loads])
    swapped = [BATTERY, part("V", 1, 2, "voltmeter"), part("A", 2, 3, "ammeter"), *loads]
    assert names(miswired_meters(swapped)) == ["V", "A"]


def test_a_voltmeter_in_one_branch_is_in_series_with_it():
    parts = [BATTERY, *resistors((1, 0, 5), (2, 0, 5)), part("V", 1, 2, "voltmeter")]
    assert names(miswired_meters(parts)) == ["V"]


def test_a_dangling_resistor_is_loose():
    assert names(loose([BATTERY, *resistors((1, 0, 5), (1, 2, 5))])) == ["R_2"]
