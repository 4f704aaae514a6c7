"""The roots of an equation taken together: by name, by number, or added up."""

from functools import partial
from typing import NamedTuple

from chalkproof.maths.domain import restrictions
from chalkproof.maths.tree import (
    ZERO,
    Apply,
    Node,
    Symbol,
    apply,
    children,
    contains,
    is_a,
    number,
    substitute,
    symbols,
    unsigned,
)
from chalkproof.reading.statements.algebra.meanings import (
    CLASH,
    EACH_ONCE,
    UNKNOWN,
    Clause,
    Goal,
    Term,
    asking,
    both,
    conjuncts,
    joined,
    said_of,
)
from chalkproof.reading.statements.algebra.named_degrees import coefficients, relation_of_degree
from chalkproof.reading.statements.algebra.repeated_roots import has_repeated_root
from chalkproof.reading.statements.algebra.whole_equations import (
    EQUATION,
    IS_QUADRATIC,
    MOST_ROOTS_NAMED,
    VARIABLE,
    about,
    degree_in,
    has_no_real_root,
    variable_of,
)
from chalkproof.reading.statements.rules import Lexicon

ROOTS = lexicon = Lexicon()

_COUNT = apply("root_count", EQUATION, VARIABLE)
_DISCRIMINANT = apply("discriminant", EQUATION, VARIABLE)
_ROOT = "(root|roots|solution|solutions)"
_GEN = "[实[数]](根|解)"


class _Roots(NamedTuple):
    are_real: bool = False
    differ: bool = False
    how_many: int | None = None

    def could_be_of(self, equation: Clause) -> bool:
        """Whether an equation can have roots of this kind, and so many."""
        stated = equation.givens[0] if len(equation.givens) == 1 else ZERO
        if not is_a(stated, "equal") or len(symbols(stated)) != 1:
            return True
        letter = Symbol(symbols(stated)[0])
        if not (degree := degree_in(stated, letter)):
            return True
        is_repeated = self.differ and degree <= MOST_ROOTS_NAMED and has_repeated_root(stated, letter, degree)
        return self.how_many in (None, degree) and not is_repeated and not (self.are_real and has_no_real_root(stated))


@lexicon.rule("having_roots", "[the polynomial] <formula>")
def _polynomial_as_equation(node: Node) -> Clause | None:
    return Clause((apply("equal", node, ZERO),)) if is_a(node, "add") and symbols(node) else None


def _of_degree(degree: int, node: Node) -> Clause | None:
    if (equation := _polynomial_as_equation(node)) is None:
        return None
    return equation + Clause(relation_of_degree(equation.givens[0], variable_of(node), degree))


lexicon.add("having_roots", "the quadratic <formula>", partial(_of_degree, 2))
lexicon.add("having_roots", "the cubic <formula>", partial(_of_degree, 3))


@lexicon.rule("sought", "[the|all [the]] [<quality:quality>] roots of [the (polynomial|quadratic|cubic)] <formula>")
def _roots_of_a_polynomial(node: Node, quality: Node | None = None) -> Term | None:
    equation = _polynomial_as_equation(node)
    if equation is None:
        return None
    return Term(UNKNOWN, (*equation.givens, *(conjuncts(said_of(quality, UNKNOWN)) if quality else ())))


lexicon.same("having_roots", "<equation>")
for _size, _wording in enumerate(("two|两", "three|三", "four"), 2):
    lexicon.words("so_many_roots", _size, _wording)
for _are_real, _differ, _english, _chinese in (
    (False, False, "[complex] (roots|solutions|zeros|zeroes)", "(根|解)"),
    (True, False, "real (roots|solutions)", "实[数](根|解)"),
    (False, True, "distinct (roots|solutions|zeros|zeroes)", "不相等的 (根|解)"),
    (True, True, "distinct real (roots|solutions)", "不相等的 实[数](根|解)"),
):
    lexicon.add(
        "roots",
        f"(the|its) [<so_many_roots>] {_english}|<so_many_roots> [个] {_chinese}",
        partial(_Roots, _are_real, _differ),
    )


@lexicon.rule(
    "claim",
    "<letters:names> (are|be|denote) <roots> (of|to) [:] <having_roots:equation>",
    "<letters:names> [分别] (是|为) <equation:equation> 的 <roots>",
    "<roots> (of|to) <having_roots:equation> (are|be) <letters:names>",
    "<equation:equation> (的|有) <roots> [[分别] (是|为)] [,] <letters:names>",
)
def _named_roots(roots: _Roots, names: tuple[Node, ...], equation: Clause) -> Node | None:
    if len(names) < 2:
        return None
    if roots.how_many not in (None, len(names)) or not roots.could_be_of(equation):
        return CLASH
    template: Node = apply("roots", EQUATION, VARIABLE, *names)
    has_only_numbers = len(symbols(*equation.givens)) == 1
    if roots.differ and (roots.are_real or not has_only_numbers):
        template = both(template, apply("equal", _COUNT, number(len(names))))
    elif roots.are_real and has_only_numbers and len(names) > 2:
        template = both(template, *(apply("in", name, apply("reals")) for name in names))
    return about(equation, template)


