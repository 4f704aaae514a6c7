"""Lists of data, and their averages and spreads."""

from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.statistics import STATISTICS
from chalkproof.maths.tree import Apply, Node, Number, apply, contains, flatten, is_a, number
from chalkproof.reading.statements.algebra.meanings import Clause, Term, Terms
from chalkproof.reading.statements.rules import Lexicon

STATISTIC_WORDS = lexicon = Lexicon()

for _operator, _wording in (
    ("mean", "[arithmetic] mean|average|平均 (数|值|分|成绩)"),
    ("median", "median|中位数"),
    ("mode", "mode|modes|众数"),
    ("data_range", "range|极差"),
    ("lower_quartile", "(lower|first) quartile|下四分位数"),
    ("upper_quartile", "(upper|third) quartile|上四分位数"),
    ("interquartile_range", "interquartile range|四分位距"),
    ("variance", "[population] variance|[样本] 方差"),
    ("standard_deviation", "[population] standard deviation|[样本] 标准差"),
    ("sample_variance", "sample variance"),
    ("sample_standard_deviation", "sample standard deviation"),
):
    lexicon.words("statistic", _operator, _wording)

_MOST_DATA = 100
_THINGS = (
    "(numbers|values|data|scores|marks|ages|heights|weights|masses|lengths|times|temperatures|results|observations)"
)
_LIST = f"[the|a|this|these] [following] ({_THINGS}|data set|(set|list) [of [<count:size>] {_THINGS}]|sample)"
_SAMPLE = "[一组|这组|该组|某组|此组] (数据|样本 [数据]|数)"


def _values(terms: Terms, size: Node | None = None) -> tuple[Node, ...] | None:
    nodes = tuple(node for term in terms for node in flatten(term.node, "list", "set"))
    is_plain = not any(is_claim(node) or contains(node, "ellipsis") for node in nodes)
    return nodes if len(nodes) > 1 and is_plain and size in (None, number(len(nodes))) else None


lexicon.add("data", f"[{_LIST}|{_SAMPLE}] [:] <row>", _values)
lexicon.words("data", (), f"(the|these|this) ({_THINGS}|data set|set|list)|them|[这|该|此] 组数 [据]|这些数 [据]|它们")


@lexicon.rule("term", "[the] <statistic:operator> (of|for) <data:data>", "<data:data> 的 <statistic:operator>")
def _of(operator: str, data: tuple[Node, ...]) -> Term:
    """The data are a given too, so that “the mean and the median of…” needs them only once."""
    return Term(Apply(operator, data), (Apply("data", data),) if data else ())


# “The range” by itself is more often a function's.
lexicon.add(
    "term",
    "[the|their|its|其] <statistic> [score|mark|age|height|weight|value|temperature]",
    lambda operator: None if operator == "data_range" else Term(apply(operator)),
)


@lexicon.rule("terms", "[the] range (,|and) <terms>")
def _range_first(rest: Terms) -> Terms | None:
    return (Term(apply("data_range")), *rest) if rest[-1].givens and is_a(rest[0].node, *STATISTICS) else None


@lexicon.rule(
    "clause",
    f"[given|consider|for|here (is|are)] {_LIST} [is|are] [:] <row>",
    f"here (is|are) [a list of] <count:size> {_THINGS} [:|.] <row>",
    f"the [test] {_THINGS} of <count:size> (students|pupils|people|children|players) (are|were) [:] <row>",
    "[某|一] [小组|班|校] [的] <count:size> (名|位) (同学|学生) 的 (成绩|身高|年龄|体重) [分别] (为|是|如下) [:] <row>",
    f"[已知|若|有|给出] {_SAMPLE} [为|是|如下] [:] <row>",
)
def _given(terms: Terms, size: Node | None = None) -> Clause | None:
    data = _values(terms, size)
    return Clause((Apply("data", data),)) if data else None


@lexicon.rule(
    "tabled",
    f"[[the] {_THINGS}|value|score|mark|{_SAMPLE}|分数|成绩] [:] <row:values> [,|;|.] "
    "([with|have|occur with] [the] (frequency|frequencies)|[的|对应的|出现的] (频数|次数|人数) "
    "[分别|依次] [为|是]) [:] "
    "<row:counts>",
)
def _with_frequencies(values: Terms, counts: Terms) -> tuple[Node, ...] | None:
    """Each value as often as it occurs."""
    data, written = _values(values) or (), _values(counts) or ()
    frequencies = [int(count.digits) for count in written if isinstance(count, Number) and count.digits.isdigit()]
    if not len(data) == len(written) == len(frequencies) or not 1 < sum(frequencies) <= _MOST_DATA:
        return None
    return tuple(value for value, frequency in zip(data, frequencies, strict=True) for _ in range(frequency))


lexicon.same("data", "<tabled>")
lexicon.add("clause", "[已知] <tabled>", lambda data: Clause((Apply("data", data),)))
