"""Awards the marks of one part. The rubric's own lines earn them first; any other sound method earns what is left."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from chalkproof.checking.working.check import Section
from chalkproof.checking.working.faults import CARRIED, Ruling
from chalkproof.checking.working.formulas import Formula, sides_of
from chalkproof.maths.tree import Apply, Node, Number, Symbol, flatten, is_a, symbols, walk
from chalkproof.spec import ProblemSpec
from chalkproof.spec.marking import Award, Basis, Criterion
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_UNORDERED = ("add", "multiply", "equal", "and", "or", "list")
_EARNED: dict[Basis, Words] = {
    "as_in_rubric": Words("This step of the rubric is shown.", "写出了评分标准中的这一步。"),
    "other_method": Words("A sound step of another valid method.", "这是另一种正确解法中的有效步骤。"),
    "follow_through": Words("A sound step, followed through from the slip.", "承接前面的错误，这一步方法正确。"),
}
_RIGHT = Words("The answer was recomputed from the givens, and is right.", "答案已由已知条件重新算出，正确。")
_BY_LUCK = Words("The answer is right, but comes from wrong working.", "答案正确，但过程有误。")
_WRONG = Words("The answer is not right.", "答案不正确。")
_UNFINISHED = Words("The answer is not finished, or not in the form asked.", "答案未化到最后，或不符合所要求的形式。")
_NO_ANSWER = Words("No answer is reached.", "没有得出答案。")
_SLIP = Words("The step goes wrong here.", "这一步在此处出错。")
_NOT_SHOWN = Words("No working for this is shown.", "没有写出这一步的过程。")
_UNDECIDED = Words("This could not be checked, so it is for the teacher to mark.", "此处无法核验，需由老师评分。")


class _Line(NamedTuple):
    place: int
    formulas: Sequence[Formula]
    ruling: Ruling


class _Decision(NamedTuple):
    basis: Basis
    line: int | None
    reason: Words


class Marker:
    """`section` is the working for the part; None if there is none."""

    def __init__(self, problem: ProblemSpec, section: Section | None) -> None:
        self._section = section
        judged = zip(section.formulas, section.rulings, strict=True) if section else ()
        self._lines = [_Line(place, *line) for place, line in enumerate(judged, section.start if section else 0)]
        self._slips = [line.place for line in self._lines if line.ruling.outcome == "failed"]
        self._unread = [line.place for line in self._lines if line.ruling.outcome == "skipped"]
        self._standing = section.ending.standing if section else "unchecked"
        self._end = section.start + section.ending.place if section and section.ending.place is not None else None
        asked = (target for question in problem.questions for target in question.targets)
        self._given = [node for text in (*(f.formal for f in problem.facts()), *asked) for node in self._read(text)]
        self._steps = list(self._sound_steps())

    def awards(self, criteria: Sequence[Criterion], language: Language) -> Iterator[Award]:
        methods = iter(self._methods([each for each in criteria if each.kind == "method"]))
        for each in criteria:
            basis, line, reason = next(methods) if each.kind == "method" else self._answer()
            points, said = each.points if basis in _EARNED else 0, reason.say(language)
            yield Award(kind=each.kind, points=points, out_of=each.points, basis=basis, line=line, reason=said)

    def _answer(self) -> _Decision:
        if self._standing == "right" and not self._slips:
            return _Decision("as_in_rubric", self._end, _RIGHT)
        if self._slips:
            cited = self._slips[0] if self._standing == "right" or self._end is None else self._end
            return _Decision("not_earned", cited, _BY_LUCK if self._standing == "right" else _WRONG)
        if self._standing == "unfinished":
            return _Decision("not_earned", self._end, _UNFINISHED)
        last = self._lines[-1].place if self._lines else None
        is_open = last in self._unread or self._end is not None or (self._section and self._section.is_a_proof)
        return _Decision("undecided", last, _UNDECIDED) if is_open else _Decision("not_earned", last, _NO_ANSWER)

    def _methods(self, criteria: Sequence[Criterion]) -> list[_Decision]:
        # A line that could not be tested is still right if it is the rubric's own.
        spare = [*self._steps, *(line for line in self._lines if line.place in self._unread)]
        met = {}
        for rank, criterion in enumerate(criteria):
            if line := next((line for line in spare if self._meets(line, criterion)), None):
                spare.remove(line)
                met[rank] = _earned(line, "as_in_rubric")
        wanted = len(criteria) - len(met)
        sound = [line for line in spare if line in self._steps]
        rest = [*self._by_other_steps(sound, wanted), *[self._not_met()] * wanted][:wanted]
        in_the_pupils_order = iter(sorted(rest, key=lambda decision: decision.line or 0))
        return [met.get(rank) or next(in_the_pupils_order) for rank in range(len(criteria))]

    def _by_other_steps(self, spare: Sequence[_Line], wanted: int) -> Iterator[_Decision]:
        """A method that gets there earns all. One seen through with slips earns a mark a step, less one a slip."""
        if self._standing == "right" and not self._slips and self._steps:
            lines = [*spare, *[(spare or self._steps)[-1]] * wanted]
        elif self._standing == "unfinished" and not self._slips:
            lines = [*spare]
        elif self._slips and (self._end is not None or self._lines[-1].ruling == CARRIED):
            slips_in_method = [place for place in self._slips if place != self._end]
            lines = [*spare[: max(0, wanted - len(slips_in_method))]]
        else:
            lines = []
        return (_earned(line, "other_method") for line in lines)

    def _not_met(self) -> _Decision:
        if self._slips:
            return _Decision("not_earned", self._slips[0], _SLIP)
        if self._unread:
            return _Decision("undecided", self._unread[0], _UNDECIDED)
        return _Decision("not_earned", self._end, _NOT_SHOWN)

    def _sound_steps(self) -> Iterator[_Line]:
        """Not a copy of the problem or of another line, not arithmetic about something else, and no bare answer."""
        seen = {_shape(node) for node in self._given}
        ending = [each for line in self._lines if line.place == self._end for each in line.formulas]
        seen |= {_shape(formula.node) for formula in ending if not _shows_working(formula)}
        numbers = {inner for node in self._given for inner in walk(node) if isinstance(inner, Number)}
        for line in self._lines:
            new = [formula.node for formula in line.formulas if _shape(formula.node) not in seen]
            seen |= set(map(_shape, new))
            is_relevant = any(symbols(node) or numbers.intersection(walk(node)) for node in new)
            if line.ruling.outcome == "passed" and (is_relevant or (new and line.formulas[0].continues)):
                yield line

    def _meets(self, line: _Line, criterion: Criterion) -> bool:
        """After a slip the numbers differ, so the form is enough."""
        with_numbers = line.ruling != CARRIED
        written = {_shape(node, with_numbers) for each in line.formulas for node in (each.node, *each.sides[-1:])}
        wanted = [node for whole in self._read(criterion.formal) for node in _ways_to_write(whole, self._given)]
        return any(_shape(node, with_numbers) in written for node in wanted)

    def _read(self, formal: str) -> Sequence[Node]:
        with suppress(ChalkproofError):
            return self._section.judge.parse(formal)[:1] if self._section else ()
        return ()


def _earned(line: _Line, basis: Basis) -> _Decision:
    basis = "follow_through" if line.ruling == CARRIED else basis
    return _Decision(basis, line.place, _EARNED[basis])


def _ways_to_write(step: Node, given: Sequence[Node]) -> list[Node]:
    """A rewriting of what is asked is usually written without its left side."""
    first, *rest = sides_of(step)
    return [step, *rest[-1:] * (first in given and not isinstance(first, Symbol))]


def _shows_working(formula: Formula) -> bool:
    return any(len(sides_of(item)) > 2 for item in flatten(formula.node, "list", "or"))


def _shape(node: Node, with_numbers: bool = True) -> str:
    """The same for two ways to order one formula."""
    if is_a(node, "negate") and not with_numbers:
        return _shape(node.arguments[0], with_numbers)
    if not isinstance(node, Apply):
        return repr(node) if with_numbers or not isinstance(node, Number) else "number"
    operands = flatten(node, node.operator) if node.operator in ("add", "multiply") else node.arguments
    shapes = [_shape(operand, with_numbers) for operand in operands]
    return f"{node.operator}({', '.join(sorted(shapes) if node.operator in _UNORDERED else shapes)})"
