"""The table of laws: one module for each area of physics."""
