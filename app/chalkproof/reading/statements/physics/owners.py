"""Whose a quantity is, where there are several of a kind: resistors, colliding bodies, media, windings."""

from collections.abc import Callable

from chalkproof.reading.statements.physics import (
    appliances,
    arrangements,
    collisions,
    journeys,
    media,
    rates,
    states,
    substances,
)
from chalkproof.reading.statements.physics.draft import Draft
from chalkproof.reading.statements.physics.networks import name_network

# Each settles the names in the situations listed, or in any if none is. They run in this order.
_BY_SCENE: tuple[tuple[tuple[str, ...], Callable[[Draft], None]], ...] = (
    ((), journeys.name_stages),
    (("chasing", "meeting"), journeys.name_travellers),
    (("crossing",), journeys.name_crossing),
    (("towed",), arrangements.name_towed),
    (("two_strings",), arrangements.name_strings),
    (("rebound",), arrangements.name_rebound),
    (("spring",), arrangements.name_spring_lengths),
    (("gravitation",), arrangements.name_equal_masses),
    (("lever",), arrangements.name_lever),
    (("pulley_block",), arrangements.name_pulley_block),
    (("right_angles",), arrangements.name_perpendiculars),
    (("same_energy", "same_momentum"), arrangements.name_equals),
    ((), arrangements.name_opposed),
    ((), arrangements.name_worlds),
    (("lift",), arrangements.name_slowing_lift),
    (("twin_wires",), arrangements.name_twin_wires),
    (("shunt",), appliances.name_shunt),
    (("bridge",), appliances.name_bridge),
    (("potentiometer",), appliances.name_potentiometer),
    (("annular",), arrangements.name_ring),
    (("phase_change",), substances.name_melting),
    (("mixing",), substances.name_mixture),
    (("heating", "cooling"), substances.name_same_heat),
    (("fuel",), substances.name_equivalent_fuel),
    (("conduction", "radiation"), states.name_hot_and_cold),
    ((), states.name_entropy_flow),
    ((), states.doubt_first_law),
    ((), states.name_two_states),
    (("series", "parallel"), states.name_switched),
    ((), states.name_daily_use),
    ((), rates.name_daily_amount),
    (("fuel", "heating"), rates.name_rates),
    (("heating", "cooling", "fuel"), substances.drop_foreign_properties),
    (("motor",), appliances.name_useful_work),
    (("heating",), appliances.name_heat_produced),
    (("collision",), collisions.name_colliders),
    (("refraction",), media.name_media),
    (("coil", "solenoid", "transformer"), appliances.count_turns),
    (("transformer",), appliances.name_windings),
    (("braking",), journeys.name_deceleration),
    (("heat_engine", "heat_pump", "refrigerator"), states.name_reservoirs),
    (("pulley",), arrangements.name_pulley),
    (("point_charge", "midway"), arrangements.name_charges),
    (("hydraulic",), arrangements.name_pistons),
    (("solar",), appliances.name_sunshine),
    (("wave", "echo", "open_pipe", "closed_pipe"), states.drop_usual_speed_of_sound),
    ((), appliances.name_input_and_output),
    (("circuit",), appliances.name_rating),
    (("circuit",), appliances.name_each_lamp),
    (("cooling",), states.name_cooling),
    (("circuit", "series", "parallel"), name_network),
)


def name_owners(draft: Draft) -> None:
    for scenes, name in _BY_SCENE:
        if not scenes or any(scene in draft.scenes for scene in scenes):
            name(draft)
