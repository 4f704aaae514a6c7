"""Reads a statement's formulas again, knowing that its letters may be points, vectors or matrices."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from chalkproof.maths.claims import equal
from chalkproof.maths.context import Context
from chalkproof.maths.coordinates.declarations import points_in
from chalkproof.maths.errors import NotationError
from chalkproof.maths.parser import parse_with_doubts
from chalkproof.maths.tree import Apply, Node, Symbol, apply, children, is_a, symbols, transform, walk
from chalkproof.reading.statements.coordinates.meanings import RUN, polygon, where
from chalkproof.reading.statements.statement import Statement
from chalkproof.reading.statements.tokens import Token, Tokens

_CONTEXT = Context(functions=frozenset(), variables=frozenset("e"), operators=frozenset({"angle_between"}))
_CAPITAL = r"[A-Z](?: ?_ ?(?:\d|\{ ?\d ?\}))?'*"
_RESPELLINGS = tuple(
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"\\(?:mathrm|text|mathit) ?\{ ?([A-Z][A-Z ]*|[a-df-hj-z]) ?\}", r" \1"),
        (r"\^ ?\{ ?\\prime ?\}", "'"),
        (r"/ +/|/\\!/", "//"),
        # A lone bar is a misread l, and a box before three capitals a misread triangle.
        (r"^\\mid$", "l"),
        (r"\\square(?=(?: ?[A-Z]){3}$)", r"\\triangle"),
        (r"\\mid(?![a-z])", "|"),
        (r"(?:\\Delta|[Δ∆]) ?(?=[A-Z].*[A-Z])", r"\\triangle "),
        (
            r"(?:\\left ?)?(?:\\langle|[⟨〈]|^<|(?<==)<|(?<=cos)<|(?<=cos )<)"
            r"(.+?,.+?)(?:\\right ?)?(?:\\rangle|[⟩〉>])",
            r"(\\operatorname{angle_between}(\1))",
        ),
        (r"([a-z])\u20d7", r"\\vec{\1}"),
        # A hat keeps a run of capitals together, unless some other mark already does.
        (
            rf"((?:\\(?:vec|overrightarrow|overline|angle|triangle)|[∠△])[ {{]*(?:{_CAPITAL} ?)+)"
            rf"|(?<![\\a-z])((?:{_CAPITAL} ?){{2,}})(?![a-z])",
            lambda match: match[1] or rf"\hat{{{match[2]}}}",
        ),
    )
)
_LABEL = re.compile(
    r"^((?:\\odot ?|⊙ ?)?(?:\\mathrm\{\w\}|\\Gamma|\\ell|[A-Za-zΓ])(?:_ ?\{?\d\}?|[₁₂₃])?) ?[:：] ?(.*[xy].*)?$"
)
_HYPHENATED = re.compile(r"^(x|y|x ?y) ?-$")
_OPEN_ANGLE = re.compile(r"(?:\\langle|[⟨〈]|cos ?<|^<|=<)[^⟩〉>]*$(?<!rangle)")
_VECTOR_WORD = re.compile(r"向量|(?i:vector)")
_USUAL_VECTORS = frozenset(("a", "b", "c", "u", "v", "w", "e_1", "e_2"))


@dataclass(frozen=True)
class Letters:
    """The letters that are not numbers or points."""

    vectors: frozenset[str]
    matrices: frozenset[str]
    # Z, in a statement that also writes z.
    has_stray_capital: bool

    @classmethod
    def of(cls, statement: Statement) -> Self:
        nodes = [inner for token in _reparsed(statement.tokens()) if token.node for inner in walk(token.node)]
        names = set(symbols(*nodes))

        def defined_as(*operators: str) -> set[str]:
            pairs = (children(node) for node in nodes if is_a(node, "equal"))
            return {left.name for left, right in pairs if isinstance(left, Symbol) and is_a(right, *operators)}

        vectors = set(symbols(*(node for node in nodes if is_a(node, "vector"))))
        if _VECTOR_WORD.search(statement.text):
            vectors |= _USUAL_VECTORS - set(symbols(*(node for node in nodes if is_a(node, "tuple", "matrix"))))
            vectors |= {"i", "j", "k"} if "j" in names else set()
        if re.search("对边|所对|对的边|opposite", statement.text):
            vectors -= set("abc")
        vectors = {name for name in vectors | defined_as("tuple", "matrix") if name[0].islower()}
        return cls(frozenset(vectors), frozenset(defined_as("matrix") - vectors), {"z", "Z"} <= names)

    def read(self, tokens: Tokens) -> Tokens:
        return tuple(replace(each, node=self._meaning(each.node)) if each.node else each for each in _reparsed(tokens))

    def _meaning(self, node: Node) -> Node:
        node = transform(node, self._respelt)
        return node if is_a(node, RUN) else transform(node, _as_length)

    def _respelt(self, node: Node) -> Node:
        match node:
            case Symbol(name) if name in self.vectors:
                return apply("vector", node)
            case Symbol("Z") if self.has_stray_capital:
                return Symbol("z")
            case Apply("i") if "j" in self.vectors:
                return apply("vector", Symbol("i"))
            case Apply("vector", (Apply("vector") as inner,)):
                return inner
            case Apply("hat", (Symbol(name),)) if name and set(name) <= self.matrices:
                return apply("multiply", *map(Symbol, name))
            case Apply("power", (base, Symbol("T"))) if self.matrices:
                return apply("transpose", base)
        return _of_points(node)


def _of_points(node: Node) -> Node:
    match node:
        case Apply("hat" | "conjugate", (Symbol(name),)) if len(points := points_in(name)) > 1:
            return apply(RUN, *points)
        case Apply("triangle", (Symbol(name),)) if len(points := points_in(name)) == 3:
            return polygon(*points)
        case Apply("index", (Symbol("S"), shape)):
            return apply("area_of", polygon(*shape.arguments) if is_a(shape, RUN) else shape)
        case Apply("index", (Symbol("k"), Apply("@run", ends))):
            return apply("gradient", Apply("line_through", ends))
        case Apply("multiply" | "equal" as how, (Symbol(name) as point, Apply("tuple", parts))) if points_in(name):
            placing = equal(point, Apply("point", parts))
            return placing if how == "equal" else where(point, placing)
        case Apply("abs", (Apply("@run") as run,)):
            return _as_length(run)
        case Apply("parallel" | "perpendicular" as relation, sides):
            return Apply(relation, tuple(Apply("line_through", s.arguments) if is_a(s, RUN) else s for s in sides))
    return node


def _as_length(node: Node) -> Node:
    return Apply("distance", node.arguments) if is_a(node, RUN) and len(node.arguments) == 2 else node


def _reparsed(tokens: Tokens) -> Iterator[Token]:
    """Without hyphens, and with the label of “C: y² = 4x” parted from the equation."""
    for token in _with_angle_brackets_whole(tokens):
        if token.kind != "maths":
            yield from [] if token.text == "-" and not token.gap else [token]
        elif found := _HYPHENATED.match(token.text):
            yield Token("word", found[1].replace(" ", ""), f"${found[1]}$-", token.gap)
        elif (found := _LABEL.match(token.text)) and (not found[2] or "=" in found[2]):
            yield _formula(Token("maths", found[1], f"${found[1]}$", token.gap))
            yield Token("mark", ":", ":", "")
            yield from [_formula(Token("maths", found[2], f"${found[2]}$", " "))] if found[2] else []
        else:
            yield _formula(token)


def _with_angle_brackets_whole(tokens: Tokens) -> list[Token]:
    """The comma of ⟨a, b⟩ does not part two formulas."""
    joined: list[Token] = []
    for token in tokens:
        if token.kind == "maths" and joined[1:] and joined[-1].text == "," and _OPEN_ANGLE.search(joined[-2].text):
            text = f"{joined[-2].text},{token.text.removesuffix('=')}"
            joined[-2:] = [Token("maths", text, f"${text}$", joined[-2].gap)]
            joined += [Token("mark", "=", "=", "")] if token.text.endswith("=") else []
        else:
            joined.append(token)
    return joined


def _formula(token: Token) -> Token:
    text = token.text
    for pattern, spelling in _RESPELLINGS:
        text = pattern.sub(spelling, text)
    try:
        reading = parse_with_doubts(text, _CONTEXT)
    except NotationError as error:
        return replace(token, node=None, fault=error.words)
    return replace(token, node=reading.node, fault=reading.doubt)
