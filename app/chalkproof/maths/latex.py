"""Prints a tree as school LaTeX that `parse` reads back to the same tree."""

import re
from collections.abc import Callable
from itertools import pairwise

from chalkproof.maths.operators import INTERVALS, OPERATORS, RELATIONS, TRIGONOMETRIC, Binding
from chalkproof.maths.syntax.spelling import OPERATION_SIGNS, escaped, fenced, side_by_side, symbol_latex
from chalkproof.maths.tree import Apply, Node, Number, Symbol, Text, children, contains, is_a

_SIGNS = ("negate", "plus_minus", "minus_plus")
_LIMIT_SIDES = {"limit": "", "limit_above": "^{+}", "limit_below": "^{-}"}


def to_latex(node: Node) -> str:
    if isinstance(node, Number):
        return re.sub(r"\((\d+)\)", r"\\overline{\1}", node.digits)
    if isinstance(node, Symbol):
        return symbol_latex(node.name)
    if isinstance(node, Text):
        return rf"\text{{{escaped(node.text)}}}"
    if node.operator in _SPECIAL:
        return _SPECIAL[node.operator](node)
    operator = OPERATORS.get(node.operator)
    if operator is None or (operator.form == "mark" and [type(part) for part in node.arguments] != [Symbol]):
        return _named(node)
    match operator.form:
        case "constant":
            return operator.latex
        case "infix" | "relation":
            return _chain(node) or f" {operator.latex} ".join(_above(part, operator.binding) for part in node.arguments)
        case "prefix":
            return side_by_side(operator.latex, _above(node.arguments[0], operator.binding))
        case "postfix":
            return _base(node.arguments[0]) + operator.latex
        case "function":
            return _function(node)
        case "accent":
            return _accent(node)
        case "mark":
            return f"{operator.latex} {to_latex(node.arguments[0])}"
    return _named(node)


def _binding(node: Node) -> Binding:
    if not isinstance(node, Apply) or node.operator not in OPERATORS:
        return Binding.ATOM
    if node.operator == "divide" and node.style == "div":
        return Binding.PRODUCT
    if _is_operation(node):
        return Binding.SIGN
    if node.operator == "power" and _raises_the_name(node):
        return Binding.FUNCTION
    return OPERATORS[node.operator].binding


def _bracketed(node: Node) -> str:
    return fenced("(", to_latex(node), ")")


def _above(node: Node, binding: Binding) -> str:
    """The node, in brackets unless it binds more tightly than this."""
    return to_latex(node) if _binding(node) > binding else _bracketed(node)


def _callee(node: Node) -> str:
    return _bracketed(node) if is_a(node, "add", "multiply", "divide", "compose") else to_latex(node)


def _commas(nodes: tuple[Node, ...]) -> str:
    return ", ".join(to_latex(node) for node in nodes)


def _named(node: Apply) -> str:
    known = OPERATORS.get(node.operator)
    name = known.latex if known and known.form == "named" else ""
    return (name or rf"\operatorname{{{escaped(node.operator)}}}") + fenced("(", _commas(node.arguments), ")")


def _chain(node: Apply) -> str:
    """A conjunction as it was written: as a system, or as a < b < c."""
    links = [link for link in node.arguments if is_a(link, *RELATIONS)]
    if node.style == "cases":
        return r"\begin{cases} " + r" \\ ".join(map(to_latex, node.arguments)) + r" \end{cases}"
    if node.style != "chain" or len(links) < len(node.arguments):
        return ""
    if any(first.arguments[1] != second.arguments[0] for first, second in pairwise(links)):
        return ""
    rest = (f" {OPERATORS[link.operator].latex} {_above(link.arguments[1], Binding.RELATION)}" for link in links[1:])
    return to_latex(links[0]) + "".join(rest)


def _sum(node: Apply) -> str:
    text = _above(node.arguments[0], Binding.SUM)
    for term in node.arguments[1:]:
        if not is_a(term, *_SIGNS):
            text += f" + {_above(term, Binding.SUM)}"
        elif term.style == "bracketed":
            text += f" + {_bracketed(term)}"
        else:
            tightest = Binding.SUM if is_a(term.arguments[0], "quantity") else Binding.SIGN
            text += f" {OPERATORS[term.operator].latex} {_above(term.arguments[0], tightest)}"
    return text


def _product(node: Apply) -> str:
    factors = node.arguments
    pieces = [_above(factor, Binding.PRODUCT) for factor in factors]
    if not node.style and all(map(_can_touch, factors, factors[1:], pieces[1:])):
        text = pieces[0]
        for piece in pieces[1:]:
            text = side_by_side(text, piece)
        return text
    pieces = [_written_factor(factor, piece) for factor, piece in zip(factors, pieces, strict=True)]
    between_numbers = any(piece[0].isdigit() or piece.startswith(r"\frac") for piece in pieces[1:])
    sign = node.style if node.style in ("times", "cdot") else "times" if between_numbers else "cdot"
    return f" \\{sign} ".join(pieces)


