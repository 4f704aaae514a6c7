"""A derivation, written out as a teacher would."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from chalkproof.geometry import writing
from chalkproof.geometry.givens import listed
from chalkproof.geometry.measures import Measure, Pair
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import TRIGONOMETRY, Operation, Quantity, Term, WithUnit
from chalkproof.solving.geometry.derivation import CHOICE_OF_SCALE, Derivation
from chalkproof.solving.geometry.rearranging import in_one_unknown, isolated
from chalkproof.solving.geometry.search import Finding, Instance
from chalkproof.solving.geometry.theorems.definitions import given
from chalkproof.spec import Mode, Step
from chalkproof.system.language import Language, Words

_SOLVING = Words("solving the equation", "解方程")
_SOLVING_TOGETHER = Words("solving these together", "联立求解")
_COMBINING = Words("equal quantities", "等量代换")
CONVERTING = Words("changing the unit", "单位换算")
_SO = Words(", so ", "，解得")


@dataclass
class Writer:
    """Writes the steps of one case. What it has said once, it does not say again."""

    part: int
    mode: Mode
    language: Language
    unit: str | None
    _said: set[str] = field(default_factory=set)
    _joined: set[frozenset[str]] = field(default_factory=set)

    def steps(self, derivation: Derivation) -> list[Step]:
        written = [step for finding in derivation.findings for step in self._steps_for(finding, derivation)]
        if any(instance.theorem is CHOICE_OF_SCALE for f in derivation.findings for instance in f.instances):
            # Such lengths are true of one size of the figure only, so they claim nothing.
            written = [*(step.but(formal=None) for step in written[:-1]), *written[-1:]]
        fresh = list({step.content: step for step in written if step.content not in self._said}.values())
        self._said.update(step.content for step in fresh)
        return fresh

    def conclusion(self, claim: Relation) -> Step:
        lead = r"$\therefore$ " if self.mode == "exam" else Words("Hence ", "所以").say(self.language)
        content = lead + claim.wording().say(self.language)
        return Step(part=self.part, content=content, formal=claim.formal(), earns_mark=True, uses=(claim.formal(),))

    def _steps_for(self, finding: Finding, derivation: Derivation) -> Iterator[Step]:
        subject, instances = finding.subject, finding.instances
        if isinstance(subject, Quantity) and len(instances) == 1:
            if _is_worth_saying(finding, derivation):
                yield self._single(subject, instances[0], derivation)
            return
        for instance in instances:
            if instance.theorem is not given:
                yield self._applied(instance, f"${instance.equation.latex()}$", instance.equation.formal(), derivation)
        if isinstance(subject, Quantity):
            yield self._together(subject, finding, derivation)
        elif len(instances) > 1:
            yield self._plain(f"${subject.latex()}$", _COMBINING, subject.formal(), subject.quantities)
        elif not instances and not isinstance(subject.left, Quantity):
            left, right = (writing.latex(_filled(side, derivation)) for side in (subject.left, subject.right))
            sums = f"${writing.latex(subject.left)} = {left} = {right} = {writing.latex(subject.right)}$"
            yield self._plain(sums, None, subject.formal(), subject.quantities)

    def _single(self, quantity: Quantity, instance: Instance, derivation: Derivation) -> Step:
        result, formal = self._result(quantity, derivation), _formal_value(quantity, derivation)
        if instance.theorem is CHOICE_OF_SCALE:
            taken = Words("Take ${} = 1$", "不妨设${} = 1$").say(self.language).format(quantity.latex())
            return self._plain(taken, CHOICE_OF_SCALE.name, None, (quantity,))
        solved = isolated(instance.equation, quantity)
        if solved and solved.left == quantity:
            working = f"${_chain(solved, derivation, quantity)}$"
            last = writing.latex(derivation.shown(quantity))
            working = f"{working.removesuffix('$').removesuffix(f' = {last}')} {result}$"
        else:
            lead = self._unsolved(instance.equation, solved, quantity, derivation)
            working = f"{lead}{_SO.say(self.language)}${quantity.latex()} {result}$"
        step = self._applied(instance, working, formal, derivation)
        if instance.theorem is given and _converts(instance):
            return step.but(reason=CONVERTING.say(self.language))
        return step

    def _unsolved(self, equation: Equation, solved: Equation | None, quantity: Quantity, derivation: Derivation) -> str:
        """The working for an equation that does not simply turn round: as far as `cos A = ½`, or with numbers in."""
        if solved and isinstance(solved.left, Operation) and solved.left.name in TRIGONOMETRY:
            ratio = derivation.written(derivation.precise(solved.left))
            chain, last = _chain(solved, derivation, quantity), writing.latex(ratio.amount)
            return f"${chain.removesuffix(f' = {last}')} {_sign(ratio.is_exact)} {last}$"
        filled = Equation(*(_filled(side, derivation, quantity) for side in (equation.left, equation.right)))
        forms = dict.fromkeys((f"${equation.latex()}$", f"${filled.latex()}$"))
        return Words(", that is ", "，即").say(self.language).join(forms)

    def _together(self, quantity: Quantity, finding: Finding, derivation: Derivation) -> Step:
        known = [premise.subject for premise in finding.premises]
        equations = sorted((instance.equation for instance in finding.instances), key=lambda e: len(e.quantities))
        unknowns = [other for equation in equations for other in equation.quantities if other not in known]
        orders = ([*(other for other in equations if other is not main), main] for main in reversed(equations))
        single = next(filter(None, (in_one_unknown(order, quantity, unknowns) for order in orders)), None)
        working = f"${quantity.latex()} {self._result(quantity, derivation)}$"
        if single:
            left, right = (writing.latex(_filled(side, derivation, quantity)) for side in (single.left, single.right))
            working = f"${left} = {right}${_SO.say(self.language)}{working}"
        reason = _SOLVING if single else _SOLVING_TOGETHER
        return self._plain(working, reason, _formal_value(quantity, derivation), unknowns)

    def _result(self, quantity: Quantity, derivation: Derivation) -> str:
        value = derivation.values[quantity]
        amount = writing.latex(derivation.shown(quantity))
        if self.unit and quantity.dimension in (1, 2):
            amount = writing.latex(WithUnit(value.amount, self.unit, int(quantity.dimension)))
        return f"{_sign(value.is_exact)} {amount}"

    def _plain(self, content: str, reason: Words | None, formal: str | None, about: Sequence[Quantity]) -> Step:
        return Step(
            part=self.part,
            content=content,
            reason=reason.say(self.language) if reason else "",
            formal=formal,
            earns_mark=formal is not None,
            uses=tuple(dict.fromkeys(quantity.formal() for quantity in about if isinstance(quantity, Measure))),
        )

    def _applied(self, instance: Instance, working: str, formal: str, derivation: Derivation) -> Step:
        use, language = instance.use, self.language
        grounds = [*use.because, *(need for need in use.needs if need.left != need.right)]
        clauses = [ground.wording().say(language) for ground in grounds]
        if len(use.triangles) == 2:
            similar = r"$\triangle {} \sim \triangle {}$".format(*map("".join, use.triangles))
            working = f"{similar}{Words(', ', '，').say(language)}{working}"
        if clauses and self.mode == "exam":
            comma = Words(", ", "，").say(language)
            working = rf"$\because$ {comma.join(clauses)}{comma}$\therefore$ {working}"
        elif clauses and self.mode == "teaching":
            working = Words("since {}, {}", "因为{}，所以{}").say(language).format(listed(clauses, language), working)
        if len(use.triangles) == 1 and self.mode != "concise":
            name = "".join(sorted(use.triangles[0]))
            working = Words(rf"in $\triangle {name}$, ", rf"在$\triangle {name}$中，").say(language) + working
        undrawn = [side for corners in use.triangles for side in derivation.figure.undrawn(corners)]
        content = self._joining(undrawn) + working[0].upper() + working[1:]
        step = self._plain(content, instance.theorem.name, formal, instance.equation.quantities)
        note = instance.theorem.note.say(language) if instance.theorem.note and self.mode == "teaching" else ""
        return step.but(note=note, uses=(*step.uses, *(ground.formal() for ground in grounds)))

    def _joining(self, sides: Sequence[Pair]) -> str:
        new = [f"${start}{end}$" for start, end in sides if frozenset((start, end)) not in self._joined]
        self._joined.update(map(frozenset, sides))
        return Words("Join {}. ", "连接{}。").say(self.language).format(listed(new, self.language)) if new else ""


def _is_worth_saying(finding: Finding, derivation: Derivation) -> bool:
    """A given that is merely repeated is no step, nor is the rough size of an angle whose sine is given."""
    instance, quantity = finding.instances[0], finding.subject
    if instance.theorem is not given or finding is derivation.findings[-1] or _converts(instance):
        return True
    assert isinstance(quantity, Quantity)
    is_stated = quantity in (instance.use.left, instance.use.right) and len(instance.equation.quantities) == 1
    return not is_stated and (derivation.values[quantity].is_exact or not quantity.is_angle)


def _converts(instance: Instance) -> bool:
    stated = instance.use.right
    return (isinstance(stated, WithUnit) and stated.factor != 1) or (
        not stated.quantities() and "'" in writing.latex(stated)
    )


def _sign(is_exact: bool) -> str:
    return "=" if is_exact else r"\approx"


def _formal_value(quantity: Quantity, derivation: Derivation) -> str:
    sign = _sign(derivation.values[quantity].is_exact)
    return f"{quantity.formal()} {sign} {writing.formal(derivation.shown(quantity))}"


def _chain(solved: Equation, derivation: Derivation, unknown: Quantity) -> str:
    """`AB = formula = formula with numbers`, with no link repeated."""
    filled = _filled(solved.right, derivation, unknown)
    links = dict.fromkeys(map(writing.latex, (solved.left, solved.right, filled)))
    return " = ".join(links)


def _filled(term: Term, derivation: Derivation, unknown: Quantity | None = None) -> Term:
    """With known values written in. The sine of an untidy angle is written as its own value if that is exact."""
    if not isinstance(term, Operation):
        return term.replaced(lambda q: derivation.shown(q) if q in derivation.values and q != unknown else q)
    angle = term.operands[0] if term.name in TRIGONOMETRY else None
    known = derivation.values.get(angle) if isinstance(angle, Quantity) and angle != unknown else None
    if known and not known.is_exact and (ratio := derivation.written(derivation.precise(term))).is_exact:
        return ratio.amount
    return Operation(term.name, tuple(_filled(operand, derivation, unknown) for operand in term.operands))
