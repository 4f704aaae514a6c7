"""Reads a physics problem from its statement as typed: the maths tokeniser would take “10-N” for a difference."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from chalkproof.maths.units import Unit
from chalkproof.physics.measures import fits
from chalkproof.physics.notation import Given
from chalkproof.physics.roles import role_of
from chalkproof.physics.setting import Setting
from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.cleaning import BLANKS, clean
from chalkproof.reading.statements.items import take_number, without_marks
from chalkproof.reading.statements.labels import Labelled, take_options, take_parts
from chalkproof.reading.statements.physics.account.audit import Audit, audit
from chalkproof.reading.statements.physics.asking import without_rounding
from chalkproof.reading.statements.physics.assigning import Assignment, assign
from chalkproof.reading.statements.physics.comparisons import compared
from chalkproof.reading.statements.physics.doubts import guessed, not_accounted_for, unfamiliar, unplaced
from chalkproof.reading.statements.physics.draft import Draft
from chalkproof.reading.statements.physics.drafting import draft_of
from chalkproof.reading.statements.physics.instruments import instruments_in
from chalkproof.reading.statements.physics.mentions import mentions_in, unfilled
from chalkproof.reading.statements.physics.proportions import read_proportion
from chalkproof.reading.statements.physics.rivals import without_rivals
from chalkproof.reading.statements.physics.spelling import plain
from chalkproof.spec import Fact, Option, ProblemSpec, Question, Uncertainty
from chalkproof.spec.prose import literal
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, language_of

_MOST_QUANTITIES = 16
_MOST_NUMERALS = 100
_MOST_PARTS = 8
_MOST_NAMED = 6
_OF_GEOMETRY = re.compile(r"meter|inch|foot|yard|mile|degree$|radian|percent|liter|hectare|acre")
_OF_DAILY_LIFE = re.compile(r"second|minute|^hour|day|week|year|gram|_ton$|pound|ounce|gallon|turn")
_WITHOUT_UNITS = re.compile(
    r"(?i)\blens\b|mirror|refract|incline|friction|pendulum|slits|brewster|submerged|mechanical advantage|buoyant"
    r"|humidity|electric field|starting point|\beye\b|magnifi|\bfloats\b"
    r"|due to gravity|half-life|透镜|面镜|折射|反射角|斜面|单摆|漂浮"
)
_OF_PHYSICS = re.compile(
    r"(?i)\borbit|gravit|revolutions|\blight\b|electrons|wavelength|focal|resistance|capacitance|\bspeed"
    r"|velocity|\bmass\b|pressure|\bforce\b|temperature change"
    r"|how fast|dropped|\bfalls|thrown|proton|\bdeep\b"
    r"|energy|frequency|\btube\b|sound|速度|压强|质量|浮力"
)
# A quantity given by a formula, such as h = 20t - 5t^2, is a matter for algebra.
_FORMULA = re.compile(r"= ?[^,.=]{0,12}(?:#|\b[a-z](?:\^\d)?) ?[-+] ?#")
# A situation holds for the whole problem, so one of these in only some of its parts would leak into the others.
_EXCLUSIVE = ("steady", "accelerating", "braking", "smooth", "rough", "upwards", "downwards", "rated", "cooling")


class _Part(NamedTuple):
    question: Question
    scenes: dict[str, str]
    doubts: list[Uncertainty]
    is_solved: bool = False
    passed_over: tuple[str, ...] | None = None
    """The known words that its route has no place for, if it has a route."""


def read_physics(text: str) -> ProblemSpec | None:
    """None for a statement that is not about physics."""
    number, shown = take_number(without_marks(clean(text)))
    body, options = take_options(shown)
    stem, parts = take_parts(body)
    if len(re.findall(r"\d+", body)) > _MOST_NUMERALS:
        return None
    if not parts and (proportion := read_proportion(number, shown, body, options)):
        return proportion
    mentions, masked = mentions_in(plain(" ".join((stem, *(part.text for part in parts)))))
    units = [name for mention in mentions for name, _ in mention.unit.factors if not _OF_GEOMETRY.search(name)]
    is_worded = _WITHOUT_UNITS.search(masked) or _OF_PHYSICS.search(masked)
    if not (units or is_worded) or len(parts) > _MOST_PARTS:
        return None
    if _FORMULA.search(unfilled(masked)):
        return None
    language = language_of(shown)
    read = [_part(stem, part, language) for part in parts or [Labelled("", "")]]
    scenes = {scene: words for part in read for scene, words in part.scenes.items()}
    is_everyday = all(map(_OF_DAILY_LIFE.search, units)) and not _WITHOUT_UNITS.search(masked)
    is_put = any(part.question.conditions for part in read)
    if is_everyday and not (any(part.is_solved for part in read) or (is_put and (scenes or is_worded))):
        return None
    if not (scenes or is_put) and len(units) < 2:
        return None
    problem = _spec(number, shown, options, read, scenes)
    return problem.but(uncertainties=(*problem.uncertainties, *_unaudited(problem, read)))


def _unaudited(problem: ProblemSpec, read: Sequence[_Part]) -> Iterator[Uncertainty]:
    """The parts that only another part's situation lets the laws answer."""
    for question, part in zip(problem.questions, read, strict=True):
        if len(read) > 1 and question.targets and not part.is_solved:
            with suppress(ChalkproofError):
                if all(map(Setting.of(problem, question).route.finds, question.targets)):
                    yield guessed(question.text, problem.language)


