import pytest

from chalkproof.checking.physics.working import check_working
from chalkproof.physics.setting import Setting
from chalkproof.spec import Step
from tests.support.physics import posed

PROBLEM = posed("m = 2 kg; F_net = 6 N; v_0 = 1 m/s; t = 4 s; accelerating; s")


@pytest.mark.parametrize(
    ("lines", "outcome", "role"),
    [
        ([r"$a = \frac{F_{\text{net}}}{m} = \frac{6\,\mathrm{N}}{2\,\mathrm{kg}} = 3\,\mathrm{m/s^2}$"], "passed", ""),
        ([r"$s = v_0 t + \frac{1}{2} a t^2 = 1 \times 4 + 0.5 \times 3 \times 16 = 28\ \text{m}$"], "passed", ""),
        ([r"$a = \frac{6\,\mathrm{N}}{2\,\mathrm{kg}} = 3\,\mathrm{m/s}$"], "failed", ""),
        (["$s = v_0 t + a t$"], "failed", ""),
        (["$a = F_{net}/m$, so $s = a t$"], "failed", ""),
        ([r"$u = 1\,\mathrm{m/s}$", "$s = u t$"], "passed", ""),
        ([r"$u = 1\,\mathrm{m/s}$", "$s = u/t$"], "failed", ""),
        (["$s = 2 a t$"], "skipped", "require"),
        (["$s = 28 t$"], "skipped", "support"),
        (["$w = y t$"], "skipped", "support"),
    ],
)
def test_the_dimensions_of_printed_lines(lines, outcome, role):
    steps = [Step(content=line) for line in lines]
    (finding,) = check_working(steps, Setting.of(PROBLEM, PROBLEM.questions[0]))
    assert (finding.outcome, finding.test.role) == (outcome, role or "support")
