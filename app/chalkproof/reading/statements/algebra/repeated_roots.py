"""Whether a polynomial equation has a repeated root, decided without SymPy, which only the worker may load."""

from chalkproof.maths.numeric import evaluate
from chalkproof.maths.precise import MP, NOISE, inexact
from chalkproof.maths.tree import Apply, Symbol, difference
from chalkproof.system.errors import ChalkproofError


def has_repeated_root(equation: Apply, letter: Symbol, degree: int) -> bool:
    """It has if the polynomial and its derivative have the resultant 0. Letters for coefficients promise none."""
    places, polynomial = range(degree + 1), difference(equation.arguments[0], equation.arguments[1])
    try:
        values = [inexact(evaluate(polynomial, {letter.name: place})) for place in places]
    except ChalkproofError:
        return False
    rising = list(MP.lu_solve([[place**power for power in places] for place in places], values))
    largest = max(map(abs, rising)) or 1
    rising = [coefficient / largest for coefficient in rising]
    slope = [power * coefficient for power, coefficient in enumerate(rising)][1:]
    size = 2 * degree - 1
    sylvester = [
        [0] * shift + row + [0] * (size - shift - len(row))
        for row in (rising, slope)
        for shift in range(size + 1 - len(row))
    ]
    return bool(abs(MP.det(sylvester)) < NOISE)
