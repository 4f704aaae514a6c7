"""What can be asked of a function: its domain, extremes, zeros, inverse and so on."""

from functools import partial

from chalkproof.maths.tree import ZERO, Node, Symbol, apply, contains, is_a, symbols
from chalkproof.reading.statements.algebra.lexicon.functions import GRAPH, IN_HAND, X, of, value_at
from chalkproof.reading.statements.algebra.meanings import (
    SUBJECT,
    Clause,
    Term,
    Terms,
    asking,
    both,
    claim,
    conjuncts,
    said_of,
)
from chalkproof.reading.statements.rules import Lexicon

FEATURES = lexicon = Lexicon()

for _operator, _wording in (
    ("domain", "domain|定义域"),
    ("allowed_inputs", "自变量 [x] 的取值范围"),
    ("intercepts", "[x [-] and y [-]] intercepts"),
    ("range", "range|值域"),
    ("zeros", "[real] (zero|zeros|zeroes)|零点"),
    ("period", "[least positive|smallest positive|fundamental] period|最小正周期|周期"),
    ("amplitude", "amplitude|振幅"),
    ("parity", "parity|奇偶性"),
    ("formula", "[函数] (解析式|表达式)"),
    ("graph_vertex", "vertex|顶点[坐标|的坐标]"),
    ("vertex_height", "(minimum or maximum|maximum or minimum) value"),
    ("graph_axis", "(axis|line) of symmetry|对称轴 [方程]"),
    ("graph_asymptotes", "(asymptote|asymptotes)|渐近线 [[的] 方程]"),
    ("vertical_asymptotes", "vertical (asymptote|asymptotes)|(垂直|竖直|铅直)渐近线 [[的] 方程]"),
    ("horizontal_asymptotes", "horizontal (asymptote|asymptotes)|水平渐近线 [[的] 方程]"),
    ("oblique_asymptotes", "(oblique|slant) (asymptote|asymptotes)|斜渐近线 [[的] 方程]"),
    ("increasing_intervals", "(interval|intervals) of increase|[单调] (递增|增) 区间"),
    ("decreasing_intervals", "(interval|intervals) of decrease|[单调] (递减|减) 区间"),
    ("local_maximum", "(local|relative) maximum [value|values]|极大值"),
    ("local_minimum", "(local|relative) minimum [value|values]|极小值"),
    ("maximum_place", "极大值点"),
    ("minimum_place", "极小值点"),
    ("turning_count", "number of (turning points|local extrema)|极值点 [的] 个数"),
    ("stationary_points", "stationary (point|points)|驻点"),
    ("turning_points", "turning (point|points)"),
):
    lexicon.words("function_feature", (_operator,), _wording)
_VALUE = "[possible] [value]"
lexicon.words(
    "bound", ("greatest",), f"[absolute|global] (maximum {_VALUE}|(greatest|largest) [possible] value)|最大值"
)
lexicon.words("bound", ("least",), f"[absolute|global] (minimum {_VALUE}|(least|smallest) [possible] value)|最小值")
lexicon.words(
    "bound", ("greatest", "least"), "(maximum and minimum|greatest and least|largest and smallest) values|最值"
)
lexicon.words("bound", ("least", "greatest"), "(minimum and maximum|least and greatest|smallest and largest) values")
lexicon.words("bound", ("range",), "(range|set) of [all] [possible] values|[取值]范围")
lexicon.words(
    "function_feature", ("increasing_intervals", "decreasing_intervals"), "单调区间|单调性|intervals of monotonicity"
)
lexicon.words("function_feature", ("local_maximum", "local_minimum"), "极值|local (extrema|extreme values)")
lexicon.words(
    "function_feature", ("vertical_asymptotes", "horizontal_asymptotes"), "vertical and horizontal asymptotes"
)
lexicon.words(
    "function_feature", ("horizontal_asymptotes", "vertical_asymptotes"), "horizontal and vertical asymptotes"
)
lexicon.same("function_feature", "<bound>")
lexicon.add(
    "function_feature",
    "<function_feature> (,|[,] and [the|its]|和|与|及) <function_feature>",
    lambda first, rest: (*first, *rest),
)

_THE = "[the] [(coordinates|equation|equations) of the]"


@lexicon.rule(
    "asked",
    f"{_THE} <function_feature:names> (of|for) <operand>",
    "[the (coordinates|equation|equations) of] <its> <function_feature:names>",
)
def _features(function: Term, names: tuple[str, ...]) -> Terms:
    return tuple(of(name, function) for name in names)


lexicon.add("implied", f"{_THE} <function_feature>", partial(_features, IN_HAND))
lexicon.add("clause", "<verb> <implied>", asking)
lexicon.same("filled", "<implied> [分别] (is|是|为|等于) [____]")
lexicon.add(
    "claim",
    "<implied> (is|是|为) <number>",
    lambda terms, value: apply("equal", terms[0].node, value) if len(terms) == 1 else None,
)


@lexicon.rule("asked", "<term:term> 的 <bound:names>", "[the] <bound:names> of <term:term>")
def _bounds(term: Term, names: tuple[str, ...]) -> Terms | None:
    """Those of a single letter are read with the solutions of equations."""
    return None if isinstance(term.node, Symbol) and term != IN_HAND and len(names) == 1 else _features(term, names)


@lexicon.rule("asked", "目标函数 <formula> 的 <bound>", "<formula> 的 <bound>", "the <bound> of <formula>")
def _bounds_of_objective(*parts: Node | tuple[str, ...]) -> Terms | None:
    """z = 2x + y is no function of one letter: it only names its right side."""
    names, node = sorted(parts, key=lambda part: not isinstance(part, tuple))
    if isinstance(node, tuple) or not isinstance(names, tuple) or not is_a(node, "equal"):
        return None
    name, formula = node.arguments
    is_named = isinstance(name, Symbol) and name != Symbol("y") and name.name not in symbols(formula)
    return _features(Term(formula), names) if is_named else None


