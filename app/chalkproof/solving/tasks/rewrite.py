"""Simplify, expand and factorise."""

from dataclasses import replace

import sympy

from chalkproof.maths.claims import every
from chalkproof.maths.tree import ZERO, Node, Symbol, apply, is_a, symbols
from chalkproof.solving.balancing import is_hidden_from
from chalkproof.solving.domain import restrictions
from chalkproof.solving.errors import unsolved
from chalkproof.solving.masking import Mask
from chalkproof.solving.rewriting.factorise import factorising_stages, prime_stages
from chalkproof.solving.rewriting.polynomials import EXPAND
from chalkproof.solving.rewriting.rule import has_sum_above
from chalkproof.solving.tasks.evaluate import evaluate, result_of
from chalkproof.solving.tasks.given_ranges import simplify_in_range
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.trees import alike, maths
from chalkproof.solving.working import Reason, Stage, Working, in_words
from chalkproof.system.language import Words

_EXCLUDED = Reason(
    "State the excluded values",
    "写出分式有意义的条件",
    Words("They stay excluded even when their factors cancel.", "约分之后，这些值仍然不能取。"),
)
_NOTHING_TO_DO = Reason("Nothing more can be done", "无需再变形")


def simplify(part: Part) -> list[Result]:
    if any(is_a(condition, "equal") for condition in part.conditions):
        return evaluate(part)
    return [result_of(None, _simplified(target, part), part.working) for target in part.targets]


def expand(part: Part) -> list[Result]:
    working, results = replace(part.working, signs=part.signs()), []
    for target in part.targets:
        node = _simplified(target, part)
        if symbols(node) and has_sum_above(node):
            opened = working.tree(sympy.expand(working.value(node)))
            working.rewrite(target, [] if alike(node, opened) else [Stage(opened, EXPAND)])
            node = opened
        results.append(result_of(None, node, working))
    return results


def factorise(part: Part) -> list[Result]:
    working, results = part.working, []
    for target in part.targets:
        if symbols(target):
            mask = Mask(target, lambda node: any(is_hidden_from(node, name) for name in symbols(node)), working)
            stages = factorising_stages(target, mask)
        elif (value := working.value(target)).is_Integer:
            stages = prime_stages(int(value))
        else:
            raise unsolved("Only a whole number has prime factors.", "只有整数才能分解质因数。")
        working.rewrite(target, stages)
        node = stages[-1].node if stages else target
        if node == target:
            working.say(Words(f"{maths(node)} has no further factors", f"{maths(node)} 不能再分解"), _NOTHING_TO_DO)
        results.append(Result(None, node, (working.value(node),)))
    return results


def _simplified(target: Node, part: Part) -> Node:
    working = part.working
    if excluded := _excluded_values(target, working):
        needs = in_words(every(*excluded))
        working.say(Words(f"We need {needs.en}", f"须满足 {needs.zh}"), _EXCLUDED)
    node = simplify_in_range(target, part)
    if maths(node) == maths(target):
        working.say(
            Words(f"{maths(node)} is already in its simplest form", f"{maths(node)} 已是最简形式"), _NOTHING_TO_DO
        )
    return node


def _excluded_values(target: Node, working: Working) -> list[Node]:
    found: list[Node] = []
    for restriction in restrictions(target):
        if restriction.operator != "not_equal":
            continue
        top = sympy.numer(sympy.together(working.value(restriction.arguments[0])))
        if not top.is_polynomial():
            found.append(restriction)
            continue
        for factor, _ in sympy.factor_list(top)[1]:
            letter = min(factor.free_symbols, key=str, default=None)
            if letter is not None and (slope := factor.diff(letter)).is_number:
                found.append(
                    apply("not_equal", Symbol(letter.name), working.tree(sympy.expand(letter - factor / slope)))
                )
            elif letter is not None and (
                len(factor.free_symbols) > 1 or not factor.as_poly().domain.is_ZZ or factor.as_poly().count_roots()
            ):
                found.append(apply("not_equal", working.tree(factor), ZERO))
    return list(dict.fromkeys(found))
