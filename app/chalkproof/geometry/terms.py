"""Arithmetic over a figure's measures. Angles are in degrees throughout."""

import math
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar

from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Symbol

# Points are complex numbers. An unknown such as x sits under its own name, on the real axis.
Placement = Mapping[str, complex]

OPERATIONS: dict[str, Callable[..., float]] = {
    "add": lambda *terms: sum(terms),
    "negate": operator.neg,
    "multiply": lambda *factors: math.prod(factors),
    "divide": operator.truediv,
    "power": math.pow,
    "sqrt": math.sqrt,
    "abs": abs,
    "max": lambda *terms: max(terms),
    "min": lambda *terms: min(terms),
    "pi": lambda: math.pi,
    "degrees": operator.pos,
    "sin": lambda angle: math.sin(math.radians(angle)),
    "cos": lambda angle: math.cos(math.radians(angle)),
    "tan": lambda angle: math.tan(math.radians(angle)),
}
SIZED_BY_PARTS = ("add", "negate", "multiply")
TRIGONOMETRY = ("sin", "cos", "tan")


class Term(ABC):
    """An expression that has a value on a figure."""

    @abstractmethod
    def value(self, at: Placement) -> float: ...

    def size(self, at: Placement) -> float:
        """How large its parts are before they cancel: what an error in it is compared with."""
        return abs(self.value(at))

    def walk(self) -> Iterator["Term"]:
        yield self

    def replaced(self, by: Callable[["Quantity"], "Term"]) -> "Term":
        return self

    def quantities(self) -> tuple["Quantity", ...]:
        return tuple(dict.fromkeys(term for term in self.walk() if isinstance(term, Quantity)))

    @property
    def is_angle(self) -> bool:
        return False

    @property
    def dimension(self) -> float:
        """1 for a length, 2 for an area, 0 for angles and plain numbers."""
        return 0

    def __add__(self, other: "Term") -> "Term":
        return total(self, other)

    def __neg__(self) -> "Term":
        return Operation("negate", (self,))

    def __sub__(self, other: "Term") -> "Term":
        return total(self, *(-term for term in operands_of(other, "add")))

    def __mul__(self, other: "Term") -> "Term":
        return Operation("multiply", (*operands_of(self, "multiply"), *operands_of(other, "multiply")))

    def __truediv__(self, other: "Term") -> "Term":
        return Operation("divide", (self, other))

    def __pow__(self, exponent: int) -> "Term":
        return Operation("power", (self, number(exponent)))


@dataclass(frozen=True)
class Number(Term):
    """A number, with the decimal places it was written to."""

    exact: Fraction
    places: int = field(default=0, compare=False)

    def value(self, at: Placement) -> float:
        return self.exact.numerator / self.exact.denominator


class Quantity(Term):
    """What a derivation finds a value for: a measure or an unknown."""

    @property
    @abstractmethod
    def names(self) -> tuple[str, ...]:
        """The entries of a placement that it reads."""

    @abstractmethod
    def latex(self) -> str: ...

    def formal(self) -> str:
        return self.latex()

    def replaced(self, by: Callable[["Quantity"], Term]) -> Term:
        return by(self)


@dataclass(frozen=True)
class Unknown(Quantity):
    """A letter that stands for a number."""

    name: str
    # An unknown may be 0, so errors in it are compared with at least this.
    LEAST_SIZE: ClassVar[float] = 1.0

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name,)

    def value(self, at: Placement) -> float:
        return at[self.name].real

    def size(self, at: Placement) -> float:
        return math.hypot(self.value(at), self.LEAST_SIZE)

    def latex(self) -> str:
        return to_latex(Symbol(self.name))


@dataclass(frozen=True)
class NumberedAngle(Unknown):
    """Such as ∠1, with the sign as part of its name. A given such as ∠1 = ∠ABC says where it is."""

    @property
    def is_angle(self) -> bool:
        return True

    @property
    def label(self) -> str:
        return self.name[1:] if self.name[1:].isdigit() else to_latex(Symbol(self.name[1:]))

    def latex(self) -> str:
        return rf"\angle {self.label}"


