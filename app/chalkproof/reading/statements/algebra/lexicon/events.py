"""Events, their probabilities, and numbers of ways."""

from collections import Counter
from functools import partial

from chalkproof.maths.topics.chance import VALUE, label
from chalkproof.maths.tree import ONE, TWO, Node, apply, is_a, number, symbols
from chalkproof.reading.statements.algebra.draw_sizes import is_a_size, spoken_of
from chalkproof.reading.statements.algebra.lexicon.draws import TAKES, THING, UNIT
from chalkproof.reading.statements.algebra.meanings import (
    SUBJECT,
    Clause,
    Term,
    Terms,
    asking,
    both,
    conjuncts,
    joined,
    said_of,
)
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token

EVENTS = lexicon = Lexicon()

_ALL, _DIFFERENT = apply("drawn"), apply("different_drawn")

# An <attribute> of one thing is a label, or a claim about its number VALUE.
lexicon.same("attribute", f"[a|an] <label> [{THING}]")
lexicon.add("attribute", f"<label> <label> [{THING}]", lambda *labels: joined("and", *labels))
lexicon.add(
    "attribute",
    "[a number] <predicate>",
    lambda said: said_of(said, VALUE) if symbols(said) == (SUBJECT.name,) else None,
)
lexicon.add("attribute", "(a|an) <count>", lambda value: apply("equal", VALUE, value))
lexicon.add("attribute", f"not [a|an] <label> [{THING}]", partial(apply, "not"))
lexicon.add("attribute", "not <attribute> (or|nor) <attribute>", lambda *each: apply("not", joined("or", *each)))


@lexicon.rule("attribute", "<attribute> (or|或) <attribute>")
def _either(first: Node, second: Node) -> Node | None:
    """“Not red or blue” is neither of them."""
    return None if is_a(first, "not") and not is_a(second, "not") else joined("or", first, second)


def _of_so_many(event: Node, size: Node | None = None) -> Node:
    return both(spoken_of(size), event) if size else event


def _so_many(quality: Node, count: Node = _ALL, relation: str = "equal") -> Node:
    return apply(relation, apply("drawn", quality), count)


for _relation, _wording in (
    ("equal", "exactly|恰 [好] [有|出现]"),
    ("greater_equal", "at least|至少 [有|出现]"),
    ("less_equal", "at most|(至多|最多) [有|出现]"),
    ("greater", "more than"),
    ("less", "(fewer|less) than"),
):
    lexicon.words("how_often", _relation, _wording)

_GETTING = (
    "(getting|obtaining|picking|drawing|choosing|selecting|taking|rolling|throwing|tossing|spinning|landing on"
    f"|(he|she|you|we) ({TAKES}|gets|get|rolls|roll|throws|throw)|(it|the spinner) lands on)"
)
_GOT = "[摸到|摸出|取到|取出|抽到|选中|选到|出现|掷出|掷得] [的]"
_THE_ONE = (
    f"(it|the [chosen|selected] ({THING}|number|result|score|outcome) [drawn|chosen|picked|selected|rolled|shown])"
)
lexicon.add("single", f"{_THE_ONE} (is|will be) <attribute>|{_GETTING} <attribute>", partial(apply, "draw_is", ONE))
lexicon.add(
    "single", f"{_GOT} [它|这个球|球|点数|朝上一面的点数] [恰好] [是|为] <attribute>", partial(apply, "draw_is", ONE)
)
lexicon.add("event", "<single>", lambda event: both(apply("draws", ONE), event))
lexicon.words("both", TWO, "both")
lexicon.words("two_or_three", TWO, "两|2")
lexicon.words("two_or_three", number(3), "三|3")
lexicon.add(
    "event",
    f"(<both:size>|all|they) [{THING}|numbers|dice|coins] (are|show|land) [<both:size>|all] <attribute>"
    f"|{_GETTING} all <attribute>|{_GOT} [<two_or_three:size>] [{UNIT}|次] [{THING}|数] (都|均|全) (是|为) <attribute>",
    lambda quality, size=None: _of_so_many(_so_many(quality), size),
)
lexicon.add(
    "event",
    f"[{_GETTING}|there (is|are)|{_GOT}] [<how_often:relation>] <count:count> [{UNIT}|次] [of them] "
    "[is|are|是] <attribute:quality> [入选]",
    _so_many,
)
lexicon.add(
    "event", f"[{_GETTING}] no <attribute>|(neither|none) (is|are) <attribute>", partial(_so_many, count=number(0))
)
lexicon.add("event", "<event> (and|且|和) <event>", both)


