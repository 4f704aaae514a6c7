"""Names and descriptions of points, lines and conics.

A `curve` is called one by a word or a letter. A `path` may also be a bare equation, an axis or two capitals.
"""

from functools import partial

from chalkproof.maths.claims import equal
from chalkproof.maths.coordinates.declarations import points_in
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, contains, is_a, symbols
from chalkproof.reading.statements.algebra.meanings import Term, both, said_of
from chalkproof.reading.statements.coordinates.meanings import (
    ORIGIN,
    RUN,
    SOME,
    X_AXIS,
    Y_AXIS,
    bare,
    described,
    is_,
    some,
    the,
    where,
    with_equation,
)
from chalkproof.reading.statements.rules import Lexicon

THINGS = lexicon = Lexicon()
AND = "(,|[,] and|和|与|及)"


def _as_point(node: Node) -> Node | None:
    if is_a(node, "tuple"):
        return Apply("point", node.arguments)
    return node if isinstance(name := bare(node), Symbol) and len(points_in(name.name)) == 1 else None


def _as_equation(node: Node) -> Node | None:
    letters = set(symbols(node))
    is_plain = not contains(node, "vector", "tuple", "point", "i") and not any(map(points_in, letters))
    return node if is_a(node, "equal") and letters & {"x", "y"} and is_plain else None


def _run_of(count: int, node: Node) -> tuple[Node, ...] | None:
    return node.arguments if is_a(node, RUN) and len(node.arguments) == count else None


lexicon.add("spot", "<formula>", _as_point)
lexicon.add(
    "placed", "<formula>", lambda node: node if is_a(node, "equal") and is_a(node.arguments[1], "point") else None
)
lexicon.add("spot", "<placed>", lambda node: where(children(node)[0], node))
lexicon.words("spot", ORIGIN, "the origin|[坐标]原点")
lexicon.add("spot", "(the origin|[坐标]原点) <spot>", lambda name: where(name, equal(name, ORIGIN)))
lexicon.same("point", "[[the|a] [fixed|moving] point [with coordinates]|[一|定|动]点] <spot> [点]")
lexicon.add("points", "<point>", lambda point: (point,))
lexicon.add("points", f"<point> {AND} <points>", lambda first, rest: (first, *rest))
lexicon.add("spots", f"<spot> {AND} <spot>", lambda *points: points)
lexicon.add("spots", f"<spot> {AND} <spots>", lambda first, rest: (first, *rest))
lexicon.same(
    "points",
    "[the] [two|three|four|pair of] points [with coordinates] [:] <spots>",
    "[不同的] (两|三|四) [个] [不同的] [定] 点 <spots>|[点] <spots> (两|三|四) [个] [不同的] 点",
)
lexicon.add("two", "<points>", lambda points: points if len(points) == 2 else None)
lexicon.add("ends", "[[the] [line] (segment|side|chord)|线段|边|弦|对角线|斜边] <formula> [边]", partial(_run_of, 2))
lexicon.same(
    "ends",
    "(the|a) [line] segment (joining|connecting|between|(with|whose|that has) (endpoints|end points) [are] [at]) <two>",
)
lexicon.add("ends", "(the|a) [line] segment from <point> to <point>", lambda *ends: ends)

lexicon.add("equation_xy", "<formula>", _as_equation)
for _kind, _wording in (
    ("line", "[straight] line|[动]直线"),
    ("circle", "circle|[动]圆"),
    ("ellipse", "ellipse|椭圆"),
    ("hyperbola", "hyperbola|双曲线"),
    ("parabola", "parabola|抛物线"),
    ("curve", "curve|graph|曲线|(一次|二次|正比例) 函数"),
):
    lexicon.words("noun", _kind, _wording)

_WITH_EQUATION = "(:|with [the] equation|whose equation is|(given|defined|described|represented) by [the equation]|of)"
lexicon.add(
    "head", f"<noun> [{_WITH_EQUATION}] <equation_xy>", lambda kind, equation: some(kind, with_equation(equation))
)
lexicon.add("head", "<noun> <letter>", lambda kind, name: described(name, kind))
lexicon.add("head", "<formula>", lambda node: described(node.arguments[0], "circle") if is_a(node, "circle") else None)
lexicon.add(
    "head", "<letter> : <equation_xy>", lambda name, equation: described(name, "curve", with_equation(equation))
)
lexicon.add(
    "head",
    f"<noun> <letter> {_WITH_EQUATION} <equation_xy>",
    lambda kind, name, equation: described(name, kind, with_equation(equation)),
)


@lexicon.rule("head", "<formula> : <equation_xy>")
def _marked_circle(mark: Node, equation: Node) -> Node | None:
    return described(mark.arguments[0], "circle", with_equation(equation)) if is_a(mark, "circle") else None


