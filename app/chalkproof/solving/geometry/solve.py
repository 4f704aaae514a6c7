"""Solves a geometry problem part by part: every case, each by its own derivation."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from chalkproof.geometry import units, writing
from chalkproof.geometry.branches import Branch
from chalkproof.geometry.cases import Reading
from chalkproof.geometry.conflicts import NO_FIGURE, find_conflict, rule_broken
from chalkproof.geometry.demands import DEGREE, MEASURED, Demands, demands_of, power_of, stated_values
from chalkproof.geometry.freedom import why_free
from chalkproof.geometry.givens import Givens, givens_of, in_words
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Both, Proportion
from chalkproof.geometry.survey import Survey, survey_of
from chalkproof.geometry.terms import Extreme, Term, number
from chalkproof.geometry.vocabulary import formal_latex
from chalkproof.solving.geometry.derivation import derive
from chalkproof.solving.geometry.extremes import argue
from chalkproof.solving.geometry.precise import evaluate
from chalkproof.solving.geometry.steps import CONVERTING, Writer
from chalkproof.solving.geometry.values import Derivation
from chalkproof.spec import Answer, AnswerSpec, Mode, Option, ProblemSpec, Question, Step, Unsolved
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_NOT_A_TASK = Words("This part asks for nothing that can be measured or proved.", "这一问没有可以计算或证明的对象。")
_NO_VALUE = Words("What is asked for has no value on this figure.", "所求的量在此图形中没有意义。")
_NO_PROOF = Words(
    "The claim holds on every figure that I drew, but I found no proof of it.",
    "结论在所作的各个图形上都成立，但未能找到证明。",
)
_ROUNDING = Words("rounding as asked", "按要求取近似值")
_CASES = Words("separate cases", "分类讨论")


class _UnsolvableError(Exception):
    """Its one argument says why, in the language of the steps."""


def solve_geometry(problem: ProblemSpec, mode: Mode, language: Language) -> AnswerSpec:
    steps: list[Step] = []
    answers: list[Answer] = []
    unsolved = []
    for index, question in enumerate(problem.questions):
        try:
            part = _Part(problem, index, givens_of(problem, question), mode, language)
            part.solve(question)
        except (ChalkproofError, _UnsolvableError, ArithmeticError, ValueError) as error:
            unsolved.append(Unsolved(part=index, reason=_reason(error, language)))
        else:
            steps += part.steps
            answers += part.answers
    return AnswerSpec(
        language=language, mode=mode, steps=tuple(steps), answers=tuple(answers), unsolved=tuple(unsolved)
    )


def _reason(error: Exception, language: Language) -> str:
    if isinstance(error, _UnsolvableError):
        return str(error)
    return (error.words if isinstance(error, ChalkproofError) else _NO_VALUE).say(language)


def _one_working(derivations: Sequence[Derivation | None]) -> list[Derivation]:
    """The derivations of several cases, if they differ only in which root of their last equation they take."""
    found = [derivation for derivation in derivations if derivation]
    outlines = {
        (
            tuple(instance.use.claim for finding in derivation.findings for instance in finding.instances),
            tuple(value.amount for value in derivation.values.values())[:-1],
        )
        for derivation in found
    }
    return found if len(found) == len(derivations) > 1 and len(outlines) == 1 else []


@dataclass
class _Part:
    problem: ProblemSpec
    index: int
    givens: Givens
    mode: Mode
    language: Language
    steps: list[Step] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)

    def solve(self, question: Question) -> None:
        figures = survey_of(self.problem, question)
        if not figures.cases and (not figures.arrangement or question.task == "prove"):
            raise _UnsolvableError(self._no_figure())
        if question.task not in ("solve", "evaluate", "prove") or not question.targets:
            raise _UnsolvableError(_NOT_A_TASK.say(self.language))
        writer = self._writer()
        self.steps += filter(None, map(self._ruled_out, figures.impossible))
        for target in question.targets:
            if question.task == "prove":
                self._prove(self.givens.claim(target), figures, writer)
                self.answers.append(Answer(part=self.index, latex=formal_latex(target, self.language)))
            else:
                self._find(self.givens.term(target), figures, demands_of(question, self.givens), writer)

    def _writer(self) -> Writer:
        return Writer(self.index, self.mode, self.language, self.givens.unit)

    def _say(self, words: Words, reason: Words, formal: str | None = None) -> Step:
        return Step(part=self.index, content=words.say(self.language), reason=reason.say(self.language), formal=formal)

    def _ruled_out(self, branch: Branch) -> Step | None:
        """A case that a pupil might have counted; one that merely contradicts a stated value is passed over."""
        if not (why := rule_broken(branch.relations, self.language)):
            return None
        choice = in_words(branch.chosen, self.language)
        return self._say(Words(f"{choice} is impossible. {why}", f"若{choice}：{why}故舍去。"), _CASES)

    def _find(self, target: Term, figures: Survey, demands: Demands, writer: Writer) -> None:
        readings, derivations = self._derived(target, figures, writer)
        amounts = [self._amount(target, *case, demands) for case in zip(readings, derivations, strict=True)]
        if shared := _one_working(derivations):
            self.steps += writer.steps(shared[0], [other.result for other in shared[1:]])
        for rank, (reading, derivation) in enumerate(zip(readings, derivations, strict=True), start=1):
            if not shared:
                if len(readings) > 1 or reading.case.branch.chosen:
                    self.steps.append(self._heading(rank, readings, target))
                own = self._writer() if len(readings) > 1 else writer
                self.steps += own.steps(derivation) if derivation else [self._measured(target, reading)]
            if derivation and isinstance(target, Extreme):
                self.steps.append(writer.extreme(target, derivation.result))
            self.steps += self._as_demanded(target, amounts[rank - 1][0], demands)
        power = power_of(target)
        unit = f"{demands.unit}^2" if demands.unit and power == 2 else demands.unit if power else None
        self.answers.append(
            Answer(
                part=self.index,
                name=writing.latex(target),
                latex=", ".join(dict.fromkeys(latex for latex, _ in amounts)),
                value=amounts[0][1] if len(amounts) == 1 else None,
                unit=DEGREE if target.is_angle else unit,
                choice=self._choice(target, [value for _, value in amounts], demands),
            )
        )

    def _derived(
        self, target: Term, figures: Survey, writer: Writer
    ) -> tuple[Sequence[Reading], list[Derivation | None]]:
        readings = figures.measure(target) if figures.cases else None
        if readings and isinstance(target, Extreme):
            return readings, [self._bounded(target, figures, readings[0], writer)]
        derivations = [derive(reading.case, target) for reading in readings or ()]
        is_settled = readings and (not figures.set_aside or all(one and one.result.is_exact for one in derivations))
        # Where the numbers admit no figure, the theorems may still give what the book intends.
        intended = derive(figures.arrangement, target) if figures.arrangement and not is_settled else None
        if figures.arrangement and intended and (intended.result.is_exact or not any(derivations)):
            return [Reading(float(intended.result.precise), 0, figures.arrangement)], [intended]
        if readings:
            return readings, derivations
        raise _UnsolvableError(why_free(target, figures, self.language) if figures.cases else self._no_figure())

    def _bounded(self, target: Extreme, figures: Survey, extreme: Reading, writer: Writer) -> Derivation | None:
        """Writes why the term cannot pass a bound, and gives the derivation of that bound's value."""
        case = next(case for case in figures.cases if case.branch == extreme.case.branch)
        if not (argument := argue(target, case, extreme.value)):
            return None
        self.steps += writer.constructing(argument.bound.constructions)
        self.steps += (step for proof in argument.proofs for step in writer.steps(proof))
        self.steps.append(self._say(argument.words(target), argument.bound.reason).but(earns_mark=True))
        return argument.value

    def _no_figure(self) -> str:
        conflict = find_conflict(self.givens.relations, self.givens.unit)
        return conflict.message(self.language) if conflict else NO_FIGURE.say(self.language)

    def _as_demanded(self, target: Term, amount: str, demands: Demands) -> list[Step]:
        """The last line, where the answer is wanted in another unit or rounded."""
        is_rounded = demands.rounded(1) is not None
        if not is_rounded and not (self.givens.unit and demands.unit != self.givens.unit and power_of(target)):
            return []
        sign = r"\approx" if is_rounded else "="
        line = f"${writing.latex(target)} {sign} {writing.with_unit(amount, target, demands.unit)}$"
        return [self._say(Words(line, line), _ROUNDING if is_rounded else CONVERTING)]

    def _heading(self, rank: int, readings: Sequence[Reading], target: Term) -> Step:
        case = readings[rank - 1].case
        name = f"${writing.latex(target)}$"
        if len(readings) == 1:
            choice = in_words(case.branch.chosen, self.language)
            return self._say(Words(f"Take {choice}.", f"取{choice}。"), _CASES)
        if sum(reading.case.branch is case.branch for reading in readings) == 1:
            choice = in_words(case.branch.chosen, self.language)
            return self._say(Words(f"Case {rank}: {choice}.", f"情形{rank}：{choice}。"), _CASES)
        count = len(readings)
        which = Words(f"{count} figures fit the givens; this one", f"符合条件的图形有{count}种，此图中")
        if rank in (1, count):
            size = Words("smallest", "最小") if rank == 1 else Words("largest", "最大")
            size = size if count > 2 else Words("smaller", "较小") if rank == 1 else Words("larger", "较大")
            words = Words(
                f"Case {rank}: {which.en} has the {size.en} {name}.", f"情形{rank}：{which.zh}{name}{size.zh}。"
            )
            return self._say(words, _CASES)
        return self._say(Words(f"Case {rank}.", f"情形{rank}。"), _CASES)

    def _measured(self, target: Term, reading: Reading) -> Step:
        amount = writing.with_unit(writing.decimal(reading.value), target, self.givens.unit)
        line = rf"${writing.latex(target)} \approx {amount}$"
        return self._say(Words(line, line), MEASURED)

    def _amount(
        self, target: Term, reading: Reading, derivation: Derivation | None, demands: Demands
    ) -> tuple[str, float]:
        """The answer as it is written and as a number, in the unit and to the accuracy that are asked for."""
        factor = number(1)
        if self.givens.unit and demands.unit:
            factor = number(units.conversion(self.givens.unit, demands.unit, power_of(target)))
        if derivation:
            result = derivation.result
            if factor.exact != 1:
                result = derivation.written(result.precise * evaluate(factor, {}))
            latex, value = writing.latex(result.amount), float(result.precise)
        else:
            value = reading.value * factor.value({})
            latex = writing.decimal(value)
        if (rounded := demands.rounded(value)) is not None:
            return f"{rounded:f}", float(rounded)
        return latex, value if derivation and result.is_exact else float(latex)

    def _choice(self, target: Term, values: Sequence[float], demands: Demands) -> str | None:
        def fits(option: Option) -> bool:
            try:
                stated = sorted(term.value({}) for term in stated_values(option.formal or "", demands.unit, target))
            except (ChalkproofError, ArithmeticError, LookupError, ValueError):
                return False
            return len(stated) == len(values) and all(map(math.isclose, stated, values))

        letters = [option.letter for option in self.problem.options if fits(option)]
        return letters[0] if len(letters) == 1 else None

    def _prove(self, claim: Relation, figures: Survey, writer: Writer) -> None:
        if not all(claim.holds(case.at) for case in figures.cases):
            stated = claim.wording()
            words = Words(f"It does not follow from the givens that {stated.en}.", f"由已知条件不能推出{stated.zh}。")
            raise _UnsolvableError(words.say(self.language))
        for branch in dict.fromkeys(case.branch for case in figures.cases):
            case = next(case for case in figures.cases if case.branch == branch)
            if branch.chosen:
                choice = in_words(branch.chosen, self.language)
                self.steps.append(self._say(Words(f"Suppose {choice}.", f"若{choice}："), _CASES))
            for piece in claim.parts() if isinstance(claim, Both | Proportion) else (claim,):
                if not (derivation := derive(case, piece)):
                    raise _UnsolvableError(_NO_PROOF.say(self.language))
                self.steps += writer.steps(derivation)
        if not self.steps or self.steps[-1].formal != claim.formal():
            self.steps.append(writer.conclusion(claim))
