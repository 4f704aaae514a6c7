"""Checking a working in the window. The panel is the pupil's; the dialog round it adds the teacher's tools."""
