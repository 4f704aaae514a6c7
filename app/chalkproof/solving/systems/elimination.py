"""Simultaneous equations by elimination."""

from dataclasses import replace
from itertools import combinations

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.tree import ZERO, Apply
from chalkproof.solving.domain import restrictions
from chalkproof.solving.systems.substitution import put_into
from chalkproof.solving.systems.system import Solution, System
from chalkproof.solving.values import sign_of
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_SIMPLIFY = Reason("Rearrange {}", "整理 {}")
_SCALE = Reason("Multiply {} by {}", "把 {} 两边同乘 {}")
_SIGNS = Words("With equal coefficients subtract; with opposite ones add.", "系数相同时相减，系数相反时相加。")
_ADD = Reason("Add {} and {} to eliminate {}", "{} 与 {} 相加，消去 {}", _SIGNS, key=True)
_SUBTRACT = Reason("From {} subtract {} to eliminate {}", "{} 减去 {}，消去 {}", _SIGNS, key=True)
_BY_COMPUTER = Reason(
    "No school method applies: unknowns eliminated by computer algebra",
    "没有适用的常规方法，用计算机代数消元",
    key=True,
)
_MOST_TOTAL_DEGREE = 8


def by_elimination(system: System) -> list[Solution] | None:
    """Linear equations with numbers for coefficients."""
    is_linear = all(gap.diff(letter).is_number for gap in system.gaps for letter in system.letters)
    if len(system.equations) < 2 or not is_linear or any(map(restrictions, system.equations)):
        return None
    shared = [letter for letter in system.letters if sum(gap.has(letter) for gap in system.gaps) > 1]
    if not shared:
        return None
    rows = [_standard(system, equation, gap) for equation, gap in zip(system.equations, system.gaps, strict=True)]
    letter = min(shared, key=lambda found: _effort([gap.coeff(found) for gap in rows if gap.has(found)]))
    pivot = min((gap for gap in rows if gap.has(letter)), key=lambda gap: abs(gap.coeff(letter)))
    rows.remove(pivot)
    reduced = [_eliminated(system, pivot, gap, letter) if gap.has(letter) else gap for gap in rows]
    # The pivot is set aside until the rest is solved, or a later elimination could bring its letter back.
    last = replace(system, unknowns=(letter.name, *(name for name in system.unknowns if name != letter.name)))
    return [
        {**solution, **rest}
        for solution in system.then([_written(system, gap) for gap in reduced])
        for rest in last.then([put_into(solution, _written(system, pivot), system.working)])
    ]


def _effort(coefficients: list[sympy.Expr]) -> tuple[int, int, sympy.Expr]:
    sizes = {abs(coefficient) for coefficient in coefficients}
    return len(coefficients), len(sizes), sympy.Mul(*sizes)


def subtract_squares(system: System) -> list[Solution] | None:
    """Two equations that share a term of higher degree, such as two circles."""
    for first, second in combinations(system.gaps, 2):
        for term in sympy.Add.make_args(first) if first.is_polynomial() and second.is_polynomial() else ():
            part = term.as_coeff_Mul()[1]
            ours, theirs = (gap.as_coefficients_dict()[part] for gap in (first, second))
            rest = sympy.expand(theirs * first - ours * second)
            is_simpler = (
                len(rest.free_symbols) < len(first.free_symbols & second.free_symbols) or sympy.total_degree(rest) < 2
            )
            if theirs and sympy.total_degree(part) > 1 and is_simpler:
                new = _written(system, _eliminated(system, first, second, part))
                return system.then(
                    [new, *(e for e, gap in zip(system.equations, system.gaps, strict=True) if gap is not second)]
                )
    return None


def by_computer(system: System) -> list[Solution] | None:
    """Polynomial equations with finitely many solutions, brought to triangular form."""
    tops = [sympy.expand(sympy.numer(sympy.together(gap))) for gap in system.gaps]
    letters = [letter for letter in system.letters if any(top.has(letter) for top in tops)]
    if not all(top.is_polynomial() and top.free_symbols <= set(letters) for top in tops):
        return None
    if sum(map(sympy.total_degree, tops)) > _MOST_TOTAL_DEGREE:
        return None
    basis = sympy.groebner(tops, *letters, order="lex")
    if not basis.is_zero_dimensional and list(basis.exprs) != [1]:
        return None
    equations = [equal(system.working.tree(gap), ZERO) for gap in basis.exprs]
    system.working.state(every(*equations), _BY_COMPUTER)
    return system.then(equations)


def _written(system: System, gap: sympy.Expr) -> Apply:
    constant, rest = gap.as_independent(*system.letters, as_Add=True)
    return equal(system.working.tree(rest), system.working.tree(-constant))


def _standard(system: System, equation: Apply, gap: sympy.Expr) -> sympy.Expr:
    """Write the equation with its unknowns on the left and no fractions."""
    gap = sympy.expand(gap * gap.as_content_primitive()[0].q)
    system.working.restate(equation, _written(system, gap), _SIMPLIFY.about(equation))
    return gap


def _eliminated(system: System, first: sympy.Expr, second: sympy.Expr, part: sympy.Expr) -> sympy.Expr:
    sizes = [gap.coeff(part) if part.is_Symbol else gap.as_coefficients_dict()[part] for gap in (first, second)]
    common = sympy.lcm(abs(sizes[0]), abs(sizes[1])) if all(size.is_Rational for size in sizes) else abs(sizes[0])
    scaled = []
    for gap, size in zip((first, second), sizes, strict=True):
        scaled.append(sympy.expand(gap * common / abs(size)))
        reason = _SCALE.about(_written(system, gap), system.working.tree(common / abs(size)))
        system.working.restate(_written(system, gap), _written(system, scaled[-1]), reason)
    is_opposite = sign_of(sizes[0] * sizes[1]) == -1
    if (
        not is_opposite
        and (scaled[0] - scaled[1]).as_independent(*system.letters, as_Add=True)[1].could_extract_minus_sign()
    ):
        scaled.reverse()
    result = scaled[0] + scaled[1] if is_opposite else scaled[0] - scaled[1]
    reason = (_ADD if is_opposite else _SUBTRACT).about(
        *(_written(system, gap) for gap in scaled), system.working.tree(part)
    )
    system.working.state(_written(system, result), reason)
    return result