@lexicon.rule(
    "event",
    f"[{_GETTING}|there (is|are)|{_GOT}] <how_often> <count> [{UNIT}] <attribute> "
    f"(and|和) <count> [{UNIT}] <attribute>",
)
def _of_each(relation: str, count: Node, quality: Node, other_count: Node, other: Node) -> Node:
    """“At least one head and one tail” may be at least one of each, and so has this meaning too."""
    return both(_so_many(quality, count, relation), _so_many(other, other_count, relation))


lexicon.add(
    "event",
    f"the <ordinal> [{THING}|roll|toss] is <attribute>|<ordinal> 次 {_GOT} [是] <attribute>",
    partial(apply, "draw_is"),
)
lexicon.words("doubles", TWO, "a double|doubles")
lexicon.words("two", TWO, "two|两")
lexicon.add(
    "event",
    f"(they|<both:size>|the [<two:size>] {THING}) (are|have) [<both:size>|all] [of] the same (colour|color)"
    f"|{_GETTING} <doubles:size>|{_GOT} [<two:size> [个] 球] [的] 颜色相同",
    partial(_of_so_many, apply("equal", _DIFFERENT, ONE)),
)
lexicon.add(
    "event",
    f"(they|the [<two:size>] {THING}) (are|have) [of] different (colours|colors)"
    f"|{_GOT} [<two:size> [个] 球] [的] 颜色不同",
    partial(_of_so_many, apply("equal", _DIFFERENT, _ALL)),
)
_THE_NUMBERS = f"{_GOT} [这|朝上的|向上的] [<two_or_three:size>] [个] (数 [字]|点数)"
lexicon.add("event", f"{_THE_NUMBERS} 互质", partial(_of_so_many, apply("equal", apply("gcd_drawn"), ONE)))
for _operator, _english, _chinese in (
    ("total_drawn", "sum|total [score]", "和"),
    ("product_drawn", "product", "[乘] 积"),
    ("gap_drawn", "[positive] difference", "差的绝对值"),
):
    lexicon.add(
        "result",
        f"(the|their|a) ({_english}) [of the [<two:size>] (numbers|scores|dice) [rolled|shown]]|({_THE_NUMBERS}|其) "
        f"[之|的] ({_chinese})",
        partial(lambda operator, size=None: (apply(operator), size), _operator),
    )


@lexicon.rule("event", f"[{_GETTING}] <result> [is|that is|of|是|为] <predicate>")
def _resulting(result: tuple[Node, Node | None], predicate: Node) -> Node:
    value, size = result
    return _of_so_many(said_of(predicate, value), size)


lexicon.add(
    "event",
    f"[{_GETTING}] <result> (is|of|equals|是|为) <count> [(or|或) <count>]",
    lambda result, *values: _resulting(result, joined("or", *(apply("equal", SUBJECT, value) for value in values))),
)


@lexicon.rule("term", "the (probability|chance) (that|of) <event>", "<event> 的概率")
def _probability(event: Node) -> Term:
    """“It is red” says too that just one is drawn, so that it is never taken for a claim about several."""
    parts = conjuncts(event)
    givens = tuple(dict.fromkeys(part for part in parts if part == apply("draws", ONE) or is_a_size(part)))
    return Term(apply("probability", both(*dict.fromkeys(part for part in parts if part not in givens))), givens)


@lexicon.rule("clause", "(且|要求|其中) <event>")
def _demanded(event: Node) -> Clause:
    parts = conjuncts(event)
    return Clause((both(*(part for part in parts if not is_a_size(part))), *filter(is_a_size, parts)))


_WAYS = "[in] how many [different|distinct] ways"
_HOW_MANY = "[共] 有 (____|多少|几) [种]|[的] 种数 (为|是) ____"
_PEOPLE = f"[different|distinct] ({THING}|friends|runners|objects|letters|boys|girls)"


def _count(node: Node, *givens: Node) -> Clause:
    return asking("find", (Term(node, givens),))


def _choices(chosen: Node, total: Node) -> Clause:
    return _count(apply("selections"), apply("items", label("each"), total), apply("draws", chosen))