def _spec(
    number: str, shown: str, options: Sequence[Labelled], read: Sequence[_Part], scenes: dict[str, str]
) -> ProblemSpec:
    language = language_of(shown)
    shared = [fact for fact in read[0].question.conditions if all(fact in part.question.conditions for part in read)]
    differing = [
        words
        for scene, words in scenes.items()
        if any(scene not in part.scenes for part in read) and scene in _EXCLUSIVE
    ]
    passed_over = (not_accounted_for(words, language) for words in (*_passed_over_by(read), *differing))
    scenes |= instruments_in(plain(shown), scenes)
    return ProblemSpec(
        text=shown,
        number=number,
        language=language,
        subject="physics",
        type="physics",
        format="multiple_choice" if options else "fill_in" if any(blank in shown for blank in BLANKS) else "open",
        conditions=tuple(shared),
        questions=tuple(
            p.question.but(conditions=tuple(f for f in p.question.conditions if f not in shared)) for p in read
        ),
        options=tuple(_option(option, read[-1].question) for option in options),
        objects=tuple(Fact(formal=scene, source=literal(words.replace("#", "…"))) for scene, words in scenes.items()),
        uncertainties=tuple(dict.fromkeys((*(each for part in read for each in part.doubts), *passed_over))),
    )


def _part(stem: str, part: Labelled, language: Language) -> _Part:
    text, rounding = without_rounding(plain(f"{stem} {part.text}".strip()))
    draft, strays = draft_of(text, language)
    chosen = assign(draft) if len(draft.slots) <= _MOST_QUANTITIES else None
    if chosen and not chosen.is_solved:
        draft, chosen = _second_reading(draft, text, language) or (draft, chosen)
    question = Question(label=part.label, text=part.text, task="other")
    found = [unplaced(mention, language) for mention in strays]
    if chosen is None or not chosen.targets:
        return _Part(question, draft.scenes, [*found, doubts.nothing_asked(language, part.label)])
    left = audit(draft, chosen, text) if chosen.is_solved else Audit()
    found += [guessed(words, language) for words in (*draft.unsure, *left.guessed)]
    found += [unfamiliar(left.unfamiliar[:_MOST_NAMED], language)] if left.unfamiliar else []
    question = question.but(conditions=tuple(_facts(draft, chosen)))
    # With a number left over as well, the problem is very likely about something else than the laws found.
    has_spares = language == "en" and strays and chosen.unused and chosen.is_solved and not part.label
    if left.is_astray or has_spares:
        found += [not_accounted_for(words, language) for words in left.passed_over]
        return _Part(question, draft.scenes, found, is_solved=True)
    form = (*dict.fromkeys(f"unit({ask.unit})" for ask in draft.asks if ask.unit), *rounding)
    question = question.but(task="evaluate", targets=chosen.targets, form=form)
    return _Part(question, draft.scenes, found, chosen.is_solved, left.passed_over if chosen.is_solved else None)


def _second_reading(draft: Draft, text: str, language: Language) -> tuple[Draft, Assignment] | None:
    """Where the plain reading leads to no answer. Each of these carries a doubt of its own."""
    for other in filter(None, (compared(draft, text), without_rivals(draft, language))):
        if (chosen := assign(other)) and chosen.is_solved:
            return other, chosen
    return None


def _passed_over_by(read: Sequence[_Part]) -> list[str]:
    """A word of the stem needs a place in the route of only one part."""
    routed = [part for part in read if part.passed_over is not None]
    return [
        words
        for part in routed
        for words in (part.passed_over or ())[:_MOST_NAMED]
        if words in plain(part.question.text)
        or all(any(words in each or each in words for each in other.passed_over or ()) for other in routed)
    ]


def _facts(draft: Draft, chosen: Assignment) -> Iterator[Fact]:
    for slot, name in zip(draft.slots, chosen.names, strict=True):
        given = slot.given(name)
        is_count = role_of(name).name == "N"
        yield Fact(formal=str(Given(name, given.amount, Unit()) if is_count else given), source=slot.mention.source)
    for each in chosen.implied:
        yield Fact(formal=str(each.given), source=each.source, origin="implied")


def _option(option: Labelled, question: Question) -> Option:
    mentions, masked = mentions_in(plain(option.text))
    is_bare = len(mentions) == len(question.targets) == 1 and re.fullmatch(r"(?:about )?#\W*", unfilled(masked))
    if is_bare and fits(mentions[0].unit, role_of(question.targets[0]).unit):
        given = Given(question.targets[0], mentions[0].amount, mentions[0].unit)
        return Option(letter=option.label, text=option.text, formal=str(given))
    return Option(letter=option.label, text=option.text)
