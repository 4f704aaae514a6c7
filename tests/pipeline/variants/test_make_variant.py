import math
import re

import pytest

from chalkproof.pipeline.variants.make import make_variant
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Fact, Stage, Work
from chalkproof.system.cancelling import Cancel, CancelledError
from chalkproof.system.errors import ChalkproofError


@pytest.fixture
def solved(shared_pipeline):
    return lambda **fields: shared_pipeline.finish(Work(**fields), shared_pipeline.engine("builtin"))


@pytest.fixture
def variant_of(shared_pipeline, solved):
    def variant_of(statement, seed=0):
        original = solved(statement=statement)
        variant = make_variant(original, seed, shared_pipeline, Cancel())
        assert variant.verdict == "verified"
        assert variant.problem == read_statement(variant.statement)
        assert variant.solution.answers != original.solution.answers
        return variant

    return variant_of


def numbers(text):
    return [float(number) for number in re.findall(r"(?<![\d^_{])\d+(?:\.\d+)?", text)]


def test_two_whole_roots_stay_two_whole_roots(variant_of):
    variant = variant_of("Solve x^2 - 9x + 20 = 0.")
    total, product = map(int, re.fullmatch(r"Solve \$x\^\{2\} - (\d+)x \+ (\d+) = 0\$\.", variant.statement).groups())
    first, second = map(int, variant.solution.answers[0].latex.split(","))
    assert (first + second, first * second) == (total, product)


def test_a_seed_decides_the_variant(variant_of):
    statements = [variant_of("解方程：4x+7=31", seed).statement for seed in (1, 1, 2)]
    assert statements[0] == statements[1] != statements[2]


def test_a_right_triangle_keeps_its_right_angle_and_whole_sides(variant_of):
    variant = variant_of("In △ABC, ∠C = 90°, AC = 8 and BC = 15. Find AB.")
    angle, *legs = numbers(variant.statement)
    assert (angle, variant.diagram.kind) == (90, "geometry")
    assert math.hypot(*legs) == int(variant.solution.answers[0].latex)


def test_a_car_that_stopped_still_stops(variant_of):
    variant = variant_of("汽车以72 km/h的速度行驶，刹车时加速度大小为4 m/s²，求刹车后6 s内的位移。")
    speed, deceleration, seconds = numbers(variant.statement)
    assert speed / 3.6 / deceleration < seconds
    assert deceleration <= 10
    assert variant.solution.answers[0].value == pytest.approx((speed / 3.6) ** 2 / 2 / deceleration)


def test_constants_of_nature_and_of_materials_stay(variant_of):
    variant = variant_of("质量为2kg的水温度升高了30℃，水的比热容为4.2×10³J/(kg·℃)，求水吸收的热量。")
    assert "c = 4.2e3 J/(kg·°C)" in [fact.formal for fact in variant.problem.facts()]


def test_a_demand_on_the_form_stays(variant_of):
    assert (
        "to $3$ decimal places"
        in variant_of("Solve x^2 - 6x + 2 = 0. Give your answers to 3 decimal places.").statement
    )


def test_fresh_options_hold_the_answer_once(variant_of):
    variant = variant_of("If 5x + 4 = 39, what is the value of x?\nA. 5\nB. 6\nC. 7\nD. 8")
    times, plus, total, *offered = numbers(variant.statement)
    assert len(set(offered)) == 4
    assert "ABCD"[offered.index((total - plus) / times)] == variant.solution.answers[0].choice


def test_values_that_stand_only_in_the_figure_change_there(shared_pipeline, solved):
    read = read_statement("In △ABC, ∠B = 90°, AB = 6, BC = 8. Find AC.")
    drawn = [Fact(formal=fact.formal, origin="figure") for fact in read.relations]
    problem = read.but(text="Find $AC$.", relations=drawn)
    variant = make_variant(solved(problem=problem, stale_from=Stage.DECIDE), 0, shared_pipeline, Cancel())
    _, *legs = numbers(" ".join(fact.formal for fact in variant.problem.relations))
    corners = {point.name: (point.x, point.y) for point in variant.diagram.points}
    assert (variant.problem.text, variant.verdict) == ("Find $AC$.", "verified")
    assert math.hypot(*legs) == int(variant.solution.answers[0].latex) != 10
    assert math.dist(corners["A"], corners["B"]) / math.dist(corners["B"], corners["C"]) == pytest.approx(
        legs[0] / legs[1]
    )


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("Find x.", "Only a Verified problem"),
        ("Expand (a + b)^2.", "no numbers"),
        ("Solve sin x = 1 for 0° ≤ x < 360°.", "as tidy"),
    ],
)
def test_where_there_is_none_the_reason_is_given(variant_of, statement, reason):
    with pytest.raises(ChalkproofError, match=reason) as refusal:
        variant_of(statement)
    assert refusal.value.code == "no_variant"


def test_it_can_be_cancelled(shared_pipeline, solved):
    (cancel := Cancel()).request()
    with pytest.raises(CancelledError):
        make_variant(solved(statement="Solve 4x + 7 = 31."), 0, shared_pipeline, cancel)


def test_a_given_that_was_worked_out_from_the_words_stays(shared_pipeline, solved):
    read = read_statement("In △ABC, ∠B = 90°, AB = 12, BC = 5. Find the area of △ABC.")
    text = "The sail $ABC$ is square at $B$, a dozen feet up $AB$, and $5$ along $BC$. How much cloth is in it?"
    original = solved(problem=read.but(text=text), stale_from=Stage.DECIDE)
    variant = make_variant(original, 0, shared_pipeline, Cancel())
    [along] = numbers(variant.problem.text)
    assert variant.solution.answers[0].value == pytest.approx(12 * along / 2) != 30
