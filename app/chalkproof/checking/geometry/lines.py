"""Tests what each line of the working says on the figures."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.geometry.part import Part
from chalkproof.checking.printed import printed_claims
from chalkproof.geometry.cases import Case
from chalkproof.geometry.evidence import measured
from chalkproof.geometry.givens import Givens, read_givens
from chalkproof.geometry.notation import Notation, parse_formal
from chalkproof.geometry.placing import Placer
from chalkproof.geometry.relations.base import TOLERANCE, Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.starts import Guesser
from chalkproof.geometry.terms import Extreme, Number, Placement
from chalkproof.spec.answer import BUILTIN
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_NAME = Words("Each line holds on the figure", "每一步在图形上成立")
_REQUIRED, _SUPPORTING = Test(_NAME, "require"), Test(_NAME, "support")

# Working that carries rounded values drifts by about this much.
_ROUNDED_WORKING = 0.005
_MOST_REPORTED = 5
_TRIES_AT_A_CONSTRUCTION = 4


class _Line(NamedTuple):
    """`place` counts steps from 1, and is 0 for an assertion. A line that is `conditional` cannot be failed."""

    place: int
    claim: Relation
    is_rounded: bool
    conditional: bool = False


def figure_of(part: Part) -> Givens:
    """The givens, with the auxiliary points and lines that the working adds."""
    with suppress(ChalkproofError):
        return read_givens((*part.givens.formals, *(formal for step in part.steps for formal in step.constructs)))
    return part.givens


def check_lines(part: Part) -> Iterator[Finding]:
    """A line may belong to one case, so it has to hold in at least one. A line that cannot be read decides nothing."""
    assertions = part.solution.assertions if part.solution and len(part.problem.questions) == 1 else ()
    formals = [(place, step.formal) for place, step in enumerate(part.steps, 1) if step.formal]
    formals += ((0, assertion) for assertion in assertions)
    givens, lines = figure_of(part), []
    for place, formal in formals:
        with suppress(ChalkproofError):
            lines.append(_Line(place, givens.claim(formal), "approx" in formal or "≈" in formal))
    false = [line for line in (*lines, *_printed_lines(part, givens)) if not _holds_somewhere(line, part, givens)]
    faults = {line.place: line for line in reversed(false) if not _only_sets_a_size(line.claim, part)}
    yield from (_fault(faults[place], part) for place in sorted(faults)[:_MOST_REPORTED])
    if formals and not faults:
        held = sum(line not in false for line in lines)
        test = _REQUIRED if part.question.task == "prove" else _SUPPORTING
        yield (test.passed if held == len(formals) else test.skipped)(
            f"Lines that could be tested, and hold: {held} of {len(formals)}.",
            f"{len(formals)} 步中有 {held} 步可以检验，且都成立。",
        )


def _printed_lines(part: Part, givens: Givens) -> Iterator[_Line]:
    """What is shown may differ from its formal reading, unless the built-in engine wrote both from one claim."""
    is_builtin = part.solution is not None and part.solution.engine == BUILTIN
    for place, node, conditional in printed_claims(part.steps, parse_formal):
        if not (is_builtin and part.steps[place - 1].formal):
            with suppress(ChalkproofError):
                claim = Notation(givens.unit).relation(node)
                if claim.names and {*claim.names} <= {*givens.names}:
                    yield _Line(place, claim, is_rounded=True, conditional=conditional)


def _holds_somewhere(line: _Line, part: Part, givens: Givens) -> bool:
    claim = line.claim
    decimals = isinstance(claim, Equation) and any(isinstance(t, Number) and t.places for t in claim.right.walk())
    tolerance = _ROUNDED_WORKING if decimals or line.is_rounded else TOLERANCE

    def holds(at: Placement) -> bool:
        figures: Sequence[Placement] = [at] if {*claim.names} <= at.keys() else _constructed(givens, at, part)
        return any(claim.holds(figure, tolerance) or claim.holds_as_rounded(figure) for figure in figures)

    def holds_in(case: Case) -> bool:
        return holds(case.at) and all(map(holds, case.neighbours))

    return any(map(holds_in, (*part.figures.cases, *part.figures.rivals))) or any(map(holds, _extremes(part)))


def _constructed(givens: Givens, at: Placement, part: Part) -> list[Placement]:
    """The ways to add the auxiliary points to a figure, which stays as it is."""
    added = [relation for relation in givens.relations if relation not in part.givens.relations]
    placer, guesser = Placer(added, givens.names, dict.fromkeys(at, 0.0)), Guesser(added, 0)
    fits = (placer.settle(placer.grown(guesser, at)) for _ in range(_TRIES_AT_A_CONSTRUCTION))
    return [fit.at for fit in fits if placer.accepts(fit)]


def _extremes(part: Part) -> list[Placement]:
    """The figures on which a least or greatest value that is asked for is reached."""
    targets = map(part.givens.term, part.question.targets) if part.question.task != "prove" else ()
    readings = (part.figures.measure(target) or () for target in targets if isinstance(target, Extreme))
    return [reading.case.at for found in readings for reading in found]


def _fault(line: _Line, part: Part) -> Finding:
    case, claim = part.figures.cases[0], line.claim
    is_on_figure = {*claim.names} <= case.at.keys()
    stated, evidence = claim.wording(), measured(claim, case.at, part.givens.unit) if is_on_figure else Words("", "")
    is_open = line.conditional or not is_on_figure or bool(part.figures.omitted or _extremes(part))
    is_open = is_open or (part.may_lack_givens and not all(map(case.fixes, claim.evidence())))
    where = Words(f"Step {line.place}", f"第 {line.place} 步") if line.place else Words("The working", "解答")
    report = (_SUPPORTING if line.conditional else _REQUIRED).skipped if is_open else _REQUIRED.failed
    return report(
        f"{where.en} says {stated.en}, which is false on the figure{evidence.en}.",
        f"{where.zh}中的{stated.zh}在图形上不成立{evidence.zh}。",
    )


def _only_sets_a_size(claim: Relation, part: Part) -> bool:
    """Whether it is a line such as "take AB = 1", or follows one, where the givens leave that length free."""
    if not isinstance(claim, Equation) or claim.is_about_angles or claim.right.quantities():
        return False
    return {*claim.names} <= {*part.givens.names} and part.figures.measure(claim.left) is None
