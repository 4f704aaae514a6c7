"""Where a statement is solved alone: the labels of its figure that say something else, or something more."""

import re
from dataclasses import replace

from chalkproof.reading.consistency.conflicts import conflicts_in
from chalkproof.reading.figures.axes import axes_of
from chalkproof.reading.figures.figure import PrintedFigure
from chalkproof.reading.figures.findings import Findings
from chalkproof.reading.figures.joining import read_together
from chalkproof.reading.figures.labels import Label
from chalkproof.reading.figures.naming import letters_in
from chalkproof.spec import ProblemSpec, Uncertainty

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_SCRIPT = re.compile(r"[_^]\{?-?\d+")
# A statement gives these in words: the origin, at rest, perpendicular.
_UNSPOKEN = frozenset((0.0, 90.0))
_MOST_DOUBTS = 3


def dissent_in(figure: PrintedFigure, problem: ProblemSpec) -> tuple[Uncertainty, ...]:
    values, stated = _values(figure), _numbers(problem.text) | _UNSPOKEN
    labels = [label for label in values if _numbers(label.text) - stated] or _misplaced(values, figure, problem)
    findings = Findings()
    for label in labels[:_MOST_DOUBTS]:
        findings.dissenting(label)
    return replace(figure, findings=findings).doubts(problem.language)


def _values(figure: PrintedFigure) -> list[Label]:
    """The labels with a number that measures something, unlike those of an axis, a caption or a numbered angle."""
    tracing = figure.tracing
    axes = axes_of(tracing, tracing.network)
    numbering = [claim.box for claim in figure.findings.claims if re.match(r"\$?\\angle \d", claim.text)]
    return [
        label
        for label in tracing.labels
        if label.is_sure and label.kind not in ("name", "words") and _numbers(label.text)
        if label.box not in numbering and not (axes and label in axes.labels)
    ]


def _misplaced(values: list[Label], figure: PrintedFigure, problem: ProblemSpec) -> list[Label]:
    """Those that have the statement's own numbers, but in places where they cannot hold with it."""
    by_box, letters = {label.box: label for label in values}, letters_in(problem.text)
    claims = [
        claim
        for claim in figure.findings.claims
        if claim.box in by_box and letters_in(f"${claim.text.strip('$')}$") <= letters
    ]
    joined = read_together(problem.text, replace(figure, findings=Findings(claims))) if claims else None
    is_at_odds = joined and conflicts_in(joined) and not conflicts_in(problem)
    return [by_box[claim.box] for claim in claims] if is_at_odds else []


def _numbers(text: str) -> set[float]:
    return set(map(float, _NUMBER.findall(_SCRIPT.sub("", text))))
