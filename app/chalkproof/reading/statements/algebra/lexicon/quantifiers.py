"""“For all x” and “there is an x”."""

from functools import partial

from chalkproof.maths.operators import INEQUALITIES, is_claim
from chalkproof.maths.tree import Node, Symbol, apply, contains, is_a, symbols
from chalkproof.reading.statements.algebra.lexicon.functions import X
from chalkproof.reading.statements.algebra.meanings import both, conjuncts, said_of
from chalkproof.reading.statements.rules import Lexicon

QUANTIFIERS = lexicon = Lexicon()


@lexicon.rule(
    "every", "[all|every|any|each|任意[的]|一切|所有[的]|任何] [<kind>|<quality> [values of]|values of] <formula:node>"
)
def _ranging(*kinds: Node, node: Node) -> tuple[Node, ...] | None:
    """The letter of a quantifier, and what limits it."""
    letter = next((Symbol(name) for name in symbols(node) if name.startswith(("x", "t"))), None)
    if letter is None or (node != letter and not is_a(node, "in", "and", *INEQUALITIES)):
        return None
    limits = (*(c for kind in kinds for c in conjuncts(said_of(kind, letter))), *([] if node == letter else [node]))
    if any(contains(limit, "integers", "naturals") for limit in limits):
        return None
    return letter, *(limit for limit in limits if limit != apply("in", letter, apply("reals")))


lexicon.add("every", "<every> (in|on) <span>", lambda every, span: (*every, apply("in", every[0], span)))


def _quantified(quantifier: str, statement: Node, every: tuple[Node, ...] = (X,)) -> Node | None:
    letter, *limits = every
    if symbols(letter)[0] not in symbols(statement) or contains(statement, "for_all", "exists"):
        return None
    if quantifier == "for_all" and is_a(statement, "equal"):
        left, right = statement.arguments
        if not contains(statement, "call"):
            return None
        if is_a(left, "call") and not contains(right, "call"):
            return None if limits else statement  # That is how a function is defined.
    joined = apply("implies" if quantifier == "for_all" else "and", both(*limits), statement) if limits else statement
    return apply(quantifier, joined, letter)


lexicon.add("statement", "[[关于 x 的] 不等式|the inequality] <formula>", lambda node: node if is_claim(node) else None)
lexicon.add("every", "<within>", lambda span: (X, span if is_claim(span) else apply("in", X, span)))
lexicon.add(
    "claim", "<statement:statement> [对[于]] [<every:every>] (恒|都|均|总) 成立", partial(_quantified, "for_all")
)
lexicon.add(
    "claim",
    "<statement:statement> [holds|is true|is satisfied] for (all|every|any) <every:every>",
    partial(_quantified, "for_all"),
)
lexicon.add(
    "claim",
    "对[于] <every:every> [,] [(都|均|总|恒) 有|有] <statement:statement> [[恒|都|均] 成立]",
    partial(_quantified, "for_all"),
)
lexicon.add(
    "claim",
    "(存在|there (exists|is) [a|an|some]) <every:every> [,] (使[得]|满足|such that|for which) "
    "<statement:statement> [成立]",
    partial(_quantified, "exists"),
)
lexicon.add(
    "claim",
    "<statement> <within> 有解",
    lambda node, span: _quantified("exists", node, (X, span if is_claim(span) else apply("in", X, span))),
)