@lexicon.rule("claim", "<having_roots> has [<so_many_roots:size>] (roots|solutions|zeros) [,] <letters>")
def _has_roots(equation: Clause, names: tuple[Node, ...], size: int | None = None) -> Node | None:
    return _named_roots(_Roots(how_many=size), names, equation)


@lexicon.rule(
    "clause",
    "[若|已知|如果] <equation:equation> (的|有) 一[个](根|解) (是|为) <number:root> , [则|那么|求] [它的|[该]方程的] "
    "另一[个](根|解) [(是|为) [____]]",
    "[if|given that] one (root|solution) (of|to) <equation:equation> is <number:root> (,|.) (find|what is) the other "
    "[root|solution]",
)
def _other_root(equation: Clause, root: Node) -> Clause | None:
    first, second = Symbol("x_1"), Symbol("x_2")
    if (named := _named_roots(_Roots(), (first, second), equation)) is None:
        return None
    return asking("find", (Term(second, (*conjuncts(named), apply("equal", first, root))),))


# A <root_number> is a claim about EQUATION and VARIABLE.
for _claim, _wording in (
    (
        apply("equal", _COUNT, number(2)),
        f"[exactly] two [distinct|different|unequal] [real] {_ROOT}|distinct real {_ROOT}",
    ),
    (apply("equal", _COUNT, number(2)), f"两个 (不相等|不等|不同) [的] {_GEN}"),
    (
        both(apply("equal", _COUNT, number(1)), IS_QUADRATIC),
        f"([two] equal|a (double|repeated)|repeated) [real] {_ROOT}|两个 (相等|相同) [的] {_GEN}|[两个] 等根|重根",
    ),
    (
        apply("equal", _COUNT, number(1)),
        f"([exactly|only] one|a (unique|single)) [distinct] [real] {_ROOT}|唯一[的] {_GEN}",
    ),
    (both(apply("greater_equal", _COUNT, number(1)), IS_QUADRATIC), "两个 实[数]根"),
    (apply("greater_equal", _COUNT, number(1)), f"real (roots|solutions)|(at least one|a) [real] {_ROOT}|{_GEN}"),
    (apply("equal", _COUNT, ZERO), f"no [real] {_ROOT}"),
    (
        apply("equal", _COUNT, apply("infinity")),
        "(infinitely many|an infinite number of) solutions|无(数|穷)[多](个|组)解",
    ),
):
    lexicon.words("root_number", _claim, _wording)
lexicon.same("has_roots", "(has|have|有) <root_number>")
lexicon.words("has_roots", apply("equal", _COUNT, ZERO), f"(无|没有) {_GEN}|(does|do) not have [any] real {_ROOT}")
lexicon.add("claim", "<having_roots> <has_roots>", about)
lexicon.same("option", "<has_roots>")
lexicon.words("option", both(apply("equal", _COUNT, number(1)), apply("not", IS_QUADRATIC)), "[只]有一个 实[数]根")


@lexicon.rule("clause", "[关于|判断] <equation> [的] 根的情况 [[,] 下列说法正确的] (是|为) [____]")
def _nature_of_roots(equation: Clause) -> Clause | None:
    return Clause(goals=(Goal("choose", equation.givens),)) if len(equation.givens) == 1 else None


@lexicon.rule("claim", "<term> (is a perfect square trinomial|is the square of a binomial|是 [一个] 完全平方式)")
def _perfect_square(term: Term) -> Node | None:
    if term.givens or not is_a(term.node, "add"):
        return None
    # In x² + kxy + 9y² the coefficients are those that y = 1 leaves.
    node = substitute(term.node, {"y": number(1)}) if {"x", "y"} <= set(symbols(term.node)) else term.node
    letter = variable_of(node)
    leading = ((letter and coefficients(node, letter)) or {}).get(2, ZERO)
    if not symbols(leading) and leading != unsigned(leading):
        return None
    is_positive = [apply("greater", leading, ZERO)] if symbols(leading) else []
    return about(Clause((apply("equal", node, ZERO),)), both(apply("equal", _DISCRIMINANT, ZERO), *is_positive))


def _of_the_equation(template: Node, equation: Clause) -> Term | None:
    node = about(equation, template)
    return None if node is None or is_a(node, "and") else Term(node)


