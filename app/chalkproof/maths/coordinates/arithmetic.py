"""Sums, products and powers of numbers, complex numbers, vectors and matrices."""

from collections.abc import Sequence
from dataclasses import replace

from chalkproof.maths.coordinates.scalars import ONE, ZERO, Scalar, absolute, function, total
from chalkproof.maths.coordinates.values import (
    Complex,
    Matrix,
    Value,
    Vector,
    expect,
    meaningless,
    mismatch,
    settled,
    vector,
    wrong_size,
)
from chalkproof.maths.errors import undefined

_LARGEST_EXPONENT = 5000
_LARGEST_MATRIX = 6

Rows = Sequence[Sequence[Scalar]]


def as_complex(value: Value) -> Complex:
    return Complex((value, ZERO)) if isinstance(value, Scalar) else expect(value, Complex)


def alike(first: Value, second: Value) -> list[tuple[Scalar, Scalar]]:
    """The matching parts of two values of one kind. Plain 0 is also the zero vector."""
    if isinstance(first, Scalar) and isinstance(second, Scalar):
        return [(first, second)]
    if isinstance(first, Complex) or isinstance(second, Complex):
        return list(zip(as_complex(first).parts, as_complex(second).parts, strict=True))
    if isinstance(first, Vector | Matrix) and isinstance(second, Scalar) and second.is_zero:
        return [(part, ZERO) for part in first.parts]
    if isinstance(first, Matrix) and isinstance(second, Matrix):
        if (one := _shape(first)) != (other := _shape(second)):
            raise wrong_size(f"The matrices differ in shape: {one} and {other}.", f"矩阵的形状不同：{one} 与 {other}。")
        return Vector(first.parts).paired(Vector(second.parts))
    return expect(first, Vector).paired(expect(second, Vector))


def _shape(matrix: Matrix) -> str:
    return f"{len(matrix.rows)} × {matrix.width}"


def add(first: Value, second: Value) -> Value:
    parts = tuple(left + right for left, right in alike(first, second))
    model = second if isinstance(first, Scalar) else first
    return replace(model, parts=parts) if isinstance(model, Vector | Complex | Matrix) else parts[0]


def negate(value: Value) -> Value:
    if isinstance(value, Vector | Complex | Matrix):
        return replace(value, parts=tuple(-part for part in value.parts))
    return -expect(value, Scalar)


def multiply(first: Value, second: Value) -> Value:
    """Of two vectors, the dot product."""
    match first, second:
        case Scalar(), Scalar():
            return first * second
        case Scalar(), Vector() | Complex() | Matrix():
            return replace(second, parts=tuple(first * part for part in second.parts))
        case Vector() | Complex() | Matrix(), Scalar():
            return multiply(second, first)
        case Vector(), Vector():
            return first.dot(second)
        case Complex((a, b)), Complex((c, d)):
            return Complex((a * c - b * d, a * d + b * c))
        case Matrix(), Vector():
            return Vector(tuple(Vector(row).dot(second) for row in first.rows))
        case Matrix(), Matrix() if first.width != len(second.rows):
            one, other = _shape(first), _shape(second)
            raise wrong_size(f"A {one} matrix cannot multiply a {other} one.", f"{one} 矩阵不能左乘 {other} 矩阵。")
        case Matrix(), Matrix():
            columns = [Vector(column) for column in transpose(second).rows]
            return Matrix(tuple(Vector(row).dot(column) for row in first.rows for column in columns), second.width)
    raise mismatch()


def divide(top: Value, bottom: Value) -> Value:
    if isinstance(bottom, Complex):
        return divide(settled(multiply(top, conjugate(bottom))), total(part * part for part in bottom.parts).settled())
    if isinstance(top, Vector | Complex | Matrix):
        return replace(top, parts=tuple(part / expect(bottom, Scalar) for part in top.parts))
    return expect(top, Scalar) / expect(bottom, Scalar)


def power(base: Value, exponent: Value) -> Value:
    count = expect(exponent, Scalar).exact
    if count is None or count.denominator > 1 or abs(count) > _LARGEST_EXPONENT or count == 0:
        return function("power", expect(base, Scalar), expect(exponent, Scalar))
    if count < 0:
        base = inverse(base) if isinstance(base, Matrix) else divide(ONE, base)
    return _repeated(base, abs(int(count)))


def _repeated(base: Value, count: int) -> Value:
    if count == 1:
        return base
    half = settled(_repeated(base, count // 2))
    square = multiply(half, half)
    return multiply(settled(square), base) if count % 2 else square


def modulus(value: Value) -> Scalar:
    if isinstance(value, Vector | Complex):
        return Vector(value.parts).length()
    return determinant(value) if isinstance(value, Matrix) else absolute(expect(value, Scalar))


def conjugate(value: Value) -> Complex:
    real, imaginary = as_complex(value).parts
    return Complex((real, -imaginary))


def cross_product(first: Value, second: Value) -> Vector:
    pairs = expect(first, Vector).paired(expect(second, Vector))
    if len(pairs) != 3:
        raise mismatch()
    return Vector(tuple(vector(*pairs[(axis + 1) % 3]).cross(vector(*pairs[(axis + 2) % 3])) for axis in range(3)))


def transpose(value: Value) -> Matrix:
    rows = expect(value, Matrix).rows
    return Matrix(tuple(part for column in zip(*rows, strict=True) for part in column), len(rows))


def determinant(value: Value) -> Scalar:
    return _determinant(square_rows(value))


def inverse(value: Value) -> Matrix:
    rows = square_rows(value)
    if (whole := _determinant(rows).settled()).is_zero:
        raise undefined("The determinant is 0, so the matrix has no inverse.", "行列式为 0，矩阵不可逆。")
    places = range(len(rows))
    return Matrix(tuple(_cofactor(rows, j, i).settled() / whole for i in places for j in places), len(rows))


def square_rows(value: Value) -> Rows:
    rows = expect(value, Matrix).rows
    if len(rows) != len(rows[0]) or len(rows) > _LARGEST_MATRIX:
        raise (meaningless if len(rows) == len(rows[0]) else wrong_size)(
            f"This needs a square matrix of at most {_LARGEST_MATRIX} rows.", f"须为不超过 {_LARGEST_MATRIX} 阶的方阵。"
        )
    return rows


def _determinant(rows: Rows) -> Scalar:
    return total(entry * _cofactor(rows, 0, place) for place, entry in enumerate(rows[0])) if rows else ONE


def _cofactor(rows: Rows, row: int, column: int) -> Scalar:
    minor = _determinant([(*each[:column], *each[column + 1 :]) for place, each in enumerate(rows) if place != row])
    return -minor if (row + column) % 2 else minor
