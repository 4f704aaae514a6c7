"""Works an expression out from the inside, one method a line, until it is in its simplest form."""

from dataclasses import replace

from chalkproof.maths.errors import undefined
from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Apply, Node, Number, children, is_a, node_count, number, replaced, symbols
from chalkproof.solving.reasons import SIMPLIFY
from chalkproof.solving.rewriting import algebraic_fractions, arithmetic, functions, polynomials, surds
from chalkproof.solving.rewriting.radical_terms import radical_term
from chalkproof.solving.rewriting.rule import Piece, Rule, has_letters_below
from chalkproof.solving.trees import alike, as_fraction, base_and_exponent, factors_of, maths, signed, terms_of
from chalkproof.solving.working import Reason, Stage, Working

# The first rule that applies is used.
RULES: tuple[Rule, ...] = (
    arithmetic.convert_number,
    functions.combine_logarithms,
    functions.change_base,
    functions.logarithm_of_power,
    functions.use_identities,
    functions.exact_value,
    arithmetic.negative_index,
    surds.fractional_index,
    surds.take_out_powers,
    surds.denest,
    surds.multiply_roots,
    arithmetic.divide_by_fraction,
    surds.rationalise,
    arithmetic.add_fractions,
    arithmetic.multiply_fractions,
    polynomials.remove_brackets,
    algebraic_fractions.add_fractions,
    algebraic_fractions.cancel,
    polynomials.divide_terms,
    polynomials.power_of_sum,
    polynomials.difference_of_squares,
    polynomials.multiply_out,
    polynomials.collect_terms,
    polynomials.index_laws,
    arithmetic.operate,
)

_RECURRING = Reason("Write recurring decimals as fractions", "循环小数化为分数", key=True)
# Past these a working is too long to read, and the rest is done in one line.
_MOST_ROUNDS = 40
_MOST_NODES = 400


def simplify(node: Node, working: Working, *, target: Node | None = None) -> Node:
    """Write the chain `target = … = …` from `node` on, and return its last link."""
    stages = simplifying_stages(node, working)
    working.rewrite(target or node, stages)
    return stages[-1].node if stages else node


def simplifying_stages(node: Node, working: Working) -> list[Stage]:
    """The lines that lead to the simplest form, for a caller that writes them inside lines of its own."""
    stages = _distinct(node, [Stage(replaced(node, _as_common_fraction), _RECURRING)])
    node = stages[-1].node if stages else node
    settled: set[str] = set()
    plans: dict[str, list[Stage]] = {}
    rounds = 0 if node_count(node) <= _MOST_NODES else _MOST_ROUNDS
    while isinstance(node, Apply) and (ready := _ready(node, settled)):
        if rounds == _MOST_ROUNDS:
            return [*stages, Stage(Piece(node, working).result, SIMPLIFY)]
        for key, part in ready.items():
            if key not in plans:
                plans[key] = _plan(Piece(part, working), settled)
        if idle := [key for key in ready if not plans[key]]:
            settled.update(idle)
            continue
        leader = plans[min(ready, key=lambda key: _urgency(ready[key]))]
        chosen = {key: plans[key] for key in ready if plans[key][0].reason == leader[0].reason}
        stages += _in_parallel(node, chosen)
        node, rounds = stages[-1].node, rounds + 1
    return stages


def _as_common_fraction(node: Node) -> Node | None:
    return number(node.value) if isinstance(node, Number) and "(" in node.digits else None


def _in_parallel(node: Node, plans: dict[str, list[Stage]]) -> list[Stage]:
    """The whole expression as each of the plans advances, line by line."""
    longest = max(plans.values(), key=len)
    return [
        Stage(_with(node, {key: plan[: index + 1][-1].node for key, plan in plans.items()}), stage.reason)
        for index, stage in enumerate(longest)
    ]


def _plan(piece: Piece, settled: set[str]) -> list[Stage]:
    node = piece.node
    if node.operator == "divide" and as_fraction(node.arguments[1]) == 0:
        raise undefined(
            f"{maths(node)} has no value: division by zero is not defined.", f"{maths(node)} 没有意义：除数不能为零。"
        )
    rules = (surds.one_radical_term,) if piece.radical else RULES
    stages = next((found for rule in rules if (found := _distinct(node, list(rule(piece))))), [])
    stages = stages or _distinct(node, [Stage(piece.result, SIMPLIFY)])
    if stages and alike(stages[-1].node, piece.result):
        settled.add(to_latex(stages[-1].node))
    return stages


def _distinct(node: Node, stages: list[Stage]) -> list[Stage]:
    """The stages that change something; none if they only lead back to the start."""
    kept: list[Stage] = []
    for stage in stages:
        if not alike(kept[-1].node if kept else node, stage.node):
            kept.append(stage)
    return [] if kept and alike(node, kept[-1].node) else kept


def _ready(node: Node, settled: set[str]) -> dict[str, Apply]:
    """The innermost parts that are not yet settled, by their LaTeX, which unlike equality tells 3 ÷ 4 from ¾."""
    if not isinstance(node, Apply) or (key := to_latex(node)) in settled:
        return {}
    inner = {name: part for operand in _operands(node) for name, part in _ready(operand, settled).items()}
    return inner or {key: node}


def _operands(node: Apply) -> tuple[Node, ...]:
    """What must be simplified before the node is. Brackets that may cancel are not multiplied out first."""
    if symbols(node) and radical_term(node, {}):
        return ()
    if node.operator == "add":
        # The sign of a term belongs to the sum, unless it multiplies a bracket.
        return tuple(term if polynomials.is_signed_product(term) else signed(term)[1] for term in node.arguments)
    if node.operator in ("multiply", "divide", "power") and any(map(_is_term_with_negative_index, node.arguments)):
        return tuple(part for part in node.arguments if not _is_term_with_negative_index(part))
    if polynomials.is_signed_product(node):
        return factors_of(node.arguments[0])
    if node.operator in ("multiply", "divide") and has_letters_below(node):
        return algebraic_fractions.operands(node)
    if node.operator in ("multiply", "divide") and not any(is_a(part, "add") for part in node.arguments):
        return tuple(inner for part in node.arguments for inner in _past_common_fraction(part))
    return node.arguments


def _is_term_with_negative_index(node: Node) -> bool:
    """Whether the node is like 3x⁻²y, which the index laws take as it stands."""
    powers = [base_and_exponent(factor) for factor in factors_of(signed(node)[1])]
    is_term = all(not isinstance(base, Apply) and as_fraction(exponent) is not None for base, exponent in powers)
    return is_term and any(symbols(base) and signed(exponent)[0] for base, exponent in powers)


def _past_common_fraction(node: Node) -> tuple[Node, ...]:
    is_plain = is_a(node, "divide") and node.style != "div" and as_fraction(node)
    return children(node) if is_plain else (node,)


def _urgency(node: Apply) -> int:
    """Brackets first, then powers and functions, then products."""
    if node.operator == "add":
        return 0 if not symbols(node) else 3
    return 2 if node.operator in ("multiply", "divide", "negate") else 1


def _with(node: Node, changes: dict[str, Node]) -> Node:
    if not isinstance(node, Apply):
        return node
    if (new := changes.get(to_latex(node))) is not None:
        return new
    arguments: list[Node] = []
    for old in node.arguments:
        new = _with(old, changes)
        # A product that has become a sum needs no brackets among the terms of another.
        arguments += terms_of(new) if node.operator == "add" and not is_a(old, "add") else (new,)
    return replace(node, arguments=tuple(arguments))
