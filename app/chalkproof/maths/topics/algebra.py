"""Ratios, polynomials and their roots, and the forms in which an answer can be asked for."""

from dataclasses import replace
from itertools import pairwise
from types import MappingProxyType

from chalkproof.maths.topics.topic import Note, Setting, Topic
from chalkproof.maths.tree import (
    ONE,
    Node,
    Number,
    Symbol,
    apply,
    children,
    contains,
    is_a,
    joined,
    substitute,
    symbols,
    walk,
)
from chalkproof.system.language import Words

LOGARITHMS = ("log", "ln", "lg")

# The demands on an answer's form, each of which is written as name().
FORMS = MappingProxyType(
    {
        "as_fraction": "a common fraction",
        "as_decimal": "a decimal",
        "as_mixed_number": "a mixed number",
        "as_percentage": "a percentage",
        "scientific_notation": "a × 10^n with 1 ≤ |a| < 10",
        "completed_square": "a(x - h)^2 + k",
        "partial_fractions": "a sum of partial fractions",
        "with_remainder": "a quotient plus the remainder over the divisor",
        "single_logarithm": "one logarithm",
        "as_radical": "with roots in place of fractional indices",
        "as_index": "with fractional indices in place of roots",
        "real_factors": "factorised over the real numbers",
        "linear_factors": "factorised into factors of the first degree",
        "complex_if_no_real": "a quadratic with no real root may be solved over the complex numbers",
    }
)

_AS_FRACTIONS = Words("Write the ratios as fractions", "把比写成分数")
_POSITIVE = Words("Each factor inside a logarithm is taken to be positive", "真数中的各因式均取正值")
_INTO_THE_OTHER = Words("Substitute into the other equation", "代入另一个方程")
_MINUS_ONE = apply("negate", ONE)
_MEANINGS_OF_I = (
    apply("equal", apply("i"), apply("sqrt", _MINUS_ONE)),
    apply("equal", apply("power", apply("i"), Number("2")), _MINUS_ONE),
)


def _unfold(setting: Setting) -> Setting:
    setting = replace(setting, conditions=tuple(node for node in setting.conditions if node not in _MEANINGS_OF_I))
    return _with_positive_factors(
        setting.rewritten(_proportion, _AS_FRACTIONS).rewritten(_one_equation, _INTO_THE_OTHER)
    )


def _proportion(node: Node) -> Node:
    if not is_a(node, "equal") or not any(is_a(side, "ratio") for side in node.arguments):
        return node
    left, right = (
        [apply("divide", *pair) for pair in pairwise(side.arguments)] if is_a(side, "ratio") else [side]
        for side in node.arguments
    )
    if len(left) != len(right):
        return node
    equations = [apply("equal", *pair) for pair in zip(left, right, strict=True)]
    return joined("and", equations)


def _one_equation(node: Node) -> Node:
    """A curve and a graph y = … meet once for each root of the equation that is left without y."""
    if not is_a(node, "solution_count") or len(children(node.arguments[0])) != 2 or len(node.arguments) != 3:
        return node
    equations, letters = children(node.arguments[0]), node.arguments[1:]
    if not any(is_a(inner, "power") for inner in walk(node)) and not contains(node, "abs", "sqrt"):
        return node
    for formula, other in (equations, equations[::-1]):
        subject, value = children(formula)
        if isinstance(subject, Symbol) and subject in letters and subject.name not in symbols(value):
            return apply("root_count", substitute(other, {subject.name: value}), letters[letters[0] == subject])
    return node


def _with_positive_factors(setting: Setting) -> Setting:
    """The laws that split a logarithm are taught for positive factors only."""
    insides = [node.arguments[0] for target in setting.targets for node in walk(target) if is_a(node, *LOGARITHMS)]
    if setting.task != "expand" or setting.conditions or not insides:
        return setting
    bases = dict.fromkeys(base for inside in insides for base in _bases(inside) if symbols(base))
    claims = tuple(apply("greater", base, Number("0")) for base in bases)
    notes = (Note(_POSITIVE, claims[0], apply("and", *claims) if len(claims) > 1 else claims[0]),) if claims else ()
    return replace(setting, conditions=claims, notes=(*setting.notes, *notes))


def _bases(node: Node) -> list[Node]:
    if is_a(node, "multiply", "divide"):
        return [base for part in node.arguments for base in _bases(part)]
    return _bases(node.arguments[0]) if is_a(node, "power", "sqrt", "root") else [node]


def in_index_form(claim: Node) -> tuple[Node, Node, Node] | None:
    """The base, the index and the power that b^x = y and log_b y = x both speak of."""
    for side, other in (children(claim), children(claim)[::-1]) if is_a(claim, "equal") else ():
        if is_a(side, *LOGARITHMS):
            return apply("e") if side.operator == "ln" else (*side.arguments, Number("10"))[1], other, side.arguments[0]
    for side, other in (children(claim), children(claim)[::-1]) if is_a(claim, "equal") else ():
        if is_a(side, "power", "sqrt", "root"):
            base, size = (*side.arguments, Number("2"))[:2]
            return base, size if side.operator == "power" else apply("divide", ONE, size), other
    return None


TOPIC = Topic(
    {
        "identity(equation, x)": "the equation holds for every x at which both sides have a value",
        "roots(equation, x, a, b, …)": "a, b, … are all the roots of a polynomial equation, each as often as it occurs",
        "discriminant(equation, x)": "b^2 - 4ac of a quadratic equation in x",
        "coefficient_of_square(equation, x)": "the a of ax^2 + bx + c = 0; it is not 0 in a quadratic equation",
        "solution_count(E1 and E2, x, y)": "how many real solutions a system has; may be infinity",
        "polynomial_quotient(P, D, x)": "the quotient when the polynomial P in x is divided by D",
        "polynomial_remainder(P, D, x)": "the remainder of that division",
        "polynomial_degree(P)": "the degree of a polynomial",
        "sum_of_values(E)": "the sum of the different values that the conditions allow E",
        "product_of_values(E)": "their product",
        "spread_of_values(E)": "the larger of two such values less the smaller",
        "a_value_of(E)": "any one of those values",
        "logarithmic_form(equation)": "target: the equation b^x = y written with a logarithm",
        "exponential_form(equation)": "target: the equation log_b y = x written with a power",
        **{f"{name}()": f"in `form`: {meaning}" for name, meaning in FORMS.items()},
    },
    _unfold,
)
