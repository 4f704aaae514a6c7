"""One traced figure, interpreted: its claims, its open points, and where its named points are."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from chalkproof.reading.figures.analytic import AnalyticReader
from chalkproof.reading.figures.axes import axes_of
from chalkproof.reading.figures.dimensions import take_dimensions
from chalkproof.reading.figures.findings import Claim, Findings
from chalkproof.reading.figures.naming import in_its_case, named_network
from chalkproof.reading.figures.plane import read_plane
from chalkproof.reading.figures.trace import Tracing
from chalkproof.spec import Point, Uncertainty
from chalkproof.spec.problem import Overlay
from chalkproof.system.language import Language

DOUBT = "figure_unclear"


@dataclass(frozen=True, eq=False)
class PrintedFigure:
    tracing: Tracing
    is_analytic: bool
    findings: Findings
    places: Mapping[str, complex]

    @property
    def has_marks(self) -> bool:
        """Whether it says more than which point lies where."""
        return any(claim.is_marked for claim in self.findings.claims)

    @property
    def positions(self) -> tuple[Point, ...]:
        return tuple(Point(name=name, x=round(at.real, 1), y=round(-at.imag, 1)) for name, at in self.places.items())

    @property
    def overlay(self) -> Overlay:
        page = self.tracing.plate.page
        across, down = (page.to_picture[:2] * (1, -1, 1) / np.array(page.picture_size)[:, None]).round(9).tolist()
        return Overlay(picture=self.tracing.plate.picture, across=across, down=down)

    def doubts(self, language: Language) -> tuple[Uncertainty, ...]:
        region = self.tracing.plate.region
        doubts = (
            Uncertainty(kind="doubtful", message=words.say(language), source=source, region=region(box), code=DOUBT)
            for words, box, source in self.findings.queries
        )
        return tuple(dict.fromkeys(doubts))


def interpreted(tracing: Tracing, statement: str) -> PrintedFigure:
    """The statement tells which letters are taken, and whether a digit numbers an angle."""
    findings = Findings()
    tracing = replace(tracing, labels=[in_its_case(label, tracing, statement) for label in tracing.labels])
    for scrap in tracing.scraps:
        findings.unexplained(scrap)
    for label in tracing.labels:
        if not label.is_sure:
            findings.unclear(label)
        elif label.kind in ("unread", "words", "unit"):
            findings.unexplained(label.box)
    bare, dimensions = take_dimensions(tracing)
    axes = axes_of(bare, bare.network)
    network, names = named_network(bare, axes, statement, findings)
    is_analytic = bool(axes) or any(label.kind in ("point", "vector") for label in tracing.labels)
    if is_analytic:
        AnalyticReader(bare, network, names, axes, findings).read(statement)
    else:
        read_plane(bare, network, names, statement, findings)
    for start, end, label in dimensions:
        length = f"{''.join(sorted(map(names, (start, end))))} = {label.value}"
        findings.claims.append(Claim(f"${length}$" if is_analytic else length, label.box))
    places = {name: point for point, name in names.given.items() if point in network.points}
    return PrintedFigure(tracing, is_analytic, findings, places)
