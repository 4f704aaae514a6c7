"""Questions about sets: a set, a number that is measured of one, a parameter, or the true option."""

from dataclasses import replace

from chalkproof.maths.operators import is_claim
from chalkproof.maths.topics.sets import definitions, is_about_sets, is_set, other_conditions, parameters, written_out
from chalkproof.maths.tree import Node, substitute, symbols
from chalkproof.solving.errors import no_method, unsolved
from chalkproof.solving.regions import region_claim
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.topics.judging import judged
from chalkproof.solving.topics.sets.parameter import values_allowed
from chalkproof.solving.topics.sets.values import Sets
from chalkproof.solving.trees import maths


def work_out_sets(part: Part) -> Part:
    """The part with each set in its simplest form, and each measure of a set as a number."""
    if part.task == "choose" or not is_about_sets(part.setting):
        return part
    sets, conditions = _settled(part)

    def simplest(node: Node) -> Node:
        return sets.tree(sets.value(node)) if is_set(node, sets.names) else sets.numbers_for(node)

    targets = tuple(map(simplest, part.targets))
    sets = replace(sets, working=part.working.aside())
    options = {letter: option and simplest(option) for letter, option in part.options.items()}
    task = part.task if conditions else "evaluate"
    return replace(part, conditions=conditions, targets=targets, options=options, task=task)


def state_sets(part: Part) -> list[Result] | None:
    """The answer, once `work_out_sets` has left nothing to do."""
    if part.conditions or not any(is_set(target, {}) for target in part.targets) or not is_about_sets(part.stated):
        return None
    return [
        Result(target, target, () if is_set(target, {}) else (part.working.value(target),)) for target in part.targets
    ]


def judge_sets(part: Part) -> str | None:
    if not is_about_sets(part.setting) or not all(option and is_claim(option) for option in part.options.values()):
        return None
    sets, _ = _settled(part)
    return judged(part, sets.is_true)


def _settled(part: Part) -> tuple[Sets, tuple[Node, ...]]:
    """The sets, with their parameter put in if the givens fix it, and what is known of that parameter."""
    names = definitions(part.conditions)
    claims = [written_out(claim, names) for claim in other_conditions(part.conditions, names)]
    named = [written_out(meaning, names) for meaning in names.values()]
    letters = parameters(*claims, *named)
    if len(letters) > 1 or (letters and not claims):
        raise no_method(maths(*part.conditions))
    if not letters:
        if not all(map(Sets({}, part.working.aside()).is_true, claims)):
            raise unsolved("The givens about the sets conflict.", "关于集合的已知条件互相矛盾。")
        return Sets(names, part.working), ()
    region = values_allowed(letters[0], claims, named, part.working)
    if region.is_FiniteSet and len(region) == 1:
        value = {letters[0]: part.working.tree(region.inf)}
        names = {name: substitute(meaning, value) for name, meaning in names.items()}
    asked = (*part.targets, *filter(None, part.options.values() if part.task == "choose" else ()))
    if letters[0] in parameters(*(written_out(node, names) for node in asked if set(symbols(node)) & set(names))):
        raise unsolved("The givens do not fix the sets.", "已知条件不足以确定各集合。")
    known = (region_claim(letters[0], region, part.working.style),) if letters[0] in symbols(*asked) else ()
    return Sets(names, part.working), known
