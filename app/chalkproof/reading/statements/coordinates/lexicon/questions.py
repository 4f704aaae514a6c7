"""Ways of asking, forms for an equation, and the words that only set the scene."""

from functools import partial

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import Apply, Node, apply, contains, is_a, number
from chalkproof.reading.statements.algebra.meanings import Clause, Term, Terms, asking, both, choosing, combined
from chalkproof.reading.statements.coordinates.meanings import EXACT_TOO, REAL, WHERE, is_, some, where, with_equation
from chalkproof.reading.statements.rules import Lexicon

QUESTIONS = lexicon = Lexicon()

for _operator, _english, _chinese in (
    ("greatest", "(maximum|greatest|largest) [possible] [value of]", "最大值"),
    ("least", "(minimum|least|smallest) [possible] [value of]", "最小值"),
    ("range", "(range|set) of [possible] [values (of|for)]", "[取值] 范围"),
):
    lexicon.add("term", f"the {_english} <term>|<term> [的] {_chinese}", partial(combined, partial(apply, _operator)))
lexicon.add("term", "(实数|[the] real number) <letter>", lambda name: Term(where(name, apply(REAL, name))))
lexicon.add("term", "正 [实] 数 <letter>", lambda name: Term(where(name, apply("greater", name, number(0)))))
lexicon.same("term", "[all] [the] [possible] values of <term>")
lexicon.add(
    "clause",
    "for (what|which) (value|values) of <letter> (is|are|does|do|will)",
    lambda name: asking("find", (Term(name),)),
)
lexicon.add("clause", "[实数] <letter> (为|取) (何值|什么值) 时", lambda name: asking("find", (Term(name),)))
lexicon.add("clause", "<paths> parallel", lambda paths: Clause((Apply("parallel", paths),)))
lexicon.add(
    "clause", "(<paths>|<vector_pair>) (perpendicular|orthogonal)", lambda two: Clause((Apply("perpendicular", two),))
)
lexicon.add("clause", "<vector_pair> parallel", lambda two: Clause((Apply("parallel", two),)))
lexicon.words("verb", "find", "write|identify|obtain")
lexicon.words("clause", Clause(form=(EXACT_TOO,)), "and [then] (find|give) (the|a) decimal approximation")
lexicon.add(
    "clause", "<verb> <terms> : <equation_xy>", lambda verb, terms, equation: asking(verb, terms) + Clause((equation,))
)
lexicon.add(
    "clause",
    "<equation_xy> [.] the equation of a <noun> [in the xy plane] is shown above",
    lambda equation, kind: Clause(shown=(some(kind, with_equation(equation)),)),
)
lexicon.add(
    "clause",
    "以 <point> 为圆心 [,] <term> 为半径 作 <curve>",
    lambda centre, size, circle: Clause(
        (equal(apply("centre", circle), centre), equal(apply("radius", circle), size.node))
    ),
)
lexicon.add(
    "clause",
    "(where|at (what|which) (point|points)) do <paths> (intersect|meet|cross)",
    lambda paths: asking("find", (Term(Apply("crossing", paths)),)),
)
lexicon.add("clause", "which of the following is <term>", lambda term: asking("find", (term,)))
lexicon.add("clause", "[given|let|consider|已知|设|有] <points>", lambda points: Clause(shown=points))
_DRAW = "(plot|draw|sketch|mark|graph|(描|画|作|标) [出])"
lexicon.add("clause", f"{_DRAW} (<points>|<vectors>)", lambda things: asking("sketch", tuple(map(Term, things))))
lexicon.add("clause", f"{_DRAW} <shape>", lambda shape: asking("sketch", (Term(shape),)))
lexicon.add(
    "clause",
    f"{_DRAW} <shape> [,] (with|where|其中) <points>",
    lambda shape, points: asking("sketch", (Term(shape),)) + Clause(shown=points),
)
lexicon.add(
    "clause",
    f"{_DRAW} <vectors> [,] (and their (sum|resultant)|(及|和) (它们的|其) 和)",
    lambda vectors: asking("sketch", tuple(map(Term, vectors))) + asking("find", (Term(Apply("add", vectors)),)),
)
lexicon.add("clause", "<spots> are [two|three|four] points", lambda points: Clause(shown=points))
lexicon.add("clause", "[given|consider|已知|设] <curve> (and|和|与) <curve>", lambda *curves: Clause(shown=curves))
lexicon.add("clause", "记 <claim>", lambda said: Clause((said,)))

