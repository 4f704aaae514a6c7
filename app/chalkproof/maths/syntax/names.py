"""Letters and what is attached to them: subscripts, calls, accents, and the names of points."""

from chalkproof.maths.syntax import brackets, suffixes
from chalkproof.maths.syntax.reader import Reader
from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, is_a, symbols, transform

# A subscript that is one of these counts through a sequence; any other letter is part of a name, as in v_A.
COUNTERS = ("n", "k")
_CHOICES = {"C": "binomial", "A": "permutations", "P": "permutations"}
_UNIVERSES = (*map(Symbol, "UIRZ"), apply("reals"), apply("integers"))


def letter(reader: Reader) -> Node:
    if reader.context.geometry:
        if reader.at_letter("m") and reader.at("angle", ahead=1):
            reader.advance()
            return marked(reader)
        if _at_capital(reader) and not (reader.at("_", ahead=1) and not _point_number(reader, 2)):
            return points(reader)
    name = reader.advance().text
    if reader.peek().kind == "label":
        return Symbol(f"{name}_{reader.advance().text}")
    if reader.at("_") and not suffixes.at_positive(reader):
        node = _subscripted(reader, name)
    elif name in ("e", "i") and name not in reader.context.variables:
        return apply(name)
    else:
        node = Symbol(name)
    is_function = name in reader.context.functions and name not in reader.context.variables
    return _called(reader, node) if is_function or reader.at("'") else node


def subscript(reader: Reader) -> Node:
    """What follows an underscore, where e and i are only letters."""
    reader.expect("_")
    if reader.at_letter():
        return Symbol(reader.advance().text)
    with reader.level():
        return as_letters(reader.primary(), "e", "i")


def as_letters(node: Node, *constants: str) -> Node:
    return transform(node, lambda inner: Symbol(inner.operator) if is_a(inner, *constants) else inner)


def _subscripted(reader: Reader, name: str) -> Node:
    position = subscript(reader)
    if name == "C" and position in _UNIVERSES and (reader.at("(") or _at_capital(reader)):
        # Print often has a plain C for the sign of a complement.
        return apply("complement", brackets.as_set(reader, reader.factor()), brackets.as_set(reader, position))
    # P_1 and P_2 are more often pressures or powers than numbers of arrangements.
    counts = name in ("C", "A") or (name == "P" and isinstance(position, Number) and position.value > 2)
    if counts and reader.at("^"):
        start = reader.position
        reader.advance()
        chosen = suffixes.exponent(reader)
        if _can_choose(position, chosen):
            return apply(_CHOICES[name], position, chosen)
        reader.position = start
    match position:
        case Number(digits) if digits.isdigit():
            return Symbol(f"{name}_{digits}")
        case Symbol(label) if label not in COUNTERS and "_" not in label:
            return Symbol(f"{name}_{label}")
        case Apply("multiply", parts, "") if all(isinstance(part, Symbol) and part.name.isupper() for part in parts):
            return Symbol(f"{name}_{''.join(part.name for part in parts if isinstance(part, Symbol))}")
    return apply("index", Symbol(name), position)


def _can_choose(total: Node, chosen: Node) -> bool:
    if isinstance(total, Number) and isinstance(chosen, Number):
        return total.value >= chosen.value
    return bool(symbols(total))


def raised_choice(reader: Reader) -> Node:
    """The British way to write a choice: ^5C_2."""
    reader.expect("^")
    total = (
        brackets.argument(reader)
        if reader.at("{")
        else Number(reader.peek().text)
        if reader.peek().kind == "number"
        else None
    )
    if total is not None and not reader.at_letter():
        reader.advance()
    if total is None or not reader.at_letter("C", "P"):
        raise reader.unexpected()
    return apply(_CHOICES[reader.advance().text], total, subscript(reader))


def _called(reader: Reader, name: Node) -> Node:
    start, function = reader.position, name
    while reader.accept("'"):
        function = apply("prime", function)
    if reader.accept("^", "{", "-", "1", "}") or reader.accept("^", "-", "1"):
        function = apply("inverse", function)
    if reader.at("("):
        return apply("call", function, *brackets.arguments(reader))
    if reader.at("[") and reader.at_letter(*reader.context.functions, ahead=1):
        return apply("call", function, reader.primary())
    if function == name and reader.at_letter(*reader.context.functions) and reader.at("(", ahead=1):
        return apply("call", name, letter(reader))  # fg(2) is f(g(2)).
    reader.position = start
    return name


def _at_capital(reader: Reader) -> bool:
    return reader.at_letter() and len(reader.peek().text) == 1 and reader.peek().text.isupper()


def _point_number(reader: Reader, ahead: int) -> int:
    """How many tokens the number of a point such as A_1 takes up, from `ahead` on."""
    if reader.peek(ahead).kind == "number":
        return 1
    braced = reader.at("{", ahead=ahead) and reader.at("}", ahead=ahead + 2)
    return 3 if braced and reader.peek(ahead + 1).kind == "number" else 0


def points(reader: Reader) -> Symbol:
    """A run of capitals as one name, such as AB or A'B_1C. It may be spelt with spaces: A B C."""
    name, glued = "", False
    while _at_capital(reader) and not (glued and reader.peek().spaced):
        glued = bool(name) and not reader.peek().spaced
        name += reader.advance().text
        while reader.at("'") or (reader.at("_") and _point_number(reader, 1)):
            if reader.advance().text == "'":
                name += "'"
            else:
                length = _point_number(reader, 0)
                name += "_" + reader.peek(length // 2).text
                reader.position += length
    return Symbol(name)


def marked(reader: Reader) -> Node:
    """∠ABC, ∠1, △ABC or ⊙O."""
    operator = reader.advance().text
    closing = ")" if reader.accept("(") else "}" if reader.accept("{") else ""
    if _at_capital(reader):
        name = points(reader)
    elif reader.peek().kind in ("number", "letter"):
        name = Symbol(reader.advance().text)
    else:
        raise reader.unexpected()
    if closing:
        reader.expect(closing)
    return apply(operator, name)


def accented(reader: Reader) -> Node:
    operator = reader.advance().text
    start = reader.position
    braced = reader.accept("{")
    name = points(reader)
    if name.name and (not braced or reader.accept("}")):
        # In geometry a bar over two points is the segment between them.
        return name if reader.context.geometry and operator == "conjugate" else apply(operator, name)
    reader.position = start
    inside = brackets.argument(reader)
    if operator == "vector":
        inside = as_letters(inside, "e", "i")
        if isinstance(inside, Symbol) and reader.at("_") and _point_number(reader, 1):
            inside = _subscripted(reader, inside.name)
    return apply(operator, inside)
