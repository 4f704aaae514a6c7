"""Orders to write something in a given form: as a decimal, as a completed square, as one logarithm."""

from functools import partial
from typing import NamedTuple

from chalkproof.maths.tree import Node, apply, children, contains, is_a, number, symbols, walk
from chalkproof.reading.statements.algebra.lexicon.polynomials import identity_of
from chalkproof.reading.statements.algebra.meanings import COMPLETED_SQUARE, Clause, Term, Terms, Verb, asking
from chalkproof.reading.statements.algebra.whole_equations import degree_in, variable_of
from chalkproof.reading.statements.rules import Lexicon

FORMS = lexicon = Lexicon()


class _Form(NamedTuple):
    verb: Verb
    demands: tuple[str, ...] = ()


def _form(verb: Verb, name: str, english: str, chinese: str) -> None:
    meaning = _Form(verb, (f"{name}()",) if name else ())
    lexicon.words("form", meaning, f"(as|in|to|into|with|using) ({english})")
    lexicon.words("form", meaning, f"(化|写|表示|改写) (成|为) ({chinese}) [的形式]|用 ({chinese}) 表示")


_form(
    "find", "as_fraction", "(a|an) [common|simplified|single|improper|reduced] fraction|fraction form", "[最简|假]分数"
)
_form(
    "find",
    "as_decimal",
    "a [recurring|repeating|terminating] decimal|decimal (form|notation)|an ordinary number",
    "小数",
)
_form("find", "as_mixed_number", "a mixed (number|fraction)", "带分数")
_form("find", "as_percentage", "a (percent|percentage|per cent)", "百分(数|比)")
_form("find", "scientific_notation", "scientific notation|standard index form", "科学(记|计)数法")
_form("simplify", "completed_square", "(vertex|completed square) form", "顶点式")
_form("simplify", "partial_fractions", "[a sum of] partial fractions", "部分分式")
_form("simplify", "single_logarithm", "(a single|one) (logarithm|log)", "一个对数")
_form("simplify", "as_radical", "a radical [expression]|(radical|surd) notation", "根式")
_form("simplify", "as_index", "[a] (rational|fractional) (exponent|exponents|index|indices)|index form", "分数指数幂")
_form("expand", "", "a (sum|difference|product|sum or difference) of logarithms", "对数的和")

_WRITE = "(write|rewrite|express|convert|change|put|give|decompose|resolve)"
_EACH = "(each|the) (number|decimal|percent|fraction|logarithm)|the following"


@lexicon.rule("written", "<terms>")
def _written(terms: Terms) -> Terms:
    return terms


@lexicon.rule("written", "[the function|二次函数] <formula>")
def _formula_of(node: Node) -> Terms | None:
    """In “write y = x² + 2x in vertex form” it is the right side that is rewritten."""
    is_named = is_a(node, "equal") and (is_a(node.arguments[0], "call") or not children(node.arguments[0]))
    return (Term(children(node)[1]),) if is_named and symbols(children(node)[1]) else None


@lexicon.rule(
    "clause",
    f"{_WRITE} [<written:terms>|{_EACH}] <form:form>",
    "what is <written:terms> [when] (expressed|written) <form:form>",
    "[把|将] [数据|数字|数] <written:terms> <form:form> [[应] (为|是|得)] [____]",
    "<form:form> [:] <written:terms> [=] [(为|是)] [____]",
)
def _write(form: _Form, terms: Terms = ()) -> Clause:
    return asking(form.verb, terms) + Clause(form=form.demands)


lexicon.add("clause", "(<answer>|结果|答案) <form>", lambda *said: Clause(form=said[-1].demands))
lexicon.add("clause", "<answer> as a decimal [rounded|correct] to <rounding>", lambda _, demand: Clause(form=(demand,)))

_SQUARE = _Form("simplify", (COMPLETED_SQUARE,))
lexicon.add(
    "clause",
    "complete the square [for|of|in|on] [:] [<written:terms>]|(把|将) <written:terms> 配方",
    partial(_write, _SQUARE),
)


