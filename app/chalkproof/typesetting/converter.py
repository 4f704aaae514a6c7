"""LaTeX maths to Typst maths. Every character is escaped or quoted on its way, so none can become Typst code."""

import re
import unicodedata
from collections.abc import Collection

from chalkproof.system.language import Words
from chalkproof.typesetting import vocabulary
from chalkproof.typesetting.errors import TypesettingError

MAX_LATEX_CHARACTERS = 12_000
MAX_NESTING = 40

_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
_SCRIPTS = {"^": "t", "_": "b"}
_CELL_ENDS = ("&", "\\\\", r"\end")
_EMPTY = '""'
_BAR = r"\|"
_ALIGNMENTS = {"l": "left", "c": "center", "r": "right"}


def maths_to_typst(latex: str) -> str:
    """What goes between Typst's dollars."""
    if len(latex) > MAX_LATEX_CHARACTERS:
        raise TypesettingError(Words("The formula is too long to typeset.", "公式过长，无法排版。"))
    return _Converter(latex).whole()


def quoted(text: str) -> str:
    """A Typst string that shows `text` on one line."""
    shown = "".join(" " if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") else letter for letter in text)
    return '"' + shown.replace("\\", "\\\\").replace('"', '\\"') + '"'


class _Converter:
    def __init__(self, latex: str) -> None:
        self._tokens: list[str] = _TOKEN.findall(latex.replace("√", r"\sqrt "))[::-1]
        self._depth = 0

    def whole(self) -> str:
        rows = self._rows()
        if self._peek():
            raise _misplaced(self._peek())
        return rows[0][0] if len(rows) == len(rows[0]) == 1 else _table(rows, "rl" if len(rows[0]) > 1 else "l")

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

    def _sequence(self, ends: Collection[str]) -> str:
        """Up to, and not including, one of `ends` or the end of the formula."""
        items: list[str] = []
        while (token := self._peek()) and token not in ends:
            if token in vocabulary.SWITCHES:
                items.append(vocabulary.SWITCHES[self._next()].format(self._nested(ends)))
            else:
                items.append(self._with_scripts(_EMPTY if token in _SCRIPTS else self._atom()))
        return _joined(_with_bars_paired(items))

    def _nested(self, ends: Collection[str]) -> str:
        self._descend()
        inside = self._sequence(ends)
        self._depth -= 1
        return inside

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise TypesettingError(Words("The formula is nested too deeply to typeset.", "公式嵌套过深，无法排版。"))

    def _until(self, closing: str) -> str:
        inside = self._sequence((closing,))
        self._next()
        return inside

    def _with_scripts(self, base: str) -> str:
        scripts: dict[str, str] = {}
        primes = 0
        while self._accept("'"):
            primes += 1
        if primes:
            scripts["t"] = f"primes(#{primes})"
        while (token := self._peek()) in (*_SCRIPTS, "'", r"\limits", r"\nolimits"):
            self._next()
            if token == "'":
                scripts["t"] = scripts.get("t", "") + "′"
            elif token == r"\limits":
                base = f"limits({base or _EMPTY})"
            elif token in _SCRIPTS:
                script = self._argument()
                if token == "^" and script == _symbol("∘") and not scripts:
                    base += "°"
                else:
                    scripts[_SCRIPTS[token]] = _joined([scripts.get(_SCRIPTS[token], ""), script])
        if not scripts:
            return base
        return f"attach({base or _EMPTY}," + ",".join(f"{side}:{script}" for side, script in scripts.items()) + ")"

    def _argument(self) -> str:
        return self._atom() or _EMPTY

    def _atom(self) -> str:
        self._descend()
        token = self._next()
        if token in ("}", r"\right", *_CELL_ENDS, *_SCRIPTS):
            raise _misplaced(token)
        if token == "{":
            atom = self._until("}")
            # A braced comma is the one in 1{,}000, with no space after it.
            atom = f'class("normal",{atom})' if atom == r"\," else atom
        elif token in vocabulary.SPACES or token[1:].isspace():
            atom = f"#h({vocabulary.SPACES.get(token, 1 / 3):.3f}em);"
        elif token in vocabulary.SYMBOLS or not token.startswith("\\"):
            atom = _symbol(vocabulary.SYMBOLS.get(token, token))
        else:
            atom = self._command(token)
        self._depth -= 1
        return atom

    def _command(self, name: str) -> str:
        if template := vocabulary.TEMPLATES.get(name):
            arguments = [self._argument() for _ in range(template.count("{"))]
            if name in (r"\overset", r"\stackrel") and arguments[0] == _symbol("⌢"):
                return f"overparen({arguments[1]})"
            return template.format(*arguments)
        if template := vocabulary.TEXT_TEMPLATES.get(name):
            return template.format(quoted(self._words()))
        if name in vocabulary.OPERATORS:
            return f'op("{name[1:]}")'
        if name in vocabulary.OPERATORS_WITH_LIMITS:
            return f'op("{name[1:]}",limits:#true)'
        if size := vocabulary.BIG_DELIMITERS.get(name):
            return f"stretch({self._delimiter() or _EMPTY},size:#{size}em)"
        return "" if name in vocabulary.IGNORED else self._construction(name)

    def _construction(self, name: str) -> str:
        match name:
            case r"\sqrt" if self._accept("["):
                return f"root({self._until(']') or _EMPTY},{self._argument()})"
            case r"\sqrt":
                return f"sqrt({self._argument()})"
            case r"\left":
                return _fenced(self._delimiter(), self._until(r"\right"), self._delimiter())
            case r"\begin":
                return self._environment()
            case r"\not":
                negated = self._argument()
                struck = unicodedata.normalize("NFC", negated[-1] + "\u0338")
                return struck if len(struck) == 1 and len(negated) <= 2 else f"cancel({negated})"
            case r"\hspace":
                self._words()
                return "#h(1em);"
        raise TypesettingError(Words(f"The command {name} cannot be typeset.", f"无法排版命令 {name}。"))

    def _delimiter(self) -> str:
        token = self._next()
        character = {"<": "⟨", ">": "⟩"}.get(token) or vocabulary.SYMBOLS.get(token, token)
        if character != "." and character not in vocabulary.DELIMITERS:
            raise _misplaced(token)
        return "" if character == "." else _escaped(character)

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

    def _environment(self) -> str:
        name = self._words()
        if name not in vocabulary.ENVIRONMENTS:
            raise TypesettingError(Words(f"The environment {name} cannot be typeset.", f"无法排版环境 {name}。"))
        left, right, alignment = vocabulary.ENVIRONMENTS[name]
        if name == "array":
            alignment = re.sub("[^lcr]", "", self._words()) or alignment
        rows = self._rows()
        if self._next() != r"\end" or self._words() != name:
            raise _misplaced(r"\end")
        return _fenced(_escaped(left), _table(rows, alignment), _escaped(right))

    def _rows(self) -> list[list[str]]:
        rows = [[self._sequence(_CELL_ENDS)]]
        while self._peek() in ("&", "\\\\"):
            if self._next() == "\\\\":
                rows.append([])
                self._skip_row_gap()
            rows[-1].append(self._sequence(_CELL_ENDS))
        return rows[:-1] if len(rows) > 1 and rows[-1] == [""] else rows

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


def _escaped(character: str) -> str:
    return f"\\{character}" if character and not character.isalnum() else character


def _symbol(character: str) -> str:
    if character in vocabulary.UNSPACED_SYMBOLS:
        return f'class("normal",{_escaped(character)})'
    is_sign = unicodedata.category(character) == "Sm" and character not in "∛∜"
    is_greek = "Α" <= character <= "ϵ" and character.isalpha()
    if is_sign or is_greek or "!" <= character <= "~" or character in "⟨⟩⌊⌋⌈⌉‖":
        return _escaped(character)
    return f"upright({quoted(character)})"


def _joined(items: list[str]) -> str:
    """An empty comment parts items that would read as one name. A space would show, beside a string."""
    joined = ""
    for item in filter(None, items):
        merges = joined[-1:].isalnum() and item[0].isalnum() and not (joined[-1].isdigit() and item[0].isdigit())
        joined += f"/**/{item}" if merges else item
    return joined


def _with_bars_paired(items: list[str]) -> list[str]:
    """An even number of bars are absolute values, so that the minus in |-3| is a sign and not a subtraction."""
    if items.count(_BAR) % 2:
        return items
    sides = iter(("opening", "closing") * len(items))
    return [f'class("{next(sides)}",{_BAR})' if item == _BAR else item for item in items]


def _fenced(left: str, inside: str, right: str) -> str:
    if not left and not right:
        return inside
    # Typst stretches whatever comes first and last, so a missing delimiter needs something in its place.
    return f"lr({_joined([left or 'zws', inside, right or 'zws'])})"


def _table(rows: list[list[str]], alignment: str) -> str:
    if alignment == "rl":
        # One column whose cells hold Typst's own alignment points.
        body = ";".join("&".join(f"display({cell or _EMPTY})" for cell in row) for row in rows)
        return f"mat(delim:#none,row-gap:#0.45em,{body})"
    body = ";".join(",".join(cell or _EMPTY for cell in row) for row in rows)
    return f"mat(delim:#none,align:#{_ALIGNMENTS[alignment[0]]},row-gap:#0.35em,column-gap:#0.9em,{body})"


def _misplaced(token: str) -> TypesettingError:
    return TypesettingError(Words(f"The formula has {token} where it cannot stand.", f"公式中 {token} 的位置不对。"))


def _unfinished() -> TypesettingError:
    return TypesettingError(Words("The formula ends before it is complete.", "公式不完整。"))
