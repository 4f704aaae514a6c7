"""Every operator that a tree can hold. A new one is one entry here, and one in each module that gives it meaning."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from types import MappingProxyType
from typing import Literal

from chalkproof.maths.tree import Apply, Node

Form = Literal["constant", "infix", "relation", "prefix", "postfix", "function", "named", "accent", "mark", "special"]


class Binding(IntEnum):
    """How tightly an operator holds its operands."""

    LIST = 0
    IMPLIES = 1
    OR = 2
    AND = 3
    NOT = 4
    RELATION = 5
    RATIO = 6
    UNION = 7
    INTERSECTION = 8
    SUM = 9
    SIGN = 10
    PRODUCT = 11
    FUNCTION = 12
    POWER = 13
    ATOM = 14


@dataclass(frozen=True)
class Operator:
    """How an operator is written.

    A `function` may go without brackets (sin 2x), a `named` operator may not (gcd(4, 6)), an `accent` sits on its
    argument, a `mark` stands before a name (∠ABC), and a `special` one has its own rule in the parser and the printer.
    """

    name: str
    form: Form
    latex: str = ""
    spellings: tuple[str, ...] = ()
    binding: Binding = Binding.ATOM
    arity: int | None = None


def _constant(name: str, latex: str, spellings: str = "") -> Operator:
    return Operator(name, "constant", latex, tuple(spellings.split()))


def _relation(name: str, latex: str, spellings: str = "") -> Operator:
    return Operator(name, "relation", latex, tuple(spellings.split()), Binding.RELATION)


def _infix(name: str, binding: Binding, latex: str, spellings: str = "") -> Operator:
    return Operator(name, "infix", latex, tuple(spellings.split()), binding)


def _function(name: str, spellings: str = "", latex: str = "") -> Operator:
    return Operator(name, "function", latex or f"\\{name}", (name, *spellings.split()), Binding.FUNCTION, 1)


def _upright(name: str, spellings: str = "") -> Operator:
    return _function(name, spellings, rf"\operatorname{{{name}}}")


def _named(name: str, arity: int | None = None, spellings: str = "", latex: str = "") -> Operator:
    return Operator(name, "named", latex, (name, *spellings.split()), arity=arity)


def _special(name: str, binding: Binding = Binding.ATOM) -> Operator:
    return Operator(name, "special", binding=binding)


_ALL = (
    _constant("pi", r"\pi", "π pi"),
    _constant("e", "e", r"\mathrm{e} ℯ ⅇ"),
    _constant("i", "i", r"\mathrm{i} ⅈ"),
    _constant("infinity", r"\infty", "∞ infinity inf oo"),
    _constant("empty_set", r"\emptyset", r"\varnothing ∅ ⌀ Ø"),
    _constant("reals", r"\mathbb{R}", r"ℝ \R \mathbf{R}"),
    _constant("integers", r"\mathbb{Z}", r"ℤ \Z \mathbf{Z}"),
    _constant("naturals", r"\mathbb{N}", r"ℕ \N \mathbf{N}"),
    _constant("rationals", r"\mathbb{Q}", r"ℚ \Q \mathbf{Q}"),
    _constant("primes", r"\mathbb{P}", "ℙ"),
    _constant("complexes", r"\mathbb{C}", r"ℂ \mathbf{C}"),
    _constant("ellipsis", r"\ldots", r"\cdots \dots … ⋯ ..."),
    # Arithmetic. Sums and products take any number of arguments; a - b is add(a, negate(b)).
    _special("add", Binding.SUM),
    _special("multiply", Binding.PRODUCT),
    _special("divide"),
    _special("power", Binding.POWER),
    Operator("negate", "prefix", "-", binding=Binding.SIGN),
    Operator("plus_minus", "prefix", r"\pm", ("±", "+/-"), Binding.SIGN),
    Operator("minus_plus", "prefix", r"\mp", ("∓",), Binding.SIGN),
    Operator("factorial", "postfix", "!", binding=Binding.POWER),
    Operator("percent", "postfix", r"\%", ("%",), Binding.POWER),
    _special("degrees", Binding.POWER),  # (degrees[, minutes[, seconds]]); its value is in radians
    _special("mixed", Binding.PRODUCT),  # (whole, numerator, denominator)
    _special("quantity", Binding.SIGN),  # (value, Text of the unit)
    _special("sqrt"),
    _special("root"),  # (radicand, index)
    _special("abs"),
    _special("floor"),
    _special("ceiling"),
    _special("binomial"),  # (n, r)
    _named("permutations", 2, "nPr"),
    _infix("ratio", Binding.RATIO, ":", "∶"),
    # Functions
    *map(_function, ("sin", "cos", "sec", "cot", "sinh", "cosh", "tanh", "exp", "ln", "lg", "det", "arg")),
    _function("tan"),
    _function("csc", "cosec"),
    _function("arcsin", "asin"),
    _function("arccos", "acos"),
    _function("arctan", "atan"),
    _function("log"),  # (x) is to base 10; else (x, base)
    *map(_upright, ("arccot", "arcsec", "arccsc", "sgn")),
    _upright("arsinh", "arcsinh"),
    _upright("arcosh", "arccosh"),
    _upright("artanh", "arctanh"),
    _named("Re", 1),
    _named("Im", 1),
    _named("gcd", None, "hcf HCF GCD", r"\gcd"),
    _named("lcm", None, "LCM"),
    _named("max", latex=r"\max"),
    _named("min", latex=r"\min"),
    _infix("mod", Binding.RATIO, r"\bmod", r"\mod mod"),
    _special("call", Binding.POWER),  # (function, *arguments): the function is a Symbol, or a prime or inverse of one
    _special("inverse", Binding.POWER),  # the f^{-1} of f^{-1}(x)
    _special("prime", Binding.POWER),
    _special("index", Binding.POWER),  # (sequence, position), as in a_{n+1}
    _infix("compose", Binding.INTERSECTION, r"\circ", "∘"),
    # Relations take two arguments; a < b < c is and(a < b, b < c).
    _relation("equal", "=", "=="),
    _relation("not_equal", r"\ne", r"\neq ≠ != <>"),
    _relation("less", "<", r"\lt"),
    _relation("less_equal", r"\le", r"\leq \leqslant \leqq ≤ ⩽ ≦ <= =<"),
    _relation("greater", ">", r"\gt"),
    _relation("greater_equal", r"\ge", r"\geq \geqslant \geqq ≥ ⩾ ≧ >="),
    _relation("approximately", r"\approx", "≈ ≒"),
    _relation("identical", r"\equiv", "≡"),
    _relation("proportional", r"\propto", "∝"),
    _relation("tends_to", r"\to", r"\rightarrow → ->"),
    _relation("in", r"\in", "∈ ∊"),
    _relation("not_in", r"\notin", "∉"),
    _relation("subset_equal", r"\subseteq", "⊆"),
    _relation("subset", r"\subset", "⊂"),
    _relation("proper_subset", r"\subsetneq", r"\subsetneqq ⊊ ⫋"),
    _relation("superset_equal", r"\supseteq", "⊇"),
    _relation("superset", r"\supset", "⊃"),
    _relation("perpendicular", r"\perp", r"\bot ⊥ ⟂"),
    _relation("parallel", r"\parallel", "∥ //"),
    _relation("congruent", r"\cong", "≅ ≌"),
    _relation("similar", r"\sim", r"\backsim ∽ ∼"),
    _infix("and", Binding.AND, r"\land", r"\wedge ∧ and 且"),
    _infix("or", Binding.OR, r"\lor", r"\vee ∨ or 或 或者"),
    _infix("implies", Binding.IMPLIES, r"\Rightarrow", r"\implies \Longrightarrow ⇒ ⟹ =>"),
    _infix("equivalent", Binding.IMPLIES, r"\Leftrightarrow", r"\iff ⇔ <=>"),
    Operator("not", "prefix", r"\neg", (r"\lnot", "¬"), Binding.NOT),
    # Collections. A bare (1, 2) is a tuple; beside ∈, ∪ or ∩, or with an infinite end, it is an open interval.
    _special("list", Binding.LIST),
    _special("tuple"),
    _special("set"),
    _special("set_builder"),  # (condition, variable)
    _special("interval_open"),
    _special("interval_closed"),
    _special("interval_left_open"),
    _special("interval_right_open"),
    _infix("union", Binding.UNION, r"\cup", "∪"),
    _infix("intersection", Binding.INTERSECTION, r"\cap", "∩"),
    _infix("difference", Binding.UNION, r"\setminus", r"\backslash ∖"),
    _special("complement", Binding.FUNCTION),  # (set[, universe])
    _special("positive", Binding.POWER),  # the positive members of a number set, as in N^*
    _special("piecewise"),  # (value, condition, value, condition, …[, value otherwise])
    _special("matrix"),  # (tuple for each row); a determinant is det(matrix)
    Operator("vector", "accent", r"\vec", (r"\overrightarrow", r"\boldsymbol", r"\mathbf", r"\bm")),
    Operator("conjugate", "accent", r"\overline", (r"\bar",)),
    Operator("hat", "accent", r"\hat", (r"\widehat",)),
    _special("dot", Binding.PRODUCT),
    _special("cross", Binding.PRODUCT),
    # Calculus
    _special("derivative", Binding.FUNCTION),  # (expression, variable[, order])
    _special("integral", Binding.SIGN),  # (integrand, variable)
    _special("definite_integral", Binding.SIGN),  # (integrand, variable, lower, upper)
    _special("sum", Binding.SIGN),  # (term, variable, first, last)
    _special("product", Binding.SIGN),
    _special("limit", Binding.SIGN),  # (expression, variable, point)
    _special("limit_above", Binding.SIGN),
    _special("limit_below", Binding.SIGN),
    # Geometry: each takes one name, such as Symbol("ABC").
    Operator("angle", "mark", r"\angle", ("∠", "∡", r"\measuredangle", "angle")),
    Operator("triangle", "mark", r"\triangle", ("△", "▵", r"\bigtriangleup", r"\vartriangle", "triangle")),
    Operator("circle", "mark", r"\odot", ("⊙", r"\bigodot")),
    Operator("arc", "accent", r"\overarc", (r"\overparen", r"\wideparen", "⌒")),
    # Demands on an answer's form
    _named("decimal_places", 1),
    _named("significant_figures", 1),
    _named("method", 1),
)

OPERATORS: Mapping[str, Operator] = MappingProxyType({operator.name: operator for operator in _ALL})
RELATIONS = tuple(operator.name for operator in _ALL if operator.form == "relation")
INEQUALITIES = ("less", "less_equal", "greater", "greater_equal")
CONNECTIVES = ("and", "or", "not", "implies", "equivalent")
TRIGONOMETRIC = ("sin", "cos", "tan", "cot", "sec", "csc")
NUMBER_SETS = ("reals", "integers", "naturals", "rationals", "complexes", "primes")
# Whether each kind of interval is open at its (left, right) end.
INTERVALS: Mapping[str, tuple[bool, bool]] = MappingProxyType(
    {
        "interval_open": (True, True),
        "interval_closed": (False, False),
        "interval_left_open": (True, False),
        "interval_right_open": (False, True),
    }
)
SETS = (
    *INTERVALS,
    *NUMBER_SETS,
    *("set", "set_builder", "empty_set", "union", "intersection", "difference", "complement", "positive"),
)


def interval(start: Node, end: Node, left_open: bool, right_open: bool) -> Apply:
    name = next(name for name, ends in INTERVALS.items() if ends == (left_open, right_open))
    return Apply(name, (start, end))


def is_claim(node: Node) -> bool:
    """Whether the tree is true or false, as opposed to having a value. A topic names its claims is_…."""
    if not isinstance(node, Apply):
        return False
    return node.operator in (*RELATIONS, *CONNECTIVES, "for_all", "exists") or node.operator.startswith("is_")
