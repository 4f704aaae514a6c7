from benchmark.fault_injection.faults import FAULTS
from benchmark.fault_injection.figures import FIGURE_CONTROL, FIGURE_FAULTS, figure_verdicts
from benchmark.fault_injection.trials import CONTROL, verdicts


def test_right_solutions_are_verified_and_spoilt_ones_are_not(shared_pipeline):
    counts = dict(verdicts(shared_pipeline, each=1, seed=7))
    assert counts.pop(CONTROL) == {"verified": 1}
    assert {name: (found.total(), found["verified"]) for name, found in counts.items()} == dict.fromkeys(FAULTS, (1, 0))


def test_spoilt_figures_are_contradicted_and_sound_ones_are_not(shared_pipeline):
    counts = dict(figure_verdicts(shared_pipeline, each=1, seed=7))
    assert counts.pop(FIGURE_CONTROL)["contradicted"] == 0
    assert counts == {name: {"contradicted": 1} for name in FIGURE_FAULTS}
