"""Angles that are measured from the other side of a right angle than the laws measure them."""

from collections.abc import Mapping
from types import MappingProxyType

from chalkproof.physics.laws.law import named

# To the conditions of a law, the first is as good as the second.
COMPLEMENTS: Mapping[str, str] = MappingProxyType(
    {"theta_v": "theta", "theta_v_1": "theta_1", "theta_v_2": "theta_2", "theta_s": "theta_i"}
)

LAWS = named(
    "Complementary angles",
    "互余的角",
    *(f"{usual} = degrees(90) - {other} if {other}" for other, usual in COMPLEMENTS.items()),
)
