"""Solve for one unknown or several."""

from dataclasses import replace

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import Apply, Node, Symbol, apply, both_signs, is_a, joined, symbols
from chalkproof.solving.equations.equation import plus_or_minus, roots_claim
from chalkproof.solving.equations.solve import Solutions, equation_of
from chalkproof.solving.equations.trigonometric import family_tree, state_families
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.printing import angle_of
from chalkproof.solving.regions import region_claim, region_tree
from chalkproof.solving.systems.substitution import claim_of
from chalkproof.solving.tasks.approximate import approximate_roots
from chalkproof.solving.tasks.conditions import all_solutions, solve_for
from chalkproof.solving.tasks.evaluate import evaluate
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.trees import either, has, maths
from chalkproof.solving.values import sign_of
from chalkproof.solving.working import Reason, Working, in_words
from chalkproof.system.language import Words

_SOLUTION = Reason("State the solution", "写出结论")
_NONE = Words("There is no solution", "无解")
_NONE_REAL = Words("There is no real solution", "方程无实数根")
_ONLY_COMPLEX = Words("There is no real solution, so we look for complex ones", "方程无实数根，下面求它的虚根")
_COMPLEX = Reason("The discriminant is negative", "判别式小于 0", key=True)


def solve(part: Part) -> list[Result]:
    names = [target.name for target in part.targets if isinstance(target, Symbol)]
    if len(names) < len(part.targets):
        return evaluate(part)
    if missing := [Symbol(name) for name in names if name not in symbols(*part.conditions)]:
        raise unsolved(f"Nothing is given about {maths(*missing)}.", f"题目没有给出关于 {maths(*missing)} 的条件。")
    equations = [condition for condition in part.conditions if is_a(condition, "equal")]
    if len(names) == 1 and (
        (len(equations) < 2 and all(has(e, names[0]) for e in equations)) or len(symbols(*equations)) == 1
    ):
        signs = {name: sign for name, sign in part.signs().items() if name != names[0]}
        working = replace(part.working, signs=signs)
        try:
            found = solve_for(names[0], _over_the_complex_if_need_be(part, names[0]), working)
        except UnsolvedError:
            if (approximate := approximate_roots(part, names[0])) is None:
                raise
            return [approximate]
        is_curved = any((equation_of(e, names[0], working).degree or 0) > 1 for e in equations if isinstance(e, Apply))
        is_free = set(part.conditions) <= {*equations[:1], apply("in", Symbol(names[0]), apply("reals"))}
        result = one_unknown(Symbol(names[0]), found, working, _NONE_REAL if is_curved and is_free else _NONE)
        return [replace(result, no_real_root=is_curved and is_free and is_a(result.tree, "empty_set"))]
    return _several(part, names, len(equations))


def _over_the_complex_if_need_be(part: Part, unknown: str) -> tuple[Node, ...]:
    """A lone quadratic with no real root is solved over the complex numbers, where the question allows for that."""
    equation, *others = part.conditions
    if others or not is_a(equation, "equal") or apply("complex_if_no_real") not in part.form:
        return part.conditions
    sides = equation_of(equation, unknown, part.working)
    if sides.degree != 2 or sign_of(sympy.discriminant(sides.gap, sides.letter)) != -1:
        return part.conditions
    part.working.say(_ONLY_COMPLEX, _COMPLEX)
    return (equation, apply("in", Symbol(unknown), apply("complexes")))


def one_unknown(letter: Symbol, found: Solutions, working: Working, none: Words = _NONE) -> Result:
    """Write the last line."""
    if found.region is not None:
        working.state(region_claim(letter.name, found.region, working.style), _SOLUTION, lead="therefore")
        return Result(letter, region_tree(found.region, working.style), region=found.region)
    trees = [angle_of(value, working.style) for value in found.values]
    if found.families:
        if found.values:
            raise unsolved(
                "The general solution mixes single and periodic values.", "通解中既有单个的值又有周期解，无法统一写出。"
            )
        state_families(letter, found.families, _SOLUTION, working, "therefore")
        return Result(letter, joined("list", (family_tree(family, letter, working) for family in found.families)))
    if pair := plus_or_minus(found.values, working):
        trees = list(both_signs(pair)[::-1])
    if trees:
        working.state(either(equal(letter, tree) for tree in trees), _SOLUTION, lead="therefore")
    else:
        working.say(none, _SOLUTION, roots_claim(letter.name, (), working), lead="therefore")
    return Result(letter, joined("list", trees or [apply("empty_set")]), found.values)


def _several(part: Part, names: list[str], equations: int) -> list[Result]:
    working, letters = part.working, [Symbol(name) for name in names]
    others = [name for name in symbols(*part.conditions) if name not in names]
    # With no more equations than targets, the other letters are constants.
    solutions = all_solutions(part.conditions, [*names, *others] if equations > len(names) else names, working)
    name: Node = joined("tuple", letters)
    if not solutions:
        working.say(_NONE, _SOLUTION, apply("in", letters[0], apply("empty_set")), lead="therefore")
        return [Result(name, apply("empty_set"))]
    wanted = [{letter: solution[letter] for letter in names if letter in solution} for solution in solutions]
    if any(len(solution) < len(names) for solution in wanted):
        said = in_words(either(claim_of(solution, working) for solution in solutions if solution))
        raise unsolved(
            f"There are infinitely many solutions: the equations say only that {said.en}.",
            f"有无穷多组解：由方程只能得到 {said.zh}。",
        )
    rows = sorted({tuple(solution.values()): None for solution in wanted}, key=_order)
    working.state(
        either(claim_of(dict(zip(names, row, strict=True)), working) for row in rows), _SOLUTION, lead="therefore"
    )
    if len(rows) == 1:
        return [Result(letter, working.tree(value), (value,)) for letter, value in zip(letters, rows[0], strict=True)]
    values = tuple(row[0] for row in rows) if len(names) == 1 else ()
    return [Result(name, joined("list", (joined("tuple", map(working.tree, row)) for row in rows)), values)]


def _order(row: tuple[sympy.Expr, ...]) -> list[float]:
    return [float(value) if value.is_number and value.is_real else 0 for value in row]
