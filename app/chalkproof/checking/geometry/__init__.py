"""Checks geometry answers by measuring figures that are built from the givens alone."""
