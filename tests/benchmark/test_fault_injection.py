from benchmark.fault_injection.faults import FAULTS
from benchmark.fault_injection.trials import CONTROL, verdicts


def test_right_solutions_are_verified_and_spoilt_ones_are_not(shared_pipeline):
    counts = dict(verdicts(shared_pipeline, each=1, seed=7))
    assert counts.pop(CONTROL) == {"verified": 1}
    assert {name: (found.total(), found["verified"]) for name, found in counts.items()} == dict.fromkeys(FAULTS, (1, 0))
