"""Questions that are put to the options. The goal `choose` has a claim about SUBJECT, which each option is tried in."""

from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Node, Text, apply, is_a
from chalkproof.reading.statements.algebra.meanings import SUBJECT, Clause, Term, asking, choosing, joined
from chalkproof.reading.statements.rules import Lexicon

CHOICES = lexicon = Lexicon()
NO_CLAIM = Text("no claim")
"""An option such as “none of these”, which says nothing that can be tested."""

lexicon.words(
    "which",
    True,
    "which [one] [of (these|the following|them)] [number|numbers|value|values|expression|expressions|option]",
    "which [one] [of (these|the following)] (equation|equations|inequality|inequalities|complex numbers)",
    "which [one] [of (these|the following)] (statement|statements|calculation|calculations)",
    "[在] (下列|以下|下面) [各|四个] [数|实数|式|式子|选项|等式|不等式|计算|运算|结论|变形|因式分解] [中] [,]",
)


@lexicon.rule("clause", "<which> (is|are) <predicate>", "<which> [是|为] <predicate> 的是 [____]")
def _which_is(_: object, predicate: Node) -> Clause:
    """“Which is equal to E” asks for E worked out."""
    if is_a(predicate, "equal") and predicate.arguments[0] == SUBJECT:
        return asking("find", (Term(predicate.arguments[1]),))
    return choosing(predicate)


lexicon.add("clause", "<which> 不是 <predicate> 的是 [____]", lambda _, p: choosing(apply("not", p)))
lexicon.words(
    "clause", choosing(SUBJECT), "<which> ((is|are|must [also] be) (true|correct)|[一定] (正确|成立) 的是 [____])"
)
lexicon.words("clause", choosing(SUBJECT), "(则|那么) [必|一定] [有] [:] ____")
lexicon.words(
    "clause",
    choosing(apply("not", SUBJECT)),
    "<which> ((is|are) (false|incorrect|not (true|correct))|(错误|不正确|不成立) 的是 [____])",
)


lexicon.add(
    "clause",
    "<which> [计算|运算] [的] 结果 (为|是|等于) <formula> 的是 [____]",
    lambda _, value: choosing(apply("equal", SUBJECT, value)),
)
lexicon.words("clause", Clause(), "for all [real] values of <letters>")


@lexicon.rule(
    "clause", "<which> [ordered] (pair|pairs) [<formula>] (satisfies|is (a|the) solution (of|to)) <equation:equation>"
)
def _pair_that_fits(*_: object, equation: Clause) -> Clause:
    return choosing(SUBJECT) + equation


@lexicon.rule(
    "clause",
    "<which:_> is (equivalent to|the same as|an equivalent form of) <term:term>",
    "<term:term> is (equivalent|equal) to <which:_>",
    "<which:_> 与 <term:term> 相等的是 [____]",
)
def _equal_to(_: object, term: Term) -> Clause:
    return asking("find", (term,))


lexicon.words("clause", Clause(), "(choose|select|circle|tick) the (correct|right) (answer|option)")

lexicon.words(
    "option",
    NO_CLAIM,
    "none of (the above|these|them)|[it] cannot be determined|无法(确定|判断)|不能确定|以上(都|均)不(对|正确)",
)
lexicon.words("option", apply("reals"), "all real numbers|全体实数|任意实数")
lexicon.words(
    "option",
    apply("empty_set"),
    "there (is|are) no (such value [of <letter>]|[real] (solution|solutions) [to <equation_name>])",
)
lexicon.words("option", apply("empty_set"), "no [real] (solution|solutions|roots)|无解|(无|没有) 实[数](根|解)|空集")
lexicon.add("option", "<term>", lambda term: None if term.givens else term.node)
lexicon.same("option", "<claim>")
lexicon.add(
    "option",
    "<formula> (,|and|or|和|或) <option>",
    lambda first, rest: None if is_claim(first) and is_claim(rest) else joined("list", first, rest),
)
lexicon.add("option", "<claim> , <option>", lambda first, rest: joined("list", first, rest))


@lexicon.rule("clause", "用配方法解 <equation> [时] , [下列] (配方|变形) [后] [的] [结果] (正确的是|[可]得|为|是) ____")
def _completed(equation: Clause) -> Clause:
    return choosing(SUBJECT) + equation
