"""Puts the clauses of one part, with its stem, together as givens and targets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from chalkproof.maths.coordinates.cases import cases_of
from chalkproof.maths.coordinates.declarations import Declarations, is_name
from chalkproof.maths.coordinates.vocabulary import TERMS, uses_coordinates
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.tree import Node, apply, children, contains, is_a, substitute, symbols, walk
from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.algebra.meanings import SUBJECT, Clause, Goal, conjuncts
from chalkproof.reading.statements.chart import Phrase
from chalkproof.reading.statements.coordinates import naming
from chalkproof.reading.statements.coordinates.implied import spelled_out
from chalkproof.reading.statements.coordinates.meanings import DEFINITIONS_OF_I, SOME, THE, hoisted, some, with_equation
from chalkproof.reading.statements.tokens import prose
from chalkproof.spec import Uncertainty
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

_VERBS = ("find", "value", "solve", "simplify", "choose")
_CHOOSE = Goal("choose", (SUBJECT,))


@dataclass(frozen=True)
class Asked:
    # Each with the words that it came from.
    givens: dict[Node, str]
    # None, if it is the options that are to be judged.
    targets: tuple[Node, ...]
    form: tuple[str, ...]
    # What is claimed of each option, as SUBJECT.
    test: Node = SUBJECT
    # Whether the targets are only to be drawn.
    is_a_plot: bool = False

    def says_the_same_as(self, other: "Asked") -> bool:
        return (set(self.givens), self.targets, self.test) == (set(other.givens), other.targets, other.test)


def ask(
    phrases: Sequence[Phrase], options: Sequence[Node | None], language: Language
) -> tuple[list[Asked], list[Uncertainty]]:
    """The question, if there is one. Of a phrase's meanings, those that make no sense give way; others are a doubt."""
    sources = [prose(phrase.tokens) for phrase in phrases]
    alternatives = [_most_explicit(phrase) for phrase in phrases]
    clauses = [meanings[0] for meanings in alternatives]
    best, doubted = _assemble(clauses, sources, options, language), []
    for place, meanings in enumerate(alternatives):
        for meaning in meanings[1:]:
            changed = [*clauses[:place], meaning, *clauses[place + 1 :]]
            other = _assemble(changed, sources, options, language)
            if not other or (best and best.says_the_same_as(other)) or not _makes_sense(other):
                continue
            if best and _makes_sense(best):
                doubted.append(doubts.ambiguous(phrases[place].tokens, language))
            else:
                best, clauses = other, changed
    if best and not best.is_a_plot and (fault := _fault_in(best)):
        doubted.append(doubts.missing(fault, language))
    return [best] if best else [], doubted


def _most_explicit(phrase: Phrase) -> list[Clause]:
    """A reading that must look elsewhere for its subject loses, and so does one that asks for more things."""
    clauses = [meaning for meaning in phrase.meanings if isinstance(meaning, Clause)]
    costs = [
        (sum(name.startswith(THE) for name in symbols(*each.givens, *each.shown, *_targets(each))), len(_targets(each)))
        for each in clauses
    ]
    return [clause for clause, cost in zip(clauses, costs, strict=True) if cost == min(costs)]


def _targets(clause: Clause) -> list[Node]:
    return [target for goal in clause.goals if goal.verb in _VERBS and goal != _CHOOSE for target in goal.targets]


def _fault_in(asked: Asked) -> Words | None:
    """Why the reading is beyond coordinates, as one with the curve y = ln x is; another reader may do better."""
    try:
        for target in asked.targets:
            cases_of(list(asked.givens), target)
    except UndefinedError:
        return None
    except ChalkproofError as error:
        return error.words if uses_coordinates((*asked.givens, *asked.targets)) else None
    return None


def _makes_sense(asked: Asked) -> bool:
    try:
        return all(cases_of(list(asked.givens), target) for target in asked.targets)
    except ChalkproofError:
        return False


