"""Reads one passage, a stem or a part, into what it gives and what it asks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Node, symbols
from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.algebra.meanings import CLASH, Clause
from chalkproof.reading.statements.algebra.references import letters_in
from chalkproof.reading.statements.chart import Phrase
from chalkproof.reading.statements.tokens import Tokens, prose
from chalkproof.spec import Uncertainty
from chalkproof.system.language import Language

_SENTENCE_ENDS = (".", ";", "?", "!")


@dataclass
class Reading:
    shared: Clause = field(default_factory=Clause)
    """What holds throughout the passage."""
    asks: list[Clause] = field(default_factory=list)
    """A clause for each goal, with what is said for that goal alone."""
    sources: dict[Node, str] = field(default_factory=dict)
    """The words that each given came from."""
    uncertainties: list[Uncertainty] = field(default_factory=list)


def read_passage(cover: Sequence[Phrase], language: Language) -> Reading:
    reading = Reading()
    clauses = [_clause_of(phrase) for phrase in cover]
    sentences: list[list[Clause]] = [[]]
    for index, (phrase, clause) in enumerate(zip(cover, clauses, strict=True)):
        if clause is None:
            reading.uncertainties += _not_read(phrase, language)
            continue
        if None in clauses[max(0, index - 1) : index + 2] and _may_be_cut_short(clause):
            clause = replace(clause, goals=())
        reading.sources |= {given: _source(given, phrase.tokens) for given in (*clause.givens, *clause.shown)}
        sentences[-1].append(clause)
        if phrase.tokens[-1].text in _SENTENCE_ENDS or phrase.tokens[-1].kind == "blank":
            sentences.append([])
    for sentence in sentences:
        loose = _total(clause for clause in sentence if not clause.goals)
        asks = [replace(clause, goals=(goal,)) + loose for clause in sentence for goal in clause.goals]
        reading.asks += asks
        if not asks:
            reading.shared += loose
    return reading


def _clause_of(phrase: Phrase) -> Clause | None:
    if len(phrase.meanings) != 1 or not isinstance(clause := phrase.meanings[0], Clause):
        return None
    return None if CLASH.name in symbols(*clause.givens) else clause


def _may_be_cut_short(clause: Clause) -> bool:
    """Beside unread words, "Find" or "求 x² + 1" is only the start of a question, such as one for a minimum."""
    return any(goal.verb in ("find", "value") for goal in clause.goals) and not clause.givens


def _not_read(phrase: Phrase, language: Language) -> list[Uncertainty]:
    if len(phrase.meanings) < 2:
        return doubts.not_understood(phrase.tokens, language)
    readings = (_formulas(meaning) for meaning in phrase.meanings if isinstance(meaning, Clause))
    return [doubts.ambiguous(phrase.tokens, language, list(dict.fromkeys(filter(None, readings))))]


def _formulas(clause: Clause) -> str:
    nodes = (*clause.givens, *clause.shown, *(target for goal in clause.goals for target in goal.targets))
    return ", ".join(f"${to_latex(node)}$" for node in nodes if symbols(node) == letters_in(node))


def _source(given: Node, tokens: Tokens) -> str:
    return prose(next(([token] for token in tokens if token.node == given), tokens))


def _total(clauses: Iterable[Clause]) -> Clause:
    return sum(clauses, Clause())
