"""Reads one passage, a stem or a part, into what it gives and what it asks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Node, is_a, symbols
from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.algebra.meanings import CLASH, REWRITINGS, Clause
from chalkproof.reading.statements.algebra.references import letters_in
from chalkproof.reading.statements.algebra.stated_domains import with_stated_domains
from chalkproof.reading.statements.chart import Phrase
from chalkproof.reading.statements.tokens import Tokens, prose
from chalkproof.spec import Uncertainty
from chalkproof.system.language import Language

_SENTENCE_ENDS = (".", ";", "?", "!")
_BOUNDARIES = (*_SENTENCE_ENDS, ",", ":", "(", ")", "and", "then", "并", "则")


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
    sentences: list[list[Clause]] = [[]]
    for phrase in with_stated_domains(trusted(cover), _SENTENCE_ENDS):
        if (clause := _clause_of(phrase)) is None:
            reading.uncertainties += _not_read(phrase, language)
            continue
        if _happens_again(clause, sentences):
            reading.uncertainties += _not_read(phrase, language)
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
    # In “the mode of 1, 1, 2 is ____ and the median is ____” the data serve both.
    reading.shared += Clause(tuple(given for ask in reading.asks for given in ask.givens if is_a(given, "data")))
    return reading


def _happens_again(clause: Clause, earlier: Sequence[Sequence[Clause]]) -> bool:
    """A fact that is said twice is one fact, but a second draw or throw is another event."""
    told = (clause, *(each for sentence in earlier for each in sentence))
    is_a_draw = [not each.goals and any(is_a(given, "draws") for given in each.givens) for each in told]
    return is_a_draw[0] and any(is_a_draw[1:])


def trusted(cover: Sequence[Phrase]) -> list[Phrase]:
    """The cover with the scraps beside unread words counted as unread too.

    In "求 x² + 1 的最小值" the words "求 x² + 1" make a clause, but not one that the statement says.
    """
    doubted = [not phrase.meanings for phrase in cover]
    for index in range(1, len(cover)):
        doubted[index - 1] |= _is_answered(cover[index - 1], cover[index])
    for index in range(1, len(cover)):
        doubted[index] |= doubted[index - 1] and not _is_boundary(cover[index])
    for index in reversed(range(len(cover) - 1)):
        is_opening = index == 0 or _is_boundary(cover[index - 1])
        stands = _stands_alone(cover[index]) or (is_opening and _is_an_order(cover[index]))
        doubted[index] |= doubted[index + 1] and not stands
    phrases: list[Phrase] = []
    for is_doubted, run in groupby(zip(doubted, cover, strict=True), key=lambda pair: pair[0]):
        found = [phrase for _, phrase in run]
        phrases += [Phrase(tuple(token for each in found for token in each.tokens), ())] if is_doubted else found
    return phrases


def _is_answered(phrase: Phrase, following: Phrase) -> bool:
    """“The range of f is” asks nothing when “f(x) > 0” comes next; “for what x is” still does."""
    clause = _clause_of(phrase)
    is_open = clause is not None and bool(clause.goals) and phrase.tokens[-1].text in ("is", "是", "为")
    return is_open and phrase.tokens[0].text != "for" and following.tokens[0].kind == "maths"


def _is_boundary(phrase: Phrase) -> bool:
    return len(phrase.tokens) == 1 and phrase.tokens[0].text in _BOUNDARIES


def _stands_alone(phrase: Phrase) -> bool:
    """Punctuation, a demand, or givens that are written out as formulas."""
    clause = _clause_of(phrase)
    if clause is None or clause.goals or _is_boundary(phrase):
        return _is_boundary(phrase)
    written = [token.node for token in phrase.tokens]
    return bool(clause.form or clause.givens) and all(given in written for given in clause.givens)


def _is_an_order(phrase: Phrase) -> bool:
    """“Solve E” and “Factorise” ask the same whatever follows; “Find” does not."""
    clause = _clause_of(phrase)
    return clause is not None and any(goal.verb in ("solve", *REWRITINGS) for goal in clause.goals)


def _clause_of(phrase: Phrase) -> Clause | None:
    if len(phrase.meanings) != 1 or not isinstance(clause := phrase.meanings[0], Clause):
        return None
    return None if CLASH.name in symbols(*clause.givens) else clause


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
