"""A sequence that starts at a_0, restated as one that starts at a_1."""

from dataclasses import replace
from fractions import Fraction

from chalkproof.maths.numeric import evaluate, holds
from chalkproof.maths.topics.sequences.description import N
from chalkproof.maths.topics.sequences.terms import name_of, position_of, term_at, terms_in
from chalkproof.maths.topics.topic import Note, Setting
from chalkproof.maths.tree import Node, children, contains, is_a, number, substitute, symbols, transform
from chalkproof.system.language import Words

_FIRST_USE = Words("Use the rule once, with the term at position 0", "把第 0 项代入递推公式")


def from_position_one(setting: Setting) -> Setting:
    """The value of a_0 gives way to what the rule makes of it. Sums are left alone: they may or may not hold a_0."""
    equations = [given for given in setting.conditions if is_a(given, "equal")]
    starts = [given for given in equations if name_of(term := children(given)[0]) and position_of(term) == number(0)]
    rules = [given for given in equations if N.name in symbols(given)]
    if len(starts) != 1 or len(rules) != 1 or any(contains(n, "sum") or terms_in(n, ("S",)) for n in setting.nodes):
        return setting
    (zeroth, value), rule = children(starts[0]), rules[0]
    name, others = name_of(zeroth), [node for node in setting.nodes if node != starts[0]]
    terms = terms_in(rule, (name,))
    if len(terms) < 2 or any(symbols(position_of(term)) != (N.name,) for term in terms):
        return setting
    if any(zeroth in terms_in(node, (name,)) for node in others):
        return setting
    first = -min(evaluate(position_of(term), {N.name: Fraction(0)}) for term in terms)
    if not all(holds(given, {N.name: first}) for given in setting.conditions if symbols(given) == (N.name,)):
        return setting

    def at_first(node: Node) -> Node:
        if node not in terms:
            return node
        position = evaluate(position_of(node), {N.name: first})
        return term_at(name, number(position)) if position else value

    used = substitute(transform(rule, at_first), {N.name: number(first)})
    conditions = tuple(used if given == starts[0] else given for given in setting.conditions)
    return replace(setting, conditions=conditions, notes=(*setting.notes, Note(_FIRST_USE, starts[0], used)))
