"""The inspector's tree for a Work: the reading, in the order in which a person checks it, then the figure's spec."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from chalkproof.export.solution import correction_words
from chalkproof.gui.inspector.fields import Field, choice, read_fact, read_formal, read_statement, shown
from chalkproof.gui.inspector.model_rows import model_rows
from chalkproof.gui.inspector.names import name_of
from chalkproof.gui.inspector.rows import Address, Row
from chalkproof.gui.session import Spotlight
from chalkproof.gui.words import say
from chalkproof.reading.alternatives import doubtful_passages
from chalkproof.spec import Fact, ProblemSpec, Question, Task, Work
from chalkproof.spec.prose import literal
from chalkproof.system.language import Words

_FACT_LISTS = ("conditions", "objects", "relations")
_ORIGINS = {
    "figure": Words("from the figure", "来自图形"),
    "implied": Words("implied", "隐含"),
    "user": Words("edited", "已修改"),
}


def rows_of(work: Work) -> tuple[Row, ...]:
    groups = [_statement(work)]
    if problem := work.problem:
        groups += [
            _group("uncertainties", _uncertainties(problem)),
            *(_group(name, _facts(problem, getattr(problem, name), ("problem", name))) for name in _FACT_LISTS),
            _group("questions", _questions(problem)),
            _group("options", _options(problem)),
            _group("corrections", _corrections(problem)),
        ]
    if work.diagram:
        spec = (*_decision(work), *model_rows(work.diagram, ("diagram",), problem))
        groups.append(Row(("diagram",), name_of("diagram"), children=spec, folded=True))
    return tuple(group for group in groups if group.children or group.field)


def new_given(problem: ProblemSpec) -> Row:
    address = ("problem", "relations" if problem.type == "geometry" else "conditions")
    return Row(address, say(Words("New given", "新的条件")), field=Field("", partial(read_fact, problem, None)))


def _group(name: str, children: Iterable[Row]) -> Row:
    return Row(("problem", name), name_of(name), children=tuple(children))


def _statement(work: Work) -> Row:
    problem = work.problem
    text = problem.text if problem else work.statement
    doubts = (
        tuple(part for each in problem.uncertainties for part in doubtful_passages(problem, each)) if problem else ()
    )
    note = "" if text else say(Words("Select this line to type the statement.", "选中此行可输入题干。"))
    field = Field(work.statement or text, read_statement, lines=3)
    return Row(("statement",), prose=text, note=note, doubts=doubts, field=field)


def _uncertainties(problem: ProblemSpec) -> Iterator[Row]:
    for index, each in enumerate(problem.uncertainties):
        address = ("problem", "uncertainties", index)
        yield Row(address, prose=each.message, uncertainty=each, spotlight=Spotlight(region=each.region))


def _corrections(problem: ProblemSpec) -> Iterator[Row]:
    for index, correction in enumerate(problem.corrections):
        yield Row(("problem", "corrections", index), prose=say(correction_words(correction)))


def _facts(problem: ProblemSpec, facts: Iterable[Fact], address: Address) -> Iterator[Row]:
    for index, fact in enumerate(facts):
        field = Field(fact.formal, partial(read_fact, problem, fact))
        yield Row(
            (*address, index),
            prose=shown(field.read, fact.formal),
            note=say(_ORIGINS[fact.origin]) if fact.origin in _ORIGINS else "",
            field=field,
            removable=True,
            spotlight=Spotlight(frozenset([fact.formal]), fact.region),
        )


def _questions(problem: ProblemSpec) -> Iterator[Row]:
    for index, question in enumerate(problem.questions):
        address = ("problem", "questions", index)
        task = choice(question.task, {each: name_of(each) for each in get_args(Task)})
        parts = tuple(_question_parts(problem, question, address))
        asked = ",  ".join(part.prose for part in parts[: len(question.targets)]) or question.text
        label = f"{question.label} {name_of(question.task)}".strip()
        children = (Row((*address, "task"), name_of("task"), name_of(question.task), field=task), *parts)
        spotlight = Spotlight(frozenset(question.targets))
        # A part's own conditions are givens too, and givens are never out of sight.
        folded = not (question.conditions or question.form)
        yield Row(address, label, asked, spotlight=spotlight, children=children, folded=folded)


def _question_parts(problem: ProblemSpec, question: Question, address: Address) -> Iterator[Row]:
    for index, target in enumerate(question.targets):
        yield _formal(problem, (*address, "targets", index), name_of("targets"), target)
    given = say(Words("Given", "条件"))
    yield from (replace(row, label=given) for row in _facts(problem, question.conditions, (*address, "conditions")))
    for index, form in enumerate(question.form):
        yield Row((*address, "form", index), name_of("form"), literal(form.replace("_", " ")), removable=True)


def _options(problem: ProblemSpec) -> Iterator[Row]:
    for index, option in enumerate(problem.options):
        address = ("problem", "options", index, "formal")
        if option.formal:
            yield _formal(problem, address, option.letter, option.formal)
        else:
            yield Row(address, option.letter, option.text)


def _formal(problem: ProblemSpec, address: Address, label: str, formal: str) -> Row:
    field = Field(formal, partial(read_formal, problem))
    return Row(address, label, shown(field.read, formal), field=field, spotlight=Spotlight(frozenset([formal])))


def _decision(work: Work) -> Iterator[Row]:
    if work.decision and (why := " ".join(work.decision.rules)):
        yield Row(("decision",), say(Words("Why", "原因")), why)
