"""What is drawn at random, and from what: bags, groups of people, numbers, dice, coins and cards."""

from functools import partial

from chalkproof.maths.numeric import evaluate
from chalkproof.maths.topics.chance import label
from chalkproof.maths.tree import ONE, Node, apply, is_a, number, symbols
from chalkproof.reading.statements.algebra.meanings import Clause, Terms
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token

DRAWS = lexicon = Lexicon()

_REGULAR_NOUNS = (
    "ball marble counter bead sweet sock cube disc bulb apple tile button crayon chocolate block disk token chip pen "
    "pencil card ticket"
)
SORTS_OF_THING = (*((noun, f"{noun}s") for noun in _REGULAR_NOUNS.split()), ("candy", "candies"))
THING = (
    f"({'|'.join(noun for sort in SORTS_OF_THING for noun in sort)}|one|ones|student|students|pupil|pupils"
    "|person|people|child|children|member|members|players|books|item|items"
    "|[小] 球|卡片|棋子|同学|学生|人|志愿者|医生|产品)"
)
UNIT = "(个|名|位|只|张|枚|件|颗)"
_PLACE = "(bag|box|jar|urn|drawer|hat|bowl|basket|class|group|club)"
_CHINESE_PLACE = "[一个|一只|某] [不透明 [的]] (袋 [子]|口袋|布袋|盒 [子]|箱 [子]) (中|里|内)"
_TAKEN = "(drawn|chosen|picked|selected|taken|removed) [out]"
TAKES = "(takes|picks|draws|chooses|selects|take|pick|draw|choose|select) [out]"
_REPLACED = apply("with_replacement")

for _name, _wording in (
    *zip(("red", "blue", "green", "yellow", "white", "black", "purple"), "红蓝绿黄白黑紫", strict=True),
    ("orange", "橙"),
    ("pink", "粉"),
    ("brown", "棕"),
    ("grey", "灰"),
):
    lexicon.words("label", label(_name), f"{_name}|{_wording} [色] [的]")
for _name, _wording in (
    ("male", "boy|boys|man|men|male|男 [生]"),
    ("female", "girl|girls|woman|women|female|女 [生]"),
    ("defective", "defective|faulty|次品"),
    ("sound", "正品|合格品"),
    ("head", "head|heads|正面 [朝上|向上]"),
    ("tail", "tail|tails|反面 [朝上|向上]"),
    ("face", "face|picture"),
    *((f"{suit}s", f"{suit}|{suit}s") for suit in ("heart", "diamond", "club", "spade")),
    *((rank, f"{rank}|{rank}s") for rank in ("ace", "king", "queen", "jack")),
):
    lexicon.words("label", label(_name), _wording)

lexicon.same("several", "<count>")
lexicon.words("several", ONE, "a|an|a single")
lexicon.words("several", number(2), "a pair of")
lexicon.same("times", "<count> (times|次)")
lexicon.words("times", ONE, "once")
lexicon.words("times", number(2), "twice")


def _with_the_rest(total: Node, count: Node, name: Node) -> tuple[Node, ...] | None:
    """What is not defective is sound; what is not red could be of any colours."""
    rest = evaluate(total) - evaluate(count)
    is_known = name == label("defective") and rest > 0
    return (apply("items", name, count), apply("items", label("sound"), number(rest))) if is_known else None


# A <stock> is a tuple of givens, and so is a <manner> of drawing.
lexicon.add("stock", f"<count> [{UNIT}] <label> [{THING}]", lambda count, name: (apply("items", name, count),))
lexicon.add("stock", "<stock:first> (,|[,] and|和|与|及) <stock:rest>", lambda first, rest: first + rest)
lexicon.add(
    "stock",
    f"<count> [{UNIT}] {THING} (,|:) [其中 [有]] <stock>",
    lambda count, stock: (apply("item_count", count), *stock),
)
lexicon.add(
    "stock",
    f"<count:total> {THING} [,] (<count:count> of (which|them)|of which <count:count>) (is|are) <label:name>",
    _with_the_rest,
)
lexicon.same("source", "[a (group|class) of] <stock>")
lexicon.words("source", (), f"(the|this) {_PLACE}|it|them|中|其中|(袋 [子]|口袋|盒 [子]|箱 [子])")
lexicon.words(
    "source",
    (apply("deck"),),
    "a [well [-] shuffled] [standard|ordinary] (deck|pack) [of 52 [playing] cards|of [playing] cards]",
)
lexicon.add(
    "source",
    "[the (integers|numbers|whole numbers) [from]] <count> (to|through) <count> [[,] inclusive]|<count> "
    "(至|到) <count>",
    lambda first, last: (apply("numbered_from", first, last),),
)


@lexicon.rule("source", "[the (numbers|digits)|数字|分别 (写|标) 有 [数字]] <row>")
def _numbers(terms: Terms) -> tuple[Node, ...] | None:
    nodes = tuple(term.node for term in terms)
    return (apply("numbered", *nodes),) if len(nodes) > 2 and not symbols(*nodes) else None


