"""Reads a statement of plane geometry into a ProblemSpec."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.registry import OBJECTS
from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.geometry.drafts import Drafting, roles_in
from chalkproof.reading.statements.geometry.meanings import role
from chalkproof.reading.statements.geometry.passages import Said, option_values, read_passage
from chalkproof.reading.statements.geometry.triangle_parts import KIND_PREDICATES, PART_ROLES, UnclearError
from chalkproof.reading.statements.statement import Statement
from chalkproof.reading.statements.tokens import Tokens, prose
from chalkproof.spec import Fact, Option, ProblemSpec, Question, Uncertainty
from chalkproof.system.errors import ChalkproofError, LimitError
from chalkproof.system.language import Words

_SIGNS_OF_GEOMETRY = re.compile(
    r"(?i:triangle|hypotenuse)|三角形|斜边|(?:[△Δ∆]|\\Delta)\s*[A-Z] ?[A-Z] ?[A-Z]|(?:∠|\\angle|\b[Aa]ngle \$)\s*[A-Z]"
    r"|(?:mid-?points? of (?:\w+ )*\$[A-Z] ?[A-Z])|[A-Z] ?[A-Z]\$?\s*的?中点|[A-Z]\s*(?:⊥|\\perp|∥|\\parallel)|⊙|\\odot"
)
_COORDINATES = re.compile(r"[A-Z]\s*(?:\\left)?\(\s*-?[\d.]+\s*,\s*-?[\d.]+")


def read_geometry(statement: Statement) -> ProblemSpec | None:
    if not _SIGNS_OF_GEOMETRY.search(statement.text) or _COORDINATES.search(statement.text):
        return None
    return _Reader(statement).problem()


class _Reader:
    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._language = statement.language
        self._said, self._doubts = read_passage(statement.stem, None, self._language)
        for index, part in enumerate(statement.parts):
            said, open_points = read_passage(part.tokens, index, self._language)
            self._said += said
            self._doubts += open_points
        self._drafting = Drafting([said.item for said in self._said])
        self._facts: dict[tuple[int | None, Relation], Fact] = {}

    def problem(self) -> ProblemSpec:
        self._read_givens()
        statement = self._statement
        parts = [(index, part.label, part.tokens) for index, part in enumerate(statement.parts)]
        questions = [q for part in parts for q in self._questions(*part)] or self._questions(None, "", statement.stem)
        if not any(question.targets for question in questions):
            self._doubts.append(doubts.nothing_asked(self._language))
        shared = [(relation, fact) for (part, relation), fact in self._facts.items() if part is None]
        spec = statement.spec()
        return spec.but(
            type="geometry",
            format="proof" if any(question.task == "prove" for question in questions) else spec.format,
            symbols=tuple(dict.fromkeys(n for _, relation in self._facts for n in relation.names if not is_point(n))),
            objects=tuple(fact for relation, fact in shared if isinstance(relation, OBJECTS)),
            relations=tuple(fact for relation, fact in shared if not isinstance(relation, OBJECTS)),
            questions=tuple(questions),
            options=tuple(
                Option(letter=o.label, text=prose(o.tokens), formal=", ".join(option_values(o.tokens)) or None)
                for o in statement.options
            ),
            uncertainties=tuple(dict.fromkeys(self._doubts)),
        )

    def _read_givens(self) -> None:
        """Those in letters come first, since they settle which side is the hypotenuse or the base."""
        givens = [said for said in self._said if said.item.kind in ("subject", "mention", "object", "relation")]
        by_role = [said for said in givens if PART_ROLES & {*roles_in(said.item.draft)}]
        parts = self._drafting.parts
        subject = next((said for said in self._said if "triangle" in roles_in(said.item.draft)), None)
        if parts:
            self._state(f"triangle({self._drafting.name})", subject.tokens if subject else (), None)
        for said in givens:
            if said not in by_role:
                self._read_given(said)
        if not parts:
            return
        parts.orient(relation for part, relation in self._facts if part is None)
        for draft in parts.kind_relations():
            self._state(draft, subject.tokens if subject else (), None)
        for sort in ("side", "corner"):
            loose = [said for said in by_role if f"{role(sort)} = " in said.item.draft and ":" not in said.item.draft]
            if loose and (parts.is_open(sort) or self._may_be_the_hypotenuse(sort)):
                by_role = [said for said in by_role if said not in loose]
                self._read_open(sort, loose)
        for said in by_role:
            self._read_given(said)

    def _may_be_the_hypotenuse(self, sort: str) -> bool:
        """English calls the legs "sides" beside a hypotenuse. Chinese has a word for each, so 边 may be either."""
        is_asked = any(said.item.kind == "target" and "hypotenuse" in roles_in(said.item.draft) for said in self._said)
        return sort == "side" and is_asked and self._language == "zh"

    def _read_given(self, said: Said) -> None:
        with self._reading(said):
            if said.item.kind in ("subject", "mention"):
                self._drafting.filled(said.item.draft)
            else:
                self._state(said.item.draft, said.tokens, said.part)

    def _read_open(self, sort: str, loose: Sequence[Said]) -> None:
        """Sides or corners whose places are not said: one alternative for each way that they may lie."""
        assert self._drafting.parts
        ways = [
            r" \land ".join(
                said.item.draft.replace(role(sort), place, 1) for said, place in zip(loose, way, strict=True)
            )
            for way in self._drafting.parts.open_places(sort, len(loose))
        ]
        with self._reading(loose[0]):
            if not ways or any(said.item.draft.count(role(sort)) > 1 for said in loose):
                raise UnclearError
            self._state(r" \lor ".join(ways), loose[0].tokens, loose[0].part)

    def _state(self, draft: str, tokens: Tokens, part: int | None) -> None:
        for relation in self._drafting.relations(draft):
            is_known = (None, relation) in self._facts or any(
                (None, option) in self._facts for option in relation.alternatives()
            )
            if not is_known:
                self._facts.setdefault((part, relation), Fact(formal=relation.formal(), source=prose(tokens)))

    @contextmanager
    def _reading(self, said: Said) -> Iterator[None]:
        """States what the block's roles imply; or, if it fails, notes that its words were not read."""
        try:
            yield
            while self._drafting.implied:
                self._state(self._drafting.implied.pop(0), said.tokens, said.part)
        except LimitError:
            raise
        except UnclearError:
            self._doubts.append(self._unclear(said.tokens))
        except ChalkproofError as error:
            doubt = doubts.unread(said.tokens, self._language)
            self._doubts.append(doubt.but(message=f"{doubt.message} {error.words.say(self._language)}"))
        self._drafting.implied.clear()

    def _unclear(self, tokens: Tokens) -> Uncertainty:
        words = Words(
            f"The statement does not say which part of the figure “{prose(tokens)}” means.",
            f"题目没有说明“{prose(tokens)}”指的是图形的哪一部分。",
        )
        return doubts.missing(words, self._language).but(source=prose(tokens))

    def _questions(self, part: int | None, label: str, tokens: Tokens) -> list[Question]:
        """One for what is to be proved and one for what is to be found, in the order asked."""
        asked: dict[str, list[str]] = {}
        for said in self._said:
            if said.part == part and said.item.kind in ("target", "claim"):
                with self._reading(said):
                    formals = (
                        self._claims(said) if said.item.kind == "claim" else [self._drafting.term(said.item.draft)]
                    )
                    asked.setdefault(said.item.kind, []).extend(formals)
        form = (said.item.draft for said in self._said if said.item.kind == "form" and said.part in (None, part))
        conditions = (fact for (owner, _), fact in self._facts.items() if owner == part and part is not None)
        question = Question(
            label=label, text=prose(tokens), task="other", conditions=tuple(conditions), form=tuple(dict.fromkeys(form))
        )
        return [
            question.but(task="prove" if kind == "claim" else "evaluate", targets=tuple(formals))
            for kind, formals in asked.items()
        ] or [question] * (part is not None)

    def _claims(self, said: Said) -> list[str]:
        draft = said.item.draft
        if not (shape := re.fullmatch(r"@triangle\(([^()]*)\)", draft)):
            return [relation.formal() for relation in self._drafting.relations(draft)]
        name, *kinds = shape[1].split(",")
        return [f"{KIND_PREDICATES[kind]}({self._drafting.filled(role('triangle', name))})" for kind in kinds]
