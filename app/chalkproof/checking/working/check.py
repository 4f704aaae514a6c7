"""The door to checking a pupil's working. A line that cannot be read or tested is unchecked, never wrong."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from chalkproof.checking.algebra.part import Part
from chalkproof.checking.findings import Finding
from chalkproof.checking.search.cases import cases
from chalkproof.checking.validate import check_typed
from chalkproof.checking.working.chains import Chains, sides_of
from chalkproof.checking.working.faults import FOLLOWS, LINE, UNCHECKED, wrong
from chalkproof.checking.working.lines import Formula, Line, read_line
from chalkproof.checking.working.relations import Relations
from chalkproof.maths.context import context_of
from chalkproof.maths.latex import to_latex
from chalkproof.maths.numeric import Values
from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Node, Symbol, apply, flatten, is_a, symbols
from chalkproof.spec import ProblemSpec
from chalkproof.spec.report import WorkingReport
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_CARRIED = LINE.passed("It follows from the line before, with the earlier slip.", "承接前面的错误，此行推导正确。")
_BY_LUCK = Words("The final answer is right, but it does not follow from this.", "最后的答案虽然正确，但不能由此得出。")


def check_working(problem: ProblemSpec, steps: Sequence[str], language: Language) -> WorkingReport:
    lines = [read_line(step, context_of(problem)) for step in steps]
    findings = list(_Marker(problem, lines).findings())
    first_wrong = next((place for place, finding in enumerate(findings) if finding.outcome == "failed"), None)
    if first_wrong is not None:
        findings[first_wrong + 1 :] = (_CARRIED if each == FOLLOWS else each for each in findings[first_wrong + 1 :])
    if answer := _final_answer(problem, lines):
        report = check_typed(problem, answer, language)
        failed = [check for check in report.checks if check.outcome == "failed" and check.role == "recompute"]
        if first_wrong is None and failed:
            first_wrong, findings[-1] = len(lines) - 1, wrong(Words(failed[0].detail, failed[0].detail))
        elif first_wrong is not None and report.verdict == "verified":
            findings[first_wrong] = wrong(findings[first_wrong].detail, _BY_LUCK)
        elif findings[-1] == UNCHECKED and report.verdict == "verified":
            findings[-1] = LINE.passed("The answer is right.", "答案正确。")
    return WorkingReport(first_wrong=first_wrong, lines=tuple(finding.as_check(language) for finding in findings))


class _Marker:
    """Where the statement is not wholly read as maths in symbols, only the lines' own arithmetic is tested."""

    def __init__(self, problem: ProblemSpec, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._relations: Relations | None = None
        self._target: Node | None = None
        self._chains = Chains(None, [], is_story=True)
        if problem.type == "algebra" and len(problem.questions) == 1 and not problem.uncertainties:
            with suppress(ChalkproofError):
                self._take_up(Part.of(problem, problem.questions[0]))

    def _take_up(self, part: Part) -> None:
        target = part.targets[0] if len(part.targets) == 1 and part.task != "solve" else None
        witnesses: list[Values]
        if part.givens and part.task in ("solve", "evaluate"):
            self._relations = Relations(part.givens, self._claims_from(0))
        if self._relations and part.task == "solve":
            witnesses = [*self._relations.solutions] or [dict.fromkeys(self._relations.letters, 0)]
        else:
            witnesses = [each for case in cases(part.givens, part.targets) for each in case.solutions]
        self._chains = Chains(target, witnesses, is_story=False)
        self._target = target

    def findings(self) -> Iterator[Finding]:
        for place, line in enumerate(self._lines):
            # "…, where A = 2 + 3" comes after the formula that uses A.
            formulas = sorted(line.formulas, key=lambda formula: not self._chains.defines(formula))
            found = [finding for formula in formulas for finding in self._judge(formula, line, place)]
            yield min(found, key=lambda each: ("failed", "passed", "skipped").index(each.outcome), default=UNCHECKED)

    def _judge(self, formula: Formula, line: Line, place: int) -> list[Finding]:
        claim, relations = self._chains.named(formula.node), self._relations
        try:
            if not relations or self._chains.defines(formula):
                return [] if line.is_tentative and symbols(claim) else list(self._chains.judge(formula))
            if not symbols(claim):
                # Trying a false root, or reaching 1 = 3, rightly gives a falsehood.
                is_meant = relations.solutions and not line.is_tentative
                return list(self._chains.judge(formula)) if is_meant else []
            if line.is_tentative or not set(symbols(claim)) <= set(relations.letters):
                return []
            if not is_claim(claim) or formula.continues or sides_of(claim)[0] == self._target:
                return list(self._chains.judge(formula)) if self._target else []
            return [relations.judge(_with_roots_as_cases(claim), self._claims_from(place, formula))]
        except ChalkproofError:
            return []

    def _claims_from(self, place: int, other_than: Formula | None = None) -> list[Node]:
        formulas = (formula for line in self._lines[place:] for formula in line.formulas if formula is not other_than)
        return [
            _with_roots_as_cases(self._chains.named(formula.node)) for formula in formulas if is_claim(formula.node)
        ]


def _with_roots_as_cases(claim: Node) -> Node:
    """x = 3, x = 4 and x = 3, 4 list roots, where x = 3, y = 4 gives one solution."""
    items = flatten(claim, "list", "and")
    first = sides_of(items[0])[0]
    if (
        len(items) < 2
        or not isinstance(first, Symbol)
        or not is_a(items[0], "equal")
        or symbols(claim) != (first.name,)
    ):
        return claim
    if len(sides_of(claim)) > 1:
        return claim
    return apply("or", *(item if is_claim(item) else apply("equal", first, item) for item in items))


def _final_answer(problem: ProblemSpec, lines: Sequence[Line]) -> str:
    """The last line if it is a finished answer, and not one of several that give the roots a line each."""
    if len(problem.questions) != 1 or not lines or lines[-1].is_tentative or len(lines[-1].formulas) != 1:
        return ""
    formula = lines[-1].formulas[0]
    if not formula.is_alone or any(line.is_tentative for line in lines):
        return ""
    items = [sides_of(item) for item in flatten(formula.node, "list", "or")]
    is_named = all(isinstance(sides[0], Symbol) and not symbols(sides[-1]) for sides in items)
    said_before = [sides_of(other.node) for line in lines[:-1] for other in line.formulas]
    is_one_of_several = any(isinstance(sides[0], Symbol) and not symbols(sides[-1]) for sides in said_before)
    if is_named:
        is_all_asked = len(problem.questions[0].targets) == 1 and to_latex(items[0][0]) in problem.questions[0].targets
        return ", ".join(to_latex(sides[-1]) for sides in items) if is_all_asked and not is_one_of_several else ""
    return to_latex(formula.node) if problem.questions[0].task != "solve" and not is_claim(formula.node) else ""
