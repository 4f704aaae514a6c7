"""Equations, inequalities and systems, and the phrases that speak of their solutions."""

from dataclasses import replace
from typing import NamedTuple

from chalkproof.maths.topics.registry import OPERATOR_NAMES
from chalkproof.maths.tree import Node, Symbol, apply, children, contains, is_a, substitute, symbols
from chalkproof.reading.statements.algebra.meanings import (
    SUBJECT,
    UNKNOWN,
    Clause,
    Goal,
    Term,
    asking,
    both,
    conjuncts,
    said_of,
)
from chalkproof.reading.statements.algebra.named_degrees import relation_of_degree
from chalkproof.reading.statements.algebra.ranges import range_of
from chalkproof.reading.statements.algebra.references import has_root_put_in, with_root_put_in
from chalkproof.reading.statements.algebra.whole_equations import (
    EQUATION,
    IS_QUADRATIC,
    QUADRATIC,
    about,
    is_called_quadratic,
    variable_of,
)
from chalkproof.reading.statements.rules import Lexicon

EQUATIONS = lexicon = Lexicon()

_ADJECTIVE = (
    "linear|nonlinear|polynomial|double|simultaneous|rational|radical|exponential|logarithmic"
    "|trigonometric|absolute value|compound"
)
_THE_FOLLOWING = "[each of] [the|this|these|each] [following|given|above]"
_THESE = "[下列|下面[的]|以下|该|此|这个|原] [各]"
_RELATION = "(equation|equations|inequality|inequalities) [shown|given] [above|below]"


class _Degree(NamedTuple):
    power: int


lexicon.words(
    "equation_name",
    True,
    f"{_THE_FOLLOWING} [(system|pair|systems) of] [{_ADJECTIVE}] [linear] "
    "(equation|equations|inequality|inequalities|formula|system|systems|proportion) [shown|given] [above|below]",
    f"{_THESE} [(二|三)元(一|三)次|二元二次|分式|无理|指数|对数|三角|绝对值] (方程|不等式) [组]",
    f"{_THESE} 一元一次 (方程|不等式) 组",
)
# An English “linear equation” may lose its x, and then has no solution or every one.
for _degree, _wording in (
    (1, f"{_THESE} 一元一次 (方程|不等式)"),
    (2, "[the|this] [following] quadratic (inequality|inequalities)|[下列] 一元二次不等式"),
    (3, f"{_THE_FOLLOWING} cubic {_RELATION}|{_THESE} 一元三次 (方程|不等式)"),
    (4, f"{_THE_FOLLOWING} quartic {_RELATION}"),
):
    lexicon.words("equation_name", _Degree(_degree), _wording)

# An <equation> is a Clause with the givens, if they stand here, and the letters that they are said to be in.
lexicon.same("equation", "<named_equation>")
lexicon.add("named_equation", "<equation_name>", lambda name: Clause(is_quadratic=name == QUADRATIC))
lexicon.add("equation", "<claims>", lambda node: None if EQUATION.name in symbols(node) else Clause(conjuncts(node)))
lexicon.words(
    "equation_name",
    QUADRATIC,
    f"{_THE_FOLLOWING} quadratic (equation|equations) [above|below]",
    f"{_THESE} [一元]二次方程",
)


@lexicon.rule("named_equation", "<equation_name> [:] [{] <claims>")
def _named(name: object, node: Node) -> Clause | None:
    """What is said of an equation belongs to the whole of “the equation E”, and not to E alone."""
    givens = conjuncts(node)
    if contains(node, *OPERATOR_NAMES) or UNKNOWN.name in symbols(node) or any(map(has_root_put_in, givens)):
        return None
    if isinstance(name, _Degree):
        return Clause((*givens, *relation_of_degree(node, variable_of(node), name.power)))
    return Clause(tuple(replace(g, style=QUADRATIC) if name == QUADRATIC and is_a(g, "equal") else g for g in givens))


@lexicon.rule("claim", "[关于 x 的] <equation_name> <claim>")
def _named_and_quantified(name: object, node: Node) -> Node | None:
    """一元二次不等式 E 恒成立 says more than 不等式 E 恒成立."""
    if not isinstance(name, _Degree) or not is_a(node, "for_all", "exists"):
        return None
    return both(node, *relation_of_degree(node, variable_of(node.arguments[1]), name.power))


@lexicon.rule("named_equation", "关于 <letters> 的 <equation>")
def _in_letters(letters: tuple[Node, ...], said: Clause) -> Clause | None:
    return replace(said, unknowns=letters) if not said.givens or _named(True, both(*said.givens)) else None


lexicon.same("clause", "[given|consider|in|for|from|if|已知|若|如果|设|对于] <named_equation>")

