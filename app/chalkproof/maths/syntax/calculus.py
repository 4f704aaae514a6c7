"""Derivatives, integrals, sums and limits."""

from chalkproof.maths.operators import Binding
from chalkproof.maths.syntax import suffixes
from chalkproof.maths.syntax.names import as_letters
from chalkproof.maths.syntax.reader import Reader
from chalkproof.maths.syntax.tokens import Token
from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, flatten, is_a

_D = Symbol("d")


def at_differential(reader: Reader) -> bool:
    return reader.open_integrals > 0 and reader.at_letter("d") and reader.at_letter(ahead=1)


def stacked_derivative(reader: Reader, top: Node, bottom: Node) -> Node | None:
    """The derivative that a fraction such as dy over dx stands for, if it does."""
    if "d" in reader.context.variables or not is_a(bottom, "multiply") or bottom.style:
        return None
    head, *rest = flatten(top, "multiply")
    match head, bottom.arguments:
        case Symbol("d"), (Symbol("d"), Symbol() as variable):
            order: tuple[Node, ...] = ()
        case Apply("power", (Symbol("d"), n)), (Symbol("d"), Apply("power", (Symbol() as variable, m))) if n == m:
            order = (n,)
        case _:
            return None
    if len(rest) > 1:
        return None
    return apply("derivative", rest[0] if rest else _operand(reader), variable, *order)


def slashed_derivative(reader: Reader, top: Node) -> Node | None:
    """The same for dy/dx, read from just after the slash."""
    if not (reader.at_letter("d") and reader.at_letter(ahead=1)):
        return None
    start = reader.position
    reader.advance()
    variable = suffixes.read(reader, Symbol(reader.advance().text))
    derivative = stacked_derivative(reader, top, apply("multiply", _D, variable))
    if derivative is None:
        reader.position = start
    return derivative


def _operand(reader: Reader) -> Node:
    return reader.factor() if reader.at("(", "[") else reader.expression(Binding.SIGN)


def _bounds(reader: Reader) -> tuple[Node, ...]:
    found: dict[str, Node] = {}
    while reader.at("_", "^"):
        sign = reader.advance().text
        negative = reader.accept("-")
        with reader.level():
            bound = reader.primary()
        found[sign] = apply("negate", bound) if negative else bound
    if len(found) == 1:
        raise reader.unexpected()
    return (found["_"], found["^"]) if found else ()


def integral(reader: Reader) -> Node:
    reader.advance()
    bounds = _bounds(reader)
    reader.open_integrals += 1
    _lower_the_differential(reader)
    integrand = Number("1") if at_differential(reader) else reader.expression(Binding.SUM)
    if not at_differential(reader):
        raise reader.unexpected()
    reader.open_integrals -= 1
    reader.advance()
    return apply("definite_integral" if bounds else "integral", integrand, Symbol(reader.advance().text), *bounds)


def _lower_the_differential(reader: Reader) -> None:
    """Rewrites \\frac{dx}{…} as \\frac{1}{…} dx."""
    if not (reader.at("frac") and reader.at_letter("d", ahead=2) and reader.at("}", ahead=4)):
        return
    start, open_braces = reader.position, 0
    for end in range(start + 5, len(reader.tokens)):
        open_braces += {"{": 1, "}": -1}.get(reader.tokens[end].text, 0)
        if not open_braces:
            tokens = reader.tokens
            tokens[start + 2 : end + 1] = [
                Token("number", "1"),
                *tokens[start + 4 : end + 1],
                *tokens[start + 2 : start + 4],
            ]
            return


def series(reader: Reader) -> Node:
    operator = "sum" if reader.advance().text == r"\sum" else "product"
    match _bounds(reader):
        case Apply("equal", (counter, first)), last if isinstance(name := as_letters(counter, "i"), Symbol):
            return apply(operator, as_letters(reader.expression(Binding.SIGN), name.name), name, first, last)
    raise reader.unexpected()


def limit(reader: Reader) -> Node:
    reader.advance()
    reader.accept("_")
    closing = "}" if reader.accept("{") else ")" if reader.accept("(") else ""
    if not (reader.at_letter() and reader.at("tends_to", ahead=1)):
        raise reader.unexpected()
    variable = Symbol(reader.advance().text)
    reader.advance()
    operator = _take_the_side(reader, closing)
    with reader.bracket():
        point = reader.expression(Binding.SUM) if closing else reader.primary()
    if closing:
        reader.expect(closing)
    return apply(operator, reader.expression(Binding.SIGN), variable, point)


def _take_the_side(reader: Reader, closing: str) -> str:
    """Removes the raised sign of x → 0^+ from the tokens ahead, and names the kind of limit."""
    texts = [token.text for token in reader.tokens[reader.position :]]
    unclosed = 0
    for place, text in enumerate(texts):
        for sign, operator in (("+", "limit_above"), ("-", "limit_below")):
            for written in (["^", "{", sign, "}"], ["^", sign]):
                if not unclosed and texts[place : place + len(written) + 1] == [*written, closing]:
                    del reader.tokens[reader.position + place : reader.position + place + len(written)]
                    return operator
        unclosed += (text in ("{", "(")) - (text in ("}", ")"))
        if unclosed < 0:
            break
    return "limit"
