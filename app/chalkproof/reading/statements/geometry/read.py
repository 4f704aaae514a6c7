"""Reads a statement of plane geometry into a ProblemSpec."""

import re
from collections.abc import Sequence

from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.relations.registry import OBJECTS
from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.geometry.drawn import with_drawn
from chalkproof.reading.statements.geometry.meanings import Item
from chalkproof.reading.statements.geometry.part_reading import PartReading
from chalkproof.reading.statements.geometry.passages import option_values, read_passage
from chalkproof.reading.statements.statement import Passage, Statement
from chalkproof.reading.statements.tokens import prose
from chalkproof.spec import Fact, Option, ProblemSpec, Question

_SIGNS_OF_GEOMETRY = re.compile(
    r"(?i:(?<!pascal's )triangle|hypotenuse)|三角形|斜边|(?:[△Δ∆]|\\Delta)\s*[A-Z][\d_' ]*[A-Z][\d_' ]*[A-Z]|⊙|\\odot"
    r"|(?:∠|\\angle|\b[Aa]ngles? \$)\s*[A-Z]|[A-Z]\s*(?:⊥|\\perp|∥|\\parallel)"
    r"|(?i:\b(?:(?:semi)?circle|sector|chord|parallelogram|rectangle|rhombus|trapez|kite|quadrilateral|collinear|diagonal))"
    r"|(?i:(?:pent|hex|hept|oct|non|dec)agon|\b(?:a|the|in) square\b(?! root| of))|[圆▱]|[边方矩菱梯扇]形|线段"
    r"|[A-Z]\$ (?:is|lies) between \$[A-Z]|mid-?points? of (?:\w+ )*\$[A-Z] ?[A-Z]|[A-Z] ?[A-Z]\$?\s*的?中点"
)
_COORDINATES = re.compile(r"[A-Z]\s*(?:\\left)?\(\s*-?[\d.]+\s*,\s*-?[\d.]+")


def read_geometry(statement: Statement) -> ProblemSpec | None:
    if not _SIGNS_OF_GEOMETRY.search(statement.text) or _COORDINATES.search(statement.text):
        return None
    return read_plane_figure(statement)


def read_plane_figure(statement: Statement, drawn: Sequence[Item] = ()) -> ProblemSpec:
    """`drawn` is what a printed figure says."""
    language = statement.language
    stem = read_passage(statement.stem, language)
    passages = statement.parts or (Passage("", statement.stem),)
    own = [read_passage(part.tokens, language) for part in statement.parts]
    stem, *own = with_drawn([stem, *own], drawn, language)
    # Each part is read with the stem and without the others, which may suppose different things.
    readings = [PartReading([*stem.said, *part.said], language) for part in own] or [PartReading(stem.said, language)]
    shared = {r: fact for r, fact in readings[0].facts.items() if all(r in reading.facts for reading in readings)}
    questions = [
        question
        for passage, reading in zip(passages, readings, strict=True)
        for question in _questions(passage, reading, tuple(f for r, f in reading.facts.items() if r not in shared))
    ]
    open_points = [*stem.doubts, *(d for part in own for d in part.doubts), *(d for r in readings for d in r.doubts)]
    if not any(question.targets for question in questions):
        open_points.append(doubts.nothing_asked(language))
    names = (name for reading in readings for relation in reading.facts for name in relation.names)
    spec = statement.spec()
    return spec.but(
        type="geometry",
        format="proof" if any(question.task == "prove" for question in questions) else spec.format,
        symbols=tuple(dict.fromkeys(name for name in names if not is_point(name))),
        objects=tuple(fact for relation, fact in shared.items() if isinstance(relation, OBJECTS)),
        relations=tuple(fact for relation, fact in shared.items() if not isinstance(relation, OBJECTS)),
        questions=tuple(questions),
        options=tuple(map(_option, statement.options)),
        uncertainties=tuple(dict.fromkeys(open_points)),
    )


def _questions(passage: Passage, reading: PartReading, conditions: tuple[Fact, ...]) -> list[Question]:
    """One for what is to be proved and one for what is to be found, in the order asked."""
    blank = Question(
        label=passage.label, text=prose(passage.tokens), task="other", conditions=conditions, form=reading.form
    )
    questions = [blank.but(task=task, targets=tuple(targets)) for task, targets in reading.asked.items()]
    return questions or ([blank] if passage.label else [])


def _option(option: Passage) -> Option:
    return Option(
        letter=option.label, text=prose(option.tokens), formal=", ".join(option_values(option.tokens)) or None
    )
