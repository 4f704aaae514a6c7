"""The judge of vectors, sets, sequences and coordinates: a term's value is checked as if it had been asked for.

A value may belong to one case of several. So it is called wrong only where the working does end in a wrong answer.
"""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.part import Part
from chalkproof.checking.validate import check_typed
from chalkproof.checking.working.faults import FOLLOWS, UNCHECKED, Ruling, gravest, wrong
from chalkproof.checking.working.formulas import Formula
from chalkproof.checking.working.story import StoryJudge
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Node, Symbol, apply, contains, is_a, symbols, transform, walk
from chalkproof.spec import ProblemSpec, Question
from chalkproof.system.language import Words

_SEQUENCES = ("arithmetic", "geometric", "sequence")
_PLACE_IN_LINE = re.compile(r"(?<![A-Za-z\\])([abuS])(\d+)\b", re.ASCII)
_BRACES = re.compile(r"(?<=[=∩∪ ])\{([^{}]*)\}")
# Each value that is checked costs as much as an answer does.
_MOST_CHECKED = 12


class TermJudge(StoryJudge):
    def __init__(self, problem: ProblemSpec, question: Question) -> None:
        super().__init__(problem)
        stated = Part.of(problem, question).stated
        self._problem, self._question = problem, question
        self._targets = dict(zip(stated.targets, question.targets, strict=True))
        inner = [node for tree in stated.nodes for node in walk(tree)]
        arrowed = symbols(*(node for node in inner if is_a(node, "vector")))
        self._vectors = "".join(letter for letter in arrowed if letter in ascii_lowercase)
        self._lengths: dict[Node, Node] = {
            apply("multiply", *node.arguments): node for node in inner if is_a(node, "distance")
        }
        self._has_sets = any(is_a(node, "set") for node in inner)
        self._has_sequences = any(contains(node, *_SEQUENCES) for node in stated.conditions)
        self.wants_a_term = self._has_sequences
        self._stems = {_stem(letter) for letter in symbols(*stated.nodes)}
        self._may_blame, self._checks_left = False, _MOST_CHECKED

    def parse(self, text: str) -> Sequence[Node]:
        """Pupils type a10 for a₁₀, a set without backslashes, and a vector without its arrow."""
        spelt = _PLACE_IN_LINE.sub(r"\1_{\2}", text) if self._has_sequences else text
        spelt = _BRACES.sub(r"\\{\1\\}", spelt) if self._has_sets else spelt
        if self._vectors:
            spelt = re.sub(rf"(?<![A-Za-z\\{{])([{self._vectors}])(?![A-Za-z])", r"\\vec{\1}", spelt)
        return super().parse(spelt)

    def prepare(self, formulas: Sequence[Formula], *, ends_wrongly: bool) -> None:
        self._may_blame = ends_wrongly

    def test(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        own = super().test(formula, later)
        return (
            own if own.outcome == "failed" or not self._gives_a_value(formula) else gravest([own, self._value(formula)])
        )

    def take(self, formula: Formula, ruling: Ruling) -> None:
        super().take(formula, ruling)
        self._may_blame = self._may_blame and ruling.outcome != "failed"
        self._checks_left -= self._gives_a_value(formula)

    def target_named(self, node: Node) -> str | None:
        return self._targets.get(transform(node, self._with_lengths))

    def _with_lengths(self, node: Node) -> Node:
        """AB and |AB|, where the problem speaks of that distance."""
        if is_a(node, "abs") and is_a(node.arguments[0], "distance"):
            return node.arguments[0]
        return self._lengths.get(node, node)

    def _gives_a_value(self, formula: Formula) -> bool:
        term, value = formula.sides[0], formula.sides[-1]
        is_about_the_problem = bool(letters := symbols(term)) and {*map(_stem, letters)} <= self._stems
        is_asserted = self._checks_left > 0 and not formula.is_tentative and not is_claim(term)
        return is_asserted and is_about_the_problem and not symbols(value)

    def _value(self, formula: Formula) -> Ruling:
        term, value = formula.sides[0], formula.sides[-1]
        task = self._question.task if isinstance(term, Symbol) and self._has_sequences else "evaluate"
        question = self._question.but(task=task, targets=(to_latex(transform(term, self._with_lengths)),), form=())
        report = check_typed(self._problem.but(questions=(question,), options=()), to_latex(value), "en")
        if report.verdict == "verified":
            return FOLLOWS
        is_false = any(check.role == "recompute" and check.outcome == "failed" for check in report.checks)
        if not (is_false and self._may_blame):
            return UNCHECKED
        first, second = evidence.maths(term), evidence.maths(value)
        return wrong(Words(f"By the givens, {first} is not {second}.", f"由已知条件，{first} 不等于 {second}。"))


def _stem(letter: str) -> str:
    return letter.partition("_")[0]
