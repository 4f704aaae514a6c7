import json
import subprocess
import sys
from pathlib import Path

import pytest

from benchmark.geometry3k.problems import problem_of

POINTS = {"O": [50, 50], "P": [100, 50], "Q": [50, 0], "R": [0, 50], "T": [100, 120], "U": [-1, -1]}
ON_CIRCLE = [f"PointLiesOnCircle({point}, Circle(O, radius_0_0))" for point in "PQR"]


def row(*facts):
    return {
        "text": "Find it.",
        "facts": [*ON_CIRCLE, *facts],
        "points": POINTS,
        "lines": ["PQ", "QR"],
        "circles": ["O"],
    }


@pytest.mark.parametrize(
    ("fact", "formal"),
    [
        ("Equals(LengthOf(Line(P, Q)), 2 m + 1)", "PQ = 2m + 1"),
        ("Equals(MeasureOf(Angle(Q)), 3x)", r"\angle PQR = (3x)^\circ"),
        ("Equals(MeasureOf(Angle(P, O, Q)), MeasureOf(angle 4))", r"\angle POQ = \angle 4"),
        ("Equals(MeasureOf(Arc(P, Q)), 265)", r"major_arc_angle(PQ, O) = 265^\circ"),
        ("Tangent(Line(T, P), Circle(O))", "tangent_at(P, TP, O)"),
        ("PointLiesOnLine(O, Line(R, P))", "on_segment(O, RP)"),
        ("PointLiesOnLine(U, Line(R, T))", "on_segment(U, RT)"),
        ("Equals(AreaOf(Kite(P, R, Q, T)), 7)", "kite(PQRT)"),
    ],
)
def test_translates(fact, formal):
    assert formal in [fact.formal for fact in problem_of(row(fact)).facts()]


def test_positions_have_y_upwards_and_leave_out_points_with_none():
    positions = {point.name: point.y for point in problem_of(row()).positions}
    assert positions["Q"] > positions["O"]
    assert "U" not in positions


def test_a_fact_with_no_formal_reading_is_an_uncertainty():
    assert [doubt.source for doubt in problem_of(row("Parallel(Line(j), Line(k))")).uncertainties] == [
        "Parallel(Line(j), Line(k))"
    ]


def test_the_command_writes_one_request_a_row():
    rows = "".join(json.dumps(row(f"Find({asked})")) + "\n" for asked in ("LengthOf(Arc(P, Q))", "AreaOf(Circle(O))"))
    command = [sys.executable, "-m", "benchmark.geometry3k"]
    done = subprocess.run(
        command, input=rows, capture_output=True, text=True, check=True, cwd=Path(__file__).parents[2]
    )
    requests = [json.loads(line) for line in done.stdout.splitlines()]
    assert [r["problem"]["questions"][0]["targets"] for r in requests] == [["arc_length(PQ, O)"], ["circle_area(O)"]]
