"""A reading against the truth. Facts are compared as text, apart from spacing and the order of letters."""

import math
import re
from collections.abc import Sequence

from benchmark.reading.figures.truth import FigureCase
from benchmark.reading.trials import Trial, share
from benchmark.report import timing

_TYPOGRAPHY = re.compile(r"\\(?:operatorname|mathrm|left|right|[ ,])|\^\{?\\circ|[\s{}\\°]")
_BARE_SHAPE = re.compile(r"(?:point|segment|auxiliary|ray|line|triangle|polygon|quadrilateral|circle|is_\w+)\(.*")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_FRACTION = re.compile(r"\\frac\{(\d+)\}\{(\d+)\}")

_Trial = Trial[FigureCase]


def plain(formal: str) -> str:
    text = _TYPOGRAPHY.sub("", formal)
    text = re.sub(r"begin.matrix(.*?)end.matrix", r"matrix(\1)", text if "&" not in formal else _rows(formal))
    text = re.sub(r"(?<![A-Z])[A-Z]{2,3}(?![A-Z])", lambda name: min(name[0], name[0][::-1]), text)
    return "=".join(sorted(text.split("="))) if re.fullmatch("[A-Z]{2}=[A-Z]{2}", text) else text


def _rows(formal: str) -> str:
    return _TYPOGRAPHY.sub("", formal.replace(r"\\", ";").replace("&", ","))


def facts_read(trial: _Trial) -> list[str]:
    facts = trial.work.problem.facts() if trial.work.problem else ()
    return sorted({text for fact in facts if not _BARE_SHAPE.fullmatch(text := plain(fact.formal))})


def _wanted(trial: _Trial) -> list[str]:
    return [plain(fact) for fact in trial.case.truth.facts]


def _numbers_right(trial: _Trial) -> int:
    """A number counts only in its place in the right fact."""
    read = {_NUMBER.sub("#", fact): _NUMBER.findall(fact) for fact in facts_read(trial)}
    pairs = (zip(_NUMBER.findall(fact), read.get(_NUMBER.sub("#", fact), ()), strict=False) for fact in _wanted(trial))
    return sum(wanted == found for pair in pairs for wanted, found in pair)


def _hallucinations(trial: _Trial) -> list[str]:
    """Facts that the picture does not state, with whatever numbers."""
    shapes = {_NUMBER.sub("#", fact) for fact in _wanted(trial)}
    return [fact for fact in facts_read(trial) if shapes and _NUMBER.sub("#", fact) not in shapes]


def conflicts(trial: _Trial) -> list[str | None]:
    doubts = trial.work.problem.uncertainties if trial.work.problem else ()
    return [doubt.code for doubt in doubts if doubt.kind == "conflict"]


def _is_right(trial: _Trial) -> bool:
    found: list[float] = []
    for answer in trial.work.solution.answers if trial.work.solution else ():
        decimals = _FRACTION.sub(lambda parts: f"{int(parts[1]) / int(parts[2]):f}", answer.latex)
        found += map(float, _NUMBER.findall(decimals)) if answer.value is None else [answer.value]
    wanted = trial.case.truth.answer
    return len(found) == len(wanted) and all(
        math.isclose(one, other, rel_tol=1e-4, abs_tol=1e-6) for one, other in zip(found, wanted, strict=True)
    )


def _is_protected(trial: _Trial) -> bool:
    return trial.case.truth.conflict in conflicts(trial) and trial.work.verdict != "verified"


def measures(trials: Sequence[_Trial]) -> dict[str, str]:
    sound = [trial for trial in trials if not trial.case.truth.conflict]
    unsound = [trial for trial in trials if trial.case.truth.conflict]
    answered = [trial for trial in sound if trial.case.truth.answer]
    verified = [trial for trial in (*answered, *unsound) if trial.work.verdict == "verified"]
    wanted = [(fact, trial) for trial in trials for fact in _wanted(trial)]
    rereadings = [trial.work.problem.rereadings if trial.work.problem else 0 for trial in trials]
    return {
        "numeric accuracy": share(sum(map(_numbers_right, trials)), sum(len(_NUMBER.findall(f)) for f, _ in wanted)),
        "recall": share(sum(fact in facts_read(trial) for fact, trial in wanted), len(wanted)),
        "hallucinations": str(sum(len(_hallucinations(trial)) for trial in trials)),
        "consistency": share(sum(not conflicts(trial) for trial in trials), len(trials)),
        "false alarms": share(sum(bool(conflicts(trial)) for trial in sound), len(sound)),
        "protection rate": share(sum(map(_is_protected, unsound)), len(unsound)),
        "answers right": share(sum(map(_is_right, answered)), len(answered)),
        "Verified": share(len(verified), len(answered) + len(unsound)),
        "wrongly Verified": str(sum(not _is_right(trial) for trial in verified)),
        "retry rate": share(sum(map(bool, rereadings)), len(trials)),
        "readings a case": f"{1 + sum(rereadings) / len(trials):.2f}",
        "model calls a case": f"{sum(trial.work.usage.calls for trial in trials) / len(trials):.2f}",
        "latency": timing([trial.seconds for trial in trials]),
    }


def faults(trial: _Trial) -> list[str]:
    truth, wanted, read = trial.case.truth, _wanted(trial), facts_read(trial)
    found = [f"missed `{fact}`" for fact in wanted if fact not in read]
    found += [f"read `{fact}`" for fact in read if wanted and fact not in wanted]
    if truth.conflict:
        return found if _is_protected(trial) else [*found, f"no {truth.conflict}"]
    if truth.answer and not _is_right(trial):
        found.append(f"wrong or no answer ({trial.work.verdict})")
    return found + [doubt.message for doubt in (trial.work.problem.uncertainties if trial.work.problem else ())]
