from fractions import Fraction

import pytest

from chalkproof.maths.units import Unit, UnitError, convert, read_unit, same_kind, split_quantity, unit_named
from chalkproof.maths.units_table import SHOWN


@pytest.mark.parametrize(
    ("amount", "source", "target", "expected"),
    [
        (9, "km/h", "m/s", 2.5),
        (36, "kmh", "米每秒", 10),
        (1, "Nm", "J", 1),
        (1, "kJ/kg·K", "J/(kg·℃)", 1000),
        (1, "AU", "km", 149_597_870.7),
        (1, "ton", "㎏", 1000),
        (60, "rpm", "Hz", 1),
        (20, "℃", "K", 293.15),
        (212, "degrees Fahrenheit", r"^{\circ}\mathrm{C}", 100),
        (1, "m/s2", "cm s⁻²", 100),
        (1, "ms^-1", "metres per second", 1),
        (1, "k\u2126", r"\Omega", 1000),
        (1, "µF", "nF", 1000),
        (1, "克/立方厘米", "kg/m³", 1000),
        (1, "square metres", "平方厘米", 10_000),
        (1, "kW·h", "MJ", 3.6),
    ],
)
def test_units_convert_as_at_school(amount, source, target, expected):
    assert float(convert(Fraction(amount), read_unit(source), read_unit(target))) == pytest.approx(expected)


def test_a_difference_of_temperatures_is_only_scaled():
    assert convert(Fraction(20), read_unit("°C"), read_unit("K"), is_difference=True) == 20


def test_units_of_different_kinds_are_refused():
    with pytest.raises(UnitError, match="m/s cannot be converted to N"):
        convert(Fraction(1), read_unit("m/s"), read_unit("N"))


@pytest.mark.parametrize("text", ["9**9**9", "m^9^9", "1,5 m", "apples", "", "m/", "__import__"])
def test_other_text_is_no_unit(text):
    assert unit_named(text) is None


def test_every_unit_is_known_to_pint_and_reads_back():
    for name in SHOWN:
        unit = Unit(((name, 1),))
        assert not same_kind(unit, unit * read_unit("m"))
        assert read_unit(str(unit)) == read_unit(unit.for_pint) == unit


@pytest.mark.parametrize(
    ("text", "amount", "unit"),
    [("1,5 m", "1,5", "m"), (r"3\times10^{8}\,\mathrm{m/s}", r"3\times10^{8}", "m/s"), ("24cm²", "24", "cm^2")],
)
def test_a_quantity_is_split_and_its_amount_left_unread(text, amount, unit):
    assert split_quantity(text) == (amount, read_unit(unit))
