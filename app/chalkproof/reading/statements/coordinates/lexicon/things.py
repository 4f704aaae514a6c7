"""Names and descriptions of points, lines and conics.

A `curve` is called one by a word or a letter. A `path` may also be a bare equation, an axis or two capitals.
"""

from dataclasses import replace
from functools import partial
from itertools import combinations

from chalkproof.maths.claims import equal
from chalkproof.maths.coordinates.declarations import points_in
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, contains, is_a, number, symbols, walk
from chalkproof.reading.statements.algebra.meanings import SUBJECT, Term, both, said_of
from chalkproof.reading.statements.coordinates.meanings import (
    CHORD,
    COMPLEX_AXIS,
    CONICS,
    HYPOTENUSE,
    ORIGIN,
    RUN,
    SOME,
    X_AXIS,
    Y_AXIS,
    apart,
    bare,
    described,
    hoisted,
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
lexicon.same("point", "[[the|a] [moving] point [with coordinates]|[一|动]点] <spot> [点]")


@lexicon.rule("point", "([the|a] fixed point [with coordinates]|定点) <spot>")
def _fixed(spot: Node) -> Node | None:
    """Only with numbers for coordinates. Otherwise it is the point that stays put whatever a parameter is."""
    places = [inner for inner in walk(spot) if is_a(inner, "point")]
    return spot if places and not symbols(*places) else None


lexicon.add("points", "<point>", lambda point: (point,))
lexicon.add("points", f"<point> {AND} <points>", lambda first, rest: (first, *rest))
lexicon.add("spots", f"<spot> {AND} <spot>", lambda *points: points)
lexicon.add("spots", f"<spot> {AND} <spots>", lambda first, rest: (first, *rest))
lexicon.same(
    "points",
    "[the] [two|three|four|pair of] points [with coordinates] [:] <spots>",
    "(两|三|四) [个] [定] 点 <spots>|[点] <spots> (两|三|四) [个] 点",
)


@lexicon.rule(
    "points",
    "(不同的 (两|三|四) [个]|(两|三|四) [个] 不同的) [定] 点 <spots>",
    "[点] <spots> (两|三|四) [个] 不同的点",
)
def _distinct(points: tuple[Node, ...]) -> tuple[Node, ...]:
    return (*points[:-1], where(points[-1], *(apart(*pair) for pair in combinations(map(bare, points), 2))))


lexicon.add("two", "<points>", lambda points: points if len(points) == 2 else None)
lexicon.add("run", "<formula>", partial(_run_of, 2))
lexicon.same("ends", "[[the] [line] (segment|side)|线段|边|对角线] <run> [边]|<called_ends>")
for _claim, _wording in ((CHORD, "[the] chord|弦"), (HYPOTENUSE, "斜边")):
    lexicon.add(
        "called_ends", f"({_wording}) <run>", lambda ends, claim=_claim: (where(ends[0], Apply(claim, ends)), ends[1])
    )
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
    ("curve", "curve|graph|曲线"),
):
    lexicon.words("noun", _kind, _wording)

_WITH_EQUATION = "(:|with [the] equation|whose equation is|(given|defined|described|represented) by [the equation]|of)"
lexicon.add(
    "head", f"<noun> [{_WITH_EQUATION}] <equation_xy>", lambda kind, equation: some(kind, with_equation(equation))
)
_SLOPING = apply("not_equal", is_("gradient"), number(0))
for _kind, _wording, _conditions in (
    ("line", "一次", (_SLOPING,)),
    ("line", "正比例", (_SLOPING, apply("lies_on", ORIGIN, SUBJECT))),
    ("parabola", "二次", ()),
):
    lexicon.add(
        "head",
        f"{_wording} 函数 [:] <equation_xy>",
        lambda equation, kind=_kind, said=_conditions: some(kind, both(with_equation(equation), *said)),
    )
lexicon.words("curve", the("curve"), "[该|此|这个] (一次|二次|正比例) 函数")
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
lexicon.add("curve", "([the] line|直线) <run>|<ends> 所在 [的] 直线", lambda ends: Apply("line_through", ends))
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
for _axis, _along, _part in ((X_AXIS, "x", "实"), (Y_AXIS, "y", "虚")):
    lexicon.words("path", _axis, f"[the] {_along} axis|{_along} 轴")
    lexicon.words("path", replace(_axis, style=COMPLEX_AXIS), f"{_part} 轴")
lexicon.add("path", "[the equation|方程] <equation_xy>", lambda equation: some("curve", with_equation(equation)))
lexicon.add(
    "path", "<formula>", lambda node: Apply("line_through", ends, style="bare") if (ends := _run_of(2, node)) else None
)
lexicon.same("side", "(边|[the] side) <run>|<run> 边")
lexicon.add("path", "(线段|[the] [line] segment) <run>|<side>", partial(Apply, "segment"))


@lexicon.rule("paths", f"<path> {AND} <path>")
def _in_turn(first: Node, second: Node) -> tuple[Node, Node]:
    """In “直线AB、AC” the word is for both."""
    is_shared = is_a(first, "line_through") and not first.style and is_a(second, "line_through")
    return first, Apply("line_through", children(second)) if is_shared else second


lexicon.add(
    "paths",
    f"([the] [two] (lines|graphs of|curves)|两 [条] [直] 线) <equation_xy> {AND} <equation_xy>",
    lambda *equations: tuple(some("curve", with_equation(each)) for each in equations),
)
lexicon.add(
    "paths",
    "(两 [条] [直] 线|[the] [two] lines) <paths>",
    lambda paths: tuple(replace(path, style="") if is_a(path, "line_through") else path for path in paths),
)
lexicon.add(
    "paths",
    "(两 [条] 平行 [直] 线|[the] [two] parallel lines) <paths>",
    lambda paths: (paths[0], where(paths[1], Apply("parallel", tuple(map(bare, paths))))),
)
lexicon.same("curve", "the graph of <curve>")
lexicon.same("thing", "<point>")
lexicon.add("thing", "<side>", partial(Apply, "line_through"))


@lexicon.rule("thing", "<path>")
def as_whole_line(path: Node) -> Node | None:
    """What a distance is measured to, or a mirror. A conic would count as its centre, a segment as its line."""
    name, claims = hoisted(path)
    own = [claim for claim in claims if children(claim)[:1] == (name,)]
    is_squared = any(
        is_a(inner, "power") and {"x", "y"} & set(symbols(inner)) for claim in own for inner in walk(claim)
    )
    kinds = ("circle", *CONICS)
    is_conic = is_squared or name in map(the, kinds) or any(is_a(claim, *(f"is_{k}" for k in kinds)) for claim in own)
    return None if is_conic or is_a(name, "segment", "circumcircle", "incircle") else path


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
