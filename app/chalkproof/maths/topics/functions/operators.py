"""The named operators of functions. F is a function's formula, such as f(x), or an equation y = …."""

from collections.abc import Mapping
from types import MappingProxyType

OPERATORS: Mapping[str, str] = MappingProxyType(
    {
        "greatest(E)": "the greatest value of an expression or function under the conditions; least(E) likewise",
        "least(E)": "the least value",
        "range(E)": "the set of all values of an expression, a function or a parameter",
        "for_all(claim, x, condition)": "the claim holds for every x that meets the optional condition",
        "exists(claim, x, condition)": "the claim holds for some such x",
        "root_count(claim, x, condition)": "how many such x meet the claim",
        "mapping(E, x)": "the function that takes x to E, where the letter is not clear",
        "on(F, condition)": "the function F, written as f(x) or y = …, limited to an interval or by an inequality",
        "shifted(F, h, k)": "the graph moved h to the right and k up",
        "stretched(F, p, q)": "the graph stretched by p along x and q along y",
        "formula(F)": "the function's formula",
        "formula_at(F, a)": "its value at a",
        "domain(F)": "the set on which the function is defined",
        "allowed_inputs(F)": "the same, written as inequalities",
        "intercepts(F)": "the points where its graph meets the axes",
        "zeros(F)": "the x at which it is 0",
        "period(F)": "its least positive period",
        "amplitude(F)": "half the gap between its greatest and least values",
        "parity(F)": "whether it is even or odd, answered as f(-x) = f(x), f(-x) = -f(x) or f(-x) \\ne \\pm f(x)",
        "graph_vertex(F)": "the vertex of a quadratic's graph",
        "vertex_height(F)": "a quadratic's greatest or least value, whichever it has",
        "graph_axis(F)": "the equation of its axis of symmetry",
        "graph_asymptotes(F)": "the equations of all its asymptotes",
        "vertical_asymptotes(F)": "those of the vertical ones",
        "horizontal_asymptotes(F)": "those of the horizontal ones",
        "oblique_asymptotes(F)": "those of the others",
        "increasing_intervals(F)": "the longest intervals on which it increases",
        "decreasing_intervals(F)": "those on which it decreases",
        "local_maximum(F)": "its local maximum values",
        "local_minimum(F)": "its local minimum values",
        "maximum_place(F)": "the x of its local maxima",
        "minimum_place(F)": "the x of its local minima",
        "turning_count(F)": "the number of its local maxima and minima",
        "stationary_points(F)": "the points at which its derivative is 0",
        "turning_points(F)": "the points at which it has a local maximum or minimum",
        "derivative_at(F, a)": "its derivative at a",
        "inverse_at(F, a)": "its inverse at a",
        "tangent_at(F, a)": "the equation of the tangent where x = a",
        "normal_at(F, a)": "the equation of the normal where x = a",
        "gradient_of(L)": "the gradient of the line with equation L",
        "area_between(F, G, a, b)": "the area between two graphs, from a to b or else between their crossings",
        "is_even(F)": "the function is even",
        "is_odd(F)": "it is odd",
        "is_increasing(F, I)": "it is defined and strictly increasing on the interval I, or on its domain",
        "is_decreasing(F, I)": "likewise decreasing",
        "is_symmetric(F, S)": "its graph is symmetric about S, a point or a line x = a",
        "is_repeating(F, T)": "T is a period",
        "is_of_period(F, T)": "T is its least period if it has one formula throughout, and otherwise a period",
        "is_turning(F, a, s)": "at x = a it has a local maximum (s = 1), minimum (s = -1) or either (s = 0)",
        "is_through(F, P)": "its graph passes through the point P",
        "is_same_graph(F, G)": "the two functions are the same",
        "is_in_quadrant(A, n)": "the angle A lies in quadrant n",
    }
)
NAMES = tuple(written.partition("(")[0] for written in OPERATORS)
EXTREMES = ("greatest", "least", "range")
CALCULUS = ("derivative_at", "integral", "definite_integral", "limit", "limit_above", "limit_below", "inverse_at")
# The lines that each asks for.
ASYMPTOTES: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {"graph_asymptotes": ("vertical", "horizontal", "oblique")}
    | {f"{way}_asymptotes": (way,) for way in ("vertical", "horizontal", "oblique")}
)
# The sign that goes with each: up or down.
DIRECTIONS: Mapping[str, int] = MappingProxyType(
    dict.fromkeys(("greatest", "increasing_intervals", "local_maximum", "maximum_place", "is_increasing"), 1)
    | dict.fromkeys(("least", "decreasing_intervals", "local_minimum", "minimum_place", "is_decreasing"), -1)
)
