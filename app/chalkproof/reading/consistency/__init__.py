"""Whether a reading agrees with itself, whichever engine made it."""
