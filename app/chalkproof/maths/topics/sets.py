"""Sets by name, the universal set, and sets that are a formula's domain."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from chalkproof.maths.domain import restrictions
from chalkproof.maths.operators import SETS
from chalkproof.maths.topics.topic import Setting, Topic
from chalkproof.maths.tree import (
    Apply,
    Node,
    Number,
    Symbol,
    apply,
    children,
    contains,
    flatten,
    is_a,
    joined,
    substitute,
    symbols,
    walk,
)

OPERATIONS = ("union", "intersection", "difference", "complement")
INCLUSIONS = ("subset", "subset_equal", "proper_subset", "superset", "superset_equal")
MEASURES = ("cardinality", "member_sum", "subset_count")
OF_A_NUMBER = ("divisors", "prime_factors")
WHOLE = ("integers", "naturals", "primes")
_STANDARD = {"R": apply("reals"), "Z": apply("integers"), "N": apply("naturals")}
# Claims with these can change at every whole number.
_STEPWISE = (*WHOLE, "rationals", "mod", "gcd", "lcm", "floor", "ceiling", "factorial", "binomial", "permutations")

Definitions = Mapping[str, Node]


def is_set(node: Node, names: Definitions) -> bool:
    return is_a(node, *SETS, *OF_A_NUMBER) or (isinstance(node, Symbol) and node.name in names)


def definitions(conditions: Sequence[Node]) -> dict[str, Node]:
    """The set that each name stands for, in order. A later equation for the same name is a condition."""
    names: dict[str, Node] = {}
    for name, meaning in (condition.arguments for condition in conditions if is_a(condition, "equal")):
        is_a_name = isinstance(name, Symbol) and is_set(meaning, names) and not contains(meaning, "index")
        if is_a_name and symbols(name)[0] not in (*names, *symbols(written_out(meaning, names))):
            names[symbols(name)[0]] = meaning
    return names


def written_out(node: Node, names: Definitions) -> Node:
    """The tree with each name replaced by its set."""
    for _ in names:
        node = substitute(node, names)
    return node


def other_conditions(conditions: Sequence[Node], names: Definitions) -> list[Node]:
    defining = [apply("equal", Symbol(name), meaning) for name, meaning in names.items()]
    return [given for given in conditions if given not in defining and not is_a(given, "universal_set")]


def is_about_sets(setting: Setting) -> bool:
    """Whether sets are the matter of the question, and not only a way to write a range."""
    asked = (*setting.targets, *(option for option in setting.options if option and setting.task == "choose"))
    return (
        bool(definitions(setting.conditions))
        or any(contains(given, *INCLUSIONS) for given in setting.conditions)
        or any(contains(node, *INCLUSIONS, *MEASURES, *OF_A_NUMBER) or is_a(node, *OPERATIONS) for node in asked)
        or any(is_extreme_member(inner) for node in asked for inner in walk(node))
    )


def is_extreme_member(node: Node) -> bool:
    """Whether this is the largest or smallest of a set of whole numbers."""
    return is_a(node, "max", "min") and len(node.arguments) == 1 and contains(node, *WHOLE, *OF_A_NUMBER)


def is_whole(letter: str, claims: Sequence[Node]) -> bool:
    """Whether one of the claims makes the letter an integer."""
    kinds = (claim.arguments[1] for claim in claims if is_a(claim, "in") and claim.arguments[0] == Symbol(letter))
    return any(is_a(flatten(kind, "positive")[0], *WHOLE) for kind in kinds)


def is_stepwise(claim: Node) -> bool:
    return contains(claim, *_STEPWISE)


def claims_of(builder: Apply) -> tuple[Node, ...]:
    return tuple(claim for claim in flatten(builder.arguments[0], "and") if not _is_real(claim))


def hidden_letters(builder: Apply) -> list[str]:
    """The letters that run through values to make the members, as n does in {x | x = 2n, n ∈ Z}."""
    claims, own = flatten(builder.arguments[0], "and"), symbols(builder.arguments[1])
    ranging = [claim.arguments[0] for claim in claims if is_a(claim, "in")]
    if own == ("y",) and "x" in symbols(*claims):
        ranging.append(Symbol("x"))
    return list(dict.fromkeys(node.name for node in ranging if isinstance(node, Symbol) and node.name not in own))


def parameters(*nodes: Node) -> list[str]:
    """The letters of written-out sets that stand for fixed numbers."""
    hidden = {name for n in nodes for inner in walk(n) if is_a(inner, "set_builder") for name in hidden_letters(inner)}
    return [name for name in symbols(*nodes) if name not in hidden]


def reach(claims: Sequence[Node]) -> int:
    """How far from the origin to look for points with whole coordinates."""
    sizes = (inner.value for claim in claims for inner in walk(claim) if isinstance(inner, Number))
    return 2 * int(max(sizes, default=0)) + 6


def as_one_builder(node: Node) -> Node:
    """An intersection of sets of points as one set, whose points meet all the conditions."""
    builders = [part for part in flatten(node, "intersection") if is_a(part, "set_builder")]
    variables = {builder.arguments[1] for builder in builders}
    if len(builders) < max(2, len(flatten(node, "intersection"))) or len(variables) > 1:
        return node
    condition = Apply("and", tuple(builder.arguments[0] for builder in builders))
    return apply("set_builder", condition, variable) if is_a(variable := variables.pop(), "tuple") else node


def _is_real(claim: Node) -> bool:
    return is_a(claim, "in") and isinstance(claim.arguments[0], Symbol) and is_a(claim.arguments[1], "reals")


def _unfold(setting: Setting) -> Setting:
    setting = _with_domains_named(setting)
    if not is_about_sets(setting):
        return setting
    names = definitions(setting.conditions)
    setting = _in_set_notation(setting, names)
    is_asked = setting.task != "choose" and all(is_set(target, names) for target in setting.targets)
    return replace(
        setting,
        conditions=tuple(_solved_for_the_set(given, names) for given in setting.conditions),
        options=tuple(option and _as_set(option, names) if is_asked else option for option in setting.options),
    )


def _with_domains_named(setting: Setting) -> Setting:
    named = tuple(map(_named_domain, setting.conditions))
    if named == setting.conditions:
        return setting
    # The functions were only there to give the sets.
    kept = (given for given in named if not (is_a(given, "equal") and given.arguments[0] == Symbol("y")))
    return replace(setting, conditions=tuple(kept))


def _in_set_notation(setting: Setting, names: Definitions) -> Setting:
    """Beside the name of a set, A' is a complement, and |A| and n(A) count its members."""
    declared = (children(given)[0] for given in setting.conditions if is_a(given, "universal_set"))
    universe = next(declared, Symbol("U") if "U" in names else None)

    operands = [
        part for node in setting.nodes for inner in walk(node) if is_a(inner, *OPERATIONS) for part in inner.arguments
    ]

    def change(node: Node) -> Node:
        if is_a(node, "prime") and is_set(node.arguments[0], names) and universe:
            node = replace(node, operator="complement")
        if is_a(node, "complement") and len(node.arguments) == 1 and universe:
            return apply("complement", *node.arguments, universe)
        if is_a(node, "abs") and is_set(node.arguments[0], names):
            return replace(node, operator="cardinality")
        if is_a(node, "multiply") and node.arguments[:-1] == (Symbol("n"),) and is_set(node.arguments[-1], names):
            return apply("cardinality", node.arguments[-1])
        if is_a(node, "equal", "not_equal") and (
            is_set(left := node.arguments[0], names) or left in (universe, *operands)
        ):
            return replace(node, arguments=(node.arguments[0], _as_set(node.arguments[1], names)))
        return _domain(node) if is_a(node, "set_builder") else node

    return setting.rewritten(change)


