"""Cuts cleaned text into tokens. Whatever is not on the allow-list is refused here or by the grammar."""

import re
from typing import Literal, NamedTuple

from chalkproof.maths.context import Context
from chalkproof.maths.errors import NotationError, malformed
from chalkproof.maths.operators import OPERATORS
from chalkproof.maths.syntax.letters import GREEK, GREEK_WORDS, KEYWORDS, split_letters
from chalkproof.maths.syntax.numerals import Commas, read_numeral
from chalkproof.maths.syntax.spelling import OPERATION_SIGNS
from chalkproof.spec.prose import literal
from chalkproof.system.language import Words

Kind = Literal["words", "number", "letter", "operator", "name", "sign", "unit", "label", "word", "end"]


class Token(NamedTuple):
    """For an `operator`, the text is its name in the registry; a `label` is a subscript that belongs to a name."""

    kind: Kind
    text: str
    spaced: bool = False


def _table(**spellings: str) -> dict[str, str]:
    return {spelling: name for name, listed in spellings.items() for spelling in listed.split()}


_OPERATORS = {
    spelling: operator.name
    for operator in OPERATORS.values()
    for spelling in (operator.latex, *operator.spellings)
    if spelling not in ("", "e", "i", "-")
}
_SIGNS = {
    **_table(
        times=r"\times × * \ast",
        cdot=r"\cdot \cdotp \bullet ·",
        div=r"\div ÷",
        frac=r"\frac \dfrac \tfrac \cfrac",
        binom=r"\binom \dbinom \tbinom",
        ceiling="ceil",
        binomial="nCr",
        cbrt="∛",
        lim=r"\lim",
    ),
    **{keyword: keyword for keyword in KEYWORDS if keyword not in ("ceil", "nCr")},
    **{sign: sign for sign in (*"+-/^_()[]{}|,&'°√∜", r"\{", r"\}", "\\\\", r"\sqrt", r"\sum", r"\prod", r"\int")},
    **{sign: sign for sign in (r"\lfloor", r"\rfloor", r"\lceil", r"\rceil", r"\complement", r"\lvert", r"\rvert")},
    **{sign: sign for sign in OPERATION_SIGNS},
    "**": "^",
    ";": ",",
    r"\mid": "|",
    r"\vert": "|",
    r"\lbrace": r"\{",
    r"\rbrace": r"\}",
    r"\surd": "√",
    r"\lbrack": "[",
    r"\rbrack": "]",
    r"\left|": r"\lvert",
    r"\right|": r"\rvert",
    r"\cr": "\\\\",
}
_LETTERS = {
    **GREEK,
    **{name: name for name in GREEK_WORDS},
    **{f"\\{prefix}{name}": name for name in GREEK.values() for prefix in ("", "var")},
    r"\ell": "l",
}
_SPACE = re.compile(
    r"(?:[\s$~]|\\[,;:! ()\[\]]"
    r"|\\(?:q?quad|displaystyle|textstyle|(?:no)?limits|boxed|rm|enspace|thinspace)(?![a-zA-Z])"
    r"|\\hspace ?\{[^{}]*\}|\\(?:left|right) ?\.)+"
)
_SIZE = re.compile(r"\\(left|right|middle|[bB]igg?[lrm]?)(?![a-zA-Z]) ?(\||\\vert(?![a-z]))?")
_STYLED = re.compile(
    r"\\(text(?:rm|it|bf|normal)?|mbox|math(?:rm|it|sf|bb|bf)|operatorname\*?) ?(\{(?:[^{}]|\{[^{}]*\})*\}|[A-Z])"
)
_ENVIRONMENT = re.compile(r"\\(begin|end) ?\{([a-zA-Z]+)\*?\}(?:(?<=array\}) ?\{[lcr |]*\})?")
_LABEL = re.compile(
    r"_ ?(?:\{ ?(?:\\(?:text|mathrm) ?\{ ?([^\W_]+) ?\}|([a-z]{3,}|[\u3400-\u9fff]+)) ?\}|([a-z]{3,})\b(?!\())"
)
_EXPONENT = re.compile(r"([eE])([+-]?)(\d+)(?![\d.]|[a-zA-Z^])")
_NAME = re.compile(r"[A-Za-z]+(?:\\?_[a-z]{2,})*")
_RUN = re.compile(r"[A-Za-z]+")
_OTHER = re.compile(
    r"\\[A-Za-z]+|\\.|<=>|\+/-|\.\.\.|\*\*|[<>=]=|!=(?<![\w)]!=)|!=(?![ =])"
    r"|=[<>]|<>|->|或者|[\u3400-\u9fff]|.",
    re.DOTALL,
)
_BASE_UNIT = r"(?:[kcdmμnMG]?(?:m|g|s|L|l|N|J|W|V|A|Pa|Hz|Ω|\\Omega|mol)|h|min|K|rad|ft|in|yd|mi|units?|[千厘分毫]?米)"
_UNIT = re.compile(rf"{_BASE_UNIT}(?:\^\{{?-?\d\}}?)?(?:(?:/|·|\\cdot){_BASE_UNIT}(?:\^\{{?-?\d\}}?)?)*")
_BARE_UNITS = ("cm", "mm", "km", "dm", "kg", "ft", "yd")
# Words that only join the value of a case to its condition.
_CASE_WORDS = ("if", "for", "when", "otherwise", "else", "当", "时", "其他")


