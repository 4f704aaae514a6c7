"""LaTeX maths to a tree, by allow-list."""

import re
import unicodedata
from collections.abc import Collection

from chalkproof.system.language import Words
from chalkproof.typesetting import vocabulary
from chalkproof.typesetting.errors import TypesettingError
from chalkproof.typesetting.tree import (
    NOTHING,
    Degrees,
    Fenced,
    Marked,
    Node,
    Operator,
    Primes,
    Root,
    Scripts,
    Space,
    Stretched,
    Styled,
    Symbol,
    Table,
    Text,
    row_of,
)

MAX_LATEX_CHARACTERS = 12_000
MAX_NESTING = 40

_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
_SCRIPTS = ("^", "_")
_CELL_ENDS = ("&", "\\\\", r"\end")


def parse_latex(latex: str) -> Node:
    if len(latex) > MAX_LATEX_CHARACTERS:
        raise TypesettingError(Words("The formula is too long to typeset.", "公式过长，无法排版。"))
    return _Parser(latex).whole()


class _Parser:
    def __init__(self, latex: str) -> None:
        self._tokens: list[str] = _TOKEN.findall(latex.replace("√", r"\sqrt "))[::-1]
        self._depth = 0

    def whole(self) -> Node:
        rows = self._rows()
        if self._peek():
            raise _misplaced(self._peek())
        return rows[0][0] if len(rows) == len(rows[0]) == 1 else Table(rows, "rl" if len(rows[0]) > 1 else "l")

    def _peek(self) -> str:
        while self._tokens and self._tokens[-1].isspace():
            self._tokens.pop()
        return self._tokens[-1] if self._tokens else ""

    def _next(self) -> str:
        if not self._peek():
            raise _unfinished()
        return self._tokens.pop()

    def _accept(self, token: str) -> bool:
        return self._peek() == token and bool(self._next())

    def _sequence(self, ends: Collection[str]) -> Node:
        """Up to, and not including, one of `ends` or the end of the formula."""
        items: list[Node] = []
        while (token := self._peek()) and token not in ends:
            if token in vocabulary.SWITCHES:
                items.append(Styled(vocabulary.SWITCHES[self._next()], self._nested(ends)))
            else:
                items.append(self._with_scripts(NOTHING if token in _SCRIPTS else self._atom()))
        return row_of(*items)

    def _nested(self, ends: Collection[str]) -> Node:
        self._descend()
        inside = self._sequence(ends)
        self._depth -= 1
        return inside

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise TypesettingError(Words("The formula is nested too deeply to typeset.", "公式嵌套过深，无法排版。"))

    def _until(self, closing: str) -> Node:
        inside = self._sequence((closing,))
        self._next()
        return inside

    def _with_scripts(self, base: Node) -> Node:
        scripts: dict[str, list[Node]] = {}
        stacked = isinstance(base, Marked) and base.mark in ("overbrace", "underbrace")
        primes = 0
        while self._accept("'"):
            primes += 1
        if primes:
            scripts["^"] = [Primes(primes)]
        while (token := self._peek()) in (*_SCRIPTS, "'", r"\limits", r"\nolimits"):
            self._next()
            stacked |= token == r"\limits"
            if token == "'":
                scripts.setdefault("^", []).append(Primes(1))
            elif token in _SCRIPTS:
                script = self._atom()
                if token == "^" and script == Symbol("∘") and not scripts and not isinstance(base, Degrees):
                    base = Degrees(base)
                else:
                    scripts.setdefault(token, []).append(script)
        above, below = (row_of(*scripts[sign]) if sign in scripts else None for sign in _SCRIPTS)
        return Scripts(base, below, above, stacked) if scripts else base

    def _atom(self) -> Node:
        self._descend()
        token = self._next()
        if token in ("}", r"\right", *_CELL_ENDS, *_SCRIPTS):
            raise _misplaced(token)
        if token == "{":
            atom = self._until("}")
            # A braced comma is the one in 1{,}000, with no space after it.
            atom = Styled("unspaced", atom) if atom == Symbol(",") else atom
        elif token in vocabulary.SPACES or token[1:].isspace():
            atom = Space(vocabulary.SPACES.get(token, 1 / 3))
        elif token in vocabulary.SYMBOLS or not token.startswith("\\"):
            atom = Symbol(vocabulary.SYMBOLS.get(token, token))
        else:
            atom = self._command(token)
        self._depth -= 1
        return atom

    def _command(self, name: str) -> Node:
        if style := vocabulary.STYLES.get(name):
            return Styled(style, self._atom())
        if mark := vocabulary.MARKS.get(name):
            return Marked(mark, self._atom())
        if build := vocabulary.WITH_TWO_ARGUMENTS.get(name):
            return build(self._atom(), self._atom())
        if style := vocabulary.TEXT_STYLES.get(name):
            return Styled(style, Text(self._words()))
        if name in vocabulary.OPERATORS or name in vocabulary.OPERATORS_WITH_LIMITS:
            return Operator(name[1:], limits=name in vocabulary.OPERATORS_WITH_LIMITS)
        if size := vocabulary.BIG_DELIMITERS.get(name):
            return Stretched(self._delimiter(), size)
        return NOTHING if name in vocabulary.IGNORED else self._construction(name)

    def _construction(self, name: str) -> Node:
        match name:
            case r"\sqrt":
                index = self._until("]") if self._accept("[") else None
                return Root(self._atom(), index)
            case r"\left":
                return _fenced(self._delimiter(), self._until(r"\right"), self._delimiter())
            case r"\begin":
                return self._environment()
            case r"\not":
                return _negated(self._atom())
            case r"\operatorname":
                return Operator(self._words())
            case r"\xrightarrow":
                return Scripts(Stretched("→", 1.5), above=self._atom(), stacked=True)
            case r"\pmod":
                return row_of(Space(0.5), Symbol("("), Operator("mod"), self._atom(), Symbol(")"))
            case r"\mod" | r"\bmod":
                return row_of(Space(0.5) if name == r"\mod" else None, Operator("mod"))
            case r"\hspace":
                self._words()
                return Space(1)
        raise TypesettingError(Words(f"The command {name} cannot be typeset.", f"无法排版命令 {name}。"))

    def _delimiter(self) -> str:
        token = self._next()
        character = {"<": "⟨", ">": "⟩"}.get(token) or vocabulary.SYMBOLS.get(token, token)
        if character != "." and character not in vocabulary.DELIMITERS:
            raise _misplaced(token)
        return "" if character == "." else character

    def _words(self) -> str:
        """A braced argument as plain text."""
        if not self._accept("{"):
            return _as_text(self._next())
        words, depth = "", 1
        while self._tokens:
            token = self._tokens.pop()
            depth += (token == "{") - (token == "}")
            if depth == 0:
                return words
            words += _as_text(token)
        raise _unfinished()

    def _environment(self) -> Node:
        name = self._words()
        if name not in vocabulary.ENVIRONMENTS:
            raise TypesettingError(Words(f"The environment {name} cannot be typeset.", f"无法排版环境 {name}。"))
        left, right, alignment = vocabulary.ENVIRONMENTS[name]
        if name == "array":
            alignment = re.sub("[^lcr]", "", self._words()) or alignment
        rows = self._rows()
        if self._next() != r"\end" or self._words() != name:
            raise _misplaced(r"\end")
        return _fenced(left, Table(rows, alignment), right)

    def _rows(self) -> tuple[tuple[Node, ...], ...]:
        rows = [[self._sequence(_CELL_ENDS)]]
        while self._peek() in ("&", "\\\\"):
            if self._next() == "\\\\":
                rows.append([])
                self._skip_row_gap()
            rows[-1].append(self._sequence(_CELL_ENDS))
        return tuple(map(tuple, rows[:-1] if len(rows) > 1 and rows[-1] == [NOTHING] else rows))

    def _skip_row_gap(self) -> None:
        if gap := re.match(r"\[[\d.]+(?:pt|em|ex|mm)\]", "".join(self._tokens[:-12:-1])):
            del self._tokens[-gap.end() :]


def _as_text(token: str) -> str:
    if token in vocabulary.SPACES:
        return " "
    if not token.startswith("\\"):
        return "" if token in "{}" else token
    if token not in vocabulary.SYMBOLS:
        raise _misplaced(token)
    return vocabulary.SYMBOLS[token]


def _fenced(left: str, inside: Node, right: str) -> Node:
    return Fenced(left, inside, right) if left or right else inside


def _negated(node: Node) -> Node:
    struck = unicodedata.normalize("NFC", node.character + "\u0338") if isinstance(node, Symbol) else ""
    return Symbol(struck) if len(struck) == 1 else Marked("cancel", node)


def _misplaced(token: str) -> TypesettingError:
    return TypesettingError(Words(f"The formula has {token} where it cannot stand.", f"公式中 {token} 的位置不对。"))


def _unfinished() -> TypesettingError:
    return TypesettingError(Words("The formula ends before it is complete.", "公式不完整。"))
