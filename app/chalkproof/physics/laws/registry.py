"""Every law. Where two could give a quantity equally soon, the earlier is used."""

from chalkproof.physics.laws import angles, electricity, forces, matter, motion, systems, waves

LAWS = (*angles.LAWS, *motion.LAWS, *forces.LAWS, *systems.LAWS, *matter.LAWS, *electricity.LAWS, *waves.LAWS)
