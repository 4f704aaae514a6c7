"""Reads a statement about things that have coordinates."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from chalkproof.maths.coordinates.cases import cases_of
from chalkproof.maths.coordinates.declarations import Declarations, is_name
from chalkproof.maths.coordinates.vocabulary import uses_coordinates
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Node, Symbol, apply, contains, is_a, substitute, symbols, walk
from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.algebra.lexicon.arithmetic import ARITHMETIC
from chalkproof.reading.statements.algebra.lexicon.choices import CHOICES
from chalkproof.reading.statements.algebra.lexicon.demands import DEMANDS
from chalkproof.reading.statements.algebra.lexicon.properties import PROPERTIES
from chalkproof.reading.statements.algebra.lexicon.sentences import SENTENCES
from chalkproof.reading.statements.algebra.meanings import AS_A_FRACTION, SUBJECT, Clause, Goal, conjuncts
from chalkproof.reading.statements.algebra.passages import trusted
from chalkproof.reading.statements.chart import Grammar, Phrase
from chalkproof.reading.statements.coordinates import naming
from chalkproof.reading.statements.coordinates.asking import Asked, ask
from chalkproof.reading.statements.coordinates.lexicon.parts import PARTS
from chalkproof.reading.statements.coordinates.lexicon.polygons import POLYGONS
from chalkproof.reading.statements.coordinates.lexicon.positions import POSITIONS
from chalkproof.reading.statements.coordinates.lexicon.quantities import QUANTITIES
from chalkproof.reading.statements.coordinates.lexicon.questions import QUESTIONS
from chalkproof.reading.statements.coordinates.lexicon.things import THINGS
from chalkproof.reading.statements.coordinates.meanings import THE, hoisted
from chalkproof.reading.statements.coordinates.tokens import Letters
from chalkproof.reading.statements.statement import Passage, Statement
from chalkproof.reading.statements.tokens import Tokens, prose
from chalkproof.spec import Fact, Option, ProblemSpec, Question, Uncertainty

_SIGNS = re.compile(
    r"向量|复数|虚|矩阵|行列式|直线|圆|抛物线|双曲线|坐标|三角形|轨迹|△|\\(?:vec|overrightarrow|triangle|overline)|matrix\}|[A-Z}] ?(?:\\left)?\([^()]*,"
    r"|(?<![a-z\\])i(?![a-z])|(?i:vector|complex|line\b|lines\b|circle|ellipse|parabola|hyperbola|point|triangle|slope|gradient|intercept|distance)"
)


@cache
def _grammar() -> Grammar:
    return Grammar((SENTENCES, ARITHMETIC, PROPERTIES, DEMANDS, CHOICES, THINGS, PARTS, POSITIONS, POLYGONS, QUANTITIES, QUESTIONS))


def read_coordinates(statement: Statement) -> ProblemSpec | None:
    if not _SIGNS.search(statement.text):
        return None
    letters, language = Letters.of(statement), statement.language
    stem = _cover(letters.read(statement.stem))
    covers = [_cover(letters.read(part.tokens)) for part in statement.parts]
    options = [_option(letters.read(option.tokens)) for option in statement.options]
    unread = [phrase for cover in (stem, *covers) for phrase in cover if not phrase.meanings]
    open_points = [doubt for phrase in unread for doubt in doubts.not_understood(phrase.tokens, language)]
    asked: list[tuple[Passage, Asked]] = []
    for passage, own in zip(statement.parts or (Passage("", statement.stem),), covers or [[]], strict=True):
        phrases = [phrase for phrase in (*stem, *own) if phrase.meanings]
        found, doubted = ask(phrases, options, language)
        open_points += doubted or ([] if found else [doubts.nothing_asked(language, passage.label)])
        asked += [(passage, each) for each in found]
    nodes = [node for _, each in asked for node in (*each.givens, *each.targets)]
    if not uses_coordinates(nodes):
        return None
    for option, node in zip(statement.options, options, strict=True):
        open_points += [] if node else doubts.not_understood(option.tokens, language)
    common = {node: source for node, source in asked[0][1].givens.items() if all(node in each.givens for _, each in asked)}
    return statement.spec().but(
        symbols=tuple(sorted(symbols(*nodes))),
        conditions=_facts(common),
        questions=tuple(_question(passage, each, common, is_open=bool(unread)) for passage, each in asked),
        options=tuple(
            Option(letter=option.label, text=prose(option.tokens), formal=node and to_latex(node))
            for option, node in zip(statement.options, options, strict=True)
        ),
        uncertainties=tuple(dict.fromkeys(open_points)),
    )


def _cover(tokens: Tokens) -> list[Phrase]:
    return trusted(_grammar().cover(tokens, "clause"))


def _option(tokens: Tokens) -> Node | None:
    tokens = tokens[:-1] if tokens[-1].text in (".", ";", ",") else tokens
    found = [hoisted(node)[0] for node in _grammar().meanings(tokens, "option") if isinstance(node, Node)]
    plain = [naming.tidied(node) for node in found if not any(name.startswith("@") for name in symbols(node))]
    return plain[0] if plain else None


def _facts(givens: dict[Node, str]) -> tuple[Fact, ...]:
    return tuple(Fact(formal=to_latex(node), source=source) for node, source in givens.items())


def _question(passage: Passage, asked: Asked, common: dict[Node, str], *, is_open: bool) -> Question:
    """Without all of its givens a question may have another answer, so none is sought."""
    return Question(
        label=passage.label,
        text=prose(passage.tokens),
        task="other" if is_open else "evaluate" if asked.targets else "choose",
        targets=tuple(map(to_latex, asked.targets)),
        conditions=_facts({node: source for node, source in asked.givens.items() if node not in common}),
        form=asked.form,
    )
