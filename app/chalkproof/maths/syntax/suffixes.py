"""What trails an operand: powers, factorials, per cent, degrees and primes."""

from chalkproof.maths.operators import NUMBER_SETS
from chalkproof.maths.syntax.reader import Reader
from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, contains, is_a, symbols


def read(reader: Reader, node: Node) -> Node:
    while True:
        if (is_a(node, *NUMBER_SETS) or node in (Symbol("N"), Symbol("R"), Symbol("Z"))) and _positive(reader):
            node = apply("positive", number_set(node))
        elif reader.at("(") and _is_made_of_functions(reader, node):
            node = apply("call", node, reader.primary())
        elif reader.accept("^"):
            node = _power(reader, node)
        elif reader.at("factorial") and reader.at("factorial", ahead=1):
            raise reader.unexpected()
        elif reader.at_form("postfix"):
            node = apply(reader.advance().text, node)
        elif reader.accept("°"):
            node = _degrees(reader, node)
        elif reader.at("'") and not isinstance(node, Number):
            reader.advance()
            node = apply("prime", node)
        else:
            return node


def _is_made_of_functions(reader: Reader, node: Node) -> bool:
    """As the f + g of (f + g)(x)."""
    names = reader.context.functions - reader.context.variables
    is_combined = is_a(node, "add", "multiply", "divide", "compose") and not contains(node, "call")
    letters = symbols(node) if is_combined else ()
    return (len(letters) > 1 or is_a(node, "compose")) and bool(letters) and names.issuperset(letters)


def number_set(node: Node) -> Node:
    """The set that a plain R, Z, N, Q or C names where a set is due."""
    names = {"R": "reals", "Z": "integers", "N": "naturals", "Q": "rationals", "C": "complexes"}
    return apply(names[node.name]) if isinstance(node, Symbol) and node.name in names else node


def at_positive(reader: Reader) -> bool:
    """Whether the star or plus of N^* or R_+ comes next."""
    if not reader.at("^", "_"):
        return False
    if reader.at("{", ahead=1):
        return reader.at("times", "+", ahead=2) and reader.at("}", ahead=3)
    return reader.at("times", "+", ahead=1)


def exponent(reader: Reader) -> Node:
    """A braced group, or as people type it: one signed operand, which may itself be raised."""
    if reader.at("{"):
        return reader.primary()
    with reader.level():
        if reader.accept("-"):
            return apply("negate", exponent(reader))
        reader.accept("+")
        node = reader.primary()
        return apply("power", node, exponent(reader)) if reader.accept("^") else node


def _positive(reader: Reader) -> bool:
    if found := at_positive(reader):
        reader.position += 4 if reader.at("{", ahead=1) else 2
    return found


def _power(reader: Reader, base: Node) -> Node:
    typed = not reader.at("{", "(")
    power = exponent(reader)
    if typed and reader.peek(-1).kind == "number" and not reader.peek().spaced:
        if reader.at_letter() and (isinstance(base, Number) or is_a(base, "e")) and reader.doubt(True):
            power = apply("multiply", power, reader.primary())  # e^2x
        elif reader.at("/") and _may_be_a_root(base, power, reader.peek(1).text) and reader.doubt(True):
            reader.advance()
            power = apply("divide", power, reader.primary())  # x^1/2
    if reader.at("^"):
        with reader.level():
            reader.advance()
            power = _power(reader, power)
    return apply("power", base, power)


def _may_be_a_root(base: Node, power: Node, below: str) -> bool:
    """Nobody writes x^1, and 8^2/3 divides by the very index of an exact root of 8."""
    size = power.arguments[0] if is_a(power, "negate") else power
    if size == Number("1"):
        return below.isdigit()
    if not isinstance(base, Number) or not base.is_whole or len(base.digits) > 12 or below not in tuple("23456"):
        return False
    return bool(round(int(base.digits) ** (1 / int(below))) ** int(below) == base.value)


def _degrees(reader: Reader, degrees: Node) -> Node:
    parts = [degrees]
    for primes in (("'",), ("'", "'")):
        if reader.peek().kind == "number" and reader.at("'", ahead=1):
            parts.append(Number(reader.advance().text))
            if not reader.accept(*primes):
                raise reader.unexpected()
    return Apply("degrees", tuple(parts))
