"""Sorts the givens of a question about sequences: kinds, rules that hold for every n, and the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from chalkproof.maths.errors import UnsupportedError
from chalkproof.maths.operators import INEQUALITIES, NUMBER_SETS
from chalkproof.maths.topics.sequences.terms import name_of, position_of, term_at, terms_in, with_open_positions
from chalkproof.maths.topics.topic import Setting
from chalkproof.maths.tree import (
    Node,
    Number,
    Symbol,
    apply,
    children,
    contains,
    flatten,
    is_a,
    number,
    substitute,
    symbols,
    transform,
    walk,
)
from chalkproof.system.language import Words

N = Symbol("n")
KINDS = ("arithmetic", "geometric")
STEPS = {"common_difference": "arithmetic", "common_ratio": "geometric"}
_CASES = 4
_DECLARATIONS = (*KINDS, "sequence", "partial_sums")


class Progression(NamedTuple):
    kind: str
    step: Symbol
    """The letter for its common difference or ratio."""


class Rule(NamedTuple):
    claim: Node
    start: int
    """The first n for which it holds."""


@dataclass(frozen=True)
class Description:
    names: tuple[str, ...]
    """Of all sequences, those of partial sums too."""
    progressions: Mapping[str, Progression]
    sums: Mapping[str, str]
    """The sequence that each sequence of partial sums adds up."""
    rules: tuple[Rule, ...]
    bounds: tuple[Node, ...]
    """Inequalities that hold for every n."""
    facts: tuple[Node, ...]
    targets: tuple[Node, ...]

    @cached_property
    def formulas(self) -> dict[str, Node]:
        """The general term of each sequence whose rule gives it outright."""
        found = {}
        for claim, start in self.rules:
            term, formula = children(claim)
            own = tuple(name for name in self.names if self.sums.get(name, name) == name_of(term))
            if start == 1 and own and term == term_at(name_of(term), N) and not terms_in(formula, own):
                found[name_of(term)] = formula
        return found

    @cached_property
    def recurrences(self) -> dict[str, Rule]:
        """The rule of each other sequence. It may speak of that sequence and its sums, and of no other."""
        found: dict[str, Rule] = {}
        for rule in self.rules:
            term, formula = children(rule.claim)
            if self.formulas.get(name_of(term)) == formula:
                continue
            name, *others = {self.sums.get(name_of(each), name_of(each)) for each in terms_in(rule.claim, self.names)}
            if others or name in (*found, *self.formulas) or contains(rule.claim, "sum", "product"):
                raise unclear()
            found[name] = rule
        return found

    def positions(self, *nodes: Node) -> tuple[str, ...]:
        """The letters that stand for positions, such as the m of S_m."""
        return position_letters(nodes, self.names)

    def plain(self, node: Node) -> Node:
        """The tree with letters for the common differences and ratios, and with a_m as a term at m."""

        def change(inner: Node) -> Node:
            if not is_a(inner, *STEPS):
                return inner
            progression = self.progressions.get(symbols(inner)[0])
            if progression is None or progression.kind != STEPS[inner.operator]:
                raise unclear()
            return progression.step

        return with_open_positions(transform(node, change), self.names)


def unclear() -> UnsupportedError:
    return UnsupportedError(
        "UNSUPPORTED", Words("I cannot tell how the sequence is defined.", "无法确定该数列是如何定义的。")
    )


def position_letters(nodes: tuple[Node, ...], names: tuple[str, ...]) -> tuple[str, ...]:
    inner = [part for node in nodes for part in walk(node)]
    places = [position_of(part) for part in inner if name_of(part) in names]
    places += [end for part in inner if is_a(part, "sum", "product") for end in part.arguments[2:]]
    return tuple(name for name in symbols(*places) if name in symbols(*nodes))


def describe(setting: Setting) -> Description | None:
    """None if the question is not about sequences."""
    declared: list[Node] = [given for given in setting.conditions if is_a(given, *_DECLARATIONS)]
    givens = [given for given in setting.conditions if given not in declared]
    declared = declared or _implied_kinds(givens)
    indexed = (children(inner)[0] for given in givens for inner in walk(given) if is_a(inner, "index"))
    names = symbols(*(children(given)[0] for given in declared), *indexed)
    if not names:
        return None
    sums = {symbols(given)[0]: symbols(given)[1] for given in declared if is_a(given, "partial_sums")}
    names = tuple(dict.fromkeys((*names, *sums.values())))
    own = [name for name in names if name != "S"]
    if "S" not in sums and len(own) == 1 and any(terms_in(node, ("S",)) for node in setting.nodes):
        names, sums = (*own, "S"), {**sums, "S": own[0]}
    outline = Description(names, _progressions(declared, givens, names), sums, (), (), (), ())
    givens = [plain for given in givens if len(set(children(plain := outline.plain(given)))) > 1]
    return _as_progressions(_sorted(outline, givens, tuple(map(outline.plain, setting.targets))))


def _implied_kinds(givens: list[Node]) -> list[Node]:
    """A sequence that is said to have a common ratio is geometric, though nobody calls it so."""
    steps = dict.fromkeys(inner for given in givens for inner in walk(given) if is_a(inner, *STEPS))
    letters = {"common_difference": Symbol("d"), "common_ratio": Symbol("q")}
    return [apply(STEPS[step.operator], step.arguments[0], letters[step.operator]) for step in steps]


def _as_progressions(description: Description) -> Description:
    """For an arithmetic or geometric sequence a rule says no more than its first few cases do."""
    sums, progressions = description.sums, description.progressions
    cases, rules = [], []
    for rule in description.rules:
        if all(
            sums.get(name_of(term), name_of(term)) in progressions for term in terms_in(rule.claim, description.names)
        ):
            cases += [substitute(rule.claim, {N.name: number(rule.start + later)}) for later in range(_CASES)]
        else:
            rules.append(rule)
    signs = [_of_every_term(bound, progressions) for bound in description.bounds]
    bounds = tuple(bound for bound, facts in zip(description.bounds, signs, strict=True) if not facts)
    plain = replace(description, rules=tuple(rules))
    for bound in bounds:
        # Any other bound would be left out of account, and might be all that decides between two answers.
        if [term_at(name, N) for name in plain.recurrences if terms_in(bound, (name,))] != terms_in(bound, plain.names):
            raise unclear()
    cases += [substitute(bound, {N.name: number(1)}) for bound in bounds]
    facts = (*description.facts, *cases, *(fact for facts in signs for fact in facts))
    return replace(description, rules=tuple(rules), bounds=bounds, facts=facts)


def _of_every_term(bound: Node, progressions: Mapping[str, Progression]) -> tuple[Node, ...]:
    """What it takes for a progression to be positive, negative, rising or falling throughout."""
    term, other = children(bound)[:2]
    if name_of(term) not in progressions:
        return ()
    kind, step = progressions[name_of(term)]
    first, zero = substitute(bound, {N.name: number(1)}), number(0)
    if not is_a(bound, "greater", "less") or (other != zero and name_of(other) != name_of(term)):
        raise unclear()
    if kind == "geometric":
        return first, apply("greater", step, zero)
    return (first, apply(f"{bound.operator}_equal", step, zero)) if other == zero else (first,)


def _progressions(declared: Sequence[Node], givens: list[Node], names: tuple[str, ...]) -> dict[str, Progression]:
    # In “a, b, c, d is arithmetic” the d is a term.
    listed = [children(given)[1] for given in givens if is_a(given, "equal") and name_of(children(given)[0]) in names]
    taken = {node.name for node in listed if isinstance(node, Symbol)}
    found: dict[str, Progression] = {}
    for given in (given for given in declared if is_a(given, *KINDS)):
        name, usual = symbols(given)[0], symbols(given)[-1]
        if name in found and found[name].kind != given.operator:
            raise unclear()
        letter = f"{usual}_{name}" if usual in taken or usual == name else usual
        found.setdefault(name, Progression(given.operator, Symbol(letter)))
        taken.add(usual)
    return found


def _sorted(outline: Description, givens: list[Node], targets: tuple[Node, ...]) -> Description:
    names = outline.names
    is_asked = any(N in flatten(target, "greatest", "least") for target in targets)
    givens = [_at_first_step(given, names) for given in givens]
    general = [g for g in givens if N.name in position_letters((g,), names) and _is_general(g, outline, is_asked)]
    particular = tuple(given for given in givens if given not in general)
    is_running = not is_asked and N.name not in position_letters(particular, names)
    about_n = [given for given in givens if is_running and symbols(given) == (N.name,)]
    equations = [given for given in general if is_a(given, "equal")]
    limits = [given for given in about_n if not contains(given, *NUMBER_SETS)]
    return replace(
        outline,
        rules=tuple(Rule(claim, _start(claim, equations, limits, outline)) for claim in equations),
        bounds=tuple(given for given in general if given not in equations),
        facts=tuple(given for given in givens if given not in (*general, *about_n)),
        targets=targets,
    )


def _at_first_step(given: Node, names: tuple[str, ...]) -> Node:
    """A rule for every m and n, such as a_{m+n} = a_m a_n, says for m = 1 how to go on."""
    places = {frozenset(symbols(position_of(term))) for term in terms_in(given, names)}
    is_double = is_a(given, "equal") and {frozenset("mn"), frozenset("m"), frozenset("n")} == places
    return substitute(given, {"m": number(1)}) if is_double else given


def _is_general(given: Node, outline: Description, is_asked: bool) -> bool:
    """Whether a given with n in it holds for every n, as a_n = 2n does, and not for one, as S_n = 100 does."""
    if not is_a(given, "equal"):
        return not is_asked and is_a(given, "not_equal", *INEQUALITIES, "and")
    moving = [term for term in terms_in(given, outline.names) if N.name in symbols(position_of(term))]
    sums = [inner for inner in walk(given) if is_a(inner, "sum", "product")]
    has_bare_n = N.name in symbols(transform(given, lambda inner: Number("1") if inner in (*moving, *sums) else inner))
    if len(moving) + len(sums) == 1:
        return has_bare_n and (not is_asked or bool({*moving, *sums} & set(given.arguments)))
    owners = {outline.sums.get(name_of(term), name_of(term)) for term in moving}
    return not (owners <= set(outline.progressions) and is_asked)


def _start(claim: Node, equations: Sequence[Node], limits: list[Node], outline: Description) -> int:
    """A rule starts where all its terms exist, or later if the statement says so."""
    back = 0
    for term in terms_in(claim, outline.names):
        match children(position_of(term)):
            case (Symbol("n"), step) if is_a(step, "negate") and isinstance(size := step.arguments[0], Number):
                back = max(back, int(size.value))
    start = back + 1
    for limit in limits:
        if (
            not is_a(limit, "greater", "greater_equal")
            or limit.arguments[0] != N
            or not isinstance(limit.arguments[1], Number)
        ):
            raise unclear()
        first = int(limit.arguments[1].value) + (limit.operator == "greater")
        if (
            len(equations) > 1
            and first > start
            and not back
            and all(not contains(each, "negate") for each in equations)
        ):
            raise unclear()
        start = max(start, first) if back or len(equations) == 1 else start
    return start


def first_term(name: str) -> Node:
    return term_at(name, 1)


def is_counting(letter: str) -> Node:
    return apply("in", Symbol(letter), apply("positive", apply("naturals")))
