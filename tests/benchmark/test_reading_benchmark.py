import json

import pytest

from benchmark.reading.__main__ import main
from benchmark.reading.figures.scores import faults, measures
from benchmark.reading.figures.subsets import ADVERSARIAL, HARD, MAIN, subset_in
from benchmark.reading.figures.truth import FigureCase, Truth
from benchmark.reading.trials import Look, Trial, run_trial
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Work

SNAPSHOTS = [
    (MAIN, "03-inscribed_angle", "verified"),
    (MAIN, "04-two_points", "verified"),
    (MAIN, "08-isosceles", "verified"),
    (HARD, "09-dashed_height-jpeg", "verified"),
    (ADVERSARIAL, "00-angle_sum", "contradicted"),
]


def case_of(subset, name):
    return next(case for case in subset.cases(Look()) if case.name == name)


@pytest.mark.parametrize(("subset", "name", "verdict"), SNAPSHOTS, ids=[name for _, name, _ in SNAPSHOTS])
def test_snapshots_are_still_read_fact_for_fact(shared_pipeline, subset, name, verdict):
    trial = run_trial(case_of(subset, name), shared_pipeline, shared_pipeline.engine("builtin"))
    assert (faults(trial), trial.work.verdict) == ([], verdict)


def test_the_baseline_neither_checks_nor_reads_again(shared_pipeline, tmp_path):
    case = case_of(ADVERSARIAL, "00-angle_sum")
    (tmp_path / "a.png").write_bytes(case.picture.data)
    (tmp_path / "cases.jsonl").write_text(json.dumps({"id": "a", "image": "a.png", **case.truth.model_dump()}))
    [own] = subset_in(tmp_path / "cases.jsonl").cases(Look())
    found = measures([run_trial(own, shared_pipeline, shared_pipeline.engine("builtin"), is_baseline=True)])
    assert [found[name][:3] for name in ("numeric accuracy", "protection rate", "retry rate")] == ["1.0", "0.0", "0.0"]


def test_a_misreading_and_an_invention_are_counted_apart():
    read = read_statement("In triangle ABC, BA = 3, BC = 9 and ∠B = 90°. Find AC.")
    case = FigureCase("a", None, Truth(facts=("AB = 3", "BC = 4")))
    found = measures([Trial(case, Work(problem=read), 1.0)])
    assert (found["numeric accuracy"], found["recall"], found["hallucinations"]) == ("0.500 (1/2)", "0.500 (1/2)", "1")


def test_a_faulty_file_of_cases_is_refused_by_its_line(tmp_path, capsys):
    (tmp_path / "cases.jsonl").write_text('\n{"id": "a"}')
    with pytest.raises(SystemExit, match="2"):
        main(["--cases", str(tmp_path / "cases.jsonl")])
    assert "Line 2 of cases.jsonl is no case: image" in capsys.readouterr().err
