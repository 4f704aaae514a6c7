"""Every solution of a set of givens, where there are only so many."""

from collections.abc import Iterator, Sequence

from chalkproof.checking.findings import CannotTell
from chalkproof.checking.search.elimination import possible_values, possible_zeros
from chalkproof.checking.search.line import distinct, solve_on_line
from chalkproof.checking.search.polynomials import not_algebraic
from chalkproof.maths import precise
from chalkproof.maths.claims import conjuncts
from chalkproof.maths.domain import restrictions
from chalkproof.maths.numeric import Value, Values, evaluate, holds
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.tree import (
    ZERO,
    Node,
    Number,
    Symbol,
    apply,
    both_signs,
    children,
    contains,
    difference,
    flatten,
    is_a,
    symbols,
)
from chalkproof.system.language import Words


class Undetermined(CannotTell):
    """The givens leave an unknown free to take a whole range of values."""

    def __init__(self) -> None:
        super().__init__("UNDETERMINED", Words("The givens leave a letter free.", "已知条件不足以确定各字母的值。"))


def solutions(
    claims: Sequence[Node], unknowns: Sequence[str], known: Values, *, allow_complex: bool = False
) -> list[Values]:
    """The known values extended in every way that meets all the claims. Raises Undetermined or CannotTell."""
    claims = conjuncts(claims)
    if not all(holds(claim, known, allow_complex=allow_complex) for claim in claims if not _open(claim, unknowns)):
        return []
    if not unknowns:
        return [known]
    claims = [claim for claim in claims if _open(claim, unknowns)]
    unknown, values = _next_unknown(claims, unknowns, known, allow_complex)
    rest = [other for other in unknowns if other != unknown]
    extended = ({**known, unknown: value} for value in values)
    return [found for partial in extended for found in solutions(claims, rest, partial, allow_complex=allow_complex)]


def _open(node: Node, unknowns: Sequence[str]) -> list[str]:
    return [name for name in symbols(node) if name in unknowns]


def _next_unknown(
    claims: list[Node], unknowns: Sequence[str], known: Values, allow_complex: bool
) -> tuple[str, list[Value]]:
    """An unknown that has only so many possible values, and those values."""
    for claim in claims:
        left, right = children(claim) if is_a(claim, "equal") else (ZERO, ZERO)
        if isinstance(left, Symbol) and left.name in unknowns and not _open(right, unknowns):
            return left.name, _values_of(right, known, allow_complex)
    if not allow_complex:
        claims = [*claims, *(implied for claim in claims for implied in _implied(claim))]
    for unknown in unknowns:
        own = [claim for claim in claims if _open(claim, unknowns) == [unknown]]
        if len(unknowns) > 1 and all(is_a(claim, "in") and is_a(claim.arguments[1], "integers") for claim in own):
            continue  # The equations may yet fix a letter that is known only to be whole.
        if own and (values := _alone(own, unknown, known, allow_complex)) is not None:
            return unknown, values
    zeros = [difference(*claim.arguments) for claim in claims if is_a(claim, "equal")]
    if len(unknowns) > 1 and zeros:
        try:
            values = possible_values(zeros, unknowns, known, allow_complex=allow_complex)
        except CannotTell:
            # Too few equations, as in a^m = 2 and a^n = 3, may yet be solved once a letter has a value.
            if len(zeros) >= len(unknowns):
                raise
            values = None
        if values is not None:
            return unknowns[-1], distinct(value for value in values if allow_complex or not precise.is_complex(value))
    raise Undetermined


def _values_of(formula: Node, known: Values, allow_complex: bool) -> list[Value]:
    defined = (f for f in both_signs(formula) if holds(apply("equal", f, f), known, allow_complex=allow_complex))
    return distinct(evaluate(either, known, allow_complex=allow_complex) for either in defined)


def _alone(claims: list[Node], unknown: str, known: Values, allow_complex: bool) -> list[Value] | None:
    if not allow_complex:
        met = solve_on_line(claims, unknown, known)
        return [stretch.start for stretch in met] if all(stretch.is_point for stretch in met) else None
    equations = [claim for claim in claims if is_a(claim, "equal")]
    if not equations:
        return None
    if contains(equations[0], "sqrt", "root") and any(unknown in symbols(r) for r in restrictions(equations[0])):
        raise not_algebraic()
    return distinct(possible_zeros(difference(*equations[0].arguments), unknown, known, allow_complex=True))


def _implied(claim: Node) -> Iterator[Node]:
    """What a real equation says besides itself: its domain, and that squares which add up to zero are each zero."""
    if not is_a(claim, "equal") or contains(claim, "piecewise"):
        return
    yield from (
        limit for limit in restrictions(claim) if is_a(limit, "greater_equal") and not contains(limit, *TRIGONOMETRIC)
    )
    terms = flatten(claim.arguments[0], "add")
    if claim.arguments[1] == ZERO and len(terms) > 1 and all(map(_is_never_negative, terms)):
        yield from (apply("equal", children(term)[0], ZERO) for term in terms)


def _is_never_negative(term: Node) -> bool:
    return is_a(term, "abs", "sqrt") or (is_a(term, "power") and term.arguments[1] in (Number("2"), Number("4")))
