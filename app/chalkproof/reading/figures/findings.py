"""What a figure was found to say, and what about it stays open."""

from dataclasses import dataclass, field
from typing import NamedTuple

from chalkproof.reading.figures.labels import Label
from chalkproof.reading.ocr.marks import Box
from chalkproof.system.language import Words

UNEXPLAINED = Words("Part of the figure could not be traced.", "图中有一部分未能识别。")


class Claim(NamedTuple):
    """A formal reading or a sentence. `is_marked` is false for what the strokes show without any label or mark."""

    text: str
    box: Box
    is_marked: bool = True


class Query(NamedTuple):
    words: Words
    box: Box
    source: str = ""


@dataclass
class Findings:
    claims: list[Claim] = field(default_factory=list)
    queries: list[Query] = field(default_factory=list)

    def unexplained(self, box: Box) -> None:
        self.queries.append(Query(UNEXPLAINED, box))

    def unclear(self, label: Label) -> None:
        self._ask(label, "The figure's label {} may have been misread.", "图中的标注{}可能识别有误。")

    def unfit(self, label: Label) -> None:
        self._ask(
            label,
            "The figure's label {} does not fit the drawing and was left out. If it is right, add it to the statement.",
            "图中的标注{}与图形不符，没有采用。如果无误，请把它补充到题目中。",
        )

    def adrift(self, label: Label) -> None:
        self._ask(label, "I cannot tell what the figure's label {} belongs to.", "无法确定图中的标注{}指的是什么。")

    def torn(self, label: Label) -> None:
        self._ask(label, "The figure's label {} could belong to two things.", "图中的标注{}可能指两处中的任何一处。")

    def dissenting(self, label: Label) -> None:
        self._ask(
            label,
            "The figure shows {}, which the statement does not bear out. Only the statement was used.",
            "图中标有{}，题干中没有与之相符的条件。解答只用了题干。",
        )

    def _ask(self, label: Label, en: str, zh: str) -> None:
        source = f"${label.text}$"
        self.queries.append(Query(Words(en.format(source), zh.format(source)), label.box, source))
