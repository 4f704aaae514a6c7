"""What can be said of a function or its graph. A <graph_trait> is a claim about SUBJECT."""

from functools import partial

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import ONE, ZERO, Node, Symbol, apply, children, is_a, number, substitute
from chalkproof.reading.statements.algebra.lexicon.features import zero_count
from chalkproof.reading.statements.algebra.lexicon.functions import GRAPH, IN_HAND, X, of, value_at
from chalkproof.reading.statements.algebra.meanings import (
    SUBJECT,
    Clause,
    Term,
    asking,
    both,
    choosing,
    claim,
    conjuncts,
    said_of,
)
from chalkproof.reading.statements.rules import Lexicon

GRAPHS = lexicon = Lexicon()


def _it(operator: str, *more: Node) -> Node:
    return apply(operator, SUBJECT, *more)


@lexicon.rule("place", "[the point|点] [<letter>] <formula>")
def _place(*nodes: Node) -> Node | None:
    """(1, 2), or P(1, 2), which reads as a product."""
    node = nodes[-1]
    if is_a(node, "multiply") and len(node.arguments) == 2:
        node = node.arguments[1] if isinstance(node.arguments[0], Symbol) and node.arguments[0].name.isupper() else node
    return node if is_a(node, "tuple") and len(node.arguments) == 2 else None


lexicon.words("place", apply("tuple", ZERO, ZERO), "the origin|[坐标]原点")

lexicon.words("function_sort", _it("is_even"), "even function|偶函数")
lexicon.words("function_sort", _it("is_odd"), "odd function|奇函数")
lexicon.words("function_sort", _it("is_increasing"), "increasing function|[单调] [递] 增函数")
lexicon.words("function_sort", _it("is_decreasing"), "decreasing function|[单调] [递] 减函数")
lexicon.add(
    "function_sort", "周期为 <number> 的 <function_sort>", lambda step, sort: both(_it("is_repeating", step), sort)
)
lexicon.add(
    "function_sort",
    "最小正周期为 <number> 的 <function_sort>",
    lambda step, sort: both(equal(_it("period"), step), sort),
)


@lexicon.rule("function_sort", "(定义在 <span:span> 上|<span:span> 上|定义域为 <span:span>) 的 [<function_sort>]")
def _sort_on(*sorts: Node, span: Node) -> Node:
    domain = () if is_a(span, "reals") else (equal(_it("domain"), span),)
    if sorts and is_a(sorts[0], "is_increasing", "is_decreasing"):
        return _it(sorts[0].operator, span)
    return both(*domain, *sorts) if domain or sorts else equal(_it("domain"), span)


@lexicon.rule("named_function", "[the|an] <function_sort> <function>")
def _sorted(sort: Node, function: Term) -> Term | None:
    if function == IN_HAND or (function.givens and is_a(function.givens[0], "is_even", "is_odd")):
        return None
    return Term(function.node, (*conjuncts(said_of(sort, function.node)), *function.givens))


lexicon.same("graph_trait", "(is [an|a]|be [an|a]|是|为) <function_sort>")
lexicon.words("graph_trait", _it("is_even"), "is even|is symmetric about the y [-] axis|关于 y 轴对称")
lexicon.words("graph_trait", _it("is_odd"), "is odd|关于[坐标]原点[中心]对称")
lexicon.words("way", "is_increasing", "is [strictly] increasing|increases|[是|为] [单调] ([递]增[的]|[递]增函数)")
lexicon.words("way", "is_decreasing", "is [strictly] decreasing|decreases|[是|为] [单调] ([递]减[的]|[递]减函数)")
lexicon.add("graph_trait", "<within:span> <way:way>|<way:way> <within:span>", lambda span, way: _it(way, span))
lexicon.add(
    "graph_trait",
    "<within> [是|为] 单调 [函数]",
    lambda s: apply("or", _it("is_increasing", s), _it("is_decreasing", s)),
)
lexicon.add("graph_trait", "(passes|goes) through <place>|[经]过 <place>", partial(_it, "is_through"))
lexicon.add(
    "graph_trait",
    "关于 <place> [成] [中心] 对称|is symmetric about <place>",
    lambda p: None if children(p) == (ZERO, ZERO) else _it("is_symmetric", p),
)
lexicon.add(
    "graph_trait", "关于 [直线] <claim> 对称|is symmetric about [the line] <claim>", partial(_it, "is_symmetric")
)
lexicon.add(
    "graph_trait",
    "is periodic with period <number>|是 (周期为 <number>|以 <number> 为周期) 的 [周期] 函数",
    partial(_it, "is_repeating"),
)
lexicon.add(
    "graph_trait", "(has [a|the]|有) <bound> [of|为] <number>", lambda names, value: equal(_it(names[0]), value)
)
lexicon.add("graph_trait", "[的] 最小正周期为 <number>", lambda value: equal(_it("period"), value))
lexicon.add("graph_trait", "has [a] period [of] <number>", partial(_it, "is_of_period"))

