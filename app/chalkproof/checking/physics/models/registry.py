"""Every model. Each says for itself whether it applies to a case."""

from chalkproof.checking.physics.models import circuits, forces, motion, optics

BUILDERS = (
    motion.along_a_line,
    motion.in_stages,
    motion.two_travellers,
    motion.in_flight,
    motion.in_collision,
    forces.on_a_surface,
    forces.held_up,
    forces.connected,
    forces.on_two_strings,
    circuits.one_circuit,
    circuits.two_states,
    circuits.switched,
    optics.imaging,
    optics.at_a_boundary,
)
