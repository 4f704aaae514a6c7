"""The mathematics of one line of working: the formula, the numbers written in, and the result."""

from collections.abc import Sequence
from dataclasses import dataclass

from chalkproof.geometry import writing
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import TRIGONOMETRY, Operation, Quantity, Term, WithUnit, degrees, operands_of
from chalkproof.solving.geometry.findings import Finding
from chalkproof.solving.geometry.quadratics import Quadratic, as_quadratic
from chalkproof.solving.geometry.rearranging import in_one_unknown, isolated
from chalkproof.solving.geometry.values import Derivation, Value
from chalkproof.system.language import Language, Words

_SO = Words(", so ", "，解得")
_THAT_IS = Words(", that is ", "，即")
_WHICH_GIVES = Words(", which gives ", "，整理得")
_OR = Words(" or ", "或")
_REJECTED = Words(" (${}$ is rejected: {})", "（${}$舍去：{}）")
_NEGATIVE = Words("a length is positive", "长度应为正数")
_OTHER_FIGURE = Words("it does not fit this figure", "不符合此图形")


@dataclass(frozen=True)
class Calculation:
    """Writes the calculations of one finding. `other_cases` are the values that other figures give its subject."""

    finding: Finding
    derivation: Derivation
    language: Language
    unit: str | None
    other_cases: Sequence[Value] = ()

    @property
    def quantity(self) -> Quantity:
        assert isinstance(self.finding.subject, Quantity)
        return self.finding.subject

    def formal(self) -> str:
        value = self.derivation.values[self.quantity]
        return f"{self.quantity.formal()} {sign(value.is_exact)} {writing.formal(self.derivation.shown(self.quantity))}"

    def alone(self, equation: Equation) -> str:
        """From one equation in which all else is known."""
        solved = isolated(equation, self.quantity)
        if solved and solved.left == self.quantity:
            return f"${self._chain(solved, self.derivation.values[self.quantity], self._amount())}$"
        if solved and isinstance(solved.left, Operation) and solved.left.name in TRIGONOMETRY:
            ratio = self.derivation.written(self.derivation.precise(solved.left))
            return f"${self._chain(solved, ratio, writing.latex(ratio.amount))}${self._say(_SO)}{self._results()}"
        if is_renaming(equation):
            return f"${equation.latex()}${self._say(_SO)}{self._results()}"
        forms = dict.fromkeys((f"${equation.latex()}$", f"${self._with_numbers(equation)}$"))
        return self._say(_THAT_IS).join(forms) + self._solving(equation)

    def together(self) -> str | None:
        """From several equations, if substitution brings them down to one."""
        known = {premise.subject for premise in self.finding.premises}
        # The givens are written into the theorem's equation, and not the other way round.
        instances = sorted(self.finding.instances, key=lambda one: (one.cost > 0, len(one.equation.quantities)))
        equations = [instance.equation for instance in instances]
        unknowns = [other for equation in equations for other in equation.quantities if other not in known]
        for main in reversed(equations):
            order = [*(other for other in equations if other is not main), main]
            if single := in_one_unknown(order, self.quantity, unknowns):
                return f"${self._with_numbers(single)}${self._solving(single)}"
        return None

    def result(self) -> str:
        return self._results()

    def comparison(self, equation: Equation) -> str:
        """Two sides whose values are known, shown to be equal."""
        left, right = (writing.latex(self._filled(side)) for side in (equation.left, equation.right))
        links = dict.fromkeys((writing.latex(equation.left), left, right, writing.latex(equation.right)))
        return f"${f' {sign(self._is_exact(equation.left + equation.right))} '.join(links)}$"

    def _say(self, words: Words) -> str:
        return words.say(self.language)

    def _amount(self, value: Value | None = None) -> str:
        quantity, amount = self.quantity, (value or self.derivation.values[self.quantity]).amount
        if self.unit and quantity.dimension in (1, 2):
            return writing.latex(WithUnit(amount, self.unit, int(quantity.dimension)))
        return writing.latex(degrees(amount) if quantity.is_angle else amount)

    def _results(self) -> str:
        values = sorted((self.derivation.values[self.quantity], *self.other_cases), key=lambda value: value.precise)
        lines = (f"${self.quantity.latex()} {sign(value.is_exact)} {self._amount(value)}$" for value in values)
        return self._say(_OR).join(lines)

    def _solving(self, equation: Equation) -> str:
        quadratic = as_quadratic(equation, self.quantity, self.derivation)
        if quadratic is None:
            return self._say(_SO) + self._results()
        standard = f"${writing.latex(quadratic.side)} {sign(quadratic.is_exact)} 0$"
        lead = "" if standard == f"${self._with_numbers(equation)}$" else self._say(_WHICH_GIVES) + standard
        return lead + self._say(_SO) + self._results() + self._rejected(quadratic)

    def _rejected(self, quadratic: Quadratic) -> str:
        kept = (self.derivation.values[self.quantity], *self.other_cases)
        for root in quadratic.roots:
            if all(abs(root.precise - value.precise) > 1e-20 for value in kept):
                why = _NEGATIVE if root.precise <= 0 and self.quantity.dimension else _OTHER_FIGURE
                line = f"{self.quantity.latex()} {sign(root.is_exact)} {writing.latex(root.amount)}"
                return self._say(_REJECTED).format(line, self._say(why))
        return ""

    def _with_numbers(self, equation: Equation) -> str:
        left, right = (writing.latex(self._filled(side)) for side in (equation.left, equation.right))
        return f"{left} {sign(self._is_exact(equation.left + equation.right))} {right}"

    def _chain(self, solved: Equation, value: Value, amount: str) -> str:
        """`AB = formula = formula with numbers = value`, with no link repeated and ≈ from the first rounding on."""
        is_exact = self._is_exact(solved.right)
        links = {writing.latex(solved.right): "="}
        if is_exact or not value.is_exact:
            links.setdefault(writing.latex(self._filled(solved.right)), sign(is_exact))
        for repeated in (writing.latex(solved.left), writing.latex(value.amount), amount):
            links.pop(repeated, None)
        links[amount] = sign(value.is_exact)
        return writing.latex(solved.left) + "".join(f" {joint} {link}" for link, joint in links.items())

    def _known(self, quantity: Quantity) -> Value | None:
        return self.derivation.values.get(quantity) if quantity != self.finding.subject else None

    def _exact_ratio(self, term: Term) -> Term | None:
        """The sine of an untidy angle is written as its own value, if that is exact."""
        if not isinstance(term, Operation) or term.name not in TRIGONOMETRY:
            return None
        known = self._known(angle) if isinstance(angle := term.operands[0], Quantity) else None
        ratio = self.derivation.written(self.derivation.precise(term)) if known and not known.is_exact else None
        return ratio.amount if ratio and ratio.is_exact else None

    def _is_exact(self, term: Term) -> bool:
        if isinstance(term, Operation):
            return self._exact_ratio(term) is not None or all(map(self._is_exact, term.operands))
        return all(known.is_exact for known in map(self._known, term.quantities()) if known)

    def _filled(self, term: Term) -> Term:
        if not isinstance(term, Operation):
            return term.replaced(
                lambda quantity: self.derivation.shown(quantity) if self._known(quantity) else quantity
            )
        return self._exact_ratio(term) or Operation(term.name, tuple(map(self._filled, term.operands)))


def is_renaming(equation: Equation) -> bool:
    """Such as AB = x or ∠ABC = x°."""
    return all(isinstance(operands_of(side, "degrees")[0], Quantity) for side in (equation.left, equation.right))


def sign(is_exact: bool) -> str:
    return "=" if is_exact else r"\approx"