lexicon.add("graph_trait", "的一个周期 (为|是) <number>", partial(_it, "is_repeating"))
lexicon.add(
    "graph_trait", "的一个零点 (为|是) (<abscissa>|<number>)", lambda place: equal(value_at(SUBJECT, place), ZERO)
)

lexicon.words("turn", ONE, "[local] maximum|极大值")
lexicon.words("turn", number(-1), "[local] minimum|极小值")
lexicon.words("turn", ZERO, "turning point|local extremum|极值")
lexicon.add(
    "abscissa", "<claim>", lambda node: node.arguments[1] if is_a(node, "equal") and node.arguments[0] == X else None
)


@lexicon.rule(
    "graph_trait",
    "在 <abscissa:place> (处|时) (取得|取|有) <turn:kind> [<number:height>]",
    "has a <turn:kind> [of <number:height>] (at|when) <abscissa:place>",
)
def _turning(place: Node, kind: Node, height: Node | None = None) -> Node:
    return both(_it("is_turning", place, kind), *([equal(value_at(SUBJECT, place), height)] if height else []))


@lexicon.rule(
    "claim",
    "<abscissa> (是|为) <function:function> 的 [一个] <turn:kind> 点",
    "<abscissa> is a <turn:kind> [point] of <function:function>",
)
def _is_a_turning_place(place: Node, function: Term, kind: Node) -> Node | None:
    return _having(function, _turning(place, kind))


@lexicon.rule(
    "claim", "(<abscissa>|<number>) (是|为) <function> 的 [一个] 零点", "(<abscissa>|<number>) is a zero of <function>"
)
def _is_a_zero(place: Node, function: Term) -> Node:
    return claim(equal(value_at(function.node, place), ZERO), function)


lexicon.words("counted", zero_count(Term(SUBJECT)).node, "零点|[real] (zero|zeros|zeroes)")
lexicon.words("counted", _it("turning_count"), "极值点|turning (point|points)")
lexicon.add("tally", "<count> [个] [不同的|相异的|distinct] <counted>", lambda count, what: equal(what, count))
lexicon.add("tally", "唯一 [的|一个] <counted>", lambda what: equal(what, ONE))
lexicon.add("tally", "<tally> (,|和) <tally>", both)
lexicon.same("graph_trait", "([恰|恰好|只|有且只|有且仅|仅] 有|has [exactly]) <tally>")
lexicon.add(
    "graph_trait", "存在 <tally>", lambda tally: None if is_a(tally, "equal") and tally.arguments[1] == ONE else tally
)
lexicon.add("graph_trait", "存在 唯一 [的|一个] <counted>", lambda what: equal(what, ONE))
lexicon.add("graph_trait", "(有|存在) <counted>", lambda what: apply("greater", what, ZERO))
lexicon.add("graph_trait", "(没有|无|不存在|has no) <counted>", lambda what: equal(what, ZERO))

lexicon.same("graph_traits", "[既] <graph_trait>")
lexicon.add("graph_traits", "[既] <graph_trait> [,] (and|且|并且|又) [图(象|像)] <graph_traits>", both)


@lexicon.rule("claim", "<operand> <graph_traits>")
def _having(function: Term, traits: Node) -> Node | None:
    """An interval before “increasing” belongs to that word, and not to the function."""
    is_misread = is_a(function.node, "on") and any(is_a(t, "is_increasing", "is_decreasing") for t in conjuncts(traits))
    is_a_function = function.givens or function == IN_HAND or is_a(function.node, "call", "on", "shifted", "stretched")
    return claim(said_of(traits, function.node), function) if is_a_function and not is_misread else None


lexicon.add(
    "clause", "[其|它的] [图(象|像)] <graph_trait>", lambda trait: Clause(conjuncts(said_of(trait, IN_HAND.node)))
)
lexicon.add(
    "claim",
    "<function> 满足 [:] <claim>|<function> (satisfies|satisfying) <claim>",
    lambda function, node: claim(node, function),
)
lexicon.add("claim", "[变量] <letters> 满足 [[线性]约束条件|不等式组|条件] [:] <claims>", lambda _, node: node)
lexicon.add("option", "<graph_traits>", lambda traits: said_of(traits, apply("call", Symbol("f"), X)))


