"""Everything between a pair of brackets or bars: groups, tuples, intervals, sets and moduli."""

from dataclasses import replace
from itertools import islice

from chalkproof.maths.operators import RELATIONS, Binding, interval, is_claim
from chalkproof.maths.syntax.reader import Reader
from chalkproof.maths.syntax.suffixes import number_set
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, is_a, joined

FENCES = {
    "|": ("|", "abs"),
    r"\lvert": (r"\rvert", "abs"),
    r"\lfloor": (r"\rfloor", "floor"),
    r"\lceil": (r"\rceil", "ceiling"),
}


def items(node: Node) -> tuple[Node, ...]:
    return node.arguments if is_a(node, "list") else (node,)


def as_set(reader: Reader, node: Node) -> Node:
    """The node as it reads where a set is due: (1, 2) is then an interval, and R the real numbers."""
    if is_a(node, "tuple") and len(node.arguments) == 2:
        return Apply("interval_open", node.arguments)
    # Q and C are too often the names of ordinary sets.
    is_named = isinstance(node, Symbol) and node.name in ("Q", "C", *reader.context.variables)
    return node if is_named else number_set(node)


def argument(reader: Reader) -> Node:
    """The argument of a LaTeX command: a braced group, or one token."""
    if not reader.accept("{"):
        reader.split_digit()
        with reader.level():
            return reader.primary()
    with reader.bracket():
        inside = reader.expression()
    reader.expect("}")
    return inside


def arguments(reader: Reader) -> tuple[Node, ...]:
    reader.expect("(")
    with reader.bracket():
        inside = () if reader.at(")") else items(reader.expression())
    reader.expect(")")
    return inside


def at_condition(reader: Reader) -> bool:
    """Whether a condition in brackets comes next, as in y = 2px (p > 0), and not another factor."""
    if not reader.at("("):
        return False
    unclosed = 0
    for token in islice(reader.tokens, reader.position, None):
        unclosed += (token.text in ("(", "[", "{", r"\{", "begin")) - (token.text in (")", "]", "}", r"\}", "end"))
        if not unclosed or (unclosed == 1 and token.kind == "operator" and token.text in RELATIONS):
            return bool(unclosed)
    return False


def round_or_square(reader: Reader) -> Node:
    opening = reader.advance().text
    with reader.bracket():
        parts = items(reader.expression())
    if not reader.at(")", "]"):
        raise reader.unexpected()
    pair = opening + reader.peek().text
    if pair not in ("()", "[]") and len(parts) != 2:
        raise reader.unexpected()
    reader.advance()
    if len(parts) == 1:
        return replace(parts[0], style="bracketed") if is_a(parts[0], "negate") else parts[0]
    if pair == "[]" and all(is_a(part, "tuple", "interval_closed") for part in parts):
        return Apply("matrix", tuple(Apply("tuple", children(part)) for part in parts))
    if len(parts) == 2 and (pair != "()" or any(map(_is_infinite, parts))):
        return interval(parts[0], parts[1], pair[0] == "(", pair[1] == ")")
    return Apply("tuple", parts)


def _is_infinite(node: Node) -> bool:
    return node in (apply("infinity"), apply("negate", apply("infinity")))


def braces(reader: Reader) -> Node:
    """A set; or a system, whose brace is never closed; or, in plain braces, a mere group."""
    closing = "}" if reader.advance().text == "{" else r"\}"
    if reader.accept(closing):
        return reader.primary() if reader.at("^") else apply("empty_set")
    with reader.bracket():
        if reader.at("begin"):
            inside = reader.expression()
            reader.accept(closing)
            return inside
        inside = _set_builder(reader) if _at_set_builder(reader) else reader.expression()
    if reader.peek().kind == "end" and all(map(is_claim, items(inside))) and is_a(inside, "list"):
        return Apply("and", inside.arguments, "cases")
    reader.expect(closing)
    if is_a(inside, "set_builder") and inside.style == "open":
        return replace(inside, style="")
    return inside if closing == "}" and not is_a(inside, "list") else Apply("set", items(inside))


def _at_set_builder(reader: Reader) -> bool:
    if reader.at("("):
        ahead = 1
        while reader.at_letter(ahead=ahead) and reader.at(",", ahead=ahead + 1):
            ahead += 2
        return ahead > 1 and reader.at(")", ahead=ahead + 1) and reader.at("|", "ratio", ahead=ahead + 2)
    if not reader.at_letter() or not reader.at("|", "ratio", "in", ahead=1):
        return False
    # A condition must follow, or this is only a group such as {x|y|}.
    unclosed = 0
    for token in reader.tokens[reader.position + 2 :]:
        unclosed += (token.text == "{") - (token.text == "}")
        if token.text in ("equal", "not_equal", "in", "not_in") or token.text.startswith(("less", "greater")):
            return True
        if token.text == r"\}" or (unclosed < 0 and reader.at("{", ahead=-1)):
            break
    return False


def _set_builder(reader: Reader) -> Node:
    variable = round_or_square(reader) if reader.at("(") else Symbol(reader.advance().text)
    conditions = [apply("in", variable, as_set(reader, reader.factor()))] if reader.accept("in") else []
    if not (reader.accept("|") or reader.accept("ratio")):
        raise reader.unexpected()
    parts = (*conditions, *_with_shared_sets(items(reader.expression())))
    return Apply("set_builder", (joined("and", parts), variable), "open")


def _with_shared_sets(conditions: tuple[Node, ...]) -> tuple[Node, ...]:
    """The conditions with “x, y ∈ N” said of each letter."""
    found: list[Node] = []
    for condition in reversed(conditions):
        shares = isinstance(condition, Symbol) and bool(found) and is_a(found[-1], "in")
        found.append(apply("in", condition, children(found[-1])[1]) if shares else condition)
    return tuple(reversed(found))


def fenced(reader: Reader) -> Node:
    closing, operator = FENCES[reader.advance().text]
    with reader.bracket(bar=closing == "|"):
        inside = reader.expression(Binding.RATIO)
    reader.expect(closing)
    return apply("det" if operator == "abs" and is_a(inside, "matrix") else operator, inside)


def bar_opens(reader: Reader) -> bool:
    """Whether a bar that follows an operand opens a modulus, as the second does in |2|x| - 1|."""
    if not reader.open_bars:
        return True
    return reader.nest_bars and reader.peek(-1).kind == "number" and reader.at_letter(ahead=1)
