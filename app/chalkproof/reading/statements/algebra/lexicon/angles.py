"""Angle facts that need no figure: a polygon's angles by its number of sides, complements and supplements."""

import re

from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Node, Symbol, apply, contains, is_a, number, substitute
from chalkproof.reading.statements.algebra.meanings import Clause, Term, asking, combined, givens_of
from chalkproof.reading.statements.rules import Lexicon

ANGLES = lexicon = Lexicon()

_SIDES = Term(Symbol("n"), (parse(r"n \in \mathbb{Z}"), parse(r"n \ge 3")))
_A = "[a|an|the|this|一个|某|该|这个|此]"
_ENGLISH = "triangle quadrilateral pentagon hexagon heptagon octagon nonagon decagon hendecagon dodecagon"
_CHINESE = "三 四 五 六 七 八 九 十 十一 十二"

for _count, (_english, _chinese) in enumerate(zip(_ENGLISH.split(), _CHINESE.split(), strict=True), start=3):
    lexicon.words("sided", Term(number(_count)), _english, f"{_chinese} 边形")
lexicon.words("sided", _SIDES, "polygon|多边形")
lexicon.add("sided", "polygon (with|of) <count> sides|<count> 边形", Term)
lexicon.add(
    "sided",
    "<maths> (sided polygon|gon)",
    lambda token: Term(number(int(token.text[:-1]))) if re.fullmatch(r"\d{1,4}-", token.text) else None,
)
lexicon.same("regular_polygon", f"{_A} (regular|正) <sided>")
lexicon.same("any_polygon", f"{_A} [convex|凸] <sided>", "<regular_polygon>")


def _of(formula: str, term: Term) -> Term:
    def filled(node: Node) -> Node:
        return substitute(parse(formula), {"t": node})

    return combined(filled, term)


def _equal(*terms: Term) -> Clause:
    return Clause((*givens_of(terms), apply("equal", *(term.node for term in terms))))


def _measure(formula: str, polygon: str, english: str, chinese: str) -> None:
    wording = f"({english}) (of|in) <{polygon}>|<{polygon}> [的] ({chinese})"
    lexicon.add("term", wording, lambda sides: _of(formula, sides))
    lexicon.add(
        "clause",
        f"<{polygon}> has ({english}) (of|equal to) <term>",
        lambda sides, value: _equal(_of(formula, sides), value),
    )


_EACH = "[the (size|measure) of] (each|an|one|the)"
_ONE = "(每个|每一个|一个|各)"
_SUM = r"(t - 2) \times 180^\circ"
_measure(_SUM, "any_polygon", "the sum of the [interior] angles|(an|the) [interior] angle sum", "内角和")
lexicon.add(
    "clause",
    "the [interior] angles of <any_polygon> (add up to|sum to|total) <term>",
    lambda sides, total: _equal(_of(_SUM, sides), total),
)
_measure(r"\frac{(t - 2) \times 180^\circ}{t}", "regular_polygon", f"{_EACH} interior angle", f"{_ONE} 内角 [的度数]")
_measure(r"\frac{360^\circ}{t}", "regular_polygon", f"{_EACH} exterior angle", f"{_ONE} 外角 [的度数]")
_measure(r"\frac{t(t - 3)}{2}", "any_polygon", "the number of diagonals", "对角线 [的] 条数")
lexicon.words("term", Term(parse(r"360^\circ")), "[它的|其] 外角和", "the sum of (the|its) exterior angles")
lexicon.words(
    "term", _SIDES, "(the|its) number of sides [of the polygon]", "[它的|其|(这个|该|此) [正] 多边形 [的]] 边数 [n]"
)
lexicon.words("clause", asking("value", (_SIDES,)), "how many sides (does (it|the polygon) have|has it)")

lexicon.same("angle_size", "an angle (of|measuring) <term>", "<term> [的] 角")
for _whole, _english, _chinese in ((90, "complement", "余角"), (180, "supplement", "补角")):
    lexicon.add(
        "term",
        f"the {_english} of (<angle_size>|<term>)|(<angle_size>|<term>) 的 {_chinese} [的度数]",
        lambda angle, whole=_whole: _of(rf"{whole}^\circ - t", angle) if contains(angle.node, "degrees") else None,
    )


@lexicon.rule(
    "clause", "(convert|express|write|change) <number> (to|in|into) radians", "(把|将) <number> 化 (为|成) 弧度 [制]"
)
def _in_radians(angle: Node) -> Clause | None:
    if not is_a(angle, "degrees"):
        return None
    return asking("value", (_of(r"\frac{t}{180} \times \pi", Term(angle.arguments[0])),))
