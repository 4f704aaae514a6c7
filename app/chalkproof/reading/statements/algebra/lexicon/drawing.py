"""Requests to draw several curves, a region or a solution."""

from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.topics.figures import BY_GRAPH, ON_A_NUMBER_LINE
from chalkproof.maths.tree import Node, flatten, is_a, symbols
from chalkproof.reading.statements.algebra.meanings import Clause, Term, asking
from chalkproof.reading.statements.rules import Lexicon

DRAWING = lexicon = Lexicon()

_DRAW = "(sketch|draw|plot|graph)"
_AND = "(,|;|and|, and|和|与|且)"
_ON_THE_LINE = "on (a|the) number line"

lexicon.words(
    "clause",
    Clause(form=(ON_A_NUMBER_LINE,)),
    f"(graph|show|represent|illustrate|draw|plot) ((the|your|its) (solution [set]|solutions|answer)|it) "
    f"[{_ON_THE_LINE}]",
    "[请] (将|把) [它的|其|该不等式[组]的] 解集 [在数轴上] 表示 [在数轴上] [出来]",
    "在数轴上 (表示|画) [出] ([它的|其] 解集|出来)",
)
lexicon.words(
    "clause", Clause(form=(BY_GRAPH,)), "graphically|(using|with|by drawing) a graph|(用|利用) [函数] 图(象|像) [法]"
)
lexicon.words("clause", Clause(), "on the same (axes|set of axes|grid|diagram)|在同一 [平面] [直角] 坐标系 (中|内)")
lexicon.words(
    "clause",
    Clause(),
    "(showing|labelling|labeling|marking) [clearly] (its|the|any|all) (intercepts|turning points|asymptotes)",
)


def _links(node: Node, operators: tuple[str, ...]) -> tuple[Node, ...] | None:
    links = flatten(node, "and", "list")
    return links if all(is_a(link, *operators) for link in links) else None


def _sketching(nodes: tuple[Node, ...]) -> Clause:
    return asking("sketch", tuple(map(Term, nodes)))


lexicon.add("bounds", "<formula>", lambda node: _links(node, tuple(INEQUALITIES)))
lexicon.add(
    "bounds",
    f"<formula> {_AND} <bounds>",
    lambda node, rest: (own := _links(node, tuple(INEQUALITIES))) and (*own, *rest),
)
lexicon.add(
    "graphs",
    f"<formula> {_AND} <formula>",
    lambda *nodes: nodes if all(is_a(n, "equal") and symbols(n.arguments[1]) for n in nodes) else None,
)
lexicon.add("graphs", f"<formula> {_AND} <graphs>", lambda node, rest: (node, *rest) if is_a(node, "equal") else None)
lexicon.add(
    "clause",
    f"{_DRAW} [the (graphs of|curves|lines|functions)] <graphs>|(画|作)[出] [函数|直线] <graphs> [的图(象|像)]",
    _sketching,
)


@lexicon.rule(
    "clause",
    f"({_DRAW}|shade|show) [the] ([feasible] region|inequality|[system of] inequalities|solution [set] of) "
    "[(defined|given|described) by|where|for which|satisfying|that satisfies] [the inequalities] [:] <bounds>",
    "(画|作)[出] 不等式 [组] <bounds> [所] 表示的 [平面] 区域",
)
def _region(bounds: tuple[Node, ...]) -> Clause:
    return _sketching(bounds) if "y" in symbols(*bounds) else _on_the_line(bounds)


@lexicon.rule(
    "clause",
    f"({_DRAW}|show|represent) [the inequality] <bounds> {_ON_THE_LINE}",
    "在数轴上 (表示|画) [出] [不等式 [组]] <bounds> [的解集]",
)
def _on_the_line(bounds: tuple[Node, ...]) -> Clause:
    return asking("solve") + Clause(bounds, form=(ON_A_NUMBER_LINE,))