for _form, _wording in (
    ("slope_intercept", "(slope|gradient) intercept form|斜截式"),
    ("standard", "standard form"),
    ("general", "general form|一般式"),
):
    lexicon.words("layout", f"method({_form}_form)", _wording)
lexicon.add(
    "clause",
    "[(write|give|express|leave) (the|your) (equation|answer)] in <layout>",
    lambda layout: Clause(form=(layout,)),
)
lexicon.add(
    "clause",
    "<verb> (the <layout:layout> of the equation|(the|an) equation in <layout:layout>) (of|for) <curve>",
    lambda verb, curve, layout: asking(verb, (Term(curve),)) + Clause(form=(layout,)),
)
lexicon.words(
    "clause",
    Clause(),
    "if (needed|necessary)|[is] shown above",
    "(in|on) (the|a) [standard] (xy|coordinate|cartesian|complex) [coordinate] (plane|grid)|on (the|a) (grid|graph)",
    "use the (rectangular coordinate system|(distance|midpoint|slope) formula) to",
    "(express|give|write|enter|leave) (your|the) answer (as an ordered pair|in (simplest [radical]|exact) form)",
    "(express|give|write|enter|leave) (your|the) answer (as a common fraction|in terms of <maths>)",
    "[在] [平面] [直角] 坐标系 [<maths>] (中|内)|[在] (复|坐标) 平面 (内|上|中)|如图 [所示]",
)
lexicon.add(
    "clause",
    "<point> (是|为) (平面 [<formula>]|<shape> 所在平面) (内|上) [的] [任意] [一] [个] [动] 点",
    lambda point, *shape: Clause(shown=(point, *(each for each in shape if is_a(each, WHERE)))),
)


@lexicon.rule(
    "clause",
    "(write|express) <terms:terms> in the form <formula:pattern>",
    "[(write|give|giving|express|leave) (the|your) answer] in the form <formula:pattern>",
    "(把|将) <terms:terms> (化|写|表示) (成|为) <formula:pattern> 的形式",
)
def _in_cartesian_form(pattern: Node, terms: Terms = ()) -> Clause | None:
    """A complex number is given as a + bi anyway."""
    if not is_a(pattern, "add") or not contains(pattern, "i") or contains(pattern, "sin", "cos", "power", "sqrt"):
        return None
    return asking("find", terms) if terms else Clause()


@lexicon.rule("clause", "求 [出] <curve> [的] [函数] (解析|表达) 式", "<curve> [的] [函数] (解析|表达) 式 (为|是) ____")
def _as_a_function(curve: Node) -> Clause | None:
    """Only of a line: a parabola that has such a formula is not in standard position."""
    if contains(curve, "is_parabola", "is_hyperbola") or not contains(curve, "is_line", "line_through"):
        return None
    return asking("find", (Term(curve),)) + Clause(form=("method(slope_intercept_form)",))


_BLANK = r"(____|\?|what|多少|几|什么)"


@lexicon.rule("filled", f"<terms> (=|is|are|equals|is equal to|[分别] (是|为|等于)) [:] {_BLANK}", "<terms> ____")
def _filled(terms: Terms) -> Terms | None:
    """In “the circle E, the chord is ____” the circle is introduced, not asked for."""
    return None if terms[1:] and is_a(terms[0].node, WHERE) else terms


lexicon.words("clause", Clause(), "given|let|if|suppose|已知|设|若|如果|当|其中|又|和")


@lexicon.rule("claim", "<letters> , <formula>")
def _all_members(letters: tuple[Node, ...], last: Node) -> Node | None:
    """“a, b ∈ R”."""
    return both(*(apply("in", name, last.arguments[1]) for name in letters), last) if is_a(last, "in") else None


@lexicon.rule(
    "clause",
    "which of the following [points] (lies|is) <where>",
    "which of the following [equations|lines] ((represents|is an equation of) a line [that|which] [is]|is) <phrase>",
    "[在] 下列 [各|四个] (点|直线|向量) [中] [,] (在 <place>|<modifier>|<bearing>) 的是 ____",
)
def _choose(test: Node) -> Clause:
    return choosing(test)


lexicon.add("bearing", "与 <arrow> 垂直", partial(is_, "perpendicular"))
lexicon.add("bearing", "与 <arrow> (平行|共线)", partial(is_, "parallel"))
