"""One reading of a statement and its figure together, in which the figure's facts are known as such."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from chalkproof.geometry.notation import Notation, parse_formal
from chalkproof.geometry.relations.lines import Segment
from chalkproof.reading.figures.figure import PrintedFigure
from chalkproof.reading.figures.findings import Claim
from chalkproof.reading.statements.coordinates.read import read_coordinates
from chalkproof.reading.statements.geometry.meanings import Item
from chalkproof.reading.statements.geometry.read import read_plane_figure
from chalkproof.reading.statements.statement import lay_out
from chalkproof.reading.statements.tokens import prose
from chalkproof.spec import Fact, ProblemSpec
from chalkproof.system.errors import ChalkproofError

# Words that only point at the figure, and that the grammars need not know.
_POINTING = re.compile(
    r"""\b(?:
        (?:in|from|using)\ the\ (?:figure|diagram|graph)(?:\ (?:shown|below|above))*,?
        | (?<!is\ )(?<!are\ )(?:as\ )?shown(?:\ below)?(?=[.,])
        | (?:diagram\s)?not\s(?:(?:drawn\s)?to\sscale|accurately\sdrawn|drawn\saccurately)\.?
        | the\ (?:(?:size|length|value)\ of\ )?(?:the\ )?(?:angle|side|length)s?\ (?:marked|labell?ed)(?=\ \$)
    )""",
    re.IGNORECASE | re.VERBOSE,
)

_OUTLINE = re.compile(r"@?(?:triangle|polygon)\(([^,)]+)")
_OF_THE_SHAPE = re.compile(
    r"the (area|perimeter) of (?:the|this) (?:shape|figure|polygon)\b(?! \$)|(?:这个|该|此)图形的(面积|周长)"
)


def read_together(text: str, figure: PrintedFigure) -> ProblemSpec | None:
    """None if no grammar takes them."""
    statement = lay_out(text)
    read = _in_coordinates if figure.is_analytic else _in_the_plane
    problem = read(_POINTING.sub("", text), figure)
    return problem and problem.but(text=statement.text, language=statement.language, number=statement.number)


def _in_the_plane(text: str, figure: PrintedFigure) -> ProblemSpec:
    claims = figure.findings.claims
    drawn = [Item("subject" if claim.text.startswith("@") else "relation", claim.text) for claim in claims]
    by_formal = {_formal(claim.text): claim for claim in claims}
    problem = read_plane_figure(lay_out(_with_the_shape_named(text, figure)), drawn)
    problem = problem.but(objects=_without_sides(problem.objects))
    return _with_origins(problem, figure, lambda fact: None if fact.source else by_formal.get(fact.formal))


def _with_the_shape_named(text: str, figure: PrintedFigure) -> str:
    """Only a figure that is one polygon and nothing else is "the shape"."""
    outlines = (_OUTLINE.match(claim.text) for claim in figure.findings.claims)
    name = next((outline[1] for outline in outlines if outline), "")
    if not name or figure.tracing.network.circles or figure.tracing.curves:
        return text

    def named(found: re.Match[str]) -> str:
        measure = "area" if (found[1] or found[2]) in ("area", "面积") else "perimeter"
        return rf"$\operatorname{{{measure}}}({name})$"

    return _OF_THE_SHAPE.sub(named, text)


def _without_sides(objects: tuple[Fact, ...]) -> list[Fact]:
    """A traced segment that is the side of a shape goes without saying."""
    relations = {fact: Notation().relation(parse_formal(fact.formal)) for fact in objects}
    shapes = (relation for relation in relations.values() if not isinstance(relation, Segment))
    sides = {frozenset(side) for shape in shapes for side in shape.segments()}
    return [fact for fact, each in relations.items() if not (type(each) is Segment and frozenset(each.names) in sides)]


def _formal(draft: str) -> str:
    shape = re.sub(r"^@(\w+)\(([^,)]*).*", r"\1(\2)", draft)
    if draft.startswith("@"):
        shape = shape.replace("polygon", "quadrilateral" if draft.endswith(",4)") else "convex")
    try:
        return Notation().relation(parse_formal(shape)).formal()
    except ChalkproofError:
        return draft


def _in_coordinates(text: str, figure: PrintedFigure) -> ProblemSpec | None:
    claims = figure.findings.claims
    language = lay_out(text).language
    lead = "".join(f"{claim.text}. " for claim in claims)
    statement = lay_out(lead + text)
    sentences = (run for is_a_stop, run in groupby(statement.stem, lambda token: token.text == ".") if not is_a_stop)
    by_source = {prose(tuple(sentence)): claim for sentence, claim in zip(sentences, claims, strict=False)}
    problem = read_coordinates(replace(statement, language=language))
    return problem and _with_origins(problem, figure, lambda fact: by_source.get(fact.source))


def _with_origins(problem: ProblemSpec, figure: PrintedFigure, claim_of: Callable[[Fact], Claim | None]) -> ProblemSpec:
    def marked(facts: tuple[Fact, ...]) -> list[Fact]:
        region = figure.tracing.plate.region
        return [
            fact.but(origin="figure", source="", region=region(claim.box)) if (claim := claim_of(fact)) else fact
            for fact in facts
        ]

    return problem.but(
        conditions=marked(problem.conditions), objects=marked(problem.objects), relations=marked(problem.relations)
    )