# "(a > 0, b > 0)" after an equation.
lexicon.add("head", "<head> \\( [其中] <claims> \\)", where)
lexicon.add("head", "<head> \\( <letter> (为|是) (参|常|实) 数 \\)", lambda head, _: head)
lexicon.add("head", "等轴 <head>", lambda c: where(c, equal(apply("major_axis", c), apply("minor_axis", c))))
lexicon.same("curve", "[the|a|an|一条|一个] <head>")
lexicon.add("curve", "[the|this|that|该|此|这条|这个] <noun>", the)
lexicon.add("curve", "(a|an|一条|一个|某) <noun>", lambda kind: described(Symbol(f"{SOME}{kind} 0"), kind))
lexicon.add(
    "curve",
    "<letter>",
    lambda name: (
        described(name, "line")
        if name.name.partition("_")[0] in ("l", "m", "n", "ell")
        else name
        if name.name[0].isupper()
        else None
    ),
)
lexicon.add("curve", "<description> 的 [一条|一个] <noun>", lambda predicate, kind: some(kind, predicate))
lexicon.add("curve", "<description> 的 <head>", lambda predicate, head: where(head, said_of(predicate, bare(head))))
lexicon.add("curve", "(the|a|an|any) <noun> [that|which] [is] <phrases>", some)
lexicon.add(
    "curve",
    "[the|a|an] <head> [,] (that|which) [is] <phrases>",
    lambda head, predicate: where(head, said_of(predicate, bare(head))),
)
lexicon.add("curve", "([the] line|直线) <ends>|<ends> 所在 [的] 直线", lambda ends: Apply("line_through", ends))
lexicon.add(
    "curve",
    "(the|a) vertical line [that|which] <phrases>",
    lambda said: some("line", both(is_("perpendicular", X_AXIS), said)),
)
lexicon.add(
    "curve",
    "(the|a) horizontal line [that|which] <phrases>",
    lambda said: some("line", both(is_("perpendicular", Y_AXIS), said)),
)

lexicon.same("path", "<curve>")
lexicon.words("path", X_AXIS, "[the] x axis|x 轴|实轴")
lexicon.words("path", Y_AXIS, "[the] y axis|y 轴|虚轴")
lexicon.add("path", "[the equation|方程] <equation_xy>", lambda equation: some("curve", with_equation(equation)))
lexicon.add(
    "path", "<formula>", lambda node: Apply("line_through", ends, style="bare") if (ends := _run_of(2, node)) else None
)
lexicon.add(
    "path",
    "(线段|边|[the] (segment|side)) <formula>|<formula> 边",
    lambda node: Apply("segment", ends) if (ends := _run_of(2, node)) else None,
)
lexicon.add("paths", f"<path> {AND} <path>", lambda *paths: paths)
lexicon.add(
    "paths",
    f"([the] [two] (lines|graphs of|curves)|两 [条] [平行] [直] 线) <equation_xy> {AND} <equation_xy>",
    lambda *equations: tuple(some("curve", with_equation(each)) for each in equations),
)
lexicon.same("paths", "(两 [条] [平行] [直] 线|[the] [two] [parallel] lines) <paths>")
lexicon.same("curve", "the graph of <curve>")
lexicon.same("thing", "<point>|<path>")

# A thing may be asked for, or said to be another.
lexicon.add("term", "<point>", lambda node: None if is_a(node, "point") else Term(node))
lexicon.add("term", "<curve>", lambda node: None if isinstance(node, Symbol) else Term(node))
lexicon.add(
    "term",
    "(the|an) [standard|general] equation (of|for) <curve>|<curve> [的] [标准|一般[式]] 方程",
    Term,
)
lexicon.words("term", Term(the("curve")), "its equation|(其|它的) [标准] 方程")
lexicon.add("term", "the coordinates of <point>|<point> [的] 坐标", lambda point: Term(apply("position", point)))


@lexicon.rule("claim", "<term> (is|是|为) [:] <equation_xy>")
def _has_equation(term: Term, equation: Node) -> Node:
    return said_of(with_equation(equation), term.node)


lexicon.add("claim", "<curve> (has|is given by) [the] equation <equation_xy>", lambda c, eq: _has_equation(Term(c), eq))


@lexicon.rule(
    "claim",
    "<points> (have [the] coordinates|are [at] [the points]|[的] 坐标 [分别] (为|是)) <spots> [[,] respectively]",
    "the coordinates of <points> are <spots> [[,] respectively]",
)
def _placed_in_turn(points: tuple[Node, ...], spots: tuple[Node, ...]) -> Node | None:
    are_places = len(points) == len(spots) and all(is_a(spot, "point") for spot in spots)
    return both(*map(equal, points, spots)) if are_places else None


lexicon.add("claim", "<point> has coordinates <spot>", equal)
lexicon.add("claim", "(the coordinates of <point> are|<point> is at) <spot>", equal)
lexicon.add("claim", "the equation of <curve> is given by <equation_xy>", lambda c, eq: _has_equation(Term(c), eq))
lexicon.add("claim", "<claim> \\( [其中] <claims> \\)", both)
lexicon.add(
    "claim",
    "[方程] <equation_xy> 表示 [一个|的曲线(是|为)] <noun>",
    lambda eq, kind: apply(f"is_{kind}", some(kind, with_equation(eq))) if kind != "curve" else None,
)
lexicon.add(
    "claim",
    "[方程] <equation_xy> 表示 <modifiers> 的 <noun>",
    lambda eq, said, kind: said_of(said, some(kind, with_equation(eq))),
)
