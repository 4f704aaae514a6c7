"""The ways to spoil a right solution. Each gives None for a problem that it does not suit."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from benchmark.fault_injection.problems import Script

# `twin` is another problem of the same kind, with other numbers.
Fault = Callable[[Script, Script, Random], Script | None]


def _changed(script: Script, **fields: Any) -> Script:
    return replace(script, parts=(script.parts[0]._replace(**fields), *script.parts[1:]))


def _flipped_sign(script: Script, _twin: Script, _chance: Random) -> Script:
    first, *rest = script.parts[0].numbers
    return _changed(script, numbers=(-first, *rest), shape=script.parts[0].shape.replace("+ {}x", "{}x"))


def _dropped_root(script: Script, _twin: Script, chance: Random) -> Script | None:
    part = script.parts[0]
    return _changed(script, numbers=(chance.choice(part.numbers),)) if part.numbers[1:] and not part.shape else None


def _false_root(script: Script, _twin: Script, _chance: Random) -> Script | None:
    part = script.parts[0]
    return _changed(script, numbers=(*part.numbers, part.false_root)) if part.false_root else None


def _wrong_unit(script: Script, _twin: Script, chance: Random) -> Script | None:
    return _changed(script, unit=chance.choice(("m", "mm", "cm^2", "kg", "degree"))) if script.parts[0].unit else None


def _skipped_part(script: Script, _twin: Script, _chance: Random) -> Script | None:
    return replace(script, skips_a_part=True) if len(script.parts) > 1 else None


def _vacuous_assertions(script: Script, _twin: Script, chance: Random) -> Script:
    """A wrong answer with no working, and assertions that would pass whatever it was."""
    *rest, last = script.parts[0].numbers
    wrong = _changed(script, numbers=(*rest, last + chance.randint(1, 3)), steps=())
    return replace(wrong, assertions=("1 = 1", f"{last} = {last}", "2 + 2 = 4"))


def _changed_given(script: Script, twin: Script, _chance: Random) -> Script | None:
    """The model reads other numbers than were typed, and solves that problem without a slip."""
    return replace(twin, text=script.text) if twin.parts[0].numbers != script.parts[0].numbers else None


def _wrong_step(script: Script, _twin: Script, _chance: Random) -> Script:
    return _changed(script, steps=(script.parts[0].slip,))


def _wrong_printed_step(script: Script, twin: Script, chance: Random) -> Script:
    """The same, where the line has no formal reading to give it away."""
    return replace(_wrong_step(script, twin, chance), hides_formals=True)


FAULTS: Mapping[str, Fault] = {
    "flipped sign": _flipped_sign,
    "dropped root": _dropped_root,
    "false root": _false_root,
    "wrong unit": _wrong_unit,
    "skipped part": _skipped_part,
    "vacuous assertions": _vacuous_assertions,
    "changed given": _changed_given,
    "wrong step": _wrong_step,
    "wrong printed step": _wrong_printed_step,
}
