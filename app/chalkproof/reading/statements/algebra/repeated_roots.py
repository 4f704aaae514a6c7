"""Whether a polynomial equation has a repeated or a complex root, decided without SymPy, which only workers load."""

from typing import Any

from chalkproof.maths.numeric import evaluate
from chalkproof.maths.precise import MP, NOISE, inexact
from chalkproof.maths.tree import Apply, Symbol, difference
from chalkproof.system.errors import ChalkproofError


def has_repeated_root(equation: Apply, letter: Symbol, degree: int) -> bool:
    """It has if the polynomial and its derivative have the resultant 0. Letters for coefficients promise none."""
    if not (rising := _coefficients(equation, letter, degree)):
        return False
    slope = [power * coefficient for power, coefficient in enumerate(rising)][1:]
    size = 2 * degree - 1
    sylvester = [
        [0] * shift + row + [0] * (size - shift - len(row))
        for row in (rising, slope)
        for shift in range(size + 1 - len(row))
    ]
    return bool(abs(MP.det(sylvester)) < NOISE)


def has_complex_root(equation: Apply, letter: Symbol, degree: int) -> bool:
    """Whether some root is not real: the roots are the eigenvalues of the companion matrix."""
    if not (rising := _coefficients(equation, letter, degree)) or abs(rising[-1]) < NOISE:
        return False
    companion = [[int(column == row + 1) for column in range(degree)] for row in range(degree - 1)]
    companion.append([-coefficient / rising[-1] for coefficient in rising[:-1]])
    return any(abs(root.imag) > 1e-9 for root in MP.eig(MP.matrix(companion), right=False))


def _coefficients(equation: Apply, letter: Symbol, degree: int) -> list[Any]:
    """In rising powers, and scaled so that the largest is 1."""
    places, polynomial = range(degree + 1), difference(equation.arguments[0], equation.arguments[1])
    try:
        values = [inexact(evaluate(polynomial, {letter.name: place})) for place in places]
    except ChalkproofError:
        return []
    rising = list(MP.lu_solve([[place**power for power in places] for place in places], values))
    largest = max(map(abs, rising)) or 1
    return [coefficient / largest for coefficient in rising]
