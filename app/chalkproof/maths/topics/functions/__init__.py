"""Functions, calculus and trigonometry, as far as their definitions go."""
