"""What is asked, how it is to be given, and the words that only join clauses."""

import re

from chalkproof.geometry.demands import EXACT
from chalkproof.geometry.units import unit_named
from chalkproof.reading.statements.geometry.lexicon.measurements import IS
from chalkproof.reading.statements.geometry.meanings import COMMA, Drafts, Item, Items, role
from chalkproof.reading.statements.rules import Lexicon
from chalkproof.reading.statements.tokens import Token

LEXICON = Lexicon()

_FIND = (
    "(find|find out|calculate|compute|determine|work out|evaluate|solve for|state|give|write down|obtain"
    "|what (is|are)|what's|how (long|large|big|tall) is|求|求出|试求|计算|求解)"
)
_WHAT = "(____|?|多少|几|what)"


def _form(demand: str) -> Items:
    return (Item("form", demand),)


@LEXICON.rule("asked_unit", "<maths>")
def _unit_in_signs(token: Token) -> Items | None:
    bare = re.sub(r"\\(?:mathrm|text)|\\[, ]|[{}~ ]", "", token.text)
    if bare in ("°", r"^\circ"):
        return ()
    unit = unit_named(re.sub(r"(?:\^2|²)$", "", bare))
    return _form(f"unit({unit})") if unit else None


LEXICON.add("asked_unit", "<length_unit>|<area_unit>", lambda unit: _form(f"unit({unit})"))
LEXICON.words("asked_unit", (), "degrees|度")
LEXICON.add("pi", "<maths>", lambda token: token.text in ("π", r"\pi") or None)
LEXICON.words("pi", True, "pi")


@LEXICON.rule(
    "clause",
    f"{_FIND} [:] <quantities> [(=|is) {_WHAT}]",
    f"{_FIND} [all] [the] [two|both] possible (value|values|length|lengths|size|sizes) (of|for) <quantities>",
    "what (could|can|might|must) <quantities> be",
    "求 <quantities> 的 [所有] 可能 [的] (值|取值)",
    f"<quantities> [分别] {IS} {_WHAT} [<asked_unit:unit>]",
    "求 <sizes:sizes> 的 <quantities>",
    "<quantities> ____ [<asked_unit:unit>]",
    "<quantities> 呢",
    "how many <asked_unit:unit> (is|are in) <quantities>",
)
def _find(targets: Drafts, unit: Items = (), sizes: Items = ()) -> Items:
    return (*sizes, *(Item("target", target) for target in targets), *unit)


LEXICON.add(
    "clause",
    "how far is <side:side> from <point:point>|how far is <point:point> from <side:side>",
    lambda side, point: _find((role("distance", point, side),)),
)
LEXICON.add("facts", "<fact>", lambda fact: fact)
LEXICON.add("facts", f"<facts> {COMMA} [that] <fact>", lambda others, last: others + last)


@LEXICON.rule("clause", "(prove|show|verify|求证|证明|试说明|试证明) [that] [:] <facts>")
def _prove(facts: Items) -> Items | None:
    facts = tuple(map(_as_a_claim, facts))
    if any(item.kind == "mention" for item in facts):
        return None
    return tuple(Item("claim", item.draft) for item in facts if item.kind != "shape")


def _as_a_claim(item: Item) -> Item:
    """As a given, a tangent looks for its point of contact. As a claim it must assume none."""
    return Item("relation", item.draft[1:]) if item.draft.startswith("@tangent(") else item


LEXICON.same("clause", "<fact>", "<outranking_fact>")

for _count, _wording in enumerate(("one|一", "two|两|二", "three|三", "four|四", "five|五"), start=1):
    LEXICON.words("count", _count, _wording)
LEXICON.add("count", "<maths>", lambda token: int(token.text) if re.fullmatch(r"\d{1,2}", token.text) else None)

_GIVE = "(give|giving|leave|leaving|write|round|rounding|express)"
_ANSWER = f"[{_GIVE} [your|the] (answer|answers|result)|round|rounded|结果|答案]"
_TO = f"{_ANSWER} [correct|accurate] to"
LEXICON.add(
    "clause",
    f"{_TO} <count> (decimal (place|places)|dp)|{_ANSWER} 保留 <count> 位小数"
    f"|{_ANSWER} (精确到|保留) 小数点后 <count> 位",
    lambda count: _form(f"decimal_places({count})"),
)
LEXICON.add(
    "clause",
    f"{_TO} <count> (significant (figure|figures|digits)|sf|sig [.] (fig|figs))"
    f"|{_ANSWER} 保留 <count> (位|个) 有效数字",
    lambda count: _form(f"significant_figures({count})") if count else None,
)
for _places, _english, _chinese in (
    (0, "degree|integer|whole number|unit", "整数|个位"),
    (1, "tenth [of a degree]", "十分位"),
    (2, "hundredth", "百分位"),
):
    LEXICON.words(
        "clause",
        _form(f"decimal_places({_places})"),
        f"{_TO} the nearest ({_english})",
        f"{_ANSWER} (精确到|保留) ({_chinese})",
    )
LEXICON.add(
    "clause", f"{_TO} the nearest <length_unit>", lambda unit: _form("decimal_places(0)") + _form(f"unit({unit})")
)


@LEXICON.rule("clause", f"({_ANSWER} 精确到|{_TO} the nearest) <maths> [<asked_unit:unit>]")
def _to_a_place(token: Token, unit: Items = ()) -> Items | None:
    match = re.fullmatch(r"(?:0\.(0*1)|1) ?(?:°|\^\{?\\circ\}?|([a-z]+))?", token.text)
    if not match or (match[2] and not unit_named(match[2])):
        return None
    return _form(f"decimal_places({len(match[1] or '')})") + (_form(f"unit({match[2]})") if match[2] else unit)


LEXICON.same("clause", f"{_ANSWER} in <asked_unit>")
LEXICON.words(
    "clause",
    _form(EXACT),
    f"{_ANSWER} (in [simplest|simplified] (exact|surd|radical) form|as a [simplified] surd|exactly|保留根号)",
    "(give|giving) (an|the) exact (answer|value)",
    f"{_ANSWER} (in terms of|as a multiple of|保留) <pi>",
)

LEXICON.words(
    "clause",
    (),
    r",|.|;|:|?|\(|\)",
    "and|then|if|given|given that|suppose|suppose that|let|where|when|with|has|have|having|also|hence|consider|whose",
    "such that|so that|in which|it has|it is given that|we have|please|show your (work|working)",
    "[as shown] in the (figure|diagram) [below|above|shown]|the (figure|diagram) [below] shows"
    "|as shown [below|above]|shown (below|above)",
    "(is|are) drawn",
    "[you must] (give|giving|state|stating|with) (a reason|reasons|your reasons)"
    " [for (your (answer|answers|working)|each (stage|step) of your working)]",
    "(justify|explain) your (answer|reasoning)|[the] diagram [is] not (drawn to scale|to scale|accurately drawn)",
    "[并] 说明理由",
    "[<point>] 不与 (<points>|端点) 重合|(不含|不包括) 端点|端点除外",
    "已知|若|如果|设|且|并且|则|那么|其中|使|使得|满足|又|有|请|此时|当|时|现|再",
    "如图 [<figure_number>|①|②|③] [所示]|如下图|如右图",
)

LEXICON.add("figure_number", "<maths>", lambda token: re.fullmatch(r"[A-Z]?\d[\d -]*", token.text) and token.text)
LEXICON.add("option", "<value> [.|;]", lambda value: (value,))
LEXICON.add("option", "<value> (or|或|或者) <option>", lambda value, others: (value, *others))
