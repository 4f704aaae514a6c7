"""What this topic adds to the solver."""

from chalkproof.solving.topics.algebra import (
    coefficients,
    division,
    logarithms,
    parameter_ranges,
    possible_values,
    ratios,
    root_counts,
    shapes,
)

REDUCTIONS = (
    division.work_out_divisions,
    root_counts.count_by_coefficients,
    coefficients.equate_coefficients,
    coefficients.relate_roots,
    parameter_ranges.clear_fractions,
)

METHODS = (
    shapes.in_shape,
    shapes.converted,
    logarithms.expanded_logarithms,
    division.common_factor_or_multiple,
    ratios.simplest_ratio,
    possible_values.of_possible_values,
)