def _written_factor(factor: Node, bracketed: str) -> str:
    """Beside a written × or ·, a mixed number or a product such as 2x needs no brackets."""
    if is_a(factor, "mixed", "multiply"):
        bare = re.sub(r"\A(?:\\left)?\(|(?:\\right)?\)\Z", "", bracketed)
        if r"\times" not in bare and r"\cdot" not in bare:
            return bare
    return bracketed


def _can_touch(left: Node, right: Node, printed: str) -> bool:
    """Whether two factors still read as a product with nothing between them."""
    opens = printed.startswith(("(", r"\left("))
    if printed[0].isdigit() or left == Symbol("d") or is_a(left, "angle", "triangle", "circle", "degrees"):
        return False
    if isinstance(left, Number):
        return not re.match(r"\\frac\{[\d.]+\}\{[\d.]+\}", printed)
    if _binding(left) == Binding.FUNCTION:
        return _binding(right) == Binding.FUNCTION and not is_a(left, "derivative")
    if opens and (is_a(left, "prime") or (isinstance(left, Symbol) and left.name.partition("_")[0] in ("f", "g", "h"))):
        return False
    base = children(left)[0] if is_a(left, "power", "index") else left
    if opens and base in [Symbol(name) for name in "fgh"]:
        return False
    names_points = any(isinstance(part, Symbol) and re.match("[A-Z].*[A-Z]", part.name) for part in (base, right))
    return not (names_points and printed[0].isupper())


def _quotient(node: Apply) -> str:
    top, bottom = node.arguments
    if node.style != "div":
        return rf"\frac{{{to_latex(top)}}}{{{to_latex(bottom)}}}"
    divisor = to_latex(bottom) if is_a(bottom, "mixed") else _above(bottom, Binding.PRODUCT)
    return rf"{_above(top, Binding.SIGN)} \div {divisor}"


def _base(node: Node) -> str:
    """An operand that something is about to trail."""
    looks_like_a_choice = isinstance(node, Symbol) and node.name[:2] in ("C_", "A_")
    if is_a(node, "index") and node.arguments[0] not in (Symbol("C"), Symbol("A")):
        return to_latex(node)
    if is_a(node, "call", "prime") and not _is_operation(node):
        return to_latex(node)
    if is_a(node, "divide", "sqrt", "root") or looks_like_a_choice:
        return _bracketed(node)
    return _above(node, Binding.POWER)


def _raises_the_name(power: Apply) -> bool:
    exponent = power.arguments[1]
    return is_a(power.arguments[0], *TRIGONOMETRIC) and isinstance(exponent, Number) and exponent.is_whole


def _power(node: Apply) -> str:
    base, exponent = node.arguments
    raised = f"^{{{to_latex(exponent)}}}"
    return _function(base, raised) if isinstance(base, Apply) and _raises_the_name(node) else _base(base) + raised


def _function(node: Apply, raised: str = "") -> str:
    argument, *base = node.arguments
    if node.operator == "det" and is_a(argument, "matrix"):
        return _matrix(argument, "vmatrix")
    name = OPERATORS[node.operator].latex + "".join(f"_{{{to_latex(part)}}}" for part in base) + raised
    return f"{name} {to_latex(argument)}" if _goes_bare(argument) else name + _bracketed(argument)


def _goes_bare(argument: Node) -> bool:
    match argument:
        case Number() | Symbol() | Apply("pi" | "e" | "abs" | "sqrt" | "angle", _):
            return True
        case Apply("divide", _, style):
            return style != "div"
        case Apply("degrees" | "power", (Number() | Symbol(), *_)):
            return not contains(argument, "index") and not re.match("[CA]_", getattr(argument.arguments[0], "name", ""))
        case Apply("multiply", (Number(), Symbol(name)), ""):
            return name != "d"
    return False


def _accent(node: Apply) -> str:
    inside = to_latex(node.arguments[0])
    wide = node.operator == "vector" and re.fullmatch("[A-Z].+", inside)
    return (r"\overrightarrow" if wide else OPERATORS[node.operator].latex) + f"{{{inside}}}"


def _degrees(node: Apply) -> str:
    degrees, *rest = node.arguments
    return rf"{_base(degrees)}^\circ" + "".join(f" {to_latex(part)}" + "'" * n for n, part in enumerate(rest, 1))


def _quantity(node: Apply) -> str:
    value, unit = node.arguments
    text = re.sub(r"\^(-?\d)", r"^{\1}", re.sub(r"[\\{}$#%&~_]", "", unit.text if isinstance(unit, Text) else ""))
    text = text.replace("·", r"\cdot ").replace("Ω", r"\Omega")
    return rf"{_above(value, Binding.SIGN)}\,\mathrm{{{text}}}"


def _modulus(node: Apply) -> str:
    inside = to_latex(node.arguments[0])
    return (
        rf"\left|{inside}\right|"
        if "|" in inside or (inside[-1].isdigit() and len(inside) < 2)
        else fenced("|", inside, "|")
    )