@lexicon.rule(
    "clause",
    f"{_WRITE} <written> in [the] (form <formula>|<formula> form)",
    "(把|将) <written> (化|写|配) (成|为) <formula> 的形式",
)
def _in_the_form(terms: Terms, pattern: Node) -> Clause | None:
    pattern = children(pattern)[1] if is_a(pattern, "equal") else pattern
    has_square = any(is_a(part, "power") and is_a(part.arguments[0], "add") for part in walk(pattern))
    if not has_square or len(terms) != 1 or not (identity := identity_of(terms[0].node, pattern)):
        return None
    # A question that follows may ask for the letters of the pattern.
    return _write(_SQUARE, terms) + Clause((identity,))


@lexicon.rule(
    "clause",
    "complete the square to make a perfect square trinomial [.|,] [and] [then] write the result as a binomial "
    "(squared|square) [.|:] <formula>",
)
def _make_a_square(node: Node) -> Clause | None:
    if (letter := variable_of(node)) is None:
        return None
    of_it = [apply(name, apply("equal", node, number(0)), letter) for name in ("discriminant", "coefficient_of_square")]
    return _write(
        _SQUARE, (Term(apply("add", node, apply("divide", of_it[0], apply("multiply", number(4), of_it[1])))),)
    )


lexicon.add("clause", "condense [:] [<terms:terms>]", partial(_write, _Form("simplify", ("single_logarithm()",))))
lexicon.add(
    "clause",
    "find the partial fraction (decomposition|expansion) (of|for) <terms:terms>",
    partial(_write, _Form("simplify", ("partial_fractions()",))),
)
lexicon.add(
    "clause",
    "在实数范围内 (分解因式|因式分解|分解) [:] [<terms:terms>] [= ____]"
    "|(factorise|factorize|factor) <terms:terms> over the (reals|real numbers)",
    partial(_write, _Form("factorise", ("real_factors()",))),
)
lexicon.words("equation_form", "logarithmic_form", "(to|in|into) logarithmic form|(化|写|改写)(成|为)对数式")
lexicon.words("equation_form", "exponential_form", "(to|in|into) exponential form|(化|写|改写)(成|为)指数式")


@lexicon.rule(
    "clause",
    f"{_WRITE} <equation_form:form> [:] <formula:equation>",
    f"({_WRITE}|把|将) <formula:equation> <equation_form:form>",
)
def _convert(form: str, equation: Node) -> Clause | None:
    is_convertible = is_a(equation, "equal") and contains(equation, "power", "sqrt", "root", "log", "ln", "lg")
    return asking("value", (Term(apply(form, equation)),)) if is_convertible else None


@lexicon.rule(
    "clause",
    "先化简 [:] [<terms>] [,] (再|后|然后|并) [代入] 求值 [:] [<terms>] [=]",
    "化简 [并] 求值 [:] [<terms>] [=]",
)
def _simplify_then_evaluate(terms: Terms = (), *_: Terms) -> Clause:
    return asking("value", terms) + Clause(form=("method(simplify_first)",))


@lexicon.rule("clause", "(<answer> in|your answer should be (of|in)) the form <formula:pattern>")
def _in_a_plain_form(*_: object, pattern: Node) -> Clause | None:
    """A sum of terms, such as ax + b or a + bi, is how answers are written anyway."""
    is_plain = is_a(pattern, "add") and not any(contains(term, "add", "divide", "sqrt") for term in pattern.arguments)
    return Clause() if is_plain else None


@lexicon.rule("clause", "<answer> as an ordered (pair|triple) [<formula>]")
def _as_a_pair(*_: object) -> Clause:
    return Clause()


@lexicon.rule("clause", f"{_WRITE} <formula> in standard form")
def _in_standard_form(node: Node) -> Clause | None:
    """Of a number, that is scientific notation; of a quadratic function, the completed square."""
    if not symbols(node) and not contains(node, "i", "sqrt"):
        return _write(_Form("find", ("scientific_notation()",)), (Term(node),))
    terms = _formula_of(node)
    letter = terms and variable_of(terms[0].node)
    return _write(_SQUARE, terms) if terms and letter and degree_in(terms[0].node, letter) == 2 else None
