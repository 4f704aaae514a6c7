"""What this topic adds to the checker."""

from chalkproof.checking.topics.algebra import reductions, shapes, values

REDUCTIONS = (reductions.in_numbers, reductions.range_by_formula)

CHECKS = (
    shapes.in_shape,
    shapes.converted,
    shapes.common_factor_or_multiple,
    shapes.simplest_ratio,
    values.known_roots,
    values.possible_values,
    values.over_the_complex,
)

JUDGES = (reductions.claim_about_roots, values.point_that_fits)