@dataclass(frozen=True)
class Operation(Term):
    """One of OPERATIONS, applied."""

    name: str
    operands: tuple[Term, ...] = ()

    def value(self, at: Placement) -> float:
        return OPERATIONS[self.name](*[operand.value(at) for operand in self.operands])

    def size(self, at: Placement) -> float:
        if self.name in SIZED_BY_PARTS:
            return abs(OPERATIONS[self.name](*[operand.size(at) for operand in self.operands]))
        return math.hypot(self.value(at), 1) if self.name in TRIGONOMETRY else abs(self.value(at))

    def walk(self) -> Iterator[Term]:
        yield self
        for operand in self.operands:
            yield from operand.walk()

    def replaced(self, by: Callable[[Quantity], Term]) -> Term:
        return Operation(self.name, tuple(operand.replaced(by) for operand in self.operands))

    @property
    def is_angle(self) -> bool:
        if self.name == "divide":
            return self.operands[0].is_angle and not self.operands[1].is_angle
        return self.name == "degrees" or (self.name not in TRIGONOMETRY and any(o.is_angle for o in self.operands))

    @property
    def dimension(self) -> float:
        dimensions = [operand.dimension for operand in self.operands]
        match self.name:
            case "multiply":
                return sum(dimensions)
            case "divide":
                return dimensions[0] - dimensions[1]
            case "sqrt":
                return dimensions[0] / 2
            case "power" if not self.operands[1].quantities():
                return dimensions[0] * self.operands[1].value({})
        return max(dimensions, default=0)


@dataclass(frozen=True)
class WithUnit(Term):
    """An amount written with a unit; `factor` turns it into the figure's own unit."""

    amount: Term
    unit: str
    power: int
    factor: Fraction = Fraction(1)

    def value(self, at: Placement) -> float:
        return self.amount.value(at) * float(self.factor)

    def size(self, at: Placement) -> float:
        return self.amount.size(at) * float(self.factor)

    def walk(self) -> Iterator[Term]:
        yield self
        yield from self.amount.walk()

    def replaced(self, by: Callable[[Quantity], Term]) -> Term:
        return WithUnit(self.amount.replaced(by), self.unit, self.power, self.factor)

    @property
    def dimension(self) -> float:
        return self.power


@dataclass(frozen=True)
class Extreme(Term):
    """The least or the greatest value of a term as the figure moves. On any one figure, it is the term's value."""

    term: Term
    is_greatest: bool

    @property
    def word(self) -> str:
        return "greatest" if self.is_greatest else "least"

    def value(self, at: Placement) -> float:
        return self.term.value(at)

    def size(self, at: Placement) -> float:
        return self.term.size(at)

    def walk(self) -> Iterator[Term]:
        yield self
        yield from self.term.walk()

    def replaced(self, by: Callable[[Quantity], Term]) -> Term:
        return Extreme(self.term.replaced(by), self.is_greatest)

    @property
    def is_angle(self) -> bool:
        return self.term.is_angle

    @property
    def dimension(self) -> float:
        return self.term.dimension


def number(numerator: int | Fraction, denominator: int = 1) -> Number:
    return Number(Fraction(numerator, denominator))


def degrees(amount: Term | int) -> Term:
    return Operation("degrees", (number(amount) if isinstance(amount, int) else amount,))


def apply(name: str, operand: Term) -> Term:
    return Operation(name, (operand,))


def operands_of(term: Term, name: str) -> tuple[Term, ...]:
    """The operands of `term` if it is the named operation, or else the term alone."""
    return term.operands if isinstance(term, Operation) and term.name == name else (term,)


def total(*terms: Term) -> Term:
    flat = tuple(part for term in terms for part in operands_of(term, "add"))
    return flat[0] if len(flat) == 1 else Operation("add", flat)


def rounding_of(term: Term) -> float:
    """Half a unit in the last place of a decimal such as 7.07 cm; 0 for anything else."""
    match term:
        case Number(places=places) if places:
            return 0.5 * 10.0**-places
        case WithUnit(amount, factor=factor):
            return rounding_of(amount) * float(factor)
        case Operation("degrees" | "negate", (amount,)):
            return rounding_of(amount)
    return 0
