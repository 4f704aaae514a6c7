"""A derivation, written out as a teacher would."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from chalkproof.geometry import writing
from chalkproof.geometry.givens import listed
from chalkproof.geometry.measures import Angle, Length, Measure, Pair, sides_of
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Parallel, TwoLines
from chalkproof.geometry.relations.polygons import Rectangle, Rhombus, Square
from chalkproof.geometry.terms import Extreme, Quantity, WithUnit
from chalkproof.solving.geometry.auxiliary import Construction
from chalkproof.solving.geometry.calculations import Calculation, is_renaming
from chalkproof.solving.geometry.derivation import CHOICE_OF_SCALE, SUBSTITUTION
from chalkproof.solving.geometry.findings import Finding, Instance
from chalkproof.solving.geometry.theorems.definitions import given
from chalkproof.solving.geometry.values import Derivation, Value
from chalkproof.spec import Mode, Step
from chalkproof.system.language import Language, Words

CONVERTING = Words("changing the unit", "单位换算")
_SOLVING = Words("solving the equation", "解方程")
_SOLVING_TOGETHER = Words("solving these together", "联立求解")
_COMBINING = Words("equal quantities", "等量代换")
_REARRANGING = Words("rearranging", "等式的性质")
_ESTABLISHED = Words("as shown above", "由上可知")
_CALCULATING = Words("by calculation", "计算可得")
_CONSTRUCTION = Words("construction", "作辅助线")
_PROPERTIES: dict[type[Relation], Words] = {
    Square: Words("properties of a square", "正方形的性质"),
    Rectangle: Words("properties of a rectangle", "矩形的性质"),
    Rhombus: Words("properties of a rhombus", "菱形的性质"),
}
_THEREFORE = r"$\therefore$ "
_COMMA = Words(", ", "，")


@dataclass
class Writer:
    """Writes the steps of one case. What it has said once, it does not say again."""

    part: int
    mode: Mode
    language: Language
    unit: str | None
    _said: set[str] = field(default_factory=set)
    _joined: set[frozenset[str]] = field(default_factory=set)

    def steps(self, derivation: Derivation, other_cases: Sequence[Value] = ()) -> list[Step]:
        """`other_cases` are the answers of the figures whose working is the same up to its last equation's root."""
        drawn = self.constructing(_constructions_used(derivation))
        written: list[Step] = []
        for finding in derivation.findings:
            others = other_cases if finding is derivation.findings[-1] else ()
            written += self._steps_for(Calculation(finding, derivation, self.language, self.unit, others))
        if any(instance.theorem is CHOICE_OF_SCALE for f in derivation.findings for instance in f.instances):
            # Such lengths are true of one size of the figure only, so they claim nothing.
            written = [*(step.but(formal=None) for step in written[:-1]), *written[-1:]]
        fresh = self._unsaid(written)
        return [*drawn, *(self._merged(fresh[:-1]) + fresh[-1:] if derivation.figure.claim else fresh)]

    def _merged(self, steps: Sequence[Step]) -> list[Step]:
        """In a proof, what follows from the same grounds by the same theorem goes on one line."""
        merged: list[Step] = []
        for step in steps:
            grounds, so, claim = step.content.partition(_THEREFORE)
            last = merged[-1] if merged else None
            if (
                last
                and so
                and last.formal
                and last.reason == step.reason
                and last.content.startswith(grounds + so)
                and grounds
            ):
                merged[-1] = last.but(
                    content=last.content + _COMMA.say(self.language) + claim,
                    formal=rf"{last.formal} \land {step.formal}",
                    uses=tuple(dict.fromkeys((*last.uses, *step.uses))),
                )
            else:
                merged.append(step)
        return merged

    def _unsaid(self, steps: Iterable[Step]) -> list[Step]:
        fresh = []
        for step in steps:
            if not self._said & (said := {step.content, step.formal or step.content}):
                self._said |= said
                fresh.append(step)
        return fresh

    def constructing(self, constructions: Iterable[Construction]) -> list[Step]:
        return self._unsaid(map(self._construction, constructions))

    def extreme(self, target: Extreme, value: Value) -> Step:
        term, amount = writing.latex(target.term), writing.with_unit(writing.latex(value.amount), target, self.unit)
        which = Words("greatest", "最大") if target.is_greatest else Words("least", "最小")
        about = Words("", "") if value.is_exact else Words("about ", "约")
        words = Words(
            f"the {which.en} value of ${term}$ is {about.en}${amount}$", f"${term}$的{which.zh}值{about.zh}为${amount}$"
        )
        return Step(
            part=self.part,
            content=self._therefore() + words.say(self.language),
            reason=_ESTABLISHED.say(self.language),
            earns_mark=True,
        )

    def conclusion(self, claim: Relation) -> Step:
        content = self._therefore() + claim.wording().say(self.language)
        reason = _REARRANGING if isinstance(claim, Equation) else _ESTABLISHED
        return self._plain(content, reason, claim.formal(), ()).but(uses=(claim.formal(),))

    def _therefore(self) -> str:
        return _THEREFORE if self.mode == "exam" else Words("Hence ", "所以").say(self.language)

    def _construction(self, construction: Construction) -> Step:
        formals = tuple(relation.formal() for relation in construction.relations)
        self._joined.update(frozenset(pair) for relation in construction.relations for pair in relation.segments())
        content, reason = construction.words.say(self.language), _CONSTRUCTION.say(self.language)
        return Step(part=self.part, content=content, reason=reason, uses=formals, constructs=formals)

    def _steps_for(self, calculation: Calculation) -> Iterator[Step]:
        finding, derivation = calculation.finding, calculation.derivation
        subject, instances = finding.subject, finding.instances
        if isinstance(subject, Quantity) and len(instances) == 1:
            if _is_worth_saying(finding, derivation):
                yield self._single(calculation)
            return
        for instance in instances:
            if instance.theorem not in (given, CHOICE_OF_SCALE):
                claim = instance.use.claim
                yield self._applied(instance, claim.wording().say(self.language), claim.formal(), derivation)
        if isinstance(subject, Quantity):
            working = calculation.together()
            about = [quantity for instance in instances for quantity in instance.equation.quantities]
            reason = _SOLVING if working else _SOLVING_TOGETHER
            yield self._plain(working or calculation.result(), reason, calculation.formal(), about)
        elif isinstance(subject, Equation) and instances and not _says_the_same(subject, instances):
            stated = [instance.equation for instance in instances if instance.theorem is given]
            line = f"${subject.latex()}$"
            content = self._argued(stated, line) if stated and self.mode != "concise" else self._therefore() + line
            reason = (
                _COMBINING
                if len(instances) > 1 or (finding.premises and isinstance(subject.left, Quantity))
                else _REARRANGING
            )
            yield self._plain(content[0].upper() + content[1:], reason, subject.formal(), subject.quantities)
        elif isinstance(subject, Equation) and not instances and _needs_showing(subject, finding, derivation):
            yield self._plain(calculation.comparison(subject), _CALCULATING, subject.formal(), subject.quantities)

    def _single(self, calculation: Calculation) -> Step:
        (instance,), quantity = calculation.finding.instances, calculation.quantity
        if instance.theorem is CHOICE_OF_SCALE:
            taken = Words("Take ${} = 1$", "不妨设${} = 1$").say(self.language).format(quantity.latex())
            return self._plain(taken, CHOICE_OF_SCALE.name, None, (quantity,))
        step = self._applied(
            instance, calculation.alone(instance.equation), calculation.formal(), calculation.derivation
        )
        if instance.theorem is given and _converts(instance):
            return step.but(reason=CONVERTING.say(self.language))
        if instance.theorem is given and calculation.finding.premises:
            equation = instance.equation
            if not is_renaming(equation):
                reason = SUBSTITUTION.name if quantity in (equation.left, equation.right) else _SOLVING
                return step.but(reason=reason.say(self.language))
        return step

    def _plain(self, content: str, reason: Words, formal: str | None, about: Sequence[Quantity]) -> Step:
        return Step(
            part=self.part,
            content=content,
            reason=reason.say(self.language),
            formal=formal,
            earns_mark=formal is not None,
            uses=tuple(dict.fromkeys(quantity.formal() for quantity in about if isinstance(quantity, Measure))),
        )

    def _applied(self, instance: Instance, working: str, formal: str, derivation: Derivation) -> Step:
        use, language = instance.use, self.language
        origin = derivation.figure.origin
        grounds = [g if isinstance(g, Equation | Parallel) else origin(g) for g in (*use.because, *use.needs)]
        if isinstance(use.claim, Equation):
            grounds = [ground for ground in grounds if not isinstance(ground, Equation) or ground.left != ground.right]
        working = self._place(use.triangles) + self._argued(grounds, working)
        joined = self._newly_joined(instance, derivation)
        names = listed([f"${start}{end}$" for start, end in joined] or [""], language)
        lead = Words("Join {}. ", "连接{}。").say(language).format(names) if joined else ""
        about = use.claim.quantities if isinstance(use.claim, Equation) else ()
        step = self._plain(lead + working[0].upper() + working[1:], _reason(instance, grounds), formal, about)
        note = instance.theorem.note.say(language) if instance.theorem.note and self.mode == "teaching" else ""
        constructs = tuple(f"segment({start}{end})" for start, end in joined)
        shown = (*(ground.formal() for ground in grounds), *(f"triangle({''.join(t)})" for t in use.triangles))
        return step.but(note=note, uses=tuple(dict.fromkeys((*step.uses, *shown, *constructs))), constructs=constructs)

    def _argued(self, grounds: Sequence[Relation], working: str) -> str:
        clauses = list(dict.fromkeys(ground.wording().say(self.language) for ground in grounds))
        if not clauses or self.mode == "concise":
            return working
        if self.mode == "exam":
            comma = _COMMA.say(self.language)
            return rf"$\because$ {comma.join(clauses)}{comma}{_THEREFORE}{working}"
        return (
            Words("since {}, {}", "因为{}，所以{}").say(self.language).format(listed(clauses, self.language), working)
        )

    def _place(self, triangles: Sequence[Sequence[str]]) -> str:
        if not triangles or self.mode == "concise":
            return ""
        names = [rf"$\triangle {''.join(corners if len(triangles) > 1 else sorted(corners))}$" for corners in triangles]
        return Words(f"in {' and '.join(names)}, ", f"在{'和'.join(names)}中，").say(self.language)

    def _newly_joined(self, instance: Instance, derivation: Derivation) -> list[Pair]:
        use = instance.use
        quantities = [q for claim in (*use.needs, use.claim) if isinstance(claim, Equation) for q in claim.quantities]
        sides = [
            side for quantity in quantities if isinstance(quantity, Length | Angle) for side in quantity.segments()
        ]
        new = []
        for side in (*sides, *(side for corners in use.triangles for side in sides_of(corners))):
            if not derivation.figure.is_printed(*side) and frozenset(side) not in self._joined:
                self._joined.add(frozenset(side))
                new.append(derivation.figure.length(*side).segments()[0])
        return new


