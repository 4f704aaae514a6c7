"""The reading and the figure's spec as a tree whose values can be edited."""
