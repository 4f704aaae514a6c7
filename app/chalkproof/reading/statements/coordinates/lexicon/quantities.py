"""Vectors, complex numbers and matrices."""

from functools import partial

from chalkproof.maths.claims import equal
from chalkproof.maths.coordinates.declarations import is_name
from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Apply, Node, Symbol, apply, contains, is_a, number, symbols
from chalkproof.reading.statements.algebra.meanings import Clause, Term, asking, combined, said_of
from chalkproof.reading.statements.coordinates.lexicon.things import AND
from chalkproof.reading.statements.coordinates.meanings import (
    DEFINITIONS_OF_I,
    RUN,
    WHERE,
    bare,
    hoisted,
    is_,
    the,
    where,
)
from chalkproof.reading.statements.rules import Lexicon

QUANTITIES = lexicon = Lexicon()

_UNIT = equal(is_("abs"), number(1))
_NOT_ZERO = apply("greater", is_("abs"), number(0))


def _as_vector(node: Node) -> Node | None:
    if is_a(node, "equal") and is_a(node.arguments[0], "vector"):
        return where(node.arguments[0], node)
    return (
        node if contains(node, "vector", "tuple", "matrix") and not is_claim(node) and not is_a(node, WHERE) else None
    )


def _arrowed(node: Node) -> Node | None:
    return apply("vector", Symbol("".join(symbols(node)))) if is_a(node, RUN) and len(node.arguments) == 2 else None


lexicon.words("vector_word", (), "[the] [two] (vector|vectors)|[两个|三个] [平面] 向量")
lexicon.words("vector_word", (_UNIT,), "[a|two] unit (vector|vectors)|[两个|三个] 单位向量")
lexicon.words("vector_word", (_NOT_ZERO,), "[a|two] (non zero|nonzero) (vector|vectors)|[两个|三个] 非零 [平面] 向量")
lexicon.add("arrow", "<formula>", _as_vector)
lexicon.add("arrow", "(向量|[the] vector) <formula>", _arrowed)
lexicon.same("arrow", "(向量|[the] vector) <arrow>")
lexicon.add("arrows", "<arrow>", lambda node: (node,))
lexicon.add("arrows", f"<arrow> {AND} <arrows>", lambda first, rest: (first, *rest))


@lexicon.rule("vectors", "<vector_word> <arrows>")
def _qualified(qualities: tuple[Node, ...], arrows: tuple[Node, ...]) -> tuple[Node, ...]:
    return tuple(where(arrow, *(said_of(quality, bare(arrow)) for quality in qualities)) for arrow in arrows)


lexicon.same("vectors", "<arrows>")
lexicon.add("vector_pair", "<vectors>", lambda vectors: vectors if len(vectors) == 2 else None)
lexicon.add("clause", "[given|let|for|if|已知|设|若] <vectors>", lambda vectors: Clause(shown=vectors))
lexicon.add("term", "(向量|[the] vector) <arrow> [的坐标]|<arrow> 的坐标|the (components|coordinates) of <arrow>", Term)
lexicon.add("term", "(向量|[the] vector) <formula>", lambda node: (found := _arrowed(node)) and Term(found))
lexicon.add(
    "clause",
    "<vectors> [都|均] (是|为|are|is|be) <vector_word>",
    lambda vectors, said: Clause(shown=_qualified(said, vectors)),
)
lexicon.add(
    "claim",
    "<vectors> (满足|satisfy|are such that) [:] <claim>",
    lambda vectors, said: where(said, *(each for vector in vectors for each in hoisted(vector)[1])),
)
lexicon.same("claim", "(向量|[the] (vector|matrix|matrices)|矩阵|复数|[the] complex (number|numbers)) <claim>")

for _relation, _wording in (
    ("parallel", "are (parallel|collinear)|[互相] 平行|共线"),
    ("perpendicular", "are (perpendicular|orthogonal)|[互相|相互] 垂直"),
    ("not_parallel", "are not (parallel|collinear)|不 (平行|共线)"),
    ("same_direction", "[共线且] (同向|方向相同)"),
    ("opposite_direction", "[共线且] (反向|方向相反)"),
):
    lexicon.add("claim", f"<vector_pair> ({_wording})", partial(Apply, _relation))
lexicon.add("claim", "<arrow> (is parallel to|平行于) <arrow>", partial(apply, "parallel"))
lexicon.add("claim", "<arrow> (is (perpendicular|orthogonal) to|垂直于) <arrow>", partial(apply, "perpendicular"))


for _relation, _wording in (("not_parallel", "不共线"), ("perpendicular", "[互相|相互] 垂直")):
    lexicon.add(
        "claim",
        f"<vector_pair> (是|为) [两个] {_wording} [的] <vector_word>",
        lambda pair, said, relation=_relation: Apply(relation, _qualified(said, pair)),
    )
