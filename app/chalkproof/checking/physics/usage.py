"""Every given is used, or named as unused. Unless it cannot bear on the answer, that withholds Verified."""

from collections.abc import Iterator

from chalkproof.checking.common_tests import USED
from chalkproof.checking.findings import Finding, Test
from chalkproof.physics.constants import CONSTANTS
from chalkproof.physics.notation import in_prose
from chalkproof.physics.setting import Setting

SPARE = Test(USED.name, "support")
_WATER_CHANGES = (273, 373)
_OF_A_FUEL = frozenset(("m_fuel", "V_fuel", "rho_fuel", "q_fuel", "q_gas"))


def check_usage(setting: Setting, used: set[str]) -> Iterator[Finding]:
    unused = [name for name in setting.givens if name not in used]
    # Where gravity is the only cause of a motion, the body's mass cancels.
    if unused == ["m"] and {"g", "G"} & used and not any(name.startswith("F") for name in used):
        yield USED.passed("The mass cancels, and each other given is used.", "质量在运算中约去，其余已知条件均已使用。")
        return
    for name in unused:
        shown = in_prose(setting.givens[name])
        yield (SPARE if _is_spare(name, setting, used) else USED).skipped(
            f"{shown} was not used. Make sure that it has no bearing.", f"未用到 {shown}，请确认它与所求无关。"
        )
    if not unused:
        yield USED.passed("Each given enters a law that leads to an answer.", "每个已知条件都参与了求解。")


def _is_spare(name: str, setting: Setting, used: set[str]) -> bool:
    given = setting.givens.keys()
    if name in CONSTANTS:
        return True
    if name == "U_rated":
        # A rating comes as a pair, of which one half is often enough.
        return "P_rated" in used and "U" not in given
    if name in ("T_0", "T"):
        # Ice that melts at 0 °C, or water that boils at 100 °C, is warmed no further.
        return "L_heat" in used and "c" not in used and round(setting.givens[name].value) in _WATER_CHANGES
    if name == "theta" and setting.targets == ("v",):
        # The speed of a landing follows from the height alone, at whatever angle the launch was.
        return any(each.operator == "elevated" for each in setting.situations)
    if name == "h" and setting.targets == ("F",):
        # A pulley block needs the same effort however high it lifts.
        return {"N", "F_g"} <= used
    if name in _OF_A_FUEL:
        # With no efficiency, a fuel says nothing of the work or the heat that is put to use.
        return "Q_fuel" not in used and "eta" not in given and _OF_A_FUEL.isdisjoint(used)
    if setting.targets == ("W",):
        # Work through a given distance, or on a given charge, is the same however long it takes.
        return name == "t" and not {"s", "q"}.isdisjoint(given & used)
    if setting.targets == ("P",):
        # A steady power is the same however long or far it is kept up.
        return (
            name in ("s", "t") and "v" in given & used and any(each.operator == "steady" for each in setting.situations)
        )
    return False
