"""Solves a case exactly, by substitution and factorising, where its equations are small enough."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import sympy

from chalkproof.maths.coordinates.cases import Case
from chalkproof.maths.coordinates.scalars import Scalar
from chalkproof.maths.coordinates.search import System
from chalkproof.solving.topics.coordinates.recognising import recognised
from chalkproof.solving.values import simplest, value_of

Solution = dict[sympy.Symbol, sympy.Expr]

_LARGEST_TREE = 400
_LARGEST_CONSTANT = 20_000
_MOST_UNKNOWNS = 7
_MOST_TERMS = 14
_MOST_MOVES = 40


class TooHard(Exception):
    """Elimination would take too long, or does not settle the case."""


def expression(scalar: Scalar, case: Case) -> sympy.Expr:
    if scalar.exact is not None:
        return sympy.Rational(scalar.exact)
    if scalar.size > (_LARGEST_CONSTANT if scalar.is_constant else _LARGEST_TREE):
        raise TooHard
    return value_of(scalar.node).xreplace({sympy.Symbol(s.name, real=True): s for s in unknowns_of(case)})


def unknowns_of(case: Case) -> list[sympy.Symbol]:
    return [
        sympy.Symbol(name, positive=True) if value.sign > 0 else sympy.Symbol(name, real=True)
        for name, value in case.scene.unknowns.items()
    ]


def neat(value: sympy.Expr) -> sympy.Expr:
    """A constant in its shortest form."""
    if value.is_Rational or not value.is_number:
        return value
    short = recognised(float(sympy.re(precise := value.evalf(50))))
    if short is not None and abs(short.evalf(50) - precise) < 1e-20:
        return short
    return simplest(value) if value.count_ops() < 60 else value


def solve_exactly(case: Case) -> list[tuple[Solution, tuple[sympy.Expr, ...]]]:
    """Each solution, with the parts of the target there. Raises TooHard."""
    unknowns = unknowns_of(case)
    parts = [expression(part, case) for part in case.parts]
    if len(unknowns) > _MOST_UNKNOWNS:
        raise TooHard
    if not unknowns:
        return [({}, tuple(map(neat, parts)))]
    gaps = [expression(each.gap, case) for each in case.scene.requirements if each.sense == "zero"]
    system, found = System(case), []
    for solution in _Elimination().solutions(_polynomials(gaps), {}):
        samples = _samples(solution, unknowns, system)
        values = {tuple(neat(part.xreplace(sample)) for part in parts) for sample in samples}
        if len(values) > 1:
            raise TooHard
        found += [({name: neat(solution[name]) for name in unknowns if name in solution}, row) for row in values]
    return found


def _polynomials(gaps: Sequence[sympy.Expr]) -> list[sympy.Expr]:
    """Each root or modulus becomes a letter with an equation of its own. False solutions are weeded out later."""
    letters: dict[sympy.Expr, sympy.Expr] = {}

    def lettered(node: sympy.Expr) -> sympy.Expr:
        square = node.args[0] ** 2 if isinstance(node, sympy.Abs) else node.base
        letter = letters.setdefault(square, sympy.Symbol(f"~{len(letters)}", nonnegative=True))
        return letter if isinstance(node, sympy.Abs) else letter ** (2 * node.exp)

    def is_root(node: sympy.Expr) -> bool:
        return bool(node.free_symbols) and (isinstance(node, sympy.Abs) or (node.is_Pow and (2 * node.exp).is_odd))

    plain = [gap.replace(is_root, lettered) for gap in gaps]
    plain += [letter**2 - square for square, letter in letters.items()]
    if len(letters) > 3 or not all(
        each.is_rational_function(*each.free_symbols) for each in plain if each.free_symbols
    ):
        raise TooHard
    return plain


class _Elimination:
    def __init__(self) -> None:
        self._moves = 0

    def solutions(self, equations: Sequence[sympy.Expr], known: Solution) -> Iterator[Solution]:
        self._moves += 1
        tops = [top for each in equations if (top := sympy.expand(each.as_numer_denom()[0])) != 0]
        if self._moves > _MOST_MOVES or any(len(sympy.Add.make_args(top)) > _MOST_TERMS for top in tops):
            raise TooHard
        if any(top.is_number and abs(top.evalf(30)) > 1e-20 for top in tops):
            return
        if not (tops := [top for top in tops if not top.is_number]):
            yield known
            return
        place, letter, roots = self._pivot(tops)
        for root in roots:
            change = {letter: root}
            rest = [top.xreplace(change) for index, top in enumerate(tops) if index != place]
            yield from self.solutions(rest, {name: value.xreplace(change) for name, value in known.items()} | change)

    def _pivot(self, tops: list[sympy.Expr]) -> tuple[int, sympy.Symbol, list[sympy.Expr]]:
        """An equation and a letter that it can be solved for without losing any solution."""
        choices = [
            (place, letter, sympy.Poly(top, letter))
            for place, top in sorted(enumerate(tops), key=lambda pair: len(pair[1].free_symbols))
            for letter in sorted(top.free_symbols, key=str, reverse=True)
        ]
        for place, letter, polynomial in choices:
            if polynomial.degree() == 1 and polynomial.LC().is_zero is False:
                return place, letter, [sympy.expand(-polynomial.nth(0) / polynomial.LC())]
        for place, letter, polynomial in choices:
            if polynomial.LC().is_zero is False and (roots := _roots(polynomial, letter)) is not None:
                return place, letter, roots
        for (place, _, _), other in product(choices, tops):
            # One equation may take the terms of highest degree out of another.
            letters = sorted(tops[place].free_symbols | other.free_symbols, key=str)
            if other is not tops[place] and all(c.is_Rational for c in sympy.Poly(other, *letters).coeffs()):
                rest = sympy.reduced(tops[place], [other], *letters, order="grlex")[1]
                if rest != 0 and sympy.total_degree(rest, *letters) < sympy.total_degree(tops[place], *letters):
                    tops[place] = sympy.expand(rest)
                    return self._pivot(tops)
        raise TooHard


def _roots(polynomial: sympy.Poly, letter: sympy.Symbol) -> list[sympy.Expr] | None:
    """All that can be real, unless one needs a cube root or the root of a formula."""
    is_plain = not polynomial.free_symbols_in_domain
    if polynomial.degree() > (6 if is_plain else 2) or not (is_plain or polynomial.length() < 3):
        return None
    roots = sympy.roots(polynomial, cubics=False, quartics=False)
    if sum(roots.values()) < polynomial.degree() or not all(
        r.is_number or (r.is_polynomial() and not r.has(sympy.I)) for r in roots
    ):
        return None
    real = [neat(root) for root in roots if not root.is_number or abs(sympy.im(root.evalf(30))) < 1e-20]
    return [root for root in sorted(real, key=str) if not (letter.is_nonnegative and root.is_negative)]


def _samples(solution: Solution, unknowns: Sequence[sympy.Symbol], system: System) -> list[Solution]:
    """The solution if it meets every requirement; if it leaves letters free, a few values of it that do."""
    values = [solution.get(name, name) for name in unknowns]
    free = sorted(set().union(*(value.free_symbols for value in values)), key=str)
    random, found = np.random.default_rng(3), []
    for _ in range(24 if free else 1):
        chosen = {
            name: sympy.Rational(
                int(random.integers(1, 60)) * (1 if name.is_nonnegative else int(random.choice((-1, 1)))), 7
            )
            for name in free
        }
        point = [value.xreplace(chosen) for value in values]
        if all(each.is_finite and each.is_real is not False for each in point) and system.is_valid(
            np.array([float(each) for each in point]), 1e-9
        ):
            found.append(dict(zip(unknowns, point, strict=True)))
            if len(found) == 3:
                return found
    if free:
        raise TooHard
    return found
