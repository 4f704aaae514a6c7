"""What is said of an angle in a question about its sine, cosine or tangent."""

from chalkproof.maths.tree import TWO, Apply, Node, Symbol, apply, children, number
from chalkproof.reading.statements.algebra.meanings import SUBJECT, Clause, both, said_of
from chalkproof.reading.statements.rules import Lexicon

TRIGONOMETRY = lexicon = Lexicon()

_PI = apply("pi")


def _between(low: Node, high: Node) -> Node:
    return Apply("and", (apply("less", low, SUBJECT), apply("less", SUBJECT, high)), "chain")


for _count, _wording in enumerate(("first|i", "second|ii", "third|iii", "fourth|iv"), 1):
    lexicon.words(
        "angle_sort",
        apply("is_in_quadrant", SUBJECT, number(_count)),
        f"in [the] (({_wording}) quadrant|quadrant ({_wording}|{_count}))",
        f"第{'一二三四'[_count - 1]}象限 [的] 角",
    )
lexicon.words("angle_sort", _between(number(0), apply("divide", _PI, TWO)), "[an] acute [angle|angles]|锐角")
lexicon.words("angle_sort", _between(apply("divide", _PI, TWO), _PI), "[an] obtuse [angle|angles]|钝角")


@lexicon.rule("claim", "[角|the angle] <letters> ((is|are|lies|be) [both]|[均|都] (是|为)) <angle_sort>")
def _sorted(letters: tuple[Node, ...], sort: Node) -> Node:
    return both(*(said_of(sort, letter) for letter in letters))


lexicon.add(
    "claim", "<angle_sort> <letters> 满足 <claim>", lambda sort, letters, node: both(_sorted(letters, sort), node)
)
lexicon.add("claim", "角 <letters> 满足 <claim>", lambda _, node: node)


@lexicon.rule(
    "claim",
    "[角] <letter> 的终边 ([经]过|上有一) <place>",
    "the terminal (side|arm) of [the] [angle] <letter> passes through <place>",
)
def _terminal_side(angle: Symbol, point: Node) -> Node:
    radius = apply("sqrt", apply("add", *(apply("power", part, TWO) for part in children(point))))
    ratios = zip(("cos", "sin"), children(point), strict=True)
    return both(*(apply("equal", apply(name, angle), apply("divide", part, radius)) for name, part in ratios))


lexicon.words(
    "clause", Clause(), "角 <letter> 的顶点 (为|在|与) [坐标] 原点 [重合] , 始边与 x 轴 [的] (非负|正) 半轴重合"
)
