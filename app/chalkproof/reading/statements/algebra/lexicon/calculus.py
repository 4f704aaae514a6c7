"""Derivatives, tangents, integrals, areas and limits. A <touching> is a Term for tangent_at(F, a)."""

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import (
    TWO,
    ZERO,
    Node,
    Symbol,
    apply,
    children,
    difference,
    is_a,
    number,
    substitute,
    symbols,
)
from chalkproof.reading.statements.algebra.lexicon.functions import IN_HAND, X, of, value_at
from chalkproof.reading.statements.algebra.meanings import CLASH, Clause, Term, asking, both, claim
from chalkproof.reading.statements.rules import Lexicon

CALCULUS = lexicon = Lexicon()

_CONTACT = Symbol("t")


def _letter_of(function: Term) -> Node:
    letters = symbols(children(function.node)[1] if is_a(function.node, "equal") else function.node)
    return X if "x" in letters or len(letters) != 1 or function == IN_HAND else Symbol(letters[0])


@lexicon.rule("term", "the [first] derivative of <operand> [<respect>]", "<its> (导数|导函数)")
def _derivative(function: Term, letter: Node | None = None) -> Term:
    if letter is None or is_a(function.node, "call"):
        is_of_a_constant = letter is not None and letter not in children(function.node)[1:]
        slope = of("derivative_at", function, letter or _letter_of(function))
        return Term(slope.node, (*slope.givens, CLASH)) if is_of_a_constant else slope
    formula = children(function.node)[1] if is_a(function.node, "equal") else function.node
    return Term(apply("derivative", formula, letter))


lexicon.same("respect", "with respect to <letter>")
lexicon.add("clause", "differentiate [:] <operand> [<respect>]", lambda *parts: asking("find", (_derivative(*parts),)))
lexicon.add("clause", "对 <operand> 求导|求导 [:] <operand>", lambda function: asking("find", (_derivative(function),)))
lexicon.add(
    "term",
    "the second derivative of <operand>|<its> 二阶导数",
    lambda f: of("derivative_at", _derivative(f), _letter_of(f)),
)
lexicon.add("term", "its derivative|the derivative", lambda: _derivative(IN_HAND))
lexicon.words("clause", Clause(), "<formula> (是|为) <written_function> 的导(函数|数)")


@lexicon.rule(
    "term", "(the|an) [indefinite] (integral|antiderivative) of <operand> [<respect>]", "<its> (不定积分|原函数)"
)
def _integral(function: Term, letter: Node | None = None) -> Term:
    letter = letter or _letter_of(function)
    formula = children(function.node)[1] if is_a(function.node, "equal") else function.node
    return Term(apply("integral", formula, letter), () if is_a(function.node, "equal") else function.givens)


lexicon.same("end", "<abscissa>|<number>")
lexicon.add("ends", "(from|between) <end> (to|and) <end>", lambda *ends: ends)


@lexicon.rule("term", "the [definite] integral of <operand> <ends>")
def _definite_integral(function: Term, ends: tuple[Node, Node]) -> Term:
    whole = _integral(function)
    return Term(apply("definite_integral", *children(whole.node), *ends), whole.givens)


lexicon.add("clause", "integrate [:] <operand> [<respect>]", lambda *parts: asking("find", (_integral(*parts),)))
lexicon.add("clause", "integrate <operand> <ends>", lambda *parts: asking("find", (_definite_integral(*parts),)))
lexicon.same("term", "(the [definite|indefinite] integral|the limit|[定|不定]积分|极限) [:] <term>")


@lexicon.rule("term", "the limit of <term> as <letter> (approaches|tends to|goes to) <destination>")
def _limit(term: Term, letter: Node, point: Node) -> Term:
    return Term(apply("limit", term.node, letter, point), term.givens)


lexicon.same("destination", "<number>")
lexicon.words("destination", apply("infinity"), "infinity")

lexicon.same(
    "spot", "(at|when|where|at the point where) <abscissa>", "at <place>", "在 [点] (<abscissa>|<place>) (处|时)"
)
lexicon.words("line_kind", "tangent_at", "tangent [line]|切线")
lexicon.words("line_kind", "normal_at", "normal [line]|法线")


@lexicon.rule(
    "touching",
    "the <line_kind:kind> [(to|of) <function:function>] <spot:spot>",
    "[<function:function>] <spot:spot> 的 <line_kind:kind> [l]",
)
def _touching(spot: Node, kind: str = "tangent_at", function: Term = IN_HAND) -> Term:
    if not is_a(spot, "tuple"):
        return of(kind, function, spot)
    return Term(
        apply(kind, function.node, spot.arguments[0]), (*function.givens, apply("is_through", function.node, spot))
    )


def _gradient(touching: Term) -> Term:
    slope = apply("derivative_at", *children(touching.node))
    return Term(slope if is_a(touching.node, "tangent_at") else apply("divide", number(-1), slope), touching.givens)


def _reaches(touching: Node, point: Node) -> Node:
    function, place = children(touching)
    rise = apply("multiply", _gradient(Term(touching)).node, difference(children(point)[0], place))
    return equal(apply("add", value_at(function, place), rise), children(point)[1])