lexicon.words(
    "clause", _count(apply("selections")), f"[不同的] (选法|取法) ({_HOW_MANY})|[共] 有多少种 [不同的] (选法|取法)"
)
lexicon.add("source", f"<count> [{UNIT}] {THING}", lambda total: (apply("items", label("each"), total),))
_TEAM = "(committee|team|group|committees|teams|groups)"
lexicon.add(
    "clause",
    f"{_WAYS} (are there to|can (you|we|i)) (choose|select|pick) [a {_TEAM} of] <count:chosen> [{_PEOPLE}] "
    "(from|out of) "
    f"[a (group|class|set) of] <count:total> [{_PEOPLE}]"
    f"|({_WAYS} can [a {_TEAM} of]|how many [different] {_TEAM} of) <count:chosen> [{_PEOPLE}] [can] be "
    "(chosen|selected|formed) from "
    f"[a (group|class|set) of] <count:total> [{_PEOPLE}]",
    _choices,
)
_PLACED = "(stand|sit|line up|be (arranged|seated|placed|lined up|ordered))"
_IN_A_ROW = "[in a (row|line|queue)|on a shelf]"
lexicon.add(
    "clause",
    f"{_WAYS} (can <count> {_PEOPLE} {_PLACED}|(are there to|can (you|we)) arrange <count> {_PEOPLE}) {_IN_A_ROW}",
    lambda total: _count(apply("line_ups", total, total)),
)
lexicon.add(
    "clause",
    f"{_WAYS} can <count> {_PEOPLE} {_PLACED} (around|round|at) a (round|circular) table",
    lambda total: _count(apply("ring_orders", total)),
)
lexicon.words("restriction", "line_ups_together", "[其中|要求] 甲 [,|和|与] 乙 [两人] [必须] 相邻")
lexicon.words("restriction", "line_ups_apart", "[其中|要求] 甲 [,|和|与] 乙 [两人] (不|不能) 相邻")


@lexicon.rule(
    "clause",
    f"<count> [{UNIT}] {THING} (站|排) 成一 (排|行|列) [,] [<restriction> [,|的]] [则] [不同 [的]] (排法|站法) "
    f"({_HOW_MANY})",
)
def _in_a_row(total: Node, restriction: str = "") -> Clause:
    return _count(apply(restriction, total, TWO) if restriction else apply("line_ups", total, total))


@lexicon.rule(
    "clause",
    "how many [different|distinct] (arrangements|permutations) [are there] of the letters (of|in) [the word] "
    "<spelling> [are there]",
    f"{_WAYS} can the letters (of|in) [the word] <spelling> be (arranged|rearranged)",
    f"{_WAYS} are there to arrange the letters (of|in) [the word] <spelling>",
)
def _of_a_word(word: str) -> Clause:
    return _count(apply("word_orders", *map(number, Counter(word).values())))


def _spelling(token: Token) -> str | None:
    return token.text.lower() if token.text.isalpha() and token.text.isascii() and len(token.text) > 2 else None


lexicon.add("spelling", "<word>|<maths>", _spelling)


@lexicon.rule(
    "clause",
    "how many <count:length> [-] digit [<quality:quality>] numbers can be (formed|made) (from|using|with) the "
    "digits <row> "
    "[,] (without repetition|if no digit (is|may be|can be) repeated)",
    "用 [数字] <row> [可以] 组成 (没有|无) 重复数字的 <count:length> 位数 , 其中 <quality:quality> 数 "
    "(的个数为 ____|[共] 有 ____ [个])",
    "用 [数字] <row> [可以|能] 组成 (多少|____) 个 (没有|无) 重复数字的 <count:length> 位 [<quality:quality>] 数",
)
def _numerals(digits: Terms, length: Node, quality: Node | None = None) -> Clause:
    said = said_of(quality, VALUE) if quality else apply("greater", VALUE, number(0))
    return _count(apply("numerals", length, said, *(digit.node for digit in digits)))


_PLACES = "(项目|小区|社区|学校|班|岗位)"


@lexicon.rule(
    "clause",
    f"[将] <count> {UNIT} {THING} (分配|安排) 到 <count> 个 [不同的] {_PLACES} , [每 {UNIT} {THING} 只 "
    f"(分配到|去) (1|一) 个 {_PLACES} ,] "
    f"每个 {_PLACES} 至少 [分配|安排] (1|一) [{UNIT}] [{THING}] , [则] 不同的 (分配|安排) (方案|方法) ({_HOW_MANY})",
)
def _shared_out(things: Node, places: Node) -> Clause:
    return _count(apply("sharings", things, places))


for _tie, _english, _chinese in (
    ("independent", "independent", "相互独立"),
    ("exclusive", "mutually exclusive", "互斥"),
):
    lexicon.add(
        "claim",
        "[[the] events|事件] <letter> (and|与|和|,) <letter> "
        f"((are|be) [two] {_english} [events]|[是] {_chinese} [事件])",
        partial(apply, _tie),
    )
lexicon.same("claim", "([the] random variable|随机变量) <claim>")
