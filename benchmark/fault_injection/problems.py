"""Seeded problems, each with the reading and the right solution that a model would send. A new one is one function."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

Json = dict[str, Any]


class Part(NamedTuple):
    """`shape` lays the numbers out as the answer; `slip` is a line that does not follow."""

    task: str
    target: str
    givens: tuple[str, ...]
    steps: tuple[str, ...]
    slip: str
    numbers: tuple[int, ...]
    shape: str = ""
    unit: str = ""
    # A number that the working throws up and that is no solution.
    false_root: int | None = None

    @property
    def latex(self) -> str:
        return self.shape.format(*self.numbers) if self.shape else ", ".join(map(str, self.numbers))


@dataclass(frozen=True)
class Script:
    """What is typed, and what the model says to it."""

    text: str
    parts: tuple[Part, ...]
    objects: tuple[str, ...] = ()
    assertions: tuple[str, ...] = ()
    skips_a_part: bool = False
    hides_formals: bool = False

    def reading(self) -> Json:
        questions = [
            {"task": part.task, "targets": [part.target], "conditions": _facts(part.givens)} for part in self.parts
        ]
        kind = "geometry" if self.objects else "algebra"
        return {"text": self.text, "type": kind, "objects": _facts(self.objects), "questions": questions}

    def solution(self) -> Json:
        parts = [
            {
                "part": number,
                "steps": [
                    {"content": f"${line}$", "formal": "" if self.hides_formals else line} for line in part.steps
                ],
                "answers": [{"latex": part.latex, "unit": part.unit}],
            }
            for number, part in enumerate(self.parts[: -1 if self.skips_a_part else None], 1)
        ]
        return {"parts": parts, "assertions": list(self.assertions)}


def _facts(formals: tuple[str, ...]) -> list[Json]:
    return [{"formal": formal} for formal in formals]


def _solving(given: str, steps: tuple[str, ...], slip: str, *roots: int, **fields: Any) -> Script:
    return Script(f"Solve ${given}$.", (Part("solve", "x", (given,), steps, slip, roots, **fields),))


def _linear(chance: Random) -> Script:
    a, b, x = chance.randint(2, 9), chance.randint(2, 30), chance.choice((-1, 1)) * chance.randint(2, 15)
    return _solving(f"{a}x + {b} = {a * x + b}", (f"{a}x = {a * x}",), f"{a}x = {a * x + 2 * b}", x)


def _quadratic(chance: Random) -> Script:
    p, q = chance.randint(2, 7), chance.randint(9, 16)
    given = f"x^2 - {q - p}x - {p * q} = 0"
    return _solving(given, (f"(x + {p})(x - {q}) = 0",), f"(x - {p})(x + {q}) = 0", -p, q)


def _radical(chance: Random) -> Script:
    x = chance.randint(3, 30)
    c = x * x - x
    return _solving(rf"\sqrt{{x + {c}}} = x", (f"x + {c} = x^2",), f"x + {c} = 2x", x, false_root=1 - x)


def _rational(chance: Random) -> Script:
    a = chance.randint(2, 30)
    given = rf"\frac{{x^2}}{{x - {a}}} = \frac{{{a * a}}}{{x - {a}}}"
    return _solving(given, (f"x^2 = {a * a}",), f"x^2 = {a * a + a}", -a, false_root=a)


def _modulus(chance: Random) -> Script:
    a, b = chance.randint(2, 9), chance.randint(10, 25)
    step = rf"x - {a} = {b} \lor x - {a} = -{b}"
    return _solving(f"|x - {a}| = {b}", (step,), f"x + {a} = {b}", a - b, a + b)


def _logarithmic(chance: Random) -> Script:
    high, low = chance.randint(3, 7), chance.randint(0, 1)
    x, gap = 2**high, 2**high - 2**low
    given, product = rf"\log_2 x + \log_2 (x - {gap}) = {high + low}", 2 ** (high + low)
    return _solving(given, (f"x(x - {gap}) = {product}",), f"2x - {gap} = {product}", x, false_root=-(2**low))


def _inequality(chance: Random) -> Script:
    a, b, x = chance.randint(2, 9), chance.randint(2, 20), chance.randint(2, 15)
    return _solving(f"{b} - {a}x < {b - a * x}", (f"{a}x > {a * x}",), f"{a}x < {a * x}", x, shape=r"({}, \infty)")


def _expansion(chance: Random) -> Script:
    p, q = chance.randint(2, 12), chance.randint(2, 12)
    target = f"(x + {p})(x + {q})"
    step, slip = (f"{target} = x^2 + {p}x + {q}x + {last}" for last in (p * q, p * q + p))
    part = Part("expand", target, (), (step,), slip, (p + q, p * q), "x^2 + {}x + {}")
    return Script(f"Expand ${target}$.", (part,))


def _triangle(chance: Random) -> Script:
    scale = chance.randint(1, 9)
    a, b, c = (scale * side for side in chance.choice(((3, 4, 5), (5, 12, 13), (8, 15, 17))))
    givens = (r"\angle ACB = 90^\circ", f"AC = {a} cm", f"BC = {b} cm")
    part = Part("evaluate", "AB", givens, ("AB^2 = AC^2 + BC^2",), "AB = AC + BC", (c,), unit="cm")
    return Script(f"In △ABC, ∠C = 90°, AC = {a} cm, BC = {b} cm. Find AB.", (part,), ("triangle(ABC)",))


def _two_parts(chance: Random) -> Script:
    first, second = _linear(chance), _quadratic(chance)
    return Script(f"(a) {first.text} (b) {second.text}", (*first.parts, *second.parts))


PROBLEMS: tuple[Callable[[Random], Script], ...] = (
    _linear,
    _quadratic,
    _radical,
    _rational,
    _modulus,
    _logarithmic,
    _inequality,
    _expansion,
    _triangle,
    _two_parts,
)
