"""Turns Geometry3K's annotations into `solve` requests. It translates notation and solves nothing."""
