"""Checks problems in coordinates by measuring figures that meet the givens."""
