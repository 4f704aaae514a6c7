import pytest

from benchmark.reading.exam.answers import are_right
from benchmark.reading.exam.problems import case_of, problems
from benchmark.reading.exam.scores import EXAM, faults, measures
from benchmark.reading.trials import Look, run_trial, with_planted
from chalkproof.spec import Answer

SNAPSHOTS = {
    "zh-complex-choice": (None, [r"\sqrt{13}"]),
    "perpendicular-bisector": ("coordinate", ["y = -2x + 10"]),
    "printed-exterior-angle": ("geometry", ["67"]),
    "series-and-parallel": ("circuit", ["2"]),
}


def trial_of(name, pipeline, **options):
    engine = pipeline.engine("builtin")
    return with_planted(run_trial(case_of(name, Look()), pipeline, engine, **options), EXAM, pipeline, engine)


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_snapshots_are_still_read_drawn_solved_and_checked(shared_pipeline, name):
    trial = trial_of(name, shared_pipeline)
    work = trial.work
    assert (work.diagram and work.diagram.kind, [answer.latex for answer in work.solution.answers]) == SNAPSHOTS[name]
    assert (work.verdict, trial.planted.verdict, faults(trial)) == ("verified", "contradicted", [])


def test_the_baseline_answers_but_catches_nothing(shared_pipeline):
    found = measures([trial_of("zh-factorise", shared_pipeline, is_baseline=True)])
    assert (found["answers right"], found["catch rate"]) == ("1.000 (1/1)", "0.000 (0/1)")


def test_a_picture_is_the_same_each_time():
    assert case_of("printed-gradient", Look()).picture == case_of("printed-gradient", Look()).picture


def test_every_kind_of_figure_is_required_by_some_problem():
    required = {problem.figure[0] for problem in problems().values() if len(problem.figure) == 1}
    assert required >= {
        "geometry",
        "function",
        "chart",
        "number_line",
        "region",
        "coordinate",
        "force",
        "circuit",
        "optics",
    }


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("1, 3", Answer(latex="3, 1"), Answer(latex="3")),
        ("(2, 7]", Answer(latex="(2, 7]"), Answer(latex="[2, 7]")),
        ("y=8x-14", Answer(latex="8x - y - 14 = 0"), Answer(latex="y = 8x + 14")),
        ("36|cm", Answer(latex="0.36", unit="m"), Answer(latex="36", unit="m")),
        ("B", Answer(latex="2", choice="B"), Answer(latex="2", choice="BC")),
    ],
)
def test_answers_are_judged_by_what_they_mean(key, right, wrong):
    assert (are_right([right], [key]), are_right([wrong], [key])) == (True, False)
