"""A chain of laws in writing: law, substitution, result."""

import math
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from chalkproof.maths.latex import to_latex
from chalkproof.maths.tree import Apply, Node, Symbol, children, is_a, substitute, transform
from chalkproof.maths.units import DEGREE, Unit
from chalkproof.physics.formulas import value_of
from chalkproof.physics.laws.law import Law
from chalkproof.physics.measures import PERCENT, from_si, quantity_tree, rounded
from chalkproof.physics.notation import Given
from chalkproof.physics.roles import role_of, symbol_of
from chalkproof.solving.physics.chaining import Found
from chalkproof.solving.physics.presenting import Style
from chalkproof.spec import Mode, Step
from chalkproof.system.language import Language, Words

_TOGETHER = Words("Solving the equations together", "解方程组")
_CONVERTING = Words("Converting units", "单位换算")
# A law with one of these holds only differences of temperature, which are the same in °C.
_DIFFERENCES = frozenset(("ΔT", "T_boil", "m_2"))
_FORMAL_FIGURES = 10


def written(
    found: Sequence[Found],
    known: Mapping[str, Given],
    answers: Mapping[str, Given],
    style: Style,
    mode: Mode,
    language: Language,
) -> Iterator[Step]:
    values = {**{name: given.value for name, given in known.items()}, **{each.name: each.value for each in found}}
    converted: set[str] = set()
    for each in found:
        amounts: dict[str, Node] = {}
        for name in (name for name in each.law.names if name != each.name):
            unit = style.working_unit(name, in_kelvin=_DIFFERENCES.isdisjoint(each.law.names))
            amount = from_si(values[name], unit, name)
            given = known.get(name)
            if given and (given.unit in (DEGREE, PERCENT) or math.isclose(given.amount, amount)):
                amounts[name] = quantity_tree(given.amount, given.unit)
                continue
            amounts[name] = quantity_tree(style.along_the_way(amount), unit)
            if given and name not in converted and mode != "concise":
                converted.add(name)
                sides = (symbol_of(name), quantity_tree(given.amount, given.unit), amounts[name])
                yield Step(content=f"${' = '.join(map(to_latex, sides))}$", reason=_CONVERTING.say(language))
        if each.law.parts:
            yield _combined(each.law, language).but(earns_mark=mode == "exam")
        yield Step(
            content=_content(
                _without_idle_limit(each, values), amounts, _result(each, answers.get(each.name), style), language
            ),
            reason=(_TOGETHER if each.law.parts else each.law.name).say(language),
            formal=str(Given(each.name, rounded(each.value, _FORMAL_FIGURES).normalize(), role_of(each.name).unit)),
            earns_mark=mode == "exam",
            note=_legend(each, language) if mode == "teaching" else "",
        )


def _without_idle_limit(found: Found, values: Mapping[str, float]) -> Found:
    """A law that stops at zero is written as in a textbook while it has not stopped, and so is sliding friction."""
    if found.formula and is_a(found.formula, "min") and found.name == "F_f":
        pull, sliding = children(found.formula)
        if value_of(pull, values) > value_of(sliding, values):
            return found._replace(formula=sliding)
    if found.formula and is_a(found.formula, "max"):
        free, limit = children(found.formula)
        if value_of(free, values) > value_of(limit, values):
            return found._replace(formula=free)
    return found


def _result(found: Found, answer: Given | None, style: Style) -> str:
    """Its value with the sign that leads to it, and the same in the unit asked for."""
    unit = style.working_unit(found.name, in_kelvin=_DIFFERENCES.isdisjoint(found.law.names))
    shown: list[tuple[Decimal, Unit]] = [(answer.amount, answer.unit)] if answer else []
    if not answer or answer.unit != unit:
        shown.insert(0, (style.along_the_way(from_si(found.value, unit, found.name)), unit))
    return "".join(
        (" = " if math.isclose(amount, from_si(found.value, unit, found.name), abs_tol=1e-300) else r" \approx ")
        + to_latex(quantity_tree(amount, unit))
        for amount, unit in shown
    )


def _content(found: Found, amounts: Mapping[str, Node], result: str, language: Language) -> str:
    subject = to_latex(symbol_of(found.name))
    law = equation_of(found.law)
    if found.formula is None:
        filled = " = ".join(
            _in_numbers(side, {**amounts, found.name: symbol_of(found.name)}) for side in found.law.sides
        )
        return Words(
            f"${law}$ gives ${filled}$, so ${subject}{result}$", f"由 ${law}$ 得 ${filled}$，解得 ${subject}{result}$"
        ).say(language)
    filled = "" if isinstance(found.formula, Symbol) else f" = {_in_numbers(found.formula, amounts)}"
    worked = f"${subject} = {_in_symbols(found.formula)}{filled}{result}$"
    if Symbol(found.name) in found.law.sides or found.law.parts:
        return worked
    return Words(f"${law}$, so {worked}", f"由 ${law}$ 得 {worked}").say(language)


def _combined(law: Law, language: Language) -> Step:
    """The equations that are solved together, and what is left when the other unknowns are eliminated."""
    parts = [f"${equation_of(part)}$" for part in law.parts]
    gone = dict.fromkeys(name for part in law.parts for name in part.names if name not in law.names)
    letters = [f"${to_latex(symbol_of(name))}$" for name in gone]
    content = Words(
        f"{', '.join(parts[:-1])} and {parts[-1]}. Eliminating {' and '.join(letters)} leaves ${equation_of(law)}$.",
        f"联立 {'、'.join(parts)}，消去 {'、'.join(letters)} 得 ${equation_of(law)}$。",
    )
    return Step(content=content.say(language), reason=law.name.say(language))


def equation_of(law: Law) -> str:
    return " = ".join(map(_in_symbols, law.sides))


def _in_symbols(node: Node) -> str:
    return to_latex(transform(node, lambda inner: symbol_of(inner.name) if isinstance(inner, Symbol) else inner))


def _in_numbers(node: Node, amounts: Mapping[str, Node]) -> str:
    def with_signs(inner: Node) -> Node:
        return Apply("multiply", inner.arguments, "times") if is_a(inner, "multiply") else inner

    return to_latex(substitute(transform(node, with_signs), amounts))


def _legend(found: Found, language: Language) -> str:
    meanings = [(f"${to_latex(symbol_of(name))}$", role_of(name).words) for name in found.law.names]
    return Words(
        "Here " + ", ".join(f"{symbol} is the {words.en}" for symbol, words in meanings) + ".",
        "式中 " + "，".join(f"{symbol} 为{words.zh}" for symbol, words in meanings) + "。",
    ).say(language)
