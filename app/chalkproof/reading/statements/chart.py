"""A chart parser: finds every phrase that the rules allow, then covers the tokens with the fewest left unread."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from chalkproof.reading.statements.rules import Lexicon, State, compile_rules
from chalkproof.reading.statements.tokens import Tokens

MAX_PHRASE_TOKENS = 120
MAX_MEANINGS = 4
"""Two meanings of one phrase are enough to know that it is ambiguous."""
MAX_STEPS = 40_000
"""Dozens of times what a long problem takes. What is not reached stays unread."""

_Phrases = dict[str, dict[int, list[Hashable]]]
"""The meanings of the phrases that begin at one token, by `<category>` and end."""
_Arguments = tuple[tuple[str, Hashable], ...]


@dataclass(frozen=True)
class Phrase:
    tokens: Tokens
    meanings: tuple[Hashable, ...]
    """None when the tokens were not read, and several when they are ambiguous."""


class Grammar:
    def __init__(self, lexicons: Iterable[Lexicon]) -> None:
        self._start = compile_rules(lexicons)

    def meanings(self, tokens: Tokens, category: str) -> tuple[Hashable, ...]:
        """What the tokens mean as one whole phrase of a category."""
        return tuple(_Chart(self._start, tokens).phrases[0].get(f"<{category}>", {}).get(len(tokens), ()))

    def cover(self, tokens: Tokens, category: str) -> list[Phrase]:
        """All the tokens in order, as phrases of a category and unread runs: least unread, then fewest phrases."""
        return self.covers(tokens, category)[0]

    def covers(self, tokens: Tokens, category: str) -> list[list[Phrase]]:
        """The best cover, and another if one is just as good: they take the longest phrase first, and the shortest."""
        phrases = [found.get(f"<{category}>", {}) for found in _Chart(self._start, tokens).phrases]
        greedy, lazy = (_cover(tokens, phrases, longest=longest) for longest in (True, False))
        return [greedy] if greedy == lazy else [greedy, lazy]


def _cover(tokens: Tokens, phrases: list[dict[int, list[Hashable]]], *, longest: bool) -> list[Phrase]:
    costs = {len(tokens): (0, 0)}
    choices: dict[int, tuple[int, list[Hashable]]] = {}
    for start in reversed(range(len(tokens))):
        unread, count = costs[start + 1]
        costs[start], choices[start] = (unread + 1, count), (start + 1, [])
        for end in sorted(phrases[start], reverse=not longest):
            if (cost := (costs[end][0], costs[end][1] + 1)) <= costs[start]:
                costs[start], choices[start] = cost, (end, phrases[start][end])
    cover: list[Phrase] = []
    start = 0
    while start < len(tokens):
        end, meanings = choices[start]
        while not meanings and end < len(tokens) and not choices[end][1]:
            end += 1
        cover.append(Phrase(tokens[start:end], tuple(meanings)))
        start = end
    return cover


class _Chart:
    """Filled from the last token back, so that all that can follow a phrase is known when it is found."""

    def __init__(self, start: State, tokens: Tokens) -> None:
        self._tokens = tokens
        self._steps = 0
        self._found: list[tuple[str, int, Hashable]] = []
        self.phrases: list[_Phrases] = [{} for _ in range(len(tokens) + 1)]
        for origin, token in reversed(list(enumerate(tokens))):
            if self._steps > MAX_STEPS:
                break
            self._origin = origin
            self._keep(f"<{token.kind}>", origin + 1, token)
            for state in start.steps.get(self._literal(origin), ()):
                self._advance(state, origin + 1, ())
            while self._found:
                category, end, meaning = self._found.pop()
                for state in start.steps.get(category, ()):
                    self._advance(state, end, ((state.name, meaning),))

    def _literal(self, position: int) -> str:
        """A formula can be a literal too: "a" may be the article, and "log" a word."""
        text = self._tokens[position].text.lower() if position < len(self._tokens) else ""
        return "" if text.startswith("<") else text

    def _advance(self, state: State, position: int, arguments: _Arguments) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS or position - self._origin > MAX_PHRASE_TOKENS:
            return
        if rule := state.completes:
            named = {name: value for name, value in arguments if name}
            meaning = rule.action(*(value for name, value in arguments if not name), **named)
            if meaning is not None:
                self._keep(f"<{rule.category}>", position, meaning)
        literal = self._literal(position)
        for following in state.steps.get(literal, ()):
            self._advance(following, position + 1, arguments)
        for category, ends in self.phrases[position].items():
            for following in state.steps.get(category, ()):
                for end, meanings in ends.items():
                    for meaning in meanings:
                        self._advance(following, end, (*arguments, (following.name, meaning)))

    def _keep(self, category: str, end: int, meaning: Hashable) -> None:
        meanings = self.phrases[self._origin].setdefault(category, {}).setdefault(end, [])
        if len(meanings) < MAX_MEANINGS and meaning not in meanings:
            meanings.append(meaning)
            self._found.append((category, end, meaning))