def _as_set(node: Node, names: Definitions) -> Node:
    """What a tree means where a set is due. Typed braces round one member are lost in parsing."""
    if is_set(node, names):
        return node
    if isinstance(node, Symbol):
        return apply("empty_set") if node.name in ("phi", "Phi") else _STANDARD.get(node.name, node)
    if is_a(node, "tuple") and len(node.arguments) == 2:
        return Apply("interval_open", node.arguments)
    return apply("set", node) if isinstance(flatten(node, "negate")[0], Number) else node


def _domain(builder: Apply) -> Node:
    """{x | y = √x} is where the formula has a value."""
    variable, claims = builder.arguments[1], flatten(builder.arguments[0], "and")
    formulas = [claim for claim in claims if is_a(claim, "equal") and claim.arguments[0] == Symbol("y")]
    rest = [claim for claim in claims if claim not in formulas]
    if variable != Symbol("x") or len(formulas) != 1 or "y" in symbols(*rest, formulas[0].arguments[1]):
        return builder
    needs = (*restrictions(formulas[0]), *rest)
    if not needs:
        return apply("reals")
    return apply("set_builder", joined("and", needs), variable)


def _named_domain(given: Node) -> Node:
    match given:
        case Apply("equal", (Apply("domain", (Apply("mapping", (formula, Symbol("x") as x)),)), Symbol(name))):
            builder = apply("set_builder", apply("equal", Symbol("y"), formula), x)
            return given if contains(formula, "piecewise") else apply("equal", Symbol(name), _domain(builder))
    return given


def _solved_for_the_set(given: Node, names: Definitions) -> Node:
    """A set is the complement of its complement."""
    match given:
        case Apply("equal", (Apply("complement", (Symbol(name) as unknown, universe)), rest)) if name not in names:
            return apply("equal", unknown, apply("complement", rest, universe))
    return given


TOPIC = Topic(
    {
        "universal_set(U)": "a given: complements are taken in U",
        "cardinality(A)": "the number of members of a set; use it for “how many integers satisfy…”",
        "member_sum(A)": "the sum of the members of a set",
        "subset_count(A)": "the number of subsets of a set",
        "divisors(n)": "the set of the positive divisors of n",
        "prime_factors(n)": "the set of the primes that divide n",
    },
    _unfold,
)
