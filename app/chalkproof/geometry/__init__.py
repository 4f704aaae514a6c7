"""Plane figures: measures, relations and the constraint solver that places points. No SymPy."""