_SOLVE = Clause(goals=(Goal("solve"),))
lexicon.words("clause", _SOLVE, "solve [it|them|<these>]|[求]解 [<these>]")
lexicon.add("clause", "(solve|[求]解) [:] <equation>", lambda equation: equation + _SOLVE)
lexicon.add("clause", "for <letters>", lambda letters: Clause(unknowns=letters))
lexicon.add("clause", "求 <these> 中 [的] <terms>", lambda _, terms: asking("find", terms))
lexicon.add("clause", "use <named_equation> to", lambda equation: equation)
lexicon.add("clause", "solve for <terms> [in]", lambda terms: asking("solve", terms))


@lexicon.rule(
    "clause",
    "[(rearrange|transpose) to] make <letter:subject> the subject [of [the (formula|equation)]]",
    "(express|write|find) <letter:subject> in terms of <letters>",
    "用 [含[有]] <letters> [的(代数式|式子)] 表示 <letter:subject>",
)
def _change_the_subject(letters: tuple[Node, ...] = (), *, subject: Node) -> Clause:
    return asking("solve", (Term(subject),)) + Clause(in_terms_of=symbols(*letters))


lexicon.add("clause", "(rearrange|transpose) <equation> [to]", lambda equation: equation)

# A <solution> is a Term for the unknown, narrowed step by step by the words round it.
lexicon.words("solution", Term(UNKNOWN), "root|roots|根")
lexicon.words("solution", Term(UNKNOWN, each_once=True), "solution|solutions|solution set|解|解集")
lexicon.add("solution", "(value|values|set of values) (of|for) <letter>", Term)
lexicon.add("solution", "range [of [possible] values] (of|for) <letter>|<letter> 的 [取值]范围", range_of)
lexicon.add("solution", "values <letter>", Term)
lexicon.add("solutions", "all <letter>", Term)
lexicon.add("solution", "<letter> 的 [所有][可能][的][取]值", Term)
lexicon.add("solution", "(number|numbers) <letter>", Term)
lexicon.same("solution", "(possible|exact|set of [all]|所有[的]|全部) <solution>")
lexicon.add("solution", "(distinct|different|不同 [的]) <solution>", lambda solution: replace(solution, each_once=True))


@lexicon.rule(
    "solution",
    "(<quality:predicate>|<kind:predicate>) <solution>",
    "<solution> [(that|which) (is|are|lies|lie)] <comparison:predicate>",
    "<solution> (that|which) (is|are) <predicate:predicate>",
    "<comparison:predicate> 的 <solution>",
)
def _narrowed(solution: Term, predicate: Node) -> Term | None:
    if not isinstance(solution.node, Symbol):
        return None
    return _with(solution, *conjuncts(said_of(predicate, solution.node)))


def _with(solution: Term, *givens: Node) -> Term:
    # In one fixed order, so that the order in which the words were attached does not make two meanings.
    return replace(solution, givens=tuple(sorted(dict.fromkeys((*solution.givens, *givens)), key=_about_the_unknown)))


def _about_the_unknown(given: Node) -> str:
    return repr(given) if UNKNOWN.name in symbols(given) or isinstance(children(given)[0], Symbol) else ""


_SATISFYING = "(that|which) (satisfy|satisfies|solve|solves)|satisfying|for which|such that"


@lexicon.rule(
    "sought",
    f"<solutions> (of|to|for|in|{_SATISFYING}) [:] <equation:equation>",
    "<solutions> (that|which) (make|makes) <equation:equation> true",
    "[满足|使] <equation:equation> [成立] (的 <solutions>|[的] <placed>)",
)
def _of_an_equation(solution: Term, equation: Clause) -> Term:
    named = {UNKNOWN.name: equation.unknowns[0]} if len(equation.unknowns) == 1 else {}
    term = _with(solution, *equation.givens)
    return replace(term, node=substitute(term.node, named), givens=tuple(substitute(g, named) for g in term.givens))


@lexicon.rule(
    "sought",
    f"[the|all [the]] [<extreme:which>] <kind:kind> ({_SATISFYING}) <equation>",
    "满足 <equation> 的 [所有] [<extreme:which>] <kind:kind>",
)
def _numbers_satisfying(equation: Clause, kind: Node, which: str = "") -> Term | None:
    numbers = _of_an_equation(_with(Term(UNKNOWN), *conjuncts(said_of(kind, UNKNOWN))), equation)
    return _extreme_of(which, numbers) if which else numbers


lexicon.add("solution", "<kind> <letter> [的值]", lambda kind, letter: _narrowed(Term(letter), kind))
lexicon.add("placed", "<comparison> 的 <solution>", lambda limit, solution: _narrowed(solution, limit))
lexicon.same("solutions", "[the|its|all [of] [the]|the two|both|它的|其] <solution>")
lexicon.same("sought", "<solutions>")
lexicon.same("term", "<sought>")


def _extreme_of(which: str, solution: Term) -> Term | None:
    node = apply("greatest" if which == "max" else "least", solution.node)
    return Term(node, solution.givens) if isinstance(solution.node, Symbol) else None