lexicon.same("term", "[the|an] equation (of|for) <touching>", "<touching> [的] 方程")
lexicon.add("term", "the (gradient|slope) of <touching>|<touching> [的] 斜率", _gradient)
lexicon.add(
    "term",
    "the (gradient|slope) of <function> <spot>|<function> <spot> 的导数 [值]",
    lambda function, spot: _gradient(_touching(spot, function=function)),
)
lexicon.add(
    "claim", "<touching> ([经]过|passes through) <place>", lambda line, point: claim(_reaches(line.node, point), line)
)
lexicon.add(
    "straight", "[the line|直线] <formula>", lambda node: node if is_a(node, "equal") and "y" in symbols(node) else None
)
lexicon.words("straight", equal(Symbol("y"), ZERO), "the x [-] axis|x 轴")


@lexicon.rule("claim", "<touching> ([的] 方程 (为|是)|为|是|is|has equation) <straight>")
def _is_the_line(touching: Term, line: Node) -> Node:
    function, place = children(touching.node)
    return both(_is_parallel(touching, line), substitute(line, {"x": place, "y": value_at(function, place)}))


@lexicon.rule("claim", "<touching> (与 <straight> [互相] 平行|平行于 <straight>|is parallel to <straight>)")
def _is_parallel(touching: Term, line: Node) -> Node:
    return claim(equal(_gradient(touching).node, apply("gradient_of", line)), touching)


@lexicon.rule("claim", "<touching> (与 <straight> [互相] 垂直|垂直于 <straight>|is perpendicular to <straight>)")
def _is_perpendicular(touching: Term, line: Node) -> Node:
    return claim(equal(apply("multiply", _gradient(touching).node, apply("gradient_of", line)), number(-1)), touching)


@lexicon.rule(
    "claim",
    "<straight:line> ((是|为) <named_function:function> 的 [一条] 切线"
    "|与 <named_function:function> 相切|is [a] tangent to <named_function:function>)",
)
def _is_a_tangent(line: Node, function: Term) -> Node:
    return _is_the_line(of("tangent_at", function, _CONTACT), line)


@lexicon.rule(
    "touching",
    "<function:function> [的] [经]过 <place:point> 的切线",
    "过 <place:point> (作|的) <function:function> 的切线",
)
def _touching_from(function: Term, point: Node) -> Term:
    line = of("tangent_at", function, _CONTACT)
    return Term(line.node, (*line.givens, _reaches(line.node, point)))


@lexicon.rule(
    "claim",
    "<function:function> [恰|只] (有|存在) <count:count> 条 [经]过 <place:point> 的切线",
    "过 <place:point> (可以|可|能) 作 <function:function> 的 <count:count> 条切线",
)
def _tangent_count(function: Term, count: Node, point: Node) -> Node:
    return claim(equal(apply("root_count", _touching_from(function, point).givens[-1], _CONTACT), count), function)


@lexicon.rule("term", "<touching> 与 [两[个|条]] 坐标[轴] [所] 围成 [的] 三角形 [的] 面积")
def _cut_off_area(touching: Term) -> Term:
    (function, place), slope = children(touching.node), _gradient(touching).node
    intercept = difference(value_at(function, place), apply("multiply", place, slope))
    return Term(
        apply("divide", apply("power", intercept, TWO), apply("multiply", TWO, apply("abs", slope))), touching.givens
    )


# The sides of a region: graphs, and upright lines.
lexicon.add("side", "[the line|the lines|the curves|直线] <function>", lambda function: function)
lexicon.add("side", "[the line|the lines|直线] <abscissa>", lambda place: Term(equal(X, place)))
lexicon.add(
    "side",
    "[the line|直线] <formula>",
    lambda n: Term(n) if is_a(n, "equal") and n.arguments[0] == Symbol("y") and not symbols(n.arguments[1]) else None,
)
lexicon.words("side", Term(equal(Symbol("y"), ZERO)), "the x [-] axis|x 轴")
lexicon.words("side", Term(equal(X, ZERO)), "the y [-] axis|y 轴")
lexicon.add("sides", "<side>", lambda side: (side,))
lexicon.add("sides", "<side> (,|[,] and|与|和|及|以及) <sides>", lambda side, rest: (side, *rest))
_ENCLOSED = "(enclosed|bounded) (by|between)|between"


@lexicon.rule(
    "term",
    f"the area [of the [finite] region] ({_ENCLOSED}) <sides> [<ends>]",
    "[由] <sides> [所] 围成 [的] [封闭] [平面] (图形|区域) [的] 面积",
)
def _area(sides: tuple[Term, ...], ends: tuple[Node, ...] = ()) -> Term | None:
    upright = [side for side in sides if is_a(side.node, "equal") and side.node.arguments[0] == X]
    graphs, ends = [side for side in sides if side not in upright], (*ends, *(children(s.node)[1] for s in upright))
    if len(graphs) != 2 or len(ends) not in (0, 2):
        return None
    givens = tuple(given for graph in graphs for given in graph.givens if given != graph.node)
    area = apply("area_between", *(graph.node for graph in graphs), *ends)
    return Term(apply("abs", area) if ends else area, givens)


lexicon.add(
    "term", "the area under <function> <ends>", lambda f, ends: _area((f, Term(equal(Symbol("y"), ZERO))), ends)
)
