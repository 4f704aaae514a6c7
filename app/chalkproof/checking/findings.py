"""A check in both languages, before it is told which part it is about."""

from dataclasses import dataclass
from typing import Literal

from chalkproof.spec import Check, Outcome
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Language, Words

Role = Literal["recompute", "require", "support"]


@dataclass(frozen=True)
class Finding:
    test: "Test"
    outcome: Outcome
    detail: Words
    code: str | None = None

    def as_check(self, language: Language, part: int | None = None) -> Check:
        name, detail = self.test.name.say(language), self.detail.say(language)
        return Check(name=name, outcome=self.outcome, detail=detail, part=part, role=self.test.role, code=self.code)


@dataclass(frozen=True)
class Test:
    """One kind of check."""

    name: Words
    role: Role

    def passed(self, en: str, zh: str) -> Finding:
        return Finding(self, "passed", Words(en, zh))

    def failed(self, en: str, zh: str, code: str | None = None) -> Finding:
        return Finding(self, "failed", Words(en, zh), code)

    def skipped(self, en: str, zh: str) -> Finding:
        return Finding(self, "skipped", Words(en, zh))

    def prevented_by(self, error: ChalkproofError) -> Finding:
        return Finding(self, "skipped", error.words)


class CannotTell(ChalkproofError):
    """A check cannot be trusted here, for the reason given."""


def cannot_tell(en: str, zh: str) -> CannotTell:
    return CannotTell("CANNOT_TELL", Words(en, zh))
