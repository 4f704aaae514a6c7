"""Questions that are put to the options. The goal `choose` has a claim about SUBJECT, which each option is tried in."""

from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Node, apply
from chalkproof.reading.statements.algebra.meanings import SUBJECT, Clause, Goal, Term, asking, joined
from chalkproof.reading.statements.rules import Lexicon

CHOICES = lexicon = Lexicon()

lexicon.words(
    "which",
    True,
    "which [one] [of (these|the following|them)] [number|numbers|value|values|expression|expressions|option]",
    "which [one] [of (these|the following)] (statement|statements|calculation|calculations)",
    "[在] (下列|以下|下面) [各|四个] [数|式|式子|选项|等式|计算|运算|结论] [中] [,]",
)


def _choose(predicate: Node) -> Clause:
    return Clause(goals=(Goal("choose", (predicate,)),))


lexicon.add("clause", "<which> (is|are) <predicate>|<which> [是|为] <predicate> 的是 [____]", lambda _, p: _choose(p))
lexicon.add("clause", "<which> 不是 <predicate> 的是 [____]", lambda _, p: _choose(apply("not", p)))
lexicon.words("clause", _choose(SUBJECT), "<which> ((is|are|must be) (true|correct)|[一定] (正确|成立) 的是 [____])")
lexicon.words("clause", _choose(SUBJECT), "(则|那么) [必|一定] [有] [:] ____")
lexicon.words(
    "clause",
    _choose(apply("not", SUBJECT)),
    "<which> ((is|are) (false|incorrect|not (true|correct))|(错误|不正确|不成立) 的是 [____])",
)


@lexicon.rule("clause", "<which> is (equal to|equivalent to|the same as) <term>", "<which> 与 <term> 相等的是 [____]")
def _equal_to(_: object, term: Term) -> Clause:
    return asking("find", (term,))


lexicon.words("clause", Clause(), "(choose|select|circle|tick) the (correct|right) (answer|option)")

lexicon.words("option", apply("empty_set"), "no [real] (solution|solutions|roots)|无解|(无|没有) 实[数](根|解)|空集")
lexicon.add("option", "<term>", lambda term: None if term.givens else term.node)
lexicon.same("option", "<claim>")
lexicon.add(
    "option",
    "<formula> (,|and|or|和|或) <option>",
    lambda first, rest: None if is_claim(first) and is_claim(rest) else joined("list", first, rest),
)
lexicon.add("option", "<claim> , <option>", lambda first, rest: joined("list", first, rest))
