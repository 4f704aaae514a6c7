"""The members of a set that is given by a condition."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice, product

import sympy

from chalkproof.maths.claims import every
from chalkproof.maths.symbolic import symbol, to_sympy
from chalkproof.maths.topics.functions.mappings import mapping
from chalkproof.maths.topics.sets import claims_of, hidden_letters, is_stepwise, is_whole, reach
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, contains, flatten, is_a, number, symbols
from chalkproof.solving.domain import holds
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.regions import pieces_of
from chalkproof.solving.tasks.conditions import all_solutions, solve_for
from chalkproof.solving.topics.functions.features import FEATURES
from chalkproof.solving.trees import maths
from chalkproof.solving.working import Working

SetValue = Callable[[Node], sympy.Set]
_MOST_TRIED = 10_000


def members(builder: Apply, working: Working, set_value: SetValue) -> sympy.Set:
    variable, claims = builder.arguments[1], claims_of(builder)
    if not isinstance(variable, Symbol):
        return _listed(builder, working, set_value)
    if hidden_letters(builder):
        return _image(builder, variable, working, set_value)
    within = [claim for claim in claims if _is_membership(claim, variable)]
    rest = [claim for claim in claims if claim not in within]
    region = sympy.Intersection(_region(rest, variable.name, working), *(set_value(children(c)[1]) for c in within))
    stepwise = [claim for claim in rest if is_stepwise(claim)]
    if not stepwise:
        return region
    if not is_whole(variable.name, claims) and not region.is_FiniteSet:
        raise cannot_list(builder)
    if region.measure == sympy.oo:
        if not all(is_a(claim, "in") and claim.arguments[0] == variable for claim in stepwise):
            raise cannot_list(builder)
        return sympy.Intersection(region, *(to_sympy(children(claim)[1]) for claim in stepwise))
    if region.measure > _MOST_TRIED:
        raise cannot_list(builder)
    candidates = region if region.is_FiniteSet else _integers(region, 1)
    return sympy.FiniteSet(*(n for n in candidates if _meets(stepwise, variable.name, n)))


def extreme_member(builder: Apply, direction: int, working: Working) -> sympy.Expr:
    """The first integer that belongs, going upwards for a direction of 1 and downwards for -1."""
    letter, claims = symbols(builder.arguments[1])[0], claims_of(builder)
    stepwise = [claim for claim in claims if is_stepwise(claim)]
    if is_whole(letter, claims) and not hidden_letters(builder):
        for candidate in islice(_integers(_region(claims, letter, working), direction), _MOST_TRIED):
            if _meets(stepwise, letter, candidate):
                return candidate
    raise unsolved("No such integer was found.", "没有找到这样的整数。")


def cannot_list(node: Node) -> UnsolvedError:
    return unsolved(f"The members of {maths(node)} cannot be listed.", f"无法列出 {maths(node)} 的全部元素。")


def _is_membership(claim: Node, variable: Node) -> bool:
    return is_a(claim, "in") and claim.arguments[0] == variable and not is_stepwise(claim)


def _region(claims: Sequence[Node], letter: str, working: Working) -> sympy.Set:
    """Where the claims hold that do not depend on whole numbers."""
    bounds = [claim for claim in claims if not is_stepwise(claim)]
    found = solve_for(letter, bounds, working)
    if found.families:
        raise cannot_list(every(*bounds))
    region = sympy.FiniteSet(*found.values) if found.region is None else found.region
    kinds = (claim for claim in claims if is_a(claim, "in") and claim.arguments[0] == Symbol(letter))
    counts = any(contains(kind, "naturals", "positive", "primes") for kind in kinds)
    return region & sympy.Interval(0, sympy.oo) if counts else region


def _integers(region: sympy.Set, direction: int) -> Iterator[sympy.Integer]:
    for piece in pieces_of(region)[::direction]:
        start, end = (piece.inf, piece.sup)[::direction]
        if not start.is_finite:
            raise unsolved(
                "There is no such integer: the values go on without end.", "取值没有界限，不存在这样的整数。"
            )
        first, last = (
            direction * rounding(direction * bound) for rounding, bound in ((sympy.ceiling, start), (sympy.floor, end))
        )
        for candidate in map(sympy.Integer, count(int(first), direction)):
            if direction * (candidate - last) > 0:
                break
            if candidate not in (start, end) or piece.contains(candidate):
                yield candidate


def _meets(claims: Sequence[Node], letter: str, value: sympy.Expr) -> bool:
    for claim in claims:
        if (is_true := holds(claim, {letter: value})) is None:
            raise cannot_list(claim)
        if not is_true:
            return False
    return True


def _image(builder: Apply, variable: Symbol, working: Working, set_value: SetValue) -> sympy.Set:
    """The values of a formula, as in {y | y = x² + 1} or {x | x = 2n, n ∈ Z}."""
    hidden, claims = hidden_letters(builder), claims_of(builder)
    own = [claim for claim in claims if variable.name in symbols(claim)]
    if len(hidden) > 1 or len(own) > 1 or not is_a(own[0], "equal") or own[0].arguments[0] != variable:
        return _listed(builder, working, set_value)
    letter, formula = symbol(hidden[0]), working.value(own[0].arguments[1])
    rest = [claim for claim in claims if claim not in own]
    source = set_value(apply("set_builder", every(*rest), Symbol(hidden[0]))) if rest else sympy.Reals
    if source.is_FiniteSet or is_whole(hidden[0], rest):
        return sympy.imageset(sympy.Lambda(letter, formula), source)
    rule = apply("piecewise", own[0].arguments[1], every(*rest)) if rest else own[0].arguments[1]
    found = FEATURES["range"](apply("range", mapping(rule, hidden[0])), working.aside())
    if not found.values and found.region in (None, sympy.EmptySet):
        raise cannot_list(builder)
    return sympy.FiniteSet(*found.values) if found.region is None else found.region


def _listed(builder: Apply, working: Working, set_value: SetValue) -> sympy.Set:
    """Tries every choice of the letters, or solves for them where they are real."""
    variable, claims = builder.arguments[1], claims_of(builder)
    letters = [*symbols(variable), *hidden_letters(builder)]
    pools = {letter: pool for letter in letters if (pool := _pool(letter, claims, set_value)) is not None}
    formulas = {c.arguments[0]: c.arguments[1] for c in claims if is_a(c, "equal") and c.arguments[0] == variable}
    if len(pools) + len(formulas) < len(letters):
        solutions = all_solutions(claims, letters, working)
        if any(len(solution) < len(letters) for solution in solutions):
            raise cannot_list(builder)
        points = [{symbol(name): value for name, value in solution.items()} for solution in solutions]
        return sympy.FiniteSet(*(to_sympy(variable).xreplace(point) for point in points))
    if sympy.prod(map(len, pools.values())) > _MOST_TRIED:
        raise cannot_list(builder)
    member = to_sympy(formulas.get(variable, variable))
    tests = [_test(claim, set_value) for claim in claims if not _is_pool(claim, pools)]
    found = []
    for values in product(*pools.values()):
        point = dict(zip(map(symbol, pools), values, strict=True))
        point |= {to_sympy(name): member.xreplace(point) for name in formulas}
        if all(test.xreplace(point) for test in tests):
            if any(abs(point[symbol(name)]) == reach(claims) for name in pools if is_whole(name, claims)):
                raise cannot_list(builder)
            found.append(member.xreplace(point))
    return sympy.FiniteSet(*found)


def _is_pool(claim: Node, letters: Sequence[str] | dict[str, list[sympy.Expr]]) -> bool:
    return is_a(claim, "in") and claim.arguments[0] in [*map(Symbol, letters)]


def _pool(letter: str, claims: Sequence[Node], set_value: SetValue) -> list[sympy.Expr] | None:
    kinds = [set_value(children(claim)[1]) for claim in claims if _is_pool(claim, [letter])]
    if is_whole(letter, claims):
        kinds.append(set_value(Apply("set", tuple(map(number, range(-reach(claims), reach(claims) + 1))))))
    finite = next((kind for kind in kinds if kind.is_FiniteSet), None)
    return None if finite is None else [value for value in finite if all(kind.contains(value) for kind in kinds)]


def _test(claim: Node, set_value: SetValue) -> sympy.Basic:
    if is_a(claim, "in", "not_in"):
        inside = sympy.Contains(to_sympy(claim.arguments[0]), set_value(claim.arguments[1]), evaluate=False)
        return inside if claim.operator == "in" else sympy.Not(inside)
    return sympy.Or(*map(to_sympy, flatten(claim, "or")))