def _assemble(
    clauses: Sequence[Clause], sources: Sequence[str], options: Sequence[Node | None], language: Language
) -> Asked | None:
    goals = [goal for clause in clauses for goal in clause.goals if goal != _CHOOSE]
    if any(goal.verb not in _VERBS and not _is_plot(goal) for goal in goals):
        return None
    is_a_plot = bool(goals) and all(map(_is_plot, goals)) and not options
    if is_a_plot:
        clauses = [replace(each, goals=tuple(replace(goal, verb="find") for goal in each.goals)) for each in clauses]
    try:
        givens, targets = _separated(clauses, sources)
    except naming.Unclear:
        return None
    test: Node = SUBJECT
    if [goal.verb for goal in goals] == ["choose"] and options:
        test, targets = targets[0], []
    if not (targets or (options and givens)) or any(name[0] == "@" for name in symbols(*givens, *targets)):
        return None
    givens |= {
        node: ""
        for node in naming.conventions(list(givens), targets, is_chinese=language == "zh")
        if node not in givens
    }
    form = tuple(dict.fromkeys(demand for clause in clauses for demand in clause.form if demand != "as_fraction()"))
    return Asked(givens, tuple(_in_a_basis(target, list(givens), options) for target in targets), form, test, is_a_plot)


def _is_plot(goal: Goal) -> bool:
    return (
        goal.verb == "sketch"
        and bool(goal.targets)
        and all(contains(each, "point", "vector", "polygon") for each in goal.targets)
    )


def _separated(clauses: Sequence[Clause], sources: Sequence[str]) -> tuple[dict[Node, str], list[Node]]:
    """Raises Unclear."""
    everything = [node for clause in clauses for node in (*clause.givens, *clause.shown, *_targets(clause))]
    lacks_a_curve = not any(name.startswith(SOME) for name in symbols(*everything))
    lacks_a_curve &= not any(
        is_a(inner, "equal") and is_a(inner.arguments[1], "curve") for node in everything for inner in walk(node)
    )
    lacks_a_curve &= THE in "".join(symbols(*everything))
    rows = []
    for clause in clauses:
        said = [_as_curve(node) if lacks_a_curve else node for node in clause.givens]
        plotted = [target for goal in clause.goals if _is_plot(goal) for target in goal.targets]
        lifted = [hoisted(node) for node in (*said, *clause.shown, *plotted, *_targets(clause))]
        if not all(_is_a_thing(node) for node, _ in lifted[len(said) : len(said) + len(clause.shown)]):
            raise naming.Unclear
        own = (part for node, _ in lifted[: len(said)] for part in conjuncts(node))
        targets = [apply("@target", node) for node, _ in lifted[len(lifted) - len(_targets(clause)) :]]
        rows.append([*(claim for _, claims in lifted for claim in claims), *own, *targets])
    rows = naming.resolved(spelled_out(rows))
    nodes = [node for row in rows for node in row]
    names = naming.names_for(nodes)
    pairs = [(node, source) for row, source in zip(rows, sources, strict=True) for node in row]
    pairs += [(node, "") for node in naming.kinds_of_unnamed(nodes)]
    found: dict[Node, str] = {}
    for node, source in pairs:
        found.setdefault(naming.tidied(substitute(node, names)), source)
    givens = {node: source for node, source in found.items() if not is_a(node, "@target") and not _is_idle(node)}
    return givens, [children(node)[0] for node in found if is_a(node, "@target")]


def _is_idle(given: Node) -> bool:
    return given in DEFINITIONS_OF_I or (is_a(given, "equal") and given.arguments[0] == given.arguments[1])


def _as_curve(given: Node) -> Node:
    """A bare equation is the curve that “the centre” or “the slope” belongs to."""
    if is_a(given, "equal") and {"x", "y"} <= set(symbols(given)) and not contains(given, "point", "tuple"):
        return hoisted(some("curve", with_equation(given)))[1][0]
    return given


def _is_a_thing(node: Node) -> bool:
    return is_name(node) or is_a(node, *TERMS, "vector")


def _in_a_basis(target: Node, givens: Sequence[Node], options: Sequence[Node | None]) -> Node:
    """With no axes, a vector is given by the two that the options, or else the givens, have names for."""
    if not contains(target, "vector") or contains(
        target, "abs", "dot", *TERMS, "in_terms_of", "greatest", "least", "range"
    ):
        return target
    if Declarations.of(givens, (target,)).is_anchored:
        return target
    offered = [inner for option in options if option for inner in walk(option) if is_a(inner, "vector")]
    named = [inner for given in givens for inner in walk(given) if is_a(inner, "vector") and is_name(inner)]
    basis = list(dict.fromkeys(offered or named))
    return apply("in_terms_of", target, *basis) if len(basis) == 2 else target
