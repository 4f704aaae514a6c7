"""A bound on x that stands beside a function's formula is its domain, and says nothing of any other x."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.topics.functions.operators import NAMES
from chalkproof.maths.tree import Node, Symbol, apply, children, contains, is_a, symbols, walk
from chalkproof.reading.statements.algebra.asks import Given, Settled
from chalkproof.reading.statements.algebra.meanings import CLASH, Clause, both, conjuncts
from chalkproof.reading.statements.chart import Phrase

_OPENS_A_CASE = ("当", "若", "如", "对", "时")


class _Said(NamedTuple):
    node: Node
    phrase: int
    role: str
    is_worded: bool = False


def with_stated_domains(phrases: Sequence[Phrase], ends: Sequence[str]) -> list[Phrase]:
    """Makes one given of “f(x) = x² for x > 0”, and of “for x > 0, f(x) = x²”."""
    sentences: list[list[_Said]] = [[]]
    for index, phrase in enumerate(phrases):
        sentences[-1] += _said_in(phrase, index)
        if phrase.tokens[-1].text in ends:
            sentences.append([])
    changes = {said: node for sentence in sentences for said, node in _paired(sentence)}
    formulas = [said for sentence in sentences for said in sentence if said.role == "formula"]
    heads = [children(said.node)[0] for said in formulas if _varies(said.node) and said not in changes]
    # Beside a formula that holds everywhere, a second one is an equation.
    if any(children(said.node)[0] in heads for said in formulas if said in changes):
        return list(phrases)
    return [
        _changed(phrase, {said.node: node for said, node in changes.items() if said.phrase == index})
        for index, phrase in enumerate(phrases)
    ]


def _said_in(phrase: Phrase, index: int) -> list[_Said]:
    clause = phrase.meanings[0] if len(phrase.meanings) == 1 else None
    if not isinstance(clause, Clause) or clause.goals or clause.shown:
        return [_Said(apply("and"), index, "other")]
    is_a_case = any(token.text in _OPENS_A_CASE for token in (phrase.tokens[0], phrase.tokens[-1]))
    has_a_formula = any(map(_is_formula, clause.givens))
    is_worded = phrase.tokens[0].text in ("for", "where", "when", "if")
    return [_Said(node, index, _role(node, has_a_formula or not is_a_case), is_worded) for node in clause.givens]


def _role(node: Node, may_bound: bool) -> str:
    if _is_formula(node):
        return "other" if contains(node, "piecewise") else "formula"
    is_a_bound = is_a(node, "in", "and", "or", "not_equal", *INEQUALITIES) and not contains(node, "equal", "call")
    return "bound" if may_bound and is_a_bound and len(symbols(node)) == 1 else "other"


def _is_formula(node: Node) -> bool:
    if not is_a(node, "equal") or not is_a(head := node.arguments[0], "call"):
        return False
    is_plain = len(head.arguments) == 2 and all(isinstance(part, Symbol) for part in head.arguments)
    return is_plain and not contains(node.arguments[1], "call")


def _letter(formula: Node) -> str:
    return symbols(children(children(formula)[0])[1])[0]


def _varies(formula: Node) -> bool:
    return _letter(formula) in symbols(children(formula)[1])


def _paired(sentence: Sequence[_Said]) -> Iterator[tuple[_Said, Node | None]]:
    """What each formula becomes, and None for each bound that it takes in."""
    runs = [list(run) for _, run in groupby(sentence, key=lambda said: said.role)]
    varying = [children(said.node)[0] for said in sentence if said.role == "formula" and _varies(said.node)]
    while len(runs) > 1:
        first = runs.pop(0)
        if {first[0].role, runs[0][0].role} != {"formula", "bound"}:
            continue
        is_leading = first[0].role == "bound"
        formulas, bounds = (runs[0], first) if is_leading else (first, runs[0])
        limited = formulas if is_leading else formulas[-1:]
        letters = {*(_letter(said.node) for said in limited), *symbols(*(said.node for said in bounds))}
        if len(letters) > 1 or any(children(said.node)[0] not in varying for said in limited):
            continue
        runs.pop(0)
        if not (claims := [said.node for said in bounds if not is_a(children(said.node)[-1], "reals")]):
            continue
        for said in limited:
            head, rule = children(said.node)
            yield said, apply("equal", head, apply("piecewise", rule, both(*claims)))
        # In “f(x) = … and g(x) = … for x > 0” the bound may be meant for both.
        is_open = limited != formulas and bounds[0].is_worded and not is_a(bounds[0].node, "not_equal")
        yield from ((said, CLASH if is_open else None) for said in bounds)


def _changed(phrase: Phrase, changes: dict[Node, Node | None]) -> Phrase:
    if not changes or not isinstance(clause := phrase.meanings[0], Clause):
        return phrase
    givens = tuple(node for given in clause.givens if (node := changes.get(given, given)) is not None)
    return replace(phrase, meanings=(replace(clause, givens=givens),))


def as_plain_formulas(targets: tuple[Node, ...], givens: list[Given]) -> Settled:
    """The formula for f(g(x)) is asked for wherever it has a value, so it needs no cases."""
    heads = [children(g.node)[0] for g in givens if _is_formula(g.node) and _varies(g.node)]
    are_formulas = all(symbols(t) and contains(t, "call") and not contains(t, *NAMES) for t in targets)
    if len(set(heads)) < len(givens) or not are_formulas:
        return targets, givens
    plain = []
    for head, given in zip(heads, givens, strict=True):
        if is_a(cases := children(given.node)[1], "piecewise") and len(cases.arguments) == 2:
            rule, bound = cases.arguments
            bounds = conjuncts(bound) if any(head in walk(target) for target in targets) else ()
            plain += [Given(node, given.said) for node in (apply("equal", head, rule), *bounds)]
        else:
            plain.append(given)
    return targets, plain
