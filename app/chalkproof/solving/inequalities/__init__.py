"""Inequalities in one unknown."""
