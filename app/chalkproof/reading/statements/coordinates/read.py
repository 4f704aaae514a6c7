"""Reads a statement about things that have coordinates."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from chalkproof.maths.coordinates.declarations import Declarations
from chalkproof.maths.coordinates.vocabulary import EXTREMES, uses_coordinates
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.tree import Node, apply, contains, is_a, symbols
from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.algebra.lexicon.arithmetic import ARITHMETIC
from chalkproof.reading.statements.algebra.lexicon.choices import CHOICES
from chalkproof.reading.statements.algebra.lexicon.demands import DEMANDS
from chalkproof.reading.statements.algebra.lexicon.properties import PROPERTIES
from chalkproof.reading.statements.algebra.lexicon.sentences import SENTENCES
from chalkproof.reading.statements.algebra.meanings import SUBJECT, said_of
from chalkproof.reading.statements.algebra.passages import trusted
from chalkproof.reading.statements.chart import Grammar, Phrase
from chalkproof.reading.statements.cleaning import LINE_BLANK
from chalkproof.reading.statements.coordinates import naming
from chalkproof.reading.statements.coordinates.asking import Asked, ask
from chalkproof.reading.statements.coordinates.lexicon.parts import PARTS
from chalkproof.reading.statements.coordinates.lexicon.polygons import POLYGONS
from chalkproof.reading.statements.coordinates.lexicon.positions import POSITIONS
from chalkproof.reading.statements.coordinates.lexicon.quantities import QUANTITIES
from chalkproof.reading.statements.coordinates.lexicon.questions import QUESTIONS
from chalkproof.reading.statements.coordinates.lexicon.things import THINGS
from chalkproof.reading.statements.coordinates.meanings import EXACT_TOO, hoisted
from chalkproof.reading.statements.coordinates.tokens import Letters
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.statement import Passage, Statement
from chalkproof.reading.statements.tokens import Token, Tokens, prose
from chalkproof.spec import Fact, Option, ProblemSpec, Question

_SIGNS = re.compile(
    r"向量|复数|虚|矩阵|行列式|直线|圆|抛物线|双曲线|坐标|象限|经过|三角形|轨迹|△"
    r"|\\(?:vec|overrightarrow|triangle|overline)|matrix\}|[A-Z}] ?(?:\\left)?\([^()]*,"
    r"|(?<![a-z\\])i(?![a-z])|[a-z] ?= ?(?:\\left)?\([^()]*,|(?i:vector|matrix|complex|lines?\b|circle"
    r"|ellipse|parabola|hyperbola|point|triangle|slope|gradient|intercept|distance|enclosed|coordinates)"
)


_TRAILING = ("=", "is", "are", "equals", "to", "是", "为", "于", "在")
_NAMES_I = re.compile(r"虚数单位|i = \\sqrt\{-1\}")


@cache
def _grammar() -> Grammar:
    sentences = Lexicon()
    # A question here must end in a blank, as “F 是” often begins a definition.
    sentences.rules = [rule for rule in SENTENCES.rules if rule.category != "filled"]
    return Grammar(
        (sentences, ARITHMETIC, PROPERTIES, DEMANDS, CHOICES, THINGS, PARTS, POSITIONS, POLYGONS, QUANTITIES, QUESTIONS)
    )


def read_coordinates(statement: Statement) -> ProblemSpec | None:
    """Leaves a plain figure to the geometry reader, which can draw it and quote theorems."""
    problem, nodes = _read(statement)
    names_i = bool(_NAMES_I.search(statement.text)) and any(contains(node, "i") for node in nodes)
    return problem if names_i or (uses_coordinates(nodes) and not _is_a_plain_figure(nodes)) else None


def read_leftovers(statement: Statement) -> ProblemSpec | None:
    """A plain figure, or arithmetic with i, that no other reader could read in full."""
    problem, nodes = _read(statement)
    is_ours = uses_coordinates(nodes) or any(contains(node, "i") for node in nodes)
    # A denial, as in “D is not the midpoint”, places nothing.
    is_ours &= not any(is_a(node, "not", "not_equal") for node in nodes)
    return problem if problem and is_ours and not problem.uncertainties else None


def _is_a_plain_figure(nodes: Sequence[Node]) -> bool:
    """With no axes or vectors, no extreme but as a point moves along a segment, and no equation that mixes sines or
    cosines with other unknowns.
    """
    slides = any(is_a(node, "lies_on") and contains(node, "segment") for node in nodes)
    beyond = ("vector", "i", "complex_number", *(() if slides else EXTREMES))
    if Declarations.of((), nodes).is_anchored or any(contains(node, *beyond) for node in nodes):
        return False
    return not any(is_a(node, "equal") and contains(node, *TRIGONOMETRIC) and symbols(node)[1:] for node in nodes)


def _read(statement: Statement) -> tuple[ProblemSpec | None, list[Node]]:
    """The reading, and all its givens and targets."""
    if not _SIGNS.search(statement.text):
        return None, []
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
        asked += [(passage, replace(each, form=form)) for each in found for form in _forms(each.form)]
    nodes = [node for _, each in asked for node in (*each.givens, *each.targets)]
    if not asked:
        return None, []
    for option, node in zip(statement.options, options, strict=True):
        open_points += [] if node else doubts.not_understood(option.tokens, language)
    common = {
        node: source for node, source in asked[0][1].givens.items() if all(node in each.givens for _, each in asked)
    }
    problem = statement.spec().but(
        symbols=tuple(sorted(symbols(*nodes))),
        conditions=_facts(common),
        questions=tuple(_question(passage, each, common, is_open=bool(unread)) for passage, each in asked),
        options=tuple(
            Option(
                letter=option.label, text=prose(option.tokens), formal=node and to_latex(_tried(node, asked[0][1].test))
            )
            for option, node in zip(statement.options, options, strict=True)
        ),
        uncertainties=tuple(dict.fromkeys(open_points)),
    )
    return problem, nodes


def _forms(demands: tuple[str, ...]) -> list[tuple[str, ...]]:
    """The demands on each answer that is wanted."""
    return [(), tuple(each for each in demands if each != EXACT_TOO)] if EXACT_TOO in demands else [demands]


def _cover(tokens: Tokens) -> list[Phrase]:
    while tokens and tokens[-1].text in (".", ":", "?") and tokens[-2:-1] and tokens[-2].text in _TRAILING:
        tokens = tokens[:-1]
    if tokens and tokens[-1].text in _TRAILING:
        tokens = (*tokens, Token("blank", LINE_BLANK, "", ""))
    return trusted(_grammar().cover(tokens, "clause"))


def _option(tokens: Tokens) -> Node | None:
    tokens = tokens[:-1] if tokens[-1].text in (".", ";", ",") else tokens
    found = [hoisted(node)[0] for node in _grammar().meanings(tokens, "option") if isinstance(node, Node)]
    plain = [naming.tidied(node) for node in found if not any(name.startswith("@") for name in symbols(node))]
    return plain[0] if plain else None


def _tried(option: Node, test: Node) -> Node:
    """What the question claims of an option. Said to lie somehow, an equation is a curve."""
    return said_of(test, apply("curve", option) if test != SUBJECT and is_a(option, "equal") else option)


def _facts(givens: dict[Node, str]) -> tuple[Fact, ...]:
    return tuple(Fact(formal=to_latex(node), source=source) for node, source in givens.items())


def _question(passage: Passage, asked: Asked, common: dict[Node, str], *, is_open: bool) -> Question:
    """Without all of its givens a question may have another answer, so none is sought."""
    return Question(
        label=passage.label,
        text=prose(passage.tokens),
        task="other" if is_open else "sketch" if asked.is_a_plot else "evaluate" if asked.targets else "choose",
        targets=tuple(map(to_latex, asked.targets)),
        conditions=_facts({node: source for node, source in asked.givens.items() if node not in common}),
        form=asked.form,
    )
