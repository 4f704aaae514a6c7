"""Holding a model's reading against the statement and against offline OCR, number by number.

A solution is checked against the formal reading, so a given that was changed there would pass every later check.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal

from chalkproof.providers.numerals import meant_in, percentages_in, sizes_in, written_in
from chalkproof.spec import ProblemSpec, Uncertainty
from chalkproof.spec.prose import literal
from chalkproof.system.language import Words

# Naming a triangle or a segment claims nothing that could change an answer.
_BARE_SHAPE = re.compile(r"(triangle|segment)\([A-Z'_\d]+\)")
_ROUNDING = re.compile("nearest|round|精确|保留")
_DECIMAL_PLACES = re.compile(r"decimal_places\((\d{1,2})\)")


def number_doubts(problem: ProblemSpec, seen: str | None, *, is_transcribed: bool) -> list[Uncertainty]:
    """`seen` is what OCR read in the pictures, if there are any. A transcribed statement is the model's own copy."""
    statement, misread = _without_labels(problem.text, problem), []
    if is_transcribed and seen is not None:
        # A model may copy the options only into their own field; OCR then vouches for them there.
        in_text = Counter(written_in(statement))
        options = "\n".join(option.text for option in problem.options)
        statement += "" if Counter(written_in(options)) <= in_text else f"\n{options}"
        misread = list(_misread(problem, statement, _without_labels(seen, problem)))
    return [*misread, *_unstated(problem, statement, seen), *_left_out(problem, statement)]


def _unstated(problem: ProblemSpec, statement: str, seen: str | None) -> Iterator[Uncertainty]:
    stated = {*sizes_in(statement), *meant_in(statement)}
    confirmed = {*stated, *sizes_in(seen or "")}
    origins = dict.fromkeys(_asked(problem, with_form=not _ROUNDING.search(statement)), "statement")
    origins |= {fact.formal: fact.origin for fact in problem.facts() if not _BARE_SHAPE.fullmatch(fact.formal)}
    for formal, origin in origins.items():
        quote, sizes = literal(formal), sizes_in(formal)
        strangers = _listed(size for size in sizes if size not in stated)
        if origin == "implied" or (origin == "figure" and seen is None):
            en = f"The model supplied “{quote}”, which the statement does not say. Check that it holds."
            words = Words(en, f"“{quote}”是模型补充的，题目中没有写明。请确认它成立。")
        elif origin == "figure" and not (sizes and confirmed.issuperset(sizes)):
            en = f"Only the model read “{quote}” from the figure. Check it against the picture."
            words = Words(en, f"“{quote}”只有模型从图中读出，请对照图片核对。")
        elif origin != "figure" and strangers:
            en = f"The model's reading “{quote}” has {strangers}, which is nowhere in the statement."
            words = Words(en, f"模型的读法“{quote}”中有 {strangers}，但题目中没有。")
        else:
            continue
        yield Uncertainty(kind="doubtful", message=words.say(problem.language), code="MODEL_UNSTATED")


def _left_out(problem: ProblemSpec, statement: str) -> Iterator[Uncertainty]:
    if all(question.task == "other" for question in problem.questions):
        return
    formals = [*(fact.formal for fact in problem.facts()), *_asked(problem, with_form=True)]
    used = {size for text in (*formals, *(option.text for option in problem.options)) for size in sizes_in(text)}
    used |= {Decimal(10) ** -int(places) for formal in formals for places in _DECIMAL_PLACES.findall(formal)}
    used |= {percentage for percentage, share in percentages_in(statement).items() if share in used}
    for size in dict.fromkeys(size for size in sizes_in(statement) if size not in used):
        words = Words(
            f"The statement has {size:f}, which the model's reading does not use.",
            f"题目中有 {size:f}，但模型的读法没有用到它。",
        )
        yield Uncertainty(kind="unread", message=words.say(problem.language), source=f"{size:f}", code="MODEL_LEFT_OUT")


def _misread(problem: ProblemSpec, statement: str, seen: str) -> Iterator[Uncertainty]:
    by_model, by_ocr = Counter(written_in(statement)), Counter(written_in(seen))
    in_figure = Counter(size for fact in problem.facts() if fact.origin == "figure" for size in sizes_in(fact.formal))
    unseen, extra = by_model - by_ocr, by_ocr - by_model - in_figure
    model, ocr = _listed(unseen), _listed(extra)
    if unseen and extra:
        en = f"The model read {model} where the offline reader read {ocr}. Check the picture."
        words = Words(en, f"模型读作 {model}，离线识别读作 {ocr}。请对照图片核对。")
    elif unseen:
        en = f"The model read {model}, which the offline reader could not confirm. Check the picture."
        words = Words(en, f"模型读出了 {model}，但离线识别无法确认。请对照图片核对。")
    elif extra:
        en = f"The offline reader saw {ocr} in the picture, which the model left out."
        words = Words(en, f"离线识别在图片中看到了 {ocr}，但模型没有读出。")
    else:
        return
    # Only a lone pair of numbers is a sure enough match to offer one in place of the other.
    is_pair = unseen.total() == extra.total() == 1
    yield Uncertainty(
        kind="doubtful",
        message=words.say(problem.language),
        source=model if len(unseen) == 1 else "",
        alternatives=(ocr,) if is_pair else (),
        code="MODEL_MISREAD",
    )


def _asked(problem: ProblemSpec, *, with_form: bool) -> Iterator[str]:
    for question in problem.questions:
        yield from (*question.targets, *(question.form if with_form else ()))
    yield from (option.formal for option in problem.options if option.formal)


def _without_labels(text: str, problem: ProblemSpec) -> str:
    """Without the (1) and (2) of parts. The number must count up, so a label cannot hide a given."""
    for number, question in enumerate(problem.questions, 1):
        if sizes_in(question.label) == [number]:
            text = re.sub(rf"(?<![A-Za-z\d)'])[(（]?{number}[)）]", " ", text, count=1)
    return text


def _listed(numbers: Iterable[Decimal]) -> str:
    return ", ".join(f"{number:f}" for number in dict.fromkeys(numbers))
