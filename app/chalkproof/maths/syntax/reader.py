"""The place reached in a formula's tokens, shared by every rule of the grammar."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from chalkproof.maths.context import Context
from chalkproof.maths.errors import NotationError, malformed, too_deep
from chalkproof.maths.operators import OPERATORS, Binding, Form
from chalkproof.maths.syntax.tokens import Token
from chalkproof.maths.tree import MAX_TREE_DEPTH, Node
from chalkproof.system.limits import MAX_BRACKET_DEPTH

_END = Token("end", "")


class Reader(ABC):
    """A cursor, and the entries to the grammar that its rules call back."""

    def __init__(self, tokens: list[Token], context: Context, *, nest_bars: bool, contrary: bool) -> None:
        self.tokens = list(tokens)
        self.position = 0
        self.context = context
        self.nest_bars = nest_bars
        self.doubted = False
        self.open_bars = 0
        self.open_integrals = 0
        self._contrary = contrary
        self._brackets = 0
        self._levels = 0

    @abstractmethod
    def expression(self, binding: Binding = Binding.LIST) -> Node:
        """Everything ahead that binds at least this tightly."""

    @abstractmethod
    def factor(self) -> Node:
        """One operand with its powers and other trailing signs."""

    @abstractmethod
    def primary(self) -> Node:
        """One operand, bare."""

    @abstractmethod
    def at_operand(self) -> bool:
        """Whether another factor starts here."""

    def peek(self, ahead: int = 0) -> Token:
        place = self.position + ahead
        return self.tokens[place] if 0 <= place < len(self.tokens) else _END

    def advance(self) -> Token:
        self.position += 1
        return self.peek(-1)

    def at(self, *texts: str, ahead: int = 0) -> bool:
        token = self.peek(ahead)
        return token.kind in ("sign", "operator") and token.text in texts

    def at_letter(self, *letters: str, ahead: int = 0) -> bool:
        token = self.peek(ahead)
        return token.kind == "letter" and (not letters or token.text in letters)

    def at_form(self, *forms: Form) -> bool:
        token = self.peek()
        return token.kind == "operator" and OPERATORS[token.text].form in forms

    def accept(self, *texts: str) -> bool:
        """Steps over these tokens if they come next, in this order."""
        found = all(self.peek(ahead).text == text for ahead, text in enumerate(texts))
        self.position += len(texts) if found else 0
        return found

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise self.unexpected()

    def unexpected(self) -> NotationError:
        token = self.peek()
        if token.kind == "end":
            return malformed("The formula ends too soon: a bracket or a term is missing.", "公式不完整：缺少括号或项。")
        shown = (OPERATORS[token.text].latex if token.kind == "operator" else token.text)[:40]
        return malformed(f"“{shown}” is out of place in the formula.", f"公式中“{shown}”的位置不对。")

    def doubt(self, likelier: bool) -> bool:
        """Notes that the text can be read in two ways here, and says which to take."""
        self.doubted = True
        return likelier != self._contrary

    def split_digit(self) -> None:
        """Makes the next digit a token of its own, as LaTeX does in \\frac12."""
        token = self.peek()
        if token.kind == "number" and token.text[:2].isdigit() and len(token.text) > 1:
            pieces = [Token("number", token.text[0]), Token("number", token.text[1:])]
            self.tokens[self.position : self.position + 1] = pieces

    @contextmanager
    def bracket(self, *, bar: bool = False) -> Iterator[None]:
        """One level of brackets. A bar opened outside other brackets cannot be closed inside them."""
        outer = self.open_bars
        self.open_bars = outer + 1 if bar else 0
        self._brackets += 1
        if self._brackets > MAX_BRACKET_DEPTH:
            raise too_deep()
        yield
        self._brackets -= 1
        self.open_bars = outer

    @contextmanager
    def level(self) -> Iterator[None]:
        """One level of nesting of any kind, as in a tower of powers or a row of minus signs."""
        self._levels += 1
        if self._levels > MAX_TREE_DEPTH:
            raise too_deep()
        yield
        self._levels -= 1
