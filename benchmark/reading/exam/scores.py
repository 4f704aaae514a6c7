"""The exam subset: what is measured at each stage from the picture to the verdict."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher

from benchmark.reading.exam.answers import are_right
from benchmark.reading.exam.problems import ExamCase, cases
from benchmark.reading.figures.scores import plain
from benchmark.reading.trials import Subset, Trial, share
from benchmark.report import timing
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Work
from chalkproof.spec.diagrams import NO_FIGURE
from chalkproof.spec.prose import runs

_Trial = Trial[ExamCase]
_TYPOGRAPHY = re.compile(r"\\(?:mathrm|text|left|right|[ ,])|[\s${}^_,.。、:;?]")
_GAPS = ("missing_step", "jump", "unanswered_part")


def _squeezed(text: str) -> str:
    """Without what print does not show, or shows either way: spacing, dollars, braces and the width of punctuation."""
    text = re.sub(r"\\circ", "°", unicodedata.normalize("NFKC", text)).replace(r"\Omega", "Ω").replace("−", "-")
    return _TYPOGRAPHY.sub("", text).replace("()", "")


def _printed(trial: _Trial) -> str:
    """The statement as it would be held if it had been typed, so that both sides spell a formula alike."""
    return read_statement(trial.case.problem.text).text


def _read(trial: _Trial) -> str:
    return _squeezed(trial.work.problem.text) if trial.work.problem else ""


def _likeness(trial: _Trial) -> float:
    return SequenceMatcher(None, _squeezed(_printed(trial)), _read(trial), autojunk=False).ratio()


def _formulas(trial: _Trial) -> dict[str, bool]:
    """Each formula that is more than a name or a number, and whether it was read exactly."""
    formulas = (run.text for run in runs(_printed(trial)) if run.is_maths and not run.text.isalnum())
    return {formula: _squeezed(formula) in _read(trial) for formula in formulas}


def _figure(trial: _Trial) -> str:
    return trial.work.diagram.kind if trial.work.diagram else NO_FIGURE


def _is_need_right(trial: _Trial) -> bool:
    return any((kind == NO_FIGURE) == (_figure(trial) == NO_FIGURE) for kind in trial.case.problem.figure)


def _is_kind_right(trial: _Trial) -> bool:
    return _figure(trial) in trial.case.problem.figure


def _relations(trial: _Trial) -> dict[str, bool]:
    """Each counts if it was read, and the figure was drawn and no check of it failed."""
    work = trial.work
    is_drawn = work.diagram is not None and work.verdict != "contradicted"
    read = {plain(fact.formal) for fact in work.problem.facts()} if work.problem and is_drawn else set()
    return {relation: plain(relation) in read for relation in trial.case.problem.relations}


def is_right(trial: _Trial) -> bool:
    return trial.work.solution is not None and are_right(trial.work.solution.answers, trial.case.problem.answers)


def _has_every_step(trial: _Trial) -> bool:
    work = trial.work
    if not (work.problem and work.solution and work.exam) or work.solution.unsolved:
        return False
    return bool(work.solution.steps) and not any(remark.kind in _GAPS for remark in work.exam.remarks)


def _succeeds(trial: _Trial) -> bool:
    return is_right(trial) and trial.work.verdict == "verified" and _is_kind_right(trial)


def with_a_wrong_answer(work: Work) -> Work | None:
    """The last answer spoilt, as a model might: another option, or another first digit. The steps stay right."""
    if not (work.solution and work.solution.answers):
        return None
    *others, last = work.solution.answers
    if last.choice:
        wrong = last.but(choice="A" if last.choice != "A" else "B")
    else:
        latex = re.sub(r"\d", lambda digit: str(int(digit[0]) % 9 + 1), last.latex, count=1)
        wrong = last.but(latex=latex, value=None)
    return work.but(solution=work.solution.but(answers=(*others, wrong))) if wrong != last else None


def measures(trials: Sequence[_Trial]) -> dict[str, str]:
    def of_all(counts: Sequence[bool]) -> str:
        return share(sum(counts), len(counts))

    planted = [trial.planted.verdict for trial in trials if trial.planted and is_right(trial)]
    examined = [trial for trial in trials if trial.work.exam]
    return {
        "recognition: characters": f"{sum(map(_likeness, trials)) / len(trials):.3f}",
        "recognition: whole statements": of_all([_likeness(trial) == 1 for trial in trials]),
        "formula accuracy": of_all([read for trial in trials for read in _formulas(trial).values()]),
        "figure needed or not": of_all([_is_need_right(trial) for trial in trials]),
        "kind of figure": of_all([_is_kind_right(trial) for trial in trials]),
        "figure relations": of_all([shown for trial in trials for shown in _relations(trial).values()]),
        "answers right": of_all([is_right(trial) for trial in trials]),
        "wrongly Verified": str(sum(trial.work.verdict == "verified" and not is_right(trial) for trial in trials)),
        "catch rate": of_all([verdict == "contradicted" for verdict in planted]),
        "planted and Verified": str(planted.count("verified")),
        "step completeness": of_all([_has_every_step(trial) for trial in trials] if examined else []),
        "end to end": of_all([_succeeds(trial) for trial in trials]),
        "model calls a case": f"{sum(trial.work.usage.calls for trial in trials) / len(trials):.2f}",
        "latency": timing([trial.seconds for trial in trials]),
    }


def faults(trial: _Trial) -> list[str]:
    work = trial.work
    found = [f"misread `{formula}`" for formula, is_read in _formulas(trial).items() if not is_read]
    found += [f"no `{relation}` in the figure" for relation, is_shown in _relations(trial).items() if not is_shown]
    if not _is_kind_right(trial):
        found.append(f"figure: {_figure(trial)}")
    if not is_right(trial):
        found.append(f"wrong or no answer ({work.verdict})")
    elif work.report and trial.planted and trial.planted.verdict != "contradicted":
        found.append(f"a planted answer is {trial.planted.verdict}")
    return found + [doubt.message for doubt in (work.problem.uncertainties if work.problem else ())]


EXAM = Subset("exam", cases, measures, faults, plant=with_a_wrong_answer)
