import re

from benchmark.fuzz.trials import Trials
from chalkproof.maths.parser import parse


def kept(folder):
    return {path.name.split("-")[0]: path.read_bytes() for path in folder.glob("*.input")}


def test_a_refusal_is_no_fault(tmp_path):
    Trials(lambda data: parse(data.decode()), tmp_path).run(b"1 +")
    assert kept(tmp_path) == {}


def test_the_first_input_to_reach_a_crash_is_kept(tmp_path):
    trials = Trials(int, tmp_path)
    for data in (b"1", b"first", b"second"):
        trials.run(data)
    assert kept(tmp_path) == {"ValueError": b"first"}


def test_a_runaway_pattern_is_stopped_and_kept(tmp_path):
    Trials(re.compile(b"(a+)+b").match, tmp_path, seconds=0.05).run(b"a" * 60)
    assert kept(tmp_path) == {"Hang": b"a" * 60}