def tokenise(text: str, context: Context, commas: Commas) -> list[Token]:
    return _Scanner(text, context, commas).scan()


def word_error(word: str) -> NotationError:
    shown = literal(word[:40])
    return NotationError("NOTATION_WORD", Words(f"“{shown}” is a word, not maths.", f"“{shown}”是文字，不是数学式。"))


class _Scanner:
    def __init__(self, text: str, context: Context, commas: Commas) -> None:
        self._text, self._context, self._commas = text, context, commas
        self._position = 0
        self._tokens: list[Token] = []
        self._spaced = False
        self._environments = 0

    def scan(self) -> list[Token]:
        rules = (self._space, self._numeral, self._layout, self._styled, self._label, self._letters, self._other)
        while self._position < len(self._text):
            any(rule() for rule in rules)
        return self._tokens

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self._text, self._position):
            self._position = match.end()
        return match

    def _add(self, kind: Kind, text: str) -> None:
        self._tokens.append(Token(kind, text, self._spaced))
        self._spaced = False

    def _ahead(self, pattern: str) -> bool:
        return re.compile(pattern).match(self._text, self._position) is not None

    def _after_operand(self) -> bool:
        last = self._tokens[-1] if self._tokens else Token("end", "")
        return last.kind in ("number", "letter", "label") or last.text in (")", "}", "]", "pi")

    def _space(self) -> bool:
        if not (space := self._take(_SPACE)):
            return False
        # A new line or a wide gap between two operands starts a new formula; it is no product.
        parts = "\n" in space[0] or "quad" in space[0]
        if parts and not self._environments and self._after_operand() and self._ahead(r"[A-Za-z\d(]|-[^=\n]*="):
            self._add("sign", ",")
        self._spaced = True
        return True

    def _numeral(self) -> bool:
        if not self._ahead(r"\.?[0-9]"):
            return False
        digits, self._position = read_numeral(self._text, self._position, self._commas)
        power = _EXPONENT.match(self._text, self._position)
        # 2e-3 is as likely to be 2e minus 3, and is left to the grammar to doubt.
        if power and (power[1] == "E" or "." in digits or not power[2]) and power[1] not in self._context.variables:
            self._position = power.end()
            self._splice(rf"({digits}\times10^{{{power[2]}{power[3]}}})")
        else:
            self._add("number", digits)
        return True

    def _splice(self, text: str) -> None:
        for token in tokenise(text, self._context, self._commas):
            self._add(token.kind, token.text)

    def _layout(self) -> bool:
        if environment := self._take(_ENVIRONMENT):
            self._environments += 1 if environment[1] == "begin" else -1
            self._add("sign", environment[1])
            self._add("word", environment[2])
        elif (size := self._take(_SIZE)) and size[2]:
            self._add("sign", _SIGNS.get(f"\\{size[1]}|", "|"))
        return bool(environment or size)

    def _styled(self) -> bool:
        if not (styled := self._take(_STYLED)):
            return False
        style, content = styled[1], styled[2].removeprefix("{").removesuffix("}")
        compact = _SPACE.sub("", content).replace("\\_", "_")
        if style == "text" and self._wants_words():
            self._add("words", content.replace("\\_", "_"))
        elif (spelling := f"\\{style}{{{compact}}}") in _OPERATORS:
            self._add("operator", _OPERATORS[spelling])
        elif style == "mathbf" and compact.isalpha():
            self._splice(rf"\vec{{{compact}}}")
        elif compact in self._context.operators or compact in _OPERATORS or compact in _SIGNS:
            self._splice(compact)
        elif compact in _CASE_WORDS and self._environments:
            self._add("sign", ",")
        elif self._is_unit(compact):
            self._add("unit", re.sub("[{}]", "", compact).replace("\\cdot", "·").replace("\\Omega", "Ω"))
        elif self._tokens[-2:] and self._tokens[-2:][0].text == "method":
            self._add("word", compact)
        elif style.startswith("operatorname") and len(compact) > 1:
            raise word_error(compact)
        else:
            self._splice(content)
        return True

    def _wants_words(self) -> bool:
        """Whether a chart's category or the title of its axis comes next."""
        last = self._tokens[-2:]
        return len(last) == 2 and (last[0].kind == "words" or last[0].text in ("datum", "axis_titles", "motion_graph"))

    def _is_unit(self, text: str) -> bool:
        if not self._after_operand() or text in self._context.variables or self._ahead(" ?_"):
            return False
        is_a_name = text.isupper() and (self._context.geometry or self._tokens[-2:][0].kind == "letter")
        return bool(_UNIT.fullmatch(text)) and not is_a_name

    def _label(self) -> bool:
        label = _LABEL.match(self._text, self._position)
        if not label or not self._tokens or self._tokens[-1].kind != "letter":
            return False
        self._position = label.end()
        self._add("label", label[1] or label[2] or label[3])
        return True

    def _letters(self) -> bool:
        if not (long := _NAME.match(self._text, self._position)):
            return False
        name = long[0].replace("\\", "")
        called = self._text[long.end() : long.end() + 8].lstrip().startswith(("(", r"\left("))
        if name in self._context.operators and (called or name not in _OPERATORS):
            self._add("name", name)
        elif "_" in name and name in _OPERATORS:
            self._add("operator", name)
        elif [token.text for token in self._tokens[-2:]] == ["method", "("]:
            self._add("word", name)
        else:
            run = self._take(_RUN)
            assert run is not None
            self._run(run[0])
            return True
        self._position = long.end()
        return True

    def _run(self, run: str) -> None:
        geometry = self._context.geometry
        apart = self._spaced and self._after_operand()
        is_metres = geometry and apart and run == "m" and self._ahead(r"\Z|\^| ?[,)]")
        if (is_metres or (run in _BARE_UNITS and (apart or geometry))) and self._is_unit(run):
            self._add("unit", run)
        elif run in _CASE_WORDS and self._environments:
            self._add("sign", ",")
        elif run.isupper() and (geometry or self._after_mark()):
            for letter in run:
                self._add("letter", letter)
        else:
            between = apart and self._ahead(r" [\w(]")
            names = split_letters(run, raised=self._ahead(r"\^|_"), between_operands=between)
            if names is None and not set(run) <= self._context.variables:
                raise word_error(run)
            for name in names or run:
                self._emit(name)

    def _after_mark(self) -> bool:
        return bool(self._tokens) and self._tokens[-1].text in ("angle", "triangle")

    def _other(self) -> bool:
        other = self._take(_OTHER)
        assert other is not None
        # A scan often takes the sign of a complement for ∂.
        self._emit(r"\complement" if other[0] == r"\partial" and self._ahead(" ?_") else other[0])
        return True

    def _emit(self, spelling: str) -> None:
        if spelling in _OPERATORS:
            self._add("operator", _OPERATORS[spelling])
        elif spelling in _SIGNS:
            self._add("sign", _SIGNS[spelling])
        elif spelling in _LETTERS or _RUN.fullmatch(spelling):
            self._add("letter", _LETTERS.get(spelling, spelling))
        elif spelling in _CASE_WORDS and self._environments:
            self._add("sign", ",")
        elif spelling.isalpha():
            raise word_error(spelling)
        else:
            shown = literal(spelling[:40])
            raise malformed(f"“{shown}” is not part of the notation.", f"无法识别符号“{shown}”。")
