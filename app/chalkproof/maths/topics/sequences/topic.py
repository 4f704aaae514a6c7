"""The operators of sequences. Only dots unfold here: the solver and the checker each find terms their own way."""

from dataclasses import replace

from chalkproof.maths.topics.sequences.description import KINDS, STEPS, unclear
from chalkproof.maths.topics.sequences.dots import without_dots
from chalkproof.maths.topics.sequences.terms import name_of, position_of, term_at
from chalkproof.maths.topics.sequences.zeroth import from_position_one
from chalkproof.maths.topics.topic import Note, Setting, Topic
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, contains, flatten, is_a, number, symbols
from chalkproof.system.language import Words

_PATTERN = Words("Write the general term", "写出通项")


def _outermost_first(node: Node) -> Node:
    """1 · 2 ⋯ 9 is parsed as nested products, and only the outermost has all the terms."""
    if not isinstance(node, Apply) or not contains(node, "ellipsis"):
        return node
    parts = flatten(node, node.operator) if node.operator == "multiply" else node.arguments
    return without_dots(replace(node, arguments=tuple(map(_outermost_first, parts))))


def _as_partial_sums(given: Node) -> Node:
    """“The sum of the first n terms is S_n” names the partial sums."""
    for series, name in (children(given), children(given)[::-1]) if is_a(given, "equal") else ():
        if is_a(series, "sum") and name_of(name).isupper() and series.arguments[2:] == (number(1), position_of(name)):
            term, counter = series.arguments[:2]
            if name_of(term) and position_of(term) == counter:
                return apply("partial_sums", Symbol(name_of(name)), Symbol(name_of(term)))
            return apply("equal", name, series)
    return given


def _with_the_sole_sequence(setting: Setting) -> Setting:
    """“The common difference” belongs to the one sequence that the statement names."""
    marks = [given for given in setting.conditions if is_a(given, "sole_sequence")]
    if not marks:
        return setting
    rest = replace(setting, conditions=tuple(given for given in setting.conditions if given not in marks))
    standing_for = symbols(*marks)[0]
    named = symbols(*(given for given in rest.conditions if is_a(given, "sequence"))) or (standing_for,)
    if len(named) > 1:
        raise unclear()

    def change(node: Node) -> Node:
        if is_a(node, "index", *KINDS, *STEPS) and node.arguments[0] == Symbol(standing_for):
            return replace(node, arguments=(Symbol(named[0]), *node.arguments[1:]))
        return (
            term_at(named[0], position_of(node)) if isinstance(node, Symbol) and name_of(node) == standing_for else node
        )

    return rest if named == (standing_for,) else rest.rewritten(change)


def _unfold(setting: Setting) -> Setting:
    setting = from_position_one(_with_the_sole_sequence(setting))
    setting = replace(setting, conditions=tuple(map(_as_partial_sums, setting.conditions)))
    changes = {node: after for node in setting.nodes if (after := _outermost_first(node)) != node}
    if not changes:
        return setting
    task = "evaluate" if setting.task == "simplify" else setting.task
    bare = (
        (flatten(before, "greatest", "least")[0], flatten(after, "greatest", "least")[0])
        for before, after in changes.items()
    )
    notes = (*setting.notes, *(Note(_PATTERN, *pair) for pair in bare if pair[0] not in setting.options))
    return replace(setting.rewritten(lambda node: changes.get(node, node)), task=task, notes=notes)


TOPIC = Topic(
    {
        "sequence(a)": "a given: a_1, a_2, … is a sequence. A given in a_n, such as a_{n+1} = 2a_n, holds for all n",
        "sole_sequence(a)": "a given: a stands for the one sequence of the question, whatever its name",
        "arithmetic(a, d)": "a given: the sequence a is arithmetic, and the letter d is its common difference",
        "geometric(a, q)": "a given: the sequence a is geometric, and the letter q is its common ratio",
        "partial_sums(S, a)": "a given: S_n is the sum of the first n terms of the sequence a",
        "common_difference(a)": "of an arithmetic sequence",
        "common_ratio(a)": "of a geometric sequence",
    },
    _unfold,
)
