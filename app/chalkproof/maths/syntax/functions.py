"""Functions, with or without brackets; named operators; roots."""

from chalkproof.maths.errors import malformed
from chalkproof.maths.operators import OPERATORS, TRIGONOMETRIC
from chalkproof.maths.syntax import brackets, suffixes
from chalkproof.maths.syntax.reader import Reader
from chalkproof.maths.tree import Apply, Node, Number, Text, apply, children, contains, is_a, joined

# The index that each way to write a root has, where it is not 2.
RADICALS = {r"\sqrt": "", "sqrt": "", "√": "", "cbrt": "3", "∜": "4"}
# Operators with a sign of their own that may also be typed as name(…), and how many arguments each takes.
SPELT_OUT = {"abs": 1, "floor": 1, "ceiling": 1, "conjugate": 1, "root": 2, "binomial": 2}
LOGARITHMS = ("log", "ln", "lg")
_INVERSES = {**{name: f"arc{name}" for name in TRIGONOMETRIC}, "sinh": "arsinh", "cosh": "arcosh", "tanh": "artanh"}
_MINUS_ONE = apply("negate", Number("1"))


def named(reader: Reader) -> Node:
    token = reader.advance()
    if token.text == "method" and reader.peek(1).kind == "word":
        reader.expect("(")
        method = Text(reader.advance().text)
        reader.expect(")")
        return apply("method", method)
    arguments = brackets.arguments(reader)
    arity = None if token.kind == "name" else SPELT_OUT.get(token.text) or OPERATORS[token.text].arity
    if len(arguments) != (arity or len(arguments)) or (not arguments and token.kind != "name"):
        raise malformed(f"{token.text} has the wrong number of arguments.", f"{token.text} 的参数个数不对。")
    return Apply(token.text, arguments)


def function(reader: Reader) -> Node:
    name = reader.advance().text
    power = _raised(reader)
    base = _base(reader) if name == "log" else ()
    power = power or _raised(reader)
    if power == _MINUS_ONE and name in _INVERSES:
        name, power = _INVERSES[name], None
    with reader.level():
        arguments = _bracketed(reader, name) if reader.at("(") else (_bare(reader, name),)
    if len(arguments) != 1 and not (name == "log" and len(arguments) == 2 and not base):
        raise malformed(f"{name} takes one argument.", f"{name} 只能有一个自变量。")
    node = apply(name, *arguments, *base)
    return apply("power", node, power) if power else node


def _raised(reader: Reader) -> Node | None:
    return suffixes.exponent(reader) if reader.accept("^") else None


def _base(reader: Reader) -> tuple[Node, ...]:
    token = reader.peek()
    if token.kind == "number" and not token.spaced and (reader.at("(", ahead=1) or reader.peek(1).kind == "number"):
        return (reader.primary(),)  # log2(8)
    if not reader.accept("_"):
        return ()
    if reader.peek().kind == "number":
        reader.advance()
        nothing_left = not reader.at_operand() and not reader.at("^", "|")
        reader.position -= 1
        if nothing_left:
            reader.split_digit()  # \log_28
    return (reader.primary(),)


def _bracketed(reader: Reader, name: str) -> tuple[Node, ...]:
    arguments = brackets.arguments(reader)
    if len(arguments) != 1:
        return arguments
    # In print, log(x - 1)^2 is the logarithm of a square; typed for a computer, it is the square of a logarithm.
    squared_inside = name in LOGARITHMS and reader.at("^") and bool(children(arguments[0])) and reader.doubt(True)
    return (suffixes.read(reader, arguments[0]),) if squared_inside or reader.at("°") else arguments


def _bare(reader: Reader, name: str) -> Node:
    """The argument in sin 2x: factors side by side, up to the next function."""
    if reader.accept("-"):
        with reader.level():
            return apply("negate", _bare(reader, name))
    closed = reader.at("{", "[", "|", r"\lvert")
    factors = [reader.primary() if reader.at("{") else reader.factor()]
    while not closed and reader.at_operand() and _continues(reader, factors[-1]):
        factors.append(reader.factor())
    argument = joined("multiply", factors)
    over_a_number = not closed and reader.at("/") and reader.peek(1).kind == "number" and not reader.peek().spaced
    may_be_halved = name in TRIGONOMETRIC and over_a_number and not contains(argument, "degrees")
    # Nobody asks for a sixth of sin π, but sin x/2 may be either.
    if may_be_halved and (contains(argument, "pi") or reader.doubt(False)):
        reader.advance()
        return apply("divide", argument, reader.factor())
    return argument


def _continues(reader: Reader, last: Node) -> bool:
    if is_a(last, "degrees"):
        return False
    if isinstance(last, Number):
        return reader.at_letter() or reader.at("pi", "e", "(", r"\sqrt", "√")
    return reader.at("pi") or (reader.at_letter() and not reader.at_letter("e"))


def radical(reader: Reader) -> Node:
    sign = reader.advance().text
    index: Node | None = Number(RADICALS[sign]) if RADICALS[sign] else None
    if sign == r"\sqrt" and reader.accept("["):
        with reader.bracket():
            index = reader.expression()
        reader.expect("]")
    with reader.level():
        radicand = _radicand(reader, typed=sign != r"\sqrt")
    return apply("root", radicand, index) if index else apply("sqrt", radicand)


def _radicand(reader: Reader, *, typed: bool) -> Node:
    if reader.accept("-"):
        return apply("negate", reader.primary())
    if not typed or reader.at("(", "{", "["):
        return reader.primary()
    # A typed root sign has no bar to show how far it reaches.
    factors = [reader.factor()]
    # In √2AB the root of a length would make no sense.
    is_outside = (
        reader.at_letter("i") or reader.peek().spaced or (reader.context.geometry and reader.peek().text.isupper())
    )
    if reader.at_letter() and not is_outside and reader.doubt(False):
        while reader.at_letter():
            factors.append(reader.factor())
    return joined("multiply", factors)


def complement(reader: Reader) -> Node:
    reader.advance()
    universe = (brackets.as_set(reader, brackets.argument(reader)),) if reader.accept("_") else ()
    return apply("complement", brackets.as_set(reader, reader.factor()), *universe)