lexicon.words("extreme", "max", "largest|larger|greatest|greater|biggest|maximum|最大|较大")
lexicon.words("extreme", "min", "smallest|smaller|least|lesser|minimum|最小|较小")
lexicon.add("solution", "<extreme> [的] <solution>", _extreme_of)
lexicon.add("solution", "<letter> 的 <extreme> 值", lambda letter, which: _extreme_of(which, Term(letter)))
lexicon.add(
    "solution",
    "<kind> <letter> 的 <extreme> 值",
    lambda kind, x, which: _extreme_of(which, _with(Term(x), *conjuncts(said_of(kind, x)))),
)
lexicon.add(
    "solution",
    "<letter> 的 <extreme> <kind> 值",
    lambda x, which, kind: _extreme_of(which, _with(Term(x), said_of(kind, x))),
)


@lexicon.rule(
    "clause",
    "for (what|which) <solution> [is [it true that]|does|do|will]",
    "(what|which) <solution> (satisfies|satisfy|solves|produces|gives|makes)",
)
def _for_what(solution: Term) -> Clause:
    return asking("find", (solution,))


def _for_what_is(solution: Term, term: Term, predicate: Node) -> Clause:
    return _for_what(solution) + Clause((*term.givens, *conjuncts(said_of(predicate, term.node))))


lexicon.add(
    "clause", "[当] <letter> (为|取|等于) (何值|什么值|多少) 时", lambda letter: asking("find", (Term(letter),))
)
lexicon.add("clause", "for (what|which) <solution> is <term> <predicate>", _for_what_is)
lexicon.add("clause", "<claim> (true|hold|be true)", lambda node: Clause(conjuncts(node)))
lexicon.add(
    "clause",
    "over the <kind>|在 <kind> (范围|集) (内|中|上)",
    lambda kind: Clause(conjuncts(said_of(kind, UNKNOWN))),
)
lexicon.add(
    "clause",
    "(in|on|over) the (interval|range) <formula>",
    lambda node: None if symbols(node) else Clause((apply("in", UNKNOWN, node),)),
)


def _solved_by(equation: Clause, value: Node) -> Node | None:
    """The equation with a value put in; `x = 3` says for which letter, and a bare 3 goes to the only one, or to x."""
    letters = symbols(*equation.unknowns) or symbols(*equation.givens)
    if is_a(value, "equal"):
        letters, value = symbols(value.arguments[0]), value.arguments[1]
    letter = letters[0] if len(letters) == 1 else "x"
    if letter not in symbols(*equation.givens) or letter in symbols(value):
        return None
    quadratic = about(equation, IS_QUADRATIC) if is_called_quadratic(equation.givens[0]) else None
    return both(*(with_root_put_in(given, letter, value) for given in equation.givens), *filter(None, [quadratic]))


_A_ROOT = "(a|one) (root|solution) (of|to)"
lexicon.add("predicate", f"{_A_ROOT} <having_roots>|<equation> 的 [一个] (根|解)", lambda e: _solved_by(e, SUBJECT))


@lexicon.rule(
    "claim",
    f"<claim:value> is ({_A_ROOT}|the (root|solution) (of|to)) <equation>",
    f"{_A_ROOT} <equation> is (<claim:value>|<number:value>)",
    "<claim:value> (是|为) <equation> 的 [一个] (根|解)",
    "<equation> (的 (解|一个(根|解)) (是|为) <claim:value>|(的|有) 一[个](根|解) (是|为) <number:value>)",
)
def _has_the_root(equation: Clause, value: Node) -> Node | None:
    if not equation.givens:
        return value if is_a(value, "equal") else None
    return _solved_by(equation, value) if is_a(value, "equal") or not symbols(value) else None


@lexicon.rule("claim", "<formula> (is|be) the solution (of|to) <equation>")
def _is_the_solution(point: Node, equation: Clause) -> Node | None:
    """“If (x, y) is the solution” only names the unknowns."""
    names = children(point) if is_a(point, "tuple") and all(isinstance(x, Symbol) for x in children(point)) else ()
    if not names or not set(symbols(*names)) <= set(symbols(*equation.givens) or "xyz"):
        return None
    return both(*equation.givens, apply("in", names[0], apply("reals")))


@lexicon.rule(
    "clause",
    "(<verb>|enter) (the|all) [ordered] (pair|pairs|triple|triples|solution|solutions) [of real numbers]"
    " <formula:point> "
    f"[(of|to|{_SATISFYING}) [:] [<equation:equation>]]",
)
def _ask_for_a_pair(*_: object, point: Node, equation: Clause | None = None) -> Clause | None:
    if not is_a(point, "tuple") or not all(isinstance(name, Symbol) for name in point.arguments):
        return None
    return asking("find", tuple(map(Term, point.arguments))) + (equation or Clause())


lexicon.add(
    "sought", "the (value|values) (for which|that (make|makes)) <equation>", lambda said: Term(UNKNOWN, said.givens)
)
lexicon.add("solution", "<letter> [应|需|要] [满足] 的条件", Term)
