"""Every law. Where two could give a quantity equally soon, the earlier is used."""

from chalkproof.physics.laws import electricity, forces, matter, motion, waves

LAWS = (*motion.LAWS, *forces.LAWS, *matter.LAWS, *electricity.LAWS, *waves.LAWS)
