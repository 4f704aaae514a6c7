"""Sufficient and necessary conditions."""

from chalkproof.maths.tree import Node, apply
from chalkproof.reading.statements.algebra.meanings import SUBJECT, Clause, Goal
from chalkproof.reading.statements.rules import Lexicon

LOGIC = lexicon = Lexicon()

for _kind, _english, _chinese in (
    ("sufficient_only", "sufficient but not necessary", "充分 [而|但] (不|非) 必要"),
    ("necessary_only", "necessary but not sufficient", "必要 [而|但] (不|非) 充分"),
    ("necessary_and_sufficient", "[both] (necessary and sufficient|sufficient and necessary)", "充要|充分 [且] 必要"),
    (
        "neither_way",
        "neither (sufficient nor necessary|necessary nor sufficient)",
        "既 (不|非) 充分 [也|又] (不|非) 必要",
    ),
):
    lexicon.words("option", apply(_kind), f"[a] {_english} [condition]|({_chinese}) [的] 条件")


@lexicon.rule(
    "clause",
    '["] <claims> ["] 是 ["] <claims> ["] [成立] 的 ____ [条件]',
    'what kind of condition is ["] <claims> ["] for ["] <claims> ["]',
    '["] <claims> ["] is [a] ____ [condition] for ["] <claims> ["]',
)
def _what_condition(first: Node, second: Node) -> Clause:
    return Clause(goals=(Goal("choose", (apply("equal", apply("condition_kind", first, second), SUBJECT),)),))


lexicon.words("which", True, "(下列|以下) (判断|关系 [式]|不等式|不等关系) [中] [,]")