def _interval(node: Apply) -> str:
    left_open, right_open = INTERVALS[node.operator]
    return fenced("(" if left_open else "[", _commas(node.arguments), ")" if right_open else "]")


def _matrix(node: Apply, kind: str = "pmatrix") -> str:
    rows = r" \\ ".join(" & ".join(map(to_latex, children(row))) for row in node.arguments)
    return rf"\begin{{{kind}}} {rows} \end{{{kind}}}"


def _piecewise(node: Apply) -> str:
    parts = [*map(to_latex, node.arguments), r"\text{otherwise}"]
    rows = r" \\ ".join(f"{value}, & {condition}" for value, condition in zip(parts[::2], parts[1::2], strict=False))
    return rf"\begin{{cases}} {rows} \end{{cases}}"


def _derivative(node: Apply) -> str:
    body, variable, *order = node.arguments
    raised = "".join(f"^{{{to_latex(part)}}}" for part in order)
    bottom = rf"\mathrm{{d}}{to_latex(variable)}{raised}"
    if isinstance(body, Symbol):
        return rf"\frac{{\mathrm{{d}}{raised}{to_latex(body)}}}{{{bottom}}}"
    return rf"\frac{{\mathrm{{d}}{raised}}}{{{bottom}}}{_bracketed(body)}"


def _integral(node: Apply) -> str:
    body, variable, *bounds = node.arguments
    ends = "".join(f"{sign}{{{to_latex(bound)}}}" for sign, bound in zip("_^", bounds, strict=False))
    return rf"\int{ends} {_above(body, Binding.SUM)} \,\mathrm{{d}}{to_latex(variable)}"


def _series(node: Apply) -> str:
    counter, first, last = map(to_latex, node.arguments[1:])
    sign = r"\sum" if node.operator == "sum" else r"\prod"
    return f"{sign}_{{{counter}={first}}}^{{{last}}} {_above(node.arguments[0], Binding.SIGN)}"


def _limit(node: Apply) -> str:
    body, variable, point = node.arguments
    side = _LIMIT_SIDES[node.operator]
    approached = _base(point) + side if side else to_latex(point)
    return rf"\lim_{{{to_latex(variable)} \to {approached}}} {_above(body, Binding.SIGN)}"


def _complement(node: Apply) -> str:
    universe = "".join(f"_{{{to_latex(part)}}}" for part in node.arguments[1:])
    return rf"\complement{universe} {_above(node.arguments[0], Binding.FUNCTION)}"


def _is_operation(node: Apply) -> bool:
    return node.operator == "call" and node.arguments[0] in [*map(Symbol, OPERATION_SIGNS)]


def _call(node: Apply) -> str:
    name, *arguments = node.arguments
    if isinstance(name, Symbol) and _is_operation(node):
        return f" {name.name} ".join(_above(argument, Binding.PRODUCT) for argument in arguments)
    return _callee(name) + fenced("(", _commas(tuple(arguments)), ")")


def _template(template: str) -> Callable[[Apply], str]:
    return lambda node: re.sub(r"#(\d)", lambda place: to_latex(node.arguments[int(place[1]) - 1]), template)


def _between(sign: str) -> Callable[[Apply], str]:
    return lambda node: sign.join(_written_factor(part, _above(part, Binding.PRODUCT)) for part in node.arguments)


_SPECIAL: dict[str, Callable[[Apply], str]] = {
    "add": _sum,
    "multiply": _product,
    "divide": _quotient,
    "power": _power,
    "degrees": _degrees,
    "quantity": _quantity,
    "mixed": _template(r"#1\frac{#2}{#3}"),
    "sqrt": _template(r"\sqrt{#1}"),
    "root": _template(r"\sqrt[#2]{#1}"),
    "binomial": _template(r"\binom{#1}{#2}"),
    "index": _template("#1_{#2}"),
    "inverse": _template("#1^{-1}"),
    "positive": _template("#1^{+}"),
    "prime": lambda node: _base(node.arguments[0]) + "'",
    "call": _call,
    "abs": _modulus,
    "floor": lambda node: fenced(r"\lfloor", to_latex(node.arguments[0]), r"\rfloor"),
    "ceiling": lambda node: fenced(r"\lceil", to_latex(node.arguments[0]), r"\rceil"),
    "list": lambda node: _commas(node.arguments),
    "tuple": lambda node: fenced("(", _commas(node.arguments), ")"),
    "set": lambda node: fenced(r"\{", _commas(node.arguments), r"\}"),
    "set_builder": lambda node: fenced(r"\{", _template(r"#2 \mid #1")(node), r"\}"),
    **dict.fromkeys(INTERVALS, _interval),
    "complement": _complement,
    "piecewise": _piecewise,
    "matrix": _matrix,
    "dot": _between(r" \cdot "),
    "cross": _between(r" \times "),
    "derivative": _derivative,
    "integral": _integral,
    "definite_integral": _integral,
    "sum": _series,
    "product": _series,
    **dict.fromkeys(_LIMIT_SIDES, _limit),
}
