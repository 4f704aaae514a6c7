"""A working judged and marked for the pupil who wrote it. It needs the problem's reading, and no solution."""

import re
from collections.abc import Iterator, Sequence

from chalkproof.checking.working.awards import Marker
from chalkproof.checking.working.calculus import has_limits_in_brackets
from chalkproof.checking.working.check import Section, sections_of
from chalkproof.checking.working.formulas import Formula
from chalkproof.maths.latex import to_latex
from chalkproof.spec import ProblemSpec
from chalkproof.spec.marking import Award, Feedback, JudgedLine, Rubric, Standing
from chalkproof.spec.prose import literal, runs
from chalkproof.system.language import Language

_WORST_FIRST: tuple[Standing, ...] = ("wrong", "unfinished", "unchecked", "right")


def feedback_on(problem: ProblemSpec, steps: Sequence[str], rubric: Rubric | None, language: Language) -> Feedback:
    sections = list(sections_of(problem, steps, language))
    judged = (line for section in sections for line in zip(section.formulas, section.rulings, strict=True))
    lines = (
        JudgedLine(text=text, shown=_shown(text, formulas), check=ruling.as_check(language, discreet=True))
        for text, (formulas, ruling) in zip(steps, judged, strict=True)
    )
    # Where a part is taken up again, its last try is the one that is marked.
    parts = {section.part: section for section in sections}
    standings = [
        parts[part].ending.standing if part in parts else "unchecked" for part in range(len(problem.questions))
    ]
    return Feedback(
        lines=tuple(lines),
        answer=min(standings, key=_WORST_FIRST.index, default="unchecked"),
        awards=tuple(_awards(problem, parts, rubric, language)) if rubric and rubric.is_confirmed else (),
    )


def _awards(
    problem: ProblemSpec, parts: dict[int | None, Section], rubric: Rubric, language: Language
) -> Iterator[Award]:
    by_part = {
        part: Marker(problem, parts.get(part) or parts.get(None)).awards(
            [each for each in rubric.criteria if each.part == part], language
        )
        for part in {each.part for each in rubric.criteria}
    }
    return (next(by_part[criterion.part]) for criterion in rubric.criteria)


def _shown(text: str, formulas: Sequence[Formula]) -> str:
    """The line with each formula that was read typeset in its place. LaTeX is left as the pupil wrote it."""
    if any(run.is_maths for run in runs(text)) and not re.search(r"\$\d[^$]* [a-z]{3}", text):
        return text
    shown, rest = "", text
    for formula in formulas:
        before, found, after = rest.partition(formula.source) if formula.source else (rest, "", "")
        # One reading of several, or a mere word, would put into the pupil's mouth what they did not write.
        is_sure = not (formula.others or formula.is_in_doubt or formula.is_a_mention or found.isalpha())
        if found and is_sure and not has_limits_in_brackets(found):
            opening = "= " * (formula.continues and before.rstrip().endswith("="))
            lead = before.rstrip().removesuffix("=") if opening else before
            shown, rest = f"{shown}{literal(lead)}${opening}{to_latex(formula.node)}$", after
    return shown + literal(rest)
