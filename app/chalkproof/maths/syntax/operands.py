"""Chooses the rule for an operand by its first token."""

from collections.abc import Callable

from chalkproof.maths.syntax import brackets, calculus, environments, functions, names
from chalkproof.maths.syntax.reader import Reader
from chalkproof.maths.tree import Apply, Node, Number, Text, apply


def read(reader: Reader) -> Node:
    token = reader.peek()
    if token.kind == "number":
        return Number(reader.advance().text)
    if token.kind == "letter":
        return names.letter(reader)
    if token.kind == "name" or reader.at_form("named"):
        return functions.named(reader)
    if reader.at_form("constant"):
        return apply(reader.advance().text)
    if reader.at_form("function"):
        return functions.function(reader)
    if reader.at_form("accent"):
        return names.accented(reader)
    if reader.at_form("mark"):
        return names.marked(reader)
    if token.kind == "words":
        return Text(reader.advance().text)
    if token.kind == "sign" and token.text in _RULES:
        return _RULES[token.text](reader)
    raise reader.unexpected()


def starts(reader: Reader) -> bool:
    token = reader.peek()
    if reader.at("|"):
        return brackets.bar_opens(reader)
    if calculus.at_differential(reader) or brackets.at_condition(reader):
        return False
    return (
        token.kind in ("number", "letter", "name")
        or reader.at_form("constant", "function", "named", "accent", "mark")
        or (token.kind == "sign" and token.text in _RULES and token.text != "^")
    )


def mixed_number(reader: Reader) -> Node | None:
    """2\\frac{1}{2} or 2 1/2, if one comes next."""
    whole, start = reader.peek(), reader.position
    if whole.kind != "number" or not whole.text.isdigit():
        return None
    if reader.peek(1).kind == "number" and reader.at("/", ahead=2) and reader.peek(3).kind == "number":
        parts = (reader.peek(1).text, reader.peek(3).text)
        reader.position += 4
    elif reader.at("frac", ahead=1) and (parts := _plain_fraction(reader)) != ("", ""):
        pass
    else:
        return None
    if (
        not all(map(str.isdigit, parts))
        or reader.at("^")
        or (int(parts[0]) >= int(parts[1]) and not reader.doubt(False))
    ):
        reader.position = start
        return None
    mixed = Apply("mixed", tuple(map(Number, (whole.text, *parts))))
    return (
        apply(reader.advance().text, mixed)
        if reader.at("percent")
        else apply("degrees", mixed)
        if reader.accept("°")
        else mixed
    )


def _plain_fraction(reader: Reader) -> tuple[str, str]:
    start = reader.position
    reader.position += 2
    parts = []
    for _ in range(2):
        braced = reader.accept("{")
        if not braced:
            reader.split_digit()
        token = reader.advance()
        if token.kind != "number" or (braced and not reader.accept("}")):
            reader.position = start
            return "", ""
        parts.append(token.text)
    return parts[0], parts[1]


def _fraction(reader: Reader) -> Node:
    reader.advance()
    top, bottom = brackets.argument(reader), brackets.argument(reader)
    return calculus.stacked_derivative(reader, top, bottom) or apply("divide", top, bottom)


def _binomial(reader: Reader) -> Node:
    reader.advance()
    return apply("binomial", brackets.argument(reader), brackets.argument(reader))


_RULES: dict[str, Callable[[Reader], Node]] = {
    "(": brackets.round_or_square,
    "[": brackets.round_or_square,
    "{": brackets.braces,
    r"\{": brackets.braces,
    **dict.fromkeys(brackets.FENCES, brackets.fenced),
    "begin": environments.read,
    "frac": _fraction,
    "binom": _binomial,
    "^": names.raised_choice,
    **dict.fromkeys(functions.RADICALS, functions.radical),
    **dict.fromkeys(functions.SPELT_OUT, functions.named),
    r"\complement": functions.complement,
    r"\int": calculus.integral,
    r"\sum": calculus.series,
    r"\prod": calculus.series,
    "lim": calculus.limit,
}