lexicon.add("term", "<asked>", lambda terms: terms[0] if len(terms) == 1 else None)
lexicon.add("terms", "<asked>", lambda terms: terms if len(terms) > 1 else None)
lexicon.add("clause", "(maximise|maximize) <term>", lambda term: asking("find", (of("greatest", term),)))
lexicon.add("clause", "(minimise|minimize) <term>", lambda term: asking("find", (of("least", term),)))
lexicon.add("clause", "(判断|讨论|研究) <asked>", partial(asking, "find"))
lexicon.add(
    "claim",
    "<its:function> 对称轴 (是|为) [直线] <claim>",
    lambda line, function: claim(apply("is_symmetric", function.node, line), function),
)
lexicon.words(
    "clause",
    Clause(),
    "write the (domain|range|domain and range) (in|using) interval notation",
    "over all real numbers",
)


@lexicon.rule(
    "clause",
    "for (what|which) value of <letter> does <term> (reach|attain|have|take) [on] (its|a) <bound>",
    "当 <letter> (为|取) 何值时 [,] <term> (有|取[得]) <bound>",
)
def _where_extreme(letter: Node, term: Term, names: tuple[str, ...]) -> Clause:
    extreme = apply(names[0], apply("mapping", term.node, letter))
    return asking("find", (Term(letter, (*term.givens, apply("equal", term.node, extreme))),))


@lexicon.rule("comparison", "in the domain of <operand>")
def _in_the_domain(function: Term) -> Node | None:
    definitions = function.givens or (function.node,)
    return apply("in", SUBJECT, apply("domain", *definitions)) if len(definitions) == 1 else None


@lexicon.rule("clause", "(what|which) [real] (value|values) of <letter> (is|are) <comparison>")
def _which_values(letter: Node, comparison: Node) -> Clause:
    return asking("find", (Term(letter, conjuncts(said_of(comparison, letter))),))


@lexicon.rule("clause", "for how many [real] values of <letter> (is|does) <formula>")
def _how_many_inputs(letter: Node, equation: Node) -> Clause | None:
    is_of_a_function = is_a(equation, "equal") and contains(equation, "call")
    return asking("find", (Term(apply("root_count", equation, letter)),)) if is_of_a_function else None


@lexicon.rule("claim", "<letters> , <formula>")
def _all_in(letters: tuple[Node, ...], last: Node) -> Node | None:
    """x, y ∈ R"""
    if not is_a(last, "in") or not isinstance(last.arguments[0], Symbol) or last.arguments[0] in letters:
        return None
    return both(*(apply("in", letter, last.arguments[1]) for letter in letters), last)


@lexicon.rule("term", "<named_function> 的 [函数] 值")
def _output(function: Term) -> Term | None:
    return Term(function.node.arguments[0], function.givens) if is_a(function.node, "equal") else None


def zero_count(function: Term) -> Term:
    return Term(apply("root_count", apply("equal", value_at(function.node, X), ZERO), X), function.givens)


lexicon.add("term", "<operand> [的] 零点 [的] 个数|the number of [real] (zeros|zeroes) of <operand>", zero_count)
lexicon.add("clause", "how many [real] (zeros|zeroes) does <operand> have", lambda f: asking("find", (zero_count(f),)))


@lexicon.rule("term", f"<function> (与|和) [直线] <function> [{GRAPH}] [的] (交点|公共点) [的] 个数")
def _meeting_count(first: Term, second: Term) -> Term:
    meeting = apply("equal", value_at(first.node, X), value_at(second.node, X))
    return Term(apply("root_count", meeting, X), (*first.givens, *second.givens))


lexicon.add(
    "term", "the y [-] intercept of <function>", lambda f: Term(apply("tuple", ZERO, value_at(f.node, ZERO)), f.givens)
)
lexicon.add("term", "the x [-] (intercept|intercepts) of <function>", partial(of, "zeros"))


@lexicon.rule("term", "the inverse [function] (of|for) <function>", "<its> 反函数")
def _inverse(function: Term) -> Term:
    if is_a(function.node, "call"):
        name, letter = function.node.arguments[:2]
        return Term(apply("call", apply("inverse", name), letter), function.givens)
    return of("inverse_at", function, X)


lexicon.add("term", "the inverse [function]|its inverse", lambda: _inverse(IN_HAND))
lexicon.words(
    "clause", Clause(), "[also] denote the (inverse|inverses) (of|to) (these functions|this function) (as|by) <terms>"
)


@lexicon.rule(
    "clause",
    "(determine|state|decide) (whether|if) <function> is (even [,] [or] odd|odd [,] [or] even) [[,] or neither]",
    "is <function> (even [,] [or] odd|odd [,] [or] even) [[,] or neither]",
)
def _parity(function: Term) -> Clause:
    return asking("find", (of("parity", function),))


lexicon.words("trend", "increasing_intervals", "is [strictly] increasing|increases")
lexicon.words("trend", "decreasing_intervals", "is [strictly] decreasing|decreases")
lexicon.add(
    "term", "the (interval|intervals) (on which|in which|where) <function> <trend>", lambda f, name: of(name, f)
)


@lexicon.rule("term", "the (value|values) of <letter> that (make|makes) <function> <comparison>")
def _inputs(letter: Node, function: Term, comparison: Node) -> Term:
    output = function.node if is_a(function.node, "call") else value_at(function.node, letter)
    return Term(letter, (*function.givens, said_of(comparison, output)))
