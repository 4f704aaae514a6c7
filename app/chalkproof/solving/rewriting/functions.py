"""Rules for logarithms and trigonometric functions."""

from collections.abc import Iterator

import sympy

from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.tree import ONE, Apply, Node, Number, apply, contains, is_a, replaced, symbols, walk
from chalkproof.solving.printing import angle_of
from chalkproof.solving.rewriting.rule import LOGARITHMS, Piece
from chalkproof.solving.trees import (
    add,
    as_fraction,
    divide,
    factors_of,
    multiply,
    power,
    signed,
    terms_of,
    times,
    with_sign,
)
from chalkproof.solving.working import Reason, Stage
from chalkproof.system.language import Words

LAWS_OF_LOGARITHMS = Reason(
    "Laws of logarithms",
    "对数的运算法则",
    Words(
        "A sum of logarithms is the logarithm of the product, not of the sum.", "对数的和等于积的对数，而不是和的对数。"
    ),
    key=True,
)
_AS_POWER = Reason("Write the number as a power of the base", "把真数写成底数的幂", key=True)
_LOGARITHM = Reason(
    "A logarithm is the index of its base",
    "对数的定义",
    Words(r"$\log_a b$ asks: $a$ to what power is $b$?", r"$\log_a b$ 表示 $a$ 的多少次方等于 $b$。"),
)
_CHANGE_OF_BASE = Reason("Change of base", "换底公式", key=True)
_CANCEL = Reason("Write each logarithm by its prime factors and cancel", "把真数分解质因数后约分")
_REFERENCE_ANGLE = Reason(
    "Use the acute reference angle, with the sign for the quadrant",
    "诱导公式",
    Words(
        "All are positive in the first quadrant, then sine, tangent and cosine in turn.",
        "一全正，二正弦，三正切，四余弦。",
    ),
    key=True,
)
_EXACT_VALUE = Reason("Exact trigonometric values", "特殊角的三角函数值", key=True)
_IDENTITY = Reason("Trigonometric identities", "三角恒等变换", key=True)


def base_of(logarithm: Apply) -> Node:
    return apply("e") if logarithm.operator == "ln" else (*logarithm.arguments, Number("10"))[1]


def with_argument(logarithm: Apply, argument: Node) -> Apply:
    return Apply(logarithm.operator, (argument, *logarithm.arguments[1:]))


def one_logarithm(terms: tuple[Node, ...]) -> Apply | None:
    """A sum of whole multiples of logarithms to one base, as one logarithm; None for any other sum."""
    above: list[Node] = []
    below: list[Node] = []
    found: list[Apply] = []
    for negative, size in map(signed, terms):
        *coefficients, last = factors_of(size)
        multiple = as_fraction(multiply(*coefficients))
        if not is_a(last, *LOGARITHMS) or multiple is None or multiple.denominator > 1:
            return None
        found.append(last)
        (below if negative else above).append(power(last.arguments[0], multiply(*coefficients)))
    if len({base_of(logarithm) for logarithm in found}) != 1:
        return None
    product = multiply if symbols(*terms) else times
    return with_argument(found[0], divide(product(*above or [ONE]), product(*below or [ONE])))


def combine_logarithms(piece: Piece) -> Iterator[Stage]:
    logarithms = tuple(term for term in terms_of(piece.node) if contains(term, *LOGARITHMS))
    if len(logarithms) > 1 and (combined := one_logarithm(logarithms)):
        yield Stage(
            add(combined, *(term for term in terms_of(piece.node) if term not in logarithms)), LAWS_OF_LOGARITHMS
        )


def change_base(piece: Piece) -> Iterator[Stage]:
    node = piece.node
    if node.operator in ("multiply", "divide") and contains(node, "log") and as_fraction(piece.result):
        yield Stage(replaced(node, _to_natural), _CHANGE_OF_BASE)
        yield Stage(piece.result, _CANCEL)


def _to_natural(node: Node) -> Node | None:
    if not is_a(node, "log", "lg"):
        return None
    return divide(apply("ln", node.arguments[0]), apply("ln", base_of(node)))


def logarithm_of_power(piece: Piece) -> Iterator[Stage]:
    node = piece.node
    if node.operator in LOGARITHMS and not contains(piece.result, *LOGARITHMS):
        yield Stage(with_argument(node, power(base_of(node), piece.result)), _AS_POWER)
        yield Stage(piece.result, _LOGARITHM)
    elif node.operator == "power" and contains(node.arguments[1], *LOGARITHMS):
        yield Stage(piece.result, _LOGARITHM)


def exact_value(piece: Piece) -> Iterator[Stage]:
    node = piece.node
    if node.operator in ("arcsin", "arccos", "arctan"):
        yield Stage(piece.result, _EXACT_VALUE)
    if node.operator not in TRIGONOMETRIC or contains(piece.result, *TRIGONOMETRIC):
        return
    turns = piece.working.value(node.arguments[0]) / sympy.pi
    if turns.is_Rational and turns.q > 2:
        acute = angle_of(min(turns % 1, 1 - turns % 1) * sympy.pi, piece.working.style)
        yield Stage(with_sign(bool(piece.working.value(node) < 0), apply(node.operator, acute)), _REFERENCE_ANGLE)
    yield Stage(piece.result, _EXACT_VALUE)


def use_identities(piece: Piece) -> Iterator[Stage]:
    node = piece.node
    if node.operator not in ("add", "multiply", "divide") or not contains(piece.result, *TRIGONOMETRIC):
        return
    functions = sum(is_a(part, *TRIGONOMETRIC) for part in walk(piece.result))
    if functions > 6 or (functions == 1 and not (node.operator == "add" and contains(node, "power"))):
        return
    shorter = piece.working.tree(sympy.trigsimp(piece.working.value(node)))
    if len(list(walk(shorter))) < len(list(walk(piece.result))):
        yield Stage(shorter, _IDENTITY)
