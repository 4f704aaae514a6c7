"""The equations of the law table as trees, and their values in floats. Only our own source text is read here."""

import ast
import math
from collections.abc import Callable, Mapping
from functools import lru_cache
from types import MappingProxyType

from chalkproof.maths.tree import Apply, Node, Number, Symbol, apply, children, flatten

_OPERATIONS: Mapping[str, Callable[..., float]] = MappingProxyType(
    {
        "add": lambda *terms: sum(terms),
        "negate": lambda value: -value,
        "multiply": lambda *factors: math.prod(factors),
        "divide": lambda top, bottom: top / bottom,
        "power": math.pow,
        "pi": lambda: math.pi,
        "degrees": math.radians,
        "sqrt": math.sqrt,
        "root": lambda value, index: math.pow(value, 1 / index),
        "abs": abs,
        "min": min,
        "max": max,
        "sin": math.sin,
        "cos": math.cos,
        "tan": math.tan,
        "arcsin": math.asin,
        "arccos": math.acos,
        "arctan": math.atan,
        "ln": math.log,
        "lg": math.log10,
        "exp": math.exp,
    }
)
_KEYWORD, _STAND_IN = "lambda", "wavelength"


@lru_cache(maxsize=2048)
def equation(text: str) -> tuple[Node, Node]:
    """The two sides of an equation written in Python's arithmetic, with ^ for powers."""
    source = text.replace("^", "**").replace(_KEYWORD, _STAND_IN)
    left, right = (_tree(ast.parse(side.strip(), mode="eval").body) for side in source.split("="))
    return left, right


def _tree(source: ast.expr) -> Node:
    match source:
        case ast.Constant(value=value):
            return Number(str(value))
        case ast.Name(id=name):
            return apply("pi") if name == "pi" else Symbol(name.replace(_STAND_IN, _KEYWORD))
        case ast.UnaryOp(operand=operand):
            return apply("negate", _tree(operand))
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return apply(name, *map(_tree, arguments))
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
            term = _tree(right) if isinstance(sign, ast.Add) else apply("negate", _tree(right))
            return apply("add", *flatten(_tree(left), "add"), term)
        case ast.BinOp(left=left, op=ast.Mult(), right=right):
            return apply("multiply", *flatten(_tree(left), "multiply"), _tree(right))
        case ast.BinOp(left=left, op=sign, right=right):
            return apply("divide" if isinstance(sign, ast.Div) else "power", _tree(left), _tree(right))
    raise ValueError(ast.dump(source))


def value_of(node: Node, values: Mapping[str, float]) -> float:
    """NaN where it has none."""
    try:
        return _value(node, values)
    except (ArithmeticError, ValueError):
        return math.nan


def _value(node: Node, values: Mapping[str, float]) -> float:
    if isinstance(node, Apply):
        return _OPERATIONS[node.operator](*[_value(argument, values) for argument in children(node)])
    return values[node.name] if isinstance(node, Symbol) else float(node.digits if isinstance(node, Number) else "nan")