lexicon.add(
    "claim",
    "<vector_pair> (是|为) 夹角为 <term> 的 <vector_word>",
    lambda pair, angle, said: equal(Apply("angle_between", _qualified(said, pair)), angle.node),
)
lexicon.add(
    "size",
    "the (angle between <vector_pair>|[acute] angle between <paths>)"
    "|(<vector_pair>|<paths>) [之间] [的] (夹角|所成的角)",
    lambda pair: Apply("angle_between", pair),
)
lexicon.words(
    "size", apply("angle_between", the("first vector"), the("second vector")), "the angle between them|[它们的|其] 夹角"
)
lexicon.add(
    "size", "the (dot|scalar|inner) product of <vector_pair>|<vector_pair> 的数量积", lambda pair: Apply("dot", pair)
)
lexicon.add("size", "the (cross|vector) product of <vector_pair>", lambda pair: Apply("cross", pair))
lexicon.add("size", "the (magnitude|length|norm) of <arrow>", partial(apply, "abs"))
lexicon.add(
    "size",
    "<arrow> 在 <arrow> [方向] 上的投影 [的数量|数量]"
    "|the (scalar projection|component) of <arrow> (on|onto|along) <arrow>",
    partial(apply, "projection"),
)
lexicon.add(
    "size",
    "<arrow> 在 <arrow> [方向] 上的投影向量 [的坐标]|the [vector] projection of <arrow> (on|onto) <arrow>",
    partial(apply, "projected"),
)
lexicon.add(
    "size",
    "(the|a) unit vector in the [same] direction (of|as) <arrow>|与 <arrow> (同向|同方向|方向相同) 的单位向量",
    lambda arrow: apply("divide", arrow, apply("abs", arrow)),
)
lexicon.add(
    "clause",
    "[试] 用 <vector_pair:basis> 表示 <arrow:whole>|(express|write|find) <arrow:whole> in terms of <vector_pair:basis>",
    lambda whole, basis: asking("find", (Term(apply("in_terms_of", whole, *basis)),)),
)

for _operator, _english, _chinese in (
    ("abs", "magnitude", "模 [长]"),
    ("conjugate", "[complex] conjugate", "共轭复数"),
    ("Re", "real part", "实部"),
    ("Im", "imaginary part", "虚部"),
    ("det", "determinant", "行列式 [的值]"),
    ("transpose", "transpose", "转置 [矩阵]"),
    ("trace", "trace", "迹"),
):
    lexicon.add("term", f"the {_english} of <term>|<term> 的 {_chinese}", partial(combined, partial(apply, _operator)))
lexicon.add(
    "term",
    "the inverse [matrix] of <term>|<term> 的逆 [矩] 阵",
    partial(combined, lambda matrix: apply("power", matrix, number(-1))),
)
lexicon.same("term", "([the] matrix|矩阵) <term>")
lexicon.add(
    "term",
    "([the] determinant|行列式) <term>",
    partial(combined, lambda node: node if contains(node, "det", "abs") else apply("det", node)),
)
lexicon.add(
    "claim",
    "<term> (is singular|is not invertible|has no inverse|不可逆)",
    lambda matrix: equal(apply("det", matrix.node), number(0)),
)


@lexicon.rule("term", "[[the] vector|向量] <formula>")
def _defined_in_passing(node: Node) -> Term | None:
    """“The modulus of z = 3 + 4i”."""
    if (
        not is_a(node, "equal")
        or not is_name(name := node.arguments[0])
        or not contains(node.arguments[1], "i", "matrix", "tuple")
    ):
        return None
    return Term(where(name, node))


lexicon.add(
    "terms",
    "the real and imaginary parts of <term>|<term> 的实部 (与|和) 虚部",
    lambda z: tuple(Term(apply(part, z.node)) for part in ("Re", "Im")),
)
lexicon.add("claim", "<term> 的实部 (与|和) 虚部相等", lambda z: equal(apply("Re", z.node), apply("Im", z.node)))
lexicon.add(
    "claim",
    "<term> 的实部 (与|和) 虚部互为相反数",
    lambda z: equal(apply("Re", z.node), apply("negate", apply("Im", z.node))),
)
lexicon.add("claim", f"<term> {AND} <term> 互为共轭复数", lambda z, w: equal(z.node, apply("conjugate", w.node)))
lexicon.words("predicate", is_("pure_imaginary"), "[a] (pure|purely) imaginary [number]|纯虚数")
lexicon.words("predicate", apply("not_equal", is_("Im"), number(0)), "虚数")
lexicon.add("term", "<term> \\( [其中] <claims> \\)", lambda term, said: Term(where(term.node, said), term.givens))
lexicon.add(
    "term",
    "<term> \\( [<claims> ,] <imaginary_unit> \\)",
    lambda term, *said: Term(where(term.node, *said[:-1]), term.givens),
)

_IN_THE_PLANE = "[在复平面 (内|上|中)]"
lexicon.add(
    "point",
    f"<term> {_IN_THE_PLANE} [所] [的] 对应 [的] 点|the point (representing|that represents) <term>",
    lambda z: apply("position", z.node),
)
lexicon.add(
    "two",
    f"<term> {AND} <term> {_IN_THE_PLANE} [所] [的] 对应 [的] 点",
    lambda *each: tuple(apply("position", z.node) for z in each),
)
lexicon.add(
    "clause",
    "in (which|what) quadrant [of the complex plane] (does|is) <term> [lie]",
    lambda z: asking("find", (Term(apply("quadrant", apply("position", z.node))),)),
)

lexicon.add(
    "imaginary_unit",
    "[其中|where] <formula> (是|为|表示|is the) (虚数单位|imaginary unit)",
    lambda node: node == apply("i") or None,
)
lexicon.add("imaginary_unit", "[where|for|note :] <formula>", lambda node: node in DEFINITIONS_OF_I or None)
lexicon.words("clause", Clause(), "[已知|设|若] <imaginary_unit>")