def _reason(instance: Instance, grounds: Sequence[Relation]) -> Words:
    """A square's sides are equal because it is a square, though the theorem that says so is about a rhombus."""
    claim = instance.use.claim
    is_property = isinstance(claim, TwoLines) or (isinstance(claim, Equation) and claim.left.dimension != 2)
    inherited = (_PROPERTIES.get(type(ground)) for ground in grounds if ground not in instance.use.needs)
    return (next(filter(None, inherited), None) if is_property else None) or instance.theorem.name


def _constructions_used(derivation: Derivation) -> list[Construction]:
    claims = [instance.use.claim for finding in derivation.findings for instance in finding.instances]
    names = {name for claim in claims for name in claim.names}
    return [construction for construction in derivation.constructions if names & construction.places.keys()]


def _says_the_same(equation: Equation, instances: Sequence[Instance]) -> bool:
    first = instances[0].equation
    is_plain = isinstance(equation.left, Quantity) and set(first.quantities) == set(equation.quantities)
    return len(instances) == 1 and (is_plain or {first.left, first.right} == {equation.left, equation.right})


def _needs_showing(equation: Equation, finding: Finding, derivation: Derivation) -> bool:
    """That two known lengths are equal goes without saying, unless it is the claim."""
    return bool(finding.premises) and (not isinstance(equation.left, Quantity) or finding is derivation.findings[-1])


def _is_worth_saying(finding: Finding, derivation: Derivation) -> bool:
    """A given that is merely repeated is no step, nor is the rough size of an angle whose sine is given."""
    instance, quantity = finding.instances[0], finding.subject
    if instance.theorem is not given or finding is derivation.findings[-1] or _converts(instance):
        return True
    assert isinstance(quantity, Quantity)
    equation = instance.equation
    is_stated = quantity in (equation.left, equation.right) and len(equation.quantities) == 1
    return not is_stated and (derivation.values[quantity].is_exact or not quantity.is_angle)


def _converts(instance: Instance) -> bool:
    stated = instance.equation.right
    return (isinstance(stated, WithUnit) and stated.factor != 1) or (
        not stated.quantities() and "'" in writing.latex(stated)
    )