lexicon.add(
    "clause",
    "[在] 下列 [四个] 函数 [中] [,] <graph_traits> 的 [函数] (是|为) [____]"
    "|which [of the following|of these] (function|functions) <graph_traits>",
    choosing,
)
lexicon.words("clause", choosing(SUBJECT), "对[于] 任意 [的] [实数] x [,] [都] 有 ____")
lexicon.words("clause", Clause(), "己知")
lexicon.add("clause", "则 <written_function> [是] ____", lambda function: choosing(SUBJECT, *function.givens))
for _predicate, _wording in (
    (_it("is_symmetric", equal(X, Symbol("@option"))), "一条对称轴 [的] [方程]"),
    (_it("is_symmetric", Symbol("@option")), "一个对称中心 [的坐标]"),
    (apply("exists", equal(value_at(_it("on", Symbol("@option")), X), ZERO), X), "零点所在 [的] [一个|大致] 区间"),
    (_it("is_increasing", Symbol("@option")), "一个 [单调] (递增|增) 区间"),
    (_it("is_decreasing", Symbol("@option")), "一个 [单调] (递减|减) 区间"),
):
    lexicon.words("instance", _predicate, _wording)


@lexicon.rule("clause", "<its> <instance> [可以] (是|为) [____]")
def _one_of_many(function: Term, predicate: Node) -> Clause:
    return choosing(substitute(predicate, {SUBJECT.name: function.node, "@option": SUBJECT}), *function.givens)


# A <move> is what becomes of SUBJECT.
_UNITS = "[个] [单位 [长度]|长度单位]"
lexicon.words("heading", (-1, 0), "左|left")
lexicon.words("heading", (1, 0), "右|right")
lexicon.words("heading", (0, 1), "上|up|upwards")
lexicon.words("heading", (0, -1), "下|down|downwards")


@lexicon.rule(
    "move",
    f"向 <heading:heading> (平移|平行移动) <formula:size> {_UNITS}",
    "(shifted|translated|moved) (<formula:size> (unit|units) [to the] <heading:heading>"
    "|<heading:heading> [by] <formula:size> [unit|units])",
)
def _shift(heading: tuple[int, int], size: Node) -> Node:
    return _it("shifted", *({1: size, 0: ZERO, -1: apply("negate", size)}[sign] for sign in heading))


_SCALED = "(伸长|缩短|缩小|扩大|变)(到|为) 原来的 <number> [倍]"
lexicon.add(
    "move",
    rf"[上] [所有[的]|各|每个] [点 [的]] 横坐标 {_SCALED} [\( 纵坐标不变 \)|, 纵坐标不变]",
    lambda k: _it("stretched", k, ONE),
)
lexicon.add(
    "move",
    rf"[上] [所有[的]|各|每个] [点 [的]] 纵坐标 {_SCALED} [\( 横坐标不变 \)|, 横坐标不变]",
    lambda k: _it("stretched", ONE, k),
)
lexicon.same("moves", "[上所有[的]点|先] <move>")
lexicon.add(
    "moves",
    "[上所有[的]点|先] <move> [,] (再|然后|and [then]) [(把|将) [所得|得到] [的] (图(象|像)|曲线)] <moves>",
    lambda first, rest: said_of(rest, first),
)
lexicon.add(
    "moved",
    "[把|将] <function> [is] <moves> [后]",
    lambda function, moves: Term(said_of(moves, function.node), function.givens),
)
_RESULT = "[,] [则] (所得[到]|得到) [的] [图(象|像)|抛物线|曲线|函数] [[所]对应的函数]"
lexicon.same("function", f"<moved> {_RESULT}")


@lexicon.rule(
    "claim",
    f"<moved> [,] (得到|可得|to give) <function> [{GRAPH}]",
    "<moved> [,] [所得[的]图(象|像)] 与 <function> 重合",
)
def _moved_to(moved: Term, result: Term) -> Node:
    if not result.givens:
        return claim(equal(result.node, value_at(moved.node, X)), moved)
    return both(*moved.givens, *result.givens, apply("is_same_graph", moved.node, result.node))


@lexicon.rule(
    "clause",
    "(为了得到|要得到|为得到) <function> [,] (只需|只要|可以|可) [要] (把|将) <function> [上所有[的]点] [____]",
)
def _which_shift(result: Term, start: Term) -> Clause:
    return choosing(
        apply("is_same_graph", of("shifted", start, SUBJECT, ZERO).node, result.node), *start.givens, *result.givens
    )


lexicon.add(
    "option", "<move>", lambda move: move.arguments[1] if is_a(move, "shifted") and move.arguments[2] == ZERO else None
)


@lexicon.rule("clause", f"<function> 可由 <function> 至少向 <heading> 平移 ____ {_UNITS} [而] 得到")
def _least_shift(result: Term, start: Term, heading: tuple[int, int]) -> Clause:
    size = Symbol("m")
    moved = Term(said_of(_shift(heading, size), start.node), start.givens)
    return asking(
        "find", (Term(apply("least", size), (*conjuncts(_moved_to(moved, result)), apply("greater", size, ZERO))),)
    )


@lexicon.rule("clause", f"<moved> {_RESULT} (为|是) ____")
def _which_graph(moved: Term) -> Clause:
    return asking("find", (of("formula", moved),))