lexicon.add(
    "source",
    "<source> (这|的) <count> (个 [整] 数 [字]|张卡片)",
    lambda source, count: (*source, apply("item_count", count)),
)
lexicon.words("manner", (_REPLACED,), "with replacement|有放回 [地|的]")
lexicon.words(
    "manner",
    (apply("without_replacement"),),
    "without replacement|at the same time|together|(不|无) 放回 [地|的]|一次 [性]|同时",
)
lexicon.words("manner", (), "at random|randomly|随机 [地]|任意")
lexicon.add("manner", "<manner:first> [,] <manner:rest>", lambda first, rest: first + rest)


def _whole_stock(stock: tuple[Node, ...]) -> Clause:
    """With its total, so that two bags are never taken for one."""
    total = sum(evaluate(given.arguments[1]) for given in stock if is_a(given, "items"))
    return Clause((*stock, apply("item_count", number(total))))


def _given(*parts: tuple[Node, ...], count: Node | None = None) -> Clause:
    return Clause((*(given for part in parts for given in part), *([apply("draws", count)] if count else [])))


lexicon.add(
    "clause",
    f"(a|an|the) {_PLACE} (holds|contains|has|consists of) [only] <stock>|there are <stock> in (a|an|the) {_PLACE}"
    f"|in (a|an|the) {_PLACE} [,] there are <stock>|[在] {_CHINESE_PLACE} [,] [装|放] 有 [大小相同的] <stock>",
    _whole_stock,
)
lexicon.add(
    "clause",
    f"[if] <several:count> [different|distinct] ({THING}|number|numbers|integer|integers) (is|are) [randomly] {_TAKEN} "
    "[<manner>] [from <source>] [[,] <manner>]",
    _given,
)
lexicon.add(
    "clause",
    f"[若|现] 从 <source> [中] [<manner>] [任] (取|选|摸|抽) [出|取] <count:count> [{UNIT}] [不同的] [{THING}|数] "
    "[参加 <activity>]",
    _given,
)


@lexicon.rule("person", "<word>")
def _by_name(token: Token) -> tuple[()] | None:
    return () if token.shown.istitle() and token.text not in ("nobody", "everybody", "everyone", "each") else None


lexicon.words("person", (), "he|she|you|we|(a|the) (student|pupil|boy|girl|child|teacher)")
lexicon.add(
    "clause",
    f"<person> [randomly] {TAKES} [<manner>] <several:count> {THING} [<manner>] [from <source>] [[,] <manner>]",
    _given,
)
lexicon.add(
    "clause",
    "a [fair] spinner (has|is divided into|with) <count> equal (sections|sectors|parts) [,] "
    "(numbered|labelled|labeled) <source>",
    lambda count, source: _given(source, (apply("item_count", count), _REPLACED)),
)
lexicon.add("clause", "(the spinner|it) is spun [<times:count>]", lambda count=ONE: _given(count=count))
lexicon.add(
    "clause",
    f"<manner> (取|选|摸|抽) (出|取) <count:count> {UNIT} [{THING}]",
    _given,
)
lexicon.add("clause", f"<spelt:count> (is|are) [randomly] {_TAKEN} [<manner>] [from <source>]", _given)
lexicon.words("activity", (), "[一次|某] [社区|科技|志愿|志愿者|数学|演讲] (服务|比赛|竞赛|活动|会议)")
lexicon.words(
    "clause",
    Clause(),
    "[这些球|它们|每个球|这些小球] 除 [了] 颜色 [不同] 外 [,] [其他|其余] ([都|均|完全] 相同|(无|没有) [任何] "
    "其他差别)|(搅|摇) 匀 [后]",
)

_FAIR = "[fair|unbiased|standard|ordinary] [[,] (six|6) [-] sided] [fair]"
_EVEN = "[质地] [均匀的] [正方体]"
_DIE = (apply("numbered_from", ONE, number(6)), _REPLACED)
_COIN = (apply("items", label("head"), ONE), apply("items", label("tail"), ONE), _REPLACED)
for _givens, _english, _chinese in ((_DIE, "die|dice", "骰子"), (_COIN, "coin|coins", "硬币")):
    lexicon.add(
        "thrown",
        f"<several> {_FAIR} ({_english})|<count> (枚|个|颗) {_EVEN} {_chinese}",
        partial(lambda givens, count: (givens, count), _givens),
    )


@lexicon.rule(
    "throw",
    "<thrown> (is|are) (rolled|thrown|tossed|flipped) [together|at the same time|simultaneously] [<times>]",
    "[you] (roll|throw|toss|flip) <thrown> [<times>]",
    "[同时|先后|连续|随机] (掷|抛掷|投掷|抛) <thrown> [<times>]",
    "(将|把) <thrown> [同时|先后|连续] (掷|抛掷|投掷|抛) <times>",
)
def _throw(thrown: tuple[tuple[Node, ...], Node], times: Node = ONE) -> Clause | None:
    givens, count = thrown
    return _given(givens, count=count if times == ONE else times) if ONE in (count, times) else None


lexicon.same("clause", "[if|when] <throw>")
lexicon.add("clause", "(with|on) <thrown>", _throw)
lexicon.add("clause", "from <source>", lambda source: _given(source) if source == (apply("deck"),) else None)
