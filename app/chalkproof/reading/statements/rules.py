"""Rules of a grammar: a wording, the category of phrase that it makes, and what that phrase means.

In a wording, `<term>` is a phrase of that category, `(a|b)` is either, `[a]` may be left out, and the rest is
literal: English words in lower case, Chinese characters, ASCII marks, `____` for a blank, `\\(` for a bracket.
`<maths>` is any formula and `<word>` any word; both mean their Token.
"""

import re
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

Action = Callable[..., Hashable | None]
"""Takes the meanings of a wording's phrases in order, or by name for `<term:name>`. None rejects the match."""

_Function = TypeVar("_Function", bound=Action)
_SYMBOL = re.compile(r"<\w+(?::\w+)?>|\\.|____|[a-z0-9']+|\S")


@dataclass(frozen=True)
class Rule:
    category: str
    wording: str
    action: Action


class Lexicon:
    """The rules of one topic."""

    def __init__(self) -> None:
        self.rules: list[Rule] = []

    def add(self, category: str, wording: str, action: Action) -> None:
        self.rules.append(Rule(category, wording, action))

    def rule(self, category: str, *wordings: str) -> Callable[[_Function], _Function]:
        """Decorates the function that gives these wordings their meaning."""

        def register(action: _Function) -> _Function:
            self.add(category, "|".join(wordings), action)
            return action

        return register

    def words(self, category: str, meaning: Hashable, *wordings: str) -> None:
        """Wordings that always mean the same, whatever phrases they hold."""
        self.add(category, "|".join(wordings), lambda *_: meaning)

    def same(self, category: str, *wordings: str) -> None:
        """Wordings that mean what their one phrase means."""
        self.add(category, "|".join(wordings), lambda meaning: meaning)


@dataclass(eq=False, slots=True)
class State:
    """A place in a wording. `steps` leads on by a literal or a `<category>`."""

    name: str = ""
    steps: dict[str, tuple["State", ...]] = field(default_factory=dict)
    completes: Rule | None = None


def compile_rules(lexicons: Iterable[Lexicon]) -> State:
    """One automaton for all the wordings, so that only rules whose first word is present cost anything."""
    start = State()
    for rule in (rule for lexicon in lexicons for rule in lexicon.rules):
        for state in _compile(iter(_SYMBOL.findall(rule.wording)), [start], closing=""):
            if state is start:
                raise ValueError(f"This wording can be empty: {rule.wording}")
            state.completes = rule
    return start


def _compile(symbols: Iterator[str], entries: list[State], closing: str) -> list[State]:
    """Joins the alternatives up to `closing` onto `entries`, and returns the states in which they end."""
    exits: list[State] = []
    current = entries
    while (symbol := next(symbols, "")) != closing:
        if symbol in ("", ")", "]"):
            raise ValueError("The brackets of a wording do not match.")
        if symbol == "|":
            exits, current = exits + current, entries
        elif symbol == "(":
            current = _compile(symbols, current, ")")
        elif symbol == "[":
            current = current + _compile(symbols, current, "]")
        else:
            category, _, name = symbol[1:-1].partition(":")
            state = State(sys.intern(name) if symbol[-1] == ">" else "")
            # The same few thousand words recur in tens of thousands of steps, so each is kept once.
            step = sys.intern(f"<{category}>" if symbol[-1] == ">" and category else symbol.lstrip("\\"))
            for source in dict.fromkeys(current):
                source.steps[step] = (*source.steps.get(step, ()), state)
            current = [state]
    return list(dict.fromkeys(exits + current))