lexicon.add(
    "term",
    "the discriminant of <having_roots>|<equation> [的] [根的] 判别式",
    partial(_of_the_equation, _DISCRIMINANT),
)
lexicon.add(
    "term", "the number of [distinct] [real] (solutions|roots) (of|to) <equation>", partial(_of_the_equation, _COUNT)
)


@lexicon.rule(
    "clause",
    "how many [distinct|different] [real] (solutions|roots) (does <equation> have|are there (to|for) <equation>)",
    "how many ordered pairs [<formula:_names>] (satisfy|are solutions (of|to)) <equation>",
)
def _how_many(equation: Clause, _names: object = ()) -> Clause | None:
    count = _of_the_equation(_COUNT, equation)
    return asking("find", (count,)) if count else None


_RAISED = {"squares": 2, "平方": 2, "cubes": 3, "立方": 3, "reciprocals": -1, "倒数": -1}
for _words, _index in _RAISED.items():
    lexicon.words("raising", _index, _words)
lexicon.words("total", "sum_of_values", "sum|和")
lexicon.words("total", "product_of_values", "product|[乘]积")


def _raised(node: Node, index: int) -> Node:
    return (
        node if index == 1 else apply("divide", number(1), node) if index < 0 else apply("power", node, number(index))
    )


@lexicon.rule(
    "term",
    "the <total:total> of [the <raising:index> of] <sought:sought>",
    "<sought:sought> (的|之) [<raising:index>] <total:total>",
)
def _over_all(total: str, sought: Term, index: int = 1) -> Term | None:
    if not isinstance(sought.node, Symbol) or any(contains(given, "integers", "naturals") for given in sought.givens):
        return None  # The whole numbers of a kind are a set to be listed.
    return Term(Apply(total, (_raised(sought.node, index),), EACH_ONCE if sought.each_once else ""), sought.givens)


@lexicon.rule("term", "[<equation:equation> [的]] <roots> [的|之] [<raising:index>] <total:total>")
def _over_both_roots(roots: _Roots, total: str, equation: Clause | None = None, index: int = 1) -> Term:
    equation = equation or Clause()
    is_read = roots.could_be_of(equation) and (not roots.differ or len(symbols(*equation.givens)) == 1)
    return Term(apply(total, _raised(UNKNOWN, index)), equation.givens if is_read else (CLASH,))


@lexicon.rule("term", "the [positive|absolute] difference (between|of) <sought>")
def _spread(sought: Term) -> Term | None:
    return Term(apply("spread_of_values", sought.node), sought.givens) if isinstance(sought.node, Symbol) else None


@lexicon.rule("term", "(a|one) possible value (of|for) <term>")
def _one_value(term: Term) -> Term:
    return Term(apply("a_value_of", term.node), term.givens)


@lexicon.rule("term", "(a|one) possible <sought>")
def _one_solution(sought: Term) -> Term | None:
    return _one_value(sought) if sought.node == UNKNOWN else None


@lexicon.rule("clause", "<which> is a value of <letter> for which <claim>")
def _is_a_value(_: object, letter: Node, claim: Node) -> Clause:
    return asking("find", (_one_value(Term(letter, conjuncts(claim))),))


@lexicon.rule(
    "claim",
    "<having_roots> has [the] (roots|solutions) <number> and <number>",
    "the [two] (roots|solutions) (of|to) <having_roots> are <number> and <number>",
    "<having_roots> 的 两[个][实[数]]根 [分别] (是|为) <number> (和|与|,) <number>",
)
def _has_both_roots(equation: Clause, *roots: Node) -> Node | None:
    return about(equation, apply("roots", EQUATION, VARIABLE, *roots)) if len(symbols(*equation.givens)) > 1 else None


@lexicon.rule("clause", "<which> (could|can) be (the|a) value of <term>")
def _could_be(_: object, term: Term) -> Clause:
    return asking("find", (_one_value(term),))


@lexicon.rule("claim", "<term> (is defined|[在实数范围内] 有意义)")
def _defined(term: Term) -> Node | None:
    needs = restrictions(term.node) if not term.givens else ()
    return both(*needs) if needs else None


@lexicon.rule("claim", "<term> (is (undefined|not defined)|(无|没有)意义)")
def _undefined(term: Term) -> Node | None:
    needs = restrictions(term.node) if not term.givens else ()
    if not needs or not all(is_a(need, "not_equal") for need in needs):
        return None
    return joined("or", *(apply("equal", *children(need)) for need in needs))


@lexicon.rule("claim", "(the|each) [rational] (expression|fraction) is undefined (:|.) <term>")
def _undefined_below(term: Term) -> Node | None:
    return _undefined(term)
