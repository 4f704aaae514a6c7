"""LaTeX environments: systems, functions defined by cases, matrices and determinants."""

from chalkproof.maths.errors import malformed
from chalkproof.maths.operators import OPERATORS, Binding, is_claim
from chalkproof.maths.syntax.reader import Reader
from chalkproof.maths.tree import Apply, Node, apply

_MATRICES = ("matrix", "pmatrix", "bmatrix", "vmatrix", "smallmatrix")
_ROWS = ("cases", "dcases", "array", "aligned", "align", "gathered", "split")


def read(reader: Reader) -> Node:
    reader.advance()
    name = reader.peek().text
    if name not in (*_MATRICES, *_ROWS):
        raise reader.unexpected()
    reader.advance()
    _drop_alignment(reader, between_terms=name.startswith("align"))
    rows: list[tuple[Node, ...]] = []
    with reader.bracket():
        while not reader.at("end"):
            if not reader.accept("\\\\"):
                rows.append(_row(reader))
    reader.advance()
    reader.expect(name)
    cells = tuple(cell for row in rows for cell in row)
    if cells and all(map(is_claim, cells)):
        return Apply("and", cells, "cases") if len(cells) > 1 else cells[0]
    if any(map(is_claim, cells)):
        return _piecewise(rows)
    if len({len(row) for row in rows}) != 1:
        raise malformed("The rows of a matrix must be equally long.", "矩阵各行的长度必须相同。")
    matrix = Apply("matrix", tuple(Apply("tuple", row) for row in rows))
    return apply("det", matrix) if name == "vmatrix" else matrix


def _drop_alignment(reader: Reader, *, between_terms: bool) -> None:
    """Removes each & that only lines up the signs of equations."""
    ahead = 0
    while reader.peek(ahead).kind != "end" and not reader.at("end", ahead=ahead):
        beside = (reader.peek(ahead - 1), reader.peek(ahead + 1))
        lines_up = any(token.kind == "operator" and OPERATORS[token.text].form == "relation" for token in beside)
        if reader.at("&", ahead=ahead) and (lines_up or (between_terms and beside[1].text in ("+", "-"))):
            del reader.tokens[reader.position + ahead]
        else:
            ahead += 1


def _row(reader: Reader) -> tuple[Node, ...]:
    cells: list[Node] = []
    while not reader.at("\\\\", "end"):
        if reader.at("&", ","):
            reader.advance()
        elif cells and not reader.at("&", ",", ahead=-1) and not reader.at("("):
            raise reader.unexpected()
        else:
            cells.append(reader.expression(Binding.IMPLIES))
    return tuple(cells)


def _piecewise(rows: list[tuple[Node, ...]]) -> Node:
    parts: list[Node] = []
    for place, row in enumerate(rows, 1):
        conditions = row[1:]
        if not row or is_claim(row[0]) or not all(map(is_claim, conditions)) or (not conditions and place < len(rows)):
            raise malformed("Each case needs a value and then its condition.", "每种情形须先写取值，再写条件。")
        parts += [row[0], *(conditions if len(conditions) < 2 else [Apply("and", conditions)])]
    return Apply("piecewise", tuple(parts))
