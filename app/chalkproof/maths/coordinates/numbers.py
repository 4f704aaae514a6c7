"""Evaluates formulas that share subtrees, at many points at once."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce

import numpy as np

from chalkproof.maths.arrays import Floats, evaluate_array
from chalkproof.maths.tree import Apply, Node, Number, Symbol

# Roots and arc cosines are continued past their domains so that a search can walk back in.
_QUICK: Mapping[str, Callable[..., Floats]] = {
    "add": lambda *terms: reduce(np.add, terms),
    "multiply": np.multiply,
    "divide": np.divide,
    "negate": np.negative,
    "abs": np.abs,
    "sqrt": lambda value: np.sqrt(np.abs(value)),
    "arccos": lambda value: np.arccos(np.clip(value, -1, 1)),
    "sin": np.sin,
    "cos": np.cos,
}


def _by_name(operator: str, *operands: Floats) -> Floats:
    points = {str(place): operand for place, operand in enumerate(operands)}
    return evaluate_array(Apply(operator, tuple(map(Symbol, points))), points)


class Program:
    """Formulas in the same unknowns, with each distinct subtree worked out once."""

    def __init__(self, nodes: Sequence[Node], unknowns: Sequence[str]) -> None:
        self._slots: dict[object, int] = {name: place for place, name in enumerate(unknowns)}
        self._constants: dict[int, Floats] = {}
        self._steps: list[tuple[int, Callable[..., Floats], tuple[int, ...]]] = []
        # What stands under each root, and below each fraction line, unless it is constant.
        self.radicands: list[Node] = []
        self.divisors: list[Node] = []
        seen: dict[int, int] = {}
        self._outputs = [self._slot(node, seen) for node in nodes]

    def __call__(self, points: Floats) -> Floats:
        """The last axis holds the unknowns, and in the result the formulas."""
        values = {place: points[..., place] for place in range(points.shape[-1])} | self._constants
        result = np.empty((*points.shape[:-1], len(self._outputs)))
        with np.errstate(all="ignore"):
            for slot, operation, operands in self._steps:
                values[slot] = operation(*[values[operand] for operand in operands])
        for place, slot in enumerate(self._outputs):
            result[..., place] = values[slot]
        return result

    def _slot(self, node: Node, seen: dict[int, int]) -> int:
        if isinstance(node, Symbol):
            return self._slots[node.name]
        if id(node) not in seen:
            key = (
                (node.operator, *(self._slot(each, seen) for each in node.arguments))
                if isinstance(node, Apply)
                else (node,)
            )
            if key not in self._slots:
                self._slots[key] = len(self._slots)
                self._add(node, self._slots[key], tuple(slot for slot in key if isinstance(slot, int)))
            seen[id(node)] = self._slots[key]
        return seen[id(node)]

    def _add(self, node: Node, slot: int, operands: tuple[int, ...]) -> None:
        if not isinstance(node, Apply):
            self._constants[slot] = np.asarray(float(node.value) if isinstance(node, Number) else np.nan)
            return
        operation = _QUICK.get(node.operator) or partial(_by_name, node.operator)
        if node.operator == "power" and node.arguments[1] == Number("2"):
            operation, operands = np.square, operands[:1]
        if all(operand in self._constants for operand in operands):
            with np.errstate(all="ignore"):
                self._constants[slot] = operation(*(self._constants[operand] for operand in operands))
            return
        self._steps.append((slot, operation, operands))
        if node.operator == "sqrt":
            self.radicands.append(node.arguments[0])
        elif node.operator == "divide" and operands[1] not in self._constants:
            self.divisors.append(node.arguments[1])

    @property
    def largest_constant(self) -> float:
        return max((abs(float(value)) for value in self._constants.values()), default=1.0)
